package prove

import (
	"runtime"
	"slices"

	"countersign/engine/world"
	"countersign/internal/inside"
)

// efforts are tried in turn, for as long as something possible is not found.
// The second always is, in case it finds a win in fewer days.
var efforts = []effort{
	{width: 3, mornings: 2, slack: 2 * utterance},
	{width: 8, mornings: 3, slack: 6 * utterance},
	{width: 4, mornings: 2, unguided: true},
	{width: 24, mornings: 5, slack: never},
	{width: 48, mornings: 3, unguided: true},
}

// fewMoves is the most that the first effort may take, for the second to seek shorter ways to all endings and not only to a win.
const fewMoves = 200_000

// exhaustAfter is the effort after which every state is tried, if they are few.
const exhaustAfter = 1

// A prover chains days together.
type prover struct {
	*searcher
	found        *findings
	goals        []goal // all that the goal graph does not rule out
	bestInformed *node  // the morning with the fullest notebook
	states       int    // in the whole game, if all have been tried
	tell         func(*findings)
}

func (p *prover) run() {
	defer p.tryLongShots()
	for round, e := range efforts {
		for _, g := range p.goals {
			if p.isWin(g) && (p.found.of(g) == nil || round == 1) {
				p.searchDays([]goal{g}, e, round == 0 || (round == 1 && p.tried.Load() < fewMoves))
			}
		}
		others := slices.DeleteFunc(slices.DeleteFunc(p.missing(p.goals), p.isWin), p.isLongShot)
		if len(others) > 1 {
			p.searchDays(others, e, false)
		}
		for _, g := range others {
			p.searchDays([]goal{g}, e, false)
		}
		if round == exhaustAfter && len(slices.DeleteFunc(p.missing(p.allGoals()), p.isLongShot)) > 0 {
			if p.states = p.exhaust(); p.states > 0 || p.found.wishAtDusk != nil {
				return
			}
		}
	}
}

// isLongShot reports whether a goal is a fact that nothing points to, such as
// what a harm teaches when no call in this game does it.
func (p *prover) isLongShot(g goal) bool {
	return g.kind == world.Facts && inside.Fields(p.d).Audited && slices.Contains(p.goals, g) && len(p.cheaperThan(remote, p.root, []goal{g}, true)) == 0
}

// tryLongShots gives each one short search, as there is seldom a way to them.
func (p *prover) tryLongShots() {
	goals := slices.DeleteFunc(p.missing(p.goals), func(g goal) bool { return !p.isLongShot(g) })
	p.gather(newFindings(p.d), efforts[0], len(goals), func(i int) *findings { return p.search(p.root, p.objectiveFor(goals[i]), efforts[0], nil) })
}

func (p *prover) allGoals() []goal {
	if p.wish != nil {
		return []goal{wished}
	}
	var goals []goal
	for i := range p.d.Endings {
		goals = append(goals, goal{world.Endings, i})
	}
	return append(goals, unknownFacts(p.root.state())...)
}

func (p *prover) missing(goals []goal) []goal {
	return slices.DeleteFunc(slices.Clone(goals), func(g goal) bool { return p.found.of(g) != nil })
}

// due lists the goals that it would be news to reach on a day.
func (p *prover) due(goals []goal, day int) []goal {
	return slices.DeleteFunc(slices.Clone(goals), func(g goal) bool {
		n := p.found.of(g)
		return n != nil && (g.kind != world.Endings || n.day <= day)
	})
}

// searchDays plays day after day towards some goals, until it has them or the
// mornings stop getting better. If broad, it tries for every ending on the way.
func (p *prover) searchDays(goals []goal, e effort, broad bool) {
	const patience = 3 // days
	tries := goals
	if broad {
		tries = slices.DeleteFunc(slices.Clone(p.goals), func(g goal) bool { return g.kind != world.Endings })
	}
	mornings, best, stale := []position{p.root}, int64(deadEnd), 0
	for day := 1; day <= mostDays && stale < patience && !p.over(); day++ {
		today, longTerm := newFindings(p.d), p.termsOf(p.due(goals, day+1))
		for _, from := range mornings {
			due := p.possible(from, p.due(tries, day), false)
			p.gather(today, e, len(due), func(i int) *findings {
				if !slices.Contains(goals, due[i]) {
					return p.search(from, p.objectiveFor(due[i]), e, nil)
				}
				return p.search(from, p.objectiveFor(due[i]), e, longTerm)
			})
		}
		if len(p.due(goals, day+1)) == 0 {
			return
		}
		guided := e
		guided.unguided, guided.slack = false, max(e.slack, efforts[1].slack)
		p.gather(today, e, len(mornings), func(i int) *findings { return p.explore(mornings[i], guided, longTerm) })

		mornings, stale = p.wake(varied(today.mornings, e.mornings)), stale+1
		if len(mornings) == 0 {
			return
		}
		for _, m := range mornings {
			if m.score < best {
				best, stale = m.score, 0
			}
			if m.facts > p.bestInformed.facts {
				p.bestInformed = m.node
			}
		}
	}
}

// wake gets back the games of some mornings, or of none if the context ends.
func (p *prover) wake(mornings []position) []position {
	for i, m := range mornings {
		var ok bool
		if mornings[i], ok = p.restore(m.node); !ok {
			return nil
		}
	}
	return mornings
}

// gather runs searches side by side, and adds up their findings in order.
func (p *prover) gather(into *findings, e effort, n int, search func(i int) *findings) {
	// These bound memory. Each search uses all cores anyway.
	const widthAtOnce, searchesAtOnce, resultsAtOnce = 48, 4, 64
	for first := 0; first < n && !p.over(); first += resultsAtOnce {
		results := make([]*findings, min(n-first, resultsAtOnce))
		cores := min(runtime.GOMAXPROCS(0), widthAtOnce/e.width, searchesAtOnce)
		parallelOn(cores, len(results), func(i int) { results[i] = search(first + i) })
		for _, h := range results {
			into.add(h)
			p.found.add(h)
		}
		p.found.mornings = nil
		p.tell(p.found)
	}
}

// varied picks the best mornings, putting off those much like one already picked.
func varied(mornings []position, n int) []position {
	var picked, alike []position
	for _, s := range mornings {
		if slices.ContainsFunc(picked, func(o position) bool { return o.ending == s.ending && (s.score-o.score)>>tieBits == 0 }) {
			alike = append(alike, s)
		} else {
			picked = append(picked, s)
		}
	}
	return append(picked, alike...)[:min(n, len(mornings))]
}

// onOffer counts the new facts that can be learned on the day that starts at a node.
func (p *prover) onOffer(morning *node) (facts int) {
	from, ok := p.restore(morning)
	if !ok {
		return 0
	}
	e, today := efforts[1], newFindings(p.d)
	open := p.cheaperThan(remote, from, unknownFacts(from.state()), false)
	// A few at a time, as the search for one fact comes across many others.
	const atOnce = 4
	for part := range slices.Chunk(open, atOnce) {
		left := slices.DeleteFunc(slices.Clone(part), func(g goal) bool { return today.of(g) != nil })
		p.gather(today, e, len(left), func(i int) *findings { return p.search(from, p.objectiveFor(left[i]), e, nil) })
	}
	for _, g := range open {
		if today.of(g) != nil {
			facts++
		}
	}
	return facts
}
