package hear

import (
	"cmp"
	"slices"
)

const (
	mostOwn   = 12  // examples of one subject that are fitted: those nearest the line
	ridge     = 0.5 // how little any one example is trusted
	likeShare = 0.1 // of the score, from the plain likeness; it orders the also-rans
)

// A row is an example, weighed for this scope.
type row struct {
	match   *match
	example *example
	cells   []cell
	cosine  float64 // with the line
}

// regress scores a shortlist by kernel ridge regression: it writes the line as a
// blend of their examples, and gives each subject its examples' share. What the
// rivals have in common thus counts for none of them. Fitting only the shortlist,
// afresh for each line, is as accurate as training on everything, and needs no training.
func (m *matcher) regress(q query, matches []match, mostRows int) {
	w := takeWorkspace()
	defer w.release()
	rows := m.rows(w, q, matches, mostRows)
	target := make([]float64, len(rows))
	for i, r := range rows {
		target[i] = kernel(r.cosine)
	}
	for i, share := range solve(w.gram(rows, len(m.ids)), target) {
		rows[i].match.score += (1 - likeShare) * share
	}
	for i := range matches {
		matches[i].score += likeShare * matches[i].like
	}
}

// kernel favours one close example over several that are each a little alike.
func kernel(cosine float64) float64 { return cosine + cosine*cosine }

func (m *matcher) rows(w *workspace, q query, matches []match, most int) []row {
	dense := widened(&w.dense, len(m.ids))
	w.cells = w.cells[:0]
	for _, f := range q.cells {
		dense[f.id] = f.value * m.rarity[f.id]
	}
	defer forget(dense, q.cells)
	rows := make([]row, 0, len(matches)*mostOwn)
	for i := range matches {
		s := matches[i].subject
		if q.nearest[s] == nil {
			q.nearest[s] = m.nearestOf(dense, s)
		}
		matches[i].nearest, matches[i].cosine = q.nearest[s][0].example, q.nearest[s][0].cosine
		for _, r := range q.nearest[s] {
			r.match = &matches[i]
			rows = append(rows, r)
		}
	}
	slices.SortStableFunc(rows, nearestFirst)
	rows = rows[:min(len(rows), most)]
	for i, r := range rows {
		used, size := len(w.cells), len(r.example.cells)
		w.cells = slices.Grow(w.cells, size)[:used+size]
		rows[i].cells = m.weigh(w.cells[used:used], r.example.cells)
	}
	return rows
}

func (m *matcher) nearestOf(line []float32, s *subject) []row {
	nearest := make([]row, 0, min(len(s.examples), mostOwn)) // so far, in order
	for i := range s.examples {
		var dot float32
		for _, f := range s.examples[i].cells {
			dot += f.value * line[f.id]
		}
		this, at := row{example: &s.examples[i]}, len(nearest)
		if dot > 0 {
			this.cosine = float64(dot / m.lengths[s.at][i])
		}
		for at > 0 && nearest[at-1].cosine < this.cosine {
			at--
		}
		if at < mostOwn {
			nearest = slices.Insert(nearest[:min(len(nearest), mostOwn-1)], at, this)
		}
	}
	return nearest
}

func nearestFirst(a, b row) int { return cmp.Compare(b.cosine, a.cosine) }
