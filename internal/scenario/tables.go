package scenario

import (
	"cmp"
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/inside"
)

var columnTypes = map[string]world.Type{"number": world.Number, "truth": world.Truth, "text": world.Phrase, "time": world.Time}

// A sheet is a table's starting rows, from YAML or a CSV file, before their cells are read.
type sheet struct {
	keys  []string
	cells func(t *world.Table, into []int64)
}

// declareTables settles every table's columns and keys, since a cell may name a row of a later table.
func (c *compiler) declareTables() {
	cells := 0
	for _, n := range c.section("tables") {
		c.checkName(n.key, "a table")
		t := world.Table{Thing: thing(n), Keeps: n.is("keeps")}
		for _, column := range n.get("columns").all() {
			t.Columns = append(t.Columns, c.column(column))
		}
		s := c.yamlSheet(n.get("rows"))
		if rows := n.get("rows"); rows.ok() && rows.bare {
			s = c.csvSheet(&t, rows)
		}
		if cells += len(s.keys) * len(t.Columns); cells > maxCells {
			c.stop(n.head(), "too big: a scenario's tables may start with %s cells in all", figure(maxCells))
		}
		inside.Methods(&t).Fill(s.keys, nil)
		c.d.Tables, c.sheets = append(c.d.Tables, t), append(c.sheets, s)
	}
}

func (c *compiler) column(n *node) world.Column {
	column := world.Column{Thing: thing(n)}
	if c.checkName(n.key, "a column"); column.ID == keyColumn {
		c.errorf(n.head(), "a column cannot be called %s: that is each row's key, which every table has already", keyColumn)
	}
	kind := n.get("type")
	name, choices, row := kind.get("type"), cmp.Or(n.get("choices"), kind.get("choices")), cmp.Or(n.get("row"), kind.get("row"))
	switch given := slices.DeleteFunc([]*node{name, choices, row}, func(n *node) bool { return n == nil }); {
	case n.spoilt() || kind.spoilt():
	case len(given) != 1:
		c.errorf(n.head(), "a column needs one type: number, truth, text, time, {choices: [a, b]} or {row: TABLE}")
	case choices != nil:
		column.Type, column.Choices = world.Symbol, c.choices(choices)
	case row != nil:
		column.Type = c.rowType(row)
	default:
		column.Type = columnTypes[name.string()]
	}
	return column
}

// rowType reads `row: TABLE`. After an error it is Number.
func (c *compiler) rowType(n *node) world.Type {
	if table := c.ref(world.Tables, n); table != world.None {
		return inside.Methods(c.d).RowOf(table)
	}
	return world.Number
}

func (c *compiler) tables() {
	for i, n := range c.section("tables") {
		t := &c.d.Tables[i]
		t.Visible = c.visibility(n.get("visible"))
		for j, column := range n.get("columns").all() {
			t.Columns[j].Visible = c.condition(column.get("visible"))
		}
		leave := c.scanning(i)
		t.VisibleRows = c.condition(n.get("visible_rows"))
		t.Notable = c.notables(n.get("notable"))
		leave()

		var cells []int64
		for blank := c.blankRow(t); len(cells) < len(c.sheets[i].keys)*len(blank); {
			cells = append(cells, blank...)
		}
		c.sheets[i].cells(t, cells)
		inside.Methods(t).Fill(c.sheets[i].keys, cells)
	}
}

// blankRow has what a cell holds if it is given nothing.
func (c *compiler) blankRow(t *world.Table) []int64 {
	cells := make([]int64, len(t.Columns))
	for i, column := range t.Columns {
		switch {
		case column.Type == world.Phrase:
			cells[i] = c.intern("")
		case column.Type == world.Time && len(c.d.Beats) > 0:
			cells[i] = int64(c.d.Beats[0])
		case column.Type.Table() != world.None:
			cells[i] = world.None
		case column.Choices != nil:
			cells[i] = column.Choices[0]
		}
	}
	return cells
}

func (c *compiler) yamlSheet(n *node) sheet {
	entries := n.all()
	if n.ok() && n.bare {
		entries = nil
	}
	return sheet{keysOf(entries), func(t *world.Table, into []int64) {
		for id, row := range entries {
			for _, cell := range row.all() {
				i := c.columnOf(t, cell.key.text, cell.head())
				if i == world.None || !cell.ok() {
					continue
				}
				if e := c.startingCell(&t.Columns[i], cell); e.Op == world.OpConst {
					into[id*len(t.Columns)+i] = e.N
				} else {
					inside.Methods(t).Draw(id, i, e)
				}
			}
		}
	}}
}

// startingCell reads a plain value as it is, which is quick, and anything else as an expression of draws.
func (c *compiler) startingCell(column *world.Column, n *node) *world.Expr {
	if c.find(world.Variables, n.text) == world.None && column.Type != world.Phrase {
		if v, ok := c.plainCell(column, n.text); ok {
			return &world.Expr{Op: world.OpConst, Type: column.Type, N: v}
		}
	}
	defer c.starting()()
	return c.cell(column, n)
}

// plainCell reads a value of any type but text.
func (c *compiler) plainCell(column *world.Column, written string) (v int64, ok bool) {
	switch table := column.Type.Table(); {
	case table != world.None:
		v = int64(c.d.Tables[table].Find(written))
		return v, c.startsWith(table, int(v))
	case column.Type == world.Symbol:
		v, ok = c.symbols[written]
		return v, ok && slices.Contains(column.Choices, v)
	case column.Type == world.Truth:
		return parseTruth(written)
	case column.Type == world.Time:
		clock, err := world.ParseClock(written)
		return int64(inside.Methods(c.d).InOrder(clock)), err == nil
	default:
		v, err := world.ParseNumber(written)
		return v, err == nil
	}
}

// startsWith reports whether a row is one of those that a table starts with.
func (c *compiler) startsWith(table, row int) bool {
	return row != world.None && row < len(c.sheets[table].keys)
}

func columnIndex(t *world.Table, id string) int {
	return slices.IndexFunc(t.Columns, func(c world.Column) bool { return c.ID == id })
}

func (c *compiler) columnOf(t *world.Table, id string, at world.Pos) int {
	i := columnIndex(t, id)
	switch {
	case i != world.None:
	case c.sealed: // a suggestion could name what the player may not see
		c.errorf(at, "%s has no column %s", t.ID, quote(id))
	case id == keyColumn:
		c.errorf(at, "%s has no column %s: a row is itself its key, so leave %s out", t.ID, quote(id), keyColumn)
	default:
		c.errorf(at, "%s has no column %s%s", t.ID, quote(id), suggest(id, columnIDs(t)))
	}
	return i
}

func columnIDs(t *world.Table) []string {
	ids := make([]string, len(t.Columns))
	for i, column := range t.Columns {
		ids[i] = column.ID
	}
	return ids
}

// cell compiles what is written for a column, in a row or a step.
func (c *compiler) cell(column *world.Column, n *node) *world.Expr {
	if column.Type == world.Phrase && n.ok() && !c.computesText(n.text) {
		words := squeeze(n.text)
		if len([]rune(words)) > maxCellText {
			c.errorf(n.pos(), "a cell may have at most %s characters", figure(maxCellText))
		}
		return &world.Expr{Op: world.OpConst, Type: world.Phrase, N: c.intern(words), Source: words, Pos: n.pos()}
	}
	if n.ok() && n.text == "" {
		c.errorf(n.pos(), "expected %s here, and there is nothing", c.typeName(column.Type))
		return mistake
	}
	e := c.value(n, column.Type)
	for _, leaf := range outcomes(e) {
		if column.Choices != nil && leaf.Op == world.OpConst && !slices.Contains(column.Choices, leaf.N) {
			c.never(leaf.Pos, column.ID, leaf.N, column.Choices)
		}
	}
	return e
}

// computesText tells an expression from plain words, in a column of text: it is
// a name, perhaps with columns after it, or it ends in words between quotation marks
// that are the whole of it or follow a ? and a colon.
func (c *compiler) computesText(written string) bool {
	if quotedChoice().MatchString(written) {
		return true
	}
	name, _, dotted := strings.Cut(written, ".")
	if !namePath().MatchString(written) {
		return false
	}
	if dotted && c.find(world.Tables, name) != world.None {
		return true
	}
	if v := c.find(world.Variables, name); v != world.None {
		return !c.atStart || v < len(c.d.Variables) && c.d.Variables[v].Draw != nil
	}
	return paramIndex(c.params, name) != world.None || name == rowAtHand && c.scanned != nil
}
