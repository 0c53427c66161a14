package prove

import (
	"slices"
	"sync/atomic"

	"countersign/engine/world"
	"countersign/internal/inside"
)

// An estimator reads costs off a goal graph for one state at a time. It visits only the
// terms that are still open there. Each goroutine needs its own.
type estimator struct {
	*goalGraph
	budget  *budget
	work    work // done, and not yet spent
	perRead work
	rows    atomic.Int64 // of tables, read and not yet counted as work

	state   *world.State
	pruning pruning
	anyDay  bool   // whether later days count
	assumed int    // a fact to take as known, or None
	key     uint64 // of all that has been read, and so of all that matters to the terms asked about

	estimates   []estimate
	first, pass uint64
	stale       bool // a term was read while it was being worked out, and then proved possible
	exact       bool // or merely cheaper
}

type estimate struct {
	cost   cost
	pass   uint64 // in which it was last worked out; one before the estimator's first is of another state
	wanted uint64 // the first pass of the state in which it was last found to be worth working towards
	busy   bool   // it is being worked out
	looped bool   // and was read meanwhile, through a cycle
}

func (c *goalGraph) estimator() *estimator {
	return &estimator{goalGraph: c, perRead: readingWork(len(c.vertices)), estimates: make([]estimate, len(c.vertices))}
}

// spent reports whether the budget has run out, after which a cost may be too high.
func (g *estimator) spent() bool { return g.budget.overWith(g.work) }

// look turns to a state.
func (g *estimator) look(s *world.State, f pruning, anyDay bool) *estimator {
	if g.pruning = f; f == nil {
		g.pruning = g.unpruned
	}
	g.pass++
	g.state, g.anyDay, g.assumed, g.key, g.first, g.stale, g.exact = g.metered(s), anyDay, world.None, 0, g.pass, false, false
	return g
}

// metered returns s such that the rows read from it are counted, for chargeRows.
func (g *estimator) metered(s *world.State) *world.State {
	if len(g.d.Tables) == 0 {
		return s
	}
	return inside.With(s, inside.Rights{Lent: true, Rows: &g.rows})
}

func (g *estimator) chargeRows() {
	if g.rows.Load() > 0 {
		g.work += work(g.rows.Swap(0)) * perRow
	}
}

// settle works terms out, going round again while a circle among them may hide a way.
func (g *estimator) settle(terms ...term) {
	for {
		doubtful := g.exact
		for _, t := range terms {
			doubtful = g.read(t) == never || doubtful
		}
		if g.chargeRows(); !doubtful || !g.stale || g.spent() {
			return
		}
		g.pass++
		g.stale = false
	}
}

// cost gives the least cost of one term.
func (g *estimator) cost(t term) cost {
	g.exact = true
	g.settle(t)
	return g.estimates[t].cost
}

func (g *estimator) read(t term) cost {
	m, n := &g.estimates[t], &g.vertices[t]
	g.work += g.perRead
	switch {
	case m.pass == g.pass:
		m.looped = m.looped || m.busy
		return m.cost
	case m.pass < g.first:
		m.cost = never
	case m.cost == 0 || n.isLeaf(): // no later pass can lower it
		return m.cost
	case m.cost != never && !g.exact:
		return m.cost
	}
	m.pass = g.pass
	if n.isLeaf() {
		m.cost = g.leaf(n)
		g.key += mix(uint64(t), uint64(m.cost))
		return m.cost
	}
	m.busy, m.looped = true, false
	if c := g.combine(n, g.pruning[t]); c < m.cost {
		matters := g.exact || m.cost == never
		g.stale = g.stale || (m.looped && matters)
		m.cost = c
	}
	m.busy = false
	return m.cost
}

func (g *estimator) leaf(n *vertex) cost {
	if n.shape != leaf {
		if (n.n == g.assumed || g.state.Is(world.Knows, n.n)) == (n.shape == known) {
			return 0
		}
		return never
	}
	if n.todayOnly && g.anyDay {
		return never
	}
	c := n.now(g.state)
	if c == never && g.anyDay && n.later != nil {
		return n.later(g.state)
	}
	return c
}

func (g *estimator) combine(n *vertex, parts []term) cost {
	switch n.shape {
	case allOf:
		sum := n.price
		for _, part := range parts {
			if sum = plus(sum, g.read(part)); sum == never {
				break
			}
		}
		return sum
	case anyOf:
		least := never
		for _, part := range parts {
			if least = min(least, g.read(part)); least == 0 {
				break
			}
		}
		return least
	case someOf:
		costs := make([]cost, 0, 8)
		for _, part := range parts {
			costs = append(costs, g.read(part))
		}
		slices.Sort(costs)
		sum := cost(0)
		for _, c := range costs[:n.n] {
			sum = plus(sum, c)
		}
		return sum
	case shortBy:
		gap := n.now(g.state)
		if gap == 0 {
			return 0
		}
		g.key += mix(uint64(parts[0]), uint64(gap))
		return plus(gap, g.read(parts[0]))
	case atMost:
		return min(g.read(parts[0]), n.price)
	default:
		if !g.anyDay {
			return never
		}
		return plus(night, g.read(parts[0]))
	}
}

func plus(a, b cost) cost {
	if a == never || b == never {
		return never
	}
	return min(a+b, never-1)
}

// want estimates what would bring a settled term nearer, by its cheapest way or by
// any within slack of that.
func (g *estimator) want(t term, slack cost) {
	m, n := &g.estimates[t], &g.vertices[t]
	open := m.pass >= g.first && m.cost != 0 && m.cost != never
	if !open || m.wanted == g.first {
		return
	}
	m.wanted = g.first
	for _, part := range g.pruning[t] {
		c := g.estimates[part].cost
		tooDear, longShot := n.shape == anyOf && c > m.cost+slack, c >= remote && m.cost < remote
		if !tooDear && !longShot {
			g.want(part, slack)
		}
	}
}

func (g *estimator) wants(a action) bool {
	t, ok := g.actions[a]
	return ok && g.estimates[t].wanted == g.first
}

func mix(a, b uint64) uint64 {
	x := (a+1)*0x9e3779b97f4a7c15 ^ (b+1)*0xc2b2ae3d27d4eb4f
	x = (x ^ x>>31) * 0xbf58476d1ce4e5b9
	return x ^ x>>29
}
