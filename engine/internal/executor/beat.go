package executor

import (
	"countersign/engine/world"
	"countersign/internal/rules"
)

func (p *Plan) tick() {
	w := p.Work
	beat := w.Get(world.Beat) + 1
	if beat == len(p.d.Beats) {
		p.dusk(rules.Ending(p.state(), true))
		return
	}
	w.Put(world.Beat, 0, 0, int64(beat))
	p.audience, p.repeated = world.None, nil
	p.open(rules.NewBeat)
}

// open lays out the tasks with which every beat begins.
func (p *Plan) open(cause string) {
	p.first(Settle, world.None, "")
	for person := len(p.d.People) - 1; person >= 0; person-- {
		p.first(Act, person, "")
	}
	p.first(Settle, world.None, "")
	p.first(Arrive, world.None, "")
	for person := len(p.d.People) - 1; person >= 0; person-- {
		if cause == rules.Morning || rules.Outdated(p.state(), person) {
			p.first(Replan, person, cause)
		}
	}
}

func (p *Plan) arrive() {
	w := p.Work
	if p.Move.Verb == world.VerbGo && p.Dusk == nil {
		w.Put(world.Here, 0, 0, int64(p.Move.Subject))
		p.arrived = true
	}
	beat, here := w.Get(world.Beat), w.Get(world.Here)
	heading := len(p.Events)
	if here != world.None {
		p.emit(world.Event{Kind: world.EventBeat, Subject: p.d.Places[here].ID})
	}
	for person := range p.d.People {
		was, is := w.Of(world.Where, person), p.d.People[person].Plans[w.Of(world.Following, person)].Route[beat]
		w.Put(world.Where, person, 0, int64(is))
		if here != world.None {
			p.sight(person, was, is)
		}
	}
	if p.arrived { // read last, since it may say who is here
		p.lookRound(heading)
	}
	for _, scene := range p.d.Timed(beat) {
		if p.d.Scenes[scene].When.Holds(world.Env{State: p.state()}) {
			p.scene(scene)
		}
	}
}

func (p *Plan) sight(person, was, is int) {
	here := p.Work.Get(world.Here)
	e := world.Event{Kind: world.EventSight, Person: p.person(person)}
	switch {
	case is == here && p.arrived:
		e.Rule = rules.Present
	case is == here && was != here:
		e.Rule = rules.Arrives
	case is != here && was == here && !p.arrived:
		e.Rule, e.Subject = rules.Leaves, p.d.ID(world.Places, is)
	case is != here:
		return
	}
	p.Work.Put(world.Sighted, person, p.Work.Get(world.Beat), int64(is))
	if e.Rule != "" {
		p.emit(e)
	}
}

func (p *Plan) settle() {
	if scene := rules.DueScene(p.state(), p.repeated); scene != world.None {
		p.first(Settle, world.None, "")
		p.scene(scene)
		return
	}
	dawning := p.Command == nil || p.Dusk != nil // a day lasts for at least one move
	if ending := rules.Ending(p.state(), false); ending != world.None && !dawning {
		p.dusk(ending)
	}
}

func (p *Plan) scene(i int) {
	scene := &p.d.Scenes[i]
	seen := !p.Asleep() && (scene.Place == world.None || scene.Place == p.Work.Get(world.Here))
	if seen {
		p.narrate(scene.ID, scene.Text, nil)
	} else {
		p.emit(world.Event{Kind: world.EventScene, Subject: scene.ID, Hidden: true})
	}
	if p.Work.Put(world.Happened, i, 0, 1); scene.Repeats {
		p.repeated = append(p.repeated, i)
	}
	p.happen(&scene.Effect, world.None, seen)
	if scene.Beat != world.None && scene.Place != world.None {
		for fact := range p.d.Facts {
			if p.d.Facts[fact].Foretells == i {
				p.fulfil(fact, scene.Place)
			}
		}
	}
}

// fulfil makes a fact come true in front of everyone at a place.
func (p *Plan) fulfil(fact, place int) {
	w, r := p.Work, &p.d.Rules
	for person := range p.d.People {
		if w.Of(world.Where, person) != place {
			continue
		}
		p.convince(person, fact, false)
		who := &p.d.People[person]
		if !w.Has(world.Foretold, person, fact) || !rules.Impressible(p.state(), person) {
			continue
		}
		w.Put(world.Impressed, person, 0, 1)
		if p.hears(person) {
			p.speak(person, rules.Remarks, who.Lines.Foretold, nil)
		}
		p.shift(person, world.Trust, r.ForetoldTrust, rules.ByForetell, fact, !p.Asleep())
		p.shift(person, world.Suspicion, r.ForetoldSuspicion, rules.ByForetell, fact, !p.Asleep())
	}
}
