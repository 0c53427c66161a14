package scenario

import (
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"

	"countersign/engine/world"
	"countersign/internal/inside"
)

// rowAtHand has a meaning only where rows are being gone through, so it is no reserved word.
const rowAtHand = "row"

var (
	namePath     = lazyPattern(`^[\pL_][\pL\pM\pN_]*(\.[\pL\pM\pN_]+)*$`)
	quotedChoice = lazyPattern(`^"[^"]*"$|^[^"?]+ \? .+ : (".*"|[\pL_][\pL\pM\pN_]*(\.[\pL\pM\pN_]+)+)\)*$`)
)

// scanning brings a table's row at hand into scope, until the function it returns is called.
func (c *compiler) scanning(table int) (leave func()) {
	outer := c.scanned
	c.scanned = &table
	return func() { c.scanned = outer }
}

func (c *compiler) typeName(t world.Type) string {
	if table := t.Table(); table != world.None && t != anyType {
		return "a row of " + c.d.Tables[table].ID
	}
	return typeNames[t]
}

// spellsKey reports whether a term that must give a row is a key, bare or in quotes.
func (f *formula) spellsKey(n ast.Node, want world.Type) bool {
	switch n.(type) {
	case *ast.IdentifierNode:
		e := f.lookUp(n)
		isKey := f.d.Tables[want.Table()].Find(f.word(n)) != world.None
		return e == nil || e.Type != want && isKey
	case *ast.BinaryNode, *ast.IntegerNode, *ast.StringNode:
		return validID(f.word(n))
	default:
		return false
	}
}

// key lowers a term that names a row of a table. In a game, that may be an inserted one.
func (f *formula) key(n ast.Node, word string, table int) *world.Expr {
	t := &f.d.Tables[table]
	row := t.Find(word)
	switch {
	case f.sealed && row == world.None:
		return f.fail(n, "%s has no row %s", t.ID, quote(word))
	case !f.sealed && !f.startsWith(table, row):
		return f.fail(n, "%s has no row %s%s", t.ID, quote(word), f.rowAdvice(table, word))
	}
	return f.constant(n, inside.Methods(f.d).RowOf(table), int64(row))
}

func (c *compiler) rowAdvice(table int, key string) string {
	keys := c.sheets[table].keys
	return suggest(key, keys[:min(len(keys), many)])
}

// member lowers TABLE.KEY, and ROW.COLUMN.
func (f *formula) member(n *ast.MemberNode) *world.Expr {
	property, ok := n.Property.(*ast.StringNode)
	if !ok || n.Optional {
		return f.fail(n, "write a row as TABLE.KEY or TABLE[\"KEY\"], and a cell as ROW.COLUMN")
	}
	name := f.propertyName(property)
	if table := f.tableNamed(n.Node); table != world.None {
		return f.key(n, name, table)
	}
	row := f.lower(n.Node, anyType)
	switch {
	case row == mistake:
		return mistake
	case row.Type.Table() == world.None:
		return f.fail(n, "%s is %s, and only a row has columns", quote(row.Source), f.typeName(row.Type))
	}
	t := &f.d.Tables[row.Type.Table()]
	column := f.columnOf(t, name, f.at(property))
	if column == world.None {
		return mistake
	}
	e := f.term(n, world.OpColumn, t.Columns[column].Type, row)
	e.Row, e.Col = row.Type.Table(), column
	return e
}

// propertyName reads what follows a dot, or stands quoted between square brackets.
func (f *formula) propertyName(n *ast.StringNode) string {
	if s := f.span(n); f.masked[s.from] != '"' {
		return strings.ToLower(f.cut(s))
	}
	return f.word(n)
}

func (f *formula) memberSpan(n *ast.MemberNode) span {
	s := span{f.bracketed(n.Node).from, f.span(n.Property).to}
	after := f.bracketed(n.Node).to
	if open := slices.IndexFunc(f.masked[after:], func(r rune) bool { return r != ' ' }); open >= 0 && f.masked[after+open] == '[' {
		s.to = f.closers[after+open] + 1
	}
	return s
}

// tableNamed finds the table that a bare name stands for. A name that holds a row hides it.
func (f *formula) tableNamed(n ast.Node) int {
	if _, bare := n.(*ast.IdentifierNode); !bare {
		return world.None
	}
	if e := f.lookUp(n); e != nil && e.Type.Table() != world.None {
		return world.None
	}
	return f.find(world.Tables, f.word(n))
}

// aggregate lowers rows() and sum().
func (f *formula) aggregate(n *ast.CallNode, name string) *world.Expr {
	table := f.resolve(world.Tables, f.word(n.Arguments[0]), f.at(n.Arguments[0]))
	if table == world.None {
		return mistake
	}
	defer f.scanning(table)()
	op, rest := world.OpRows, n.Arguments[1:]
	var args []*world.Expr
	if name == "sum" {
		op, args, rest = world.OpSum, append(args, f.expect(rest[0], world.Number)), rest[1:]
	}
	for _, condition := range rest {
		args = append(args, f.expect(condition, world.Truth))
	}
	e := f.term(n, op, world.Number, args...)
	if e != mistake {
		e.Row = table
	}
	return e
}

// phrase lowers quoted words that stand beside text. In a game, words that no cell can hold equal none.
func (f *formula) phrase(n ast.Node, words string) *world.Expr {
	if f.sealed {
		return f.constant(n, world.Phrase, int64(slices.Index(f.d.Symbols, words)))
	}
	return f.constant(n, world.Phrase, f.intern(words))
}
