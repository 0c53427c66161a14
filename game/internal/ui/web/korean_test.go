package web

import (
	"regexp"
	"strings"
	"testing"

	"countersign/game/internal/ui/madeup"
)

// fieldValue is what a text field holds or suggests, which shows though it is in a tag.
var fieldValue = regexp.MustCompile(`<input type="text"[^>]* value="([^"]*)"|<option value="([^"]*)"></option>`)

func TestKoreanShowsNoEnglish(t *testing.T) {
	madeup.InKorean(t, func(t *testing.T, g *madeup.KoreanGame) {
		visit := gameOf(g.Session)
		look := func(page string) string {
			shown := drawn(t, visit, page)
			g.Read(wordsOf(fieldValue.ReplaceAllString(shown, "$1$2 <br")))
			return shown
		}
		for _, line := range g.Lines {
			if visit.play(t.Context(), formOf(look(""), "line", line)); visit.last.Asks {
				visit.play(t.Context(), formOf(look(""), "agree", "yes"))
			}
		}
		for _, line := range []string{"수첩", "도움말", "힌트"} {
			g.Read(visit.preview(t.Context(), line).Label)
		}
		if !g.View().Won {
			t.Error("the route did not win")
		}
		for _, page := range []string{"", "notebook", "tables", "log"} {
			look(page)
		}
	})
}

func TestTheDoorSaysWhichStoriesAreNotTranslated(t *testing.T) {
	address, _ := serve(t, t.TempDir(), "night-desk", "audit")
	b := newTab(t, address).lacks("not translated").get("/?lang=ko")
	before, after, _ := strings.Cut(b.page, "The Audit")
	if note := "번역이 없어서"; strings.Contains(before, note) || !strings.Contains(after, note) {
		t.Errorf("only the audit should be marked:\n%s", wordsOf(b.page))
	}
}
