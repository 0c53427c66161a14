package session

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/text/language"
)

func koreanRoute(t *testing.T, name string) []string {
	t.Helper()
	route, err := os.ReadFile("testdata/korean/" + name + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(route)), "\n")
}

// Each file is a winning route, as "what is typed => what it means". A line that begins with ? is read and not played.
func TestStoriesAreWonByTypingOnlyKorean(t *testing.T) {
	for _, name := range []string{"high-water", "night-desk"} {
		t.Run(name, func(t *testing.T) {
			g := sitIn(t, name, language.Korean)
			for _, line := range koreanRoute(t, name) {
				typed, meant, isTyped := strings.Cut(line, " => ")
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
