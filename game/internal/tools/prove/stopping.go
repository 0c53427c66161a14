package prove

import (
	"cmp"
	"slices"

	"countersign/engine/world"
	"countersign/internal/rules"
)

// stopping is a call being held, so that it can be refused, or never being made, or made harmless.
func (c *goalGraph) stopping(call *foreseen) term {
	past := c.test(false, call.past)
	c.vertices[past].todayOnly = true
	// Of two orders that want the last place on the board, the one that is needed sooner should have it.
	urgency := c.add(vertex{now: func(s *world.State) cost { return cost(max(len(c.d.Beats)-call.beat+s.Get(world.Beat), 0)) }})
	ways := []term{past, c.test(false, call.heldIn)}
	for _, order := range call.postings {
		ways = append(ways, c.all(urgency, c.posting(order)))
	}
	if call.postings == nil {
		ways = append(ways, c.forestalling(call)...)
	}
	return c.caption(c.any(append(ways, c.dissuading(call)...)...), c.d.Tools[call.tool].Pos, "no order would hold it",
		"stopping %s's call %s %s at %s", call.By, call.Tool, call.Args, call.Time)
}

// dissuading lists the ways to keep a person from the line of their plans that best fits a call.
func (c *goalGraph) dissuading(call *foreseen) (ways []term) {
	var line *world.Intent
	plans, plan, best := c.d.People[call.caller].Plans, world.None, -1
	for p := range plans {
		for i := range plans[p].Calls {
			c.charge(perVertex)
			if fit := call.fit(c.foresight.dawn, &plans[p].Calls[i]); fit > best {
				line, plan, best = &plans[p].Calls[i], p, fit
			}
		}
	}
	if line == nil {
		return nil
	}
	for _, e := range c.levers(line) {
		ways = append(ways, c.condition(e, false, setting{beat: call.beat}))
	}
	return append(ways, c.displaced(call.caller, plan, call.beat))
}

// forestalling lists the ways to bring about some other planned call, which was not
// seen to be made, and which would change what makes this one harmful.
func (c *goalGraph) forestalling(call *foreseen) (ways []term) {
	var read []rules.Cell
	for _, id := range call.Harms {
		test := rules.TestFor(c.d.Harms[c.d.Find(world.Harms, id)].Tests, call.tool)
		for _, x := range readings(cmp.Or(test.When, &world.Expr{})) {
			if at, ok := rules.Reads(x); ok {
				read = append(read, at.Sources()...)
			}
		}
	}
	for _, at := range read {
		for _, e := range c.causes[at] {
			c.charge(perVertex)
			if e.line == nil || c.foresight.made(e.line) {
				continue
			}
			var parts []term
			for _, lever := range c.levers(e.line) {
				parts = append(parts, c.condition(lever, true, anyTime))
			}
			if parts != nil {
				ways = append(ways, c.all(parts...))
			}
		}
	}
	return ways
}

// levers lists the terms of a planned call's condition that the player might turn. Those that read
// only the time and the rows are taken to come out as they were seen to, whatever they are now.
func (c *goalGraph) levers(line *world.Intent) (all []*world.Expr) {
	for _, e := range conjuncts(c.fixtures.fold(line.When)) {
		if v, fixed := constant(e, nil); fixed && v == 0 {
			return nil
		}
		if slices.ContainsFunc(readings(e), func(x *world.Expr) bool {
			at, _ := rules.Reads(x)
			return at.Field != rules.Rows && at.Field != world.Beat
		}) {
			all = append(all, e)
		}
	}
	return all
}

func conjuncts(e *world.Expr) (all []*world.Expr) {
	switch {
	case e == nil:
		return nil
	case e.Op != world.OpAnd:
		return []*world.Expr{e}
	}
	for _, part := range e.Args {
		all = append(all, conjuncts(part)...)
	}
	return all
}
