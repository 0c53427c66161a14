package engine

import (
	"slices"
	"strconv"
	"strings"

	"countersign/engine/world"
	"countersign/internal/present"
	"countersign/internal/rules"
)

// A Heading names a table, and those of its columns that the player may see.
type Heading struct {
	ID, Name string
	Columns  []Column
}

// A Column is one of a table's.
type Column struct {
	ID, Name string
	Number   bool
}

// A Table is what the player may see of one. It may have very many rows, so each is worded only when asked for.
type Table struct {
	Heading
	cells
	state *world.State
}

// A Row has a value for each column of its Heading.
type Row struct {
	Key    string
	Values []Value
}

// cells words the shown cells of one table.
type cells struct {
	presenter present.Presenter
	table     int
	shown     []int
}

func (c *cells) heading() Heading {
	t := &c.presenter.Domain.Tables[c.table]
	h := Heading{ID: t.ID, Name: t.Name}
	for _, i := range c.shown {
		h.Columns = append(h.Columns, Column{t.Columns[i].ID, t.Columns[i].Name, t.Columns[i].Type == world.Number})
	}
	return h
}

func (c *cells) key(row int) string { return c.presenter.Domain.Tables[c.table].Key(row) }

// values words one cell for each shown column. A row that is not there has none.
func (c *cells) values(shown []int64) []Value {
	if shown == nil {
		return nil
	}
	values := make([]Value, len(shown))
	for i, v := range shown {
		values[i] = value(c.presenter, c.presenter.Domain.Tables[c.table].Columns[c.shown[i]].Type, v)
	}
	return values
}

func tables(w present.Presenter, s *world.State) (all []Table) {
	for i := range s.Domain().Tables {
		if rules.TableShown(s, i) {
			c := cells{w, i, rules.ShownColumns(s, i)}
			all = append(all, Table{c.heading(), c, s})
		}
	}
	return all
}

// Rows finds the rows in whose key and cells every word of a query appears, in
// any letter case. It returns how many there are, and a way to read the nth.
func (t Table) Rows(query string) (count int, nth func(int) Row) {
	read := func(row int) Row { return Row{t.key(row), t.values(rules.Keep(t.state.Row(t.table, row), t.shown))} }
	words := strings.Fields(strings.ToLower(query))
	var found []int
	for row := range rules.ShownRows(t.state, t.table) {
		if len(words) == 0 || read(row).matches(words) {
			found = append(found, row)
		}
	}
	return len(found), func(n int) Row { return read(found[n]) }
}

// matches finds an amount with or without its digit groups, and a choice as it is shown or typed.
func (r Row) matches(words []string) bool {
	text := []byte(r.Key)
	for _, v := range r.Values {
		text = append(append(text, '\n'), v.Text...)
		switch typed := v.JSON.(type) {
		case int64:
			text = strconv.AppendInt(append(text, '\n'), typed, 10)
		case string:
			text = append(append(text, '\n'), typed...)
		}
	}
	lower := strings.ToLower(string(text))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(lower, word) })
}

// A TableChange is what a held call would do to the rows of a table that the player may see.
type TableChange struct {
	Heading
	Inserted, Updated, Deleted int

	cells
	changes []rules.RowChange
}

// A RowChange has a row's values on each side of a call, or nil where the row is not there.
type RowChange struct {
	Key           string
	Before, After []Value
}

// Len returns how many rows would change.
func (t TableChange) Len() int { return len(t.changes) }

// Row returns the nth of them.
func (t TableChange) Row(n int) RowChange {
	c := &t.changes[n]
	return RowChange{t.key(c.Row), t.values(c.Before), t.values(c.After)}
}

func tableChanges(w present.Presenter, s *world.State) (all []TableChange) {
	for i := range s.Domain().Tables {
		shown, changes := rules.ShownChanges(s, s.Foreseen(), i)
		if changes == nil {
			continue
		}
		t := TableChange{cells: cells{w, i, shown}, changes: changes}
		t.Heading = t.heading()
		t.Inserted, t.Updated, t.Deleted = rules.Tally(changes)
		all = append(all, t)
	}
	return all
}
