package graph

import (
	"math"
	"slices"

	"countersign/engine/world"
	"countersign/internal/rules"
)

func (s span) with(o span) span { return span{min(s.lo, o.lo), max(s.hi, o.hi)} }

// combine bounds a sum, a product and the like, and gives up where it might overflow.
func combine(op world.Op, a, b span) span {
	switch both := a.with(b); {
	case op == world.OpMin:
		return span{both.lo, min(a.hi, b.hi)}
	case op == world.OpMax:
		return span{max(a.lo, b.lo), both.hi}
	case both.lo < math.MinInt32 || both.hi > math.MaxInt32:
		return anything
	case op == world.OpAdd:
		return span{a.lo + b.lo, a.hi + b.hi}
	case op == world.OpSub:
		return span{a.lo - b.hi, a.hi - b.lo}
	default:
		corners := []int64{a.lo * b.lo, a.lo * b.hi, a.hi * b.lo, a.hi * b.hi}
		return span{slices.Min(corners), slices.Max(corners)}
	}
}

func paramSpan(p *world.Param) span {
	if p.Choices != nil {
		return span{slices.Min(p.Choices), slices.Max(p.Choices)}
	}
	return span{p.Min, p.Max}
}

// arguments bounds each mention of an argument by the tools that it can come from.
// It goes by place in the files, since one order may be compiled several times.
func arguments(d *world.Domain, sites []rules.Site) map[world.Pos]span {
	spans := map[world.Pos]span{}
	for i := range sites {
		tools := []int{sites[i].Index} // only a site that is a tool's has arguments to mention
		switch s := &sites[i]; s.Kind {
		case rules.AtOrder:
			tools = d.Orders[s.Index].Tools
		case rules.AtHarm, rules.AtFlag:
			tools = d.Harms[s.Index].Tests[s.Nth].Tools
		default:
		}
		note := func(term, _ *world.Expr) {
			if term.Op != world.OpArg {
				return
			}
			for _, t := range tools {
				s := paramSpan(&d.Tools[t].Params[term.Row])
				if before, ok := spans[term.Pos]; ok {
					s = s.with(before)
				}
				spans[term.Pos] = s
			}
		}
		for _, e := range sites[i].Expressions() {
			rules.EachTerm(e, note)
		}
	}
	return spans
}
