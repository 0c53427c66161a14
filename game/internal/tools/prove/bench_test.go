package prove

import (
	"runtime"
	"runtime/debug"
	"testing"

	"countersign/internal/scenario"
)

// BenchmarkProve finds every ending and fact of the largest bundled scenario.
func BenchmarkProve(b *testing.B) {
	d, _, err := scenario.Load("high-water")
	if err != nil {
		b.Fatal(err)
	}
	defer debug.SetGCPercent(debug.SetGCPercent(800)) // as the command does
	for b.Loop() {
		r, err := Run(b.Context(), d, Options{Seed: 1}, new(Progress))
		if err != nil || r.Misses() != "" {
			b.Fatal(err, r.Misses())
		}
		b.ReportMetric(float64(r.Tried), "moves/op")
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys)/1e6, "MB-peak")
}
