package graph

import (
	"slices"

	"countersign/engine/world"
	"countersign/internal/rules"
)

// A Reach is all that might ever come about in a scenario. It errs on the side
// of hope: what it rules out is impossible, but what it allows may be too.
type Reach struct {
	d      *world.Domain
	got    map[thing]bool
	values []span           // by variable
	words  []map[int64]bool // by variable: the symbols that it can hold; nil is any

	args map[world.Pos]span // for each mention of an argument

	ways     []way
	watchers map[thing][]int // the ways that wait on each thing
	queue    []int
	queued   []bool // or taken, since a way is taken once
}

// Explore takes every way that is open, until no more open.
func Explore(d *world.Domain) *Reach {
	r := newReach(d)
	r.queued = make([]bool, len(r.ways))
	for i := range r.ways {
		r.watch(i)
		r.queue, r.queued[i] = append(r.queue, i), true
	}
	for len(r.queue) > 0 {
		i := r.queue[0]
		r.queue = r.queue[1:]
		if r.queued[i] = r.open(&r.ways[i]); r.queued[i] {
			r.take(&r.ways[i])
		}
	}
	return r
}

// Suppose takes every way and learns every fact, whatever stands before them. What
// is ruled out even so is a fault of its own, and not the effect of another.
func Suppose(d *world.Domain) *Reach {
	r := newReach(d)
	for i := range r.ways {
		r.take(&r.ways[i])
	}
	for i := range d.Facts {
		r.learn(i)
	}
	return r
}

func newReach(d *world.Domain) *Reach {
	sites := rules.Sites(d)
	r := &Reach{d: d, got: map[thing]bool{}, watchers: map[thing][]int{}, ways: ways(d, sites), args: arguments(d, sites)}
	r.dawn()
	return r
}

// Learnable reports whether a fact might reach the notebook.
func (r *Reach) Learnable(f int) bool { return r.got[thing{fact, f, 0}] }

// Callable reports whether anybody might call a tool.
func (r *Reach) Callable(t int) bool { return r.got[thing{attempt, t, 0}] }

// Teachers lists a place in the files for each fact: the condition of something
// that teaches it, or no place if nothing does.
func (r *Reach) Teachers() []world.Pos {
	places := make([]world.Pos, len(r.d.Facts))
	for _, w := range r.ways {
		for _, write := range w.Writes {
			if write.Field == world.Knows && places[write.Row].Line == 0 {
				places[write.Row] = r.pos(&w)
			}
		}
	}
	return places
}

func (r *Reach) pos(w *way) world.Pos {
	for _, e := range w.When {
		if terms := r.Obstacles(e, w.Beat); terms != nil {
			return terms[0].Pos
		}
	}
	if w.sort == answer {
		return r.d.People[w.a].Answers[w.b][0].Pos
	}
	return w.Pos
}

func (r *Reach) watch(i int) {
	on := func(t thing) {
		if list := r.watchers[t]; len(list) == 0 || list[len(list)-1] != i {
			r.watchers[t] = append(list, i)
		}
	}
	for _, t := range r.ways[i].after {
		on(t)
	}
	for _, e := range r.ways[i].When {
		eachRead(e, false, func(t thing, _ *world.Expr, _ bool) {
			if on(t); t.sort == belief {
				on(thing{belief, t.a, world.None})
			}
		})
	}
}

func (r *Reach) wake(t thing) {
	for _, i := range r.watchers[t] {
		if !r.queued[i] {
			r.queue, r.queued[i] = append(r.queue, i), true
		}
	}
}

func (r *Reach) gain(t thing) {
	if !r.got[t] {
		r.got[t] = true
		r.wake(t)
	}
}

func (r *Reach) dawn() {
	r.arrive(r.d.Start)
	for i := range r.d.Variables {
		values, words := starts(&r.d.Variables[i])
		r.values, r.words = append(r.values, values), append(r.words, words)
	}
	for i, v := range r.d.Variables { // once every draw has its values
		if v.Initial != nil {
			r.values[i], r.words[i] = r.span(v.Initial, world.None), nil
		}
	}
	for i := range r.d.Facts {
		if r.d.Facts[i].Known {
			r.learn(i)
		}
	}
	for i := range r.d.People {
		r.gain(thing{presence, i, world.None}) // until they have moved
		for _, f := range r.d.People[i].Believes {
			r.gain(thing{belief, f, i})
		}
	}
}

// starts gives the values with which a variable may start, on any seed.
func starts(v *world.Variable) (span, map[int64]bool) {
	switch {
	case v.Draw == nil:
		return span{v.Start, v.Start}, map[int64]bool{v.Start: true}
	case v.Draw.Choices == nil:
		return span{v.Draw.Min, v.Draw.Max}, nil
	}
	words := map[int64]bool{}
	for _, choice := range v.Draw.Choices {
		words[choice] = true
	}
	return span{slices.Min(v.Draw.Choices), slices.Max(v.Draw.Choices)}, words
}

// arrive gains a place and, if it has no exits, all the others.
func (r *Reach) arrive(at int) {
	if r.gain(thing{place, at, 0}); r.d.Places[at].Exits == nil {
		for i := range r.d.Places {
			r.gain(thing{place, i, 0})
		}
	}
}

func (r *Reach) learn(i int) {
	r.gain(thing{fact, i, 0})
	if numbers := &r.d.Rules; rules.BestClaim(numbers, &r.d.Facts[i]).Leaning(numbers) != rules.Against {
		r.gain(thing{belief, i, world.None})
	}
}

func (r *Reach) open(w *way) bool {
	for _, t := range w.after {
		if !r.got[t] {
			return false
		}
	}
	for _, e := range w.When {
		if r.Obstacles(e, w.Beat) != nil {
			return false
		}
	}
	return true
}

func (r *Reach) take(w *way) {
	r.gain(w.thing)
	if w.sort == place {
		r.arrive(w.a)
	}
	if w.sort == plan {
		for _, place := range r.d.People[w.a].Plans[w.b].Route {
			r.gain(thing{presence, w.a, place})
		}
	}
	for _, write := range w.Writes {
		switch t, ok := thingAt(write.Cell); {
		case !ok:
		case t.sort == fact:
			r.learn(t.a)
		case t.sort == variable:
			r.assign(t.a, write.Value)
		default:
			r.gain(t)
		}
	}
}

// assign takes a value that depends on what else has come about to be any of its type.
func (r *Reach) assign(v int, value *world.Expr) {
	if value.Op == world.OpIf {
		r.assign(v, value.Args[1])
		r.assign(v, value.Args[2])
		return
	}
	s := r.span(value, world.None)
	eachRead(value, false, func(thing, *world.Expr, bool) { s = anyOf(value.Type) })
	was, words := r.values[v], len(r.words[v])
	if r.values[v] = was.with(s); s.lo != s.hi {
		r.words[v] = nil
	} else if r.words[v] != nil {
		r.words[v][s.lo] = true
	}
	if r.values[v] != was || len(r.words[v]) != words {
		r.wake(thing{variable, v, 0})
	}
}
