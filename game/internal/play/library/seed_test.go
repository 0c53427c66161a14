package library

import (
	"os"
	"path/filepath"
	"testing"
)

func TestOnlyAStoryWithDrawsGetsAFreshSeed(t *testing.T) {
	drawn := filepath.Join(t.TempDir(), "drawn.yaml")
	story := `{format: 1, story: {id: t, title: t, opening: x, goal: x, start: a, beats: ["01:00"]}, places: {a: {}}, endings: {e: {}}, draws: {n: {max: 9}}}`
	if err := os.WriteFile(drawn, []byte(story), 0o666); err != nil {
		t.Fatal(err)
	}
	l := home(t)
	seeds := func(name string, chosen int64) map[int64]bool {
		first := open(t, l, Request{Scenario: name, New: true, Seed: chosen})
		all := map[int64]bool{first.View().Seed: true}
		for range 2 {
			g := must(first.Afresh(t.Context(), chosen, false))(t)
			t.Cleanup(func() { _ = g.Close() })
			all[g.View().Seed] = true
		}
		return all
	}
	if got := seeds(drawn, AnySeed); len(got) == 1 || got[1] {
		t.Errorf("three games with draws have the seeds %v", got)
	}
	if got := seeds(drawn, 1); len(got) != 1 || !got[1] {
		t.Errorf("three games of seed 1 have the seeds %v", got)
	}
	if got := seeds("audit", AnySeed); len(got) != 1 || !got[1] {
		t.Errorf("three games with no draws have the seeds %v", got)
	}
}
