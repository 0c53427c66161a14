package game

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/library"
	"countersign/game/internal/play/session"
	"countersign/internal/scenario"
)

// A watcher plays the same moves on each new version of a scenario.
type watcher struct {
	origin string
	games  *shelf
	seen   string // the files as last read, or why they could not be

	moves []world.Command
	stood int // how many of them the game has played. The rest wait for a version that allows them
}

// Changed compares contents, since an editor can save twice within a file system's tick.
func (w *watcher) Changed() bool {
	source, err := scenario.Read(w.origin)
	now := string(source.Pack())
	if err != nil {
		now = err.Error()
	}
	changed := now != w.seen
	w.seen = now
	return changed
}

func (w *watcher) Played(c world.Command) {
	w.moves = append(w.moves[:w.stood], c)
	w.stood++
}

func (w *watcher) Reload(ctx context.Context) (*session.Session, string, error) {
	d, _, err := loadScenario(w.origin)
	if err != nil {
		return nil, "", err
	}
	g, err := library.Unsaved(ctx, d, w.games.seed, nil)
	if err != nil {
		return nil, "", err
	}
	stood, notice := len(w.moves), fmt.Sprintf("Reloaded. Moves played again: %d.", len(w.moves))
	for i, c := range w.moves {
		_, err := g.Planner.Dispatch(ctx, c)
		if rejection, ok := errors.AsType[engine.Rejection](err); ok {
			stood, notice = i, fmt.Sprintf("Reloaded, and stopped before move %d of %d, `%s`: %s.", i+1, len(w.moves), c, rejection)
			break
		} else if err != nil {
			return nil, "", errors.Join(err, g.Close())
		}
	}
	w.stood = stood
	g.ShowFaults = true
	g.View() // making it may fail too
	g.Notices = g.Faults()
	notice = strings.Join(append([]string{notice}, g.Notices...), "\n")
	s, _, err := w.games.turnTo(g, nil)
	return s, notice, err
}
