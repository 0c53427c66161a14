package library

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"countersign/engine/world"
	"countersign/game/internal/play/profile"
	"countersign/internal/inside"
	"countersign/internal/lang"
	"countersign/internal/scenario"
	"countersign/oracle"
)

// mostStories are kept compiled. A game holds on to its own, however many follow.
const mostStories = 16

// Stories compiles a scenario once for all the games of it, whoever plays them.
// It knows one by its contents, so an edit is never missed. The zero value is
// ready, and any goroutine may use it.
type Stories struct {
	installed profile.Folder // with no Path, none is
	pinned    []pinned       // if any are, there are no others

	mu      sync.Mutex
	recent  []story // the latest used is last
	ears    []ear   // the same
	sandbox *oracle.Sandbox
}

// sandboxIn serves every game that rehearses in a folder. A rehearsal leaves nothing in it,
// and one that a game has closed opens again for the next.
func (s *Stories) sandboxIn(dir string) *oracle.Sandbox {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.sandbox == nil || s.sandbox.Dir != dir {
		s.sandbox = &oracle.Sandbox{Dir: dir}
	}
	return s.sandbox
}

type story struct {
	source scenario.Source // whose Origin is in the domain's positions
	build  func() (*world.Domain, error)
}

// Load reads and compiles a scenario, as its author wrote it.
func (s *Stories) Load(name string) (*world.Domain, scenario.Source, error) {
	return s.load(name, language.Und)
}

func (s *Stories) load(name string, tongue language.Tag) (*world.Domain, scenario.Source, error) {
	source, err := s.Read(name)
	if err != nil {
		return nil, source, err
	}
	d, err := s.build(source, tongue)
	return d, source, err
}

// Read reads a bundled scenario, a folder, a zip, one file or an installed story,
// without compiling it. To name none is wrong usage.
func (s *Stories) Read(name string) (scenario.Source, error) {
	source, err := s.files(s.locate(name))
	if !errors.Is(err, scenario.ErrNotFound) {
		return source, err
	}
	if ids, _ := s.Installed(); ids != nil { // only as a help
		err = lang.M("stories.also_installed", lang.Cause("cause", err), lang.Text("ids", strings.Join(ids, ", ")))
	}
	return source, Usage(err)
}

// Saved compiles the scenario inside a save, as its author wrote it.
func (s *Stories) Saved(path string, packed []byte) (*world.Domain, error) {
	return s.saved(path, packed, language.Und, scenario.Source{})
}

// saved is given the story's files as they are now, if it still has them.
func (s *Stories) saved(path string, packed []byte, tongue language.Tag, now scenario.Source) (d *world.Domain, err error) {
	source, err := scenario.Unpack(packed)
	if err == nil {
		if s.pinned != nil && sameStory(source, now) {
			source = now // which new games have compiled already
		}
		d, err = s.build(withNewer(source, now, tongue), tongue)
	}
	if err != nil {
		return nil, lang.M("library.unplayable", lang.Text("path", path), lang.Cause("cause", err))
	}
	return d, nil
}

// build compiles outside the lock, so that a big story keeps waiting only those who want it.
func (s *Stories) build(source scenario.Source, tongue language.Tag) (*world.Domain, error) {
	source = source.In(tongue)
	wanted := story{source, sync.OnceValues(func() (*world.Domain, error) { return compile(source, tongue) })}
	s.mu.Lock()
	if at := slices.IndexFunc(s.recent, func(r story) bool { return r.source.Origin == source.Origin && sameFiles(r.source, source) }); at >= 0 {
		wanted = s.recent[at]
		s.recent = slices.Delete(s.recent, at, at+1)
	} else if len(s.recent) == s.room() {
		s.recent = slices.Delete(s.recent, 0, 1)
	}
	s.recent = append(s.recent, wanted)
	s.mu.Unlock()
	return wanted.build()
}

// compile lends the domain to its games, since copying it would delay the first frame. Nothing here may change it.
func compile(source scenario.Source, tongue language.Tag) (*world.Domain, error) {
	d, err := scenario.BuildIn(source, tongue)
	if err == nil {
		inside.Of(d).Lent = true
	}
	return d, err
}
