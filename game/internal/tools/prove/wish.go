package prove

import (
	"fmt"
	"math"
	"strings"

	"countersign/engine/world"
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

func holdsIn(s *world.State, e *world.Expr) bool { return s != nil && e.Holds(world.Env{State: s}) }

// wishing is the condition holding now, or coming to.
func (c *goalGraph) wishing() term {
	now := c.test(false, func(s *world.State) bool { return holdsIn(s, c.wish) })
	return c.any(now, c.priced(moment, c.condition(c.wish, true, anyTime)))
}

// reportGoal prefers a way that leaves the condition holding, as a script can then assert it.
func (p *prover) reportGoal(r *Report) {
	r.Goal = &Goal{condition: p.wish}
	switch found := p.found; {
	case found.wish != nil:
		r.Goal.Days = p.shorten(found.wish, func(at position) bool { return holdsIn(at.state(), p.wish) }).days()
	case found.wishAtDusk != nil:
		r.Goal.Days = p.shorten(found.wishAtDusk, func(at position) bool { return holdsIn(at.dusk, p.wish) }).days()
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
	return script + "expect " + condition + "\n"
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
