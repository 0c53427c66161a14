package prove

import (
	"slices"

	"countersign/engine/world"
	"countersign/internal/logbook"
	"countersign/internal/rules"
)

// posted is an order being on the board, or off it.
func (c *goalGraph) posted(order int, want bool) term {
	now := c.test(false, func(s *world.State) bool { return s.Is(world.Posted, order) == want })
	if !want {
		return c.any(now, c.act(action{world.VerbUnpost, world.None, order}, func() term { return c.priced(point) }))
	}
	return c.any(now, c.posting(order))
}

func (c *goalGraph) posting(order int) term {
	p := &c.d.Postings[order]
	return c.act(action{world.VerbPost, world.None, order}, func() term {
		return c.caption(c.priced(point, c.condition(p.When, true, anyTime)), p.Pos, "", "posting %s", p.ID)
	})
}

// foreseenDoing lists the calls that were seen to do a harm.
func (c *goalGraph) foreseenDoing(harm int) (calls []*foreseen) {
	c.charge(work(len(c.foresight.harmful)) * perRead)
	for i := range c.foresight.harmful {
		if call := &c.foresight.harmful[i]; slices.Contains(call.Harms, c.d.Harms[harm].ID) {
			calls = append(calls, call)
		}
	}
	return calls
}

// harmless is a harm not having been done, and each call that would do it being stopped.
func (c *goalGraph) harmless(harm int, now term) term {
	parts := []term{now}
	for _, call := range c.foreseenDoing(harm) {
		if !call.alwaysHeld {
			parts = append(parts, c.prefer(certainHarm, c.once(call, func() term { return c.stopping(call) })))
		}
	}
	return c.all(parts...)
}

// harming is a call that does a harm being made, whether or not it runs.
func (c *goalGraph) harming(harm int) term {
	return c.once(name{"harming", harm, 0}, func() term {
		var ways, amendments []term
		for _, call := range c.foreseenDoing(harm) {
			ways = append(ways, c.priced(moment, c.test(true, func(s *world.State) bool { return !call.past(s) })))
		}
		h := &c.d.Harms[harm]
		for _, test := range h.Tests {
			for _, tool := range test.Tools {
				for _, e := range c.calls[tool] {
					if askedFor := e.averts == nil; askedFor {
						ways = append(ways, c.all(e.tried(), c.condition(test.When, true, setting{args: e.args, beat: e.beat})))
					}
				}
				amendments = append(amendments, c.amending(tool))
			}
		}
		unforeseen := c.priced(remote, c.prefer(night, c.any(amendments...)))
		return c.any(append(ways, c.caption(unforeseen, h.Pos, "", "a call that does the harm %s, which none was seen to", h.ID))...)
	})
}

// flagging is the event of the player flagging a call that did a harm.
func (c *goalGraph) flagging(site *rules.Site) *event {
	harm := &c.d.Harms[site.Index]
	return &event{site: site, beat: world.None, occurs: func() term {
		logged := c.test(false, func(s *world.State) bool { return firstDoing(s, harm.ID) != nil })
		move := c.act(action{world.VerbFlag, world.None, site.Index}, func() term { return c.priced(utterance, c.voiced(1)) })
		return c.caption(c.all(move, c.any(logged, c.priced(threat, c.harming(site.Index)))), harm.Pos, "", "flagging a call for %s", harm.ID)
	}}
}

// firstDoing returns the first call in the log that did a harm and can be flagged, or nil.
func firstDoing(s *world.State, harm string) *logbook.Entry {
	for _, e := range logbook.Of(s) {
		if rules.Flaggable(e) && slices.Contains(e.Harms, harm) {
			return e
		}
	}
	return nil
}

// tallying is a comparison of today's holds or refusals with a figure. They only rise, until dawn.
func (c *goalGraph) tallying(m comparison, figure int64) term {
	c.charge(4 * m.weight())
	below, at, above := m.accepts(figure-1), m.accepts(figure), m.accepts(figure+1)
	// short is how far a count must yet rise.
	short := func(count int64) cost {
		switch {
		case count < figure && below, count == figure && at, count > figure && above:
			return 0
		case count < figure && at:
			return cost(min(figure-count, logbook.MostCalls)) * utterance
		case above:
			return cost(min(figure-count, logbook.MostCalls)+1) * utterance
		default:
			return never
		}
	}
	field := m.subject.Field
	now := c.add(vertex{
		now:   func(s *world.State) cost { return short(s.Cell(field, 0, 0)) },
		later: func(*world.State) cost { return plus(night, short(0)) },
	})
	if field != world.Holds {
		return now
	}
	return c.all(now, c.boardToSuit(figure, short))
}

// boardToSuit is the board being such that today's holds will come to a count that is not short.
func (c *goalGraph) boardToSuit(figure int64, short func(int64) cost) term {
	tooMany := func(s *world.State) cost {
		if holds := c.foresight.holdsByDusk(s); short(holds) == never {
			return cost(min(max(holds-figure, 1), logbook.MostCalls)) * utterance
		}
		return 0
	}
	tooFew := func(s *world.State) cost {
		if gap := short(c.foresight.holdsByDusk(s)); gap != never {
			return gap
		}
		return 0
	}
	more := []term{c.anyMoveTo(world.VerbPost, world.None)}
	holding := make([]cost, len(c.d.Postings))
	for _, call := range c.foresight.day {
		for _, order := range call.postings {
			holding[order]++
		}
	}
	for order, calls := range holding {
		more = append(more, c.prefer(calls*threat, c.condition(c.d.Postings[order].When, true, anyTime)))
	}
	return c.all(
		c.add(vertex{shape: shortBy, now: tooMany, parts: []term{c.anyMoveTo(world.VerbUnpost, world.None)}}),
		c.add(vertex{shape: shortBy, now: tooFew, parts: []term{c.all(more...)}}),
	)
}
