package tui

import (
	"strings"

	"charm.land/bubbles/v2/viewport"
	"charm.land/lipgloss/v2"
	"charm.land/lipgloss/v2/table"
)

func rowsOf(block string) []string { return strings.Split(block, "\n") }

// blockOf joins one or more rows for a style to draw w wide. A style's Width would wrap them again, at many times the cost.
func blockOf(rows []string, w int) string {
	fitted := make([]string, len(rows))
	for i, row := range rows {
		fitted[i] = clip(row, w)
	}
	fitted[0] = fit(fitted[0], w) // a style pads the others to match
	return strings.Join(fitted, "\n")
}

// A leaf is rows that scroll.
type leaf struct {
	viewport.Model
	rows []string
}

func (l *leaf) fill(rows []string) {
	l.rows = rows
	l.SetContentLines(rows)
}

// shown is the rows in view. The viewport's own View would wrap and pad them again, and double the cost of a frame.
func (l *leaf) shown() []string { return window(l.rows, l.YOffset(), l.Height()) }

// inlay lets words into an edge, near its left end and its right.
func inlay(edge, left, right string) string {
	const inset = 2
	if left == "" && right == "" {
		return edge
	}
	layers := lipgloss.NewCompositor(lipgloss.NewLayer(edge))
	if left != "" {
		layers.AddLayers(lipgloss.NewLayer(" " + left + " ").X(inset).Z(1))
	}
	if w := width(edge); right != "" {
		right = " " + clip(right, w-2*inset-2) + " "
		layers.AddLayers(lipgloss.NewLayer(right).X(w - inset - width(right)).Z(1))
	}
	return layers.Render()
}

// stroke draws a straight line.
func stroke(i ink, w int) string {
	return i.before + strings.Repeat(lipgloss.NormalBorder().Top, max(w, 0)) + i.after
}

// line draws a rule, with a word let into it near the right end.
func (t *theme) line(w int, word string) string { return inlay(stroke(t.rule, w), "", word) }

// bordered is a style with these edges, in an ink's colour.
func bordered(edges lipgloss.Border, i ink, sides ...bool) lipgloss.Style {
	return lipgloss.NewStyle().Border(edges, sides...).BorderForeground(i.style.GetForeground())
}

// box frames rows that are at most w-4 wide.
func box(edge ink, title, corner string, rows []string, w int) []string {
	rows = rowsOf(bordered(lipgloss.RoundedBorder(), edge).Padding(0, 1).Render(blockOf(rows, w-4)))
	rows[0] = inlay(rows[0], title, corner)
	return rows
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

// grid sets cells, already inked and wrapped, in columns with a gap after each but the last.
func grid(cells [][]string, gap int) []string {
	if len(cells) == 0 {
		return nil
	}
	last := len(cells[0]) - 1
	return rowsOf(table.New().Rows(cells...).
		BorderTop(false).BorderBottom(false).BorderLeft(false).BorderRight(false).BorderColumn(false).
		StyleFunc(func(_, column int) lipgloss.Style {
			if column == last {
				return lipgloss.NewStyle()
			}
			return lipgloss.NewStyle().PaddingRight(gap)
		}).String())
}

// A term is a row of a table. Its name is already inked.
type term struct {
	name    string
	ink     ink
	meaning string
}

// terms sets names beside their meanings, or above them if the names are too long for that.
// A term with no meaning is left out, but its name still has room, so that like tables line up.
func terms(all []term, w int) (rows []string) {
	const gap = 2
	column := 0
	for _, t := range all {
		column = max(column, width(t.name)+gap)
	}
	var cells [][]string
	for _, t := range all {
		switch {
		case t.meaning == "":
		case column > w*3/5:
			rows = append(append(rows, t.name), hang("    ", t.ink, t.meaning, w)...)
		default:
			cells = append(cells, []string{fit(t.name, column-gap), strings.Join(hang("", t.ink, t.meaning, w-column), "\n")})
		}
	}
	return append(rows, grid(cells, gap)...)
}

// table is terms whose names are all in one ink.
func (t *theme) table(pairs [][2]string, name ink, w int) []string {
	all := make([]term, len(pairs))
	for i, pair := range pairs {
		all[i] = term{name.on(pair[0]), bare, pair[1]}
	}
	return terms(all, w)
}

// heading starts a part of a page.
func (t *theme) heading(rows []string, words, aside string) []string {
	if rows != nil {
		rows = append(rows, "")
	}
	return append(rows, joined("  ", t.strong.on(words), t.dim.on(aside)))
}
