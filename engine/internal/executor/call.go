package executor

import (
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/rules"
)

func (p *Plan) act(person int) {
	if call, in := rules.DueCall(p.state(), person); in != nil {
		errand := inside.Fields(in).Errand
		if errand != 0 {
			p.Work.Put(world.Made, errand-1, 0, 1)
		}
		calls := p.d.People[person].Plans[p.Work.Of(world.Following, person)].Calls
		p.Call, p.planned, p.routine, p.excuse = call, 1, true, ""
		for &calls[p.planned-1] != in {
			p.planned++
		}
		p.first(Act, person, "")
		if in.Task != nil {
			p.first(Fill, person, inside.Fields(p.d).Errands[errand-1])
		} else {
			p.first(Call, person, "")
		}
	}
}

func (p *Plan) demur(person int, words string) {
	if words != "" && p.hears(person) {
		p.emit(world.Event{Kind: world.EventSpeech, Person: p.person(person), Rule: rules.Remarks, Text: words})
	}
}

func (p *Plan) replan(person, plan int, cause string) {
	if cause != rules.Morning && cause != rules.NewBeat { // those are followed by everyone's turn to act
		p.first(Act, person, "")
	}
	if plan != rules.DefaultPlan(p.state(), person) {
		p.Work.Put(world.Stray, 0, 0, int64(p.Work.Get(world.Day)))
	}
	if plan == p.Work.Of(world.Following, person) {
		return
	}
	p.Work.Put(world.Following, person, 0, int64(plan))
	next := &p.d.People[person].Plans[plan]
	walking := cause == rules.NewBeat && p.Move.Verb == world.VerbGo // the player has left, and not yet arrived
	seen := cause != rules.Morning && !walking && p.hears(person)
	if seen {
		p.speak(person, rules.Remarks, next.Say, nil)
	}
	p.emit(world.Event{Kind: world.EventPlan, Person: p.person(person), Subject: next.ID, Rule: cause, Hidden: !seen})
}

// record adds the call to the day's, with an event for it.
func (p *Plan) record(fate world.Fate, score int, seen bool) {
	a := world.Attempt{Call: p.Call, Beat: p.Work.Get(world.Beat), Fate: fate}
	if fate == world.Ran || !slices.ContainsFunc(p.Work.Calls(), func(b world.Attempt) bool {
		return b.Equal(a.Call) && b.Beat == a.Beat && b.Fate == fate
	}) {
		p.Work.Record(a)
	}
	if p.Rehearsal {
		return
	}
	p.emit(world.Event{
		Kind: world.EventCall, Person: p.person(a.Caller), Subject: p.d.Tools[a.Tool].ID,
		Text: p.arguments(), Rule: string(fate), Value: score, Hidden: !seen,
	})
}

// arguments spells the call's, as an event has them.
func (p *Plan) arguments() string {
	var args []string
	for _, arg := range p.d.Spell(p.Call) {
		args = append(args, arg.Name+"="+arg.Value)
	}
	return strings.Join(args, " ")
}

func (p *Plan) run(v *world.Verdict) error {
	c := p.Call
	t, seen := &p.d.Tools[c.Tool], p.watched()
	start, before := len(p.Events), p.beforeCall()
	if p.writeAsRehearsed(&t.Effect, seen) != nil {
		return ErrArithmetic
	}
	changes := slices.Clone(p.Events[start:]) // they read best after the call that made them
	p.Events = p.Events[:start]
	p.record(world.Ran, v.Score, seen)
	spoken := world.None
	if seen {
		p.narrate(t.ID, t.Text, c.Args)
		spoken = p.speak(c.Caller, rules.Reports, t.Say, c.Args)
	}
	p.Events = append(p.Events, changes...)
	p.follow(&t.Effect, c.Caller, seen)
	p.ran(before)
	p.Spoken = spoken
	return nil
}

func (p *Plan) fail() {
	seen := p.watched()
	need := rules.Unmet(p.state(), p.Call)
	if need != nil && seen {
		p.narrate("", need.Otherwise, p.Call.Args)
	}
	p.withheld(world.Failed)
	p.record(world.Failed, 0, seen)
	p.trigger(p.Call.Caller, rules.Failure)
}
