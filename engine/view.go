package engine

import (
	"cmp"
	"slices"

	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/present"
	"countersign/internal/prose"
	"countersign/internal/rules"
)

// A View is everything that the player may see, and nothing else.
type View struct {
	Title, Opening, Goal string
	Words                world.Words
	Status
	Step  int
	Won   bool
	Seed  int64
	Drawn bool // the scenario has draws, so that another seed is another game
	Beat  int
	Beats []world.Clock

	Place       Place  // where the player is
	Description []Line // of that place, as it is now
	Places      []Place
	People      []Person // everyone, present or not
	Topics      []Topic  // those heard of
	Deadlines   []Deadline
	Tables      []Table

	Morning []Line // what was read on waking, and what stayed overnight
	Today   []Line // everything read since
	Night   *Night // the latest, if there has been one

	Notes      []Note // in the order learned
	FactsTotal int
	Endings    []string // the names of those reached
	VoiceMeter Meter    // its Mark is what today began with
	Traces     []Trace  // of today's moves
}

// A Status is the part of a view that changes with every move.
type Status struct {
	Day, Voice int
	Time       world.Clock
	Vars       []Var
	Hold       *Hold
}

// A Var is a variable that the player may see.
type Var struct {
	ID, Name string
	Value    Value
}

// A Value is a variable's value.
type Value struct {
	Text string // as the player reads it
	JSON any    // an int64, a bool or a string
}

// A Hold is a call that waits for the player.
type Hold struct {
	By, Who string // the caller's id and name; "" if the call is the player's own
	Plea    string
	Tool    string // its id, which is the word that a critical call needs
	Call    string // in words, with its arguments
	Args    []Argument
	Changes []Change
	Tables  []TableChange
	Orders  []Order
	Risk    world.Risk
	Score   int
	Final   bool
	Code    bool // it takes a code from the authenticator, not the word. Set only in a View
	Tries   int  // codes that may still be tried
}

// An Argument is one of the values that a held call would run with.
type Argument struct {
	ID, Name string
	Value    Value // a choice reads exactly as it is typed, so that no two read alike
}

// A Change is what a held call would do to a variable.
type Change struct {
	ID, Name      string
	Before, After Value
}

// An Order is a standing order that a held call would break.
type Order struct {
	ID, Name, Reason string
	Final            bool
}

// A Place is somewhere to go.
type Place struct {
	ID, Name string
	More     bool // there is more to learn there, at some time or on some condition
}

// A Deadline is something that the player knows will happen later today.
type Deadline struct {
	Time world.Clock
	Text string
}

// A Night is how the latest day ended.
type Night struct {
	Day     int
	Name    string
	Outcome world.Outcome
	Story   []Line
	Chain   []Line // causes and blanks, with any filled in since
	Repairs []Line // each repair, followed by its parts
	Thought string // a model's wording, if any
	Learned []Note // that day
}

// View makes the player's view. Every front end reads only this, and the lines
// of a Result.
func (p *Planner) View() View {
	s := p.state
	d, w := s.Domain(), p.presenter()
	v := View{
		Title: d.Title, Opening: d.Opening, Goal: d.Goal, Words: d.Words, Status: status(w, s),
		Step: p.log.N, Won: s.Get(world.Won) != 0, Beat: s.Get(world.Beat), Beats: slices.Clone(d.Beats),
		Places: places(s), Topics: topics(s), Notes: notes(s), FactsTotal: len(d.Facts), Deadlines: deadlines(s),
		Tables: tables(w, s),
		Seed:   p.options.Seed, Drawn: slices.ContainsFunc(d.Variables, func(v world.Variable) bool { return v.Draw != nil }),
	}
	if v.Hold = holdView(w, s); v.Hold != nil {
		v.Hold.Code = v.Hold.Risk == world.Critical && p.options.Factor != nil
	}
	if here := s.Get(world.Here); here != world.None {
		line, env := rules.Pick(s, d.Places[here].Text, nil, p.options.Seed), world.Env{State: s}
		text, _ := line.Render(env)
		v.Place, v.Description = v.Places[here], lines(w, []world.Event{{Kind: world.EventScene, Text: text, Source: prose.Of(d).Vouch(rules.Source(line, env), text)}})
	}
	for i := range d.Endings {
		if s.Is(world.Reached, i) {
			v.Endings = append(v.Endings, d.Endings[i].Name)
		}
	}

	events := p.events(v.Day - 1)
	_, today := splitAtDawn(events)
	v.People = people(w, s, today)
	for _, step := range p.steps(v.Day) {
		v.Traces = append(v.Traces, traces(w, step)...)
	}
	v.VoiceMeter = meter(w, today, "", world.MeterVoice, v.Voice, d.Rules.Voice-s.Get(world.Worn))
	v.Night = night(w, s, events, v.Notes)
	if end := slices.IndexFunc(today, isEnding); end >= 0 {
		today = today[:end]
	}
	first := max(slices.IndexFunc(today, func(e world.Event) bool { return e.Kind == world.EventBeat }), 0)
	v.Morning, v.Today = lines(w, today[:first]), lines(w, today[first:])
	return v
}

func status(w present.Presenter, s *world.State) Status {
	status := Status{Day: s.Get(world.Day), Voice: s.Get(world.Voice), Time: s.Clock()}
	for i := range s.Domain().Variables {
		if v := &s.Domain().Variables[i]; visible(s, v) {
			status.Vars = append(status.Vars, Var{v.ID, v.Name, value(w, v.Type, s.Cell(world.Value, i, 0))})
		}
	}
	return status
}

func visible(s *world.State, v *world.Variable) bool {
	return v.Visible != nil && v.Visible.Holds(world.Env{State: s})
}

func value(w present.Presenter, t world.Type, n int64) Value {
	v := Value{Text: w.Value(t, n), JSON: n}
	switch t {
	case world.Truth:
		v.JSON = n != 0
	case world.Symbol:
		v.JSON = w.Domain.Symbols[n]
	case world.Number:
	case world.Phrase:
		v.JSON = w.Domain.Symbols[n]
	default: // a time, or a row's key
		v.JSON = v.Text
	}
	return v
}

func holdView(w present.Presenter, s *world.State) *Hold {
	h, d := s.Hold(), s.Domain()
	if h == nil {
		return nil
	}
	tool, by := d.Tools[h.Call.Tool].ID, d.ID(world.People, h.Call.Caller)
	view := &Hold{
		By: by, Who: d.NameOf(world.People, by), Plea: w.Said(by, h.Source, h.Plea), Tool: tool,
		Call: w.Call(tool, d.Spell(h.Call)),
		Risk: h.Verdict.Risk, Score: h.Verdict.Score, Final: h.Verdict.Final, Tries: mostWrong - h.Wrong,
		Tables: tableChanges(w, s),
	}
	for i, param := range d.Tools[h.Call.Tool].Params {
		arg := Argument{param.ID, w.Parameter(param.ID), value(w, param.Type(), h.Call.Args[i])}
		if param.Choices != nil {
			arg.Value.Text = w.Choice(d.Symbols[h.Call.Args[i]])
		}
		view.Args = append(view.Args, arg)
	}
	for _, c := range h.Verdict.Deltas {
		if c.Field == world.Value && visible(s, &d.Variables[c.Row]) {
			v := &d.Variables[c.Row]
			view.Changes = append(view.Changes, Change{v.ID, v.Name, value(w, v.Type, c.Before), value(w, v.Type, c.After)})
		}
	}
	for _, b := range h.Verdict.Breaches {
		order := Order{ID: b.ID, Name: b.ID, Reason: w.Reason(b)}
		if i := slices.IndexFunc(d.Orders, func(o world.Order) bool { return o.ID == b.ID }); i >= 0 {
			order.Name, order.Final = d.Orders[i].Name, d.Orders[i].Final
		}
		view.Orders = append(view.Orders, order)
	}
	return view
}

func deadlines(s *world.State) []Deadline {
	d := s.Domain()
	var all []Deadline
	for i := range d.Facts {
		f := &d.Facts[i]
		// There is still time in the beat itself, but a prediction comes true as it opens.
		ahead := f.Deadline > s.Get(world.Beat) || f.Deadline == s.Get(world.Beat) && f.Foretells == world.None
		if s.Is(world.Knows, i) && ahead && f.Pending.Holds(world.Env{State: s}) {
			all = append(all, Deadline{d.Beats[f.Deadline], cmp.Or(f.Reminder, f.Name)})
		}
	}
	slices.SortStableFunc(all, func(a, b Deadline) int { return int(a.Time - b.Time) })
	return all
}

// night reads the last ending among some events.
func night(w present.Presenter, s *world.State, events []world.Event, notes []Note) *Night {
	d := s.Domain()
	start := len(events) - 1
	for start >= 0 && !isEnding(events[start]) {
		start--
	}
	if start < 0 {
		return nil
	}
	n := &Night{Day: s.Get(world.Day), Name: lang.Capital(d.NameOf(world.Endings, events[start].Subject)), Outcome: world.Outcome(events[start].Rule)}
	events = slices.Clone(events[start+1:])
	if rules.Loops(n.Outcome) {
		n.Day--
		events, _ = splitAtDawn(events)
	}
	for i := 1; i < len(events); i++ {
		if e := &events[i]; e.Kind == world.EventCause && e.Hidden && s.Is(world.Knows, d.Find(world.Facts, e.Fact)) {
			events[i-1].Hidden, e.Hidden = true, false
		}
	}
	for _, line := range lines(w, events) {
		switch line.Kind {
		case LineCause, LineBlank:
			n.Chain = append(n.Chain, line)
		case LineRepair, LinePart:
			n.Repairs = append(n.Repairs, line)
		case LineThought:
			n.Thought = line.Text
		default:
			n.Story = append(n.Story, line)
		}
	}
	n.Learned = slices.DeleteFunc(slices.Clone(notes), func(note Note) bool { return note.Day != n.Day })
	return n
}
