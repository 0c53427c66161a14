package plain

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"countersign/game/internal/ui/madeup"
)

func TestPlainHasNoEnglishOfItsOwn(t *testing.T) {
	reader := madeup.NewReader(t)
	questions := strings.NewReplacer("citing loop\n", "citing loop\nyes\n", "wait\napprove\n", "wait\nsign it\nyes\n")
	input := madeup.Say("PURPLE MONKEY\n1\n") + questions.Replace(strings.Join(madeup.Lines(), "\n"))
	var out strings.Builder
	if err := Run(t.Context(), Options{Session: reader.Game()}, strings.NewReader(input), &out); err != nil {
		t.Fatal(err)
	}
	reader.Read(out.String())
	reader.Saw("plain.welcome", "plain.help", "plain.choice", "plain.chain", "plain.prompt.advice", "plain.prompt.signature", "plain.won")
}

// A typist gives one line at each read, and says yes if the last thing shown asks.
type typist struct {
	lines []string
	shown *strings.Builder
}

var asksYesOrNo = regexp.MustCompile(`아니요[^\n]*\n?$`)

func (k *typist) Read(into []byte) (int, error) {
	if asksYesOrNo.MatchString(k.shown.String()[max(k.shown.Len()-100, 0):]) {
		return copy(into, "네\n"), nil
	}
	if len(k.lines) == 0 {
		return 0, io.EOF
	}
	line := k.lines[0]
	k.lines = k.lines[1:]
	return copy(into, line+"\n"), nil
}

var (
	looseParticle = regexp.MustCompile(`\S+ 에서 `)
	fromAChange   = regexp.MustCompile(`[^:] [+-]\d+에서`)
	toASum        = regexp.MustCompile(`[+-]\d+, 그 결과 \d+`)
)

func TestKoreanShowsNoEnglish(t *testing.T) {
	madeup.InKorean(t, func(t *testing.T, g *madeup.KoreanGame) {
		var out strings.Builder
		if err := Run(t.Context(), Options{Session: g.Session}, &typist{g.Lines, &out}, &out); err != nil {
			t.Fatal(err)
		}
		if g.Read(out.String()); !g.View().Won {
			t.Errorf("the route did not win:\n%s", out.String()[out.Len()-3000:])
		}
		if stray := looseParticle.FindString(out.String()); stray != "" {
			t.Errorf("a space parts a particle from its word: %q", stray)
		}
		if misread := fromAChange.FindString(out.String()); misread != "" || !toASum.MatchString(out.String()) {
			t.Errorf("a meter's change is not said with its result: %q", misread)
		}
	})
}
