package tui

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"countersign/engine"
)

func TestWrappingFitsAndLosesNothing(t *testing.T) {
	words := []string{"a", "tide-keeper", "-", "--", "10,200", "→", "霧がゆっくりと港を包み込んでいく。", "민서", "é", "“so,”", strings.Repeat("x", 30)}
	dice := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		var line []string
		for range 1 + dice.IntN(20) {
			line = append(line, words[dice.IntN(len(words))])
		}
		w := 8 + dice.IntN(50)
		rows := wrap(strings.Join(line, " "), w)
		for _, row := range rows {
			if width(row) > w {
				t.Fatalf("%q is wider than %d", row, w)
			}
		}
		if got := strings.ReplaceAll(strings.Join(rows, ""), " ", ""); got != strings.Join(line, "") {
			t.Fatalf("%q became %q", line, rows)
		}
	}
}

func TestABarReachesItsMarkOnlyWhenTheValueDoes(t *testing.T) {
	theme := newTheme(unknown, nil)
	for cells := 2; cells <= 20; cells++ {
		for value := range 101 {
			bar := ansi.Strip(theme.bar(bare, engine.Meter{Value: value, Mark: 60}, cells))
			if strings.Contains(bar, "━╎") != (value >= 60) || width(bar) != cells+1 {
				t.Fatalf("%d in %d cells is %s", value, cells, bar)
			}
		}
	}
}
