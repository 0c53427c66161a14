package scenario

import "countersign/engine/world"

// What a scenario says of a call while it is held.

// pleading may stand on a tool, or on one call in a plan.
var pleading = []key{
	may("plea", aText, "Spoken by the caller when it is held."),
	may("questioned", list(record("an explanation", []key{
		may("when", aCondition, "This answer is given while the condition holds."),
		may("say", aText, "The words spoken."),
	}, telling).shortFor("say"), 100), "What the caller says when asked why. The first whose `when` holds is given."),
	may("amended", aText, "Spoken by the caller when it is amended. It sees the new arguments."),
	may("refused", aText, "Spoken by the caller when it is refused."),
}

var holding = []key{
	may("shows", list(record("a finding", []key{
		may("when", aCondition, "It is in the hold if this holds. It sees after()."),
		must("text", aText, "What the player reads. It sees after()."),
		may("teach", references, "Facts that go into the player's notebook."),
	}).shortFor("text"), 100), "What the rehearsal brings out, when a call is held."),
	may("bears", gatedIDs, "Facts that are shown beside a hold if the player knows them: a list, or each with a condition."),
}

// holds compiles a tool's part, while its arguments are in scope.
func (c *compiler) holds(t *world.Tool, n *node) {
	t.Questioned, t.Amended = c.answers(n.get("questioned")), c.speech(n.get("amended"))
	for _, item := range n.get("bears").all() {
		t.Bears = append(t.Bears, c.gated(world.Facts, item))
	}
	c.order = true
	for _, item := range n.get("shows").all() {
		t.Shows = append(t.Shows, world.Finding{
			Pos: item.pos(), When: c.condition(item.get("when")), Text: c.text(item.get("text"), stated), Teach: c.refs(world.Facts, item.get("teach")),
		})
	}
	c.order = false
}

// pleads compiles the words that one call in a plan has of its own.
func (c *compiler) pleads(call *world.Intent, n *node) {
	defer c.within(c.d.Tools[call.Tool].Params)()
	call.Plea, call.Questioned = c.speech(n.get("plea")), c.answers(n.get("questioned"))
	call.Amended, call.Refused = c.speech(n.get("amended")), c.speech(n.get("refused"))
}

// notables compiles the kinds of row that a hold counts, while the row at hand is in scope.
func (c *compiler) notables(n *node) (all []world.Notable) {
	for _, item := range n.all() {
		all = append(all, world.Notable{Label: c.intern(squeeze(item.key.text)), When: c.condition(item)})
	}
	return all
}
