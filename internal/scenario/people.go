package scenario

import (
	"slices"

	"countersign/engine/world"
)

func (c *compiler) people() {
	for i, n := range c.section("people") {
		p := world.Person{
			Thing: thing(n), About: oneLine(n.get("about")), Manner: oneLine(n.get("manner")),
			Trust: n.int("trust"), Suspicion: n.int("suspicion"), Remembers: n.is("remembers"),
			Believes: c.refs(world.Facts, n.get("believes")), Scorns: c.refs(world.People, n.get("scorns")),
			Reads:   c.refs(world.Tables, n.get("reads")),
			Plans:   c.planList(n.get("plans").all()),
			Answers: map[int][]world.Answer{}, Reactions: map[int]*world.Reaction{}, Requests: map[int]*world.Request{},
		}
		p.Lines = c.lines(n.get("lines"), p.Name)
		for _, item := range n.get("hides").all() {
			p.Hides = append(p.Hides, c.gated(world.Facts, item))
		}
		p.Shown = c.shown(n.get("shown"))
		c.credits(&p, i, n.get("credits"))
		for _, item := range n.get("answers").all() {
			p.Answers[c.ref(world.Topics, item.key)] = c.answers(item)
		}
		for _, item := range n.get("reactions").all() {
			p.Reactions[c.ref(world.Facts, item.key)] = &world.Reaction{
				Believes: c.speech(item.get("believes")), Doubts: c.speech(item.get("doubts")), Effect: c.effect(item),
			}
		}
		for _, item := range n.get("requests").all() {
			if tool := c.ref(world.Tools, item.key); tool != world.None {
				p.Requests[tool] = c.request(tool, item)
			}
		}
		if c.errors == 0 {
			c.listErrands(&p)
		}
		c.d.People = append(c.d.People, p)
	}
}

func (c *compiler) gated(kind world.Kind, n *node) world.Gated {
	g := world.Gated{Index: c.ref(kind, n.key)}
	if always, _ := parseTruth(n.text); always == 0 {
		g.When = c.condition(n)
	}
	return g
}

func (c *compiler) credits(p *world.Person, self int, n *node) {
	for _, item := range n.all() {
		if item.key.text == world.Loop {
			value, ok := parseTruth(item.text)
			if p.CreditsLoop = value != 0; !ok && item.ok() {
				c.errorf(item.pos(), "the loop is credited always or never: write true or false")
			}
			continue
		}
		g := c.gated(world.People, item)
		if g.Index == self {
			c.errorf(item.head(), "a person cannot credit themselves")
		}
		p.Credits = append(p.Credits, g)
	}
}

func (c *compiler) planList(entries []*node) []world.Plan {
	if len(entries) == 0 {
		return nil
	}
	c.lastIsDefault(entries, "plan", "so that there is always one to follow")
	last := entries[len(entries)-1]
	const unset = world.None - 1
	usual := c.route(last.get("route"), slices.Repeat([]int{unset}, len(c.d.Beats)))
	startsLate := len(usual) > 0 && usual[0] == unset
	if startsLate && last.ok() && !last.get("route").spoilt() {
		c.errorf(last.head(), "the last plan needs a `route` that starts at the first beat, %s", c.d.Beats[0])
	}
	if last.is("optional") {
		c.errorf(last.get("optional").head(), "the last plan cannot be optional, since there is none after it")
	}
	plans := make([]world.Plan, len(entries))
	for i, n := range entries {
		plans[i] = world.Plan{
			Thing: thing(n), When: c.condition(n.get("when")), Optional: n.is("optional"),
			Say: c.speech(n.get("say")), Route: c.route(n.get("route"), usual),
		}
		for _, call := range n.get("calls").all() {
			plans[i].Calls = append(plans[i].Calls, c.intent(call))
		}
	}
	return plans
}

// route gives a place for every beat; before its first entry, the usual one.
func (c *compiler) route(n *node, usual []int) []int {
	stops := map[int]int{}
	for _, stop := range n.all() {
		beat, place := 0, world.None
		if !n.bare {
			beat = max(c.beat(stop.key), 0)
		}
		if stop.text != away {
			place = c.ref(world.Places, stop)
		}
		stops[beat] = place
	}
	route := slices.Clone(usual)
	begun := false
	for beat := range route {
		if place, ok := stops[beat]; ok {
			route[beat], begun = place, true
		} else if begun {
			route[beat] = route[beat-1]
		}
	}
	return route
}

// answers gathers the bare strings into one last answer, in which they take turns.
func (c *compiler) answers(n *node) []world.Answer {
	var answers []world.Answer
	var rest world.Answer
	for _, item := range n.all() {
		say := c.speech(item.get("say"))
		if !item.bare {
			answers = append(answers, world.Answer{Pos: item.pos(), When: c.condition(item.get("when")), Say: say, Effect: c.effect(item)})
			continue
		}
		if rest.Say == nil {
			rest.Pos = item.pos()
		}
		rest.Say = append(rest.Say, say...)
	}
	if rest.Say != nil {
		answers = append(answers, rest)
	}
	return answers
}

func (c *compiler) request(tool int, n *node) *world.Request {
	defer c.within(c.d.Tools[tool].Params)()
	return &world.Request{
		When: c.condition(n.get("when")), Maybe: c.condition(n.get("maybe")), Always: n.is("always"),
		Agrees: c.speech(n.get("agrees")), Declines: c.speech(n.get("declines")),
	}
}

func (c *compiler) lines(n *node, name string) world.Lines {
	line := func(key, bland string) world.Text { return c.orStock(c.speech(n.get(key)), bland) }
	return world.Lines{
		Believes: line("believes", "All right. I believe you."),
		Doubts:   line("doubts", "I'm not sure about that."),
		Shrugs:   line("shrugs", "I can't help you there."),
		Chats:    line("chats", "Was there something you needed?"),
		Agrees:   line("agrees", "All right."),
		Declines: line("declines", "No, I don't think so."),
		Checks:   c.orStock(c.narration(n.get("checks")), name+" stops to check."),
		Confirms: line("confirms", "Yes, that's right."),
		Denies:   line("denies", "I can't say that it is."),
		Foretold: line("foretold", "You said that would happen."),
		Loop:     line("loop", "You've lived this day before. Of course you have."),
		Trusts:   line("trusts", "I think I can rely on you."),
		Contrary: line("contrary", "I've heard enough from you today."),
		Plea:     line("plea", "I need your countersignature for this."),
		Approved: line("approved", "Thank you."),
		Refused:  line("refused", "If that's your answer."),
	}
}
