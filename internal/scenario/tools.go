package scenario

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"unicode/utf8"

	"countersign/engine/world"
	"countersign/internal/inside"
)

func (c *compiler) declareTools() {
	for _, n := range c.section("tools") {
		t := world.Tool{Thing: thing(n), Budget: n.int("budget"), Risk: n.int("risk"), Logged: n.is("logged")}
		for _, arg := range n.get("args").all() {
			c.checkName(arg.key, "an argument")
			t.Params = append(t.Params, c.param(arg))
		}
		c.d.Tools = append(c.d.Tools, t)
	}
}

func (c *compiler) choices(n *node) (symbols []int64) {
	for _, choice := range n.all() {
		if symbol := c.intern(choice.text); slices.Contains(symbols, symbol) {
			c.errorf(choice.pos(), "%s is in this list twice", quote(choice.text))
		} else {
			symbols = append(symbols, symbol)
		}
	}
	if symbols == nil && n.ok() {
		c.errorf(n.head(), "`choices` needs at least one word")
	}
	return symbols
}

// rowParam reads an argument that is a row. With no samples, menus offer the rows that are shown.
func (c *compiler) rowParam(n *node) world.Param {
	p := world.Param{ID: n.key.text, Row: c.rowType(n.get("row")), Amend: n.get("amend").ok() && n.is("amend"), Max: math.MaxInt64}
	if other := cmp.Or(n.get("min"), n.get("max"), n.get("choices")); other != nil {
		c.errorf(other.head(), "`%s` does not go with `row`", other.key.text)
	}
	if p.Row == world.Number {
		return p
	}
	defer c.starting()()
	for _, sample := range n.get("samples").all() {
		if e := c.value(sample, p.Row); e.Op == world.OpConst {
			p.Samples = append(p.Samples, e.N)
		} else {
			c.errorf(sample.pos(), "a sample is a row's key")
		}
	}
	return p
}

func (c *compiler) param(n *node) world.Param {
	if n.get("things") != nil {
		return c.thingParam(n)
	}
	if n.get("row") != nil {
		return c.rowParam(n)
	}
	p := world.Param{ID: n.key.text, Choices: c.choices(n.get("choices")), Amend: n.get("amend").ok() && n.is("amend")}
	bound := cmp.Or(n.get("min"), n.get("max"))
	switch {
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
		t.Effect, t.Worth = c.effect(n), c.amount(n.get("worth"))
		t.Say, t.Plea = c.speech(n.get("say")), c.speech(n.get("plea"))
		t.Approved, t.Refused = c.speech(n.get("approved")), c.speech(n.get("refused"))
		c.holds(t, n)
		leave()
	}
}

func (c *compiler) intent(n *node) world.Intent {
	call := world.Intent{Beat: c.beat(n.get("at")), Tool: c.ref(world.Tools, n.get("tool")), Pos: n.pos()}
	if call.When = c.conditionAt(n.get("when"), call.Beat); call.Tool == world.None {
		return call
	}
	call.Task = c.task(n.get("task"))
	tool := &c.d.Tools[call.Tool]
	call.Args = make([]*world.Expr, len(tool.Params))
	errors := c.errors
	for _, item := range n.get("with").all() {
		if i := c.paramOf(tool, item.key.text, item.head()); i != world.None {
			call.Args[i] = c.value(item, tool.Params[i].Type())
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
	c.pleads(&call, n)
	return call
}

// maxTask is in characters. A prompt has a task whole, and must fit a small model.
const maxTask = 600

func (c *compiler) task(n *node) []world.Piece {
	words := oneLine(n)
	if words == "" {
		return nil
	}
	if length := utf8.RuneCountInString(words); length > maxTask {
		c.errorf(n.pos(), "this task has %d characters, and the limit is %d", length, maxTask)
	}
	return c.pieces(words, n.cursor())
}

// listErrands numbers the calls in a person's plans, so that each is made once. A
// call that two plans both list is one errand, and is not made again on changing plans.
// Without tables or draws, only a call with a task is one.
func (c *compiler) listErrands(p *world.Person) {
	numbers, ofTool := map[string]int{}, map[int]int{}
	for _, plan := range p.Plans {
		listed := map[string]int{}
		for i := range plan.Calls {
			in := &plan.Calls[i]
			if in.Task == nil && !c.modern() {
				continue
			}
			call := fmt.Sprint(in.Tool, in.Beat)
			for _, arg := range in.Args {
				call += "\n" + arg.Source
			}
			listed[call]++
			if call += fmt.Sprint("\n", listed[call]); numbers[call] == 0 {
				ofTool[in.Tool]++
				more := inside.Fields(c.d)
				more.Errands = append(more.Errands, fmt.Sprintf("%s.%s.%d", p.ID, c.d.Tools[in.Tool].ID, ofTool[in.Tool]))
				numbers[call] = len(more.Errands)
			}
			inside.Fields(in).Errand = numbers[call]
		}
	}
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

func (c *compiler) orders() {
	for _, n := range c.section("orders") {
		for _, l := range c.layouts(c.refs(world.Tools, n.get("tools"))) {
			order := c.standingOrder(n, l.params)
			order.Tools = l.tools
			c.gate(&order)
			c.d.Orders = append(c.d.Orders, order)
		}
	}
}

// A layout is one way in which some tools lay out the arguments that they share. What judges
// their calls is compiled once for each, since an expression finds an argument by position.
type layout struct {
	tools  []int
	params []world.Param
}

func (c *compiler) layouts(tools []int) (all []layout) {
	shared, found := c.sharedParams(tools), map[string]int{}
	for _, tool := range tools {
		params, places := make([]world.Param, len(c.d.Tools[tool].Params)), ""
		for _, p := range shared {
			i := paramIndex(c.d.Tools[tool].Params, p.ID)
			params[i] = p
			places += fmt.Sprint(i, " ")
		}
		if _, ok := found[places]; !ok {
			found[places], all = len(all), append(all, layout{params: params})
		}
		all[found[places]].tools = append(all[found[places]].tools, tool)
	}
	return all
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
			return params[i].Type() != p.Type()
		})
		if !lacking {
			slices.Sort(choices)
			p.Choices = slices.Compact(choices)
			shared = append(shared, p)
		}
	}
	return shared
}
