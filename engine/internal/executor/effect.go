package executor

import (
	"countersign/engine/world"
	"countersign/internal/prose"
	"countersign/internal/rules"
)

func (p *Plan) state() *world.State { return &p.Work.State }

func (p *Plan) emit(e world.Event) {
	e.Time = p.Work.Clock()
	p.Events = append(p.Events, e)
}

func (p *Plan) person(i int) string { return p.d.ID(world.People, i) }

// hears reports whether the player can see and hear a person.
func (p *Plan) hears(person int) bool {
	return !p.Rehearsal && !p.Asleep() && (person == world.None || person == p.audience || rules.With(p.state(), person))
}

// word gives an event the words of a line, which may be nil, and reports whether there were any.
func (p *Plan) word(e *world.Event, line *world.Line, args []int64) bool {
	return p.wordIn(e, line, world.Env{State: p.state(), Args: args})
}

func (p *Plan) wordIn(e *world.Event, line *world.Line, env world.Env) bool {
	if e.Source = rules.Source(line, env); e.Source == "" || !p.Terse {
		e.Text, _ = line.Render(env)
		if e.Source = prose.Of(p.d).Vouch(e.Source, e.Text); e.Source != "" && prose.TranslationOf(p.d) != nil {
			e.Text = prose.Say(p.d, nil, e.Person, e.Source) // as a model reads it
		}
	}
	return e.Source != "" || e.Text != ""
}

// read words an event with text that the player is about to read, and remembers that they have.
func (p *Plan) read(e *world.Event, t world.Text, args []int64) bool {
	if len(t) == 0 {
		return false
	}
	line := rules.Pick(p.state(), t, args, p.Seed)
	if line == nil {
		return false
	}
	p.Work.Put(world.ReadToday, line.Passage, 0, 1)
	e.Old = p.Work.Is(world.ReadBefore, line.Passage)
	return p.word(e, line, args)
}

// quote gives an event words that have no values, and the id of their passage.
func (p *Plan) quote(e *world.Event, words, passage string) {
	e.Text, e.Source = words, prose.Of(p.d).Vouch(passage, words)
}

func (p *Plan) narrate(subject string, t world.Text, args []int64) {
	if e := (world.Event{Kind: world.EventScene, Subject: subject}); p.read(&e, t, args) {
		p.emit(e)
	}
}

// speak returns the event in which the person spoke, or None if they had no line.
func (p *Plan) speak(person int, stance string, t world.Text, args []int64) int {
	e := world.Event{Kind: world.EventSpeech, Person: p.person(person), Rule: stance}
	if !p.read(&e, t, args) || person == world.None {
		return world.None
	}
	p.emit(e)
	return len(p.Events) - 1
}

func (p *Plan) changed(v *world.Variable, before, after int64) {
	e := world.Event{Kind: world.EventChange, Subject: v.ID, Source: rules.ChangeSource(p.d, v.Type, before, after)}
	if !p.Terse {
		e.Text = p.d.Format(v.Type, before) + " → " + p.d.Format(v.Type, after)
	}
	p.emit(e)
}

// assign stores an effect's values, or none of them if one cannot be computed.
func (p *Plan) assign(e *world.Effect, args []int64, seen bool) (failed *world.Expr) {
	values := make([]int64, 0, 8)
	for _, a := range e.Set {
		v, ok := a.Value.Eval(world.Env{State: p.state(), Args: args})
		if !ok {
			return a.Value
		}
		values = append(values, v)
	}
	for i, a := range e.Set {
		v, before := &p.d.Variables[a.Variable], p.Work.Cell(world.Value, a.Variable, 0)
		if seen && before != values[i] && v.Visible != nil && v.Visible.Holds(world.Env{State: p.state()}) {
			p.changed(v, before, values[i])
		}
		p.Work.Put(world.Value, a.Variable, 0, values[i])
	}
	return nil
}

// happen applies all of an effect but its text.
func (p *Plan) happen(e *world.Effect, source int, seen bool) {
	if failed := p.write(e, nil, seen); failed != nil {
		p.emit(world.Event{Kind: world.EventFault, Text: failed.Pos.String()})
	}
	p.follow(e, source, seen)
}

// follow applies what comes after an effect's assignments.
func (p *Plan) follow(e *world.Effect, source int, seen bool) {
	if seen {
		for _, fact := range e.Teach {
			p.teach(fact, source)
		}
	}
	for _, c := range e.Convince {
		p.convince(c.Person, c.Fact, seen)
	}
	for _, s := range e.Trust {
		p.shift(s.Person, world.Trust, s.By, rules.ByTheStory, world.None, seen)
	}
	for _, s := range e.Suspicion {
		p.shift(s.Person, world.Suspicion, s.By, rules.ByTheStory, world.None, seen)
	}
	p.voice(e.Voice, rules.ByTheStory, !p.Asleep())
}

func (p *Plan) teach(fact, source int) {
	w := p.Work
	if w.Is(world.Knows, fact) {
		return
	}
	w.Put(world.Knows, fact, 0, 1)
	w.Put(world.NotedDay, fact, 0, int64(w.Get(world.Day)))
	w.Put(world.NotedBeat, fact, 0, int64(w.Get(world.Beat)))
	w.Put(world.NotedPlace, fact, 0, int64(w.Get(world.Here)))
	w.Put(world.NotedFrom, fact, 0, int64(source))
	p.emit(world.Event{Kind: world.EventNote, Fact: p.d.Facts[fact].ID, Person: p.person(source)})
}

func (p *Plan) convince(person, fact int, seen bool) {
	if p.Work.Has(world.Believes, person, fact) {
		return
	}
	p.Work.Put(world.Believes, person, fact, 1)
	p.emit(world.Event{
		Kind: world.EventBelief, Person: p.person(person), Fact: p.d.Facts[fact].ID, Rule: rules.Convinced,
		Hidden: !seen || !p.Work.Is(world.Knows, fact),
	})
	p.trigger(person, rules.NewBelief)
}

func (p *Plan) voice(by int, rule string, seen bool) {
	before := p.Work.Get(world.Voice)
	after := rules.Voiced(before, by)
	if after == before {
		return
	}
	p.Work.Put(world.Voice, 0, 0, int64(after))
	p.emit(world.Event{Kind: world.EventMeter, Subject: world.MeterVoice, Rule: rule, Amount: after - before, Value: after, Hidden: !seen})
	if rule == rules.BySpeaking {
		p.Work.Put(world.Spent, 0, 0, int64(p.Work.Get(world.Spent)-by))
	}
}

// meter is the only way that trust or suspicion changes, so that its events add up.
func (p *Plan) meter(person int, f world.Field, by int, rule string, fact int, seen bool) (before, after int) {
	before = p.Work.Of(f, person)
	after = rules.Shifted(before, by)
	if after != before {
		name := world.MeterTrust
		if f == world.Suspicion {
			name = world.MeterSuspicion
		}
		p.Work.Put(f, person, 0, int64(after))
		p.emit(world.Event{
			Kind: world.EventMeter, Person: p.person(person), Subject: name, Rule: rule,
			Fact: p.d.ID(world.Facts, fact), Amount: after - before, Value: after, Hidden: !seen,
		})
	}
	return before, after
}

// shift moves a meter during the day, when crossing a threshold has consequences.
func (p *Plan) shift(person int, f world.Field, by int, rule string, fact int, seen bool) {
	if by == 0 || person == world.None {
		return
	}
	before, after := p.meter(person, f, by, rule, fact, seen)
	r, lines := &p.d.Rules, &p.d.People[person].Lines
	turn := func(how string, line world.Text) {
		if seen && p.hears(person) {
			p.speak(person, rules.Remarks, line, nil)
		}
		p.emit(world.Event{Kind: world.EventTurn, Person: p.person(person), Rule: how, Hidden: !seen})
		p.trigger(person, rules.Crossing)
	}
	switch {
	case f == world.Suspicion && after >= r.ContraryAt && !p.Work.Is(world.Contrary, person):
		p.Work.Put(world.Contrary, person, 0, 1)
		turn(rules.TurnsContrary, lines.Contrary)
	case f == world.Trust && before < r.TrustsAt && after >= r.TrustsAt:
		turn(rules.TurnsTrusting, lines.Trusts)
	case f == world.Trust && before >= r.TrustsAt && after < r.TrustsAt:
		p.trigger(person, rules.Crossing)
	}
}
