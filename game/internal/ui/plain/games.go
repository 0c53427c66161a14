package plain

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"countersign/game/internal/play/library"
	"countersign/internal/lang"
	"countersign/internal/text"
)

// Games lists saved games in a table, with any problems beneath it.
func Games(p *lang.Printer, games []library.Summary) string {
	if len(games) == 0 {
		return p.Say("games.none") + "\n"
	}
	var problems strings.Builder
	var table [][]string
	row := func(star, first string, rest ...string) {
		table = append(table, append([]string{star + " " + first}, rest...))
	}
	row(" ", p.Say("games.column.scenario"), p.Say("games.column.day"), p.Say("games.column.steps"), p.Say("games.column.played"), p.Say("games.column.save"))
	for _, g := range games {
		star, story, day, steps := " ", text.Line(g.Story), strconv.Itoa(g.Day), strconv.Itoa(g.Step)
		if g.Watched {
			story = p.Say("debug.listed", lang.Text("story", story))
		}
		if g.Last {
			star = "*"
		}
		switch {
		case g.Problem != nil:
			story, day, steps = p.Say("games.see_below"), "-", "-"
			fmt.Fprintf(&problems, "\n%s\n", text.Line(p.Explain(g.Problem)))
		case g.Lost:
			day = p.Say("games.lost", lang.Int("day", g.Day))
		case g.Won:
			day = p.Say("games.won", lang.Int("day", g.Day))
		}
		row(star, story, day, steps, g.Played.Format("2006-01-02 15:04"), text.Line(g.Path))
	}
	return columns(table) + problems.String()
}

// columns lines cells up by their width on a screen. text/tabwriter counts runes, and a Korean one is two wide.
func columns(table [][]string) string {
	last := len(table[0]) - 1
	widths := make([]int, last)
	for _, row := range table {
		for i, cell := range row[:last] {
			widths[i] = max(widths[i], ansi.StringWidth(cell))
		}
	}
	var b strings.Builder
	for _, row := range table {
		for i, cell := range row[:last] {
			b.WriteString(cell + strings.Repeat(" ", widths[i]-ansi.StringWidth(cell)+2))
		}
		b.WriteString(row[last] + "\n")
	}
	return b.String()
}

// Forked says what a fork of one save has made of another.
func Forked(p *lang.Printer, from, to string, made library.Forked) (report string) {
	if made.Salvaged {
		report = p.Say("games.salvaged", lang.Text("path", text.Line(from)), lang.Int("step", made.Step)) + "\n"
	}
	report += p.Say("games.forked", lang.Text("path", text.Line(to)), lang.Int("step", made.Step)) + "\n"
	if made.Authenticator {
		report += p.Say("games.fork_unenrolled") + "\n"
	}
	return report
}
