package executor

import (
	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/rules"
)

func (p *Plan) stopped() { p.emit(world.Event{Kind: world.EventStopped, Move: p.Command}) }

func (p *Plan) walk(m *rules.Move) {
	if m.Time(p.d) == rules.Beats {
		p.pass(m)
		return
	}
	p.first(Settle, world.None, "")
	if m.Subject == world.None {
		p.stopped()
		p.narrate("", m.Exit.Otherwise, nil)
		return
	}
	// No beat opens, so nobody else moves and no timed scene happens.
	p.Work.Put(world.Here, 0, 0, int64(m.Subject))
	heading := len(p.Events)
	p.emit(world.Event{Kind: world.EventBeat, Subject: p.d.Places[m.Subject].ID})
	p.arrived = true
	for person := range p.d.People {
		at := p.Work.Of(world.Where, person)
		p.sight(person, at, at)
	}
	p.lookRound(heading)
}

// lookRound gives the event of an arrival the place's text, and lists what is lying there.
func (p *Plan) lookRound(heading int) {
	here := p.Work.Get(world.Here)
	p.read(&p.Events[heading], p.d.Places[here].Text, nil)
	p.list(world.None)
	if p.arrived = false; inside.Fields(p.d).HasExits {
		p.Work.Put(world.Visited, here, 0, 1)
	}
}

func (p *Plan) list(holder int) {
	for _, e := range rules.Lying(p.state(), holder) {
		p.emit(e)
	}
}

func (p *Plan) examine(m *rules.Move) {
	if m.Time(p.d) == rules.Beats {
		p.pass(m)
	}
	p.first(Settle, world.None, "")
	if m.Subject == world.None {
		return
	}
	prop, response := &p.d.Props[m.Subject], rules.Respond(p.state(), m)
	p.narrate("", prop.Text, nil)
	if response != nil {
		p.narrate("", response.Text, nil)
	}
	for _, fact := range prop.Teach {
		p.teach(fact, world.None)
	}
	if response != nil {
		p.happen(&response.Effect, world.None, true)
	}
	p.list(m.Subject)
}

func (p *Plan) handle(m *rules.Move) {
	p.first(Settle, world.None, "")
	response := rules.Respond(p.state(), m)
	stops := response != nil && response.Stops
	if stops {
		p.stopped()
	}
	if response != nil {
		p.narrate("", response.Text, nil)
	}
	if !stops {
		p.Work.Put(world.Value, p.d.Props[m.Subject].Where, 0, rules.Destination(p.state(), m).Symbol(p.d))
	}
	if response != nil {
		p.happen(&response.Effect, world.None, true)
	}
}

func (p *Plan) shown(r rules.Reply) {
	m := &p.Move
	p.answer(r, rules.ShownTopic(p.state(), m.Person, m.Subject))
	for _, fact := range p.d.Props[m.Subject].Proves {
		p.convince(m.Person, fact, true)
	}
}

func (p *Plan) deduce(m *rules.Move) {
	p.first(Settle, world.None, "")
	conclusions := rules.Conclusions(p.d, m.Args)
	if conclusions == nil {
		p.Work.Put(world.Guessed, 0, 0, int64(p.Work.Get(world.Guessed)+1))
		p.emit(world.Event{Kind: world.EventGuess, Value: rules.GuessesLeft(p.state())})
	}
	for _, fact := range conclusions {
		if !p.Work.Is(world.Knows, fact) {
			p.narrate("", p.d.Facts[fact].Deduced, nil)
			p.teach(fact, world.None)
		}
	}
}
