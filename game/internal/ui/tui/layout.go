package tui

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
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

func clip(s string, w int) string {
	if len(s) <= w { // no text is wider than its bytes
		return s
	}
	return ansi.Truncate(s, max(w, 0), "…")
}

// fit clips or pads a row to a width.
func fit(s string, w int) string {
	n := width(s)
	if n > w {
		s = clip(s, w)
		n = width(s)
	}
	return s + spaces(w-n)
}

// spread puts left and right at the two ends of a row. The left gives way.
func spread(left, right string, w int) string {
	right = clip(right, w-1)
	return fit(left, w-width(right)-1) + " " + right
}

func centre(s string, w int) string { return lipgloss.PlaceHorizontal(w, lipgloss.Center, s) }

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

// flushRight writes a figure at the right of w cells.
func flushRight(n, w int) string { return fmt.Sprintf("%*d", w, n) }

// filled returns the parts that are not empty.
func filled(parts ...string) []string {
	return slices.DeleteFunc(parts, func(part string) bool { return part == "" })
}

func joined(between string, parts ...string) string { return strings.Join(filled(parts...), between) }
