package prove

import (
	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/rules"
)

// deed is the event of the player handling or showing a thing, or drawing a conclusion.
func (c *goalGraph) deed(site *rules.Site) *event {
	return &event{site: site, beat: world.None, occurs: func() term {
		var parts []term
		for _, e := range site.When {
			parts = append(parts, c.condition(e, true, anyTime))
		}
		if site.Kind == rules.AtDeduction {
			move := c.act(action{world.VerbDeduce, world.None, site.Index}, func() term { return c.priced(moment) })
			return c.caption(c.all(append(parts, move)...), site.Pos, "", "deducing %s", c.d.Facts[site.Index].ID)
		}
		parts = append(parts, c.reaching(site.Place), c.handling(site))
		return c.caption(c.all(parts...), site.Pos, "", "the move `%s %s`", site.Verb, c.d.Props[site.Index].ID)
	}}
}

func (c *goalGraph) handling(site *rules.Site) term {
	if site.Kind == rules.AtShowing {
		return c.speaking(site.Verb, site.Person, site.Index)
	}
	return c.act(action{site.Verb, world.None, site.Index}, func() term {
		if voice := c.d.Props[site.Index].Voice; site.Verb == world.VerbExamine && voice > 0 {
			return c.priced(utterance, c.voiced(voice))
		}
		return c.priced(point)
	})
}

// reaching is the player getting to a place, which may be None. Without exits, anywhere is one move away.
func (c *goalGraph) reaching(place int) term {
	if place == world.None || !inside.Fields(c.d).HasExits {
		return c.yes
	}
	return c.once(name{"reaching", place, 0}, func() term {
		c.charge(work(len(c.d.Places)) * perRead)
		ways := []term{c.test(place == c.d.Start, func(s *world.State) bool { return s.Get(world.Here) == place })}
		for from := range c.d.Places {
			if c.d.Places[from].Exits == nil && from != place {
				ways = append(ways, c.priced(moment, c.reaching(from)))
			}
			for _, e := range c.d.Places[from].Exits {
				if e.To == place {
					ways = append(ways, c.priced(moment, c.condition(e.When, true, anyTime), c.reaching(from)))
				}
			}
		}
		p := &c.d.Places[place]
		return c.caption(c.any(ways...), p.Pos, "no exit leads there", "getting to %s", p.ID)
	})
}

// joining is the player getting to any place on a person's routes.
func (c *goalGraph) joining(person int) term {
	if !inside.Fields(c.d).HasExits {
		return c.yes
	}
	var ways []term
	listed := map[int]bool{world.None: true}
	for _, plan := range c.d.People[person].Plans {
		for _, place := range plan.Route {
			if !listed[place] {
				ways, listed[place] = append(ways, c.reaching(place)), true
			}
		}
	}
	return c.any(ways...)
}

// watching is the player being at a scene. One that has a beat happens without them, so there it is only preferred.
func (c *goalGraph) watching(scene *world.Scene) term {
	there := c.reaching(scene.Place)
	if scene.Repeats {
		return c.all(there, c.anyMoveTo(idle, world.None))
	}
	if scene.Beat == world.None || there == c.yes {
		return there
	}
	return c.prefer(threat, there)
}

// standingIn is `here(PLACE)` coming out as wanted, or any other term about where the player is, which counts as free.
func (c *goalGraph) standingIn(e *world.Expr, want bool) term {
	isHere := e.Op == world.OpEq && e.Args[0].Op == world.OpCell && e.Args[0].Field == world.Here && e.Args[1].Op == world.OpConst
	if !isHere || !want {
		return c.yes
	}
	return c.reaching(int(e.Args[1].N))
}
