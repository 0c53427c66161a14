package hear

import (
	"slices"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
	"countersign/internal/prose"
)

// A corpus is every wording in a domain, taken apart once. It holds no
// statistics: those depend on what the player knows, and belong to a matcher.
type corpus struct {
	grammar  grammar.Grammar
	subjects []*subject
	first    map[world.Kind]int // where each kind begins in subjects
	ids      map[uint64]int32   // numbers the features densely
	terms    map[string]grammar.Term
	mentions map[string][]mention      // by sense
	labels   map[prose.RowLabel]string // rows' keys
}

// A subject is a place, topic, fact or tool.
type subject struct {
	kind     world.Kind
	index    int // among its kind
	at       int // in the corpus
	examples []example
	senses   map[string]float32     // the share of its wordings that mention each
	acts     [len(actNames)]float32 // and that have the form of each
}

func (s *subject) mentions(sense string) bool { return s.senses[sense] > 0 }

// names is how many of a subject's first examples may be its name and its id.
const names = 2

// A mention is the share of a subject's wordings that have some sense.
type mention struct {
	by    *subject
	share float32
}

// An example is one wording of a subject.
type example struct {
	phrase    grammar.Phrase
	act       grammar.Act
	cells     []cell
	senses    []string
	isWritten bool   // it is one of the author's examples or a fact's text, and no mere name
	text      string // as it was written, for a model; "" for an id
}

// A cell is one entry of a sparse vector.
type cell struct {
	id    int32
	value float32
}

func newCorpus(d *world.Domain, g grammar.Grammar) *corpus {
	c := &corpus{grammar: g, first: map[world.Kind]int{}, ids: map[uint64]int32{}, terms: map[string]grammar.Term{}, mentions: map[string][]mention{}}
	c.labels = c.rowLabels(prose.TranslationOf(d))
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
					calls = append(calls, t.Name+" "+prose.TranslationOf(d).Label(d.Symbols[sample]))
				}
			}
		}
		c.add(world.Tools, i, t.Thing, calls...)
	}
	for i, p := range d.Places {
		c.add(world.Places, i, p.Thing)
	}
	for i, p := range d.Postings {
		c.add(world.Postings, i, p.Thing, p.Text)
	}
	return c
}

func (c *corpus) add(kind world.Kind, index int, thing world.Thing, more ...string) {
	if index == 0 {
		c.first[kind] = len(c.subjects)
	}
	s := &subject{at: len(c.subjects), kind: kind, index: index, senses: map[string]float32{}}
	seen := map[grammar.Phrase]bool{"": true}
	for i, wording := range slices.Concat([]string{thing.Name, thing.ID}, more, thing.Examples) {
		p, act := c.grammar.Wording(wording)
		if seen[p] {
			continue
		}
		seen[p] = true
		terms := c.termsOf(p)
		for _, t := range terms {
			c.terms[t.Word] = t
		}
		if i == 1 {
			wording = ""
		}
		s.examples = append(s.examples, example{phrase: p, act: act, cells: c.number(features(terms)), senses: c.senses(p), isWritten: i >= names, text: wording})
	}
	each := 1 / float32(len(s.examples))
	for _, ex := range s.examples {
		s.acts[ex.act] += each
		for _, sense := range ex.senses {
			s.senses[sense] += each
		}
	}
	for sense, share := range s.senses {
		c.mentions[sense] = append(c.mentions[sense], mention{s, share})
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

func (c *corpus) termsOf(p grammar.Phrase) []grammar.Term {
	var terms []grammar.Term
	for _, w := range p.Words() {
		if !grammar.IsMark(w) {
			terms = append(terms, c.Term(w))
		}
	}
	return terms
}

// Term spares the grammar the words that it has been asked about already.
func (c *corpus) Term(word string) grammar.Term {
	if t, ok := c.terms[word]; ok {
		return t
	}
	return c.grammar.Term(word)
}

// senses lists what a phrase is about, each once.
func (c *corpus) senses(p grammar.Phrase) []string {
	var list []string
	for _, t := range c.termsOf(p) {
		if !t.Glue && !slices.Contains(list, t.Sense) {
			list = append(list, t.Sense)
		}
	}
	return list
}

// subjectKinds is what the verbs that are heard by examples are about. Any other verb
// can be typed exactly and offered, and is heard if a grammar has a stock phrase for it.
var subjectKinds = map[world.Verb]world.Kind{
	world.VerbAsk: world.Topics, world.VerbTell: world.Facts, world.VerbRequest: world.Tools, world.VerbUse: world.Tools, world.VerbGo: world.Places,
}

// subjectOf returns what a move is about, or nil.
func (c *corpus) subjectOf(d *world.Domain, move world.Command) *subject {
	kind, ok := subjectKinds[move.Verb]
	if !ok {
		return nil
	}
	if i := d.Find(kind, move.Subject); i != world.None {
		return c.subjects[c.first[kind]+i]
	}
	return nil
}
