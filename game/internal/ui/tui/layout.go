package tui

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"countersign/internal/text"
)

// Sizes, in cells.
const (
	leastWidth  = 60
	leastHeight = 18
	mostWidth   = 126 // a wider window gets margins
	proseWidth  = 76
)

func width(s string) int { return ansi.StringWidth(s) }

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

func clip(s string, w int) string { return ansi.Truncate(s, max(w, 0), "…") }

// fit clips or pads a row to a width.
func fit(s string, w int) string {
	if width(s) > w {
		s = clip(s, w)
	}
	return s + spaces(w-width(s))
}

// spread puts left and right at the two ends of a row. The left gives way.
func spread(left, right string, w int) string {
	right = clip(right, w-1)
	return fit(left, w-width(right)-1) + " " + right
}

func centre(s string, w int) string { return spaces((w-width(s))/2) + s }

// wrap parts text into rows. Wrap alone lets a hyphen run over.
func wrap(s string, w int) []string {
	w = max(w, 4)
	return strings.Split(ansi.Hardwrap(ansi.Wrap(text.Clean(s), w, ""), w, true), "\n")
}

// hang wraps s beside a lead that is already inked, and indents the later rows to match.
func hang(lead string, i ink, s string, w int) []string {
	indent := width(lead)
	rows := wrap(s, w-indent)
	for n, row := range rows {
		rows[n] = lead + i.on(row)
		lead = spaces(indent)
	}
	return rows
}

func indent(lead string, rows []string) []string {
	out := make([]string, len(rows))
	for i, row := range rows {
		out[i] = lead + row
	}
	return out
}

// window returns exactly h rows, from top on.
func window(rows []string, top, h int) []string {
	out := make([]string, max(h, 0))
	copy(out, rows[min(max(top, 0), len(rows)):])
	return out
}

func clamp(n, low, high int) int { return max(min(n, high), low) }

// line draws a rule, with a word let into it near the right end.
func (t *theme) line(w int, word string) string {
	if word == "" {
		return t.rule.on(strings.Repeat("─", w))
	}
	word = " " + clip(word, w-6) + " "
	return t.rule.on(strings.Repeat("─", max(w-width(word)-2, 0))) + word + t.rule.on("──")
}

// box frames rows that are at most w-4 wide.
func box(edge ink, title, corner string, rows []string, w int) []string {
	title = " " + title + " "
	if corner != "" {
		corner = " " + corner + " "
	}
	out := []string{edge.on("╭─") + title + edge.on(strings.Repeat("─", max(w-4-width(title)-width(corner), 0))) + corner + edge.on("─╮")}
	for _, row := range rows {
		out = append(out, edge.on("│")+" "+fit(row, w-4)+" "+edge.on("│"))
	}
	return append(out, edge.on("╰"+strings.Repeat("─", w-2)+"╯"))
}

// keys words a footer from pairs of a key and what it does, leaving off what has no room.
func (t *theme) keys(w int, pairs ...string) string {
	row := ""
	for i := 0; i+1 < len(pairs); i += 2 {
		next := " " + t.accent.on(pairs[i]) + " " + t.dim.on(pairs[i+1])
		if row != "" {
			next = row + t.dim.on(" ·") + next
		}
		if row != "" && width(next) > w {
			break
		}
		row = next
	}
	return row
}

// buttons draws a row of choices. The chosen one has brackets as well as its ink.
func (t *theme) buttons(labels []string, chosen int, others ink) string {
	var row []string
	for i, label := range labels {
		if i == chosen {
			row = append(row, reverse.on("[ "+label+" ]"))
		} else {
			row = append(row, others.on("  "+label+"  "))
		}
	}
	return strings.Join(row, " ")
}

func capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// joined joins the parts that are not empty.
func joined(between string, parts ...string) string {
	var some []string
	for _, part := range parts {
		if part != "" {
			some = append(some, part)
		}
	}
	return strings.Join(some, between)
}
