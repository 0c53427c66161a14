package scenario

import (
	"cmp"
	"fmt"
	"slices"

	"countersign/engine/world"
)

func (c *compiler) declareTools() {
	for _, n := range c.section("tools") {
		t := world.Tool{Thing: thing(n), Budget: n.int("budget"), Risk: n.int("risk")}
		for _, arg := range n.get("args").all() {
			c.checkName(arg.key, "an argument")
			t.Params = append(t.Params, c.param(arg))
		}
		c.d.Tools = append(c.d.Tools, t)
	}
}

func (c *compiler) param(n *node) world.Param {
	p := world.Param{ID: n.key.text}
	for _, choice := range n.get("choices").all() {
		if symbol := c.intern(choice.text); slices.Contains(p.Choices, symbol) {
			c.errorf(choice.pos(), "%s is in this list twice", quote(choice.text))
		} else {
			p.Choices = append(p.Choices, symbol)
		}
	}
	bound := cmp.Or(n.get("min"), n.get("max"))
	switch {
	case p.Choices == nil && n.get("choices").ok():
		c.errorf(n.get("choices").head(), "`choices` needs at least one word")
	case p.Choices == nil:
		if p.Min, p.Max = n.number("min"), n.number("max"); p.Min > p.Max {
			c.errorf(bound.pos(), "`min` is %s, which is more than `max`", figure(p.Min))
		}
	case bound != nil:
		c.errorf(bound.head(), "an argument has `choices`, or `min` and `max`, but not both")
	}
	for _, sample := range n.get("samples").all() {
		if sample.ok() {
			p.Samples = append(p.Samples, c.sample(&p, sample))
		}
	}
	if p.Samples == nil {
		p.Samples = p.Choices
	}
	if p.Samples == nil {
		p.Samples = []int64{p.Min}
	}
	return p
}

func (c *compiler) sample(p *world.Param, n *node) int64 {
	if p.Choices != nil {
		value := c.intern(n.text)
		c.checkArgument(p, value, n.pos())
		return value
	}
	value, err := world.ParseNumber(n.text)
	if err != nil {
		c.errorf(n.pos(), "expected a whole number, not %s; an argument that is a word needs `choices`", quote(n.text))
	} else {
		c.checkArgument(p, value, n.pos())
	}
	return value
}

func (c *compiler) checkArgument(p *world.Param, value int64, at world.Pos) {
	switch {
	case p.Choices == nil && (value < p.Min || value > p.Max):
		c.errorf(at, "%s must be from %s to %s", p.ID, figure(p.Min), figure(p.Max))
	case p.Choices != nil && !slices.Contains(p.Choices, value):
		c.never(at, p.ID, value, p.Choices)
	}
}

func typeOf(p *world.Param) world.Type {
	if p.Choices != nil {
		return world.Symbol
	}
	return world.Number
}

// within brings arguments into scope, until the function it returns is called.
func (c *compiler) within(params []world.Param) (leave func()) {
	c.params = params
	return func() { c.params, c.order = nil, false }
}

func (c *compiler) tools() {
	for i, n := range c.section("tools") {
		t := &c.d.Tools[i]
		t.When = c.condition(n.get("when"))
		if use := n.get("use"); use != nil && use.is("allowed") {
			t.Use = &world.Use{Place: c.ref(world.Places, use.get("place")), Voice: use.int("voice"), Beat: use.is("beat")}
		}
		leave := c.within(t.Params)
		for _, need := range n.get("needs").all() {
			t.Needs = append(t.Needs, world.Need{
				When: c.condition(need.get("when")), Otherwise: c.orStock(c.narration(need.get("otherwise")), "It cannot be done now."),
			})
		}
		t.Effect = c.effect(n)
		t.Say, t.Plea = c.speech(n.get("say")), c.speech(n.get("plea"))
		t.Approved, t.Refused = c.speech(n.get("approved")), c.speech(n.get("refused"))
		leave()
	}
}

func (c *compiler) intent(n *node) world.Intent {
	call := world.Intent{Beat: c.beat(n.get("at")), Tool: c.ref(world.Tools, n.get("tool")), Pos: n.pos()}
	if call.When = c.conditionAt(n.get("when"), call.Beat); call.Tool == world.None {
		return call
	}
	tool := &c.d.Tools[call.Tool]
	call.Args = make([]*world.Expr, len(tool.Params))
	errors := c.errors
	for _, item := range n.get("with").all() {
		if i := c.paramOf(tool, item.key.text, item.head()); i != world.None {
			call.Args[i] = c.value(item, typeOf(&tool.Params[i]))
			c.mentionAsValue(call.Args[i], mention{holder: tool.Params[i].ID, choices: tool.Params[i].Choices})
			for _, leaf := range outcomes(call.Args[i]) {
				if leaf.Op == world.OpConst {
					c.checkArgument(&tool.Params[i], leaf.N, leaf.Pos)
				}
			}
		}
	}
	if i := slices.Index(call.Args, nil); i >= 0 && c.errors == errors && n.get("with").get(tool.Params[i].ID) == nil {
		c.errorf(n.pos(), "this call to %s needs a value for its argument: `with: {%s: …}`", tool.ID, tool.Params[i].ID)
	}
	return call
}

func paramIndex(params []world.Param, id string) int {
	return slices.IndexFunc(params, func(p world.Param) bool { return p.ID == id })
}

func (c *compiler) paramOf(tool *world.Tool, id string, at world.Pos) int {
	i := paramIndex(tool.Params, id)
	if i == world.None {
		var known []string
		for _, p := range tool.Params {
			known = append(known, p.ID)
		}
		c.errorf(at, "%s has no argument %s%s", tool.ID, quote(id), suggest(id, known))
	}
	return i
}

// orders compiles each order once for every way in which its tools lay out the
// arguments that they share, since an expression finds an argument by position.
func (c *compiler) orders() {
	for _, n := range c.section("orders") {
		tools := c.refs(world.Tools, n.get("tools"))
		shared := c.sharedParams(tools)
		compiled := map[string]int{}
		for _, tool := range tools {
			params := make([]world.Param, len(c.d.Tools[tool].Params))
			layout := ""
			for _, p := range shared {
				i := paramIndex(c.d.Tools[tool].Params, p.ID)
				params[i] = p
				layout += fmt.Sprint(i, " ")
			}
			if _, ok := compiled[layout]; !ok {
				compiled[layout] = len(c.d.Orders)
				c.d.Orders = append(c.d.Orders, c.standingOrder(n, params))
			}
			order := &c.d.Orders[compiled[layout]]
			order.Tools = append(order.Tools, tool)
		}
	}
}

func (c *compiler) standingOrder(n *node, params []world.Param) world.Order {
	defer c.within(params)()
	c.order = true
	return world.Order{
		Thing: thing(n), Broken: c.condition(n.get("broken")), Reason: c.text(n.get("reason"), stated),
		Risk: cmp.Or(world.Risk(n.get("risk").string()), world.High), Final: n.is("final"),
	}
}

// sharedParams lists the arguments that all the tools have, with the choices of any.
func (c *compiler) sharedParams(tools []int) []world.Param {
	if len(tools) == 0 {
		return nil
	}
	var shared []world.Param
	for _, p := range c.d.Tools[tools[0]].Params {
		var choices []int64
		lacking := slices.ContainsFunc(tools, func(tool int) bool {
			params := c.d.Tools[tool].Params
			i := paramIndex(params, p.ID)
			if i == world.None {
				return true
			}
			choices = append(choices, params[i].Choices...)
			return typeOf(&params[i]) != typeOf(&p)
		})
		if !lacking {
			slices.Sort(choices)
			p.Choices = slices.Compact(choices)
			shared = append(shared, p)
		}
	}
	return shared
}
