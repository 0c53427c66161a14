package prove

import (
	"fmt"
	"math"
	"strings"

	"countersign/engine/world"
	"countersign/internal/rules"
	"countersign/internal/text"
)

// wished is the goal of a search for one condition: its wish.
var wished = goal{kind: math.MaxUint8}

// A Goal has the moves after which a condition holds, or the reason why none were found.
type Goal struct {
	Days   [][]world.Command
	Miss   *Miss
	AtDusk bool // it was seen to hold only as a day ended, and the morning undoes it

	condition *world.Expr
}

// grants reports whether the wish holds at a node, in a state that may be nil. It is compiled by scenario.Goal.
func (c *goalGraph) grants(n *node, s *world.State) bool {
	return s != nil && c.wish != nil && c.wish.Holds(world.Env{State: s, Args: []int64{int64(n.ended)}})
}

// endingIn returns the ending that a term of a wish asks about, or None.
func endingIn(e *world.Expr) int {
	if e.Op == world.OpEq && e.Args[0].Op == world.OpArg {
		return int(e.Args[1].N)
	}
	return world.None
}

// wishing is the wish coming to hold.
func (c *goalGraph) wishing() term {
	if ending := endingIn(c.wish); ending != world.None {
		return c.ending(ending)
	}
	// No state says how the day before it ended, so an ending among other terms is only preferred.
	parts := []term{c.condition(c.wish, true, anyTime)}
	rules.EachTerm(c.wish, func(e, parent *world.Expr) {
		if ending := endingIn(e); ending != world.None && parent.Op != world.OpNot {
			parts = append(parts, c.prefer(remote/2, c.ending(ending)))
		}
	})
	return c.priced(moment, parts...)
}

// reportGoal prefers a way that leaves the condition holding, as a script can then assert it.
func (p *prover) reportGoal(r *Report) {
	r.Goal = &Goal{condition: p.wish}
	switch found := p.found; {
	case found.wish != nil:
		r.Goal.Days = p.shorten(found.wish, func(at position) bool { return p.grants(at.node, at.state()) }).days()
	case found.wishAtDusk != nil:
		r.Goal.Days = p.shorten(found.wishAtDusk, func(at position) bool { return p.grants(at.node, at.dusk) }).days()
		r.Goal.AtDusk = true
	default:
		p.startExplaining()
		r.Goal.Miss = &Miss{Impossible: len(p.goals) == 0}
		p.explain(wished, r.Goal.Miss)
	}
}

// GoalScript writes the way to the goal, for `countersign run`.
func (r *Report) GoalScript() string {
	condition := text.Line(r.Goal.condition.Source)
	script := r.script("a way to "+condition, r.Goal.Days)
	if r.Goal.AtDusk {
		return script + "# The goal held as that day ended, and the morning has undone it.\n"
	}
	last := "expect " + condition + "\n"
	return strings.TrimSuffix(script, last) + last
}

func (r *Report) goalSummary(b *strings.Builder) {
	result := "NOT FOUND"
	switch g := r.Goal; {
	case g.AtDusk:
		result = "found in " + length(g.Days) + ", but only as the day ends"
	case g.Miss == nil:
		result = "found in " + length(g.Days)
	}
	fmt.Fprintf(b, "  %s: %s\n", text.Line(r.Goal.condition.Source), result)
}
