package game

import (
	"context"
	"fmt"
	"os"
	"slices"

	"countersign/game/internal/play/library"
	"countersign/game/internal/play/session"
	"countersign/game/internal/ui/tui"
	"countersign/internal/scenario"
)

// A shelf keeps one game open at a time.
type shelf struct {
	current *library.Game
	seed    int64
}

func (s *shelf) close() error {
	if s.current == nil {
		return nil
	}
	return s.current.Close()
}

// turnTo makes a game the current one, if it opened.
func (s *shelf) turnTo(g *library.Game, err error) (*session.Session, []string, error) {
	if err != nil {
		return nil, nil, err
	}
	if err := s.close(); err != nil {
		g.Notices = append(g.Notices, fmt.Sprintf("The game that you left did not close cleanly: %v.", err))
	}
	s.current = g
	return g.Session, g.Notices, nil
}

// List has the other saved games, and then the bundled scenarios that are not among them.
func (s *shelf) List() ([]tui.Game, error) {
	saved, err := library.List(s.current)
	if err != nil {
		return nil, err
	}
	var games []tui.Game
	for _, g := range saved {
		if g.Problem != nil || sameFile(g.Path, s.current.Path) {
			continue
		}
		about := fmt.Sprintf("day %d", g.Day)
		if g.Won {
			about = "won on " + about
		}
		games = append(games, tui.Game{Scenario: g.Story, Save: g.Path, Title: g.Title, About: about + ", played " + g.Played.Format("2 Jan 15:04")})
	}
	for _, name := range scenario.Bundled() {
		d, _, err := scenario.Load(name)
		if err != nil {
			return nil, err
		}
		if d.Title != s.current.View().Title && !slices.ContainsFunc(games, func(g tui.Game) bool { return g.Scenario == d.Name }) {
			games = append(games, tui.Game{Scenario: name, Title: d.Title, About: "not begun"})
		}
	}
	return games, nil
}

func (s *shelf) Open(ctx context.Context, g tui.Game) (*session.Session, []string, error) {
	if g.Save != "" {
		return s.turnTo(library.Open(ctx, library.Request{Save: g.Save}))
	}
	return s.turnTo(library.Open(ctx, library.Request{Scenario: g.Scenario, New: true, Seed: s.seed}))
}

func (s *shelf) Afresh(ctx context.Context) (*session.Session, []string, error) {
	return s.turnTo(s.current.Afresh(ctx))
}

func sameFile(a, b string) bool {
	one, errOne := os.Stat(a)
	other, errOther := os.Stat(b)
	return errOne == nil && errOther == nil && os.SameFile(one, other)
}
