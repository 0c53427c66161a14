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
