package scenario

import (
	"maps"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"

	"countersign/engine/world"
	"countersign/internal/inside"
)

// functions gives the arguments of each function. Those that are the noun of a
// kind are ids; one in brackets may be left out.
var functions = map[string][]string{
	"knows": {"fact"}, "believes": {"person", "fact"}, "told": {"person", "fact"}, "asked": {"person", "topic"},
	"trust": {"person"}, "suspicion": {"person"}, "trusts": {"person"}, "contrary": {"person"},
	"here": {"place"}, "with": {"person"}, "at": {"person", "place"},
	"following": {"person", "plan"}, "happened": {"scene"},
	"ran": {"tool"}, "refused": {"tool"}, "signed": {"tool"}, "amended": {"tool"}, "count": {"tool", "[minutes]"}, "total": {"tool", "argument"},
	"min": {"a", "b"}, "max": {"a", "b"}, "percent_over": {"a", "limit"}, "after": {"expression"}, "unaided": {},
	"has": {"thing"}, "wearing": {"thing"}, "lies": {"thing", "where"},
	"rows": {"table", "[condition]"}, "sum": {"table", "expression", "[condition]"},
	"posted": {"order"}, "harmed": {"harm"}, "holds": {}, "refusals": {},
}

var (
	nouns = map[string]world.Kind{
		"fact": world.Facts, "person": world.People, "topic": world.Topics,
		"place": world.Places, "scene": world.Scenes, "tool": world.Tools, "table": world.Tables, "thing": world.Props,
		"order": world.Postings, "harm": world.Harms,
	}
	truthFields = map[string]world.Field{
		"knows": world.Knows, "believes": world.Believes, "told": world.Told, "asked": world.Asked,
		"contrary": world.Contrary, "happened": world.Happened, "posted": world.Posted, "harmed": world.Harmed,
	}
	arithmetic = map[string]world.Op{"min": world.OpMin, "max": world.OpMax, "percent_over": world.OpPercentOver}
)

func (f *formula) call(n *ast.CallNode, hint world.Type) *world.Expr {
	name, args := f.word(n.Callee), n.Arguments
	if (f.past != nil || f.goal) && pastFunctions[name] != "" {
		return f.recall(n, name)
	}
	params, known := functions[name]
	if !known {
		return f.fail(n, "there is no function %s%s", quote(name), suggest(name, slices.Sorted(maps.Keys(functions))))
	}
	leftOut := len(args) == len(params)-1 && params[len(args)][0] == '['
	if len(args) != len(params) && !leftOut {
		return f.fail(n, "write %s(%s)", name, strings.ToUpper(strings.Join(params, ", ")))
	}
	if name == "unaided" {
		return f.cell(n, world.Truth, world.Unaided, 0, 0)
	}
	if op, ok := arithmetic[name]; ok {
		return f.term(n, op, world.Number, f.expect(args[0], world.Number), f.expect(args[1], world.Number))
	}
	if _, ok := counts[name]; ok {
		return f.holdCount(n, name)
	}
	if params[0] == "table" {
		return f.aggregate(n, name)
	}
	if name == "after" {
		if !f.order {
			return f.fail(n, "after() works only in an order, a harm or `shows`, where there is a call to come after")
		}
		e := f.lower(args[0], hint)
		return f.term(n, world.OpAfter, e.Type, e)
	}
	var ids [2]int
	found := true
	for i, arg := range args {
		kind, isID := nouns[params[i]]
		if nowhere := name == "at" && kind == world.Places && f.word(arg) == away; nowhere {
			ids[i] = world.None
		} else if isID {
			ids[i] = f.resolve(kind, f.word(arg), f.at(arg))
			found = found && ids[i] != world.None
		}
	}
	switch {
	case !found:
		return mistake
	case name == "signed":
		return f.signed(n, ids[0])
	case name == "amended":
		return f.cell(n, world.Truth, world.Amended, ids[0], 0)
	case params[0] == "thing":
		return f.whereabouts(n, name, ids[0])
	case params[0] == "tool":
		return f.tally(n, name, ids[0])
	default:
		return f.reading(n, name, ids[0], ids[1])
	}
}

// reading lowers a function that reads the state's cells.
func (f *formula) reading(n *ast.CallNode, name string, row, col int) *world.Expr {
	number := func(field world.Field, row int) *world.Expr { return f.cell(n, world.Number, field, row, 0) }
	test := func(op world.Op, e *world.Expr, value int) *world.Expr {
		return f.term(n, op, world.Truth, e, f.constant(n, world.Number, int64(value)))
	}
	switch name {
	case "trust":
		return number(world.Trust, row)
	case "suspicion":
		return number(world.Suspicion, row)
	case "trusts":
		return test(world.OpGe, number(world.Trust, row), f.d.Rules.TrustsAt)
	case "here":
		return test(world.OpEq, number(world.Here, 0), row)
	case "at":
		return test(world.OpEq, number(world.Where, row), col)
	case "with":
		together := f.term(n, world.OpEq, world.Truth, number(world.Here, 0), number(world.Where, row))
		return f.term(n, world.OpAnd, world.Truth, together, test(world.OpNe, number(world.Here, 0), world.None))
	case "following":
		plan := f.plan(row, n.Arguments[1])
		if plan == world.None {
			return mistake
		}
		return test(world.OpEq, number(world.Following, row), plan)
	default:
		return f.cell(n, world.Truth, truthFields[name], row, col)
	}
}

func (f *formula) plan(person int, n ast.Node) int {
	id := f.word(n)
	if f.sealed {
		i := slices.IndexFunc(f.d.People[person].Plans, func(p world.Plan) bool { return p.ID == id })
		if i == world.None {
			f.fail(n, "%s has no plan %s", f.d.People[person].ID, quote(id))
		}
		return i
	}
	if i, ok := f.plans[person][id]; ok {
		return i
	}
	who := f.section("people")[person]
	f.fail(n, "%s has no plan %s%s", who.key.text, quote(id), suggest(id, keysOf(who.get("plans").all())))
	return world.None
}

// signed has the state keep signatures only of a tool that is asked about, since keeping one changes the hash.
func (f *formula) signed(n *ast.CallNode, tool int) *world.Expr {
	t := &f.d.Tools[tool]
	switch {
	case !f.sealed:
		inside.Fields(t).Recalled = true
	case !inside.Fields(t).Recalled:
		return f.fail(n, "a game keeps signed(%s) only if its scenario asks it somewhere; try ran(%s)", t.ID, t.ID)
	}
	return f.cell(n, world.Truth, world.Signed, tool, 0)
}

// tally lowers a function that reads today's calls.
func (f *formula) tally(n *ast.CallNode, name string, tool int) *world.Expr {
	e := f.term(n, world.OpCount, world.Number)
	e.Row = tool
	switch {
	case name == "ran":
		return f.term(n, world.OpGt, world.Truth, e, f.constant(n, world.Number, 0))
	case name == "refused":
		e.Op, e.Type = world.OpRefused, world.Truth
	case name == "total":
		t, arg := &f.d.Tools[tool], n.Arguments[1]
		if e.Op, e.Col = world.OpTotal, f.paramOf(t, f.word(arg), f.at(arg)); e.Col == world.None {
			return mistake
		}
		if kind := t.Params[e.Col].Type(); kind != world.Number {
			return f.fail(arg, "%s is %s, so it has no total", f.word(arg), f.typeName(kind))
		}
	case len(n.Arguments) == 2:
		minutes, ok := n.Arguments[1].(*ast.IntegerNode)
		if !ok || f.integer(minutes) < 1 {
			return f.fail(n.Arguments[1], "the minutes must be a plain number, 1 or more")
		}
		e.N = f.integer(minutes)
	}
	return e
}
