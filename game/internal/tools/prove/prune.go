package prove

import "countersign/engine/world"

// A pruning is the parts of a goal graph's terms, less all that is settled for the
// rest of one day. Reading through it gives the same costs from fewer terms.
type pruning [][]term

func (g *estimator) prune(s *world.State, terms []term) pruning {
	g.look(s, nil, false).work += work(len(g.vertices)) * perTerm
	f := pruner{g, make(pruning, len(g.vertices)), map[term]term{}}
	for _, t := range terms {
		f.simplify(t)
	}
	return f.parts
}

type pruner struct {
	*estimator
	parts  pruning
	simple map[term]term
}

// simplify fills in a term's parts, and returns the simplest term that costs the same.
func (f *pruner) simplify(t term) term {
	if simple, ok := f.simple[t]; ok {
		return simple
	}
	f.simple[t] = t
	f.work += perVertex / 2
	switch n := &f.vertices[t]; {
	case n.shape == overnight, n.whole && f.cost(t) == never:
		f.parts[t], f.simple[t] = []term{f.no}, f.no
	case n.shape == known || n.shape == unknown:
		if f.state.Is(world.Knows, n.n) {
			f.simple[t] = f.truth(n.shape == known)
		}
	case n.shape == allOf:
		f.join(t, f.yes, f.no)
	case n.shape == anyOf:
		f.join(t, f.no, f.yes)
	default:
		for _, part := range n.parts {
			f.parts[t] = append(f.parts[t], f.simplify(part))
		}
	}
	return f.simple[t]
}

// join simplifies a sum or a choice, to which one constant is idle and the other decisive.
func (f *pruner) join(t, idle, decisive term) {
	var parts []term
	for _, part := range f.vertices[t].parts {
		if part = f.simplify(part); part == decisive {
			parts = []term{part}
			break
		} else if part != idle {
			parts = append(parts, part)
		}
	}
	switch f.parts[t] = parts; {
	case len(parts) == 1 && (parts[0] == f.no || f.vertices[t].price == 0):
		f.simple[t] = parts[0]
	case len(parts) == 0 && f.vertices[t].price == 0:
		f.simple[t] = idle
	}
}
