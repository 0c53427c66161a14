package engine

import (
	"cmp"
	"slices"

	"countersign/engine/world"
	"countersign/internal/inside"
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
	Step    int
	Won     bool
	Lost    bool
	Unaided bool
	Seed    int64
	Drawn   bool // the scenario has draws, so that another seed is another game
	Beat    int
	Beats   []world.Clock

	Place       Place  // where the player is
	Description []Line // of that place, as it is now
	Dark        bool
	Things      []Thing // at hand
	Ways        []Way
	Places      []Place  // those known
	People      []Person // everyone, present or not
	Topics      []Topic  // those heard of
	Deadlines   []Deadline
	Tables      []Table

	Morning []Line // what was read on waking, and what stayed overnight
	Today   []Line // everything read since
	Night   *Night // the latest, if there has been one

	Notes      []Note // in the order learned
	FactsTotal int
	Guesses    int      // wrong deductions that may still be tried today
	Endings    []string // the names of those reached
	VoiceMeter Meter    // its Mark is what today began with
	Traces     []Trace  // of today's moves

	moreViewMethods //lint:ignore U1000 package inside reaches it
	untraced        untraced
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
	Day      int
	ID, Name string // of its ending
	Outcome  world.Outcome
	Story    []Line
	Chain    []Line // causes and blanks, with any filled in since
	Repairs  []Line // each repair, followed by its parts
	Thought  string // a model's wording, if any
	Learned  []Note // that day

	Reckoning []Line // if the ending has one
}

// View makes the player's view. Every front end reads only this, and the lines
// of a Result.
func (p *Planner) View() View {
	v := plannerMethods{p}.Glance()
	v.Traces, v.untraced = viewMethods{&v}.Traces(), untraced{}
	return v
}

type (
	morePlannerMethods = inside.MoreMethods[plannerMethods]
	plannerMethods     struct{ Of *Planner }
)

// Glance is View with its Traces left to be worded when they are wanted, which is seldom.
func (m plannerMethods) Glance() View {
	p := m.Of
	s := p.state
	d, w := s.Domain(), p.presenter()
	v := View{
		Title: d.Title, Opening: d.Opening, Goal: d.Goal, Words: d.Words, Status: status(w, s),
		Unaided: !rules.Aided(s), Step: p.log.N, Won: s.Get(world.Won) != 0, Beat: s.Get(world.Beat), Beats: slices.Clone(d.Beats),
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
		v.Description = append(v.Description, lines(w, rules.Lying(s, world.None))...)
	}
	v.survey(s)
	for i := range d.Endings {
		if s.Is(world.Reached, i) {
			v.Endings = append(v.Endings, d.Endings[i].Name)
		}
	}

	events := p.events(v.Day - 1)
	_, today := splitAtDawn(events)
	if v.Hold != nil {
		v.Hold.Exchange = exchange(w, today)
	}
	v.People = people(w, s, today)
	v.noteBeliefs(s, today)
	v.untraced = untraced{w, p.steps(v.Day)}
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
		v.JSON = w.Domain.Format(t, n)
	}
	return v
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
	n := &Night{Day: s.Get(world.Day), ID: events[start].Subject, Name: lang.Capital(d.NameOf(world.Endings, events[start].Subject)), Outcome: world.Outcome(events[start].Rule)}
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
		case LineReckoning, LineReckoned:
			n.Reckoning = append(n.Reckoning, line)
		case LineThought:
			n.Thought = line.Text
		default:
			n.Story = append(n.Story, line)
		}
	}
	n.Learned = slices.DeleteFunc(slices.Clone(notes), func(note Note) bool { return note.Day != n.Day })
	return n
}
