package hear

import (
	"cmp"
	"math"
	"slices"
)

const (
	mostRows  = 16  // examples of each subject that are fitted: those nearest the line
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
func (m *matcher) regress(line []cell, matches []match) {
	rows := m.rows(line, matches)
	target := make([]float64, len(rows))
	for i, r := range rows {
		target[i] = kernel(r.cosine)
	}
	for i, share := range solve(gram(rows, len(m.ids)), target) {
		rows[i].match.score += (1 - likeShare) * share
	}
	for i := range matches {
		matches[i].score += likeShare * matches[i].like
	}
}

// kernel favours one close example over several that are each a little alike.
func kernel(cosine float64) float64 { return cosine + cosine*cosine }

func (m *matcher) rows(line []cell, matches []match) []row {
	dense := make([]float32, len(m.ids))
	for _, f := range line {
		dense[f.id] = f.value
	}
	var rows []row
	for i := range matches {
		examples := matches[i].examples
		own := make([]row, len(examples))
		for j := range examples {
			var dot, length float32
			for _, f := range examples[j].cells {
				value := f.value * m.rarity[f.id]
				dot += value * dense[f.id]
				length += value * value
			}
			own[j] = row{match: &matches[i], example: &examples[j]}
			if dot > 0 {
				own[j].cosine = float64(dot) / math.Sqrt(float64(length))
			}
		}
		slices.SortStableFunc(own, func(a, b row) int { return cmp.Compare(b.cosine, a.cosine) })
		matches[i].nearest = own[0].example
		for _, r := range own[:min(len(own), mostRows)] {
			r.cells = m.weigh(make([]cell, 0, len(r.example.cells)), r.example.cells)
			rows = append(rows, r)
		}
	}
	return rows
}

// gram returns the lower triangle of the rows' kernel matrix, with the ridge added.
func gram(rows []row, features int) [][]float64 {
	// Each feature lists the earlier rows that have it, so only shared features cost anything.
	type span struct{ from, to int32 }
	spans, size := make([]span, features), int32(0)
	for _, r := range rows {
		for _, f := range r.cells {
			spans[f.id].to-- // a count, kept negative until the span is laid out
		}
		size += int32(len(r.cells))
	}
	earlier, used := make([]cell, size), int32(0)
	matrix := make([][]float64, len(rows))
	for i, r := range rows {
		dots := make([]float64, i+1)
		for _, f := range r.cells {
			s := &spans[f.id]
			if s.to < 0 {
				count := -s.to
				*s = span{used, used}
				used += count
			}
			for _, e := range earlier[s.from:s.to] {
				dots[e.id] += float64(f.value * e.value)
			}
			earlier[s.to] = cell{int32(i), f.value}
			s.to++
		}
		for j := range i {
			dots[j] = kernel(dots[j])
		}
		dots[i] = kernel(1) + ridge
		matrix[i] = dots
	}
	return matrix
}

// solve returns x such that a·x = b, by Cholesky's method. It overwrites both.
func solve(a [][]float64, b []float64) []float64 {
	for i, r := range a {
		for j := range i {
			r[j] = (r[j] - dot(r[:j], a[j])) / a[j][j]
		}
		r[i] = math.Sqrt(r[i] - dot(r[:i], r))
		b[i] = (b[i] - dot(r[:i], b)) / r[i]
	}
	for i, r := range slices.Backward(a) {
		b[i] /= r[i]
		for j := range i {
			b[j] -= r[j] * b[i]
		}
	}
	return b
}

func dot(a, b []float64) (sum float64) {
	b = b[:len(a)]
	for i, v := range a {
		sum += v * b[i]
	}
	return sum
}
