package replay

import (
	"os"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/library"
	"countersign/game/internal/play/profile"
	"countersign/internal/scenario"
	"countersign/saves"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// till compiles the test scenario, with each old text replaced by a new one.
func till(t *testing.T, edits ...string) *world.Domain {
	data, err := os.ReadFile("../../play/library/testdata/till.yaml")
	check(t, err)
	data = []byte(strings.NewReplacer(edits...).Replace(string(data)))
	d, err := scenario.Build(scenario.Source{Files: []scenario.File{{Name: "till.yaml", Data: data}}})
	check(t, err)
	return d
}

// game plays five steps on day 1, and two on day 2.
func game(t *testing.T) *saves.Journal {
	g, err := library.New(new(profile.Profile), new(library.Stories)).Open(t.Context(), library.Request{Scenario: "../../play/library/testdata/till.yaml", Save: t.TempDir() + "/a", Aside: true})
	check(t, err)
	for _, c := range []world.Command{
		{Verb: world.VerbAsk, Person: "clerk", Subject: "takings", Typed: "takings?\x1b]0;title\a\u202e\nsleep"},
		{Verb: world.VerbRequest, Person: "clerk", Subject: "pay", Args: []world.Arg{{Name: "amount", Value: "50"}}},
		{Verb: world.VerbApprove}, {Verb: world.VerbGo, Subject: "yard"}, {Verb: world.VerbSleep},
		{Verb: world.VerbTell, Person: "porter", Subject: "short", Words: "short\nsleep"}, {Verb: world.VerbWait},
	} {
		_, err := g.Planner.Dispatch(t.Context(), c)
		check(t, err)
	}
	check(t, g.Close())
	j, err := saves.Read(g.Path)
	check(t, err)
	return j
}

func TestEditsDivergeWhereTheyFirstMatter(t *testing.T) {
	j := game(t)
	for _, c := range []struct{ from, to, want string }{
		{"We were ten short", "We were a tenner short", ""},
		{"A counter and a till.", "A till.", ""},
		{"start: 1000", "start: 900", "step 0, on day 1: the opening\n- var/till: expected 1000, found 900\n"},
		{"amount > 20", "amount > 60", "step 2, on day 1: request clerk pay amount=50\n- first event to differ: expected 09:00 hold clerk pay high 60, found 09:00 call"},
		{"till - amount", "till - 2 * amount", "step 3, on day 1: approve\n- var/till: expected 950, found 900\n"},
		{"yard", "lane", "step 4, on day 1: go yard\n- expected the move to be played, found it rejected"},
		{"closing:", "shutting:", "step 5, on day 1: sleep\n- first event to differ: expected 15:00 ending closing loop, found 15:00 ending shutting loop\nThe save"},
	} {
		report, err := Verify(t.Context(), j, till(t, c.from, c.to))
		check(t, err)
		got := ""
		if report.Divergence != nil {
			got = report.Divergence.Explain(true)
		}
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("with %q:\n%s", c.to, got)
		}
	}
}

func TestAChangeOfRulesIsToldFromABug(t *testing.T) {
	for rules, want := range map[int]string{engine.RulesVersion: "a bug", engine.RulesVersion + 1: "the rules have changed"} {
		if got := (&Divergence{Step: world.Step{Rules: rules}}).Explain(false); !strings.Contains(got, want) {
			t.Errorf("rules %d: %s", rules, got)
		}
	}
}

func TestMemoryIsWhatTheHashLeavesOut(t *testing.T) {
	j, d := game(t), till(t)
	for n := range j.Last() + 1 {
		entries, err := j.At(n).Load()
		check(t, err)
		state, err := world.Restore(d, entries)
		check(t, err)
		if got := slices.DeleteFunc(entries, func(e world.Entry) bool { return isMemory(e.Key) }); !slices.Equal(got, state.Snapshot()) {
			t.Errorf("step %d: %v", n, world.Changes(got, state.Snapshot()))
		}
	}
}

func TestTypedTextStaysText(t *testing.T) {
	j := game(t)
	var printed strings.Builder
	check(t, Print(t.Context(), &printed, nil, j, till(t)))
	script, err := Export(j)
	check(t, err)
	if !strings.Contains(printed.String(), "Typed: takings?") || strings.ContainsAny(printed.String(), "\x1b\a\u202e") || strings.Count(script.Text, "sleep") != 1 {
		t.Errorf("%q\n%q", &printed, script.Text)
	}
}

func TestTheViewerStepsAndJumps(t *testing.T) {
	v := newViewer(t.Context(), nil, game(t), till(t))
	v.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	for _, c := range []struct {
		keys []rune
		want string
	}{
		{[]rune{tea.KeyLeft}, "Step 0 of 7"},
		{[]rune{tea.KeyRight, tea.KeyRight}, "verdict: pay is held, high at score 60"},
		{[]rune{tea.KeyRight}, "Ada's trust: 50"},
		{[]rune("s"), "var/till: 1000 → 950"},
		{[]rune("s]"), "Step 6 of 7, day 2"},
		{[]rune("]"), "Step 7 of 7"},
		{[]rune("["), "Step 6 of 7"},
		{[]rune("["), "Step 0 of 7"},
		{[]rune{'4', '1', tea.KeyBackspace, tea.KeyEnter}, "Step 4 of 7"},
		{[]rune("2d"), "Step 6 of 7"},
		{[]rune{tea.KeyHome, '9', '9', tea.KeyEnter, tea.KeyRight}, "Step 7 of 7"},
	} {
		for _, key := range c.keys {
			v.Update(tea.KeyPressMsg{Code: key})
		}
		if frame := ansi.Strip(v.frame()); !strings.Contains(frame, c.want) {
			t.Fatalf("no %q in:\n%s", c.want, frame)
		}
	}
	if _, quit := v.Update(tea.KeyPressMsg{Code: 'q'}); quit == nil {
		t.Error("q does not quit")
	}
}

func TestTheViewerFitsAnyWindow(t *testing.T) {
	v := newViewer(t.Context(), nil, game(t), till(t, "Ada", "한글 이름이 긴 사람"))
	for n := range 8 {
		for _, size := range []tea.WindowSizeMsg{{Width: 0, Height: 1}, {Width: 12, Height: 3}, {Width: 40, Height: 8}, {Width: 200, Height: 60}} {
			v.turnTo(n)
			v.Update(size)
			rows := strings.Split(v.frame(), "\n")
			if len(rows) > size.Height || slices.ContainsFunc(rows, func(row string) bool { return ansi.StringWidth(row) > size.Width || strings.Contains(row, "\x1b]") }) {
				t.Errorf("step %d at %v:\n%s", n, size, v.frame())
			}
		}
	}
}

func TestTheViewerFindsStepsAndGoesRound(t *testing.T) {
	v := newViewer(t.Context(), nil, game(t), till(t))
	v.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	press := func(keys string) {
		for _, r := range keys {
			key := tea.KeyPressMsg{Code: r, Text: string(r)}
			if r == '\r' {
				key = tea.KeyPressMsg{Code: tea.KeyEnter}
			}
			for _, cmd := v.Update(key); cmd != nil; {
				_, cmd = v.Update(cmd())
			}
		}
	}
	for _, c := range []struct {
		keys  string
		step  int
		shows string
	}{
		{"/pay\r", 2, "1 of 2"}, {"n", 3, "2 of 2"}, {"n", 2, "1 of 2"}, {"N", 3, "2 of 2"},
		{"/quiet\r", 3, `"quiet": 0`}, {"/trust(nobody) > 1\r", 3, "nobody"}, {"/day == 2\r", 5, "1 of 1"},
	} {
		if press(c.keys); v.page.step.N != c.step || !strings.Contains(ansi.Strip(v.frame()), c.shows) {
			t.Errorf("after %q:\n%s", c.keys, v.frame())
		}
	}
}
