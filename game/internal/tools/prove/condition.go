package prove

import (
	"slices"

	"countersign/engine/world"
	"countersign/internal/rules"
)

// A setting is where a condition is judged.
type setting struct {
	args  []int64       // nil if not known
	beat  int           // None for any time; one past the last for dusk
	given []requirement // terms that must come out so, at the same moment
}

var anyTime = setting{beat: world.None}

// condition is e coming out as want. No condition at all holds.
func (c *goalGraph) condition(e *world.Expr, want bool, in setting) term {
	if e == nil {
		return c.truth(want)
	}
	e = c.fixtures.fold(e)
	t := c.formula(e, want, in)
	if want || !readsColumn(e) {
		return t
	}
	// A row that is gone fails the whole of a condition, whatever its terms come to.
	return c.any(t, c.priced(threat))
}

func readsColumn(e *world.Expr) bool {
	return slices.ContainsFunc(readings(e), func(x *world.Expr) bool { return x.Op == world.OpColumn })
}

func (c *goalGraph) formula(e *world.Expr, want bool, in setting) term {
	c.charge(work(len(in.given)) * perTerm)
	if slices.ContainsFunc(in.given, func(r requirement) bool { return r.want != want && rules.SameTerm(r.Expr, e) }) {
		return c.caption(c.no, e.Pos, "the ending needs the opposite too", "%s", requirement{e, want})
	}
	switch e.Op {
	case world.OpNot:
		return c.formula(e.Args[0], !want, in)
	case world.OpAnd, world.OpOr:
		var parts []term
		for _, arg := range e.Args {
			parts = append(parts, c.formula(arg, want, in))
		}
		if (e.Op == world.OpAnd) == want {
			return c.all(parts...)
		}
		return c.any(parts...)
	case world.OpIf:
		return c.any(
			c.all(c.formula(e.Args[0], true, in), c.formula(e.Args[1], want, in)),
			c.all(c.formula(e.Args[0], false, in), c.formula(e.Args[2], want, in)),
		)
	default:
		return c.complete(c.caption(c.atom(e, want, in), e.Pos, "nothing can make it so", "%s", requirement{e, want}))
	}
}

func (r requirement) String() string {
	if r.want {
		return r.Source
	}
	return "not (" + r.Source + ")"
}

func (c *goalGraph) atom(e *world.Expr, want bool, in setting) term {
	c.charge(work(len(e.Source)) * perTerm)
	if v, fixed := constant(e, in.args); fixed {
		return c.truth((v != 0) == want)
	}
	// Without exits anywhere is one move away, so where the player is counts as free.
	free := func(x *world.Expr) bool {
		unknownArg := x.Op == world.OpArg && x.Row >= len(in.args)
		playersPlace := x.Op == world.OpCell && x.Field == world.Here
		return x.Op == world.OpAfter || unknownArg || playersPlace
	}
	switch {
	case slices.ContainsFunc(readings(e), free):
		return c.standingIn(e, want)
	case e.Op == world.OpRefused:
		return c.refusal(e.Row, want)
	case e.Op == world.OpCell:
		return c.flag(cell(e.Field, e.Row, e.Col), want, in.beat)
	case (e.Op == world.OpEq || e.Op == world.OpNe) && e.Args[0].Type == world.Truth:
		for i, side := range e.Args {
			if v, fixed := constant(side, in.args); fixed {
				return c.condition(e.Args[1-i], (v != 0) == (e.Op == world.OpEq) == want, in)
			}
		}
	}
	return c.comparison(newComparison(e, want, in))
}

// readings lists the parts of an expression that read something.
func readings(e *world.Expr) []*world.Expr {
	if e.Op == world.OpAfter {
		return []*world.Expr{e}
	}
	var all []*world.Expr
	if _, readsCell := rules.Reads(e); readsCell || (len(e.Args) == 0 && e.Op != world.OpConst && e.Op != world.OpRow) {
		all = append(all, e)
	}
	for _, arg := range e.Args {
		all = append(all, readings(arg)...)
	}
	return all
}

// constant computes an expression that reads nothing but the arguments given.
func constant(e *world.Expr, args []int64) (value int64, fixed bool) {
	if slices.ContainsFunc(readings(e), func(x *world.Expr) bool { return x.Op != world.OpArg || x.Row >= len(args) }) {
		return 0, false
	}
	return e.Eval(world.Env{Args: args})
}

type flagAt struct {
	rules.Cell
	want bool
	beat int
}

// flag is a cell of truth being as wanted at a beat.
func (c *goalGraph) flag(at rules.Cell, want bool, beat int) term {
	switch {
	case at.Field == world.Knows && want:
		return c.learning(at.Row, false)
	case at.Field == world.Knows:
		return c.add(vertex{shape: unknown, n: at.Row})
	case at.Field == world.Posted:
		return c.posted(at.Row, want)
	case want && at.Field != world.Value:
		beat = world.None // nothing undoes it, so the time makes no difference
	}
	return c.once(flagAt{at, want, beat}, func() term {
		now := c.test(c.atDawn(at, want), func(s *world.State) bool { return s.Has(at.Field, at.Row, at.Col) == want })
		if at.Field == world.Value {
			return c.switching(at, want, beat, now)
		}
		if !want && at.Field == world.Harmed {
			return c.harmless(at.Row, now)
		}
		if !want {
			return c.lasting(now, beat, c.causes[at])
		}
		ways := []term{now}
		switch at.Field {
		case world.Believes:
			ways = append(ways, c.believing(at.Row, at.Col)...)
		case world.Asked:
			ways = append(ways, c.asking(at.Row, at.Col))
		case world.Told:
			ways = append(ways, c.telling(at.Row, at.Col))
		case world.Harmed:
			ways = append(ways, c.harming(at.Row))
		case world.Contrary:
			suspicion := &world.Expr{Op: world.OpCell, Field: world.Suspicion, Row: at.Row}
			limit := &world.Expr{N: int64(c.d.Rules.ContraryAt)}
			ways = append(ways, c.priced(moment, c.atom(&world.Expr{Op: world.OpGe, Args: []*world.Expr{suspicion, limit}}, true, anyTime)))
		default:
			ways = append(ways, c.changes(at)...)
		}
		return c.any(ways...)
	})
}

// atDawn reports whether a new day may start with a cell as wanted.
func (c *goalGraph) atDawn(at rules.Cell, want bool) bool {
	switch at.Field {
	case world.Value:
		value, renews := c.fixtures.atDawn(at.Row)
		return renews && (value != 0) == want
	case world.Believes, world.Asked, world.Told:
		who := &c.d.People[at.Row]
		return !who.Remembers && want == (at.Field == world.Believes && slices.Contains(who.Believes, at.Col))
	default:
		return !want
	}
}

// switching is a variable of truth staying as wanted, or being set so.
func (c *goalGraph) switching(at rules.Cell, want bool, beat int, now term) term {
	var ways []term
	var spoilers []*event
	for _, e := range c.causes[at] {
		value := c.assigned(e, at.Row)
		v, fixed := constant(value, e.args)
		if !fixed || (v != 0) != want {
			spoilers = append(spoilers, e)
		}
		if !fixed || (v != 0) == want {
			ways = append(ways, c.all(c.occurs(e), c.condition(value, want, setting{args: e.args, beat: e.beat})))
		}
	}
	return c.any(append([]term{c.lasting(now, beat, spoilers)}, ways...)...)
}

// assigned returns the value that an event gives a variable that it sets.
func (c *goalGraph) assigned(e *event, variable int) *world.Expr {
	i := slices.IndexFunc(e.site.Writes, func(w rules.Write) bool { return w.Cell == cell(world.Value, variable, 0) })
	value := c.fixtures.fold(e.site.Writes[i].Value)
	c.charge(work(i) + work(len(value.Source))*perTerm)
	return value
}

// lasting is something that holds now still holding at a beat: whatever would
// spoil it unasked before then had better be averted.
func (c *goalGraph) lasting(now term, beat int, spoilers []*event) term {
	c.charge(work(len(spoilers)) * perTerm)
	parts := []term{now}
	for _, e := range spoilers {
		if e.averts != nil && e.beat < beat {
			parts = append(parts, c.prefer(threat, c.once(&e.averts, e.averts)))
		}
	}
	if len(parts) == 1 {
		return now
	}
	return c.all(parts...)
}
