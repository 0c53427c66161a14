package graph

import (
	"math"
	"slices"

	"countersign/engine/world"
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
func arguments(d *world.Domain) map[world.Pos]span {
	spans := map[world.Pos]span{}
	var note func(e *world.Expr, tools ...int)
	note = func(e *world.Expr, tools ...int) {
		if e == nil {
			return
		}
		if e.Op == world.OpArg {
			for _, t := range tools {
				s := paramSpan(&d.Tools[t].Params[e.Row])
				if before, ok := spans[e.Pos]; ok {
					s = s.with(before)
				}
				spans[e.Pos] = s
			}
		}
		for _, arg := range e.Args {
			note(arg, tools...)
		}
	}
	for i := range d.Tools {
		for _, need := range d.Tools[i].Needs {
			note(need.When, i)
		}
		for _, a := range d.Tools[i].Set {
			note(a.Value, i)
		}
	}
	for i := range d.Orders {
		note(d.Orders[i].Broken, d.Orders[i].Tools...)
	}
	for i := range d.People {
		for t, request := range d.People[i].Requests {
			note(request.When, t)
			note(request.Maybe, t)
		}
	}
	return spans
}
