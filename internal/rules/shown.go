package rules

import (
	"iter"
	"slices"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/lang"
	"countersign/internal/prose"
)

// TableShown reports whether the player may see a table now.
func TableShown(s *world.State, table int) bool {
	visible := s.Domain().Tables[table].Visible
	return visible != nil && visible.Holds(world.Env{State: s})
}

// ShownColumns lists the columns of a table that the player may see now.
func ShownColumns(s *world.State, table int) []int {
	if !TableShown(s, table) {
		return nil
	}
	var shown []int
	for i, c := range s.Domain().Tables[table].Columns {
		if c.Visible.Holds(world.Env{State: s}) {
			shown = append(shown, i)
		}
	}
	return shown
}

// ShownRows visits the rows of a table that the player may see now.
func ShownRows(s *world.State, table int) iter.Seq[int] {
	if !TableShown(s, table) {
		return func(func(int) bool) {}
	}
	return s.Rows(table, s.Domain().Tables[table].VisibleRows)
}

// RowShown reports whether a row is there, and the player may see it.
func RowShown(s *world.State, table, row int) bool {
	return TableShown(s, table) && s.Row(table, row) != nil && inside.Methods(s).Filter(s.Domain().Tables[table].VisibleRows)(row)
}

// A RowChange is what the player may see of a change to one row: on each side,
// the cells of the shown columns, or nil if the row is not there.
type RowChange struct {
	Row           int
	Before, After []int64
	Notable       uint8 // a bit for each of the table's notable kinds, once Notice has set them
}

// ShownChanges lists what the player of s may see of the way in which a table
// differs in after, with the columns that they may see. A row is judged as it
// stands or, if it is new, as it would be. One that changes only in hidden
// cells is left out.
func ShownChanges(s, after *world.State, table int) (columns []int, changes []RowChange) {
	if !TableShown(s, table) {
		return nil, nil
	}
	columns = ShownColumns(s, table)
	visible := s.Domain().Tables[table].VisibleRows
	shownNow, shownAfter := inside.Methods(s).Filter(visible), inside.Methods(after).Filter(visible)
	for row := range inside.Methods(s).ChangedRows(table, after) {
		c := RowChange{Row: row, Before: Keep(s.Row(table, row), columns), After: Keep(after.Row(table, row), columns)}
		shown := shownNow
		if c.Before == nil {
			shown = shownAfter
		}
		if c.differs() && shown(row) {
			changes = append(changes, c)
		}
	}
	return columns, changes
}

func (c *RowChange) differs() bool {
	return c.Before == nil || c.After == nil || !slices.Equal(c.Before, c.After)
}

// MostNotable bounds a table's notable kinds.
const MostNotable = 8

// Notice marks the changes that are of a notable kind, puts them first, and counts each kind. Like
// ShownChanges, it judges a row as it stands or, if it is new, as it would be.
func Notice(s, after *world.State, table int, changes []RowChange) (counts []int) {
	for n, kind := range s.Domain().Tables[table].Notable {
		if counts = append(counts, 0); !inSight(s, kind.When) {
			continue
		}
		now, then := inside.Methods(s).Filter(kind.When), inside.Methods(after).Filter(kind.When)
		for i, c := range changes {
			if c.Before != nil && now(c.Row) || c.Before == nil && then(c.Row) {
				changes[i].Notable |= 1 << n
				counts[n]++
			}
		}
	}
	plain := make([]RowChange, 0, len(changes))
	notable := changes[:0]
	for _, c := range changes {
		if c.Notable == 0 {
			plain = append(plain, c)
		} else {
			notable = append(notable, c)
		}
	}
	copy(changes[len(notable):], plain)
	return counts
}

// inSight reports whether the player may see every table and column that a condition reads.
func inSight(s *world.State, e *world.Expr) bool {
	seen := true
	EachTerm(e, func(term, _ *world.Expr) {
		switch term.Op {
		case world.OpColumn:
			seen = seen && slices.Contains(ShownColumns(s, term.Row), term.Col)
		case world.OpRows, world.OpSum:
			seen = seen && TableShown(s, term.Row)
		default:
		}
	})
	return seen
}

// Tally counts changes by their kind.
func Tally(changes []RowChange) (inserted, updated, deleted int) {
	for _, c := range changes {
		switch {
		case c.Before == nil:
			inserted++
		case c.After == nil:
			deleted++
		default:
			updated++
		}
	}
	return inserted, updated, deleted
}

// Keep keeps some of a row's cells, in place. The columns are in order.
func Keep(cells []int64, columns []int) []int64 {
	if cells == nil {
		return nil
	}
	for i, column := range columns {
		cells[i] = cells[column]
	}
	return cells[:len(columns)]
}

// Bind checks the arguments that the player gives a tool. A row that they may
// not see gets the same error as one that there never was.
func Bind(s *world.State, tool int, args []world.Arg) ([]int64, error) {
	if err := rowsShown(s, tool, args); err != nil { // first, as any later error would give away that the row is there
		return nil, err
	}
	return s.Domain().Bind(tool, args)
}

func rowsShown(s *world.State, tool int, args []world.Arg) error {
	d := s.Domain()
	for _, a := range args {
		for _, p := range d.Tools[tool].Params {
			if p.ID == a.Name && !nameable(s, &p, a.Value) {
				return Unseen(s, a.Value)
			}
			if table := p.Row.Table(); p.ID == a.Name && table != world.None && !RowShown(s, table, d.Tables[table].Find(a.Value)) {
				return lang.M("table.no_row", lang.Text("argument", prose.TranslationOf(d).Parameter(p.ID)), lang.Text("key", a.Value))
			}
		}
	}
	return nil
}

// Offered lists the values that menus and searches give an argument now. There may be none.
func Offered(s *world.State, p *world.Param) []int64 {
	if p.Things {
		return slices.DeleteFunc(slices.Clone(p.Samples), func(id int64) bool { return !nameable(s, p, s.Domain().Symbols[id]) })
	}
	table := p.Row.Table()
	if table == world.None {
		return p.Samples
	}
	if p.Samples != nil {
		return slices.DeleteFunc(slices.Clone(p.Samples), func(row int64) bool { return !RowShown(s, table, int(row)) })
	}
	var rows []int64
	for row := range ShownRows(s, table) {
		if rows = append(rows, int64(row)); len(rows) == mostSamples {
			break
		}
	}
	return rows
}
