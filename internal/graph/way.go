// Package graph works out what unlocks what in a scenario, without playing it.
package graph

import (
	"slices"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/rules"
)

// A sort is a kind of thing that can come about.
type sort uint8

const (
	fact      sort = iota // a: the player knows it
	belief                // a: fact, b: person, or None for anyone, as for a rules.Witness
	topic                 // a: it is open
	variable              // a
	table                 // a
	scene                 // a
	plan                  // a: person, b: plan
	presence              // a: person, b: place
	attempt               // a: tool. Somebody calls it
	tool                  // a: it runs
	answer                // a: person, b: topic
	reaction              // a: person, b: fact
	place                 // a: the player is there, in a scenario with exits
	handling              // a: thing, b: the verb's row
	showing               // a: thing, b: person
	deduction             // a: fact, b: which way
	hold                  // a: tool. A call to it is held, and brings something out
	question              // a: tool. The caller of a held call is questioned
	flag                  // a: harm. A call that does it is flagged
	ending                // a
	order                 // a. Only drawn
	credit                // a: person, b: whose word they take. Only drawn
)

// A thing is something that can come about.
type thing struct {
	sort sort
	a, b int
}

// A way is a site, as one means by which a thing comes about.
type way struct {
	thing
	*rules.Site
	after []thing // all must have come about
}

func ways(d *world.Domain, sites []rules.Site) []way {
	var all []way
	for i := range sites {
		s := &sites[i]
		add := func(t thing, after ...thing) {
			if s.Place != world.None && inside.Fields(d).HasExits {
				after = append(after, thing{place, s.Place, 0})
			}
			all = append(all, way{t, s, after})
		}
		switch s.Kind {
		case rules.AtTopic:
			add(thing{topic, s.Index, 0})
		case rules.AtScene:
			add(thing{scene, s.Index, 0})
		case rules.AtPlan:
			add(thing{plan, s.Person, s.Index})
		case rules.AtPlannedCall:
			add(thing{attempt, s.Intent(d).Tool, 0}, thing{plan, s.Person, s.Index})
		case rules.AtAnswer:
			add(thing{answer, s.Person, s.Index}, thing{topic, s.Index, 0})
		case rules.AtReaction:
			add(thing{reaction, s.Person, s.Index}, thing{fact, s.Index, 0})
		case rules.AtRequest, rules.AtMaybe, rules.AtUse:
			add(thing{attempt, s.Index, 0})
		case rules.AtTool:
			add(thing{tool, s.Index, 0}, thing{attempt, s.Index, 0})
		case rules.AtExit:
			add(thing{place, s.Index, 0})
		case rules.AtHandling:
			add(thing{handling, s.Index, slices.IndexFunc(rules.Verbs, func(v rules.Verb) bool { return v.Name == s.Verb })})
		case rules.AtShowing:
			add(thing{showing, s.Index, s.Person})
		case rules.AtDeduction:
			add(thing{deduction, s.Index, s.Nth})
		case rules.AtShow:
			add(thing{hold, s.Index, 0}, thing{attempt, s.Index, 0})
		case rules.AtQuestion:
			add(thing{question, s.Index, 0}, thing{attempt, s.Index, 0})
		case rules.AtFlag:
			for _, t := range d.Harms[s.Index].Tests[s.Nth].Tools {
				add(thing{flag, s.Index, 0}, thing{attempt, t, 0})
			}
		case rules.AtEnding:
			add(thing{ending, s.Index, 0})
		default: // nothing comes about there
		}
	}
	return all
}

// thingAt names what a cell records, if it is one of the things.
func thingAt(c rules.Cell) (thing, bool) {
	switch c.Field {
	case world.Knows:
		return thing{fact, c.Row, 0}, true
	case world.Believes:
		return thing{belief, c.Col, c.Row}, true
	case world.Happened:
		return thing{scene, c.Row, 0}, true
	case world.Value:
		return thing{variable, c.Row, 0}, true
	case rules.Rows:
		return thing{table, c.Row, 0}, true
	case rules.Runs:
		return thing{tool, c.Row, 0}, true
	default:
		return thing{}, false
	}
}

// reads names what must have come about for a term to be other than at dawn, if it is one of the things.
func reads(e *world.Expr) (thing, bool) {
	if e.Op == world.OpEq {
		return compares(e.Args[0], int(e.Args[1].N))
	}
	switch c, ok := rules.Reads(e); {
	case !ok:
		return thing{}, false
	case e.Op == world.OpRefused:
		return thing{attempt, c.Row, 0}, true
	case c.Field == world.Told:
		return thing{fact, c.Col, 0}, true
	case c.Field == world.Asked:
		return thing{topic, c.Col, 0}, true
	default:
		return thingAt(c)
	}
}

// compares names the plan or the presence that an equality tests for.
func compares(side *world.Expr, index int) (thing, bool) {
	switch c, _ := rules.Reads(side); c.Field {
	case world.Following:
		return thing{plan, c.Row, index}, true
	case world.Where:
		return thing{presence, c.Row, index}, true
	default:
		return thing{}, false
	}
}

// eachRead visits the things that an expression asks about, saying of each
// whether it is wanted not to be so. The term of a variable or a table is the comparison that it is in.
func eachRead(e *world.Expr, negated bool, visit func(t thing, term *world.Expr, negated bool)) {
	if e == nil {
		return
	}
	if t, ok := reads(e); ok {
		if visit(t, e, negated); t.sort != table { // whose rows other things may pick
			return
		}
	}
	if _, comparison := opposite[e.Op]; comparison {
		outer := visit
		visit = func(t thing, term *world.Expr, negated bool) {
			if t.sort == variable || t.sort == table {
				term = e
			}
			outer(t, term, negated)
		}
	}
	for _, arg := range e.Args {
		eachRead(arg, negated != (e.Op == world.OpNot), visit)
	}
}
