package graph

import (
	"math"
	"slices"

	"countersign/engine/world"
)

// A span holds every value that an expression might have.
type span struct{ lo, hi int64 }

var (
	never    = span{0, 0}
	always   = span{1, 1}
	either   = span{0, 1}
	anything = span{math.MinInt64, math.MaxInt64}
)

func truth(canFail, canHold bool) span {
	switch {
	case !canHold:
		return never
	case !canFail:
		return always
	default:
		return either
	}
}

// Obstacles lists the smallest terms that keep a condition from ever holding,
// in one beat or, for None, in any. It is nil if the condition might hold.
func (r *Reach) Obstacles(e *world.Expr, beat int) []*world.Expr {
	if e == nil || r.span(e, beat) != never {
		return nil
	}
	var terms []*world.Expr
	for i := 0; e.Op == world.OpAnd && i < len(e.Args); i++ {
		terms = append(terms, r.Obstacles(e.Args[i], beat)...)
	}
	if terms == nil {
		return []*world.Expr{e}
	}
	return terms
}

// Range gives bounds that a number never passes.
func (r *Reach) Range(e *world.Expr) (lo, hi int64) {
	s := r.span(e, world.None)
	return s.lo, s.hi
}

func (r *Reach) span(e *world.Expr, beat int) span {
	if t, ok := reads(e); ok {
		return r.reading(t, e)
	}
	switch e.Op {
	case world.OpConst:
		return span{e.N, e.N}
	case world.OpArg:
		if s, ok := r.args[e.Pos]; ok {
			return s
		}
	case world.OpAdd, world.OpSub, world.OpMul, world.OpMin, world.OpMax:
		return combine(e.Op, r.span(e.Args[0], beat), r.span(e.Args[1], beat))
	case world.OpTime:
		beats := r.beats(beat)
		return span{int64(beats[0]), int64(beats[len(beats)-1])}
	case world.OpCell:
		return cellSpan(e)
	case world.OpAfter:
		return r.span(e.Args[0], beat)
	case world.OpNot:
		s := r.span(e.Args[0], beat)
		return span{1 - s.hi, 1 - s.lo}
	case world.OpAnd, world.OpOr:
		return r.junction(e, beat)
	case world.OpEq, world.OpNe, world.OpLt, world.OpLe, world.OpGt, world.OpGe:
		return r.comparison(e, beat)
	}
	return anyOf(e.Type)
}

func anyOf(t world.Type) span {
	if t == world.Truth {
		return either
	}
	return anything
}

func (r *Reach) beats(beat int) []world.Clock {
	if beat == world.None {
		return r.d.Beats
	}
	return r.d.Beats[beat : beat+1]
}

func (r *Reach) reading(t thing, e *world.Expr) span {
	switch {
	case t.sort == variable:
		return r.values[t.a]
	case e.Op == world.OpRows:
		return span{0, math.MaxInt64}
	case t.sort == table:
		return anyOf(e.Type)
	case !r.got[t] && (t.sort != belief || !r.got[thing{belief, t.a, world.None}]):
		return never
	case e.Op == world.OpCount:
		return span{0, int64(r.d.Tools[t.a].Budget)}
	case e.Op == world.OpTotal:
		return combine(world.OpMul, paramSpan(&r.d.Tools[t.a].Params[e.Col]), span{0, int64(r.d.Tools[t.a].Budget)})
	default:
		return either
	}
}

func cellSpan(e *world.Expr) span {
	switch e.Field {
	case world.Trust, world.Suspicion:
		return span{0, 100}
	case world.Day:
		return span{1, math.MaxInt64}
	case world.Voice, world.Holds, world.Refusals:
		return span{0, math.MaxInt64}
	default:
		return anyOf(e.Type)
	}
}

func (r *Reach) junction(e *world.Expr, beat int) span {
	all := r.span(e.Args[0], beat)
	for _, term := range e.Args[1:] {
		if s := r.span(term, beat); e.Op == world.OpAnd {
			all = span{min(all.lo, s.lo), min(all.hi, s.hi)}
		} else {
			all = span{max(all.lo, s.lo), max(all.hi, s.hi)}
		}
	}
	if e.Op == world.OpAnd && all == either && r.clash(e.Args, beat) {
		return never
	}
	return all
}

func (r *Reach) comparison(e *world.Expr, beat int) span {
	a, b := r.span(e.Args[0], beat), r.span(e.Args[1], beat)
	switch e.Op {
	case world.OpLt:
		return truth(a.hi >= b.lo, a.lo < b.hi)
	case world.OpLe:
		return truth(a.hi > b.lo, a.lo <= b.hi)
	case world.OpGt:
		return truth(a.lo <= b.hi, a.hi > b.lo)
	case world.OpGe:
		return truth(a.lo < b.hi, a.hi >= b.lo)
	}
	overlap := a.lo <= b.hi && b.lo <= a.hi
	equal := overlap && r.canBe(e.Args[0], b) && r.canBe(e.Args[1], a)
	differ := a != b || a.lo != a.hi
	if e.Op == world.OpNe {
		return truth(equal, differ)
	}
	return truth(differ, equal)
}

// canBe looks closer than a span, at a term whose values can be listed.
func (r *Reach) canBe(e *world.Expr, other span) bool {
	switch value := other.lo; {
	case other.lo != other.hi:
		return true
	case e.Op == world.OpTime:
		return slices.Contains(r.d.Beats, world.Clock(value))
	case e.Op == world.OpCell && e.Field == world.Value && r.words[e.Row] != nil:
		return r.words[e.Row][value]
	default:
		return true
	}
}

// A quantity is something that a term can pin down.
type quantity struct {
	op       world.Op
	field    world.Field
	row, col int
	n        int64
}

// clash reports whether terms that could each hold cannot hold together, as in
// `here(a) and here(b)`.
func (r *Reach) clash(terms []*world.Expr, beat int) bool {
	allowed := map[quantity]span{}
	for _, term := range terms {
		e, s, ok := demand(term)
		if !ok || len(e.Args) > 0 {
			continue
		}
		q := quantity{e.Op, e.Field, e.Row, e.Col, e.N}
		if before, ok := allowed[q]; ok {
			s = span{max(s.lo, before.lo), min(s.hi, before.hi)}
		}
		if allowed[q] = s; s.lo > s.hi {
			return true
		}
	}
	s, timed := allowed[quantity{op: world.OpTime}]
	return timed && !slices.ContainsFunc(r.beats(beat), func(c world.Clock) bool { return s.lo <= int64(c) && int64(c) <= s.hi })
}

var opposite = map[world.Op]world.Op{
	world.OpEq: world.OpNe, world.OpNe: world.OpEq, world.OpLt: world.OpGe,
	world.OpGe: world.OpLt, world.OpGt: world.OpLe, world.OpLe: world.OpGt,
}

// demand reads a term as "this must lie within that".
func demand(term *world.Expr) (e *world.Expr, within span, ok bool) {
	op, want := term.Op, always
	if op == world.OpNot {
		term, want = term.Args[0], never
		op = opposite[term.Op]
	}
	if _, compares := opposite[term.Op]; !compares || term.Args[1].Op != world.OpConst {
		return term, want, true
	}
	switch e, n := term.Args[0], term.Args[1].N; {
	case op == world.OpEq:
		return e, span{n, n}, true
	case op == world.OpLe:
		return e, span{math.MinInt64, n}, true
	case op == world.OpGe:
		return e, span{n, math.MaxInt64}, true
	case op == world.OpLt && n > math.MinInt64:
		return e, span{math.MinInt64, n - 1}, true
	case op == world.OpGt && n < math.MaxInt64:
		return e, span{n + 1, math.MaxInt64}, true
	default:
		return nil, span{}, false
	}
}
