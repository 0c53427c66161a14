package prove

import (
	"fmt"

	"countersign/engine/world"
)

// A cost is roughly how much is left to do, in tenths of a thing said.
type cost int64

const (
	moment    cost = 1 // something that happens unasked
	point     cost = 3 // of trust or suspicion
	utterance cost = 10
	threat    cost = 200 // something that will spoil a term, with no known way to stop it
	night     cost = 500
	never     cost = 1 << 40
)

// A term is a node of a chart.
type term int32

type shape uint8

const (
	leaf      shape = iota // read from the state
	known                  // the fact n is in the notebook
	unknown                // it is not
	allOf                  // price, plus every part
	anyOf                  // the cheapest part
	someOf                 // the n cheapest parts
	shortBy                // a gap read from the state and, while there is one, its part
	atMost                 // its part, but no more than price: wanted, not needed
	overnight              // its part, of which the good comes only tomorrow
)

type node struct {
	shape shape
	whole bool // it covers every way there is, so that once it cannot hold today it never will
	n     int
	price cost
	parts []term
	now   func(*world.State) cost
	later func(*world.State) cost // for a leaf that cannot hold today; nil is never
}

// A caption says what a term means to a writer.
type caption struct {
	text string
	pos  world.Pos
	dead string // why it cannot hold, if none of its parts says
}

// A chart is a scenario read backwards: for each goal, what could bring it
// about, and what could bring that about. It forgets that moves compete for
// time and voice, so what it calls possible may not be; but what it calls
// impossible is, and the search may drop any state from which the goal is.
type chart struct {
	d         *world.Domain
	nodes     []node
	unfocused focus
	captions  map[term]caption
	memo      map[any]term
	causes    map[cell][]*event
	calls     [][]*event // by tool

	yes, no term
	actions map[action]term
	endings []term
	facts   []term // learning each by tomorrow morning
	near    []term // as much of each ending as can be had
}

// An action is a move without its citation or arguments, or one of the urges.
type action struct {
	verb            world.Verb
	person, subject string
}

// Urges stand for every move that could shift a meter.
const (
	court   world.Verb = "court"
	annoy   world.Verb = "annoy"
	chatter world.Verb = "chatter"
)

func newChart(d *world.Domain) *chart {
	c := &chart{
		d: d, captions: map[term]caption{}, memo: map[any]term{}, actions: map[action]term{},
		causes: map[cell][]*event{}, calls: make([][]*event, len(d.Tools)),
	}
	c.yes, c.no = c.add(node{shape: allOf}), c.add(node{shape: anyOf})
	c.listEvents()
	for i := range d.Endings {
		c.endings = append(c.endings, c.ending(i))
		var wishes []term
		for _, r := range requirements(d, i) {
			wishes = append(wishes, c.wish(night, c.condition(r.Expr, r.want, c.closing(i))))
		}
		c.near = append(c.near, c.all(wishes...))
	}
	for f := range d.Facts {
		c.facts = append(c.facts, c.learning(f, true))
	}
	for _, n := range c.nodes {
		c.unfocused = append(c.unfocused, n.parts)
	}
	c.memo, c.causes, c.calls = nil, nil, nil
	return c
}

func (c *chart) add(n node) term {
	c.nodes = append(c.nodes, n)
	return term(len(c.nodes) - 1)
}

func (c *chart) all(parts ...term) term { return c.priced(0, parts...) }
func (c *chart) any(parts ...term) term { return c.add(node{shape: anyOf, parts: parts}) }

func (c *chart) priced(price cost, parts ...term) term {
	n := node{shape: allOf, price: price}
	for _, part := range parts {
		if part != c.yes {
			n.parts = append(n.parts, part)
		}
	}
	return c.add(n)
}

func (c *chart) wish(most cost, part term) term {
	return c.add(node{shape: atMost, price: most, parts: []term{part}})
}

func (c *chart) truth(holds bool) term {
	if holds {
		return c.yes
	}
	return c.no
}

// test is a leaf that holds or does not. One that renews holds again at dawn.
func (c *chart) test(renews bool, holds func(*world.State) bool) term {
	n := node{now: func(s *world.State) cost {
		if holds(s) {
			return 0
		}
		return never
	}}
	if renews {
		n.later = func(*world.State) cost { return night }
	}
	return c.add(n)
}

// before holds until a beat opens.
func (c *chart) before(beat int) term {
	return c.once(name{"before", beat, 0}, func() term {
		return c.test(true, func(s *world.State) bool { return s.Get(world.Beat) < beat })
	})
}

// A name is the key of a term that many others share.
type name struct {
	what string
	a, b int
}

// once builds the term for a key the first time. The term exists before build
// runs, so that it may turn out to be a part of itself.
func (c *chart) once(key any, build func() term) term {
	if t, ok := c.memo[key]; ok {
		return t
	}
	t := c.add(node{})
	c.memo[key] = t
	built := build()
	if _, captioned := c.captions[built]; built < t || int(built) != len(c.nodes)-1 {
		c.nodes[t] = node{shape: allOf, parts: []term{built}}
	} else if c.nodes[t] = c.nodes[built]; captioned {
		c.captions[t] = c.captions[built]
	}
	return t
}

// caption returns a term that is t with words for a writer.
func (c *chart) caption(t term, pos world.Pos, dead, format string, args ...any) term {
	if _, taken := c.captions[t]; taken || int(t) != len(c.nodes)-1 {
		t = c.add(node{shape: allOf, parts: []term{t}})
	}
	c.captions[t] = caption{fmt.Sprintf(format, args...), pos, dead}
	return t
}

func (c *chart) complete(t term) term {
	c.nodes[t].whole = c.nodes[t].shape > unknown
	return t
}

// act returns the term by which the search knows that an action is wanted.
func (c *chart) act(a action, build func() term) term {
	t := c.once(a, build)
	c.actions[a] = t
	return t
}

func (c *chart) urge(verb world.Verb, person int) term {
	return c.act(action{verb: verb, person: c.d.ID(world.People, person)}, func() term { return c.priced(moment) })
}
