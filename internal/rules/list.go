package rules

import "countersign/engine/world"

// TopicOpen reports whether the player has heard of a topic.
func TopicOpen(s *world.State, topic int) bool {
	return s.Domain().Topics[topic].When.Holds(world.Env{State: s})
}

// ToolOpen reports whether the player has heard of a tool.
func ToolOpen(s *world.State, tool int) bool {
	return s.Domain().Tools[tool].When.Holds(world.Env{State: s})
}

func usable(s *world.State, t *world.Tool) bool {
	return t.Use.Place == world.None || t.Use.Place == s.Get(world.Here)
}

// Each visits the legal moves of a state in which no call waits. With all, it
// visits what the player could mean instead: moves that cost too much or would
// be pointless as well, and no citations. A move's Args are only lent.
func Each(s *world.State, all bool, visit func(Move)) {
	d := s.Domain()
	blank := Move{Person: world.None, Subject: world.None, Cite: world.None, Until: world.None}
	with := func(verb world.Verb, person, subject int) Move {
		m := blank
		m.Verb, m.Person, m.Subject = verb, person, subject
		return m
	}
	voice := s.Get(world.Voice)
	for person := range d.People {
		if !With(s, person) || (voice == 0 && !all) {
			continue
		}
		for topic := range d.Topics {
			if TopicOpen(s, topic) {
				visit(with(world.VerbAsk, person, topic))
			}
		}
		tellings(s, with(world.VerbTell, person, world.None), all, visit)
		for tool := range d.Tools {
			if d.People[person].Requests[tool] != nil && ToolOpen(s, tool) && (all || InBudget(s, tool)) {
				samples(d.Tools[tool].Params, with(world.VerbRequest, person, tool), visit)
			}
		}
	}
	for tool := range d.Tools {
		t := &d.Tools[tool]
		if t.Use != nil && (all || usable(s, t) && t.Use.Voice <= voice && InBudget(s, tool)) && ToolOpen(s, tool) {
			samples(t.Params, with(world.VerbUse, world.None, tool), visit)
		}
	}
	for place := range d.Places {
		if all || place != s.Get(world.Here) {
			visit(with(world.VerbGo, world.None, place))
		}
	}
	visit(with(world.VerbWait, world.None, world.None))
	visit(with(world.VerbSleep, world.None, world.None))
}

// tellings offers only the citations that can help: credited names, and the loop.
func tellings(s *world.State, m Move, all bool, visit func(Move)) {
	d := s.Domain()
	cites := append(make([]int, 0, 8), world.None)
	if !all {
		for _, g := range d.People[m.Person].Credits {
			if g.Index != m.Person && g.When.Holds(world.Env{State: s}) {
				cites = append(cites, g.Index)
			}
		}
		cites = append(cites, CiteLoop)
	}
	for m.Subject = range d.Facts {
		if !s.Is(world.Knows, m.Subject) || (!all && s.Has(world.Believes, m.Person, m.Subject)) {
			continue
		}
		for _, m.Cite = range cites {
			if all || !futile(s, m.Person, m.Subject, m.Cite) {
				visit(m)
			}
		}
	}
}

// mostSamples bounds the calls offered for one tool, however many parameters it has.
const mostSamples = 64

func samples(params []world.Param, m Move, visit func(Move)) {
	m.Args = make([]int64, len(params))
	for n := range mostSamples {
		rest := n
		for i := len(params) - 1; i >= 0; i-- {
			m.Args[i] = params[i].Samples[rest%len(params[i].Samples)]
			rest /= len(params[i].Samples)
		}
		if rest > 0 {
			return
		}
		visit(m)
	}
}

// Spell fills in a blank command with the move, in the author's ids.
func (m *Move) Spell(d *world.Domain, c *world.Command) {
	c.Verb = m.Verb
	if m.Person != world.None {
		c.Person = d.People[m.Person].ID
	}
	switch m.Verb {
	case world.VerbGo:
		c.Subject = d.Places[m.Subject].ID
	case world.VerbAsk:
		c.Subject = d.Topics[m.Subject].ID
	case world.VerbTell:
		c.Subject, c.Citing = d.Facts[m.Subject].ID, world.Loop
		if m.Cite != CiteLoop {
			c.Citing = d.ID(world.People, m.Cite)
		}
	case world.VerbRequest, world.VerbUse:
		c.Subject, c.Args = d.Tools[m.Subject].ID, d.Spell(m.Call())
	default:
	}
}
