package engine

import (
	"encoding/json"
	"slices"

	"countersign/engine/internal/roles"
	"countersign/engine/world"
)

// mostSmallTalk is how many lines of it are kept between one step and the next.
const mostSmallTalk = 32

// remark is the Answer of a record of small talk.
type remark struct {
	Reply string `json:"reply"`
}

func isSmallTalk(r world.Record) bool { return r.Kind == world.RecordUtterance && r.Answer != nil }

// remember keeps small talk for a model to go on from. It is no step, so it is journalled with the next.
func (p *Planner) remember(c *world.Command, run *dispatch) {
	i := slices.IndexFunc(run.plan.Events, func(e world.Event) bool { return e.Kind == world.EventSpeech })
	if p.options.Model == nil || i < 0 {
		return
	}
	reply, _ := json.Marshal(remark{run.plan.Events[i].Text}) // a string always encodes
	p.cues = run.cast.Cues
	p.note(world.Record{Kind: world.RecordUtterance, Person: c.Person, Text: c.Words, Answer: reply})
	if len(smallTalk(p.pending, 0)) > 2*mostSmallTalk { // each is two events
		oldest := slices.IndexFunc(p.pending, isSmallTalk)
		p.pending = slices.Concat(p.pending[:oldest], p.pending[oldest+1:])
	}
}

// smallTalk gives the events that some records of it stand for.
func smallTalk(records []world.Record, at world.Clock) (events []world.Event) {
	for _, r := range records {
		var said remark
		if isSmallTalk(r) && json.Unmarshal(r.Answer, &said) == nil {
			events = append(events,
				world.Event{Kind: world.EventMove, Time: at, Move: &world.Command{Verb: world.VerbSay, Person: r.Person, Words: r.Text}},
				world.Event{Kind: world.EventSpeech, Time: at, Person: r.Person, Text: said.Reply})
		}
	}
	return events
}

// turn gives a person what they remember, up to an event of this dispatch.
func (d *dispatch) turn(person, upTo int) roles.Turn {
	p, id := d.planner, d.state().Domain().People[person].ID
	var events []world.Event
	keep := func(all []world.Event) {
		for _, e := range all {
			if e.Kind == world.EventMove || e.Kind == world.EventDawn || e.Kind == world.EventSpeech && e.Person == id {
				events = append(events, e)
			}
		}
	}
	for _, step := range p.steps(p.state.Get(world.Day) - 1) {
		if len(step.Events) > 0 {
			keep(smallTalk(step.Records, step.Events[0].Time))
			keep(step.Events)
		}
	}
	keep(smallTalk(p.pending, d.state().Clock()))
	keep(d.plan.Events[:upTo])
	earlier, today := splitAtDawn(events)
	turn := roles.Turn{Person: person, Today: today}
	if d.state().Domain().People[person].Remembers {
		turn.Earlier = earlier
	}
	return turn
}
