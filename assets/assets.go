// Package assets holds the bundled scenarios, the starter that modders begin from, and the catalogue.
package assets

import "embed"

// Files has a folder for each bundled scenario under "scenarios", the
// starter under "starter", and a folder for each language under "lang".
//
//go:embed scenarios starter lang
var Files embed.FS
