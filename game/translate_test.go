package game

import (
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"countersign/internal/po"
	"countersign/internal/scenario"
	"countersign/saves"
)

// inFolder runs the game in a folder that is also its home, and returns its output.
func inFolder(t *testing.T, dir string, args ...string) string {
	t.Helper()
	var errs strings.Builder
	game := exec.CommandContext(t.Context(), "countersign", args...)
	game.Dir, game.Stderr, game.Env = dir, &errs, append(os.Environ(), "XDG_DATA_HOME="+dir, "XDG_CONFIG_HOME="+dir, "GORACE=atexit_sleep_ms=0")
	out, err := game.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", args, err, &errs)
	}
	return string(out)
}

var letterOrKept = regexp.MustCompile(`\{[^}]*\}|(?m:^[a-z_]+: )|[A-Za-z]`)

// intoGreekLetters fills in a translation, leaving only its expressions and speakers as they were.
func intoGreekLetters(t *testing.T, path string) {
	t.Helper()
	content, err := os.ReadFile(path)
	entries, faults := po.Parse(string(content))
	if err != nil || faults != nil {
		t.Fatal(err, faults)
	}
	for i := 1; i < len(entries); i++ {
		entries[i].Text = letterOrKept.ReplaceAllStringFunc(entries[i].Source, func(s string) string {
			if len(s) > 1 {
				return s
			}
			return string([]rune("αβψδεφγηιξκλμνοπϙρστθωϝχυζ")[strings.ToLower(s)[0]-'a'])
		})
	}
	if err := os.WriteFile(path, po.Format(entries), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestAGameIsTheSameInAnyLanguage(t *testing.T) {
	for _, route := range []string{"audit-own-up", "career-sponsor", "high-water-signed"} {
		t.Run(route, func(t *testing.T) {
			dir := t.TempDir()
			story := regexp.MustCompile(strings.Join(scenario.Bundled(), "|")).FindString(route)
			script, _ := filepath.Abs("testdata/routes/" + route + ".play")
			inFolder(t, dir, "new", "s", "--from", story)
			inFolder(t, dir, "translate", "s", "el")
			intoGreekLetters(t, filepath.Join(dir, "s/lang/el.po"))
			if out := inFolder(t, dir, "check", "s"); !regexp.MustCompile(`el.po: \d+ of \d+ passages translated\.`).MatchString(out) {
				t.Errorf("check says %s", out)
			}
			inFolder(t, dir, "run", "s", script, "--strict", "--save", "en.save")
			shown := inFolder(t, dir, "run", "s", script, "--strict", "--save", "el.save", "--lang", "el")
			sameJournals(t, filepath.Join(dir, "en.save"), filepath.Join(dir, "el.save"))

			_, passages, err := scenario.Passages(must(scenario.Read(story)))
			if err != nil {
				t.Fatal(err)
			}
			if err := os.RemoveAll(filepath.Join(dir, "s")); err != nil {
				t.Fatal(err)
			}
			replayed, english := inFolder(t, dir, "replay", "en.save", "--lang", "el"), inFolder(t, dir, "replay", "el.save")
			read := 0
			for _, p := range passages {
				words, _, _ := strings.Cut(p.Words, "\n")
				if len(words) < 20 || p.Sort == scenario.Examples {
					continue
				}
				if strings.Contains(shown+replayed, words) {
					t.Errorf("%s is not translated: %s", p.Path, words)
				}
				if strings.Contains(english, words) {
					read++
				}
			}
			if read < 10 || strings.ContainsAny(english, "αεο") {
				t.Errorf("in English the replay has %d of the author's passages:\n%s", read, english)
			}
		})
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func sameJournals(t *testing.T, one, other string) {
	t.Helper()
	a, b := must(saves.Read(one)), must(saves.Read(other))
	if a.Last() != b.Last() || a.Header().Title != b.Header().Title {
		t.Fatalf("%+v has %d steps, and %+v has %d", a.Header(), a.Last(), b.Header(), b.Last())
	}
	for n := range a.Last() + 1 {
		if x, y := must(a.Step(n)), must(b.Step(n)); !reflect.DeepEqual(x, y) {
			t.Fatalf("step %d differs:\n%+v\n%+v", n, x, y)
		}
	}
}
