package tui

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"countersign/engine"
)

// BenchmarkKeyToFrame is one key through Update and View, in a line of free
// text, in the menus and in the notebook.
func BenchmarkKeyToFrame(b *testing.B) {
	var typing []string
	for _, r := range "what do you know about the tide gauge" {
		typing = append(typing, string(r))
	}
	for _, day := range []int{1, 50} {
		s, dice := newSession(b, load(b, "high-water"), engine.Options{Seed: 1}), rand.New(rand.NewPCG(1, 1))
		for s.View().Day < day {
			moves := s.Planner.Moves(nil)
			if _, err := s.Script(b.Context(), moves[dice.IntN(len(moves))].String()); err != nil || s.View().Won {
				b.Fatalf("random play did not reach day %d: %v", day, err)
			}
		}
		for _, c := range []struct {
			name string
			keys []string
		}{
			{"typing", append(typing, "esc")},
			{"menus", []string{"enter", "down", "enter", "enter", "down", "esc"}},
			{"notebook", []string{"ctrl+n", "down", "right", "right", "right", "esc"}},
		} {
			b.Run(fmt.Sprintf("day=%d/%s", day, c.name), func(b *testing.B) {
				p, step := open(b, s, 140, 40).readOn(), s.View().Step
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					p.keys(c.keys[i%len(c.keys)]).View()
				}
				p.atStep(step)
			})
		}
	}
}

// BenchmarkWideDelete holds a delete of 50,000 of 100,000 rows: from the key that raises it to its first frame, and each key after.
func BenchmarkWideDelete(b *testing.B) {
	d := books(b, 100_000)
	before := func() *player { return atDesk(b, d, 140, 40).enter("wait").readOn().enter("refuse").readOn() }
	b.Run("hold", func(b *testing.B) {
		for b.Loop() {
			b.StopTimer()
			p := before()
			b.StartTimer()
			p.enter("wait").readOn().sees("50,000 deleted")
		}
	})
	for _, c := range []struct {
		name       string
		open, keys []string
	}{
		{"scroll", nil, []string{"down", "pgdown"}},
		{"browse", []string{"ctrl+t", "left"}, []string{"down", "pgdown"}},
		{"search", []string{"ctrl+t", "left", "h"}, []string{"o", "backspace"}},
		{"type", nil, []string{"w", "h", "y", " ", "s", "o", "esc"}},
	} {
		b.Run(c.name, func(b *testing.B) {
			p := before().enter("wait").readOn().keys(c.open...)
			for i := 0; b.Loop(); i++ {
				p.keys(c.keys[i%len(c.keys)]).View()
			}
		})
	}
}
