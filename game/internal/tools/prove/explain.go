package prove

import (
	"context"
	"slices"

	"countersign/engine/world"
)

// A Miss says what stood in the way of an ending or a fact.
type Miss struct {
	Impossible  bool     // the goal graph rules it out
	Unexplained bool     // the work allowed for explaining went on earlier misses
	Nearest     *Nearest // nil for a fact, or if no day was finished
	Reasons     []Reason // a tree, in reading order
	Roots       []Reason // those of its leaves that can never hold
}

// Nearest is the dusk that came nearest to an ending.
type Nearest struct {
	Days   [][]world.Command
	Ending string
	Facts  int // known then
	Unmet  []Reason
}

// A Reason is something that had to come about and did not.
type Reason struct {
	Depth int
	Text  string
	Pos   world.Pos
}

// explainWork bounds the explaining of all misses together. It is done even
// after a search is stopped, and must not keep anyone waiting then.
const explainWork = 300 * millisecond

func (p *prover) startExplaining() {
	p.budget = &budget{ctx: context.WithoutCancel(p.ctx), limit: explainWork}
}

func (p *prover) explainMisses(r *Report) {
	p.startExplaining()
	open := map[goal]bool{}
	for _, g := range p.goals {
		open[g] = true
	}
	r.Facts = make([]*Miss, len(p.d.Facts))
	for _, g := range p.missing(p.allGoals()) {
		m := &Miss{Impossible: !open[g], Unexplained: p.over()}
		if !m.Unexplained {
			p.explain(g, m)
		}
		if g.kind == world.Endings {
			r.Endings[g.index].Miss = m
		} else {
			r.Facts[g.index] = m
		}
	}
}

func (p *prover) explain(g goal, m *Miss) {
	state := p.root.state()
	if g.kind == world.Endings && p.found.misses[g.index].node != nil {
		near, _ := p.restore(p.found.misses[g.index].node) // this context never ends
		m.Nearest = &Nearest{Days: near.days(), Ending: p.d.Endings[near.ending].ID, Facts: knowledge(near.dusk)}
		for _, r := range unmet(near.dusk, p.requirements[g.index]) {
			m.Nearest.Unmet = append(m.Nearest.Unmet, Reason{Text: r.String(), Pos: r.Pos})
		}
		if !m.Impossible {
			state = near.dusk
		}
	} else if !m.Impossible {
		informed, _ := p.restore(p.bestInformed)
		state = informed.state()
	}
	x := explainer{estimator: p.borrow().look(state, nil, true), Miss: m, told: map[term]bool{}}
	x.follow(p.term(g), 0)
	if x.spent() { // its costs may be wrong
		m.Reasons, m.Roots, m.Unexplained = nil, nil, true
	}
	p.giveBack(x.estimator)
}

type explainer struct {
	*estimator
	*Miss
	told map[term]bool
}

// follow writes a term that is unmet, and under it the parts that make it so.
// It reports whether the writer has been given something to read.
func (x *explainer) follow(t term, depth int) (said bool) {
	c, captioned := x.captions[t]
	x.work += perVertex
	if x.told[t] {
		return captioned || slices.ContainsFunc(x.vertices[t].parts, func(part term) bool { return x.told[part] && x.cost(part) == never })
	}
	x.told[t] = len(x.vertices[t].parts) > 0 || captioned
	at := len(x.Reasons)
	if captioned {
		x.Reasons = append(x.Reasons, Reason{depth, c.text, c.pos})
		depth++
	}
	for _, part := range x.blocking(t) {
		said = x.follow(part, depth) || said
	}
	switch {
	case !captioned || x.cost(t) != never || len(x.Reasons) > at+1:
	case said:
		x.Reasons[at].Text += ": see above"
	default:
		if c.dead != "" {
			x.Reasons[at].Text += ": " + c.dead
		}
		x.Roots = append(x.Roots, Reason{0, x.Reasons[at].Text, c.pos})
	}
	return said || captioned
}

// blocking lists the parts to blame: those that can never hold or, if the term
// can, the unmet parts of its cheapest way.
func (x *explainer) blocking(t term) []term {
	n, whole := &x.vertices[t], x.cost(t)
	var parts []term
	for _, part := range n.parts {
		c := x.cost(part)
		switch unmet := c != never && c != 0; {
		case whole == never && c != never, whole != never && !unmet:
		case whole != never && n.shape == anyOf:
			if c == whole {
				return []term{part}
			}
		default:
			parts = append(parts, part)
		}
	}
	return parts
}
