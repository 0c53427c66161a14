package library

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/scenario"
	"countersign/saves"
)

const extension = ".save"

// A Summary is one game in a list.
type Summary struct {
	saves.Header
	Path      string
	Played    time.Time
	Day, Step int
	Won, Lost bool
	Last      bool  // `countersign` alone continues it
	Problem   error // why it cannot be read now; then only Path, Played and Last are set
}

// List returns the games in the data folder, and the last game wherever it is,
// the most recently played first. Games that the caller has open are described
// from memory, as their files are locked.
func (l *Library) List(open ...*Game) ([]Summary, error) {
	s, _ := l.player.Settings() // without them, no game is marked as the last
	all, err := l.files(s.LastSave)
	for i := range all {
		s := &all[i]
		if at := slices.IndexFunc(open, func(g *Game) bool { return g.store != nil && absolute(g.Path) == s.Path }); at >= 0 {
			p := open[at].Planner
			s.describe(open[at].store.Header(), p.Last().Step.N, p.State().Entries())
		} else {
			s.read()
		}
	}
	return all, err
}

// files finds the saves, and opens none.
func (l *Library) files(last string) ([]Summary, error) {
	dir, err := l.player.Data.Find()
	if err != nil {
		return nil, err
	}
	files, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, lang.M("library.not_listed", lang.Cause("cause", err))
	}
	paths := []string{last}
	for _, f := range files {
		if path := filepath.Join(dir, f.Name()); filepath.Ext(path) == extension && path != last && f.Name()[0] != '.' {
			paths = append(paths, path)
		}
	}
	var all []Summary
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			all = append(all, Summary{Path: path, Played: info.ModTime(), Last: path == last})
		}
	}
	slices.SortFunc(all, func(a, b Summary) int {
		return cmp.Or(b.Played.Compare(a.Played), len(b.Path)-len(a.Path), strings.Compare(b.Path, a.Path))
	})
	return all, nil
}

func (s *Summary) read() {
	h, step, state, err := saves.Peek(s.Path)
	if s.Problem = err; err == nil {
		s.describe(h, step, state)
	}
}

func (s *Summary) describe(h saves.Header, step int, state []world.Entry) {
	s.Header, s.Step = h, step
	for _, e := range state {
		switch e.Key {
		case "day":
			s.Day, _ = strconv.Atoi(e.Value)
		case "won":
			s.Won = true
		case "lost":
			s.Lost = true
		}
	}
}

// latestOf returns the latest game of a scenario, or "". A bundled story's name is its id, so it need not be compiled to find one.
func (l *Library) latestOf(name string, read func() (scenario.Source, error)) (string, error) {
	origin := l.stories.origin(name)
	if l.stories.isBundled(name) {
		return l.latest(name, origin)
	}
	var id string
	source, broken := read()
	if broken == nil {
		var d *world.Domain
		if d, broken = l.stories.build(source, l.player.Language); broken == nil {
			id = d.Name
		}
	}
	path, err := l.latest(id, origin)
	if err != nil {
		return "", cmp.Or(broken, err)
	}
	return path, nil
}

// latest returns the latest game of a story, or "". id is "" if its files no
// longer compile. A game that cannot be read is known by its name, so that it is
// reported and not passed over.
func (l *Library) latest(id, origin string) (string, error) {
	all, err := l.files("")
	for _, s := range all {
		if s.read(); s.Watched {
			continue
		}
		name := strings.TrimRight(strings.TrimSuffix(filepath.Base(s.Path), extension), "0123456789")
		if id == "" && s.Origin == origin || id != "" && (s.Story == id || s.Problem != nil && name == stem(id)) {
			return s.Path, nil
		}
	}
	return "", err
}

func stem(story string) string { return cmp.Or(scenario.MakeID(story), "game") + "-" }

// freshPath returns a name in the data folder that no file has.
func (l *Library) freshPath(story string) (string, error) {
	dir, err := l.player.Data.Find()
	if err != nil {
		return "", err
	}
	err = os.MkdirAll(dir, 0o700)
	for n := 1; err == nil; n++ {
		path := filepath.Join(dir, stem(story)+strconv.Itoa(n)+extension)
		if _, err = os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
			return path, nil
		}
	}
	return "", lang.M("library.not_kept", lang.Text("folder", dir), lang.Cause("cause", err))
}
