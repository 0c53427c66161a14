package prove

import (
	"testing"

	"countersign/game/internal/scenario"
)

// BenchmarkProve finds every ending and fact of the largest bundled scenario.
func BenchmarkProve(b *testing.B) {
	d, _, err := scenario.Load("high-water")
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		r, err := Run(b.Context(), d, new(Progress))
		if err != nil || r.Misses() != "" {
			b.Fatal(err, r.Misses())
		}
		b.ReportMetric(float64(r.Tried), "moves/op")
	}
}
