package prove

import (
	"slices"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/rules"
)

const (
	mostSamples  = 64 // as many as Planner.Moves offers for one tool
	criticalRisk = 80 // from which a tool is held with no order broken
)

// listCalls files an event for each call that anyone may make.
func (c *goalGraph) listCalls(sites []rules.Site) {
	runs := make([]*rules.Site, len(c.d.Tools))
	for i := range sites {
		if sites[i].Kind == rules.AtTool {
			runs[sites[i].Index] = &sites[i]
		}
	}
	for i := range sites {
		switch s := &sites[i]; s.Kind {
		case rules.AtPlannedCall:
			intent := s.Intent(c.d)
			c.intent(runs[intent.Tool], s.Person, s.Index, intent)
		case rules.AtRequest:
			for _, args := range samples(c.d.Tools[s.Index].Params) {
				c.request(runs[s.Index], world.Call{Caller: s.Person, Tool: s.Index, Args: args})
			}
		case rules.AtUse:
			for _, args := range samples(c.d.Tools[s.Index].Params) {
				c.use(runs[s.Index], world.Call{Caller: world.None, Tool: s.Index, Args: args})
			}
		default:
		}
	}
}

func (c *goalGraph) use(run *rules.Site, call world.Call) {
	t := &c.d.Tools[call.Tool]
	c.call(run, call, world.None, func() term {
		using := c.act(action{world.VerbUse, world.None, call.Tool}, func() term { return c.priced(utterance, c.voiced(t.Use.Voice), c.reaching(t.Use.Place)) })
		return c.caption(c.all(c.condition(t.When, true, anyTime), using), t.Pos, "", "using %s", t.ID)
	})
}

// samples lists a tool's sample arguments. Which rows are offered depends on the state, so with a row they are not known.
func samples(params []world.Param) [][]int64 {
	if slices.ContainsFunc(params, func(p world.Param) bool { return p.Row.Table() != world.None }) {
		return [][]int64{nil}
	}
	lists := [][]int64{{}}
	for _, p := range params {
		var longer [][]int64
		for _, list := range lists[:min(len(lists), mostSamples/len(p.Samples)+1)] {
			for _, v := range p.Samples {
				longer = append(longer, append(slices.Clip(list), v))
			}
		}
		lists = longer[:min(len(longer), mostSamples)]
	}
	return lists
}

// call files the event of a call that is made when made holds.
func (c *goalGraph) call(run *rules.Site, call world.Call, beat int, made func() term) *event {
	c.charge(perVertex * work(1+len(call.Args)))
	in := setting{args: call.Args, beat: beat}
	e := &event{site: run, args: call.Args, beat: beat}
	e.tried = func() term {
		return c.once(&e.tried, func() term {
			parts := []term{c.inBudget(call.Tool), made()}
			for _, need := range run.When {
				parts = append(parts, c.condition(need, true, in))
			}
			return c.any(c.waiting(call), c.all(parts...))
		})
	}
	e.occurs = func() term {
		parts := []term{e.tried()}
		for _, o := range c.ordersOn[call.Tool] {
			if o.Final {
				parts = append(parts, c.caption(c.condition(o.Broken, false, in), o.Pos, "", "keeping the final order %s", o.ID))
			}
		}
		return c.all(parts...)
	}
	c.calls[call.Tool] = append(c.calls[call.Tool], e)
	c.file(e)
	return e
}

func (c *goalGraph) inBudget(tool int) term {
	budget := c.d.Tools[tool].Budget
	return c.once(name{"budget", tool, 0}, func() term {
		return c.test(budget > 0, func(s *world.State) bool { return rules.InBudget(s, tool) })
	})
}

func (c *goalGraph) unrefused(call world.Call) term {
	if call.Args == nil {
		return c.yes
	}
	return c.test(true, func(s *world.State) bool {
		return !slices.ContainsFunc(s.Calls(), func(a world.Attempt) bool { return a.Fate == world.Refused && a.Equal(call) })
	})
}

// holding is a call being held, which lets the player refuse it.
func (c *goalGraph) holding(tool int, e *event) term {
	ways := []term{c.truth(c.d.Tools[tool].Risk >= criticalRisk)}
	for _, o := range c.ordersOn[tool] {
		// Only preferred, as an order that cannot be computed is broken too.
		ways = append(ways, c.prefer(threat, c.condition(o.Broken, true, setting{args: e.args, beat: e.beat})))
	}
	t := &c.d.Tools[tool]
	return c.caption(c.any(ways...), t.Pos, "no order covers it", "%s being held", t.ID)
}

func (c *goalGraph) request(run *rules.Site, call world.Call) {
	who, t := &c.d.People[call.Caller], &c.d.Tools[call.Tool]
	r := who.Requests[call.Tool]
	c.call(run, call, world.None, func() term {
		parts := []term{c.condition(t.When, true, anyTime), c.condition(r.When, true, setting{args: call.Args, beat: world.None})}
		if !r.Always {
			parts = append(parts, c.unrefused(call), c.flag(cell(world.Contrary, call.Caller, 0), false, world.None))
		}
		parts = append(parts, c.speaking(world.VerbRequest, call.Caller, call.Tool))
		return c.caption(c.all(parts...), t.Pos, "", "asking %s to %s", who.ID, t.ID)
	})
}

func (c *goalGraph) intent(run *rules.Site, p, plan int, intent *world.Intent) {
	call := world.Call{Caller: p, Tool: intent.Tool, Args: []int64{}}
	for _, arg := range intent.Args {
		v, fixed := constant(c.fixtures.fold(arg), nil)
		if call.Args = append(call.Args, v); !fixed {
			call.Args = nil
			break
		}
	}
	who, t, in := &c.d.People[p], &c.d.Tools[intent.Tool], setting{beat: intent.Beat}
	past := func(s *world.State) bool { // it has been made
		if errand := inside.Fields(intent).Errand; errand != 0 {
			return s.Is(world.Made, errand-1)
		}
		return slices.ContainsFunc(s.Calls(), func(a world.Attempt) bool { return a.Caller == p && a.Tool == intent.Tool })
	}
	e := c.call(run, call, intent.Beat, func() term {
		outstanding := c.unrefused(call)
		if inside.Fields(intent).Errand != 0 {
			outstanding = c.test(true, func(s *world.State) bool { return !past(s) })
		}
		due := c.yes
		if intent.Beat != world.None {
			due = c.before(intent.Beat + 1)
		}
		made := c.priced(moment, due, outstanding, c.following(p, plan, intent.Beat), c.condition(intent.When, true, in))
		return c.caption(made, who.Plans[plan].Pos, "",
			"%s calling %s in the plan %s", who.ID, t.ID, who.Plans[plan].ID)
	})
	e.line = intent
	e.averts = func() term {
		over := c.test(false, func(s *world.State) bool {
			return (intent.Beat != world.None && s.Get(world.Beat) > intent.Beat) || past(s)
		})
		ways := []term{over, c.displaced(p, plan, intent.Beat), c.condition(intent.When, false, in), c.holding(intent.Tool, e)}
		for _, need := range run.When {
			ways = append(ways, c.condition(need, false, setting{args: call.Args, beat: intent.Beat}))
		}
		return c.any(ways...)
	}
}

type planAt struct {
	person, plan, beat int
	want               bool
}

// following is a person being on a plan at a beat, or at None for any.
func (c *goalGraph) following(p, plan, beat int) term {
	return c.once(planAt{p, plan, beat, true}, func() term {
		plans, in := c.d.People[p].Plans, setting{beat: beat}
		parts := []term{c.condition(plans[plan].When, true, in)}
		for _, earlier := range plans[:plan] {
			parts = append(parts, c.condition(earlier.When, false, in))
		}
		return c.any(c.test(false, func(s *world.State) bool { return s.Of(world.Following, p) == plan }), c.all(parts...))
	})
}

// displaced is a person having a reason to be on some other plan.
func (c *goalGraph) displaced(p, plan, beat int) term {
	return c.once(planAt{p, plan, beat, false}, func() term {
		plans, in := c.d.People[p].Plans, setting{beat: beat}
		ways := []term{c.condition(plans[plan].When, false, in)}
		for _, earlier := range plans[:plan] {
			ways = append(ways, c.condition(earlier.When, true, in))
		}
		return c.any(ways...)
	})
}

func (c *goalGraph) refusal(tool int, want bool) term {
	refused := &world.Expr{Op: world.OpRefused, Row: tool}
	ways := []term{c.test(!want, func(s *world.State) bool { return refused.Holds(world.Env{State: s}) == want })}
	if want {
		for _, e := range c.calls[tool] {
			ways = append(ways, c.all(e.tried(), c.holding(tool, e)))
		}
	}
	return c.any(ways...)
}

// waiting is a call being held now, when what led to it may no longer hold.
func (c *goalGraph) waiting(call world.Call) term {
	return c.priced(moment, c.test(false, func(s *world.State) bool {
		h := s.Hold()
		if h == nil {
			return false
		}
		sameTool := h.Call.Caller == call.Caller && h.Call.Tool == call.Tool
		return sameTool && (call.Args == nil || h.Call.Equal(call))
	}))
}
