package library

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/game/internal/play/profile"
	"countersign/internal/draft"
	"countersign/internal/lang"
	"countersign/internal/scenario"
)

// An installed story is one zip, named for its id, in this folder among the saves.
const (
	installedFolder = "stories"
	zipExtension    = ".zip"
)

// StoriesOf returns Stories that know those installed in a data folder by their ids.
func StoriesOf(data profile.Folder) *Stories {
	if data.Missing == nil {
		data.Path = filepath.Join(data.Path, installedFolder)
	}
	return &Stories{installed: data}
}

// installedPath is where a story with this id is, or would be. It is "" if there can be none.
func (s *Stories) installedPath(id string) string {
	if s.installed.Path == "" || !scenario.IsID(id) {
		return ""
	}
	return filepath.Join(s.installed.Path, id+zipExtension)
}

// locate turns an installed story's id into its path, unless it is a bundled name or a path itself.
func (s *Stories) locate(name string) string {
	if path := s.installedPath(name); path != "" && !slices.Contains(scenario.Bundled(), name) && !exists(name) && exists(path) {
		return path
	}
	return name
}

// Installed lists the ids of the installed stories.
func (s *Stories) Installed() (ids []string, err error) {
	if s.installed.Path == "" {
		return nil, nil
	}
	files, err := os.ReadDir(s.installed.Path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, lang.M("stories.not_listed", lang.Cause("cause", err))
	}
	for _, f := range files {
		if id, ok := strings.CutSuffix(f.Name(), zipExtension); ok && scenario.IsID(id) && !slices.Contains(scenario.Bundled(), id) {
			ids = append(ids, id)
		}
	}
	return ids, nil
}

// An Installation says what Install did.
type Installation struct {
	Story     *world.Domain
	Replaced  bool // another version was there
	Unchanged bool // this very one was
	Shadowed  bool // here, its id names a file or a folder first
}

// Install keeps a copy of a story that compiles, in place of any with its id.
// The copy has only the story's own files. Games of it have their own, and go on as they were.
func (s *Stories) Install(name string) (Installation, error) {
	d, source, err := s.Load(name)
	if err != nil {
		return Installation{}, err
	}
	if slices.Contains(scenario.Bundled(), d.Name) {
		return Installation{}, lang.M("stories.bundled_id", lang.Text("id", d.Name), lang.Text("path", name))
	}
	folder, err := s.installed.Find()
	if err != nil {
		return Installation{}, err
	}
	packed, err := source.Zip()
	if err != nil {
		return Installation{}, err
	}
	path := s.installedPath(d.Name)
	old, unread := os.ReadFile(path)
	if err = os.MkdirAll(folder, 0o700); err == nil {
		err = draft.Replace(path, packed)
	}
	if err != nil {
		return Installation{}, lang.M("stories.not_kept", lang.Text("folder", folder), lang.Cause("cause", err))
	}
	same := bytes.Equal(old, packed)
	return Installation{d, unread == nil && !same, same, exists(d.Name)}, nil
}

// Uninstall removes an installed story, and leaves its games.
func (s *Stories) Uninstall(id string) error {
	ids, err := s.Installed()
	switch {
	case err != nil:
		return err
	case slices.Contains(scenario.Bundled(), id):
		return Usage(lang.M("stories.built_in", lang.Text("id", id)))
	case !slices.Contains(ids, id):
		return Usage(lang.M("stories.not_installed", lang.Text("id", id)))
	}
	return os.Remove(s.installedPath(id))
}

// An Offer is a story that can be begun by its id.
type Offer struct {
	ID        string
	Scenario  string // names it in any working folder
	Installed bool
	Story     *world.Domain // in the player's language; nil if it has a Problem
	Problem   error
}

// offers reads no story.
func (s *Stories) offers() (offers []Offer, err error) {
	for _, p := range s.pinned {
		offers = append(offers, Offer{ID: p.id, Scenario: p.source.Origin})
	}
	if offers != nil {
		return offers, nil
	}
	for _, id := range scenario.Bundled() {
		offers = append(offers, Offer{ID: id, Scenario: id})
	}
	installed, err := s.Installed()
	for _, id := range installed {
		offers = append(offers, Offer{ID: id, Scenario: s.installedPath(id), Installed: true})
	}
	return offers, err
}

// Offers lists the bundled stories and then the installed ones, or else those that are pinned.
func (l *Library) Offers() ([]Offer, error) {
	offers, err := l.stories.offers()
	for i := range offers {
		o := &offers[i]
		o.Story, _, o.Problem = l.Load(o.Scenario)
	}
	return offers, err
}
