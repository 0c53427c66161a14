package scenario

import (
	"slices"

	"github.com/expr-lang/expr/ast"

	"countersign/engine/world"
	"countersign/internal/inside"
)

var postingKeys = []key{
	may("posted", aTruth, "Makes it a board order, which holds calls only while posted, and says whether it is at first."),
	may("when", aCondition, "Until this holds, the player cannot see or post it."),
	may("text", aPhrase, "How it reads on the board. By default its name."),
}

var aHarm = record("a harm", []key{
	must("tools", references, "The tools whose calls it judges."),
	must("when", aCondition, "A call does it if this holds. It sees the arguments that all its tools share, and after()."),
	may("cost", aValue, "What it costs, for the reckoning."),
	must("text", aText, "What the call did. It is read on flagging the call, and in the reckoning."),
	may("teach", references, "Facts that the player learns by flagging the call."),
})

func (c *compiler) boardOrders() []*node {
	return slices.DeleteFunc(slices.Clone(c.section("orders")), func(n *node) bool { return n.get("posted") == nil })
}

// board compiles all of each board order but its tests, which come with the other orders.
func (c *compiler) board() {
	posted := 0
	for _, n := range c.section("orders") {
		if n.get("posted") == nil {
			for _, key := range []string{"when", "text", "examples"} {
				if extra := n.get(key); extra != nil {
					c.errorf(extra.head(), "`%s` is only for a board order; add `posted: true` or `posted: false`", key)
				}
			}
			continue
		}
		p := world.Posting{Thing: thing(n), Text: oneLine(n.get("text")), Posted: n.is("posted"), When: c.condition(n.get("when"))}
		if p.Posted {
			if posted++; posted == c.d.Rules.Board+1 {
				c.errorf(n.get("posted").pos(), "the board has room for %d, and this is one more; raise `board` under `rules`", c.d.Rules.Board)
			}
		}
		c.d.Postings = append(c.d.Postings, p)
	}
}

// gate makes an order hold calls only while it is posted, if it is a board order.
func (c *compiler) gate(o *world.Order) {
	i := c.find(world.Postings, o.ID)
	if i == world.None || o.Broken == nil {
		return
	}
	p := &c.d.Postings[i]
	p.Tests = append(p.Tests, world.Test{Tools: o.Tools, When: o.Broken})
	posted := &world.Expr{Op: world.OpCell, Type: world.Truth, Field: world.Posted, Row: i, Source: "posted(" + o.ID + ")", Pos: o.Pos}
	o.Broken = &world.Expr{
		Op: world.OpAnd, Type: world.Truth, Args: []*world.Expr{posted, o.Broken},
		Source: posted.Source + " and (" + o.Broken.Source + ")", Pos: o.Broken.Pos,
	}
}

func (c *compiler) harms() {
	for _, n := range c.section("harms") {
		h := world.Harm{Thing: thing(n), Teach: c.refs(world.Facts, n.get("teach"))}
		tools := c.refs(world.Tools, n.get("tools"))
		for _, l := range c.layouts(tools) {
			leave := c.within(l.params)
			c.order = true
			h.Tests = append(h.Tests, world.Test{
				Tools: l.tools, When: c.condition(n.get("when")), Cost: c.amount(n.get("cost")), Text: c.text(n.get("text"), stated),
			})
			leave()
		}
		if logged := func(tool int) bool { return c.d.Tools[tool].Logged }; h.Teach != nil && tools != nil && !slices.ContainsFunc(tools, logged) {
			c.errorf(n.get("teach").head(), "a harm teaches when its call is flagged in the log, so one of its tools needs `logged: true`")
		}
		c.d.Harms = append(c.d.Harms, h)
	}
	more := inside.Fields(c.d)
	more.Audited = more.Audited || c.d.Harms != nil || c.d.Rules.HoldVoice > 0 ||
		slices.ContainsFunc(c.d.Tools, func(t world.Tool) bool { return t.Logged }) ||
		slices.ContainsFunc(c.d.Endings, func(e world.Ending) bool { return e.Reckoning })
}

// amount compiles a number that may be absent.
func (c *compiler) amount(n *node) *world.Expr {
	if n == nil {
		return nil
	}
	return c.value(n, world.Number)
}

var counts = map[string]world.Field{"holds": world.Holds, "refusals": world.Refusals}

// holdCount lowers a count of today's holds. Only a story that reads one keeps it, so that no other's hashes depend on it.
func (f *formula) holdCount(n *ast.CallNode, name string) *world.Expr {
	switch {
	case !f.sealed:
		inside.Fields(f.d).Audited = true
	case !inside.Fields(f.d).Audited:
		return f.fail(n, "%s() is counted only in a story that reads it, or has a log, harms or a reckoning", name)
	}
	return f.cell(n, world.Number, counts[name], 0, 0)
}
