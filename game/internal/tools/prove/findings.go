package prove

import (
	"slices"

	"countersign/engine/world"
)

// findings are what a search came across. They hold no states.
type findings struct {
	reached  *node   // its goal
	closest  *node   // to that goal, if the search was cut short
	facts    []*node // the soonest at which each was learned, or nil
	endings  []*node
	misses   []miss // the dusk nearest to each ending
	mornings []position

	wish, wishAtDusk *node // the soonest after which it holds, and at whose dusk it does
}

type miss struct {
	*node
	unmet int
}

func newFindings(d *world.Domain) *findings {
	return &findings{facts: make([]*node, len(d.Facts)), endings: make([]*node, len(d.Endings)), misses: make([]miss, len(d.Endings))}
}

func (h *findings) of(g goal) *node {
	switch g.kind {
	case world.Endings:
		return h.endings[g.index]
	case world.Facts:
		return h.facts[g.index]
	default:
		return h.wish
	}
}

func sooner(best, n *node) *node {
	switch {
	case best == nil:
		return n
	case n == nil || n.day > best.day:
		return best
	case n.day < best.day || n.moves < best.moves:
		return n
	default:
		return best
	}
}

func nearer(best, m miss) miss {
	switch {
	case best.node == nil:
		return m
	case m.node == nil || m.unmet > best.unmet:
		return best
	case m.unmet < best.unmet || m.facts > best.facts:
		return m
	default:
		return best
	}
}

// note records what a move taught or came to, and how near it came to each
// ending whose requirements are given.
func (s *searcher) note(h *findings, p position) {
	if s.grants(p.node, p.state()) {
		h.wish = sooner(h.wish, p.node)
	} else if s.grants(p.node, p.dusk) {
		h.wishAtDusk = sooner(h.wishAtDusk, p.node)
	}
	p.eachLearned(func(f int) { h.facts[f] = sooner(h.facts[f], p.node) })
	if !p.endsDay() {
		return
	}
	h.endings[p.ending] = sooner(h.endings[p.ending], p.node)
	for i, list := range s.requirements {
		if h.endings[i] == nil {
			h.misses[i] = nearer(h.misses[i], miss{p.node, len(unmet(p.dusk, list))})
		}
	}
}

func unmet(dusk *world.State, list []requirement) []requirement {
	return slices.DeleteFunc(slices.Clone(list), func(r requirement) bool { return r.Holds(world.Env{State: dusk}) == r.want })
}

func (h *findings) keepMorning(n *node) {
	h.mornings = keep(h.mornings, position{node: n}, mostMornings)
}

func (h *findings) add(o *findings) {
	h.wish, h.wishAtDusk = sooner(h.wish, o.wish), sooner(h.wishAtDusk, o.wishAtDusk)
	for f, n := range o.facts {
		h.facts[f] = sooner(h.facts[f], n)
	}
	for i, n := range o.endings {
		h.endings[i], h.misses[i] = sooner(h.endings[i], n), nearer(h.misses[i], o.misses[i])
	}
	for _, m := range o.mornings {
		h.keepMorning(m.node)
	}
}
