package library

import (
	"crypto/sha256"
	"errors"
	"slices"
	"sync"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/lang"
	"countersign/internal/scenario"
)

// mostStories are kept compiled. A game holds on to its own, however many follow.
const mostStories = 16

// Stories compiles a scenario once for all the games of it, whoever plays them.
// It knows one by its contents, so an edit is never missed. The zero value is
// ready, and any goroutine may use it.
type Stories struct {
	mu     sync.Mutex
	recent []story // the latest used is last
}

type story struct {
	origin string // which is in the domain's positions
	digest [sha256.Size]byte
	build  func() (*world.Domain, error)
}

// Load reads and compiles a bundled scenario, a folder or one file.
func (s *Stories) Load(name string) (*world.Domain, scenario.Source, error) {
	source, err := Read(name)
	if err != nil {
		return nil, source, err
	}
	d, err := s.build(source)
	return d, source, err
}

// Read reads a scenario's files without compiling them. To name none is wrong usage.
func Read(name string) (scenario.Source, error) {
	source, err := scenario.Read(name)
	if errors.Is(err, scenario.ErrNotFound) {
		err = Usage(err)
	}
	return source, err
}

// Saved compiles the scenario inside a save.
func (s *Stories) Saved(path string, packed []byte) (d *world.Domain, err error) {
	source, err := scenario.Unpack(packed)
	if err == nil {
		d, err = s.build(source)
	}
	if err != nil {
		return nil, lang.M("library.unplayable", lang.Text("path", path), lang.Cause("cause", err))
	}
	return d, nil
}

// build compiles outside the lock, so that a big story keeps waiting only those who want it.
func (s *Stories) build(source scenario.Source) (*world.Domain, error) {
	wanted := story{source.Origin, sha256.Sum256(source.Pack()), sync.OnceValues(func() (*world.Domain, error) { return compile(source) })}
	s.mu.Lock()
	if at := slices.IndexFunc(s.recent, func(r story) bool { return r.origin == wanted.origin && r.digest == wanted.digest }); at >= 0 {
		wanted = s.recent[at]
		s.recent = slices.Delete(s.recent, at, at+1)
	} else if len(s.recent) == mostStories {
		s.recent = slices.Delete(s.recent, 0, 1)
	}
	s.recent = append(s.recent, wanted)
	s.mu.Unlock()
	return wanted.build()
}

// compile lends the domain to its games, since copying it would delay the first frame. Nothing here may change it.
func compile(source scenario.Source) (*world.Domain, error) {
	d, err := scenario.Build(source)
	if err == nil {
		inside.Of(d).Lent = true
	}
	return d, err
}
