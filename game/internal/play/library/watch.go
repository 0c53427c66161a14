package library

import (
	"context"
	"errors"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
)

// A Watcher plays the same moves on each new version of a scenario.
type Watcher struct {
	origin string
	shelf  *Shelf
	seen   string // the files as last read, or why they could not be

	moves []world.Command
	stood int // how many of them the game has played. The rest wait for a version that allows them
}

// Watch opens a game of a scenario's files that is not kept, and follows them.
func (s *Shelf) Watch(ctx context.Context, origin string) (w *Watcher, _ *session.Session, notices []string, _ error) {
	w = &Watcher{origin: origin, shelf: s}
	w.Changed()
	if _, _, err := w.Reload(ctx); err != nil {
		return nil, nil, nil, err
	}
	return w, s.current.Session, s.current.Notices, nil
}

// Changed reports each change once, and may be called during the other methods.
// It compares contents, since an editor can save twice within a file system's tick.
func (w *Watcher) Changed() bool {
	source, err := w.shelf.library.stories.Read(w.origin)
	now := string(source.Pack())
	if err != nil {
		now = err.Error()
	}
	changed := now != w.seen
	w.seen = now
	return changed
}

// Played notes a move that changed the game.
func (w *Watcher) Played(c world.Command) {
	w.moves = append(w.moves[:w.stood], c)
	w.stood++
}

// Reload plays the moves so far on the files as they are now.
func (w *Watcher) Reload(ctx context.Context) (*session.Session, string, error) {
	d, _, err := w.shelf.library.Load(w.origin)
	if err != nil {
		return nil, "", err
	}
	w.shelf.seed = seedFor(d, w.shelf.seed, 1) // once, so that a reload plays the same game
	g, err := w.shelf.library.Unsaved(ctx, d, w.shelf.seed, nil)
	if err != nil {
		return nil, "", err
	}
	stood, notice := len(w.moves), lang.M("library.reloaded", lang.Int("moves", len(w.moves)))
	for i, c := range w.moves {
		_, err := g.Planner.Dispatch(ctx, c)
		if _, ok := errors.AsType[engine.Rejection](err); ok {
			stood, notice = i, lang.M("library.reloaded_partly", lang.Int("number", i+1), lang.Int("moves", len(w.moves)), lang.Text("move", c.String()), lang.Cause("cause", err))
			break
		} else if err != nil {
			return nil, "", errors.Join(err, g.Close())
		}
	}
	w.stood = stood
	g.ShowFaults = true
	g.View() // making it may fail too
	g.Notices = append(g.Notices, g.Faults()...)
	notices := strings.Join(append([]string{g.Printer.Print(notice)}, g.Notices...), "\n")
	s, _, err := w.shelf.turnTo(g, nil)
	return s, notices, err
}
