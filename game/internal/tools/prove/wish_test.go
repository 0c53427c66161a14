package prove

import (
	"slices"
	"strings"
	"testing"

	"countersign/engine/world"
	"countersign/internal/scenario"
)

func TestAGoalIsSearchedForAlone(t *testing.T) {
	for _, tc := range []struct {
		story, goal string
		moves       int
		says        string
	}{
		{door, "day == 1", 0, "found in 1 day and 0 moves"},
		{door, "believes(ann, mat)", 2, "found in 1 day"},
		{door, "day == 3 and asked(ann, key)", 3, "found in 3 days"},
		{door, "ended(open)", 4, "found in 1 day"},
		{door, "ended(shut) and asked(ann, key)", 2, "found in 2 days"},
		{scales, "ended(level)", 0, "The goal cannot be reached"},
		{cellar, "smears == 3 and here(shed)", 5, "found in 1 day"},
		{strings.Replace(scales, "outcome: win, when: weight == 4", "early: true, when: weight == 6", 1), "weight == 6", 2, "only as the day ends"},
		{scales, "count(add) > 2", 0, "the budget of add: it is too small"},
	} {
		d, err := scenario.Build(written(tc.story))
		if err != nil {
			t.Fatal(err)
		}
		goal, err := scenario.Goal(d, tc.goal)
		if err != nil {
			t.Fatal(err)
		}
		r, err := Run(t.Context(), d, Options{Goal: goal}, new(Progress))
		if err != nil {
			t.Fatal(err)
		}
		moves := slices.Concat(r.Goal.Days...)
		if got := r.Summary() + r.Misses(); !strings.Contains(got, tc.says) || len(moves) != tc.moves {
			t.Errorf("%s: want %d moves and %q, got %v and:\n%s", tc.goal, tc.moves, tc.says, moves, got)
		}
		game := begin(t, written(tc.story))
		ended := []int64{world.None}
		for _, move := range moves {
			result, err := game.Dispatch(t.Context(), move)
			if err != nil {
				t.Fatal(err)
			}
			if id, _, ok := result.Ending(); ok {
				ended[0] = int64(d.Find(world.Endings, id))
			}
		}
		if want := r.Goal.Miss == nil && !r.Goal.AtDusk; goal.Holds(world.Env{State: game.State(), Args: ended}) != want {
			t.Errorf("%s after %v: want %v", tc.goal, moves, want)
		}
	}
}
