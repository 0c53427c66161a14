package prove

import (
	"slices"

	"countersign/engine/world"
)

// A Miss says what stood in the way of an ending or a fact.
type Miss struct {
	Impossible bool     // the scenario's conditions rule it out, whatever is played
	Nearest    *Nearest // nil for a fact, or if no day was finished
	Reasons    []Reason // a tree, in reading order
	Roots      []Reason // those of its leaves that can never hold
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

func (p *prover) explain(g goal) *Miss {
	from, m := p.wisest, &Miss{Impossible: !p.possible(p.root, p.term(g), true)}
	state := from.state()
	if g.kind == world.Endings && p.found.misses[g.index].stop != nil {
		from = p.found.misses[g.index].stop
		state = from.dusk
		m.Nearest = &Nearest{Days: days(from), Ending: p.d.Endings[from.ending].ID, Facts: knowledge(state)}
		for _, r := range unmet(state, g.index) {
			m.Nearest.Unmet = append(m.Nearest.Unmet, Reason{Text: r.String(), Pos: r.Pos})
		}
	}
	if m.Impossible {
		state = p.root.state()
	}
	x := explainer{gauge: p.gauge().look(state, nil, true), Miss: m, told: map[term]bool{}}
	x.follow(p.term(g), 0)
	return m
}

type explainer struct {
	*gauge
	*Miss
	told map[term]bool
}

// follow writes a term that is unmet, and under it the parts that make it so.
// It reports whether the writer has been given something to read.
func (x *explainer) follow(t term, depth int) (said bool) {
	c, captioned := x.captions[t]
	if x.told[t] {
		return captioned || slices.ContainsFunc(x.nodes[t].parts, func(part term) bool { return x.told[part] && x.cost(part) == never })
	}
	x.told[t] = len(x.nodes[t].parts) > 0 || captioned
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
	n, whole := &x.nodes[t], x.cost(t)
	var parts []term
	for _, part := range n.parts {
		switch c := x.cost(part); {
		case whole == never && c != never, whole != never && (c == never || c == 0):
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
