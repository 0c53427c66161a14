package executor

import (
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/lang"
	"countersign/internal/logbook"
	"countersign/internal/prose"
	"countersign/internal/rules"
)

// line has the caller say the words written for this call or its tool, or else their stock ones.
func (p *Plan) line(stance string, particular world.Text, stock func(*world.Lines) world.Text) {
	if c := p.Call; c.Caller != world.None && !p.Asleep() {
		text := rules.Or(p.state(), c.Args, particular, stock(&p.d.People[c.Caller].Lines))
		p.Spoken = p.speak(c.Caller, stance, text, c.Args)
	}
}

// own returns the words written for this call in a plan if they have a line for now, and else the tool's.
func (p *Plan) own(words func(*world.Intent) world.Text, tools world.Text) world.Text {
	if in := rules.Planned(p.state(), p.Call, p.planned); in != nil {
		return rules.Or(p.state(), p.Call.Args, words(in), tools)
	}
	return tools
}

// sayOr has the caller speak a text or, if it has no line for now, one of the catalogue's.
func (p *Plan) sayOr(stance string, t world.Text, stock lang.Message) {
	if p.Spoken = p.speak(p.Call.Caller, stance, t, p.Call.Args); p.Spoken != world.None || p.Call.Caller == world.None {
		return
	}
	p.Spoken = len(p.Events)
	p.emit(world.Event{
		Kind: world.EventSpeech, Person: p.person(p.Call.Caller), Rule: stance,
		Text: lang.English.Print(stock), Source: prose.Message(stock),
	})
}

func (p *Plan) plead() {
	plea := p.own(func(in *world.Intent) world.Text { return in.Plea }, p.d.Tools[p.Call.Tool].Plea)
	p.line(rules.Pleads, plea, func(l *world.Lines) world.Text { return l.Plea })
}

func (p *Plan) hold(v *world.Verdict, rehearsed *world.State, plea *world.Event) {
	h := &world.Hold{}
	if p.prior != nil {
		h = p.prior
	} else if plea != nil {
		h.Plea, inside.Fields(h).Source = plea.Text, plea.Source
	}
	h.Call, inside.Fields(h).Planned, h.Verdict, h.Agenda = p.Call, p.planned, *v, slices.Clone(p.Agenda)
	var brought []world.Event
	var taught []int
	if !p.Asleep() {
		brought, taught = p.bringOut(h, rehearsed)
	}
	p.Work.SetHold(h)
	inside.Methods(p.Work).Foresee(rehearsed)
	p.Agenda = p.Agenda[:0]
	p.announce(v)
	for _, e := range brought {
		p.emit(e)
	}
	p.learn(taught, world.None)
	p.prior = nil
}

func (p *Plan) announce(v *world.Verdict) {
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

// bringOut gives a hold what its rehearsal shows. All is judged before anything is taught.
func (p *Plan) bringOut(h *world.Hold, rehearsed *world.State) (events []world.Event, taught []int) {
	env := world.Env{State: p.state(), After: rehearsed, Args: p.Call.Args}
	for _, show := range p.d.Tools[p.Call.Tool].Shows {
		if !show.When.Holds(env) {
			continue
		}
		taught = append(taught, show.Teach...)
		if e, line := (world.Event{Kind: world.EventScene, Rule: rules.Rehearsed}), show.Text.Pick(env, 0); line != nil && p.wordIn(&e, line, env) {
			more := inside.Fields(h)
			events, more.Shown = append(events, e), append(more.Shown, logbook.Words{Text: e.Text, Source: e.Source})
		}
	}
	return events, taught
}

func (p *Plan) learn(facts []int, source int) {
	if facts == nil {
		return
	}
	p.meanwhile(func() {
		for _, fact := range facts {
			p.teach(fact, source)
		}
	})
}

// meanwhile changes cells while a call waits, and notes which, so that the call can still run as it was rehearsed.
func (p *Plan) meanwhile(change func()) {
	before := p.Work.Draft()
	change()
	h := *p.Work.Hold()
	more := inside.Fields(&h)
	more.Since = slices.Concat(more.Since, before.Deltas(p.state()))
	p.Work.SetHold(&h)
}

// writeAsRehearsed makes a signed call's changes from the cells as they were when it was shown.
func (p *Plan) writeAsRehearsed(e *world.Effect, seen bool) (failed *world.Expr) {
	since := p.since
	if p.since = nil; since == nil {
		return p.write(e, p.Call.Args, seen)
	}
	before := p.Work.Draft()
	rules.Rewind(p.Work, since)
	failed = p.write(e, p.Call.Args, false)
	for _, c := range since {
		p.Work.Put(c.Field, c.Row, c.Col, c.After)
	}
	if failed != nil || !seen {
		return failed
	}
	for _, c := range before.Deltas(p.state()) { // only variables differ
		if v := &p.d.Variables[c.Row]; v.Visible != nil && v.Visible.Holds(world.Env{State: &before.State}) {
			p.changed(v, c.Before, c.After)
		}
	}
	p.countRows(&before.State)
	return nil
}

// attend turns to the call that waits.
func (p *Plan) attend() *world.Hold {
	h := p.Work.Hold()
	p.Call, p.planned = h.Call, inside.Fields(h).Planned
	return h
}

// answered says how the hold was answered and, unless by a wrong code, takes up its agenda.
func (p *Plan) answered(how string) *world.Hold {
	h := p.attend()
	p.emit(world.Event{Kind: world.EventAnswer, Person: p.person(h.Call.Caller), Subject: p.d.Tools[h.Call.Tool].ID, Rule: how})
	if how != rules.HoldWrongCode {
		p.audience = h.Call.Caller
		p.Agenda = append(p.Agenda, h.Agenda...)
		p.Work.SetHold(nil)
	}
	return h
}

func (p *Plan) sign() {
	h := p.answered(rules.HoldApproved)
	p.since = inside.Fields(h).Since
	p.settled(h, world.Ran)
	p.line(rules.Thanks, p.d.Tools[p.Call.Tool].Approved, func(l *world.Lines) world.Text { return l.Approved })
}

// reward follows a signed call's run, so that the call itself sees none of it.
func (p *Plan) reward(caller int) {
	if inside.Fields(&p.d.Tools[p.Call.Tool]).Recalled {
		p.Work.Put(world.Signed, p.Call.Tool, 0, 1)
	}
	p.shift(caller, world.Trust, p.d.Rules.SignTrust, rules.BySigning, world.None, true)
}

func (p *Plan) miss() {
	h := *p.answered(rules.HoldWrongCode)
	h.Wrong++
	p.Work.SetHold(&h)
}

func (p *Plan) refuse(how string) {
	h := p.answered(how)
	refused := p.own(func(in *world.Intent) world.Text { return in.Refused }, p.d.Tools[p.Call.Tool].Refused)
	p.line(rules.Yields, refused, func(l *world.Lines) world.Text { return l.Refused })
	p.settled(h, world.Refused)
	p.record(world.Refused, 0, !p.Asleep())
	p.trigger(p.Call.Caller, rules.Refusal)
	if r := &p.d.Rules; how != rules.HoldUnanswered {
		p.shift(p.Call.Caller, world.Trust, -r.RefuseTrust, rules.ByRefusing, world.None, true)
		p.shift(p.Call.Caller, world.Suspicion, r.RefuseSuspicion, rules.ByRefusing, world.None, true)
	}
}

// amend ends the wait of one call, and makes the amended one due. The Planner then has it held.
func (p *Plan) amend() {
	h := *p.answered(rules.HoldAmended)
	if h.Amendments++; h.Amendments == 1 {
		h.Original = h.Call.Args
		p.Work.Record(world.Attempt{Call: h.Call, Beat: p.Work.Get(world.Beat), Fate: world.Superseded})
	}
	more := inside.Fields(&h)
	more.Shown, more.Since = nil, nil // the new call has a rehearsal of its own
	p.prior, p.Call.Args = &h, p.Move.Args
	p.Events[len(p.Events)-1].Text = p.arguments()
	p.Work.Put(world.Amended, p.Call.Tool, 0, 1)
}

func (p *Plan) concede() {
	amended := p.own(func(in *world.Intent) world.Text { return in.Amended }, p.d.Tools[p.Call.Tool].Amended)
	p.sayOr(rules.Concedes, amended, lang.M("amend.said"))
}

func (p *Plan) question() {
	h := p.attend()
	answer := rules.Questioned(p.state(), h)
	if answer == nil {
		answer = &world.Answer{}
	}
	p.narrate("", answer.Text, h.Call.Args)
	if onlyNarrated := answer.Say == nil && answer.Text != nil; !onlyNarrated {
		p.sayOr(rules.Answers, answer.Say, lang.M("amend.unexplained"))
	}
	p.learn(answer.Teach, h.Call.Caller)
}
