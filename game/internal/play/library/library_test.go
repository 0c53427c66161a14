package library

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// visit opens a game, plays a move and leaves.
func visit(t *testing.T, l *Library, r Request) *Game {
	t.Helper()
	g := open(t, l, r)
	play(t, g, "sleep")
	check(t, g.Close())
	return g
}

func TestWhichGameOpens(t *testing.T) {
	l := home(t)
	own, elsewhere := till(t), filepath.Join(t.TempDir(), "mine")
	for i, c := range []struct {
		request Request
		file    string
		steps   int
	}{
		{Request{}, "high-water-1.save", 1},
		{Request{Scenario: own}, "till-1.save", 1},
		{Request{}, "till-1.save", 2},
		{Request{Scenario: "high-water"}, "high-water-1.save", 2},
		{Request{Scenario: own, New: true}, "till-2.save", 1},
		{Request{Scenario: own}, "till-2.save", 2},
		{Request{Scenario: own, Save: elsewhere, Aside: true}, "mine", 1},
		{Request{}, "till-2.save", 3},
		{Request{Save: elsewhere}, "mine", 2},
		{Request{}, "mine", 3},
	} {
		if g := visit(t, l, c.request); filepath.Base(g.Path) != c.file || g.View().Step != c.steps || g.Notices != nil {
			t.Fatalf("request %d opened %s at step %d, with notices %q", i, g.Path, g.View().Step, g.Notices)
		}
	}
	if games := must(l.List())(t); len(games) != 4 || games[0].Path != elsewhere || !games[0].Last || games[0].Day != 4 || games[1].Story != "till" {
		t.Errorf("the list is %+v", games)
	}
	check(t, os.Remove(elsewhere))
	if g := visit(t, l, Request{}); filepath.Base(g.Path) != "high-water-1.save" || len(g.Notices) != 1 || !strings.Contains(g.Notices[0], elsewhere) {
		t.Errorf("with the last game gone it opened %s, with notices %q", g.Path, g.Notices)
	}
}

func TestWrongUsage(t *testing.T) {
	l := home(t)
	save := visit(t, l, Request{Scenario: till(t)}).Path
	for word, r := range map[string]Request{
		"overwritten":      {Save: save, New: true},
		"not of audit":     {Save: save, Scenario: "audit"},
		"a game of till":   {Save: save, Scenario: "no-such"},
		"no such scenario": {Scenario: "no-such"},
		"--new":            {Save: save, Authenticator: true},
		"no folder":        {Save: filepath.Join(t.TempDir(), "no", "such")},
	} {
		_, err := l.Open(t.Context(), r)
		if wantError(t, err, word); !errors.Is(err, ErrUsage) {
			t.Errorf("%v is not wrong usage", err)
		}
	}
	play(t, open(t, l, Request{Save: save}), "expect day == 2") // and no lock was left behind
}

func TestASaveOutlivesItsScenariosFiles(t *testing.T) {
	for notice, spoil := range map[string]func(path string){
		"a new game would have": func(path string) { edit(t, path, "start: 1000", "start: 7") },
		"have errors":           func(path string) { edit(t, path, "start: shop", "start: [") },
		"they are gone":         func(path string) { check(t, os.Remove(path)) },
	} {
		l := home(t)
		files := till(t)
		save := visit(t, l, Request{Scenario: files}).Path
		spoil(files)
		for _, r := range []Request{{Scenario: files, Save: save}, {Scenario: files}} {
			g := visit(t, l, r)
			if g.Path != save || g.View().Vars[0].Value.Text != "1,000" || len(g.Notices) != 1 || !strings.Contains(g.Notices[0], notice) {
				t.Errorf("%s: opened %s with %v and notices %q", notice, g.Path, g.View().Vars, g.Notices)
			}
		}
		if source := must(Source(save))(t); string(source.Files[0].Data) != string(must(os.ReadFile("testdata/till.yaml"))(t)) {
			t.Error("the save does not hold the files as they were written")
		}
		if !IsSave(save) || IsSave("testdata/till.yaml") || IsSave("testdata") {
			t.Error("saves and scenarios are not told apart")
		}
	}
}

func TestADamagedLatestGameIsNotPassedOver(t *testing.T) {
	l := home(t)
	files := till(t)
	check(t, os.Truncate(visit(t, l, Request{Scenario: files}).Path, 3*page))
	for _, r := range []Request{{}, {Scenario: files}} {
		_, err := l.Open(t.Context(), r)
		wantError(t, err, "till-1.save is damaged", "cut short", "--new")
	}
	wantError(t, must(l.List())(t)[0].Problem, "is damaged")
}

func TestAfreshLeavesTheOldGameAlone(t *testing.T) {
	l := home(t)
	files := till(t)
	old := open(t, l, Request{Scenario: files, Seed: 9})
	play(t, old, "request clerk pay amount=13", "sleep")
	check(t, os.Remove(files))
	g := must(old.Afresh(t.Context(), AnySeed, false))(t)
	defer g.Close()
	games := must(l.List(old, g))(t)
	if len(games) != 2 || games[0].Path != g.Path || !games[0].Last || games[0].Step != 0 || games[0].Seed != 9 || !games[1].Won {
		t.Errorf("the list is %+v", games)
	}
}

func TestASaveInUseOrReadOnly(t *testing.T) {
	l := home(t)
	g := open(t, l, Request{Scenario: till(t)})
	_, err := l.Open(t.Context(), Request{Save: g.Path})
	wantError(t, err, "in use")
	check(t, g.Close())
	check(t, os.Chmod(g.Path, 0o400))
	_, err = l.Open(t.Context(), Request{Save: g.Path})
	wantError(t, err, "read-only", "countersign fork")
	must(Fork(g.Path, filepath.Join(t.TempDir(), "copy"), LastSound))(t)
}

func TestAMoveIsNotMadeIntoASaveThatHasGoneOrBeenCut(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("an open file cannot be moved")
	}
	l := home(t)
	g := open(t, l, Request{Scenario: till(t)})
	check(t, os.Rename(g.Path, g.Path+".moved"))
	_, err := g.Script(t.Context(), "sleep")
	wantError(t, err, "moved, replaced or deleted")
	check(t, os.Rename(g.Path+".moved", g.Path))
	play(t, g, "expect day == 1", "sleep")

	check(t, os.Truncate(g.Path, 0))
	_, err = g.Script(t.Context(), "sleep")
	wantError(t, err, "is damaged")
	check(t, g.Close())
}

func TestBrokenSettingsDoNotStopAGame(t *testing.T) {
	l := home(t)
	visit(t, l, Request{Scenario: till(t)})
	check(t, os.WriteFile(filepath.Join(l.player.Config.Path, "settings.json"), []byte("{oops"), 0o600))
	if g := visit(t, l, Request{Scenario: till(t)}); len(g.Notices) != 1 || !strings.Contains(g.Notices[0], "settings.json") {
		t.Errorf("the notices are %q", g.Notices)
	}
}
