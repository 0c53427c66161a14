package replay

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/library"
	"countersign/game/internal/play/profile"
	"countersign/game/internal/play/session"
	"countersign/internal/scenario"
	"countersign/oracle"
	"countersign/saves"
)

// randomGame gives 500 steps of high-water, and a goal that first holds late in them: knowing all that they teach.
func randomGame(t testing.TB) (j *saves.Journal, d *world.Domain, goal *world.Expr) {
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	path := t.TempDir() + "/a"
	g, err := library.New(new(profile.Profile), new(library.Stories)).Open(t.Context(), library.Request{Scenario: "high-water", Save: path, Aside: true})
	must(err)
	dice := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		moves := g.Planner.Moves(nil)
		_, err := g.Planner.Dispatch(t.Context(), moves[dice.IntN(len(moves))])
		must(err)
	}
	state := g.Planner.State()
	must(g.Close())
	var terms []string
	for f, fact := range state.Domain().Facts {
		if state.Is(world.Knows, f) {
			terms = append(terms, "knows("+fact.ID+")")
		}
	}
	j, err = library.Journal(path)
	must(err)
	d, _, err = scenario.Load("high-water")
	must(err)
	goal, err = scenario.Condition(d, strings.Join(terms, " and "))
	must(err)
	return j, d, goal
}

// reaches plays lines in a new game, passing over those that are rejected.
func reaches(t *testing.T, d *world.Domain, seed int64, goal *world.Expr, lines []string) (holds, rejected bool) {
	p, err := engine.Open(t.Context(), d, engine.Options{Seed: seed, Oracle: oracle.Memory{}})
	check(t, err)
	s := session.New(p)
	for _, line := range lines {
		reply, err := s.Script(t.Context(), line)
		check(t, err)
		rejected = rejected || reply.Rejected != ""
	}
	return goal.Holds(world.Env{State: p.State()}), rejected
}

func TestNoOneMoveCanBeDroppedFromAShrunkGame(t *testing.T) {
	j, d, goal := randomGame(t)
	script, err := Shrink(t.Context(), j, d, goal, new(Shrinking))
	check(t, err)
	lines := slices.DeleteFunc(strings.Split(script.Text, "\n"), func(line string) bool { return line == "" || line[0] == '#' })
	if holds, rejected := reaches(t, d, j.Header().Seed, goal, lines); !holds || rejected || len(lines) > 150 {
		t.Fatalf("holds: %v, a line was rejected: %v, in:\n%s", holds, rejected, script.Text)
	}
	moves := slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, "expect ") })
	for i := range moves {
		if holds, _ := reaches(t, d, j.Header().Seed, goal, slices.Delete(slices.Clone(moves), i, i+1)); holds {
			t.Errorf("move %d, %s, is not needed", i+1, moves[i])
		}
	}
}

func BenchmarkShrink(b *testing.B) {
	j, d, goal := randomGame(b)
	for b.Loop() {
		var progress Shrinking
		if _, err := Shrink(b.Context(), j, d, goal, &progress); err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(progress.steps.Load()), "moves")
	}
}
