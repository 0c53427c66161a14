package tui

import (
	"testing"

	"countersign/engine"
	"countersign/game/internal/play/session"
)

// unchanging is a Watcher for a game in which no move is played.
type unchanging struct{ session.Watcher }

func TestTheDebuggerOpensOverAStorysPage(t *testing.T) {
	s := newSession(t, load(t, "audit"), engine.Options{})
	p := open(t, s, 80, 24)
	s.Join(nil, unchanging{})
	if p.story == nil {
		t.Fatal("the game did not open on a page")
	}
	p.enter("/if balance > 1").sees("DEBUGGER", "balance is 80000000").atStep(0)
}
