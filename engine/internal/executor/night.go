package executor

import (
	"countersign/engine/world"
	"countersign/internal/prose"
	"countersign/internal/rules"
)

func (p *Plan) dusk(i int) {
	ending := &p.d.Endings[i]
	p.Agenda = p.Agenda[:0]
	p.emit(world.Event{Kind: world.EventEnding, Subject: ending.ID, Rule: string(ending.Outcome)})
	p.narrate(ending.ID, ending.Text, nil)
	for _, fact := range ending.Teach {
		p.teach(fact, world.None)
	}
	p.Work.Put(world.Reached, i, 0, 1)
	p.chain()
	if rules.Aided(p.state()) {
		p.repairs()
	}
	if ending.Reckoning {
		p.reckon()
	}
	p.Dusk = &p.Work.Draft().State
	switch ending.Outcome {
	case world.Win:
		p.Work.Put(world.Won, 0, 0, 1)
	case world.Loss:
		p.Work.Put(world.Lost, 0, 0, 1)
	default:
		p.first(Dawn, world.None, "")
	}
}

// chain lays out the causes of this ending. A blank is followed by its hidden
// twin, so that the notebook can fill it in once the fact is learned.
func (p *Plan) chain() {
	env := world.Env{State: p.state()}
	for i := range p.d.Causes {
		c := &p.d.Causes[i]
		if !c.When.Holds(env) {
			continue
		}
		e := world.Event{Kind: world.EventCause, Time: p.d.Beats[c.Beat], Subject: p.d.ID(world.Places, c.Place)}
		if c.Fact != world.None && !p.Work.Is(world.Knows, c.Fact) {
			p.Events = append(p.Events, e)
			e.Hidden = true
		}
		e.Fact = p.d.ID(world.Facts, c.Fact)
		if p.word(&e, rules.Pick(env.State, c.Text, nil, p.Seed), nil) {
			p.Events = append(p.Events, e)
		}
	}
}

func (p *Plan) repairs() {
	env := world.Env{State: p.state()}
	for i := range p.d.Repairs {
		r := &p.d.Repairs[i]
		if !r.When.Holds(env) {
			continue
		}
		head := len(p.Events)
		p.emit(world.Event{Kind: world.EventRepair, Subject: r.ID, Value: len(r.Parts)})
		p.quote(&p.Events[head], r.Name, prose.RepairID(r.ID))
		for n, part := range r.Parts {
			e := world.Event{Kind: world.EventPart}
			if part.Done.Holds(env) {
				e.Amount = 1
				p.Events[head].Amount++
			}
			if known := part.Fact != world.None && p.Work.Is(world.Knows, part.Fact); known || e.Amount == 1 {
				p.quote(&e, part.Text, prose.PartID(r.ID, n))
			}
			p.emit(e)
		}
	}
}

func (p *Plan) dawn() {
	w, r := p.Work, &p.d.Rules
	day := w.Get(world.Day) + 1
	worn := rules.Worn(r, w.Get(world.Worn), w.Get(world.Spent))
	kept := p.kept()
	w.Overnight()
	w.Put(world.Day, 0, 0, int64(day))
	if p.Unaided {
		w.Put(world.Unaided, 0, 0, 1)
	}
	w.Put(world.Worn, 0, 0, int64(worn))
	w.Put(world.Beat, 0, 0, 0)
	w.Put(world.Here, 0, 0, int64(p.d.Start))
	p.restart(kept, day == 1)
	p.openBoard(day)
	p.arrived, p.audience = true, world.None

	heading := len(p.Events)
	p.emit(world.Event{Kind: world.EventDawn, Value: day})
	p.voice(r.Voice, rules.ByStart, true)
	p.voice(-worn, rules.ByWear, true)
	for person := range p.d.People {
		p.wake(person, day)
	}
	if day > 1 {
		p.read(&p.Events[heading], p.d.Morning, nil)
	} else {
		for fact := range p.d.Facts {
			if p.d.Facts[fact].Known {
				p.teach(fact, world.None)
			}
		}
	}
	p.open(rules.Morning)
}

func (p *Plan) wake(person, day int) {
	w, who := p.Work, &p.d.People[person]
	trust, suspicion := who.Trust, who.Suspicion
	if day > 1 {
		trust, suspicion = rules.Wake(&p.d.Rules, who, w.Of(world.Trust, person), w.Of(world.Suspicion, person))
	}
	rule := rules.ByResidue
	if who.Remembers {
		rule = rules.ByMemory
	}
	begin := func(f world.Field, authored, woken int) {
		w.Put(f, person, 0, 0)
		p.meter(person, f, authored, rules.ByStart, world.None, true)
		p.meter(person, f, woken-authored, rule, world.None, true)
	}
	begin(world.Trust, who.Trust, trust)
	begin(world.Suspicion, who.Suspicion, suspicion)
	if suspicion >= p.d.Rules.ContraryAt {
		w.Put(world.Contrary, person, 0, 1)
	}
	for _, fact := range who.Believes {
		w.Put(world.Believes, person, fact, 1)
	}
}
