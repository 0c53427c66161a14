package prove

import (
	"math/bits"
	"slices"

	"countersign/engine/world"
	"countersign/internal/rules"
)

// A comparison is a term about numbers, words, places or the time.
type comparison struct {
	requirement
	setting
	subject *world.Expr // the one thing that it reads, or nil if it reads several
	rise    int         // 1 if only a greater subject can help, -1 if only a lesser, else 0
}

func newComparison(e *world.Expr, want bool, in setting) comparison {
	m := comparison{requirement: requirement{e, want}, setting: in}
	read := slices.DeleteFunc(readings(e), func(x *world.Expr) bool { return x.Op == world.OpArg })
	if len(read) != 1 {
		return m
	}
	m.subject = read[0]
	if ordering := e.Op >= world.OpLt && e.Op <= world.OpGe; !ordering || !slices.Contains(e.Args, m.subject) {
		return m
	}
	subjectIsGreater := (e.Op >= world.OpGt) == (e.Args[0] == m.subject)
	if m.rise = -1; subjectIsGreater == want {
		m.rise = 1
	}
	return m
}

// setsAFloor reports whether it wants `subject >= constant`.
func (m comparison) setsAFloor() bool {
	atLeast := m.Op == world.OpGe && m.want
	return atLeast && m.Args[0] == m.subject && m.Args[1].Op == world.OpConst
}

// figure is the constant with which the subject itself is compared, if there is one.
func (m comparison) figure() (int64, bool) {
	side := slices.Index(m.Args, m.subject)
	if compares := m.Op >= world.OpEq && m.Op <= world.OpGe; !compares || side < 0 {
		return 0, false
	}
	figure, fixed := constant(m.Args[1-side], m.args)
	return figure, fixed && figure == int64(int32(figure))
}

func (m comparison) holds(s *world.State) bool {
	return m.Holds(world.Env{State: s, Args: m.args}) == m.want
}

// accepts reports whether it would be met if its subject had a value.
func (m comparison) accepts(value int64) bool {
	var put func(e *world.Expr) *world.Expr
	put = func(e *world.Expr) *world.Expr {
		if e == m.subject {
			return &world.Expr{N: value}
		}
		x := *e
		x.Args = nil
		for _, arg := range e.Args {
			x.Args = append(x.Args, put(arg))
		}
		return &x
	}
	return put(m.Expr).Holds(world.Env{Args: m.args}) == m.want
}

// weight is about the work that accepts takes.
func (m comparison) weight() work { return work(len(m.Source)) * perRead }

// gap is how far apart the two sides of an unmet comparison are.
func (m comparison) gap(s *world.State) uint64 {
	if len(m.Args) != 2 || m.Args[0].Type != world.Number {
		return 1
	}
	env := world.Env{State: s, Args: m.args}
	a, _ := m.Args[0].Eval(env)
	b, _ := m.Args[1].Eval(env)
	return uint64(max(a, b) - min(a, b))
}

func (c *goalGraph) comparison(m comparison) term {
	switch x := m.subject; {
	case x == nil:
	case x.Op == world.OpTime:
		return c.clock(m)
	case x.Op == world.OpCount:
		return c.counting(m)
	case x.Op != world.OpCell:
	case x.Field == world.Day:
		return c.calendar(m)
	case x.Field == world.Holds, x.Field == world.Refusals:
		if figure, ok := m.figure(); ok {
			return c.tallying(m, figure)
		}
	case x.Field == world.Value:
		return c.variableComparison(m)
	case x.Field == world.Trust && m.setsAFloor():
		return c.standing(x.Row, int(m.Args[1].N), false)
	case x.Field == world.Where && m.want:
		return c.being(x.Row, int(m.Args[1].N))
	case x.Field == world.Following && m.want:
		return c.following(x.Row, int(m.Args[1].N), world.None)
	case x.Field == world.Following:
		return c.any(c.test(false, m.holds), c.displaced(x.Row, int(m.Args[1].N), world.None))
	}
	var ways []term
	var spoilers []*event
	for _, x := range readings(m.Expr) {
		ways = append(ways, c.movers(x, m.rise)...)
		if at, _ := rules.Reads(x); at.Field == world.Value || at.Field == rules.Rows {
			for _, source := range at.Sources() {
				spoilers = append(spoilers, c.causes[source]...)
			}
		}
	}
	now := c.test(true, m.holds)
	return c.any(c.lasting(now, m.beat, spoilers), c.all(c.distance(m), c.any(ways...)))
}

// distance grows with a comparison's gap: evenly for a meter, and otherwise
// ever more slowly, since a variable may count eggs or millions.
func (c *goalGraph) distance(m comparison) term {
	x := readings(m.Expr)[0]
	return c.add(vertex{now: func(s *world.State) cost {
		if m.holds(s) {
			return 0
		}
		switch gap := m.gap(s); {
		case x.Op == world.OpCell && (x.Field == world.Trust || x.Field == world.Suspicion):
			return cost(min(gap, 200))*point + moment
		case gap < 16:
			return cost(gap)*utterance + moment
		default:
			shift := bits.Len64(gap) - 4
			return 15*utterance + cost(shift*8) + cost(gap>>shift)
		}
	}})
}

// movers lists what could move a reading up, down or, for 0, either way.
func (c *goalGraph) movers(x *world.Expr, rise int) []term {
	at, readsCell := rules.Reads(x)
	switch {
	case x.Op == world.OpArg:
		return nil
	case !readsCell, at.Field == world.Beat, at.Field == world.Where, at.Field == world.Following:
		return []term{c.yes} // these change by themselves
	case at.Field == world.Holds, at.Field == world.Refusals, at.Field == world.Posted:
		return []term{c.all(c.anyMoveTo(world.VerbPost, world.None), c.anyMoveTo(world.VerbUnpost, world.None))}
	case x.Op == world.OpRefused:
		return []term{c.refusal(x.Row, true)}
	case x.Op == world.OpCount && x.N > 0: // its window moves on
		return append(c.changes(at), c.priced(threat))
	case at.Field == world.Trust, at.Field == world.Suspicion, at.Field == world.Voice:
		var ways []term
		for _, by := range []int{1, -1} {
			if by != -rise {
				ways = append(ways, c.all(c.shifting(x, by), c.helps(cell(x.Field, x.Row, by))))
			}
		}
		return ways
	case x.Op == world.OpCell && x.Type == world.Truth && at.Field != world.Value:
		return []term{c.flag(at, true, world.None)}
	default: // only the effects that write it can change it
		return c.changes(at.Sources()...)
	}
}

// shifting is any move that takes a meter up or down.
func (c *goalGraph) shifting(x *world.Expr, by int) term {
	switch {
	case x.Field == world.Voice && by < 0:
		return c.anyMoveTo(spendVoice, world.None)
	case x.Field == world.Trust && by > 0:
		return c.anyMoveTo(raiseTrust, x.Row)
	case x.Field == world.Suspicion && by > 0:
		return c.anyMoveTo(raiseSuspicion, x.Row)
	default:
		return c.yes
	}
}

func (c *goalGraph) clock(m comparison) term {
	if m.beat != world.None {
		return c.truth(m.accepts(int64(c.d.Beats[min(m.beat, len(c.d.Beats)-1)])))
	}
	for beat, clock := range slices.Backward(c.d.Beats) {
		c.charge(m.weight())
		if m.accepts(int64(clock)) {
			return c.before(beat + 1)
		}
	}
	return c.no
}

func (c *goalGraph) calendar(m comparison) term {
	t := c.test(false, m.holds)
	met := make([]bool, 2*mostDays)
	c.charge(work(len(met)) * m.weight())
	for day := range met {
		met[day] = m.accepts(int64(day))
	}
	c.vertices[t].later = func(s *world.State) cost {
		today := s.Get(world.Day)
		if wait := slices.Index(met[min(today, len(met)):], true); wait >= 0 {
			return cost(wait) * night
		}
		if m.rise < 0 {
			return never
		}
		return cost(len(met)) * night
	}
	return t
}

func (c *goalGraph) counting(m comparison) term {
	tool := m.subject.Row
	budget := int64(c.d.Tools[tool].Budget)
	if m.rise != 0 && !m.accepts(0) && !m.accepts(budget) {
		return c.caption(c.no, c.d.Tools[tool].Pos, "it is too small", "the budget of %s", c.d.Tools[tool].ID)
	}
	now, runs := c.test(m.accepts(0), m.holds), c.causes[cell(rules.Runs, tool, 0)]
	switch {
	case m.rise < 0 && m.subject.N == 0:
		return c.lasting(now, m.beat, runs)
	case m.rise > 0 && m.accepts(1):
		return c.any(append([]term{now}, c.changes(cell(rules.Runs, tool, 0))...)...)
	default:
		return c.any(now, c.all(c.distance(m), c.any(c.movers(m.subject, m.rise)...)))
	}
}

// variableComparison is a comparison of one variable, which only some assignments can help.
func (c *goalGraph) variableComparison(m comparison) term {
	variable := m.subject.Row
	var exact, nearer []term
	var spoilers []*event
	for _, e := range c.causes[cell(world.Value, variable, 0)] {
		value := c.assigned(e, variable)
		v, fixed := constant(value, e.args)
		c.charge(m.weight())
		by := m.rise * drift(value, variable, e.args)
		switch {
		case fixed && m.accepts(v):
			exact = append(exact, c.occurs(e))
		case fixed || by < 0:
			spoilers = append(spoilers, e)
		default:
			nearer = append(nearer, c.occurs(e))
		}
	}
	start, renews := c.fixtures.atDawn(variable)
	now := c.lasting(c.test(renews && m.accepts(start), m.holds), m.beat, spoilers)
	if nearer != nil {
		exact = append(exact, c.all(c.distance(m), c.any(nearer...)))
	}
	return c.any(append([]term{now}, exact...)...)
}

// drift is the sign of what an assignment adds to its variable, or 0 if that is not plain.
func drift(value *world.Expr, variable int, args []int64) int {
	if value.Op != world.OpAdd && value.Op != world.OpSub {
		return 0
	}
	by, fixed := constant(value.Args[1], args)
	if from, _ := rules.Reads(value.Args[0]); !fixed || from != cell(world.Value, variable, 0) {
		return 0
	}
	if value.Op == world.OpSub {
		return -sign(by)
	}
	return sign(by)
}
