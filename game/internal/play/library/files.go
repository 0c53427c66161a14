package library

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/scenario"
	"countersign/saves"
)

// compare says how the scenario's files now differ from those in the save.
// Only naming some other scenario is an error.
func (g *Game) compare(named string, h saves.Header) error {
	var source scenario.Source
	var err error
	if named == "" {
		source, err = originalFiles(h)
	} else {
		source, err = scenario.Read(named)
	}
	missing := errors.Is(err, scenario.ErrNotFound)
	switch {
	case err == nil && bytes.Equal(source.Pack(), g.store.Scenario()):
		return nil
	case missing && (named == "" || named == h.Story): // a save needs no files
		return nil
	case missing && origin(named) != h.Origin:
		return usagef("%w. %s is a game of %s", err, g.Path, h.Story)
	case missing:
		g.notice("The scenario's files have changed: they are gone. This game goes on with the copy in its save.")
		return nil
	}
	var d *world.Domain
	if err == nil {
		d, _ = scenario.Build(source)
	}
	switch {
	case d == nil:
		g.notice("The scenario's files have changed, and have errors that `countersign check` lists. This game goes on with the copy in its save.")
	case d.Name != h.Story && named != "":
		return usagef("%s is a game of %s, not of %s; name that scenario, or another save", g.Path, h.Story, d.Name)
	default:
		g.notice("The scenario's files have changed since this game began. It goes on with the copy in its save; a new game would have the changes.")
	}
	return nil
}

// originalFiles reads the scenario from where the game began with it. A save may
// be a stranger's, so it is never followed to another machine's share.
func originalFiles(h saves.Header) (scenario.Source, error) {
	if strings.HasPrefix(filepath.ToSlash(filepath.VolumeName(h.Origin)), "/") {
		return scenario.Source{}, scenario.ErrNotFound
	}
	return scenario.Read(h.Origin)
}

func load(name string) (*world.Domain, scenario.Source, error) {
	d, source, err := scenario.Load(name)
	if errors.Is(err, scenario.ErrNotFound) {
		err = usageError{err}
	}
	return d, source, err
}

// Build compiles the scenario inside a save.
func Build(path string, packed []byte) (d *world.Domain, err error) {
	source, err := scenario.Unpack(packed)
	if err == nil {
		d, err = scenario.Build(source)
	}
	if err != nil {
		return nil, fmt.Errorf("this version cannot play the scenario inside %s; use the version that saved it, or a newer one:\n%w", path, err)
	}
	return d, nil
}

// origin names a scenario in a way that holds in any working folder.
func origin(name string) string {
	if slices.Contains(scenario.Bundled(), name) {
		return name
	}
	return absolute(name)
}
