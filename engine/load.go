package engine

import (
	"countersign/engine/world"
	"countersign/internal/scenario"
)

// Load reads a scenario for [Open]: a bundled one by its name, a folder, or one
// YAML file. A bundled name wins over a folder of that name, which "./" reaches.
// The error for a faulty scenario lists its mistakes, each with its file and line.
func Load(nameOrPath string) (*world.Domain, error) {
	d, _, err := scenario.Load(nameOrPath)
	return d, err
}
