package runner

import (
	"slices"
	"strings"
	"testing"
)

func TestAScriptHasTheSameLinesWhateverEndsThem(t *testing.T) {
	want := []string{"# seed 7", "", "wait", "sleep"}
	for _, end := range []string{"\n", "\r\n", "\r"} {
		s := New("day.play", strings.NewReader(strings.Join(want, end)+end))
		comment, _ := s.Head()
		var lines []string
		for line, ok := s.next(); ok; line, ok = s.next() {
			lines = append(lines, line)
		}
		if comment != want[0] || !slices.Equal(lines, want) {
			t.Errorf("with %q, the comment is %q and the lines are %q", end, comment, lines)
		}
	}
}
