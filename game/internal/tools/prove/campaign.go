package prove

import (
	"context"
	"runtime"
	"slices"

	"countersign/engine/world"
)

// efforts are tried in turn, for as long as something possible is not found.
// The second always is, in case it finds a win in fewer days.
var efforts = []effort{
	{width: 3, mornings: 2, slack: 2 * utterance},
	{width: 8, mornings: 3, slack: 6 * utterance},
	{width: 4, mornings: 2, blind: true},
	{width: 24, mornings: 5, slack: never},
	{width: 48, mornings: 3, blind: true},
}

// A prover chains days together.
type prover struct {
	*searcher
	found  *haul
	goals  []goal // all that the chart does not rule out
	wisest *stop  // the morning with the fullest notebook
	tell   func(*haul)
}

func (p *prover) run(ctx context.Context) {
	for round, e := range efforts {
		for _, g := range p.goals {
			if p.wins(g) && (p.found.of(g) == nil || round == 1) {
				p.campaign(ctx, []goal{g}, e, round < 2)
			}
		}
		others := slices.DeleteFunc(p.missing(p.goals), p.wins)
		if len(others) > 1 {
			p.campaign(ctx, others, e, false)
		}
		for _, g := range others {
			p.campaign(ctx, []goal{g}, e, false)
		}
	}
}

func (p *prover) wins(g goal) bool {
	return g.kind == world.Endings && p.d.Endings[g.index].Outcome == world.Win
}

func (p *prover) missing(goals []goal) []goal {
	return slices.DeleteFunc(slices.Clone(goals), func(g goal) bool { return p.found.of(g) != nil })
}

// due lists the goals that it would be news to reach on a day.
func (p *prover) due(goals []goal, day int) []goal {
	return slices.DeleteFunc(slices.Clone(goals), func(g goal) bool {
		s := p.found.of(g)
		return s != nil && (g.kind == world.Facts || s.day() <= day)
	})
}

// campaign plays day after day towards some goals, until it has them or the
// mornings stop getting better. A broad one tries for every ending on the way.
func (p *prover) campaign(ctx context.Context, goals []goal, e effort, broad bool) {
	const patience = 3 // days
	mornings, best, stale := []*stop{p.root}, int64(hopeless), 0
	for day := 1; day <= mostDays && len(mornings) > 0 && stale < patience && ctx.Err() == nil; day++ {
		today := newHaul(p.d)
		tries := goals
		if broad {
			tries = slices.DeleteFunc(slices.Clone(p.goals), func(g goal) bool { return g.kind != world.Endings })
		}
		var outlook []term
		for _, g := range p.due(goals, day+1) {
			outlook = append(outlook, p.term(g))
		}
		for _, from := range mornings {
			due := slices.DeleteFunc(p.due(tries, day), func(g goal) bool { return !p.possible(from, p.term(g), false) })
			p.gather(today, e, len(due), func(i int) *haul {
				if !slices.Contains(goals, due[i]) {
					return p.search(ctx, from, p.aimAt(due[i]), e, nil)
				}
				return p.search(ctx, from, p.aimAt(due[i]), e, outlook)
			})
		}
		if len(p.due(goals, day+1)) == 0 {
			return
		}
		sighted := e
		sighted.blind, sighted.slack = false, max(e.slack, efforts[1].slack)
		p.gather(today, e, len(mornings), func(i int) *haul { return p.explore(ctx, mornings[i], sighted, outlook) })

		mornings, stale = varied(today.mornings, e.mornings), stale+1
		for _, s := range mornings {
			if s.score < best {
				best, stale = s.score, 0
			}
			if knowledge(s.state()) > knowledge(p.wisest.state()) {
				p.wisest = s
			}
		}
	}
}

// gather runs searches side by side, and adds up their hauls in order.
func (p *prover) gather(into *haul, e effort, n int, search func(i int) *haul) {
	const widthAtOnce = 48 // bounds memory; each search uses all cores anyway
	hauls := make([]*haul, n)
	parallelOn(min(runtime.GOMAXPROCS(0), widthAtOnce/e.width), n, func(i int) { hauls[i] = search(i) })
	for _, h := range hauls {
		into.add(h)
		p.found.add(h)
	}
	p.found.mornings = nil
	p.tell(p.found)
}

// varied picks the best mornings, putting off those much like one already picked.
func varied(mornings []*stop, n int) []*stop {
	var picked, alike []*stop
	for _, s := range mornings {
		if slices.ContainsFunc(picked, func(o *stop) bool { return o.ending == s.ending && (s.score-o.score)>>promiseShift == 0 }) {
			alike = append(alike, s)
		} else {
			picked = append(picked, s)
		}
	}
	return append(picked, alike...)[:min(n, len(mornings))]
}

// onOffer counts the new facts that can be learned on the day that starts at a stop.
func (p *prover) onOffer(ctx context.Context, from *stop) (facts int) {
	e, today := efforts[1], newHaul(p.d)
	var open []goal
	for f := range p.d.Facts {
		if !from.state().Is(world.Knows, f) && p.possible(from, p.facts[f], false) {
			open = append(open, goal{world.Facts, f})
		}
	}
	p.gather(today, e, len(open), func(i int) *haul { return p.search(ctx, from, p.aimAt(open[i]), e, nil) })
	for _, g := range open {
		if today.of(g) != nil {
			facts++
		}
	}
	return facts
}
