package web

import (
	"html/template"
	"net/url"
	"slices"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/session"
)

// mostEarlier is how many lines from before the last move are sent unasked.
const mostEarlier = 40

// A frame is what every page has.
type frame struct {
	Lang, Page string
	View       *engine.View // nil outside a game
	Board, Log bool         // whether the story has them
	Last       outcome

	Token string
	Bound template.HTML // the hidden fields of every form that makes a move
}

// A binding is what ties a form to the visitor, and to the game as it was shown.
type binding struct {
	Token, Moment, Page string
	Ticket              session.Ticket // only on the scene, which alone shows the held call
}

// A companion is someone who is present, as the side of the page shows them.
type companion struct {
	Name, About      string
	Contrary         bool
	Trust, Suspicion int
	Words            world.Words
}

func company(v *engine.View) (present []companion) {
	for _, p := range v.People {
		if p.Present {
			present = append(present, companion{p.Name, p.About, p.Contrary, p.Trust.Value, p.Suspicion.Value, v.Words})
		}
	}
	return present
}

// A heading is all that the top of a page shows.
type heading struct {
	Lang, Page                  string
	Playing, Tables, Board, Log bool
	Title, DayWord, VoiceWord   string
	Day, Voice                  int
	Time                        world.Clock
}

// Top is a value, so that what was drawn of it can be kept.
func (f frame) Top() heading {
	h := heading{Lang: f.Lang, Page: f.Page, Board: f.Board, Log: f.Log}
	if v := f.View; v != nil {
		h.Playing, h.Tables = true, len(v.Tables) > 0
		h.Title, h.DayWord, h.VoiceWord = v.Title, v.Words.Day, v.Words.Voice
		h.Day, h.Voice, h.Time = v.Day, v.Voice, v.Time
	}
	return h
}

func (g *game) frame(page string) frame {
	s := g.session
	f := frame{
		Lang: g.tongue.Code, Page: page, View: s.View(),
		Board: s.Has(world.VerbPost), Log: s.Has(world.VerbFlag), Token: g.token,
	}
	bound := binding{Token: g.token, Moment: g.moment(), Page: page}
	if page == "" {
		bound.Ticket = s.Ticket()
	}
	f.Bound, _ = g.tongue.piece("bound", bound) // it has only strings to put in
	if g.last.page == page {
		f.Last = g.last
	}
	return f
}

type scene struct {
	frame
	Night   *engine.Night // until the first move after it
	Opening []string
	Waking  bool // the day's first lines are on the page
	Left    int  // how many of them are not
	Morning []engine.Line
	Earlier []engine.Line
	Fresh   []engine.Line
	NewAt   string // where reading goes on: the "night", the "lines", the "hold" or its "exchange"
	Rows    *grid
	Hold    *hold
	Moves   *moves
}

func (g *game) scene(query url.Values) scene {
	v := g.session.View()
	s := scene{frame: g.frame(""), NewAt: "lines"}
	today := v.Today
	if end := slices.IndexFunc(today, func(l engine.Line) bool { return l.Kind == engine.LineEnding }); end >= 0 {
		today = today[:end]
	}
	split := max(len(today)-len(s.Last.Added), 0)
	if !query.Has("earlier") && split > mostEarlier {
		s.Left = split - mostEarlier
	}
	s.Earlier, s.Fresh = today[s.Left:split], today[split:]
	if s.Waking = s.Left == 0; s.Waking {
		s.Morning = slices.DeleteFunc(slices.Clone(v.Morning), func(l engine.Line) bool { return l.Kind == engine.LineDay })
	}
	if s.Waking && v.Day == 1 {
		s.Opening = slices.DeleteFunc(strings.Split(v.Opening, "\n"), func(p string) bool { return strings.TrimSpace(p) == "" })
	}
	justEnded := s.Last.Evening != nil
	if v.Over() || justEnded || !session.Moved(v) {
		s.Night = v.Night
	}
	if v.Over() {
		s.Waking, s.Left, s.Opening, s.Morning, s.Earlier, s.Fresh = false, 0, nil, nil, nil, nil
	}
	if rows := s.Last.rows; rows != nil {
		s.Rows = new(tableGrid(rows.Heading, rows.Count, rows.Nth, 0, fewRows))
		s.Rows.All = "/tables?" + url.Values{"table": {rows.ID}}.Encode()
	}
	if v.Hold != nil {
		s.Hold = g.hold()
		s.Hold.Taught = slices.DeleteFunc(slices.Clone(s.Fresh), func(l engine.Line) bool { return !s.Last.questioned || l.Kind != engine.LineNote })
		if s.Fresh = withoutHold(s.Fresh, v.Hold); len(s.Fresh) == 0 {
			s.Earlier = withoutHold(s.Earlier, v.Hold)
		}
	} else if !v.Over() {
		s.Moves = g.moves(query)
	}
	switch {
	case justEnded:
		s.NewAt = "night"
	case s.Hold == nil || s.Last.Says():
	case s.Last.questioned && s.Hold.Exchange != nil:
		s.NewAt = "exchange"
	case len(s.Fresh) == 0:
		s.NewAt = "hold"
	}
	return s
}

// Says reports whether there is anything to read but the day's own lines.
func (o outcome) Says() bool {
	return len(o.Lines)+len(o.Notices)+len(o.Choices) > 0 || o.Rejected != "" || o.rows != nil
}

// withoutHold drops the last lines, as far as the hold's own panel repeats them.
func withoutHold(lines []engine.Line, h *engine.Hold) []engine.Line {
	var notes []engine.Line
	end := len(lines)
	for ; end > 0; end-- {
		l := lines[end-1]
		exchanged := slices.ContainsFunc(h.Exchange, func(said engine.Line) bool { return said.Text == l.Text })
		if l.Kind == engine.LineNote {
			notes = slices.Insert(notes, 0, l)
		} else if repeated := l.Kind == engine.LineHold || l.Plea || slices.Contains(h.Shows, l.Text); !repeated && !exchanged {
			break
		}
	}
	return slices.Concat(lines[:end], notes)
}
