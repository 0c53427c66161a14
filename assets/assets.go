// Package assets holds the bundled scenarios and the starter that modders begin from.
package assets

import "embed"

// Files has a folder for each bundled scenario under "scenarios", and the
// starter under "starter".
//
//go:embed scenarios starter
var Files embed.FS
