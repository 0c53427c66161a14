package prove

import (
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/rules"
)

// believing lists the ways in which a person can come to believe a fact.
func (c *goalGraph) believing(p, f int) []term {
	ways := append(c.changes(cell(world.Believes, p, f)), c.persuading(p, f))
	for _, scene := range c.causes[cell(world.Believes, rules.Witness, f)] {
		ways = append(ways, c.all(c.occurs(scene), c.being(p, c.d.Scenes[scene.site.Index].Place)))
	}
	return ways
}

func (c *goalGraph) telling(p, f int) term {
	return c.all(c.flag(cell(world.Believes, p, f), false, world.None), c.learning(f, false), c.speaking(world.VerbTell, p, f))
}

// persuading is telling a person a fact, with enough evidence and standing.
func (c *goalGraph) persuading(p, f int) term {
	return c.once(name{"persuading", p, f}, func() term {
		fact, r := &c.d.Facts[f], &c.d.Rules
		var evidence []term
		for _, piece := range fact.Evidence {
			evidence = append(evidence, c.flag(cell(world.Believes, p, piece), true, world.None))
		}
		ways := []term{c.test(false, func(s *world.State) bool { return believable(s, p, f) })}
		for pieces := range len(evidence) + 1 {
			if needed, enough := rules.StandingNeeded(r, fact, pieces); enough {
				ways = append(ways, c.all(c.add(vertex{shape: someOf, n: pieces, parts: evidence}), c.backed(p, f, needed)))
			}
		}
		enough := c.caption(c.any(ways...), fact.Pos, "standing and all its evidence together fall short",
			"overcoming the doubt of %d on %s%s", fact.Doubt, fact.ID, c.witnesses(p, f))
		return c.caption(c.all(c.telling(p, f), enough), fact.Pos, "", "telling %s %s", c.d.People[p].ID, fact.ID)
	})
}

// witnesses says why citing someone may be of no help with a fact.
func (c *goalGraph) witnesses(p, f int) string {
	who := &c.d.People[p]
	if len(who.Credits) == 0 {
		return " (" + who.ID + " credits nobody, so no check can help)"
	}
	var snags []string
	c.charge(work(len(who.Credits)) * perVertex)
	for _, credit := range who.Credits {
		switch source := &c.d.People[credit.Index]; {
		case slices.ContainsFunc(source.Hides, func(g world.Gated) bool { return g.Index == f }):
			snags = append(snags, source.ID+" hides it")
		case !slices.Contains(source.Believes, f):
			snags = append(snags, source.ID+" does not believe it at dawn")
		}
	}
	if snags == nil {
		return ""
	}
	return " (a check may be denied: " + strings.Join(snags, "; ") + ")"
}

// believable reports whether a person would take a fact on the player's bare word.
func believable(s *world.State, p, f int) bool {
	return rules.Weigh(s, p, f, world.None).Leaning(&s.Domain().Rules) == rules.Sure
}

// backed is having a standing with a person, a citation included.
func (c *goalGraph) backed(p, f, needed int) term {
	who, r := &c.d.People[p], &c.d.Rules
	loop := c.yes
	if !who.CreditsLoop {
		loop = c.standing(p, r.TrustsAt, false)
	}
	return c.any(
		c.standing(p, needed, true),
		c.all(c.confirmed(p, f), c.standing(p, needed-rules.Confirmed.Bonus(r), true)),
		c.all(loop, c.standing(p, needed-rules.LoopTaken.Bonus(r), true)),
		c.all(c.unchecked(p), c.standing(p, needed-rules.Credited.Bonus(r), true)),
	)
}

func (c *goalGraph) checkLeft(p int, want bool) term {
	return c.test(want && c.d.Rules.Checks > 0, func(s *world.State) bool { return (s.Of(world.Checked, p) < c.d.Rules.Checks) == want })
}

// confirmed is someone whom a person credits being ready to confirm a fact.
func (c *goalGraph) confirmed(p, f int) term {
	return c.once(name{"confirmed", p, f}, func() term {
		var ways []term
		for _, credit := range c.d.People[p].Credits {
			var parts []term
			for _, hidden := range c.d.People[credit.Index].Hides {
				if hidden.Index == f {
					parts = append(parts, c.condition(hidden.When, false, anyTime))
				}
			}
			believes := c.flag(cell(world.Believes, credit.Index, f), true, world.None)
			ways = append(ways, c.all(append(parts, c.condition(credit.When, true, anyTime), believes)...))
		}
		return c.all(c.checkLeft(p, true), c.any(ways...))
	})
}

// unchecked is a name that a person credits, and can no longer check.
func (c *goalGraph) unchecked(p int) term {
	return c.once(name{"unchecked", p, 0}, func() term {
		var ways []term
		for _, credit := range c.d.People[p].Credits {
			ways = append(ways, c.condition(credit.When, true, anyTime))
		}
		return c.all(c.checkLeft(p, false), c.any(ways...))
	})
}

// standing is a person's trust, or net of suspicion, reaching a figure. The
// goal graph puts no bound on how far a meter can be moved.
func (c *goalGraph) standing(p, needed int, net bool) term {
	what, cells, first := "trust", []rules.Cell{cell(world.Trust, p, 1)}, c.d.People[p].Trust
	if net {
		what, cells, first = "trust less suspicion", append(cells, cell(world.Suspicion, p, -1)), first-c.d.People[p].Suspicion
	}
	return c.once(name{what, p, needed}, func() term {
		r, foretold := &c.d.Rules, c.predictions
		gap := func(s *world.State) cost {
			has, coming := s.Of(world.Trust, p), r.ForetoldTrust
			if net {
				has, coming = has-s.Of(world.Suspicion, p), coming-r.ForetoldSuspicion
			}
			if has < needed && awaits(s, p, foretold) {
				has = min(has+coming, needed-1)
			}
			return cost(max(needed-has, 0)) * point
		}
		closing := c.once(name{"closing " + what, p, 0}, func() term { return c.all(c.anyMoveTo(raiseTrust, p), c.helps(cells...)) })
		return c.caption(c.add(vertex{shape: shortBy, now: gap, parts: []term{closing}}), c.d.People[p].Pos, "", "raising %s with %s to %d, from %d at first", what, c.d.People[p].ID, needed, first)
	})
}

// helps draws the search to the events that the author made move a meter.
func (c *goalGraph) helps(cells ...rules.Cell) term {
	ways := c.changes(cells...)
	if ways == nil {
		return c.yes
	}
	return c.prefer(2*utterance, c.any(ways...))
}

// predictions lists the facts that come true in front of witnesses.
func predictions(sites []rules.Site) []int {
	var facts []int
	for i := range sites {
		for _, w := range sites[i].Writes {
			if w.Field == world.Believes && w.Row == rules.Witness {
				facts = append(facts, w.Col)
			}
		}
	}
	return facts
}

// awaits reports whether a person has been told of something that is yet to impress them.
func awaits(s *world.State, p int, predictions []int) bool {
	return slices.ContainsFunc(predictions, func(f int) bool { return s.Has(world.Foretold, p, f) && impressive(s, p, f) })
}

// impressive reports whether a fact may yet come true in front of a person.
func impressive(s *world.State, p, f int) bool {
	d := s.Domain()
	if d.Facts[f].Foretells == world.None || !rules.Impressible(s, p) {
		return false
	}
	scene := &d.Scenes[d.Facts[f].Foretells]
	return s.Get(world.Beat) < scene.Beat &&
		slices.ContainsFunc(d.People[p].Plans, func(plan world.Plan) bool { return plan.Route[scene.Beat] == scene.Place })
}

// being is a person being at a place, now or later.
func (c *goalGraph) being(p, place int) term {
	return c.once(name{"being", p, place}, func() term {
		ways := []term{c.test(false, func(s *world.State) bool { return s.Of(world.Where, p) == place })}
		for i, plan := range c.d.People[p].Plans {
			c.charge(work(len(plan.Route)))
			for beat, at := range slices.Backward(plan.Route) {
				if at == place {
					ways = append(ways, c.priced(moment, c.before(beat), c.following(p, i, world.None)))
					break
				}
			}
		}
		return c.any(ways...)
	})
}
