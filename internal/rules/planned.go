package rules

import (
	"fmt"
	"slices"

	"countersign/engine/world"
	"countersign/internal/fault"
	"countersign/internal/inside"
)

// DueCall returns the next call that a person's plan makes now, if any. One
// that is due and can never be made is reported as a fault.
func DueCall(s *world.State, person int) (world.Call, *world.Intent) {
	plan := &s.Domain().People[person].Plans[s.Of(world.Following, person)]
	beat := s.Get(world.Beat)
	for i := range plan.Calls {
		in := &plan.Calls[i]
		if (in.Beat != world.None && in.Beat != beat) || !outstanding(s, in) || !in.When.Holds(world.Env{State: s}) {
			continue
		}
		p := planned{s, inside.Of(s).Faults, person, plan, in}
		if call, ok := p.call(); ok {
			p.faults.Attribute(s.Get(world.Day), len(s.Calls()), fault.Pos(in.Pos))
			return call, in
		}
	}
	return world.Call{}, nil
}

func outstanding(s *world.State, in *world.Intent) bool {
	errand := inside.Fields(in).Errand
	if errand == 0 {
		return InBudget(s, in.Tool)
	}
	return !s.Is(world.Made, errand-1)
}

// A planned call is one whose time has come and whose condition holds.
type planned struct {
	state  *world.State
	faults *fault.Log
	person int
	plan   *world.Plan
	*world.Intent
}

// call returns the call, unless it has been made or cannot be.
func (p *planned) call() (world.Call, bool) {
	if inside.Fields(p).Errand != 0 {
		return p.errand()
	}
	calls := p.state.Calls()
	// Computed arguments may have changed since, so any call to the tool counts as this one.
	if p.computed() && slices.ContainsFunc(calls, p.rival) {
		p.explainCrowding()
		return world.Call{}, false
	}
	call, bad := p.intended(p.state)
	if bad != world.None {
		p.explainArgument(bad)
		return call, false
	}
	for _, a := range calls {
		switch {
		case !a.Equal(call):
		case a.Fate == world.Refused:
			return call, false
		case p.rival(a):
			p.explainRepeat(call)
			return call, false
		}
	}
	return call, true
}

// errand returns a call that is made whatever others have been.
func (p *planned) errand() (world.Call, bool) {
	if !InBudget(p.state, p.Tool) {
		p.report("the tool has used up its `budget` for the day")
		return world.Call{}, false
	}
	call, bad := p.intended(p.state)
	if bad != world.None {
		p.explainArgument(bad)
	}
	return call, bad == world.None
}

func (p *planned) computed() bool {
	return slices.ContainsFunc(p.Args, func(e *world.Expr) bool { return e.Op != world.OpConst })
}

// rival reports whether an attempt was this person's, at this tool, in this beat or, for a call with no time, today.
func (p *planned) rival(a world.Attempt) bool {
	return a.Caller == p.person && a.Tool == p.Tool && (p.Beat == world.None || a.Beat == p.Beat)
}

// intended computes the call's arguments, and returns the first that the tool does not accept, or None.
func (p *planned) intended(s *world.State) (call world.Call, bad int) {
	call = world.Call{Caller: p.person, Tool: p.Tool}
	for i, arg := range p.Args {
		v, ok := arg.Eval(world.Env{State: s})
		if !ok || !accepts(&s.Domain().Tools[p.Tool].Params[i], v) {
			return call, i
		}
		call.Args = append(call.Args, v)
	}
	return call, world.None
}

func accepts(p *world.Param, v int64) bool {
	if p.Choices != nil {
		return slices.Contains(p.Choices, v)
	}
	return p.Min <= v && v <= p.Max
}

func (p *planned) report(reason string) {
	d := p.state.Domain()
	p.faults.Report(fault.Pos(p.Pos), "%s's call to %s is dropped at %s: %s",
		d.People[p.person].ID, d.Tools[p.Tool].ID, p.state.Clock(), reason)
}

func (p *planned) explainArgument(i int) {
	if p.faults == nil {
		return
	}
	d := p.state.Domain()
	param := &d.Tools[p.Tool].Params[i]
	switch v, ok := p.Args[i].Eval(world.Env{State: p.state}); {
	case !ok:
		p.report(param.ID + " cannot be computed")
	case param.Row != world.Number:
		p.report(param.ID + " comes to no row")
	case param.Choices != nil:
		p.report(fmt.Sprintf("%s comes to %q, which is not one of its choices", param.ID, d.Symbols[v]))
	default:
		p.report(fmt.Sprintf("%s comes to %s, and must be from %s to %s", param.ID,
			d.Format(world.Number, v), d.Format(world.Number, param.Min), d.Format(world.Number, param.Max)))
	}
}

// supplanter returns a rival that another line made, and whether that line is in
// this plan. It returns nil if this line may have made any of the rivals.
func (p *planned) supplanter() (by *world.Attempt, samePlan bool) {
	if p.faults == nil {
		return nil, false
	}
	calls := p.state.Calls()
	for i := range calls {
		if !p.rival(calls[i]) {
			continue
		}
		origin, known := p.faults.Origin(p.state.Get(world.Day), i)
		if !known || origin == fault.Pos(p.Pos) {
			return nil, false
		}
		by = &calls[i]
		samePlan = samePlan || slices.ContainsFunc(p.plan.Calls, func(in world.Intent) bool { return fault.Pos(in.Pos) == origin })
	}
	return by, samePlan
}

// explainCrowding reports a computed call that lost its turn to another. A duty
// that two plans both list is meant to be done once, and so is no fault.
func (p *planned) explainCrowding() {
	by, samePlan := p.supplanter()
	if by == nil {
		return
	}
	call, _ := p.intended(inside.With(p.state, inside.Rights{Lent: true})) // with no log: it is not being made
	switch {
	case !samePlan && (p.Beat == world.None || by.Equal(call)):
	case p.Beat == world.None:
		p.report("they have already called it today, and a call with computed arguments and no `at` must be their first of the day")
	default:
		p.report("they have already called it in this beat, and a call with computed arguments must be their first in the beat")
	}
}

// explainRepeat reports a call that one plan lists twice, with no condition to tell the two apart.
func (p *planned) explainRepeat(call world.Call) {
	if p.When != nil {
		return
	}
	if by, samePlan := p.supplanter(); samePlan && by.Equal(call) {
		p.report("they have already made the very same call, and do not repeat it")
	}
}
