package hear

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"countersign/engine/world"
	"countersign/internal/scenario"
)

// The lines in testdata are model-written, from each scenario's names and facts
// and, but for night-desk's, without sight of its examples. Run with -v for the figures and the misses.
func TestPlayersLinesOnTheBundledScenarios(t *testing.T) {
	for _, name := range scenario.Bundled() {
		t.Run(name, func(t *testing.T) {
			d, _, err := scenario.Load(name)
			if err != nil {
				t.Fatal(err)
			}
			rows, err := os.ReadFile("testdata/" + name + ".txt")
			if err != nil {
				t.Fatal(err)
			}
			ear, in := New(d, language.English), Everything(d)
			var moves, right, wrong, others, ignored int
			for row := range strings.Lines(string(rows)) {
				line, want, _ := strings.Cut(row, "=>")
				want = strings.TrimSpace(want)
				got := ear.Hear(line, in)
				move := got.Move.String()
				switch {
				case want == "" && move == "":
					ignored++
				case move == want:
					right++
				default:
					t.Logf("%s=> %q, not %q; offered %q", line, move, want, got.Candidates)
					if want != "" && move != "" {
						wrong++
					}
				}
				if want == "" {
					others++
				} else {
					moves++
				}
			}
			t.Logf("%d of %d moves heard right, %d as another; %d of %d other lines ignored", right, moves, wrong, ignored, others)
			if 100*right < 80*moves || 100*ignored < 70*others {
				t.Error("under 80% of moves were heard right, or under 70% of other lines ignored")
			}
		})
	}
}

// Whatever an author wrote is heard as what it was written for, and its denial never is.
func TestBundledExamplesAndTheirDenials(t *testing.T) {
	for _, name := range scenario.Bundled() {
		d, _, err := scenario.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		ear, in := New(d, language.English), Everything(d)
		for _, f := range d.Facts {
			if got := ear.Hear(f.Text, in).Move; got.Subject != f.ID {
				t.Errorf("%s: the text of %s is heard as %q", name, f.ID, got)
			}
			for _, line := range denials(f.Examples, " is ", " is not ", " are ", " aren't ", " was ", " was never ", " will ", " won't ") {
				if got := ear.Hear(line, in).Move; got.Verb == world.VerbTell && got.Subject == f.ID {
					t.Errorf("%s: %q is heard as %q", name, line, got)
				}
			}
		}
		for _, tool := range d.Tools {
			for _, line := range []string{"don't " + tool.Name, "you must never " + tool.Name, "I'd rather you didn't " + tool.Name} {
				if got := ear.Hear(line, in).Move; got.Verb != world.VerbAsk && got.Subject == tool.ID {
					t.Errorf("%s: %q is heard as %q", name, line, got)
				}
			}
		}
	}
}

var notPlain = regexp.MustCompile(`(?i)[,.?!;:—]|n't\b|\b(not|cannot|no|never|nobody|nothing|none|only|nowhere|neither|nor|hardly|without|rather|instead|untrue|doubt|deny|` +
	`and|but|because|so|or|although|though|unless|until|till|if|since|forg[eo]t(ten)?|fail(ed|s)|lack(s|ing)|miss(ed|ing)|neglected|skipped)\b`)

// denials negates those examples that are one plain affirmation, by pairs of old and new words.
func denials(examples []string, pairs ...string) (lines []string) {
	for _, example := range examples {
		if notPlain.MatchString(example) {
			continue
		}
		for i := 0; i < len(pairs); i += 2 {
			if strings.Contains(example, pairs[i]) {
				lines = append(lines, strings.Replace(example, pairs[i], pairs[i+1], 1))
			}
		}
		lines = append(lines, "it isn't true that "+example)
	}
	return lines
}
