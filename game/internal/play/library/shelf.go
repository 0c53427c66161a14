package library

import (
	"cmp"
	"context"
	"os"
	"slices"
	"time"

	"countersign/game/internal/play/session"
	"countersign/internal/lang"
)

// A Shelf is how a front end opens, lists and switches a player's games. It
// keeps one open at a time, and is for one goroutine at a time.
type Shelf struct {
	library *Library
	seed    int64
	current *Game // nil until one is opened
}

// Shelf returns a shelf with no game open. The games chosen from its List begin with this seed, which may be AnySeed.
func (l *Library) Shelf(seed int64) *Shelf { return &Shelf{library: l, seed: seed} }

// A Choice is a saved game or, with no Save, a scenario not yet begun.
type Choice struct{ Scenario, Save, Title, About, Blurb string }

// Close lets go of the game that is open, if one is.
func (s *Shelf) Close() error {
	g := s.current
	if s.current = nil; g == nil {
		return nil
	}
	return g.Close()
}

// Path is the save of the game that is open, or "".
func (s *Shelf) Path() string {
	if s.current == nil {
		return ""
	}
	return s.current.Path
}

// Request turns to the game that a request asks for. Like Open and Afresh, it
// leaves the one being played open if it fails.
func (s *Shelf) Request(ctx context.Context, r Request) (_ *session.Session, notices []string, _ error) {
	return s.turnTo(s.library.Open(ctx, r))
}

// Open turns to a game from the List.
func (s *Shelf) Open(ctx context.Context, c Choice) (_ *session.Session, notices []string, _ error) {
	if c.Save != "" {
		return s.Request(ctx, Request{Save: c.Save})
	}
	return s.Request(ctx, Request{Scenario: c.Scenario, New: true, Seed: s.seed})
}

// Afresh begins the scenario being played again, and keeps the old game.
func (s *Shelf) Afresh(ctx context.Context, unaided bool) (_ *session.Session, notices []string, _ error) {
	return s.turnTo(s.current.Afresh(ctx, s.seed, unaided))
}

func (s *Shelf) turnTo(g *Game, err error) (*session.Session, []string, error) {
	if err != nil {
		return nil, nil, err
	}
	if err := s.Close(); err != nil {
		g.notice(lang.M("library.not_closed", lang.Cause("cause", err)))
	}
	s.current = g
	return g.Session, g.Notices, nil
}

// List has the other saved games, and then the bundled and installed stories that are not among them.
func (s *Shelf) List() ([]Choice, error) {
	var open []*Game
	var path, story string
	if g := s.current; g != nil {
		open, path, story = []*Game{g}, g.Path, g.Planner.State().Domain().Name
	}
	saved, err := s.library.List(open...)
	if err != nil {
		return nil, err
	}
	say := s.library.player.Printer
	var choices []Choice
	for _, g := range saved {
		if g.Problem == nil && !g.Watched && !sameFile(g.Path, path) {
			choices = append(choices, Choice{Scenario: g.Story, Save: g.Path, Title: g.Title, About: say.Print(g.about())})
		}
	}
	offers, err := s.library.Offers()
	for _, o := range offers {
		begun := o.ID == story || slices.ContainsFunc(choices, func(c Choice) bool { return c.Scenario == o.ID })
		switch {
		case begun:
		case o.Problem != nil:
			choices = append(choices, Choice{Scenario: o.Scenario, Title: o.ID, About: say.Say("stories.broken")})
		default:
			choices = append(choices, Choice{Scenario: o.Scenario, Title: o.Story.Title, About: cmp.Or(o.Story.Length, say.Say("library.not_begun")), Blurb: o.Story.Blurb})
		}
	}
	return choices, err
}

var months = [...]string{
	"library.month.jan", "library.month.feb", "library.month.mar", "library.month.apr", "library.month.may", "library.month.jun",
	"library.month.jul", "library.month.aug", "library.month.sep", "library.month.oct", "library.month.nov", "library.month.dec",
}

func (s *Summary) about() lang.Message {
	month := lang.M(months[s.Played.Month()-time.January])
	when := lang.M("library.when", lang.Int("day", s.Played.Day()), lang.Nested("month", month), lang.Text("time", s.Played.Format("15:04")))
	if s.Lost {
		return lang.M("library.lost", lang.Int("day", s.Day), lang.Nested("when", when))
	}
	if s.Won {
		return lang.M("library.won", lang.Int("day", s.Day), lang.Nested("when", when))
	}
	return lang.M("library.playing", lang.Int("day", s.Day), lang.Nested("when", when))
}

func sameFile(a, b string) bool {
	one, errOne := os.Stat(a)
	other, errOther := os.Stat(b)
	return errOne == nil && errOther == nil && os.SameFile(one, other)
}
