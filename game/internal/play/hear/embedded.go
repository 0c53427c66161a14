package hear

import (
	"cmp"
	"math"
	"slices"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

const (
	nearestExamples = 48   // that are fitted to a line's vector
	bandwidth       = 0.35 // of the line's mean distance from the examples, over which likeness falls by e
	modelRidge      = 0.25 // how little any one example's vector is trusted
	modelShare      = 0.8  // of the model's score goes into the joint one
	matcherShare    = 0.3  // and of the matcher's
	vagueness       = 0.25 // of its score is put down to chance, for a line that is no question, claim or request
	paraphrase      = 0.4  // the model's score at which a subject accounts for the whole line, whatever its words
)

// Embedded is what an embedding model makes of a line and of an Ear's Wordings.
// The vectors are of one size and of unit length. With no Line, the matcher hears alone.
type Embedded struct {
	Line     []float32
	Wordings map[string][]float32
}

// Wordings lists the texts that a model must embed, each once.
func (e *Ear) Wordings() []string {
	var texts []string
	for _, s := range e.corpus().subjects {
		for _, ex := range s.examples {
			if ex.text != "" && s.kind != world.Postings {
				texts = append(texts, ex.text)
			}
		}
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}

// A neighbourhood is the examples in scope, by their distance from a line.
type neighbourhood struct {
	whole      []grammar.Phrase // the readings of the line that its vector stands for
	neighbours []neighbour      // nearest first
	width      float64
}

type neighbour struct {
	subject  *subject
	example  *example
	vector   []float32
	distance float64
}

// locate finds a line among the examples. While a call is held it does not, so no model has a say in a signature.
func (h *hearing) locate(parsed grammar.Line) (n neighbourhood) {
	if h.Embedded.Line == nil || h.Held != "" {
		return n
	}
	for _, s := range h.scope {
		for i := range s.examples {
			if v := h.Embedded.Wordings[s.examples[i].text]; len(v) == len(h.Embedded.Line) {
				d := distance(h.Embedded.Line, v)
				n.neighbours, n.width = append(n.neighbours, neighbour{s, &s.examples[i], v, d}), n.width+d
			}
		}
	}
	if n.width <= 0 {
		return neighbourhood{}
	}
	// Some models put all texts close together, so distance is measured against its mean.
	n.width *= bandwidth / float64(len(n.neighbours))
	slices.SortFunc(n.neighbours, func(a, b neighbour) int { return cmp.Compare(a.distance, b.distance) })
	if n.whole = []grammar.Phrase{parsed.Plain.Phrase}; parsed.Cited != nil {
		n.whole = append(n.whole, parsed.Cited.Phrase)
	}
	return n
}

func distance(a, b []float32) float64 {
	var even, odd float32 // two sums run in parallel
	b = b[:len(a)]
	for i := 1; i < len(a); i += 2 {
		even, odd = even+a[i-1]*b[i-1], odd+a[i]*b[i]
	}
	if last := len(a) - 1; last%2 == 0 {
		even += a[last] * b[last]
	}
	return max(1-float64(even+odd), 0)
}

func (n neighbourhood) likeness(distance float64) float64 { return math.Exp(-distance / n.width) }

// rank is the matcher's, joined with the model's if the phrase is all that the line says.
func (h *hearing) rank(p grammar.Phrase, wanted func(*subject) bool) []match {
	matches := h.matcher.rank(p, wanted)
	if !slices.Contains(h.near.whole, p) || len(h.senses(p)) == 0 {
		return matches
	}
	for i := range matches {
		matches[i].score *= matcherShare
		matches[i].like *= matcherShare
	}
	// Any deed or courtesy is vaguely like some subject, and mostly means none.
	wary := h.said.Act == grammar.Doing || h.said.Act == grammar.Going || h.said.Feeling
	for _, m := range h.near.rank(wanted) {
		if wary {
			m.score = max(m.score-vagueness, 0) / (1 - vagueness)
		}
		at := slices.IndexFunc(matches, func(o match) bool { return o.subject == m.subject })
		if at < 0 {
			at, matches = len(matches), append(matches, match{subject: m.subject, nearest: m.nearest})
		}
		matches[at].score += modelShare * m.score
		matches[at].like += modelShare * m.like
		if m.score >= paraphrase/2 {
			matches[at].cover = max(matches[at].cover, min(m.score/paraphrase, 1))
		}
	}
	sortMatches(matches)
	return matches
}

// rank writes the line as a blend of its nearest examples, as regress does, and gives each subject its examples' share.
func (n neighbourhood) rank(wanted func(*subject) bool) (matches []match) {
	var rows []neighbour
	var matrix [][]float64
	var target []float64
	for _, r := range n.neighbours {
		if len(rows) == nearestExamples {
			break
		}
		if !wanted(r.subject) {
			continue
		}
		alike := make([]float64, 0, len(rows)+1)
		for _, earlier := range rows {
			alike = append(alike, n.likeness(distance(r.vector, earlier.vector)))
		}
		rows, matrix, target = append(rows, r), append(matrix, append(alike, 1+modelRidge)), append(target, n.likeness(r.distance))
	}
	for i, share := range solve(matrix, target) {
		r := rows[i]
		at := slices.IndexFunc(matches, func(m match) bool { return m.subject == r.subject })
		if at < 0 {
			at, matches = len(matches), append(matches, match{subject: r.subject, nearest: r.example, like: n.likeness(r.distance)})
		}
		if !math.IsNaN(share) { // as rounding can make it, if the vectors are all but the same
			matches[at].score += share
		}
	}
	return matches
}
