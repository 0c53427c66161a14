package executor

import (
	"countersign/engine/world"
	"countersign/internal/rules"
)

// deeds says what each verb does once it is paid for: it changes the working copy, or
// lays out tasks. An answer to a hold and a sleep need choices, so the Planner leads those.
var deeds = map[world.Verb]func(*Plan, *rules.Move){
	world.VerbGo:      (*Plan).walk,
	world.VerbWait:    (*Plan).pass,
	world.VerbAsk:     (*Plan).address,
	world.VerbTell:    (*Plan).address,
	world.VerbRequest: (*Plan).address,
	world.VerbSay:     func(p *Plan, m *rules.Move) { p.first(Reply, m.Person, "") },
	world.VerbUse:     (*Plan).use,
	world.VerbExamine: (*Plan).examine,
	world.VerbTake:    (*Plan).handle,
	world.VerbDrop:    (*Plan).handle,
	world.VerbPut:     (*Plan).handle,
	world.VerbWear:    (*Plan).handle,
	world.VerbRemove:  (*Plan).handle,
	world.VerbShow:    (*Plan).address,
	world.VerbDeduce:  (*Plan).deduce,
	world.VerbPost:    (*Plan).post,
	world.VerbUnpost:  (*Plan).unpost,
	world.VerbFlag:    (*Plan).flag,
}

func (p *Plan) begin() {
	m := &p.Move
	p.audience, p.repeated, p.routine = world.None, nil, false
	p.emit(world.Event{Kind: world.EventMove, Move: p.Command})
	if cost := m.Cost(p.d); cost > 0 {
		p.voice(-cost, rules.BySpeaking, true)
	}
	if deed := deeds[m.Verb]; deed != nil {
		deed(p, m)
	}
}

func (p *Plan) pass(*rules.Move) { p.first(Tick, world.None, "") }

func (p *Plan) address(m *rules.Move) {
	p.first(Settle, world.None, "")
	p.first(Reply, m.Person, "")
}

func (p *Plan) use(m *rules.Move) {
	p.Call, p.planned = m.Call(), 0
	if m.Time(p.d) == rules.Beats {
		p.pass(m)
	}
	p.first(Settle, world.None, "")
	p.first(Call, world.None, "")
}
