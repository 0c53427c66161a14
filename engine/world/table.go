package world

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strconv"
	"strings"

	"countersign/internal/rows"
)

// mostRows bounds the rows that a table can have had since it last started afresh.
const mostRows = 1_000_000

// A Table is rows of typed cells. Inside a game a row is known by a number: the
// author's rows count from 0, and inserted rows follow.
type Table struct {
	moreTableMethods //lint:ignore U1000 package inside reaches it
	Thing
	Columns     []Column
	Visible     *Expr // nil is never
	VisibleRows *Expr // nil is all of them
	Keeps       bool  // it lasts the night
	Notable     []Notable

	authored *authored   // never changes once the domain is sealed, so copies of a domain share it
	drawn    []drawnCell // likewise
}

// A Column is one cell of every row.
type Column struct {
	Thing
	Type    Type
	Choices []int64 // for a Symbol, the words that it can be
	Visible *Expr   // nil is whenever its table is
}

// A Notable kind of row is counted in a hold, and comes first there.
type Notable struct {
	Label int64 // a Phrase
	When  *Expr // of the row at hand
}

type drawnCell struct {
	row, column int
	value       *Expr
}

// Draw gives a cell a starting value that depends on the game's draws.
func (m tableMethods) Draw(row, column int, value *Expr) {
	m.Of.drawn = append(m.Of.drawn, drawnCell{row, column, value})
}

type authored struct {
	keys   []string
	ids    map[string]int
	cells  []int64 // row by row
	prefix string  // with a count after it, the key of an inserted row
	start  rows.Set
}

// Fill gives a table its starting rows, before its domain is sealed: their keys,
// and their cells row by row.
func (m tableMethods) Fill(keys []string, cells []int64) {
	a := &authored{keys: slices.Clone(keys), ids: make(map[string]int, len(keys)), cells: slices.Clone(cells), prefix: "new"}
	for id, key := range keys {
		a.ids[key] = id
	}
	for slices.ContainsFunc(keys, func(key string) bool { return a.inserted(key) != None }) {
		a.prefix += "_"
	}
	m.Of.authored = a
}

// inserted reads a key that has the form of an inserted row's.
func (a *authored) inserted(key string) int {
	digits, ok := strings.CutPrefix(key, a.prefix)
	if !ok {
		return None
	}
	n, err := strconv.Atoi(digits)
	if err != nil || n < 1 || n > mostRows || strconv.Itoa(n) != digits {
		return None
	}
	return len(a.keys) + n - 1
}

// Key returns a row's key, or "" for None.
func (t *Table) Key(row int) string {
	switch a := t.authored; {
	case row == None:
		return ""
	case row < len(a.keys):
		return a.keys[row]
	default:
		return a.prefix + strconv.Itoa(row-len(a.keys)+1)
	}
}

// Find returns the row that has or would have a key, or None. A state says whether it is there.
func (t *Table) Find(key string) int {
	if id, ok := t.authored.ids[key]; ok {
		return id
	}
	return t.authored.inserted(key)
}

func (d *Domain) sealTable(t *Table) {
	if t.authored == nil {
		tableMethods{t}.Fill(nil, nil)
	}
	a, width := *t.authored, len(t.Columns)
	edits := make([]rows.Edit, len(a.keys))
	for id := range edits {
		edits[id] = d.edit(t, id, a.cells[id*width:(id+1)*width])
	}
	a.start = new(rows.Set).With(edits)
	t.authored = &a
}

// edit makes a row of some cells, which it keeps.
func (d *Domain) edit(t *Table, id int, cells []int64) rows.Edit {
	var buffer [256]byte
	sum := sha256.Sum256(d.appendCells(append(buffer[:0], t.Key(id)...), t, cells))
	digest := rows.Digest{binary.BigEndian.Uint64(sum[:]), binary.BigEndian.Uint64(sum[8:])}
	return rows.Edit{ID: id, Row: &rows.Row{Cells: cells, Digest: digest}}
}

// appendCells spells cells as they are saved: each after a tab, which no cell can hold.
func (d *Domain) appendCells(text []byte, t *Table, cells []int64) []byte {
	for i, v := range cells {
		text = append(text, '\t')
		if word, ok := d.word(t.Columns[i].Type, v); ok {
			text = append(text, word...)
		} else {
			text = strconv.AppendInt(text, v, 10)
		}
	}
	return text
}

// word spells a value that is saved as a word and not as a number.
func (d *Domain) word(t Type, v int64) (string, bool) {
	switch {
	case t == Symbol || t == Phrase:
		return d.Symbols[v], true
	case t.Table() != None:
		return d.Tables[t.Table()].Key(int(v)), true
	default:
		return "", false
	}
}

// readCell undoes word, or reads a number.
func (d *Domain) readCell(t Type, text string) (int64, error) {
	var i int
	switch {
	case t == Symbol || t == Phrase:
		i = d.Find(symbols, text)
	case t.Table() == None:
		return strconv.ParseInt(text, 10, 64)
	case text == "":
		return None, nil
	default:
		i = d.Tables[t.Table()].Find(text)
	}
	if i == None {
		return 0, errForeign
	}
	return int64(i), nil
}
