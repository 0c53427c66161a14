package library

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"countersign/engine/world"
	"countersign/game/internal/tools/replay"
)

func bareCommit(b *testing.B) func() {
	db := must(bolt.Open(filepath.Join(b.TempDir(), "bare"), 0o600, nil))(b)
	b.Cleanup(func() { db.Close() })
	var n uint64
	return func() {
		n++
		check(b, db.Update(func(tx *bolt.Tx) error {
			return must(tx.CreateBucketIfNotExists([]byte("b")))(b).Put([]byte("n"), binary.BigEndian.AppendUint64(nil, n))
		}))
	}
}

// BenchmarkBareCommit is the floor: one synced transaction of one small value.
func BenchmarkBareCommit(b *testing.B) {
	commit := bareCommit(b)
	for b.Loop() {
		commit()
	}
}

// BenchmarkSavedMove times only moves that the oracle previews. A disk's speed
// wanders, so a bare commit is timed after each one, to compare their medians.
func BenchmarkSavedMove(b *testing.B) {
	l := home(b)
	g, commit := open(b, l, Request{Scenario: "audit"}), bareCommit(b)
	pay := world.Command{Verb: world.VerbRequest, Person: "clerk", Subject: "transfer", Args: []world.Arg{{Name: "to", Value: "acme"}, {Name: "amount", Value: "1000"}}}
	var moves, commits []time.Duration
	for n := 1; b.Loop(); n++ {
		start := time.Now()
		must(g.Planner.Dispatch(b.Context(), pay))(b)
		moves = append(moves, time.Since(start))
		b.StopTimer()
		start = time.Now()
		commit()
		commits = append(commits, time.Since(start))
		if n%3 == 0 {
			play(b, g, "sleep")
		}
		b.StartTimer()
	}
	b.ReportMetric(median(moves), "ms/move")
	b.ReportMetric(median(commits), "ms/commit")
}

// BenchmarkLongGame shows how costs grow with the journal, in random play.
// The two sizes take turns, and the figures are medians.
func BenchmarkLongGame(b *testing.B) {
	l := home(b)
	path, dice := filepath.Join(b.TempDir(), "long.save"), rand.New(rand.NewPCG(1, 1))
	g := open(b, l, Request{Scenario: "high-water", Save: path})
	sizes, copies := []int{1_000, 10_000}, map[int][]byte{}
	for _, steps := range sizes {
		wander(b, g, dice, steps-g.Planner.Last().Step.N-1)
		play(b, g, "sleep")
		copies[steps] = must(os.ReadFile(path))(b)
	}
	d := g.Planner.State().Domain()
	check(b, g.Close())
	for name, work := range map[string]func(*testing.B){
		"open+move": func(b *testing.B) {
			g := must(l.Open(b.Context(), Request{Save: path, Aside: true}))(b)
			play(b, g, "wait")
			check(b, g.Close())
		},
		"verify": func(b *testing.B) {
			if report := must(replay.Verify(b.Context(), must(Journal(path))(b), d))(b); report.Divergence != nil {
				b.Fatalf("%+v", report)
			}
		},
	} {
		b.Run(name, func(b *testing.B) {
			times := map[int][]time.Duration{}
			for b.Loop() {
				for _, steps := range sizes {
					restore(b, path, copies[steps])
					start := time.Now()
					work(b)
					times[steps] = append(times[steps], time.Since(start))
				}
			}
			b.ReportMetric(0, "ns/op")
			for _, steps := range sizes {
				b.ReportMetric(median(times[steps]), fmt.Sprintf("ms@%d", steps))
				b.ReportMetric(float64(len(copies[steps]))/1000, fmt.Sprintf("kB@%d", steps))
			}
		})
	}
}

// median is in milliseconds.
func median(times []time.Duration) float64 {
	slices.Sort(times)
	return times[len(times)/2].Seconds() * 1000
}

// restore syncs, so that the move's commit does not pay for the copy.
func restore(b *testing.B, path string, data []byte) {
	file := must(os.Create(path))(b)
	must(file.Write(data))(b)
	check(b, file.Sync())
	check(b, file.Close())
}
