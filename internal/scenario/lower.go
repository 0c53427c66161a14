package scenario

import (
	"slices"
	"unicode"

	"github.com/expr-lang/expr/ast"

	"countersign/engine/world"
	"countersign/internal/inside"
)

var typeNames = map[world.Type]string{
	world.Number: "a number", world.Truth: "true or false", world.Symbol: "a word", world.Time: "a time of day",
	world.Phrase: "text",
}

var operators = map[string]world.Op{
	"and": world.OpAnd, "&&": world.OpAnd, "or": world.OpOr, "||": world.OpOr,
	"==": world.OpEq, "!=": world.OpNe, "<": world.OpLt, "<=": world.OpLe, ">": world.OpGt, ">=": world.OpGe,
	"+": world.OpAdd, "-": world.OpSub, "*": world.OpMul, "/": world.OpDiv, "%": world.OpMod,
}

func (f *formula) fail(n ast.Node, format string, args ...any) *world.Expr {
	f.errorf(f.at(n), format, args...)
	return mistake
}

func (f *formula) count(at world.Pos) {
	if f.terms++; f.terms > maxTerms {
		f.stop(at, "too big: a scenario's expressions may have %s terms in all", figure(maxTerms))
	}
}

// term makes the node for what is written at n, unless an operand is a mistake.
func (f *formula) term(n ast.Node, op world.Op, t world.Type, args ...*world.Expr) *world.Expr {
	if slices.Contains(args, mistake) {
		return mistake
	}
	return &world.Expr{Op: op, Type: t, Args: args, Source: f.written(n), Pos: f.at(n)}
}

func (f *formula) constant(n ast.Node, t world.Type, value int64) *world.Expr {
	e := f.term(n, world.OpConst, t)
	e.N = value
	return e
}

func (f *formula) cell(n ast.Node, t world.Type, field world.Field, row, col int) *world.Expr {
	e := f.term(n, world.OpCell, t)
	e.Field, e.Row, e.Col = field, row, col
	return e
}

// expect lowers a term that must be of a type.
func (f *formula) expect(n ast.Node, want world.Type) *world.Expr {
	e := f.lower(n, want)
	if e == mistake || want == anyType || e.Type == want {
		return e
	}
	if want == world.Phrase && e.Type == world.Symbol { // a word is text too
		return e
	}
	advice := map[world.Type]string{world.Truth: "; compare it with something", world.Time: `, such as "14:00"`}[want]
	return f.fail(n, "%s is %s, where %s is needed%s", quote(e.Source), f.typeName(e.Type), f.typeName(want), advice)
}

// lower type-checks a term. The hint settles how a bare or quoted word is read.
func (f *formula) lower(n ast.Node, hint world.Type) *world.Expr {
	if f.count(f.at(n)); f.stopped {
		return mistake
	}
	if table := hint.Table(); table != world.None && hint != anyType && f.spellsKey(n, hint) {
		return f.key(n, f.word(n), table)
	}
	switch n := n.(type) {
	case *ast.MemberNode:
		return f.member(n)
	case *ast.IdentifierNode:
		return f.name(n, hint)
	case *ast.StringNode:
		return f.quoted(n, hint)
	case *ast.IntegerNode:
		if hint == world.Symbol {
			return f.symbol(n, f.word(n))
		}
		return f.constant(n, world.Number, f.integer(n))
	case *ast.FloatNode:
		return f.fail(n, "%s is not a whole number", f.written(n))
	case *ast.UnaryNode:
		return f.unary(n)
	case *ast.BinaryNode:
		if hint == world.Symbol && validID(f.word(n)) {
			return f.symbol(n, f.word(n))
		}
		return f.binary(n)
	case *ast.ConditionalNode:
		when := f.expect(n.Cond, world.Truth)
		yes, no := f.alike(n.Exp1, n.Exp2, hint)
		return f.term(n, world.OpIf, yes.Type, when, yes, no)
	case *ast.CallNode:
		return f.call(n, hint)
	case *ast.ArrayNode:
		return f.fail(n, "a list can only follow `in`")
	default:
		return f.fail(n, "%s has no meaning here", quote(f.written(n)))
	}
}

// lookUp returns what a name stands for, or nil. An argument hides a variable.
func (f *formula) lookUp(n ast.Node) *world.Expr {
	name := f.word(n)
	if name == rowAtHand && f.scanned != nil {
		return f.term(n, world.OpRow, inside.Methods(f.d).RowOf(*f.scanned))
	}
	if i := paramIndex(f.params, name); i != world.None {
		e := f.term(n, world.OpArg, f.params[i].Type())
		e.Row = i
		return e
	}
	if i := f.find(world.Variables, name); f.untyped[i] {
		return mistake
	} else if i != world.None {
		return f.cell(n, f.d.Variables[i].Type, world.Value, i, 0)
	}
	switch name {
	case "day":
		return f.cell(n, world.Number, world.Day, 0, 0)
	case "voice":
		return f.cell(n, world.Number, world.Voice, 0, 0)
	case "time":
		return f.term(n, world.OpTime, world.Time)
	case "held":
		return f.term(n, world.OpHeld, world.Truth)
	default:
		return nil
	}
}

func (f *formula) name(n ast.Node, hint world.Type) *world.Expr {
	name := f.word(n)
	e := f.lookUp(n)
	truth, isTruth := parseTruth(name)
	// Where a word is wanted, only a name that holds one can hide the word itself.
	named := e != nil && (hint != world.Symbol || e.Type == world.Symbol)
	switch {
	case e == mistake || named:
		return e
	case hint == world.Symbol && name != "true" && name != "false":
		return f.symbol(n, name)
	case isTruth:
		return f.constant(n, world.Truth, truth)
	case clockAhead.MatchString(name) || hint == world.Time && unicode.IsDigit(rune(name[0])):
		return f.quoted(n, world.Time)
	default:
		return f.fail(n, "there is no variable %s%s", quote(name), f.nameAdvice(name))
	}
}

func (f *formula) nameAdvice(name string) string {
	known := append(slices.Clone(builtIn), "true", "false")
	for _, p := range f.params {
		known = append(known, p.ID)
	}
	for _, v := range f.d.Variables {
		if !f.sealed || v.Visible != nil && v.Visible.Op == world.OpConst {
			known = append(known, v.ID)
		}
	}
	near := nearest(name, known)
	isArgument := func(t world.Tool) bool { return paramIndex(t.Params, name) != world.None }
	switch {
	case f.sealed && near == "":
		return ""
	case f.sealed:
	case f.scanned != nil && columnIndex(&f.d.Tables[*f.scanned], name) != world.None:
		return "; that is a column, so write row." + name
	case f.find(world.Tables, name) != world.None:
		return "; that is a table, so write rows(" + name + ") or " + name + ".KEY.COLUMN"
	case name == rowAtHand && len(f.d.Tables) > 0:
		return "; there is a row at hand only in rows(), sum(), `visible_rows`, and a step's `where` and `set`"
	case f.find(world.Facts, name) != world.None:
		return "; that is a fact, so write knows(" + name + ") or believes(PERSON, " + name + ")"
	case f.find(world.Scenes, name) != world.None:
		return "; that is a scene, so write happened(" + name + ")"
	case f.find(world.Tools, name) != world.None:
		return "; that is a tool, so write ran(" + name + ")"
	case slices.ContainsFunc(f.d.Tools, isArgument):
		return "; an argument is seen only by its tool (but not the tool's `when`), requests for it, and orders whose tools all have it"
	case near == "":
		return "; add it under `variables`"
	}
	return "; did you mean " + quote(near) + "?"
}

func (f *formula) quoted(n ast.Node, hint world.Type) *world.Expr {
	words := f.spelling(n)
	switch {
	case hint == world.Symbol:
		return f.symbol(n, f.word(n))
	case hint == world.Phrase:
		return f.phrase(n, words)
	case hint == world.Time || clockAhead.MatchString(words):
		clock, err := world.ParseClock(words)
		if err != nil {
			return f.fail(n, "%v", err)
		}
		return f.constant(n, world.Time, int64(inside.Methods(f.d).InOrder(clock)))
	case f.sealed:
		return f.symbol(n, f.word(n))
	default: // only ever shown, so it need not be an id
		return f.constant(n, world.Symbol, f.intern(words))
	}
}

func (f *formula) symbol(n ast.Node, word string) *world.Expr {
	if f.sealed {
		i := slices.Index(f.d.Symbols, word)
		if i < 0 {
			return f.fail(n, "no variable can be %s", quote(word))
		}
		return f.constant(n, world.Symbol, int64(i))
	}
	if !validID(word) {
		return f.fail(n, "a word that a variable holds is written like an id%s", idAdvice(word))
	}
	return f.constant(n, world.Symbol, f.intern(word))
}

func (f *formula) unary(n *ast.UnaryNode) *world.Expr {
	if n.Operator == "not" || n.Operator == "!" {
		e := f.lower(n.Node, world.Truth)
		if e != mistake && e.Type != world.Truth {
			return f.fail(n, "`not` applies only to %s, which is %s; put brackets round a comparison: not (a > b)", quote(e.Source), f.typeName(e.Type))
		}
		return f.term(n, world.OpNot, world.Truth, e)
	}
	switch e := f.expect(n.Node, world.Number); {
	case e == mistake || n.Operator == "+":
		return e
	case e.Op == world.OpConst:
		return f.constant(n, world.Number, -e.N)
	default:
		return f.term(n, world.OpSub, world.Number, f.constant(n, world.Number, 0), e)
	}
}

func (f *formula) binary(n *ast.BinaryNode) *world.Expr {
	op, known := operators[n.Operator]
	switch {
	case n.Operator == "in":
		return f.among(n)
	case !known:
		f.errorf(f.pos(n.Location().From), "%s has no meaning here", quote(n.Operator))
		return mistake
	case op == world.OpAnd || op == world.OpOr:
		return f.term(n, op, world.Truth, f.operands(nil, n, op)...)
	case op >= world.OpEq && op <= world.OpGe:
		return f.comparison(n, op, n.Left, n.Right)
	case op == world.OpAdd || op == world.OpSub:
		return f.sum(n, op)
	default:
		return f.term(n, op, world.Number, f.expect(n.Left, world.Number), f.expect(n.Right, world.Number))
	}
}

// operands flattens a run of `and`, or of `or`.
func (f *formula) operands(terms []*world.Expr, n ast.Node, op world.Op) []*world.Expr {
	if b, ok := n.(*ast.BinaryNode); ok && operators[b.Operator] == op {
		return f.operands(f.operands(terms, b.Left, op), b.Right, op)
	}
	return append(terms, f.expect(n, world.Truth))
}

// sum also moves a time by minutes, and finds the minutes between two times.
func (f *formula) sum(n *ast.BinaryNode, op world.Op) *world.Expr {
	a, b := f.lower(n.Left, world.Number), f.lower(n.Right, world.Number)
	switch {
	case a == mistake || b == mistake:
		return mistake
	case b.Type == world.Number && (a.Type == world.Number || a.Type == world.Time):
		return f.term(n, op, a.Type, a, b)
	case op == world.OpSub && a.Type == world.Time && b.Type == world.Time:
		return f.term(n, op, world.Number, a, b)
	default:
		return f.fail(n, "%s needs numbers, and here has %s and %s", n.Operator, f.typeName(a.Type), f.typeName(b.Type))
	}
}

// loose reports whether a term takes its type from what it stands beside.
func (f *formula) loose(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.StringNode, *ast.IntegerNode:
		return true
	case *ast.IdentifierNode:
		return f.lookUp(n) == nil
	default:
		return false
	}
}

// alike lowers two terms that must be of one type.
func (f *formula) alike(left, right ast.Node, hint world.Type) (a, b *world.Expr) {
	if f.loose(left) && !f.loose(right) {
		b, a = f.alike(right, left, hint)
		return a, b
	}
	if a = f.lower(left, hint); a == mistake {
		if !f.loose(right) {
			f.lower(right, hint)
		}
		return mistake, mistake
	}
	if _, quoted := right.(*ast.StringNode); quoted && a.Op == world.OpConst && a.Type == world.Symbol {
		return a, f.lower(right, hint)
	}
	return a, f.expect(right, a.Type)
}

func (f *formula) comparison(n ast.Node, op world.Op, left, right ast.Node) *world.Expr {
	a, b := f.alike(left, right, anyType)
	switch {
	case a == mistake || b == mistake:
		return mistake
	case a.Type != b.Type && a.Type != world.Phrase:
		return f.fail(n, "%s cannot be compared with %s", f.typeName(a.Type), f.typeName(b.Type))
	case op != world.OpEq && op != world.OpNe && a.Type != world.Number && a.Type != world.Time:
		return f.fail(n, "%s is %s, which can only be compared with == or !=", quote(a.Source), f.typeName(a.Type))
	case a.Type == world.Symbol:
		f.compare(a, b)
		f.compare(b, a)
	}
	return f.term(n, op, world.Truth, a, b)
}

func (f *formula) among(n *ast.BinaryNode) *world.Expr {
	list, ok := n.Right.(*ast.ArrayNode)
	if !ok || len(list.Nodes) == 0 {
		return f.fail(n.Right, "`in` needs a list, such as [a, b]")
	}
	terms := make([]*world.Expr, len(list.Nodes))
	for i, item := range list.Nodes {
		if terms[i] = f.comparison(item, world.OpEq, n.Left, item); terms[i] != mistake {
			terms[i].Source = f.written(n.Left) + " == " + f.written(item)
		}
	}
	return f.term(n, world.OpOr, world.Truth, terms...)
}
