package world

import (
	"iter"
	"slices"

	"countersign/internal/inside"
)

// A scan is a pass over a table's rows.
type scan struct {
	row int // the row at hand

	// A count or sum inside another has its own row at hand, so it comes to the
	// same for every outer row. Keeping it makes any nesting linear in the rows.
	inner map[*Expr]outcome
}

type outcome struct {
	value int64
	ok    bool
}

// rowsPerWrite is how many rows can be read in the time that it takes to write one.
const rowsPerWrite = 16

// spend tells a search that some rows have been read.
func (s *State) spend(rows int) {
	if count := inside.Behind(&s.door).Rows; count != nil {
		count.Add(int64(rows))
	}
}

// column reads a cell. A row that is gone has none.
func (e *Expr) column(env *Env) (int64, bool) {
	id, ok := e.Args[0].eval(env)
	row := env.State.tables[e.Row].Get(int(id))
	if ok && row == nil {
		e.fail(env.State, "reads a row that is not there")
	}
	if !ok || row == nil {
		return 0, false
	}
	return row.Cells[e.Col], true
}

// aggregate is a count or a sum.
func (e *Expr) aggregate(env *Env) (int64, bool) {
	outer := env.scan
	if outer == nil {
		return e.pass(*env)
	}
	known, ok := outer.inner[e]
	if !ok {
		known.value, known.ok = e.pass(*env)
		if outer.inner == nil {
			outer.inner = map[*Expr]outcome{}
		}
		outer.inner[e] = known
	}
	return known.value, known.ok
}

func (e *Expr) pass(env Env) (total int64, ok bool) {
	set, filter := &env.State.tables[e.Row], e.Args
	if e.Op == OpSum {
		filter = e.Args[1:]
	} else if len(filter) == 0 {
		return int64(set.Len), true
	}
	env.State.spend(set.Len)
	env.scan = &scan{}
	for env.scan.row = range set.All() {
		v := int64(1)
		if len(filter) > 0 {
			if v, ok = filter[0].eval(&env); !ok {
				return 0, false
			}
		}
		if v != 0 && e.Op == OpSum {
			if v, ok = e.Args[0].eval(&env); !ok {
				return 0, false
			}
		}
		if total, ok = combine(OpAdd, total, v); !ok {
			e.fail(env.State, "overflows")
			return 0, false
		}
	}
	return total, true
}

// Row returns a copy of a row's cells, or nil if it is not there.
func (s *State) Row(table, row int) []int64 {
	if r := s.tables[table].Get(row); r != nil {
		return slices.Clone(r.Cells)
	}
	return nil
}

// Digest is the same for two states of one game only if a table has the same rows
// in both, and the same key for its next. Its value may change between releases.
func (m stateMethods) Digest(table int) [3]uint64 {
	set := &m.Of.tables[table]
	return [3]uint64{set.Digest[0], set.Digest[1], uint64(set.Next)}
}

// Rows visits, in order, the rows of a table that pass a condition on the row at
// hand. With no condition it visits them all.
func (s *State) Rows(table int, where *Expr) iter.Seq[int] {
	return func(yield func(int) bool) {
		passes := stateMethods{s}.Filter(where)
		for id := range s.tables[table].All() {
			if passes(id) && !yield(id) {
				return
			}
		}
	}
}

// Filter returns a test of whether a row passes a condition on the row at hand.
// The test is for one goroutine.
func (m stateMethods) Filter(where *Expr) func(row int) bool {
	s := m.Of
	if where == nil {
		return func(int) bool { return true }
	}
	env := &Env{State: s, scan: &scan{}}
	return func(row int) bool {
		s.spend(1)
		env.scan.row = row
		v, ok := where.eval(env)
		return ok && v != 0
	}
}

// Foreseen returns s with its tables as the call that waits would leave them.
func (m stateMethods) Foreseen() *State {
	s := m.Of
	after := *s
	if s.foreseen != nil {
		after.tables = *s.foreseen
	}
	return &after
}

// Foresee notes what the rehearsal of the call that waits did to the tables. It
// is not saved: the call is rehearsed again when its game is opened.
func (m draftMethods) Foresee(rehearsed *State) { m.Of.foreseen = new(rehearsed.tables) }

// ChangedRows visits, in order, the rows of a table in which after differs from s.
// Its cost follows their number.
func (m stateMethods) ChangedRows(table int, after *State) iter.Seq[int] {
	s := m.Of
	return func(yield func(int) bool) {
		for d := range s.tables[table].Differences(&after.tables[table]) {
			if !yield(d.ID) {
				return
			}
		}
	}
}
