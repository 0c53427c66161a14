package prove

import (
	"countersign/engine/world"
	"countersign/internal/rules"
)

// cell addresses what events are filed under. For a meter, col is the sign of the change.
func cell(f world.Field, row, col int) rules.Cell { return rules.Cell{Field: f, Row: row, Col: col} }

// An event is one way in which an effect can come about: a scene, an answer, a
// reaction, or a call with its caller and arguments.
type event struct {
	site   *rules.Site   // whose writes it makes
	args   []int64       // nil where they are computed as the call is made
	beat   int           // or None
	line   *world.Intent // of a plan, that makes the call
	occurs func() term
	tried  func() term // for a call: it gets as far as the oracle
	averts func() term // nil if it happens only at the player's word
}

func (c *goalGraph) occurs(e *event) term { return c.once(e, e.occurs) }

// listEvents files every event under the cells that it changes.
func (c *goalGraph) listEvents(sites []rules.Site) {
	for i := range sites {
		switch s := &sites[i]; s.Kind {
		case rules.AtScene:
			c.file(c.scene(s))
		case rules.AtAnswer:
			c.file(c.answer(s))
		case rules.AtReaction:
			c.file(&event{site: s, beat: world.None, occurs: func() term { return c.persuading(s.Person, s.Index) }})
		case rules.AtHandling, rules.AtShowing, rules.AtDeduction:
			c.file(c.deed(s))
		case rules.AtTool:
			c.fileAmended(s)
		case rules.AtHold:
			c.fileHold(s)
		case rules.AtShow, rules.AtQuestion:
			c.file(c.atHold(s))
		case rules.AtFlag:
			c.file(c.flagging(s))
		case rules.AtEnding:
			c.fileEnding(s)
		default:
		}
	}
	c.listCalls(sites)
}

func (c *goalGraph) file(e *event) {
	c.charge(perVertex + work(len(e.site.Writes))*perRead)
	for _, w := range e.site.Writes {
		at := w.Cell
		if w.By != 0 {
			at.Col = sign(int64(w.By))
		}
		c.causes[at] = append(c.causes[at], e)
	}
}

// fileEnding keeps what an ending teaches apart, since it is of no use that day.
func (c *goalGraph) fileEnding(s *rules.Site) {
	for _, w := range s.Writes {
		if w.Field == world.Knows {
			c.taughtAtDusk[w.Row] = append(c.taughtAtDusk[w.Row], s.Index)
		}
	}
}

// changes lists the ways in which a cell can change.
func (c *goalGraph) changes(cells ...rules.Cell) []term {
	var ways []term
	for _, at := range cells {
		for _, e := range c.causes[at] {
			ways = append(ways, c.occurs(e))
		}
	}
	return ways
}

func (c *goalGraph) scene(site *rules.Site) *event {
	i := site.Index
	scene := &c.d.Scenes[i]
	in := setting{beat: scene.Beat}
	e := &event{site: site, beat: scene.Beat}
	e.occurs = func() term {
		due := c.test(true, func(s *world.State) bool {
			return (scene.Repeats || !s.Is(world.Happened, i)) && (scene.Beat == world.None || s.Get(world.Beat) < scene.Beat)
		})
		return c.caption(c.priced(moment, due, c.condition(scene.When, true, in), c.watching(scene)), scene.Pos, "", "the scene %s", scene.ID)
	}
	if scene.Beat != world.None || scene.Place == world.None {
		e.averts = func() term {
			over := c.test(false, func(s *world.State) bool {
				return s.Is(world.Happened, i) || (scene.Beat != world.None && s.Get(world.Beat) >= scene.Beat)
			})
			return c.any(over, c.condition(scene.When, false, in))
		}
	}
	return e
}

func (c *goalGraph) answer(site *rules.Site) *event {
	p, topic, i := site.Person, site.Index, site.Nth
	answers := c.d.People[p].Answers[topic]
	return &event{site: site, beat: world.None, occurs: func() term {
		parts := []term{c.condition(answers[i].When, true, anyTime)}
		for _, earlier := range answers[:i] {
			if earlier.When == nil {
				parts = append(parts, c.caption(c.no, earlier.Pos, "it has no `when`", "an earlier answer is passed over"))
			} else {
				parts = append(parts, c.condition(earlier.When, false, anyTime))
			}
		}
		return c.caption(c.all(append(parts, c.asking(p, topic))...), answers[i].Pos, "",
			"%s's answer about %s", c.d.People[p].ID, c.d.Topics[topic].ID)
	}}
}

func (c *goalGraph) asking(p, topic int) term {
	return c.all(c.condition(c.d.Topics[topic].When, true, anyTime), c.speaking(world.VerbAsk, p, topic))
}

func (c *goalGraph) speaking(verb world.Verb, p, subject int) term {
	return c.act(action{verb, p, subject}, func() term { return c.priced(utterance, c.meeting(p), c.joining(p), c.voiced(1)) })
}

func (c *goalGraph) meeting(p int) term {
	return c.once(name{"meeting", p, 0}, func() term {
		who, last := &c.d.People[p], world.None
		for _, plan := range who.Plans {
			for beat, place := range plan.Route {
				if place != world.None {
					last = max(last, beat)
				}
			}
		}
		t := c.test(last != world.None, func(s *world.State) bool {
			return s.Get(world.Beat) < last || s.Of(world.Where, p) == s.Get(world.Here)
		})
		return c.caption(t, who.Pos, "they are always away", "meeting %s", who.ID)
	})
}

func (c *goalGraph) voiced(voice int) term {
	return c.once(name{"voiced", voice, 0}, func() term {
		enough := c.test(voice <= c.d.Rules.Voice, func(s *world.State) bool { return s.Get(world.Voice) >= voice })
		return c.any(append([]term{enough}, c.changes(cell(world.Voice, 0, 1))...)...)
	})
}

// learning is having a fact to use or, byMorning, merely having it by tomorrow.
func (c *goalGraph) learning(f int, byMorning bool) term {
	what := "knowing"
	if byMorning {
		what = "learning"
	}
	return c.once(name{what, f, 0}, func() term {
		ways := append([]term{c.add(vertex{shape: known, n: f})}, c.changes(cell(world.Knows, f, 0))...)
		for _, i := range c.taughtAtDusk[f] {
			switch {
			case byMorning:
				ways = append(ways, c.ending(i))
			case rules.Loops(c.d.Endings[i].Outcome), c.wish != nil: // a wish may be for the state after a win
				ways = append(ways, c.add(vertex{shape: overnight, parts: []term{c.ending(i)}}))
			}
		}
		fact := &c.d.Facts[f]
		return c.caption(c.complete(c.any(ways...)), fact.Pos, "nothing teaches it in time to be of use", "learning %s", fact.ID)
	})
}

// A requirement is one term that an ending needs to hold, or not to.
type requirement struct {
	*world.Expr
	want bool
}

// requirements takes an ending's condition apart, and adds that no ending which
// is tried first may match.
func requirements(d *world.Domain, i int) []requirement {
	var list []requirement
	var split func(e *world.Expr)
	split = func(e *world.Expr) {
		if e.Op != world.OpAnd || e.Args[0].Source == e.Source {
			list = append(list, requirement{e, true})
			return
		}
		for _, part := range e.Args {
			split(part)
		}
	}
	if d.Endings[i].When != nil {
		split(d.Endings[i].When)
	}
	for _, earlier := range d.Endings[:i] {
		if earlier.Early || !d.Endings[i].Early {
			list = append(list, requirement{earlier.When, false})
		}
	}
	return list
}

// settles adds to a list the terms that a requirement leaves no choice about, up to a bound.
func (r requirement) settles(list []requirement) []requirement {
	const most = 64
	switch {
	case r.Expr == nil, len(list) == most, !r.want && readsColumn(r.Expr):
		return list
	case r.Op == world.OpNot:
		return requirement{r.Args[0], !r.want}.settles(list)
	case r.Op == world.OpAnd && r.want, r.Op == world.OpOr && !r.want:
		for _, part := range r.Args {
			list = requirement{part, r.want}.settles(list)
		}
		return list
	default:
		return append(list, r)
	}
}

func (c *goalGraph) closing(ending int) setting {
	if c.d.Endings[ending].Early {
		return anyTime
	}
	return setting{beat: len(c.d.Beats)}
}

func (c *goalGraph) ending(i int) term {
	return c.once(name{"ending", i, 0}, func() term {
		var parts []term
		needs, in := requirements(c.d, i), c.closing(i)
		for _, r := range needs {
			in.given = requirement{c.fixtures.fold(r.Expr), r.want}.settles(in.given)
		}
		for _, r := range needs {
			parts = append(parts, c.condition(r.Expr, r.want, in))
		}
		for _, later := range c.d.Endings[i+1:] {
			if later.Early && later.When != nil {
				parts = append(parts, c.prefer(threat, c.condition(later.When, false, c.closing(i))))
			}
		}
		return c.caption(c.priced(moment, parts...), c.d.Endings[i].Pos, "", "the ending %s", c.d.Endings[i].ID)
	})
}

func sign(n int64) int { return int(max(-1, min(n, 1))) }
