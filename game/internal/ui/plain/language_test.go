package plain

import (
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
