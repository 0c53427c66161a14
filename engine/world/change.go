package world

import (
	"slices"

	"countersign/internal/rows"
)

// An Action is what an Edit does to a table.
type Action string

// The actions.
const (
	Insert Action = "insert"
	Update Action = "update"
	Delete Action = "delete"
)

// An Edit is one step of an effect's change. All of it is worked out before any is stored.
type Edit struct {
	Pos    Pos
	Action Action
	Table  int
	When   *Expr
	Row    *Expr   // the one row to update or delete; if nil, every row that passes Where
	Where  *Expr   // sees the row at hand
	Values []*Expr // one for each column. In an update they see the row at hand, and nil leaves a cell alone
}

// Edit applies one step. If a term of it cannot be computed, that term is
// returned and nothing is changed.
func (m draftMethods) Edit(step *Edit, args []int64) (failed *Expr) {
	d := m.Of
	env := &Env{State: &d.State, Args: args, scan: &scan{}}
	if step.When != nil {
		if v, ok := step.When.eval(env); !ok {
			return step.When
		} else if v == 0 {
			return nil
		}
	}
	ids, failed := d.targets(step, env)
	if failed != nil {
		return failed
	}
	d.spend(len(ids) * rowsPerWrite)
	edits := make([]rows.Edit, len(ids))
	for i, id := range ids {
		if edits[i].ID = id; step.Action != Delete {
			if edits[i], failed = d.rewritten(step, id, env); failed != nil {
				return failed
			}
		}
	}
	d.putRows(step.Table, d.tables[step.Table].With(edits))
	return nil
}

func (d *Draft) putRows(table int, set rows.Set) {
	d.tables = slices.Clone(d.tables)
	d.tables[table] = set
}

// targets lists the rows that a step writes.
func (d *Draft) targets(step *Edit, env *Env) (ids []int, failed *Expr) {
	set := &d.tables[step.Table]
	switch {
	case step.Action == Insert && set.Next >= mostRows:
		full := &Expr{Source: d.domain.Tables[step.Table].ID, Pos: step.Pos}
		full.fail(&d.State, "has had 1,000,000 rows, which is the limit")
		return nil, full
	case step.Action == Insert:
		return []int{set.Next}, nil
	case step.Row != nil:
		id, ok := step.Row.eval(env)
		if !ok {
			return nil, step.Row
		} else if set.Get(int(id)) == nil {
			step.Row.fail(&d.State, "is a row that is not there")
			return nil, step.Row
		}
		return []int{int(id)}, nil
	}
	d.spend(set.Len)
	for id := range set.All() {
		env.scan.row = id
		if v, ok := step.Where.eval(env); !ok {
			return nil, step.Where
		} else if v != 0 {
			ids = append(ids, id)
		}
	}
	return ids, nil
}

func (d *Draft) rewritten(step *Edit, id int, env *Env) (e rows.Edit, failed *Expr) {
	t := &d.domain.Tables[step.Table]
	cells := make([]int64, len(t.Columns))
	if old := d.tables[step.Table].Get(id); old != nil {
		copy(cells, old.Cells)
	}
	env.scan.row = id
	for i, value := range step.Values {
		if value == nil {
			continue
		}
		v, ok := t.Columns[i].compute(value, env)
		if !ok {
			return e, value
		}
		cells[i] = v
	}
	return d.domain.edit(t, id, cells), nil
}

func (c *Column) compute(value *Expr, env *Env) (int64, bool) {
	v, ok := value.eval(env)
	if ok && c.Choices != nil && !slices.Contains(c.Choices, v) {
		value.fail(env.State, "is not one of the choices of "+c.ID)
		return 0, false
	}
	return v, ok
}

// Restart puts a table back to its starting rows. A drawn cell that cannot be
// computed is a fault, and keeps its column's default.
func (m draftMethods) Restart(table int) {
	d := m.Of
	t := &d.domain.Tables[table]
	set := t.authored.start
	for _, drawn := range t.drawn {
		v, ok := t.Columns[drawn.column].compute(drawn.value, &Env{State: &d.State})
		if !ok {
			continue
		}
		cells := slices.Clone(set.Get(drawn.row).Cells)
		cells[drawn.column] = v
		set = set.With([]rows.Edit{d.domain.edit(t, drawn.row, cells)})
	}
	d.putRows(table, set)
}
