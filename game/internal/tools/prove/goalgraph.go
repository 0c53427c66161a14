package prove

import (
	"fmt"
	"slices"

	"countersign/engine/world"
	"countersign/internal/rules"
)

// A cost is roughly how much is left to do, in tenths of a thing said.
type cost int64

const (
	moment      cost = 1 // something that happens unasked
	point       cost = 3 // of trust or suspicion
	utterance   cost = 10
	threat      cost = 200 // something that will spoil a term, with no known way to stop it
	night       cost = 500
	certainHarm cost = 10 * night // a call that was seen to do one, with no known way to stop it
	remote      cost = 1 << 20    // something that is not ruled out, though nothing points to it
	never       cost = 1 << 40
)

// A term is a vertex of a goal graph.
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

type vertex struct {
	shape     shape
	whole     bool // it covers every way there is, so that once it cannot hold today it never will
	todayOnly bool // a leaf that does not count when later days do
	n         int
	price     cost
	parts     []term
	now       func(*world.State) cost
	later     func(*world.State) cost // for a leaf that cannot hold today; nil is never
}

func (n *vertex) isLeaf() bool { return n.shape <= unknown }

// A caption says what a term means to a writer.
type caption struct {
	text string
	pos  world.Pos
	dead string // why it cannot hold, if none of its parts says
}

// A goalGraph is a scenario read backwards, as an AND-OR graph: for each goal, what could bring it
// about, and what could bring that about. It forgets that moves compete for
// time and voice, so what it calls possible may not be; but what it calls
// impossible is, and the search may drop any state from which the goal is.
type goalGraph struct {
	d         *world.Domain
	vertices  []vertex
	unpruned  pruning
	captions  map[term]caption
	ordersOn  [][]*world.Order // by tool
	foresight foresight
	tooBig    bool // to build, so it knows no way to anything and rules nothing out

	// These are needed only while it is built.
	building     *budget
	fixtures     fixtures
	predictions  []int         // the facts that foretell something
	taughtAtDusk map[int][]int // by fact: the endings that teach it
	memo         map[any]term
	causes       map[rules.Cell][]*event
	calls        [][]*event // by tool

	wish     *world.Expr // the one condition that is searched for, or nil
	wishTerm term

	yes, no term
	actions map[action]term
	endings []term
	facts   []term // learning each by tomorrow morning
	near    []term // as much of each ending as can be had
}

// An action is a move without its citation or arguments, or any move that shifts a meter.
type action struct {
	verb            world.Verb
	person, subject int
}

// These stand for every move that could shift a meter.
const (
	raiseTrust     world.Verb = "raiseTrust"
	raiseSuspicion world.Verb = "raiseSuspicion"
	spendVoice     world.Verb = "spendVoice"
	idle           world.Verb = "idle" // or, for this one, let a scene repeat
)

// outOfBudget unwinds the building of a goal graph, which is many calls deep.
type outOfBudget struct{}

func newGoalGraph(s *world.State, sites []rules.Site, wish *world.Expr, ahead foresight, building *budget) *goalGraph {
	d := s.Domain()
	c := emptyGoalGraph(d, building)
	c.fixtures, c.wish, c.foresight = newFixtures(s, sites), wish, ahead
	if !c.build(sites) {
		c = emptyGoalGraph(d, nil)
		c.wish = wish
		c.sketch()
	}
	for _, n := range c.vertices {
		c.unpruned = append(c.unpruned, n.parts)
	}
	c.memo, c.causes, c.calls = nil, nil, nil
	return c
}

func emptyGoalGraph(d *world.Domain, building *budget) *goalGraph {
	c := &goalGraph{
		d: d, captions: map[term]caption{}, memo: map[any]term{}, actions: map[action]term{},
		taughtAtDusk: map[int][]int{},
		causes:       map[rules.Cell][]*event{}, calls: make([][]*event, len(d.Tools)), ordersOn: make([][]*world.Order, len(d.Tools)),
	}
	for i := range d.Orders {
		for _, tool := range d.Orders[i].Tools {
			c.ordersOn[tool] = append(c.ordersOn[tool], &d.Orders[i])
		}
	}
	c.yes, c.no = c.add(vertex{shape: allOf}), c.add(vertex{shape: anyOf})
	c.building = building
	return c
}

// sketch stands in for a graph that is too big: every goal is one unknown step away.
func (c *goalGraph) sketch() {
	c.tooBig = true
	step := c.priced(utterance)
	c.endings = slices.Repeat([]term{step}, len(c.d.Endings))
	c.near, c.wishTerm = c.endings, step
	for f := range c.d.Facts {
		c.facts = append(c.facts, c.any(c.add(vertex{shape: known, n: f}), step))
	}
}

// charge counts the work of building, and gives up when there has been too much.
func (c *goalGraph) charge(w work) {
	if c.building == nil {
		return
	}
	if c.building.spend(w); c.building.over() {
		panic(outOfBudget{})
	}
}

func (c *goalGraph) build(sites []rules.Site) (done bool) {
	defer func() {
		if cause := recover(); cause != nil && cause != (outOfBudget{}) {
			panic(cause)
		}
	}()
	d := c.d
	c.predictions = predictions(sites)
	c.listEvents(sites)
	for i := range d.Endings {
		c.endings = append(c.endings, c.ending(i))
		var preferred []term
		for _, r := range requirements(d, i) {
			preferred = append(preferred, c.prefer(night, c.condition(r.Expr, r.want, c.closing(i))))
		}
		c.near = append(c.near, c.all(preferred...))
	}
	for f := range d.Facts {
		c.facts = append(c.facts, c.learning(f, true))
	}
	if c.wish != nil {
		c.wishTerm = c.wishing()
	}
	return true
}

func (c *goalGraph) add(n vertex) term {
	c.charge(perVertex + work(len(n.parts))*perTerm)
	c.vertices = append(c.vertices, n)
	return term(len(c.vertices) - 1)
}

func (c *goalGraph) all(parts ...term) term { return c.priced(0, parts...) }
func (c *goalGraph) any(parts ...term) term { return c.add(vertex{shape: anyOf, parts: parts}) }

func (c *goalGraph) priced(price cost, parts ...term) term {
	n := vertex{shape: allOf, price: price}
	for _, part := range parts {
		if part != c.yes {
			n.parts = append(n.parts, part)
		}
	}
	return c.add(n)
}

func (c *goalGraph) prefer(most cost, part term) term {
	return c.add(vertex{shape: atMost, price: most, parts: []term{part}})
}

func (c *goalGraph) truth(holds bool) term {
	if holds {
		return c.yes
	}
	return c.no
}

// test is a leaf that holds or does not. One that renews holds again at dawn.
func (c *goalGraph) test(renews bool, holds func(*world.State) bool) term {
	n := vertex{now: func(s *world.State) cost {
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
func (c *goalGraph) before(beat int) term {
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
func (c *goalGraph) once(key any, build func() term) term {
	if t, ok := c.memo[key]; ok {
		c.charge(perRead)
		return t
	}
	t := c.add(vertex{})
	c.memo[key] = t
	built := build()
	if _, captioned := c.captions[built]; built < t || int(built) != len(c.vertices)-1 {
		c.vertices[t] = vertex{shape: allOf, parts: []term{built}}
	} else if c.vertices[t] = c.vertices[built]; captioned {
		c.captions[t] = c.captions[built]
	}
	return t
}

// caption returns a term that is t with words for a writer.
func (c *goalGraph) caption(t term, pos world.Pos, dead, format string, args ...any) term {
	if _, taken := c.captions[t]; taken || int(t) != len(c.vertices)-1 {
		t = c.add(vertex{shape: allOf, parts: []term{t}})
	}
	c.charge(perVertex)
	c.captions[t] = caption{fmt.Sprintf(format, args...), pos, dead}
	return t
}

func (c *goalGraph) complete(t term) term {
	c.vertices[t].whole = !c.vertices[t].isLeaf()
	return t
}

// act returns the term by which the search knows that an action is wanted.
func (c *goalGraph) act(a action, build func() term) term {
	t := c.once(a, build)
	c.actions[a] = t
	return t
}

func (c *goalGraph) anyMoveTo(verb world.Verb, person int) term {
	return c.act(action{verb, person, world.None}, func() term { return c.priced(moment) })
}
