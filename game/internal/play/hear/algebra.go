package hear

import (
	"math"
	"runtime"
	"slices"
	"sync"
)

// A workspace is the memory for one regression, which is nearly a megabyte and is wanted at every key.
type workspace struct {
	dense          []float32
	cells, earlier []cell
	spans          []span
	triangle       []float64
}

type span struct{ from, to int32 }

var (
	workspaces = sync.Pool{New: func() any { return new(workspace) }}
	working    = make(chan struct{}, runtime.NumCPU()) // any more at once would take memory, and end no sooner
)

func takeWorkspace() *workspace {
	working <- struct{}{}
	return workspaces.Get().(*workspace)
}

func (w *workspace) release() {
	workspaces.Put(w)
	<-working
}

func zeroed[T any](kept *[]T, size int) []T {
	*kept = slices.Grow((*kept)[:0], size)[:size]
	clear(*kept)
	return *kept
}

// widened is a kept table by feature, all zero. It is too large to clear whole, so each user forgets its own cells.
func widened[T any](kept *[]T, size int) []T {
	if len(*kept) < size {
		*kept = make([]T, size)
	}
	return *kept
}

func forget[T any](table []T, cells []cell) {
	var zero T
	for _, f := range cells {
		table[f.id] = zero
	}
}

// gram returns the lower triangle of the rows' kernel matrix, with the ridge added.
func (w *workspace) gram(rows []row, features int) [][]float64 {
	// Each feature lists the earlier rows that have it, so only shared features cost anything.
	spans, size := widened(&w.spans, features), int32(0)
	for _, r := range rows {
		for _, f := range r.cells {
			spans[f.id].to-- // a count, kept negative until the span is laid out
		}
		size += int32(len(r.cells))
	}
	earlier, used := zeroed(&w.earlier, int(size)), int32(0)
	matrix, triangle := make([][]float64, len(rows)), zeroed(&w.triangle, len(rows)*(len(rows)+1)/2)
	for i, r := range rows {
		dots := triangle[i*(i+1)/2:][:i+1]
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
	for _, r := range rows {
		forget(spans, r.cells)
	}
	return matrix
}

// solve returns x such that a·x = b, by Cholesky's method. It overwrites both.
func solve(a [][]float64, b []float64) []float64 {
	begun := 0 // how many columns of the row at hand are done
	for i, r := range a {
		if i%4 == 0 && i+4 <= len(a) {
			beginFour(a, i)
			begun = i
		} else if i%4 == 0 {
			begun = 0
		}
		for j := begun; j < i; j++ {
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

// beginFour does the columns before first for four rows at once. One sum must wait for each of its
// additions, where four need not wait for each other, and each comes out just as dot would have it.
func beginFour(a [][]float64, first int) {
	p, q, r, s := a[first], a[first+1], a[first+2], a[first+3]
	for j, above := range a[:first] {
		var ps, qs, rs, ss float64
		p, q, r, s := p[:j+1], q[:j+1], r[:j+1], s[:j+1]
		for k, v := range above[:j] {
			ps += p[k] * v
			qs += q[k] * v
			rs += r[k] * v
			ss += s[k] * v
		}
		pivot := above[j]
		p[j], q[j], r[j], s[j] = (p[j]-ps)/pivot, (q[j]-qs)/pivot, (r[j]-rs)/pivot, (s[j]-ss)/pivot
	}
}

func dot(a, b []float64) (sum float64) {
	b = b[:len(a)]
	for i, v := range a {
		sum += v * b[i]
	}
	return sum
}
