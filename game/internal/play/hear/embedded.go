package hear

import (
	"cmp"
	"math"
	"slices"

	"countersign/engine/world"
)

const (
	nearestExamples = 80   // that are fitted to a line's vector
	bandwidth       = 0.35 // of the line's mean distance from the examples, over which likeness falls by e
	modelRidge      = 0.25 // how little any one example's vector is trusted
	modelsOwn       = 6    // subjects that the model alone may put forward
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
	neighbours []neighbour // nearest first
	width      float64
	matches    []match
}

type neighbour struct {
	subject  *subject
	example  *example
	vector   []float32
	distance float64
}

// locate finds a line among the examples. While a call is held it does not, so no model has a say in a signature.
func (h *hearing) locate() (n neighbourhood) {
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
	n.matches = n.rank()
	sortMatches(n.matches)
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

// nearest is how like the line its nearest example is.
func (n neighbourhood) nearest() float64 {
	if n.neighbours == nil {
		return 0
	}
	return n.likeness(n.neighbours[0].distance)
}

// sameness rises from 0 to 1 as a subject's example, if it is the nearest, comes so near the line as to say the same.
func (n neighbourhood) sameness(s *subject) float64 {
	const within = 0.3 // of the mean distance
	if n.neighbours == nil || n.neighbours[0].subject != s {
		return 0
	}
	return max(1-bandwidth*n.neighbours[0].distance/n.width/within, 0)
}

// bestFit is the highest score that the model gives any subject.
func (n neighbourhood) bestFit() float64 {
	if n.matches == nil {
		return 0
	}
	return n.matches[0].score
}

func (n neighbourhood) best() (subjects []*subject) {
	for _, m := range n.matches[:min(len(n.matches), modelsOwn)] {
		subjects = append(subjects, m.subject)
	}
	return subjects
}

// clues say how like the whole line the model finds a subject's examples.
func (n neighbourhood) clues(c *clueList, s *subject) {
	if at := indexOf(n.matches, s); at >= 0 {
		c.add("model fit", n.matches[at].score)
		c.add("model fit, root", math.Sqrt(max(n.matches[at].score, 0)))
	}
	const few = 4
	var count int
	var nearest, several, all float64
	for _, r := range n.neighbours {
		if r.subject != s {
			continue
		}
		closeness := 1 - bandwidth*r.distance/n.width
		if count++; count == 1 {
			nearest = closeness
		}
		if count <= few {
			several += closeness
		}
		all += closeness
	}
	if count > 0 {
		c.add("model nearest", nearest)
		c.add("model nearest few", several/float64(min(count, few)))
		c.add("model mean", all/float64(count))
	}
}

// rank writes the line as a blend of its nearest examples, as regress does, and gives each subject its examples' share.
func (n neighbourhood) rank() (matches []match) {
	var rows []neighbour
	var matrix [][]float64
	var target []float64
	for _, r := range n.neighbours {
		if len(rows) == nearestExamples {
			break
		}
		alike := make([]float64, 0, len(rows)+1)
		for _, earlier := range rows {
			alike = append(alike, n.likeness(distance(r.vector, earlier.vector)))
		}
		rows, matrix, target = append(rows, r), append(matrix, append(alike, 1+modelRidge)), append(target, n.likeness(r.distance))
	}
	for i, share := range solve(matrix, target) {
		r := rows[i]
		at := indexOf(matches, r.subject)
		if at < 0 {
			at, matches = len(matches), append(matches, match{subject: r.subject, nearest: r.example, like: n.likeness(r.distance)})
		}
		if !math.IsNaN(share) { // as rounding can make it, if the vectors are all but the same
			matches[at].score += share
		}
	}
	return matches
}
