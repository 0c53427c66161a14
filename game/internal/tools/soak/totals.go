package soak

import (
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"countersign/engine/world"
	"countersign/game/internal/tools/progress"
	"countersign/internal/text"
)

// Progress is how far a soak has come. It may be read while the soak runs.
type Progress struct{ games, steps, violations atomic.Int64 }

func (p *Progress) note(r *Report) {
	if p != nil {
		p.games.Add(1)
		p.steps.Store(int64(r.Steps))
		p.violations.Store(int64(len(r.Violations)))
	}
}

// Line says how far it has come, of so many games.
func (p *Progress) Line(games int) string {
	done := p.games.Load()
	return fmt.Sprintf("%s games %d/%d, moves %d, violations %d", progress.Bar(done, int64(games)), done, games, p.steps.Load(), p.violations.Load())
}

// Totals are the object of `soak --json`. Its keys are promised for good.
type Totals struct {
	Games      int            `json:"games"`
	Steps      int            `json:"steps"`
	Seconds    float64        `json:"seconds"`
	Endings    map[string]int `json:"endings"`
	Wins       int            `json:"wins"`
	Violations int            `json:"violations"`
}

// Totals sums up a soak that took so long.
func (r Report) Totals(took time.Duration) Totals {
	return Totals{r.Games, r.Steps, took.Seconds(), r.Endings, r.Wins, len(r.Violations)}
}

// Print writes the totals as text.
func (r Totals) Print(w io.Writer, d *world.Domain) {
	fmt.Fprintf(w, "%d games, %d moves in %.1f s: %.0f moves a second\n", r.Games, r.Steps, r.Seconds, float64(r.Steps)/r.Seconds)
	fmt.Fprintln(w, "Days that came to each ending (chance seldom wins; `prove` looks for the way):")
	for _, e := range d.Endings {
		fmt.Fprintf(w, "%9d  %s (%s)\n", r.Endings[e.ID], e.ID, e.Outcome)
	}
	fmt.Fprintf(w, "Wins: %d. Violations of the engine's invariants: %d.\n", r.Wins, r.Violations)
}

// PrintViolation writes the first violation as a script that `run` accepts as it stands.
func (r Report) PrintViolation(w io.Writer, scenario string, days int) {
	v := r.Violations[0]
	fmt.Fprintf(w, "# The first violation, with seed %d: %s\n", v.Seed, text.Line(v.What))
	fmt.Fprintf(w, "# To see it again: countersign soak %s --seed %d --games 1 --days %d\n", text.Line(scenario), v.Seed, days)
	if v.Chance {
		fmt.Fprintln(w, "# Random choices stood in for a model's, so this script alone may play differently.")
	}
	for _, c := range v.Script {
		fmt.Fprintln(w, c)
	}
	for _, f := range r.Faults {
		if f.String() != v.What {
			fmt.Fprintf(w, "# Also: %s\n", text.Line(f.String()))
		}
	}
}
