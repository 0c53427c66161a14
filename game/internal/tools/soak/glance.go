package soak

import (
	"slices"

	"countersign/engine/world"
	"countersign/internal/rules"
)

// fallibleView reports whether anything that only a view computes could fail.
// Making a view takes far longer than a move, so a soak glances only if so.
func fallibleView(d *world.Domain) bool {
	return slices.ContainsFunc(d.Variables, func(v world.Variable) bool { return fallible(v.Visible) }) ||
		slices.ContainsFunc(d.Tables, fallibleTable) ||
		slices.ContainsFunc(d.Facts, func(f world.Fact) bool { return fallible(f.Pending) }) ||
		slices.ContainsFunc(d.Places, func(p world.Place) bool { return slices.ContainsFunc(p.Text, fallibleLine) })
}

func fallibleTable(t world.Table) bool {
	return fallible(t.Visible) || fallible(t.VisibleRows) || slices.ContainsFunc(t.Columns, func(c world.Column) bool { return fallible(c.Visible) })
}

func fallibleLine(l world.Line) bool {
	return fallible(l.When) || slices.ContainsFunc(l.Pieces, func(p world.Piece) bool { return fallible(p.Value) })
}

// sure lists the operations that cannot fail, so that a new one counts as able to.
var sure = []world.Op{
	world.OpConst, world.OpCell, world.OpTime, world.OpHeld, world.OpCount, world.OpRefused, world.OpNot, world.OpAnd, world.OpOr,
	world.OpIf, world.OpEq, world.OpNe, world.OpLt, world.OpLe, world.OpGt, world.OpGe, world.OpMin, world.OpMax,
}

func fallible(e *world.Expr) bool {
	return e != nil && (!slices.Contains(sure, e.Op) || slices.ContainsFunc(e.Args, fallible))
}

// glance computes what a view would, so that a fault in it is reported.
func glance(s *world.State) {
	d, env := s.Domain(), world.Env{State: s}
	for i := range d.Variables {
		d.Variables[i].Visible.Holds(env)
	}
	for i := range d.Tables {
		if rules.ShownColumns(s, i) != nil && fallible(d.Tables[i].VisibleRows) {
			rules.ShownRows(s, i)(func(int) bool { return true })
		}
	}
	for i := range d.Facts {
		if f := &d.Facts[i]; s.Is(world.Knows, i) && f.Deadline >= s.Get(world.Beat) {
			f.Pending.Holds(env)
		}
	}
	if here := s.Get(world.Here); here != world.None {
		for turn := range d.Places[here].Text {
			for _, piece := range pieces(d.Places[here].Text.Pick(env, turn)) {
				piece.Value.Holds(env)
			}
		}
	}
}

func pieces(l *world.Line) []world.Piece {
	if l == nil {
		return nil
	}
	return l.Pieces
}
