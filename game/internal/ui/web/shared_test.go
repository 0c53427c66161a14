package web

import (
	"html"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"countersign/game/internal/play/session"
	"countersign/game/internal/ui/holdtest"
	"countersign/game/internal/ui/madeup"
)

var (
	tag       = regexp.MustCompile(`<[^>]*>`)
	announced = regexp.MustCompile(`(?:aria-label|placeholder|title|data-name|data-offline)="([^"]*)"`)
)

// wordsOf is all that a page shows or says aloud.
func wordsOf(page string) string {
	words := tag.ReplaceAllString(page, " ")
	for _, m := range announced.FindAllStringSubmatch(page, -1) {
		words += "\n" + m[1]
	}
	return html.UnescapeString(words)
}

func gameOf(s *session.Session) *game {
	return &game{session: s, tongue: newTongue(language.English, s.Printer)}
}

func drawn(t *testing.T, g *game, page string) string {
	t.Helper()
	b, err := g.draw(page, url.Values{})
	if err != nil {
		t.Fatal(err)
	}
	return string(b)
}

func TestWhatIsSignedIsWhatWasShown(t *testing.T) {
	deed, caller := regexp.MustCompile(`id="deed">([^<]*)<`), regexp.MustCompile(`id="caller">([^<]*)<`)
	holdtest.Run(t, holdtest.FrontEnd{
		Play: func(t *testing.T, s *session.Session, next func(string) (string, bool)) {
			for g := gameOf(s); ; {
				page := drawn(t, g, "")
				line, more := next(page)
				if !more {
					return
				}
				if g.play(t.Context(), formOf(page, "move", line)); g.last.Advice {
					g.play(t.Context(), formOf(drawn(t, g, ""), "agree", "yes"))
				}
			}
		},
		Read: func(page string) (c holdtest.Call, ok bool) {
			if m := caller.FindStringSubmatch(page); m != nil {
				c.By = html.UnescapeString(m[1])
			}
			m := deed.FindStringSubmatch(page)
			if m != nil {
				c.Args = holdtest.Arguments(html.UnescapeString(m[1]))
			}
			return c, m != nil
		},
	})
}

func TestEveryWordIsFromTheCatalogue(t *testing.T) {
	reader := madeup.NewReader(t)
	g := gameOf(reader.Game())
	questions := strings.NewReplacer("citing loop\n", "citing loop\nyes\n", "wait\napprove\n", "wait\nsign it\nyes\n")
	for line := range strings.Lines(questions.Replace(strings.Join(madeup.Lines(), "\n"))) {
		page := drawn(t, g, "")
		reader.Read(wordsOf(page))
		reader.Read(wordsOf(drawn(t, g, "notebook")))
		g.play(t.Context(), formOf(page, "line", line))
	}
	reader.Read(wordsOf(drawn(t, g, "")))
	reader.Saw("web.hold.title", "web.sign.word", "web.agree", "web.moves", "turn.advisor.yes", "story.chain", "story.end.won", "book.timetable")
}
