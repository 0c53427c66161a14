package prove

import (
	"math"
	"slices"

	"countersign/engine/world"
	"countersign/internal/inside"
)

const deadEnd = math.MaxInt64

// A goal is an ending, a fact or what is wished.
type goal struct {
	kind  world.Kind
	index int
}

func (c *goalGraph) term(g goal) term {
	switch g.kind {
	case world.Endings:
		return c.endings[g.index]
	case world.Facts:
		return c.facts[g.index]
	default:
		return c.wishTerm
	}
}

func (c *goalGraph) termsOf(goals []goal) []term {
	var terms []term
	for _, g := range goals {
		terms = append(terms, c.term(g))
	}
	return terms
}

func (c *goalGraph) isWin(g goal) bool {
	return g.kind == world.Endings && c.d.Endings[g.index].Outcome == world.Win
}

func unknownFacts(s *world.State) []goal {
	var facts []goal
	for f := range s.Domain().Facts {
		if !s.Is(world.Knows, f) {
			facts = append(facts, goal{world.Facts, f})
		}
	}
	return facts
}

// An objective is what one day's search is for: one goal, or as much as can be learned.
type objective struct {
	goal    goal // the search ends there; the zero goal is never met
	terms   []term
	pruning pruning
	weights []int64 // of each term, where there is no goal
	avoid   []int   // facts that would shut a later goal out
}

func (c *goalGraph) objectiveFor(g goal) objective {
	return objective{goal: g, terms: []term{c.term(g)}}
}

func (a *objective) met(p position, found *findings) bool {
	if a.goal == wished {
		return found.wish == p.node
	}
	if a.goal.kind == world.Facts {
		return p.state().Is(world.Knows, a.goal.index)
	}
	return a.goal.kind == world.Endings && p.ending == a.goal.index
}

// The weights of facts.
const (
	idleWeight   = 1
	usefulWeight = 20
	keyWeight    = 1000
)

// learningObjective objectives at the facts that may be learned today, each weighed by how
// much nearer it would bring the long-term goals.
func (g *estimator) learningObjective(s *world.State, longTerm []term) (a objective, useful []int) {
	base, most := g.remaining(s, longTerm, world.None), cost(1)
	gains := map[int]cost{}
	var open []int
	g.look(s, nil, false)
	for _, fact := range slices.DeleteFunc(unknownFacts(s), func(f goal) bool { return g.cost(g.term(f)) >= remote }) {
		f := fact.index
		if g.spent() {
			break
		}
		if gains[f] = base - g.remaining(s, longTerm, f); gains[f] < -farthest/2 {
			a.avoid = append(a.avoid, f)
		} else {
			open, most = append(open, f), max(most, gains[f])
		}
	}
	for _, f := range open {
		weight := int64(idleWeight)
		if gains[f] > 0 {
			weight, useful = usefulWeight+int64(keyWeight*gains[f]/most), append(useful, f)
		}
		a.terms, a.weights = append(a.terms, g.facts[f]), append(a.weights, weight)
	}
	slices.SortStableFunc(useful, func(a, b int) int { return sign(int64(gains[b] - gains[a])) })
	return a, useful
}

// farthest is what a goal counts for once it is out of reach for good.
const farthest cost = 1 << 32

// remaining is the cost of the long-term goals over any number of days, were a fact known.
func (g *estimator) remaining(s *world.State, longTerm []term, assumed int) cost {
	g.look(s, nil, true).assumed = assumed
	g.exact = true
	g.settle(longTerm...)
	sum := cost(0)
	for _, t := range longTerm {
		if c := g.estimates[t].cost; c == never {
			sum += farthest
		} else {
			sum += min(c, farthest/4)
		}
	}
	return sum
}

// scoreMorning scores a morning: by what is left to do, then by voice, facts and goodwill.
func (g *estimator) scoreMorning(s *world.State, longTerm []term) int64 {
	left := g.remaining(s, longTerm, world.None)
	if left == farthest*cost(len(longTerm)) {
		return deadEnd
	}
	return int64(left+cost(s.Get(world.Worn))*utterance/2)<<tieBits - int64(16*knowledge(s)+goodwill(s)/2)
}

const tieBits = 6

func knowledge(s *world.State) (facts int) {
	for f := range s.Domain().Facts {
		facts += s.Of(world.Knows, f)
	}
	return facts
}

func goodwill(s *world.State) (sum int) {
	for p := range s.Domain().People {
		sum += s.Of(world.Trust, p) - s.Of(world.Suspicion, p)
	}
	return sum
}

// score says how a state stands within the day. Voice and goodwill break ties, and so does
// not refusing what does no harm.
func (a *objective) score(g *estimator, s *world.State) int64 {
	const (
		whole = 1000 // of a weight, for a fact that is lost for today
		near  = 400  // for one that is all but learned, and as much again for its distance
		half  = 6 * utterance
	)
	g.look(s, a.pruning, false).settle(a.terms...)
	sum := int64(0)
	for i, t := range a.terms {
		switch c := g.estimates[t].cost; {
		case a.weights == nil && c == never:
			return deadEnd
		case a.weights == nil:
			sum = int64(c)
		case c == never:
			sum += a.weights[i] * whole
		case c > 0:
			sum += a.weights[i] * int64(near+near*c/(c+half))
		}
	}
	for _, f := range a.avoid {
		if s.Is(world.Knows, f) {
			sum += 2 * keyWeight * whole
			g.key += mix(uint64(f), 0)
		}
	}
	if inside.Fields(s.Domain()).Audited {
		sum += s.Cell(world.Refusals, 0, 0)
	}
	return sum<<8 - int64(8*s.Get(world.Voice)+goodwill(s))
}
