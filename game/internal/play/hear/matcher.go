package hear

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

const (
	strangeness = 1.3 // extra weight of a feature that no example has, which lowers every score
	coverShare  = 0.1 // of a match's cover is added to its score
)

// An effort is how many subjects the regression chooses between, and by how many of their examples.
type effort struct{ subjects, examples int }

var (
	searching = effort{12, 128}
	thorough  = effort{12, 80}
	quick     = effort{6, 32}
)

// A matcher ranks the subjects in one scope. Every statistic is taken from those
// alone, so that what the player has not learned cannot tilt what they are shown.
type matcher struct {
	*corpus
	scope   []*subject
	inScope []bool    // by place in the corpus
	rarity  []float32 // by feature; 0 if no subject in scope has it
	unseen  float32
	starts  []int32     // by feature, into centres
	centres []cell      // each subject's mean example, listed by feature
	lengths [][]float32 // of each example as it is weighed here, by subject
	parser  grammar.Parser
	remarks memo[grammar.Phrase, map[*subject]float64]
}

// A match is how well a line fits one subject.
type match struct {
	*subject
	score   float64 // near 1 for one of its examples, near 0 for an unrelated line
	like    float64 // cosine with its mean example
	cover   float64 // how much of what the line is about its wordings mention
	nearest *example
	cosine  float64 // with that one
}

func newMatcher(c *corpus, scope []*subject) *matcher {
	m := &matcher{corpus: c, scope: scope, rarity: make([]float32, len(c.ids)), starts: make([]int32, len(c.ids)+1)}
	counts, last := make([]int32, len(c.ids)), make([]int, len(c.ids))
	m.inScope = make([]bool, len(c.subjects))
	for _, s := range scope {
		m.inScope[s.at] = true
		for _, ex := range s.examples {
			for _, f := range ex.cells {
				if last[f.id] != s.at+1 {
					last[f.id] = s.at + 1
					counts[f.id]++
				}
			}
		}
	}
	rarity := func(count int32) float32 { return float32(1 + math.Log(float64(len(scope)+1)/float64(count+1))) }
	m.unseen = strangeness * rarity(0)
	for id, count := range counts {
		m.starts[id+1] = m.starts[id] + count
		if count > 0 {
			m.rarity[id] = rarity(count)
		}
	}
	m.findCentres()
	m.parser = c.grammar.Parser(m)
	return m
}

// Wordings makes a matcher the grammar's Vocabulary.
func (m *matcher) Wordings() iter.Seq2[world.Kind, grammar.Phrase] {
	return func(yield func(world.Kind, grammar.Phrase) bool) {
		for _, s := range m.scope {
			for _, ex := range s.examples {
				if !yield(s.kind, ex.phrase) {
					return
				}
			}
		}
	}
}

func (m *matcher) findCentres() {
	m.centres = make([]cell, m.starts[len(m.ids)])
	next, sum := slices.Clone(m.starts), make([]float32, len(m.ids))
	m.lengths = make([][]float32, len(m.subjects))
	var row, centre []cell
	for _, s := range m.scope {
		centre = centre[:0]
		for _, ex := range s.examples {
			row = m.weigh(row[:0], ex.cells)
			m.lengths[s.at] = append(m.lengths[s.at], m.length(ex.cells))
			for _, f := range row {
				if sum[f.id] == 0 {
					centre = append(centre, f)
				}
				sum[f.id] += f.value
			}
		}
		for i, f := range centre {
			centre[i].value, sum[f.id] = sum[f.id], 0
		}
		for _, f := range normalise(centre, 0) {
			m.centres[next[f.id]] = cell{int32(s.at), f.value}
			next[f.id]++
		}
	}
}

func (m *matcher) length(cells []cell) float32 {
	var squares float32
	for _, f := range cells {
		squares += f.value * m.rarity[f.id] * f.value * m.rarity[f.id]
	}
	return float32(math.Sqrt(float64(squares)))
}

func (m *matcher) weigh(into, cells []cell) []cell {
	for _, f := range cells {
		into = append(into, cell{f.id, f.value * m.rarity[f.id]})
	}
	return normalise(into, 0)
}

// normalise scales cells to unit length, counting a squared length that lies outside them.
func normalise(cells []cell, outside float32) []cell {
	for _, f := range cells {
		outside += f.value * f.value
	}
	scale := float32(1 / math.Sqrt(float64(outside)))
	for i := range cells {
		cells[i].value *= scale
	}
	return cells
}

func (m *matcher) vector(p grammar.Phrase) []cell {
	var cells []cell
	var outside float32
	for _, f := range features(m.termsOf(p)) {
		if id, ok := m.ids[f.key]; ok && m.rarity[id] > 0 {
			cells = append(cells, cell{id, f.weight * m.rarity[id]})
		} else {
			outside += f.weight * m.unseen * f.weight * m.unseen
		}
	}
	return normalise(cells, outside)
}

// A query is a phrase as it is compared, and what has been found of it so far.
type query struct {
	cells   []cell
	senses  []string
	like    []float32          // its cosine with each subject's mean example
	nearest map[*subject][]row // the examples of those that have been ranked
}

func (m *matcher) query(p grammar.Phrase) query {
	q := query{m.vector(p), m.senses(p), make([]float32, len(m.subjects)), map[*subject][]row{}}
	for _, f := range q.cells {
		for _, c := range m.centres[m.starts[f.id]:m.starts[f.id+1]] {
			q.like[c.id] += f.value * c.value
		}
	}
	return q
}

// rank returns the subjects most like a line, best first, among those that are wanted.
func (m *matcher) rank(q query, e effort, wanted func(*subject) bool) []match {
	var matches []match // the likest so far, in order
	for _, s := range m.scope {
		this, at := match{subject: s, like: float64(q.like[s.at])}, len(matches)
		for at > 0 && matches[at-1].like < this.like {
			at--
		}
		if this.like > 0 && at < e.subjects && wanted(s) {
			matches = slices.Insert(matches[:min(len(matches), e.subjects-1)], at, this)
		}
	}
	m.regress(q, matches, e.examples)
	for i := range matches {
		matches[i].cover = m.cover(q.senses, matches[i].subject)
		matches[i].score += coverShare * matches[i].cover
	}
	sortMatches(matches)
	return matches
}

// cover is the share of what a line is about that a subject's wordings mention, rare words counting most.
func (m *matcher) cover(said []string, s *subject) float64 {
	var covered, all float64
	for _, sense := range said {
		weight := float64(cmp.Or(m.rarityOf(sense), m.unseen))
		if all += weight; s.mentions(sense) {
			covered += weight
		}
	}
	if all == 0 {
		return 0.5 // "who are you" is no evidence either way
	}
	return covered / all
}

// rarityOf is 0 for a sense that nothing in scope has.
func (m *matcher) rarityOf(sense string) float32 {
	if id, ok := m.ids[hash([]string{"sense", sense})]; ok {
		return m.rarity[id]
	}
	return 0
}

// strangeShare is how much of what a line is about is nowhere in scope.
func (m *matcher) strangeShare(said []string) (share float64) {
	for _, sense := range said {
		if m.rarityOf(sense) == 0 {
			share += 1 / float64(len(said))
		}
	}
	return share
}

func sortMatches(matches []match) {
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(b.score, a.score) })
}
