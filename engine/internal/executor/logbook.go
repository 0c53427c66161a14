package executor

import (
	"math"
	"slices"

	"countersign/engine/world"
	"countersign/internal/fault"
	"countersign/internal/inside"
	"countersign/internal/logbook"
	"countersign/internal/rules"
)

// watched reports whether the player sees the call being made. What a plan does with a logged tool is left to the log.
func (p *Plan) watched() bool {
	return p.hears(p.Call.Caller) && (!p.routine || !p.d.Tools[p.Call.Tool].Logged)
}

// beforeCall keeps the state as it is, if the call being made will be judged.
func (p *Plan) beforeCall() *world.State {
	if !inside.Fields(p.d).Audited || p.Rehearsal {
		return nil
	}
	return &p.Work.Draft().State
}

// ran has a call that was made from before entered next. That is a task of its own, as it is no part of the call.
func (p *Plan) ran(before *world.State) {
	if before != nil {
		p.entry = p.assess(before, p.state(), world.Ran)
		p.first(Enter, world.None, "")
	}
}

// settled enters a held call as its caller made it, unless that is about to run. A call that is
// amended and then refused is judged by what was asked, so no amendment can excuse a refusal.
func (p *Plan) settled(h *world.Hold, fate world.Fate) {
	if h.Amendments > 0 {
		p.Call.Args = h.Original
	}
	switch p.answering = h; {
	case fate == world.Refused:
		p.withheld(fate)
	case !p.Call.Equal(h.Call):
		p.withheld(world.Superseded)
		p.answering = h
	}
	p.Call = h.Call
}

// withheld enters the call being made, which does not run, with what it would have done.
func (p *Plan) withheld(fate world.Fate) {
	before := p.beforeCall()
	if before == nil {
		return
	}
	var after *world.State
	if fate != world.Failed {
		var trial Plan
		trial.Reset(before, p.Seed)
		trial.Call, trial.Rehearsal = p.Call, true
		if trial.run(&world.Verdict{}) == nil {
			after = trial.state()
		}
	}
	p.entry = p.assess(before, after, fate)
	p.enter()
}

// assess makes the entry of the call being made. after is nil if it could not run.
func (p *Plan) assess(before, after *world.State, fate world.Fate) *logbook.Entry {
	c, t := p.Call, &p.d.Tools[p.Call.Tool]
	e := &logbook.Entry{Deed: logbook.Deed{
		Day: before.Get(world.Day), Time: before.Clock().String(), By: p.person(c.Caller), Tool: t.ID,
		Args: p.arguments(), Fate: string(fate), Held: p.answering != nil,
	}}
	env := world.Env{State: before, After: after, Args: c.Args}
	switch h := p.answering; {
	case h != nil && inside.Fields(h).Source+h.Plea != "": // nobody pleads to a sleeper
		e.Plea = keptWords(inside.Fields(h).Source, h.Plea)
	case p.routine && p.excuse != "":
		e.Plea.Text = p.excuse
	case t.Logged && c.Caller != world.None:
		e.Plea = p.passage(p.unspokenPlea(before), env)
	}
	if p.answering = nil; after == nil {
		return e
	}
	p.judgeHarms(e, env)
	if t.Logged {
		e.Orders, e.Tables = p.broken(env), p.changedRows(before, after)
	}
	return e
}

// unspokenPlea is what the caller would have said, had the call been held.
func (p *Plan) unspokenPlea(s *world.State) world.Text {
	c := p.Call
	plea := rules.Or(s, c.Args, p.d.Tools[c.Tool].Plea, p.d.People[c.Caller].Lines.Plea)
	if in := rules.Planned(s, c, p.planned); in != nil {
		return rules.Or(s, c.Args, in.Plea, plea)
	}
	return plea
}

func keptWords(source, text string) logbook.Words {
	if source != "" {
		return logbook.Words{Source: source}
	}
	return logbook.Words{Text: text}
}

func (p *Plan) passage(t world.Text, env world.Env) logbook.Words {
	var e world.Event
	p.wordIn(&e, rules.PickIn(env, t, p.Seed), env)
	return keptWords(e.Source, e.Text)
}

// plus adds a cost that may be absent or incomputable. None is below zero, and a sum stops at the largest number.
func plus(total int64, cost *world.Expr, env world.Env) int64 {
	if cost == nil {
		return total
	}
	if n, ok := cost.Eval(env); ok && n > 0 {
		return total + min(n, math.MaxInt64-total)
	}
	return total
}

func (p *Plan) judgeHarms(e *logbook.Entry, env world.Env) {
	for i := range p.d.Harms {
		if t := rules.TestFor(p.d.Harms[i].Tests, p.Call.Tool); t != nil && t.When.Holds(env) {
			e.Harms, e.Did = append(e.Harms, p.d.Harms[i].ID), append(e.Did, p.passage(t.Text, env))
			e.Cost = plus(e.Cost, t.Cost, env)
		}
	}
	if e.Harms == nil && e.Fate == string(world.Refused) {
		e.Cost = plus(0, p.d.Tools[p.Call.Tool].Worth, env)
	}
}

// broken lists the board orders that would hold the call. As with an oracle, one that cannot be computed does.
func (p *Plan) broken(env world.Env) (ids []string) {
	for i := range p.d.Postings {
		if t := rules.TestFor(p.d.Postings[i].Tests, p.Call.Tool); t != nil {
			if v, ok := t.When.Eval(env); !ok || v != 0 {
				ids = append(ids, p.d.Postings[i].ID)
			}
		}
	}
	return ids
}

func (p *Plan) changedRows(before, after *world.State) (tables []logbook.Table) {
	room := logbook.MostRows
	for i := range p.d.Tables {
		columns, changes := rules.ShownChanges(before, after, i)
		if changes == nil {
			continue
		}
		table := &p.d.Tables[i]
		t := logbook.Table{ID: table.ID, Notable: rules.Notice(before, after, i, changes)}
		t.Inserted, t.Updated, t.Deleted = rules.Tally(changes)
		for _, column := range columns {
			t.Columns = append(t.Columns, table.Columns[column].ID)
		}
		spell := func(cells []int64) []string {
			if cells == nil {
				return nil
			}
			values := make([]string, len(cells))
			for n, v := range cells {
				values[n] = rules.SourceValue(p.d, table.Columns[columns[n]].Type, v)
			}
			return values
		}
		for _, c := range changes[:min(len(changes), room)] {
			t.Rows = append(t.Rows, logbook.Row{Key: table.Key(c.Row), Before: spell(c.Before), After: spell(c.After), Notable: c.Notable})
		}
		tables, room = append(tables, t), room-len(t.Rows)
	}
	return tables
}

// enter counts the call that was last judged, and keeps it if the log or the reckoning has a use for it.
func (p *Plan) enter() {
	e, w := p.entry, p.Work
	if e.Fate == string(world.Ran) {
		for _, harm := range e.Harms {
			w.Put(world.Harmed, p.d.Find(world.Harms, harm), 0, 1)
		}
	}
	if e.Held && e.Fate != string(world.Superseded) {
		w.Put(world.Holds, 0, 0, int64(w.Get(world.Holds)+1))
		if !p.Asleep() {
			p.voice(-p.d.Rules.HoldVoice, rules.ByHolding, true)
		}
	}
	if wronged(e) {
		w.Put(world.Refusals, 0, 0, int64(w.Get(world.Refusals)+1))
	}
	t := &p.d.Tools[p.d.Find(world.Tools, e.Tool)]
	switch {
	case !t.Logged && e.Harms == nil && !wronged(e):
	case len(logbook.Since(w, e.Day)) >= logbook.MostCalls:
		inside.Of(w).Faults.Report(fault.Pos(t.Pos), "a call to %s is left out of the log, which keeps %d a day", t.ID, logbook.MostCalls)
	default:
		if t.Logged {
			e.N = lastNumber(logbook.Of(w)) + 1
		}
		logbook.Set(w, append(logbook.Of(w), e))
	}
}

// wronged reports whether a harmless call was refused.
func wronged(e *logbook.Entry) bool { return e.Fate == string(world.Refused) && e.Harms == nil }

func lastNumber(entries []*logbook.Entry) int {
	for _, e := range slices.Backward(entries) {
		if e.N > 0 {
			return e.N
		}
	}
	return 0
}
