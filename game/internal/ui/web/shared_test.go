package web

import (
	"context"
	"encoding/json"
	"html"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/session"
	"countersign/game/internal/ui/holdtest"
	"countersign/game/internal/ui/madeup"
	"countersign/oracle"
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

// A forger is a model that pleads in markup.
type forger struct{}

func (forger) Answer(context.Context, world.Prompt) (json.RawMessage, error) {
	return json.RawMessage(`{"args": {"amount": 300}, "plea": "It is due <script>alert()</script> today."}`), nil
}

func TestAModelsWordsStayText(t *testing.T) {
	d, err := engine.Load(till)
	if err != nil {
		t.Fatal(err)
	}
	planner, err := engine.Open(t.Context(), d, engine.Options{Oracle: oracle.Memory{}, Model: forger{}})
	if err != nil {
		t.Fatal(err)
	}
	g := gameOf(session.New(planner))
	g.play(t.Context(), formOf(drawn(t, g, ""), "line", "wait until 12:00"))
	(&tab{t: t, page: drawn(t, g, "")}).shows("It is due &lt;script&gt;").lacks("<script>")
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
