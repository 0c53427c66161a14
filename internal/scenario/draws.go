package scenario

import (
	"cmp"
	"slices"
	"strings"

	"countersign/engine/world"
)

// A draw is a variable that is set from the seed, lasts every night, and is never set again.
// The draws follow the author's variables.

func (c *compiler) declareDrawIDs() {
	for i, n := range c.section("draws") {
		if _, taken := c.ids[world.Variables][n.key.text]; taken {
			c.errorf(n.head(), "%s is a variable's name too; a draw needs its own", quote(n.key.text))
		}
		c.ids[world.Variables][n.key.text] = len(c.section("variables")) + i
	}
}

func (c *compiler) declareDraws() {
	for _, n := range c.section("draws") {
		c.checkVariableName(n, "a draw")
		v := world.Variable{Thing: thing(n), Keeps: true}
		v.Type, v.Draw = c.draw(n)
		held := &wordSet{}
		if v.Start = v.Draw.Min; v.Draw.Choices != nil {
			v.Start = v.Draw.Choices[0]
			held.add(v.Draw.Choices...)
		}
		c.words.held, c.d.Variables = append(c.words.held, held), append(c.d.Variables, v)
	}
	for i, n := range c.section("variables") {
		if c.drawnStart(n.get("start")) {
			c.computeStart(i, n.get("start"))
		}
	}
}

func (c *compiler) draw(n *node) (world.Type, *world.Draw) {
	if n.get("row") != nil {
		return c.rowDraw(n)
	}
	if n.ok() && n.get("choices") == nil && n.get("max") == nil {
		c.errorf(n.head(), "a draw needs `choices`, or `min` and `max`, or `row`")
	}
	p := c.param(n)
	return p.Type(), &world.Draw{Choices: p.Choices, Min: p.Min, Max: p.Max}
}

// rowDraw draws among the rows that a table starts with, or those of them that `choices` lists.
func (c *compiler) rowDraw(n *node) (world.Type, *world.Draw) {
	t, draw := c.rowType(n.get("row")), &world.Draw{}
	if bound := cmp.Or(n.get("min"), n.get("max")); bound != nil {
		c.errorf(bound.head(), "`%s` does not go with `row`", bound.key.text)
	}
	if t == world.Number {
		return t, draw
	}
	if draw.Max = int64(len(c.sheets[t.Table()].keys)) - 1; draw.Max < 0 {
		c.errorf(n.get("row").pos(), "that table starts with no rows to draw from")
	}
	for _, key := range n.get("choices").all() {
		row := c.d.Tables[t.Table()].Find(key.text)
		if key.ok() && !c.startsWith(t.Table(), row) {
			c.errorf(key.pos(), "%s has no row %s%s", n.get("row").text, quote(key.text), c.rowAdvice(t.Table(), key.text))
		}
		draw.Choices = append(draw.Choices, int64(row))
	}
	return t, draw
}

// drawnStart reports whether a variable starts from an expression, and not a plain value.
func (c *compiler) drawnStart(n *node) bool {
	if !n.ok() || !c.modern() {
		return false
	}
	_, err := world.ParseNumber(n.text)
	return err != nil && !validID(strings.ToLower(n.text)) || c.find(world.Variables, n.text) >= len(c.section("variables"))
}

func (c *compiler) computeStart(variable int, n *node) {
	defer c.starting()()
	v := &c.d.Variables[variable]
	if v.Initial = c.value(n, anyType); v.Initial != mistake {
		v.Type, v.Start, c.untyped[variable] = v.Initial.Type, 0, false
		c.assign(variable, v.Initial)
	}
}

// starting confines expressions to draws, until the function it returns is called.
func (c *compiler) starting() (leave func()) {
	c.atStart = true
	return func() { c.atStart = false }
}

// checkStart reports a term of a starting value that reads anything but a draw.
func (c *compiler) checkStart(e *world.Expr) {
	isDraw := e.Op == world.OpCell && e.Field == world.Value && c.d.Variables[e.Row].Draw != nil
	if !isDraw && slices.Contains(readsTheGame, e.Op) {
		c.errorf(e.Pos, "a starting value can read only draws, and %s is not one", quote(e.Source))
		return
	}
	for _, arg := range e.Args {
		c.checkStart(arg)
	}
}

var readsTheGame = []world.Op{
	world.OpCell, world.OpTime, world.OpHeld, world.OpCount, world.OpTotal, world.OpRefused, world.OpColumn, world.OpRows, world.OpSum,
}

// modern reports whether a scenario has tables or draws. No released one has, so
// such a scenario can be read by rules that would have changed how those play.
func (c *compiler) modern() bool { return len(c.section("tables"))+len(c.section("draws")) > 0 }
