package world

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"countersign/internal/rows"
)

// A table is saved as one entry that sums it up, which is all that the hash
// reads, and one entry for each row that is not as the author wrote it.
const (
	tablePrefix = "table/" // and its id: the next row's number, and the digest
	rowPrefix   = "row/"   // and table/key: its cells, or goneRow
	goneRow     = "gone"
)

func summary(set *rows.Set) string {
	return fmt.Sprintf("%d %016x%016x", set.Next, set.Digest[0], set.Digest[1])
}

func (s *State) appendTables(entries []Entry) []Entry {
	for i := range s.tables {
		entries = append(entries, Entry{tablePrefix + s.domain.Tables[i].ID, summary(&s.tables[i])})
	}
	return entries
}

func (d *Domain) startingTables() []rows.Set {
	var tables []rows.Set
	for i := range d.Tables {
		tables = append(tables, d.Tables[i].authored.start)
	}
	return tables
}

// withRows adds the rows' entries to an outline.
func (s *State) withRows(outline []Entry) []Entry {
	if s.tables == nil {
		return outline
	}
	start := State{domain: s.domain, tables: s.domain.startingTables()}
	for _, c := range (stateMethods{&start}).RowChanges(s) {
		outline = append(outline, Entry{c.Key, c.After})
	}
	slices.SortFunc(outline, func(a, b Entry) int { return strings.Compare(a.Key, b.Key) })
	return outline
}

// RowChanges lists, by key, the rows' entries in which after differs from s. Its
// cost follows their number.
func (m stateMethods) RowChanges(after *State) []Change {
	s := m.Of
	var changes []Change
	for i := range s.tables {
		t := &s.domain.Tables[i]
		for diff := range s.tables[i].Differences(&after.tables[i]) {
			changes = append(changes, Change{
				Key:    rowPrefix + t.ID + "/" + t.Key(diff.ID),
				Before: s.domain.spellRow(t, diff.ID, diff.Before), After: s.domain.spellRow(t, diff.ID, diff.After),
			})
		}
	}
	slices.SortFunc(changes, func(a, b Change) int { return strings.Compare(a.Key, b.Key) })
	return changes
}

// spellRow gives "" for a row that is as it was written, or never was.
func (d *Domain) spellRow(t *Table, id int, row *rows.Row) string {
	switch written := t.authored.start.Get(id); {
	case row == nil && written != nil:
		return goneRow
	case row == nil, written != nil && written.Digest == row.Digest:
		return ""
	default:
		return string(d.appendCells(nil, t, row.Cells))
	}
}

// A tableReader gathers the entries of a state's tables.
type tableReader struct {
	domain    *Domain
	edits     map[int][]rows.Edit
	summaries map[int]string
}

func ofTables(key string) bool {
	return strings.HasPrefix(key, rowPrefix) || strings.HasPrefix(key, tablePrefix)
}

func (r *tableReader) read(e Entry) error {
	kind, ids, _ := strings.Cut(e.Key, "/")
	id, key, _ := strings.Cut(ids, "/")
	table := r.domain.Find(Tables, id)
	if table == None {
		return errForeign
	}
	if r.edits == nil {
		r.edits, r.summaries = map[int][]rows.Edit{}, map[int]string{}
	}
	if kind+"/" == tablePrefix {
		r.summaries[table] = e.Value
		return nil
	}
	edit, err := r.domain.readRow(&r.domain.Tables[table], key, e.Value)
	r.edits[table] = append(r.edits[table], edit)
	return err
}

func (d *Domain) readRow(t *Table, key, text string) (rows.Edit, error) {
	id := t.Find(key)
	switch {
	case id == None:
		return rows.Edit{}, errForeign
	case text == "":
		return rows.Edit{ID: id, Row: t.authored.start.Get(id)}, nil
	case text == goneRow:
		return rows.Edit{ID: id}, nil
	}
	words := strings.Split(text, "\t")[1:]
	if len(words) != len(t.Columns) {
		return rows.Edit{}, errForeign
	}
	cells := make([]int64, len(words))
	for i, word := range words {
		var err error
		if cells[i], err = d.readCell(t.Columns[i].Type, word); err != nil {
			return rows.Edit{}, err
		}
	}
	return d.edit(t, id, cells), nil
}

var errRows = errors.New("its rows do not add up to what the state says of it")

// apply makes the changes that were read, and holds each table to its summary.
func (r *tableReader) apply(draft *Draft) error {
	for i := range draft.tables {
		edits := r.edits[i]
		slices.SortFunc(edits, func(a, b rows.Edit) int { return cmp.Compare(a.ID, b.ID) })
		set := draft.tables[i].With(edits)
		next, _, _ := strings.Cut(r.summaries[i], " ")
		if n, err := strconv.Atoi(next); err == nil && n <= mostRows {
			for set.Next > max(n, r.domain.Tables[i].authored.start.Next) && set.Get(set.Next-1) == nil {
				set.Next-- // an insert was undone
			}
			set.Next = max(set.Next, n) // the last rows inserted may have gone again
		}
		if summary(&set) != r.summaries[i] {
			return fmt.Errorf("table %s: %w", r.domain.Tables[i].ID, errRows)
		}
		draft.putRows(i, set)
	}
	return nil
}
