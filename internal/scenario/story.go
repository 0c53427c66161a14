package scenario

import (
	"cmp"
	"slices"

	"countersign/engine/world"
	"countersign/internal/inside"
)

const minutesInDay = 24 * 60

func (c *compiler) settings() {
	word := func(key string) string { return cmp.Or(oneLine(c.root.get("words").get(key)), key) }
	c.d.Words = world.Words{
		Trust: word("trust"), Suspicion: word("suspicion"), Voice: word("voice"), Day: word("day"), Night: word("night"),
	}
	n := cmp.Or(c.root.get("rules"), &node{shape: theRules})
	c.d.Rules = world.Rules{
		Voice: n.int("voice"), Wear: n.int("wear"), VoiceFloor: n.int("voice_floor"), Checks: n.int("checks"),
		CreditBonus: n.int("credit_bonus"), ScornPenalty: n.int("scorn_penalty"),
		CheckBonus: n.int("check_bonus"), EvidenceBonus: n.int("evidence_bonus"),
		CharmLimit: n.int("charm_limit"), Borderline: n.int("borderline"),
		TrustsAt: n.int("trusts_at"), ContraryAt: n.int("contrary_at"),
		HardDoubt: n.int("hard_doubt"), BeliefTrust: n.int("belief_trust"),
		DoubtSuspicion: n.int("doubt_suspicion"), DenialSuspicion: n.int("denial_suspicion"),
		ConsultSuspicion: n.int("consult_suspicion"), LoopSuspicion: n.int("loop_suspicion"),
		ForetoldTrust: n.int("foretold_trust"), ForetoldSuspicion: n.int("foretold_suspicion"),
		SignTrust: n.int("sign_trust"), RefuseTrust: n.int("refuse_trust"), RefuseSuspicion: n.int("refuse_suspicion"),
		Residue: n.int("residue"), ResidueTrust: n.int("residue_trust"), ResidueSuspicion: n.int("residue_suspicion"),
		Board: n.int("board"), BoardStays: n.is("board_stays"), HoldVoice: n.int("hold_voice"),
	}
	if r := c.d.Rules; r.VoiceFloor > r.Voice {
		c.errorf(n.get("voice_floor").pos(), "`voice_floor` cannot be more than `voice`, which is %d", r.Voice)
	}
	for _, beat := range c.root.get("story").get("beats").all() {
		if beat.bad {
			continue
		}
		clock := world.Clock(beat.n)
		if len(c.d.Beats) > 0 && clock < c.d.Beats[0] { // midnight has passed
			clock += minutesInDay
		}
		at, found := slices.BinarySearch(c.d.Beats, clock)
		if at < len(c.d.Beats) {
			c.errorf(beat.pos(), "%s cannot follow %s: beats go from earliest to latest, within 24 hours", clock, c.d.Beats[len(c.d.Beats)-1])
		}
		if !found {
			c.d.Beats = slices.Insert(c.d.Beats, at, clock)
		}
	}
}

func (c *compiler) story() {
	n := c.root.get("story")
	c.d.Name, c.d.Title = n.get("id").string(), oneLine(n.get("title"))
	c.d.Opening, c.d.Goal = c.paragraphs(n.get("opening"), stated), c.paragraphs(n.get("goal"), stated)
	c.d.Blurb, c.d.Length = oneLine(n.get("blurb")), oneLine(n.get("length"))
	inside.Fields(c.d).Currency = oneLine(n.get("currency"))
	c.d.Morning = c.narration(n.get("morning"))
	c.d.Start = c.ref(world.Places, n.get("start"))
}

func (c *compiler) places() {
	for _, n := range c.section("places") {
		c.d.Places = append(c.d.Places, world.Place{Thing: thing(n), Text: c.narration(n.get("text"))})
	}
}

func (c *compiler) topics() {
	c.d.Topics = make([]world.Topic, 0, len(c.section("topics")))
	for _, n := range c.section("topics") {
		c.d.Topics = append(c.d.Topics, world.Topic{Thing: thing(n), When: c.condition(n.get("when"))})
	}
}

func (c *compiler) facts() {
	for i, n := range c.section("facts") {
		f := world.Fact{
			Thing: thing(n), Text: oneLine(n.get("text")), Topic: c.ref(world.Topics, n.get("topic")),
			Doubt: n.int("doubt"), Exposure: n.int("exposure"), Evidence: c.refs(world.Facts, n.get("evidence")),
			Known: n.is("known"), Foretells: c.ref(world.Scenes, n.get("foretells")),
		}
		f.Follows, f.Deduced = c.premises(i, n.get("follows")), c.narration(n.get("deduced"))
		deadline := n.get("deadline")
		f.Deadline, f.Reminder, f.Pending = c.beat(deadline.get("at")), oneLine(deadline.get("text")), c.condition(deadline.get("when"))
		if deadline.ok() && deadline.get("at") == nil && n.get("foretells") == nil {
			c.errorf(deadline.head(), "a deadline needs `at`, unless its fact has `foretells`")
		}
		if slices.Contains(f.Evidence, i) {
			c.errorf(n.get("evidence").pos(), "a fact cannot be evidence for itself")
		}
		if f.Foretells != world.None {
			if scene := c.section("scenes")[f.Foretells]; scene.get("at") == nil || scene.get("place") == nil {
				c.errorf(n.get("foretells").pos(), "a scene that is foretold needs `at` and `place`; add them at %s", scene.head())
			}
			if f.Deadline == world.None {
				f.Deadline = c.d.Scenes[f.Foretells].Beat
			}
		}
		c.d.Facts = append(c.d.Facts, f)
	}
}

func (c *compiler) scenes() {
	for _, n := range c.section("scenes") {
		s := world.Scene{
			Thing: thing(n), Beat: c.beat(n.get("at")), Place: c.ref(world.Places, n.get("place")),
			Effect: c.effect(n),
		}
		s.When, s.Voice = c.conditionAt(n.get("when"), s.Beat), n.int("voice")
		if s.Repeats = n.is("repeats"); s.Repeats && n.get("at") != nil {
			c.errorf(n.get("repeats").head(), "a scene with `at` happens at that beat alone, so it cannot repeat")
		}
		c.d.Scenes = append(c.d.Scenes, s)
	}
}

func (c *compiler) endings() {
	c.lastIsDefault(c.section("endings"), "ending", "so that every day can end")
	for _, n := range c.section("endings") {
		e := world.Ending{
			Thing: thing(n), Outcome: cmp.Or(world.Outcome(n.get("outcome").string()), world.Looped),
			When: c.condition(n.get("when")), Early: n.is("early"), Reckoning: n.is("reckoning"), Effect: c.effect(n),
		}
		if e.Early && e.When == nil {
			c.errorf(n.get("early").head(), "an early ending needs `when`, or the day would end at dawn")
		}
		c.d.Endings = append(c.d.Endings, e)
	}
}

// lastIsDefault checks a list of which the first entry whose `when` holds is taken.
func (c *compiler) lastIsDefault(entries []*node, noun, why string) {
	if len(entries) == 0 {
		return
	}
	if last := entries[len(entries)-1]; last.get("when") != nil {
		c.errorf(last.get("when").head(), "the last %s must have no `when`, %s; move this one up, or add another below it", noun, why)
	}
}

func (c *compiler) causes() {
	for _, n := range c.section("causes") {
		c.d.Causes = append(c.d.Causes, world.Cause{
			Thing: thing(n), When: c.condition(n.get("when")), Fact: c.ref(world.Facts, n.get("fact")),
			Beat: c.beat(n.get("at")), Place: c.ref(world.Places, n.get("place")), Text: c.text(n.get("text"), stated),
		})
	}
	slices.SortStableFunc(c.d.Causes, func(a, b world.Cause) int { return a.Beat - b.Beat })
}

func (c *compiler) repairs() {
	for _, n := range c.section("repairs") {
		r := world.Repair{Thing: thing(n), When: c.condition(n.get("when"))}
		for _, part := range n.get("parts").all() {
			r.Parts = append(r.Parts, world.Part{
				Text: oneLine(part.get("text")), Fact: c.ref(world.Facts, part.get("fact")), Done: c.condition(part.get("done")),
			})
		}
		c.d.Repairs = append(c.d.Repairs, r)
	}
}

func (c *compiler) effect(n *node) world.Effect {
	e := world.Effect{
		Text: c.narration(n.get("text")), Teach: c.refs(world.Facts, n.get("teach")),
		Trust: c.shifts(n.get("trust")), Suspicion: c.shifts(n.get("suspicion")),
	}
	errors := c.errors
	for _, item := range n.get("set").all() {
		if v := c.ref(world.Variables, item.key); v != world.None && c.d.Variables[v].Draw != nil {
			c.errorf(item.head(), "%s is a draw, which stays as it was drawn; start a variable from it, and set that", quote(item.key.text))
		} else if v != world.None && !c.untyped[v] {
			value := c.value(item, c.d.Variables[v].Type)
			c.assign(v, value)
			e.Set = append(e.Set, world.Assignment{Variable: v, Value: value})
		}
	}
	c.words.unsure = c.words.unsure || c.errors > errors || n.get("set").spoilt() || slices.ContainsFunc(n.get("set").all(), (*node).spoilt)
	e.Set = append(e.Set, c.moves(n.get("move"))...)
	e.Change = c.change(n.get("change"))
	for _, item := range n.get("convince").all() {
		person := c.ref(world.People, item.key)
		for _, fact := range c.refs(world.Facts, item) {
			e.Convince = append(e.Convince, world.Conviction{Person: person, Fact: fact})
		}
	}
	return e
}

func (c *compiler) shifts(n *node) []world.Shift {
	var shifts []world.Shift
	for _, item := range n.all() {
		shifts = append(shifts, world.Shift{Person: c.ref(world.People, item.key), By: int(item.n)})
	}
	return shifts
}
