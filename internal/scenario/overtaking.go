package scenario

import (
	"slices"

	"countersign/engine/world"
	"countersign/internal/graph"
	"countersign/internal/rules"
)

// reviewEarlyWins finds the endings that a win below them takes the day from.
// Their order settles nothing, since they are not tried until dusk.
func (c *compiler) reviewEarlyWins(reach *graph.Reach) {
	search := overlap{reach: reach, work: maxOverlapWork}
	for i, win := range c.d.Endings {
		if !win.Early || win.Outcome != world.Win {
			continue
		}
		for _, above := range c.d.Endings[:i] {
			if above.Early || above.When == nil || !search.possible(nil, []claim{{win.When, true}, {above.When, true}}) {
				continue
			}
			c.warnf(win.Pos, "this early win ends the day even when %s holds, which is above it but waits for dusk; add `and not (%s)` to the win's `when`, or move the win above it",
				quote(above.ID), above.When.Source)
		}
	}
}

// A claim is that a condition holds, or that it does not.
type claim struct {
	term  *world.Expr
	holds bool
}

// An overlap searches for a way in which conditions can hold together.
type overlap struct {
	reach *graph.Reach
	work  int // what is left; with none, nothing more is found
}

// possible reports whether the open claims can be met along with the settled ones.
func (o *overlap) possible(settled, open []claim) bool {
	if o.work -= 1 + len(settled) + len(open); o.work < 0 {
		return false
	}
	if len(open) == 0 {
		return o.reach.Obstacles(allOf(settled), world.None) == nil
	}
	first, rest := open[0], open[1:]
	switch e := first.term; e.Op {
	case world.OpNot:
		return o.possible(settled, slices.Concat([]claim{{e.Args[0], !first.holds}}, rest))
	case world.OpNe:
		equal := &world.Expr{Op: world.OpEq, Type: world.Truth, Args: e.Args}
		return o.possible(settled, slices.Concat([]claim{{equal, !first.holds}}, rest))
	case world.OpAnd, world.OpOr:
		parts := make([]claim, len(e.Args))
		for i, arg := range e.Args {
			parts[i] = claim{arg, first.holds}
		}
		if needsAll := (e.Op == world.OpAnd) == first.holds; needsAll {
			return o.possible(settled, slices.Concat(parts, rest))
		}
		return slices.ContainsFunc(parts, func(part claim) bool { return o.possible(settled, slices.Concat([]claim{part}, rest)) })
	default:
		denied := slices.ContainsFunc(settled, func(c claim) bool { return c.holds != first.holds && rules.SameTerm(c.term, e) })
		return !denied && o.possible(append(slices.Clip(settled), first), rest)
	}
}

func allOf(claims []claim) *world.Expr {
	all := &world.Expr{Op: world.OpAnd, Type: world.Truth}
	for _, c := range claims {
		term := c.term
		if !c.holds {
			term = &world.Expr{Op: world.OpNot, Type: world.Truth, Args: []*world.Expr{term}}
		}
		all.Args = append(all.Args, term)
	}
	return all
}
