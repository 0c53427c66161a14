package scenario

import (
	"cmp"
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/inside"
)

// stepKeys gives the keys that go with each action, besides `when`.
var stepKeys = map[world.Action][]string{
	world.Insert: {"values"}, world.Update: {"row", "where", "set"}, world.Delete: {"row", "where"},
}

func (c *compiler) change(n *node) []world.Edit {
	var steps []world.Edit
	for _, item := range n.all() {
		if step, ok := c.step(item); ok {
			steps = append(steps, step)
		}
	}
	return steps
}

func (c *compiler) step(n *node) (step world.Edit, ok bool) {
	action := cmp.Or(n.get("insert"), n.get("update"), n.get("delete"))
	if action == nil {
		if n.ok() {
			c.errorf(n.pos(), "a step needs `insert`, `update` or `delete`, with a table")
		}
		return step, false
	}
	step = world.Edit{Pos: n.pos(), Action: world.Action(action.key.text), Table: c.ref(world.Tables, action), When: c.condition(n.get("when"))}
	if step.Table == world.None || !c.stepIsWhole(n, action) {
		return step, false
	}
	t := &c.d.Tables[step.Table]
	if step.Action == world.Insert {
		step.Values = c.cells(t, n.get("values"))
		for i, blank := range c.blankRow(t) {
			step.Values[i] = cmp.Or(step.Values[i], &world.Expr{Op: world.OpConst, Type: t.Columns[i].Type, N: blank, Pos: step.Pos})
		}
		return step, true
	}
	step.Row = c.value(n.get("row"), inside.Methods(c.d).RowOf(step.Table))
	defer c.scanning(step.Table)()
	step.Where = c.value(n.get("where"), world.Truth)
	if step.Action == world.Update {
		step.Values = c.cells(t, n.get("set"))
	}
	return step, true
}

// stepIsWhole reports a key that does not go with a step's action, or one that it lacks.
func (c *compiler) stepIsWhole(n, action *node) bool {
	name, errors := action.key.text, c.errors
	for _, item := range n.all() {
		if keys := stepKeys[world.Action(name)]; item != action && item.key.text != "when" && !slices.Contains(keys, item.key.text) {
			c.errorf(item.head(), "`%s` does not go with `%s`, which takes %s and when", item.key.text, name, strings.Join(keys, ", "))
		}
	}
	switch picksOne := (n.get("row") == nil) != (n.get("where") == nil); {
	case c.errors > errors || name == string(world.Insert):
	case !picksOne:
		c.errorf(action.head(), "`%s` needs either `row` or `where`; for every row, write `where: true`", name)
	case name == string(world.Update) && len(n.get("set").all()) == 0 && !n.get("set").spoilt():
		c.errorf(action.head(), "`update` needs `set`, with the new values")
	}
	return c.errors == errors
}

// cells compiles values by column. A column that is given none has nil.
func (c *compiler) cells(t *world.Table, n *node) []*world.Expr {
	values := make([]*world.Expr, len(t.Columns))
	for _, item := range n.all() {
		if i := c.columnOf(t, item.key.text, item.head()); i != world.None {
			values[i] = c.cell(&t.Columns[i], item)
		}
	}
	return values
}
