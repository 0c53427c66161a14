package hear

import (
	"slices"

	"countersign/engine/world"
)

// A corpus is every wording in a domain, taken apart once. It holds no
// statistics: those depend on what the player knows, and belong to a matcher.
type corpus struct {
	names    names
	subjects []*subject
	first    map[world.Kind]int // where each kind begins in subjects
	ids      map[uint64]int32   // numbers the features densely
	terms    map[string]term
}

// A subject is a place, topic, fact or tool.
type subject struct {
	kind     world.Kind
	index    int // among its kind
	at       int // in the corpus
	examples []example
	senses   map[string]bool // all that its wordings mention
}

// An example is one wording of a subject.
type example struct {
	phrase phrase
	mood   mood
	cells  []cell
}

// A cell is one entry of a sparse vector.
type cell struct {
	id    int32
	value float32
}

func newCorpus(d *world.Domain) *corpus {
	c := &corpus{names: newNames(d), first: map[world.Kind]int{}, ids: map[uint64]int32{}, terms: map[string]term{}}
	for i, t := range d.Topics {
		c.add(world.Topics, i, t.Thing)
	}
	for i, f := range d.Facts {
		c.add(world.Facts, i, f.Thing, f.Text)
	}
	for i, t := range d.Tools {
		var calls []string
		for _, p := range t.Params {
			for _, sample := range p.Samples {
				if p.Choices != nil {
					calls = append(calls, t.Name+" "+d.Symbols[sample])
				}
			}
		}
		c.add(world.Tools, i, t.Thing, calls...)
	}
	for i, p := range d.Places {
		c.add(world.Places, i, p.Thing)
	}
	return c
}

func (c *corpus) add(kind world.Kind, index int, thing world.Thing, more ...string) {
	if index == 0 {
		c.first[kind] = len(c.subjects)
	}
	s := &subject{at: len(c.subjects), kind: kind, index: index, senses: map[string]bool{}}
	seen := map[phrase]bool{"": true}
	for _, wording := range slices.Concat([]string{thing.Name, thing.ID}, more, thing.Examples) {
		words := split(wording)
		p, mood := frame(join(c.names.mark(words[:min(len(words), longestText)])))
		if seen[p] {
			continue
		}
		seen[p] = true
		terms := c.termsOf(p)
		for _, t := range terms {
			c.terms[t.word], s.senses[t.sense] = t, true
		}
		s.examples = append(s.examples, example{p, mood, c.number(features(terms))})
	}
	c.subjects = append(c.subjects, s)
}

func (c *corpus) number(list []feature) []cell {
	cells := make([]cell, len(list))
	for i, f := range list {
		id, ok := c.ids[f.key]
		if !ok {
			id = int32(len(c.ids))
			c.ids[f.key] = id
		}
		cells[i] = cell{id, f.weight}
	}
	return cells
}

func (c *corpus) termsOf(p phrase) []term {
	var terms []term
	for _, w := range p.words() {
		if !isMark(w) {
			terms = append(terms, c.term(w))
		}
	}
	return terms
}

func (c *corpus) term(word string) term {
	if t, ok := c.terms[word]; ok {
		return t
	}
	return termOf(word)
}

// senses lists what a phrase is about, each once.
func (c *corpus) senses(p phrase) []string {
	var list []string
	for _, t := range c.termsOf(p) {
		if !glue[t.word] && !slices.Contains(list, t.sense) {
			list = append(list, t.sense)
		}
	}
	return list
}

// subjectOf returns what a move is about, or nil.
func (c *corpus) subjectOf(d *world.Domain, move world.Command) *subject {
	var kind world.Kind
	switch move.Verb {
	case world.VerbAsk:
		kind = world.Topics
	case world.VerbTell:
		kind = world.Facts
	case world.VerbRequest, world.VerbUse:
		kind = world.Tools
	case world.VerbGo:
		kind = world.Places
	default:
		return nil
	}
	if i := d.Find(kind, move.Subject); i != world.None {
		return c.subjects[c.first[kind]+i]
	}
	return nil
}
