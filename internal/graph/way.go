// Package graph works out what unlocks what in a scenario, without playing it.
package graph

import (
	"maps"
	"slices"

	"countersign/engine/world"
)

// A sort is a kind of thing that can come about.
type sort uint8

const (
	fact     sort = iota // a: the player knows it
	belief               // a: fact, b: person, or None for anyone
	topic                // a: it is open
	variable             // a
	scene                // a
	plan                 // a: person, b: plan
	presence             // a: person, b: place
	attempt              // a: tool. Somebody calls it
	tool                 // a: it runs
	answer               // a: person, b: topic
	reaction             // a: person, b: fact
	ending               // a
	order                // a. Only drawn
	credit               // a: person, b: whose word they take. Only drawn
)

// A thing is something that can come about.
type thing struct {
	sort sort
	a, b int
}

// A way is one means by which a thing comes about.
type way struct {
	thing
	after  []thing       // all must have come about
	when   []*world.Expr // all must hold; any may be nil
	beat   int           // the only beat in which it can, or None
	effect *world.Effect // may be nil
}

func ways(d *world.Domain) []way {
	var all []way
	add := func(t thing, beat int, effect *world.Effect, after []thing, when ...*world.Expr) {
		all = append(all, way{t, after, when, beat, effect})
	}
	for i := range d.Topics {
		add(thing{topic, i, 0}, world.None, nil, nil, d.Topics[i].When)
	}
	for i := range d.Scenes {
		s := &d.Scenes[i]
		add(thing{scene, i, 0}, s.Beat, &s.Effect, nil, s.When)
	}
	for i := range d.People {
		all = append(all, waysOf(d, i)...)
	}
	for i := range d.Tools {
		t := &d.Tools[i]
		if t.Use != nil {
			add(thing{attempt, i, 0}, world.None, nil, nil, t.When)
		}
		var needs []*world.Expr
		for _, n := range t.Needs {
			needs = append(needs, n.When)
		}
		add(thing{tool, i, 0}, world.None, &t.Effect, []thing{{attempt, i, 0}}, needs...)
	}
	for i := range d.Endings {
		e := &d.Endings[i]
		add(thing{ending, i, 0}, world.None, &e.Effect, nil, e.When)
	}
	return all
}

func waysOf(d *world.Domain, person int) []way {
	var all []way
	p := &d.People[person]
	for i := range p.Plans {
		following := thing{plan, person, i}
		all = append(all, way{thing: following, when: []*world.Expr{p.Plans[i].When}, beat: world.None})
		for _, call := range p.Plans[i].Calls {
			all = append(all, way{thing{attempt, call.Tool, 0}, []thing{following}, []*world.Expr{call.When}, call.Beat, nil})
		}
	}
	for _, t := range slices.Sorted(maps.Keys(p.Answers)) {
		for i := range p.Answers[t] {
			a := &p.Answers[t][i]
			all = append(all, way{thing{answer, person, t}, []thing{{topic, t, 0}}, []*world.Expr{a.When}, world.None, &a.Effect})
		}
	}
	for _, f := range slices.Sorted(maps.Keys(p.Reactions)) {
		all = append(all, way{thing{reaction, person, f}, []thing{{fact, f, 0}}, nil, world.None, &p.Reactions[f].Effect})
	}
	for _, t := range slices.Sorted(maps.Keys(p.Requests)) {
		r := p.Requests[t]
		all = append(all, way{thing: thing{attempt, t, 0}, when: []*world.Expr{d.Tools[t].When, r.When}, beat: world.None})
		if r.Maybe != nil {
			all = append(all, way{thing: thing{attempt, t, 0}, when: []*world.Expr{d.Tools[t].When, r.Maybe}, beat: world.None})
		}
	}
	return all
}

// reads names what a term asks about, if it is one of the things.
func reads(e *world.Expr) (thing, bool) {
	switch e.Op {
	case world.OpCount, world.OpTotal:
		return thing{tool, e.Row, 0}, true
	case world.OpRefused:
		return thing{attempt, e.Row, 0}, true
	case world.OpEq:
		a, b := e.Args[0], e.Args[1]
		if a.Op == world.OpCell && a.Field == world.Following {
			return thing{plan, a.Row, int(b.N)}, true
		}
		if a.Op == world.OpCell && a.Field == world.Where {
			return thing{presence, a.Row, int(b.N)}, true
		}
	case world.OpCell:
		switch e.Field {
		case world.Knows:
			return thing{fact, e.Row, 0}, true
		case world.Told:
			return thing{fact, e.Col, 0}, true
		case world.Believes:
			return thing{belief, e.Col, e.Row}, true
		case world.Asked:
			return thing{topic, e.Col, 0}, true
		case world.Happened:
			return thing{scene, e.Row, 0}, true
		case world.Value:
			return thing{variable, e.Row, 0}, true
		}
	}
	return thing{}, false
}

// eachRead visits the things that an expression asks about, saying of each
// whether it is wanted not to be so. The term of a variable is the comparison that it is in.
func eachRead(e *world.Expr, negated bool, visit func(t thing, term *world.Expr, negated bool)) {
	if e == nil {
		return
	}
	if t, ok := reads(e); ok {
		visit(t, e, negated)
		return
	}
	if _, compares := opposite[e.Op]; compares {
		outer := visit
		visit = func(t thing, term *world.Expr, negated bool) {
			if t.sort == variable {
				term = e
			}
			outer(t, term, negated)
		}
	}
	for _, arg := range e.Args {
		eachRead(arg, negated != (e.Op == world.OpNot), visit)
	}
}
