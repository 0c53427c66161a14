package library

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/scenario"
	"countersign/saves"
)

// compare says how the scenario's files now differ from those in the save.
// Only naming some other scenario is an error. It returns the files, if they can be read.
func (g *Game) compare(named string, h saves.Header) (source scenario.Source, err error) {
	if named == "" {
		source, err = g.library.stories.originalFiles(h)
	} else {
		source, err = g.library.stories.files(named)
	}
	return source, g.compareFiles(named, h, source, err)
}

func (g *Game) compareFiles(named string, h saves.Header, source scenario.Source, err error) error {
	missing := errors.Is(err, scenario.ErrNotFound)
	saved, _ := scenario.Unpack(g.store.Scenario()) // compiling it says what is wrong
	switch {
	case err == nil && sameStory(source, saved):
		return nil
	case missing && (named == "" || named == h.Story): // a save needs no files
		return nil
	case missing && g.library.stories.origin(named) != h.Origin:
		return Usage(lang.M("library.unknown_scenario", lang.Cause("cause", err), lang.Text("path", g.Path), lang.Text("story", h.Story)))
	case missing:
		g.notice(lang.M("library.files_gone"))
		return nil
	}
	var d *world.Domain
	if err == nil {
		d, _ = g.library.stories.build(source, g.library.player.Language)
	}
	switch {
	case d == nil:
		g.notice(lang.M("library.files_broken"))
	case d.Name != h.Story && named != "":
		return Usage(lang.M("library.other_scenario", lang.Text("path", g.Path), lang.Text("story", h.Story), lang.Text("named", d.Name)))
	default:
		g.notice(lang.M("library.files_changed"))
	}
	return nil
}

// originalFiles reads the scenario from where the game began with it. A save may
// be a stranger's, so it is never followed to another machine's share.
func (s *Stories) originalFiles(h saves.Header) (scenario.Source, error) {
	if strings.HasPrefix(filepath.ToSlash(filepath.VolumeName(h.Origin)), "/") {
		return scenario.Source{}, scenario.ErrNotFound
	}
	return s.files(h.Origin)
}

// origin names a scenario in a way that holds in any working folder.
func (s *Stories) origin(name string) string {
	if s.pinned != nil || slices.Contains(scenario.Bundled(), name) {
		return name
	}
	return absolute(name)
}
