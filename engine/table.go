package engine

import (
	"iter"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/present"
	"countersign/internal/prose"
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
	Table    string // the id of the table whose rows its cells name, if the player may see it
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
	Label  string // what is shown for the key, which a translation may have a word for
	Values []Value
}

// cells words the shown cells of one table.
type cells struct {
	presenter present.Presenter
	table     int
	shown     []int
}

func (c *cells) heading(s *world.State) Heading {
	t := &c.presenter.Domain.Tables[c.table]
	h := Heading{ID: t.ID, Name: t.Name}
	for _, i := range c.shown {
		column := Column{ID: t.Columns[i].ID, Name: t.Columns[i].Name, Number: t.Columns[i].Type == world.Number}
		if named := t.Columns[i].Type.Table(); named != world.None && rules.TableShown(s, named) {
			column.Table = s.Domain().Tables[named].ID
		}
		h.Columns = append(h.Columns, column)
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
			all = append(all, Table{c.heading(s), c, s})
		}
	}
	return all
}

func (t Table) read(row int) Row {
	return Row{t.key(row), t.presenter.Choice(t.key(row)), t.values(rules.Keep(t.state.Row(t.table, row), t.shown))}
}

// Row finds a row by its key or its label, if it is there and the player may see it.
func (t Table) Row(key string) (_ Row, ok bool) {
	row := t.state.Domain().Tables[t.table].Find(prose.TranslationOf(t.state.Domain()).Key(t.ID, key))
	if !rules.RowShown(t.state, t.table, row) {
		return Row{}, false
	}
	return t.read(row), true
}

// Keys visits the key of each row, and words none of its cells.
func (t Table) Keys() iter.Seq[string] {
	return func(yield func(string) bool) {
		for row := range rules.ShownRows(t.state, t.table) {
			if !yield(t.key(row)) {
				return
			}
		}
	}
}

// Rows finds the rows in whose key and cells every word of a query appears, in
// any letter case. It returns how many there are, and a way to read the nth.
func (t Table) Rows(query string) (count int, nth func(int) Row) {
	search := t.search(query)
	var found []int
	for row := range rules.ShownRows(t.state, t.table) {
		if search.all == 0 || search.finds(row, rules.Keep(t.state.Row(t.table, row), t.shown)) {
			found = append(found, row)
		}
	}
	return len(found), func(n int) Row { return t.read(found[n]) }
}

// A TableChange is what a held call would do to the rows of a table that the player may see.
type TableChange struct {
	Heading
	Inserted, Updated, Deleted int
	Notable                    []Notable // those that any of the rows are. Such rows come first

	cells
	changes []rules.RowChange
	logged  []RowChange // in their place, for a call in the log
}

// A Notable is a kind of row that the author has a hold count, such as "unpaid".
type Notable struct {
	Label string
	Count int
}

// A RowChange has a row's values on each side of a call, or nil where the row is not there.
type RowChange struct {
	Key, Label    string
	Before, After []Value
	Notable       []string // the labels that it has
}

// Len returns how many rows would change.
func (t TableChange) Len() int { return len(t.changes) + len(t.logged) }

// Row returns the nth of them.
func (t TableChange) Row(n int) RowChange {
	if t.logged != nil {
		return t.logged[n]
	}
	c := &t.changes[n]
	return RowChange{t.key(c.Row), t.presenter.Choice(t.key(c.Row)), t.values(c.Before), t.values(c.After), t.labels(c.Notable)}
}

func (c *cells) labels(kinds uint8) (labels []string) {
	for kind := range c.presenter.Domain.Tables[c.table].Notable {
		if kinds&(1<<kind) != 0 {
			labels = append(labels, c.label(kind))
		}
	}
	return labels
}

// notable names the kinds that have a count.
func (c *cells) notable(counts []int) (all []Notable) {
	for kind, count := range counts[:min(len(counts), len(c.presenter.Domain.Tables[c.table].Notable))] {
		if count > 0 {
			all = append(all, Notable{c.label(kind), count})
		}
	}
	return all
}

func (c *cells) label(kind int) string {
	return c.presenter.Value(world.Phrase, c.presenter.Domain.Tables[c.table].Notable[kind].Label)
}

// Rows is Table.Rows for the rows that would change. A word may appear on either side.
func (t TableChange) Rows(query string) (count int, nth func(int) RowChange) {
	search := t.search(query)
	if search.all == 0 {
		return t.Len(), t.Row
	}
	var found []int
	for n, row := range t.logged {
		if search.inRow(row) == search.all {
			found = append(found, n)
		}
	}
	for n, c := range t.changes {
		if search.finds(c.Row, c.Before, c.After) {
			found = append(found, n)
		}
	}
	return len(found), func(n int) RowChange { return t.Row(found[n]) }
}

func tableChanges(w present.Presenter, s *world.State) (all []TableChange) {
	for i := range s.Domain().Tables {
		shown, changes := rules.ShownChanges(s, inside.Methods(s).Foreseen(), i)
		if changes == nil {
			continue
		}
		t := TableChange{cells: cells{w, i, shown}, changes: changes}
		t.Heading = t.heading(s)
		t.Inserted, t.Updated, t.Deleted = rules.Tally(changes)
		t.Notable = t.notable(rules.Notice(s, inside.Methods(s).Foreseen(), i, changes))
		all = append(all, t)
	}
	return all
}
