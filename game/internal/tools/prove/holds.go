package prove

import (
	"slices"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/rules"
)

// held is any call to a tool being held.
func (c *goalGraph) held(tool int) term {
	return c.once(name{"held", tool, 0}, func() term {
		ways := []term{c.test(false, func(s *world.State) bool { return s.Hold() != nil && s.Hold().Call.Tool == tool })}
		for _, e := range c.calls[tool] {
			ways = append(ways, c.all(e.tried(), c.holding(tool, e)))
		}
		return c.any(ways...)
	})
}

func (c *goalGraph) amending(tool int) term {
	t := &c.d.Tools[tool]
	if rules.Amendable(t) == nil {
		return c.no
	}
	return c.act(action{world.VerbAmend, world.None, tool}, func() term {
		return c.caption(c.priced(point, c.held(tool)), t.Pos, "", "amending a call to %s", t.ID)
	})
}

// fileAmended files the run of a tool with whatever arguments the player gives it at a hold.
func (c *goalGraph) fileAmended(run *rules.Site) {
	if rules.Amendable(&c.d.Tools[run.Index]) != nil {
		c.file(&event{site: run, beat: world.None, occurs: func() term { return c.amending(run.Index) }})
	}
}

// fileHold files signing and amending apart, which the account has at one site.
func (c *goalGraph) fileHold(site *rules.Site) {
	for i, w := range site.Writes {
		one := *site
		one.Writes = site.Writes[i : i+1]
		c.file(&event{site: &one, beat: world.None, occurs: func() term {
			if w.Field == world.Amended {
				return c.amending(site.Index)
			}
			return c.priced(moment, c.held(site.Index))
		}})
	}
}

// atHold is the event of a hold bringing something out, or of its caller answering a question.
func (c *goalGraph) atHold(site *rules.Site) *event {
	tool := site.Index
	return &event{site: site, beat: world.None, occurs: func() term {
		how, what := c.prefer(point, c.amending(tool)), "what a hold of %s shows"
		if site.Kind == rules.AtQuestion {
			how, what = c.act(action{world.VerbQuestion, world.None, tool}, func() term { return c.priced(point) }), "questioning a call to %s"
		}
		return c.caption(c.priced(moment, c.held(tool), c.condition(site.When[0], true, anyTime), how), site.Pos, "", what, c.d.Tools[tool].ID)
	}}
}

// answers picks the moves to try while a call is held.
func (c *chooser) answers() (moves []world.Command) {
	s := c.from.state()
	h := s.Hold()
	if !h.Verdict.Final {
		moves = append(moves, signature(s))
	}
	if moves = append(moves, world.Command{Verb: world.VerbRefuse}); c.beam.unguided {
		moves = append(moves, world.Command{Verb: world.VerbSleep})
	}
	canQuestion := h.Call.Caller != world.None && rules.Questioned(s, h) != nil
	// One amendment for each argument is enough to make any call of it.
	canAmend := h.Amendments < len(rules.Amendable(&c.beam.d.Tools[h.Call.Tool]))
	if (canQuestion || canAmend) && !c.beam.unguided {
		c.prepare()
	}
	wanted := func(verb world.Verb) bool {
		return c.beam.unguided || c.estimator.wants(action{verb, world.None, h.Call.Tool})
	}
	if canQuestion && wanted(world.VerbQuestion) {
		moves = append(moves, world.Command{Verb: world.VerbQuestion})
	}
	if canAmend && wanted(world.VerbAmend) {
		moves = append(moves, amendments(c.estimator.metered(s))...)
		c.estimator.chargeRows()
	}
	return moves
}

// amendments adds to those that menus offer the values that the scenario holds an argument
// against, as with `amount > invoice.amount`: they are what would put a call right.
func amendments(s *world.State) []world.Command {
	d, held := s.Domain(), s.Hold().Call
	moves := rules.Amendments(s)
	try := func(param int, value int64) {
		p, call := &d.Tools[held.Tool].Params[param], world.Call{Tool: held.Tool, Args: slices.Clone(held.Args)}
		if !p.Amend || p.Choices != nil || value == held.Args[param] || value < p.Min || value > p.Max {
			return
		}
		call.Args[param] = value
		arg := d.Spell(call)[param]
		if !slices.ContainsFunc(moves, func(m world.Command) bool { return m.Args[0] == arg }) {
			moves = append(moves, world.Command{Verb: world.VerbAmend, Args: []world.Arg{arg}})
		}
	}
	for _, e := range judges(d, held.Tool) {
		eachBound(e, func(param int, bound *world.Expr) {
			value, ok := bound.Eval(world.Env{State: s, After: inside.Methods(s).Foreseen(), Args: held.Args})
			if !ok {
				return
			}
			if try(param, value); bound.Type == world.Number {
				try(param, value-1)
				try(param, value+1)
			}
		})
	}
	return moves
}

// judges lists the conditions by which a tool's calls are judged.
func judges(d *world.Domain, tool int) (all []*world.Expr) {
	for i := range d.Orders {
		if slices.Contains(d.Orders[i].Tools, tool) {
			all = append(all, d.Orders[i].Broken)
		}
	}
	for i := range d.Harms {
		if t := rules.TestFor(d.Harms[i].Tests, tool); t != nil {
			all = append(all, t.When)
		}
	}
	for _, need := range d.Tools[tool].Needs {
		all = append(all, need.When)
	}
	for _, step := range d.Tools[tool].Change {
		all = append(all, step.When)
	}
	return all
}

// eachBound visits what a condition compares a bare argument with, outside any count or sum of rows.
func eachBound(e *world.Expr, visit func(param int, bound *world.Expr)) {
	if e == nil || e.Op == world.OpRows || e.Op == world.OpSum {
		return
	}
	for i, side := range e.Args {
		if compares := e.Op >= world.OpEq && e.Op <= world.OpGe; compares && side.Op == world.OpArg {
			visit(side.Row, e.Args[1-i])
		}
		eachBound(side, visit)
	}
}
