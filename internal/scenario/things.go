package scenario

import (
	"slices"
	"unicode"

	"github.com/expr-lang/expr/ast"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/rules"
)

// ownSpots are words for where a thing is. Any place, thing or person of the same id comes first.
var ownSpots = []string{away, "carried", "worn"}

// mostHandlings bounds the pairs that a search must account for.
const mostHandlings = 100_000

// declareThings gives each thing that can move a variable, which no condition can name.
func (c *compiler) declareThings() {
	things := c.section("things")
	if len(things) == 0 {
		return
	}
	c.internSpots()
	moved := map[string]bool{}
	c.root.eachUnder(moveKey.shape, func(n *node) { moved[n.key.text] = true })
	portable, holders := 0, 0
	for _, n := range things {
		p := world.Prop{Thing: prop(n), Where: world.None, Wearable: n.is("wearable"), Holds: n.get("holds").string()}
		if p.Portable = p.Wearable || n.is("portable"); p.Portable {
			portable++
		}
		if p.Holds != "" {
			holders++
		}
		c.d.Props = append(c.d.Props, p)
	}
	if portable*holders+len(things)*len(c.section("people")) > mostHandlings {
		c.stop(c.root.get("things").head(), "too big: portable things × holders + things × people may be at most %s", figure(mostHandlings))
	}
	for i, n := range things {
		c.placeThing(i, n, moved[n.key.text])
	}
}

// eachUnder visits the entries of every table of a shape.
func (n *node) eachUnder(s *shape, visit func(*node)) {
	for _, item := range n.all() {
		if n.shape == s {
			visit(item)
		} else {
			item.eachUnder(s, visit)
		}
	}
}

// internSpots lays the spots' symbols out in the order that rules.Spot counts on.
func (c *compiler) internSpots() {
	spots := &inside.Fields(c.d).Spots
	spots.First, spots.Places, spots.People = int64(len(c.d.Symbols)), len(c.section("places")), len(c.section("people"))
	for _, word := range ownSpots {
		c.d.Symbols = append(c.d.Symbols, "@"+word)
	}
	for _, section := range []string{"places", "people", "things"} {
		for _, id := range keysOf(c.section(section)) {
			c.d.Symbols = append(c.d.Symbols, "@"+section+"."+id)
		}
	}
}

// prop names a thing so that it reads well in a sentence.
func prop(n *node) world.Thing {
	t := thing(n)
	if first := []rune(t.Name + " ")[0]; n.get("name") == nil && unicode.Is(unicode.Latin, first) {
		t.Name = "the " + t.Name
	}
	return t
}

func (c *compiler) placeThing(i int, n *node, moved bool) {
	p, at := &c.d.Props[i], n.get("at").all()
	if p.Portable && p.Holds != "" {
		c.errorf(n.get("holds").head(), "a thing that `holds` cannot be portable")
	}
	inPlaces := len(at) != 1 || c.find(world.Places, at[0].text) != world.None
	switch {
	case inPlaces && !p.Portable && !moved:
		p.Places = c.refs(world.Places, n.get("at"))
	case len(at) != 1:
		c.errorf(n.head(), "%s can move, so `at` must say the one spot where it starts; `away` is nowhere", quote(p.ID))
	default:
		start, _ := c.spot(i, at[0].text, at[0].pos())
		p.Where = len(c.d.Variables)
		c.d.Variables = append(c.d.Variables, world.Variable{
			Thing: world.Thing{ID: "@" + p.ID, Name: p.Name, Pos: p.Pos}, Type: world.Symbol, Start: start.Symbol(c.d),
		})
		c.words.held = append(c.words.held, &wordSet{})
	}
}

// spot reads a word for where a thing is, or reports why it cannot be there.
func (c *compiler) spot(prop int, word string, at world.Pos) (rules.Spot, bool) {
	spot := rules.Spot{Index: slices.Index(ownSpots, word)}
	for _, kind := range []world.Kind{world.People, world.Props, world.Places} {
		if i := c.find(kind, word); i != world.None && (kind != world.Props || spot.Index == world.None || c.d.Props[i].Holds != "") {
			spot = rules.Spot{Kind: kind, Index: i}
		}
	}
	switch p := &c.d.Props[prop]; {
	case spot.Index == world.None && c.sealed:
		c.errorf(at, "there is no place, thing or person %s", quote(word))
	case spot.Index == world.None:
		known := slices.Concat(keysOf(c.section("places")), keysOf(c.section("things")), keysOf(c.section("people")), ownSpots)
		c.errorf(at, "%s is no place, thing or person, nor carried, worn or away%s", quote(word), suggest(word, known))
	case spot.Kind == world.Props && c.d.Props[spot.Index].Holds == "":
		c.errorf(at, "nothing can be on or in %s; give it `holds: on` or `holds: in`", quote(word))
	case spot.Kind == world.Props && p.Holds != "":
		c.errorf(at, "%s holds things, so it cannot be on or in another", quote(p.ID))
	case spot == rules.Donned && !p.Wearable:
		c.errorf(at, "%s cannot be worn; give it `wearable: true`", quote(p.ID))
	default:
		return spot, true
	}
	return rules.Away, false
}

func (c *compiler) things() {
	for i, n := range c.section("things") {
		p := &c.d.Props[i]
		c.examinable(p, n)
		p.Voice, p.Beat, p.Proves = n.int("voice"), n.is("beat"), c.refs(world.Facts, n.get("proves"))
		p.Examine, p.Take, p.Drop = c.responses(n.get("examine")), c.responses(n.get("take")), c.responses(n.get("drop"))
		for _, r := range n.get("examine").all() {
			if r.get("stops") != nil {
				c.errorf(r.get("stops").head(), "`stops` is for `take` and `drop`; examining moves nothing")
			}
		}
		for _, key := range []string{"take", "drop"} {
			if n.get(key) != nil && !p.Portable {
				c.errorf(n.get(key).head(), "`%s` needs `portable: true`", key)
			}
		}
	}
	for place, n := range c.section("places") {
		for _, item := range n.get("scenery").all() {
			p := world.Prop{Thing: prop(item), Where: world.None, Places: []int{place}}
			p.ID = n.key.text + "." + p.ID
			c.examinable(&p, item)
			c.d.Props = append(c.d.Props, p)
		}
		c.d.Places[place].Dark, c.d.Places[place].Exits = c.condition(n.get("dark")), c.exits(n.get("exits"))
	}
	if len(c.d.Props) > many {
		c.errorf(c.root.get("places").head(), "too big: there may be at most %s things, scenery included", figure(many))
	}
}

func (c *compiler) examinable(p *world.Prop, n *node) {
	p.When, p.Text = c.condition(n.get("when")), c.orStock(c.narration(n.get("text")), "There is no more to see.")
	p.Teach, p.Topic = c.refs(world.Facts, n.get("teach")), c.ref(world.Topics, n.get("topic"))
}

func (c *compiler) responses(n *node) (all []world.Response) {
	for _, item := range n.all() {
		if item.ok() {
			all = append(all, world.Response{Pos: item.pos(), When: c.condition(item.get("when")), Stops: item.is("stops"), Effect: c.effect(item)})
		}
	}
	return all
}

func (c *compiler) exits(n *node) (all []world.Exit) {
	for _, item := range n.all() {
		if !item.ok() {
			continue
		}
		e := world.Exit{Word: item.key.text, Pos: item.head(), To: c.ref(world.Places, item.get("to")), When: c.condition(item.get("when")), Beat: item.is("beat")}
		if item.get("to") == nil && item.get("otherwise") == nil {
			c.errorf(item.head(), "an exit needs `to`, or `otherwise` to say why it leads nowhere")
		}
		if namesake := c.find(world.Places, e.Word); namesake != world.None && namesake != e.To {
			c.errorf(item.head(), "%s is a place's id, so an exit of that name must lead there", quote(e.Word))
		}
		if e.When != nil || e.To == world.None {
			e.Otherwise = c.orStock(c.narration(item.get("otherwise")), "That way is shut.")
		} else if item.get("otherwise") != nil {
			c.errorf(item.get("otherwise").head(), "this exit is always open, so `otherwise` is never read; add `when`")
		}
		all = append(all, e)
	}
	return all
}

// moves compiles an effect's `move` to assignments.
func (c *compiler) moves(n *node) (all []world.Assignment) {
	for _, item := range n.all() {
		prop := c.ref(world.Props, item.key)
		if prop == world.None || !item.ok() {
			continue
		}
		if to, ok := c.spot(prop, item.text, item.pos()); ok {
			value := &world.Expr{Op: world.OpConst, Type: world.Symbol, N: to.Symbol(c.d), Source: item.text, Pos: item.pos()}
			all = append(all, world.Assignment{Variable: c.d.Props[prop].Where, Value: value})
		}
	}
	return all
}

func (c *compiler) shown(n *node) map[int][]world.Answer {
	if n == nil {
		return nil
	}
	answers := map[int][]world.Answer{}
	for _, item := range n.all() {
		answers[c.ref(world.Props, item.key)] = c.answers(item)
	}
	return answers
}

// thingParam reads an argument that is a thing, as a choice among their ids.
func (c *compiler) thingParam(n *node) world.Param {
	for _, other := range []string{"choices", "min", "max", "row", "samples"} {
		if n.get(other) != nil {
			c.errorf(n.get(other).head(), "`%s` does not go with `things`", other)
		}
	}
	for _, item := range n.get("things").all() {
		c.ref(world.Props, item)
	}
	choices := c.choices(n.get("things"))
	return world.Param{ID: n.key.text, Choices: choices, Samples: choices, Things: true, Amend: n.is("amend")}
}

// whereabouts lowers has, wearing and lies.
func (f *formula) whereabouts(n *ast.CallNode, name string, prop int) *world.Expr {
	p := &f.d.Props[prop]
	if p.Where == world.None {
		return f.fail(n, "%s never moves: it is not portable, and no `move` names it", quote(p.ID))
	}
	is := func(at rules.Spot) *world.Expr {
		return f.term(n, world.OpEq, world.Truth, f.cell(n, world.Symbol, world.Value, p.Where, 0), f.constant(n, world.Symbol, at.Symbol(f.d)))
	}
	switch name {
	case "has":
		return f.term(n, world.OpOr, world.Truth, is(rules.Carried), is(rules.Donned))
	case "wearing":
		return is(rules.Donned)
	}
	if at, ok := f.spot(prop, f.word(n.Arguments[1]), f.at(n.Arguments[1])); ok {
		return is(at)
	}
	return mistake
}

// premises reads a fact's `follows`: one list of facts, or several.
func (c *compiler) premises(fact int, n *node) (ways [][]int) {
	lists := n.all()
	if flat := !slices.ContainsFunc(lists, func(l *node) bool { return len(l.all()) > 1 }); flat && n.ok() {
		whole := *n
		whole.items = nil
		for _, l := range lists {
			whole.items = append(whole.items, l.all()...)
		}
		lists = []*node{&whole}
	}
	for _, l := range lists {
		way := c.refs(world.Facts, l)
		switch count := len(l.all()); {
		case count < rules.FewestPremises || count > rules.MostPremises:
			c.errorf(l.pos(), "a fact follows from %d to %d others, not %d", rules.FewestPremises, rules.MostPremises, count)
		case slices.Contains(way, fact):
			c.errorf(l.pos(), "a fact cannot follow from itself")
		}
		ways = append(ways, way)
	}
	return ways
}

// reviewExits warns of a place to which no way leads, however the conditions stand.
func (c *compiler) reviewExits() {
	reached, queue := map[int]bool{c.d.Start: true}, []int{c.d.Start}
	for ; len(queue) > 0; queue = queue[1:] {
		exits := c.d.Places[queue[0]].Exits
		if exits == nil {
			return
		}
		for _, e := range exits {
			if e.To != world.None && !reached[e.To] {
				reached[e.To], queue = true, append(queue, e.To)
			}
		}
	}
	for i, p := range c.d.Places {
		if !reached[i] {
			c.warnf(p.Pos, "the player cannot get to %s: no exit leads there from the start", quote(p.ID))
		}
	}
}
