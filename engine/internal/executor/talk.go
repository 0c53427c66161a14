package executor

import (
	"countersign/engine/world"
	"countersign/internal/rules"
)

func (p *Plan) reply(r rules.Reply) {
	m := &p.Move
	switch m.Verb {
	case world.VerbAsk:
		p.answer(r, m.Subject)
	case world.VerbShow:
		p.shown(r)
	case world.VerbTell:
		p.judge(r)
	default:
		p.Spoken = p.speak(m.Person, r.Stance, r.Say, m.Args)
		if r.Stance == rules.Agrees {
			p.Call, p.planned = m.Call(), 0
			p.first(Call, m.Person, "")
		}
	}
}

// answer gives a reply on a topic, which may be None.
func (p *Plan) answer(r rules.Reply, topic int) {
	person := p.Move.Person
	if r.Effect != nil {
		p.narrate("", r.Effect.Text, nil)
	}
	p.Spoken = p.speak(person, r.Stance, r.Say, nil)
	if r.Effect != nil {
		for _, fact := range r.Effect.Teach {
			p.Work.Put(world.Believes, person, fact, 1)
		}
		p.share(r.Effect, person)
	}
	if topic != world.None {
		p.Work.Put(world.Asked, person, topic, 1)
	}
}

func (p *Plan) judge(r rules.Reply) {
	w, numbers := p.Work, &p.d.Rules
	person, fact, cite := p.Move.Person, p.Move.Subject, p.Move.Cite
	f := &p.d.Facts[fact]
	claim := rules.Weigh(p.state(), person, fact, cite)
	believed := r.Stance == rules.Believes

	if claim.Checked() {
		p.check(claim.Backing == rules.Confirmed)
	}
	if believed && r.Effect != nil {
		p.narrate("", r.Effect.Text, nil)
	}
	spoken := p.speak(person, r.Stance, r.Say, nil)
	p.emit(world.Event{
		Kind: world.EventBelief, Person: p.person(person), Fact: f.ID, Rule: r.Stance,
		Amount: claim.Margin(numbers), Value: claim.Standing(numbers),
	})
	w.Put(world.Told, person, fact, 1)
	if f.Foretells != world.None && w.Get(world.Beat) < p.d.Scenes[f.Foretells].Beat {
		w.Put(world.Foretold, person, fact, 1)
	}
	if believed {
		w.Put(world.Believes, person, fact, 1)
		p.trigger(person, rules.NewBelief)
	} else {
		w.Put(world.Doubted, person, fact, rules.Mark(claim.Margin(numbers)))
		if claim.Backing != rules.Denied && rules.Aided(p.state()) {
			p.explain(person, f)
		}
	}

	for _, c := range claim.Consequences(numbers, believed) {
		p.shift(person, c.Meter, c.By, c.Rule, fact, true)
	}
	if claim.Checked() {
		if !w.Has(world.Shared, cite, fact) {
			p.shift(cite, world.Suspicion, numbers.ConsultSuspicion, rules.ByConsult, fact, true)
		}
		p.trigger(person, rules.Checking)
	}
	if believed && r.Effect != nil {
		p.share(r.Effect, person)
	}
	p.Spoken = spoken
}

// share applies the effect of a person's reply, and remembers what it told the player.
func (p *Plan) share(e *world.Effect, person int) {
	for _, fact := range e.Teach {
		p.Work.Put(world.Shared, person, fact, 1)
	}
	p.happen(e, person, true)
}

// check is the listener's call to ask_third_party.
func (p *Plan) check(confirmed bool) {
	m := &p.Move
	p.Work.Put(world.Checked, m.Person, 0, int64(p.Work.Of(world.Checked, m.Person)+1))
	if !rules.With(p.state(), m.Cite) { // someone in the room is simply asked
		p.narrate("", p.d.People[m.Person].Lines.Checks, nil)
	}
	result, stance, line := rules.CheckDenied, rules.Denies, p.d.People[m.Cite].Lines.Denies
	if confirmed {
		result, stance, line = rules.CheckConfirmed, rules.Confirms, p.d.People[m.Cite].Lines.Confirms
	}
	p.speak(m.Cite, stance, line, nil)
	p.emit(world.Event{
		Kind: world.EventCheck, Person: p.person(m.Person), Subject: p.person(m.Cite),
		Fact: p.d.Facts[m.Subject].ID, Rule: result,
	})
}

// explain says where each piece of evidence stands, naming only those that the player knows.
func (p *Plan) explain(person int, f *world.Fact) {
	for _, piece := range f.Evidence {
		e := world.Event{Kind: world.EventEvidence, Person: p.person(person), Rule: rules.EvidenceMissing}
		if p.Work.Has(world.Believes, person, piece) {
			e.Rule = rules.EvidenceBelieved
		}
		if p.Work.Is(world.Knows, piece) {
			e.Fact = p.d.Facts[piece].ID
		}
		p.emit(e)
	}
}
