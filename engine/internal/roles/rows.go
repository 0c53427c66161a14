package roles

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"countersign/engine/world"
	"countersign/internal/rules"
)

const (
	cellTokens = 60
	rowTokens  = 200
	mostTerms  = 64 // of a query; each has a bit
	mostHops   = 2  // from a row to the rows that it names, such as a payment's invoice's payee
)

// A reading is the rows that a prompt holds.
type reading struct {
	text string
	keys map[int][]string // by table
}

// A sheet is what the player may see of a table.
type sheet struct {
	*world.Table
	index   int
	columns []int
	rows    []int
	matches map[int]uint64 // by row, the terms that it has, as bits
	taken   map[int]string // by row, its line in the prompt
}

type reader struct {
	state  *world.State
	sheets []*sheet
	terms  map[string]uint64
	left   int // tokens
}

// readRows writes out the rows of some tables that the player may see. If they
// do not all fit, it takes those that have most to do with a query, and the rows that those name.
func readRows(s *world.State, tables []int, query string) reading {
	r := reader{state: s, terms: map[string]uint64{}, left: rowsTokens}
	for _, term := range terms(query) {
		if r.terms[term] == 0 && len(r.terms) < mostTerms {
			r.terms[term] = 1 << len(r.terms)
		}
	}
	for _, table := range tables {
		t := &s.Domain().Tables[table]
		if cost := tokens(heading(t, 0, 0)) + nameTokens; rules.TableShown(s, table) && cost < r.left {
			r.left -= cost
			r.sheets = append(r.sheets, &sheet{
				Table: t, index: table, columns: rules.ShownColumns(s, table),
				rows: slices.Collect(rules.ShownRows(s, table)), taken: map[int]string{},
			})
		}
	}
	r.match()
	r.choose()
	return r.write()
}

// terms keeps a key such as i103 whole, and makes 12,500 meet 12500.
func terms(text string) []string {
	parts := strings.FieldsFunc(strings.ToLower(strings.ReplaceAll(text, ",", "")), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r)
	})
	parts = slices.DeleteFunc(parts, func(part string) bool { return filler[part] || part == "s" })
	for i := range parts {
		parts[i] = strings.TrimSuffix(parts[i], "s")
	}
	return parts
}

func (r *reader) has(text string) (found uint64) {
	for _, term := range terms(text) {
		found |= r.terms[term]
	}
	return found
}

// cell is a value as a call would give it.
func (r *reader) cell(t world.Type, v int64) string {
	switch d := r.state.Domain(); t {
	case world.Number:
		return fmt.Sprint(v)
	case world.Symbol:
		return d.Symbols[v]
	default:
		return d.Format(t, v)
	}
}

// named visits the shown rows, among those being read, that a row names in its shown cells.
func (r *reader) named(sh *sheet, row int, visit func(*sheet, int)) {
	cells := r.state.Row(sh.index, row)
	for _, column := range sh.columns {
		for _, other := range r.sheets {
			if other.index != sh.Columns[column].Type.Table() {
				continue
			}
			if _, shown := other.matches[int(cells[column])]; shown {
				visit(other, int(cells[column]))
			}
		}
	}
}

func (r *reader) match() {
	for _, sh := range r.sheets {
		sh.matches = make(map[int]uint64, len(sh.rows))
		for _, row := range sh.rows {
			cells, text := r.state.Row(sh.index, row), sh.Key(row)
			for _, column := range sh.columns {
				c := &sh.Columns[column]
				if text += " " + r.cell(c.Type, cells[column]); c.Type == world.Truth && cells[column] != 0 {
					text += " " + c.ID
				}
			}
			sh.matches[row] = r.has(text)
		}
	}
	for range mostHops {
		for _, sh := range r.sheets {
			for _, row := range sh.rows {
				r.named(sh, row, func(other *sheet, at int) { sh.matches[row] |= other.matches[at] })
			}
		}
	}
}

// ranked orders a sheet's rows by the terms that they have. A term counts for more the rarer it is.
func (sh *sheet) ranked() []int {
	var counts [mostTerms]int
	for _, found := range sh.matches {
		for ; found != 0; found &= found - 1 {
			counts[bits.TrailingZeros64(found)]++
		}
	}
	score := func(row int) (sum int) {
		for found := sh.matches[row]; found != 0; found &= found - 1 {
			sum += bits.Len(uint(len(sh.rows) / counts[bits.TrailingZeros64(found)]))
		}
		return sum
	}
	rows := slices.Clone(sh.rows)
	slices.SortStableFunc(rows, func(a, b int) int { return cmp.Compare(score(b), score(a)) })
	return rows
}

// choose takes a row from each table in turn: first of those that match, and then of the rest.
func (r *reader) choose() {
	queues := make([][]int, len(r.sheets))
	for i, sh := range r.sheets {
		queues[i] = sh.ranked()
	}
	for _, matching := range []bool{true, false} {
		for more := true; more; {
			more = false
			for i, sh := range r.sheets {
				q := queues[i]
				if len(q) > 0 && (!matching || sh.matches[q[0]] != 0) && r.take(sh, q[0], mostHops) {
					queues[i], more = q[1:], true
				}
			}
		}
	}
}

// take adds a row, if there is room, and then those that it names.
func (r *reader) take(sh *sheet, row, hops int) bool {
	if sh.taken[row] != "" {
		return true
	}
	var values []string
	cells := r.state.Row(sh.index, row)
	for _, column := range sh.columns {
		c := &sh.Columns[column]
		if value := r.cell(c.Type, cells[column]); value != "" {
			values = append(values, c.ID+" "+clip(value, cellTokens))
		}
	}
	line := clip(sh.Key(row)+": "+strings.Join(values, ", "), rowTokens) + "\n"
	if tokens(line) > r.left {
		return false
	}
	r.left, sh.taken[row] = r.left-tokens(line), line
	if hops > 0 {
		r.named(sh, row, func(other *sheet, at int) { r.take(other, at, hops-1) })
	}
	return true
}

func heading(t *world.Table, taken, of int) string {
	switch id := clip(t.ID, nameTokens); {
	case of == 0:
		return id + ": no rows\n"
	case taken < of:
		return fmt.Sprintf("%s (%d of %d rows):\n", id, taken, of)
	default:
		return id + ":\n"
	}
}

// write keeps the tables' own order, so that the same rows always make the same text.
func (r *reader) write() reading {
	var b strings.Builder
	keys := map[int][]string{}
	for _, sh := range r.sheets {
		b.WriteString(heading(sh.Table, len(sh.taken), len(sh.rows)))
		for _, row := range sh.rows {
			if line := sh.taken[row]; line != "" {
				b.WriteString(line)
				keys[sh.index] = append(keys[sh.index], sh.Key(row))
			}
		}
	}
	return reading{b.String(), keys}
}
