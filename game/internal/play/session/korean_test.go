package session

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"countersign/engine"
	"countersign/internal/scenario"
	"countersign/oracle"
)

// Each file is a winning route, as "what is typed => what it means". A line that begins with ? is read and not played.
func TestStoriesAreWonByTypingOnlyKorean(t *testing.T) {
	for _, name := range []string{"high-water", "night-desk"} {
		t.Run(name, func(t *testing.T) {
			src, err := scenario.Read(name)
			if err != nil {
				t.Fatal(err)
			}
			d, err := scenario.BuildIn(src, language.Korean)
			if err != nil {
				t.Fatal(err)
			}
			p, err := engine.Open(t.Context(), d, engine.Options{Oracle: oracle.Memory{}, Seed: 1})
			if err != nil {
				t.Fatal(err)
			}
			route, err := os.ReadFile("testdata/korean/" + name + ".txt")
			if err != nil {
				t.Fatal(err)
			}
			g := table{New(p), t}
			for line := range strings.Lines(string(route)) {
				typed, meant, isTyped := strings.Cut(strings.TrimSpace(line), " => ")
				if !isTyped {
					g.play(typed)
					continue
				}
				typed, onlyRead := strings.CutPrefix(typed, "? ")
				if r := g.Read(typed); spelled(r) != meant || !onlyRead && r.Problem != "" {
					t.Errorf("%s is %q, not %q; %s %s", typed, spelled(r), meant, r.Problem, r.Doubt)
				}
				if !onlyRead {
					g.play(meant)
				}
			}
		})
	}
}
