package hear

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSolveAtEverySizeAroundABlock(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2)) //nolint:gosec // it is seeded
	for size := range 15 {
		var a, overwritten [][]float64
		var b []float64
		for i := range size {
			var r []float64
			for range i {
				r = append(r, random.Float64())
			}
			r = append(r, float64(size))
			a, overwritten, b = append(a, r), append(overwritten, slices.Clone(r)), append(b, random.Float64())
		}
		x := solve(overwritten, slices.Clone(b))
		for i, want := range b {
			var got float64
			for j := range x {
				got += a[max(i, j)][min(i, j)] * x[j]
			}
			if math.Abs(got-want) > 1e-12 {
				t.Errorf("row %d of %d comes to %v, not %v", i, size, got, want)
			}
		}
	}
}
