package prove

import (
	"math"
	"slices"

	"countersign/engine/world"
)

const hopeless = math.MaxInt64

// A goal is an ending or a fact.
type goal struct {
	kind  world.Kind
	index int
}

func (c *chart) term(g goal) term {
	if g.kind == world.Endings {
		return c.endings[g.index]
	}
	return c.facts[g.index]
}

// An aim is what one day's search is for: one goal, or as much as can be learned.
type aim struct {
	goal    goal // the search ends there; the zero goal is never met
	terms   []term
	focus   focus
	weights []int64 // of each term, where there is no goal
	shun    []int   // facts that would shut a later goal out
}

func (c *chart) aimAt(g goal) aim { return aim{goal: g, terms: []term{c.term(g)}} }

func (a *aim) met(s *stop) bool {
	return (a.goal.kind == world.Endings && s.ending == a.goal.index) ||
		(a.goal.kind == world.Facts && s.state().Is(world.Knows, a.goal.index))
}

// The weights of facts.
const (
	idleWeight   = 1
	usefulWeight = 20
	keyWeight    = 1000
)

// curiosity aims at the facts that may be learned today, each weighed by how
// much nearer it would bring the outlook.
func (g *gauge) curiosity(s *world.State, outlook []term) (a aim, useful []int) {
	base, most := g.remaining(s, outlook, world.None), cost(1)
	gains := map[int]cost{}
	var open []int
	for f := range g.d.Facts {
		if s.Is(world.Knows, f) || g.look(s, nil, false).cost(g.facts[f]) == never {
			continue
		}
		if gains[f] = base - g.remaining(s, outlook, f); gains[f] < -farthest/2 {
			a.shun = append(a.shun, f)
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

// remaining is the cost of an outlook over any number of days, were a fact known.
func (g *gauge) remaining(s *world.State, outlook []term, assumed int) cost {
	g.look(s, nil, true).assumed = assumed
	g.exact = true
	g.settle(outlook...)
	sum := cost(0)
	for _, t := range outlook {
		if c := g.marks[t].cost; c == never {
			sum += farthest
		} else {
			sum += min(c, farthest/4)
		}
	}
	return sum
}

// promise scores a morning: by what is left to do, then by voice, facts and goodwill.
func (g *gauge) promise(s *world.State, outlook []term) int64 {
	left := g.remaining(s, outlook, world.None)
	if left == farthest*cost(len(outlook)) {
		return hopeless
	}
	return int64(left+cost(s.Get(world.Worn))*utterance/2)<<promiseShift - int64(16*knowledge(s)+goodwill(s)/2)
}

const promiseShift = 6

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

// score says how a state stands within the day. Voice and goodwill break ties.
func (a *aim) score(g *gauge, s *world.State) int64 {
	const (
		whole = 1000 // of a weight, for a fact that is lost for today
		near  = 400  // for one that is all but learned, and as much again for its distance
		half  = 6 * utterance
	)
	g.look(s, a.focus, false).settle(a.terms...)
	sum := int64(0)
	for i, t := range a.terms {
		switch c := g.marks[t].cost; {
		case a.weights == nil && c == never:
			return hopeless
		case a.weights == nil:
			sum = int64(c)
		case c == never:
			sum += a.weights[i] * whole
		case c > 0:
			sum += a.weights[i] * int64(near+near*c/(c+half))
		}
	}
	for _, f := range a.shun {
		if s.Is(world.Knows, f) {
			sum += 2 * keyWeight * whole
			g.key += mix(uint64(f), 0)
		}
	}
	return sum<<8 - int64(8*s.Get(world.Voice)+goodwill(s))
}

// choices picks the legal moves that could bring the aim nearer.
func (b *beam) choices(g *gauge, from *stop) []world.Command {
	s := from.state()
	g.moves = from.game.Moves(g.moves[:0])
	if b.blind {
		return g.moves
	}
	g.look(s, b.focus, false).exact = true
	g.settle(b.terms...)
	for _, t := range b.terms {
		g.want(t, b.slack)
	}
	lastBeat := s.Get(world.Beat) == len(b.d.Beats)-1
	spare := map[world.Verb]int{court: 1 + b.width/4, annoy: 4 + b.width, chatter: 1}
	indulge := func(urge world.Verb, person string) bool {
		if spare[urge] == 0 || !g.wants(action{verb: urge, person: person}) {
			return false
		}
		spare[urge]--
		return true
	}
	return slices.DeleteFunc(g.moves, func(m world.Command) bool {
		switch m.Verb {
		case world.VerbApprove, world.VerbRefuse:
			return false
		case world.VerbWait:
			return from.stays
		case world.VerbGo:
			return from.stays || lastBeat
		case world.VerbSleep:
			return true
		case world.VerbAsk:
			return !g.wants(action{m.Verb, m.Person, m.Subject}) && !indulge(chatter, "")
		case world.VerbTell:
			if g.wants(action{m.Verb, m.Person, m.Subject}) && b.apt(s, m) {
				return false
			}
			if g.wants(action{verb: annoy, person: m.Person}) && (m.Citing == world.Loop || indulge(annoy, m.Person)) {
				return false
			}
			if m.Citing != "" || !g.wants(action{verb: court, person: m.Person}) {
				return true
			}
			p, f := b.d.Find(world.People, m.Person), b.d.Find(world.Facts, m.Subject)
			return !impressive(s, p, f) && (!winsTrust(s, p, f) || !indulge(court, m.Person))
		default:
			return !g.wants(action{m.Verb, m.Person, m.Subject}) && !b.signable(g, m)
		}
	})
}

// apt reports whether a telling's citation could do any good.
func (b *beam) apt(s *world.State, m world.Command) bool {
	if m.Citing == "" {
		return true
	}
	p, f := b.d.Find(world.People, m.Person), b.d.Find(world.Facts, m.Subject)
	switch {
	case b.d.Facts[f].Exposure == 0 && believable(s, p, f):
		return false
	case m.Citing == world.Loop:
		return b.d.People[p].CreditsLoop || s.Of(world.Trust, p) >= b.d.Rules.TrustsAt
	default:
		return s.Of(world.Checked, p) >= b.d.Rules.Checks || s.Has(world.Believes, b.d.Find(world.People, m.Citing), f)
	}
}

// winsTrust reports whether telling a fact would earn more trust than suspicion.
func winsTrust(s *world.State, p, f int) bool {
	fact, r := &s.Domain().Facts[f], &s.Domain().Rules
	return fact.Doubt >= r.HardDoubt && fact.Exposure <= r.BeliefTrust && believable(s, p, f)
}

// signable reports whether a request may end in a hold, the answer to which
// would move a meter that the aim needs moved.
func (b *beam) signable(g *gauge, m world.Command) bool {
	if !g.wants(action{verb: court, person: m.Person}) && !g.wants(action{verb: annoy, person: m.Person}) {
		return false
	}
	tool := b.d.Find(world.Tools, m.Subject)
	return b.d.Tools[tool].Risk >= criticalRisk ||
		slices.ContainsFunc(b.d.Orders, func(o world.Order) bool { return slices.Contains(o.Tools, tool) })
}
