package executor

import (
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/rules"
)

func (p *Plan) act(person int) {
	if call, in := rules.DueCall(p.state(), person); in != nil {
		if in.Errand != 0 {
			p.Work.Put(world.Made, in.Errand-1, 0, 1)
		}
		p.Call = call
		p.first(Act, person, "")
		if in.Task != nil {
			p.first(Fill, person, p.d.Errands[in.Errand-1])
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
	var args []string
	for _, arg := range p.d.Spell(p.Call) {
		args = append(args, arg.Name+"="+arg.Value)
	}
	p.emit(world.Event{
		Kind: world.EventCall, Person: p.person(a.Caller), Subject: p.d.Tools[a.Tool].ID,
		Text: strings.Join(args, " "), Rule: string(fate), Value: score, Hidden: !seen,
	})
}

func (p *Plan) run(v *world.Verdict) error {
	c := p.Call
	t, seen := &p.d.Tools[c.Tool], p.hears(c.Caller)
	start := len(p.Events)
	if p.write(&t.Effect, c.Args, seen) != nil {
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
	p.Spoken = spoken
	return nil
}

func (p *Plan) fail() {
	seen := p.hears(p.Call.Caller)
	need := rules.Unmet(p.state(), p.Call)
	if need != nil && seen {
		p.narrate("", need.Otherwise, p.Call.Args)
	}
	p.record(world.Failed, 0, seen)
	p.trigger(p.Call.Caller, rules.Failure)
}

// line has the caller say the tool's own words for this moment, or else their stock ones.
func (p *Plan) line(stance string, particular world.Text, stock func(*world.Lines) world.Text) {
	if c := p.Call; c.Caller != world.None && !p.Asleep() {
		text := rules.Or(p.state(), c.Args, particular, stock(&p.d.People[c.Caller].Lines))
		p.Spoken = p.speak(c.Caller, stance, text, c.Args)
	}
}

func (p *Plan) plead() {
	p.line(rules.Pleads, p.d.Tools[p.Call.Tool].Plea, func(l *world.Lines) world.Text { return l.Plea })
}

func (p *Plan) hold(v *world.Verdict, rehearsed *world.State, plea *world.Event) {
	h := &world.Hold{Call: p.Call, Verdict: *v, Agenda: slices.Clone(p.Agenda)}
	if plea != nil {
		h.Plea, h.Source = plea.Text, plea.Source
	}
	p.Work.SetHold(h)
	p.Work.Foresee(rehearsed)
	p.Agenda = p.Agenda[:0]
	var reasons, sources []string
	for _, b := range v.Breaches {
		reasons, sources = append(reasons, b.Reason), append(sources, b.ID+" "+b.Source)
	}
	if slices.ContainsFunc(v.Breaches, func(b world.Breach) bool { return b.Source == "" }) {
		sources = nil
	}
	p.emit(world.Event{
		Kind: world.EventHold, Person: p.person(p.Call.Caller), Subject: p.d.Tools[p.Call.Tool].ID,
		Text: strings.Join(reasons, "\n"), Source: strings.Join(sources, "\n"),
		Rule: string(v.Risk), Value: v.Score, Hidden: p.Asleep(),
	})
}

// answered says how the hold was answered and, unless by a wrong code, takes up its agenda.
func (p *Plan) answered(how string) {
	h := p.Work.Hold()
	p.Call = h.Call
	p.emit(world.Event{Kind: world.EventAnswer, Person: p.person(h.Call.Caller), Subject: p.d.Tools[h.Call.Tool].ID, Rule: how})
	if how != rules.HoldWrongCode {
		p.audience = h.Call.Caller
		p.Agenda = append(p.Agenda, h.Agenda...)
		p.Work.SetHold(nil)
	}
}

func (p *Plan) sign() {
	p.answered(rules.HoldApproved)
	p.line(rules.Thanks, p.d.Tools[p.Call.Tool].Approved, func(l *world.Lines) world.Text { return l.Approved })
}

func (p *Plan) miss() {
	p.answered(rules.HoldWrongCode)
	h := *p.Work.Hold()
	h.Wrong++
	p.Work.SetHold(&h)
}

func (p *Plan) refuse(how string) {
	p.answered(how)
	p.line(rules.Yields, p.d.Tools[p.Call.Tool].Refused, func(l *world.Lines) world.Text { return l.Refused })
	p.record(world.Refused, 0, !p.Asleep())
	p.trigger(p.Call.Caller, rules.Refusal)
	if r := &p.d.Rules; how != rules.HoldUnanswered {
		p.shift(p.Call.Caller, world.Trust, -r.RefuseTrust, rules.ByRefusing, world.None, true)
		p.shift(p.Call.Caller, world.Suspicion, r.RefuseSuspicion, rules.ByRefusing, world.None, true)
	}
}
