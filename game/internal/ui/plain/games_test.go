package plain

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/language"

	"countersign/game/internal/play/library"
	"countersign/internal/lang"
)

func TestTheListOfGamesLinesUpInKorean(t *testing.T) {
	won, going := library.Summary{Path: "저장 파일 1"}, library.Summary{Path: "저장 파일 2"}
	won.Story, won.Won, going.Story = "나루", true, "ferry"
	list := Games(lang.For(language.Korean), []library.Summary{won, going})
	starts := map[int]int{}
	for row := range strings.Lines(list) {
		before, _, _ := strings.Cut(row, "저장 파일")
		starts[ansi.StringWidth(before)]++
	}
	if len(starts) != 1 {
		t.Errorf("the last column starts at %v:\n%s", starts, list)
	}
}
