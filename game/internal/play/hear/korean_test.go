package hear

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"countersign/engine/world"
	"countersign/internal/scenario"
)

func inKorean(t *testing.T, name string) (*world.Domain, *Ear) {
	t.Helper()
	src, err := scenario.Read(name)
	if err != nil {
		t.Fatal(err)
	}
	d, err := scenario.BuildIn(src, language.Korean)
	if err != nil {
		t.Fatal(err)
	}
	return d, New(d, LanguageOf(d))
}

// The lines are model-written and not blind: the grammar was developed on them. Run with -v for the figures and the misses.
func TestKoreanLines(t *testing.T) {
	d, ear := inKorean(t, "high-water")
	rows, err := os.ReadFile("testdata/high-water.ko.txt")
	if err != nil {
		t.Fatal(err)
	}
	in := Everything(d)
	var moves, right, wrong int
	for row := range strings.Lines(string(rows)) {
		line, want, _ := strings.Cut(row, "=>")
		want = strings.TrimSpace(want)
		got := ear.Hear(line, in)
		move := got.Move.String()
		if decomposed := ear.Hear(norm.NFD.String(line), in).Move; decomposed.Verb != got.Move.Verb || decomposed.Subject != got.Move.Subject {
			t.Errorf("%s=> %q, but %q when decomposed", line, move, decomposed)
		}
		if want == "" {
			if move != "" {
				t.Errorf("%s=> %q, and it means no move", line, move)
			}
			continue
		}
		if moves++; move == want {
			right++
			continue
		}
		if t.Logf("%s=> %q, not %q; offered %q", line, move, want, got.Candidates); move != "" {
			wrong++
		}
	}
	t.Logf("%d of %d moves heard right, %d as another", right, moves, wrong)
	if 100*right < 90*moves || 100*wrong > 5*moves {
		t.Error("under 90% of moves were heard right, or over 5% as another")
	}
}

func TestKoreanExamplesAreHeardAsWhatTheyWereWrittenFor(t *testing.T) {
	for _, name := range []string{"high-water", "night-desk"} {
		d, ear := inKorean(t, name)
		in := Everything(d)
		var all, right int
		try := func(thing world.Thing) {
			for _, line := range thing.Examples {
				if all++; ear.Hear(line, in).Move.Subject == thing.ID {
					right++
				} else {
					t.Logf("%s: %s => %q", thing.ID, line, ear.Hear(line, in).Move)
				}
			}
		}
		for _, topic := range d.Topics {
			try(topic.Thing)
		}
		for _, f := range d.Facts {
			try(f.Thing)
		}
		for _, p := range d.Places {
			try(p.Thing)
		}
		if t.Logf("%s: %d of %d", name, right, all); 100*right < 95*all {
			t.Errorf("%s: under 95%% of its own examples are heard", name)
		}
	}
}
