// Package picture draws a terminal's screen as SVG, for the README and for looking at golden frames.
package picture

import (
	"fmt"
	"html"
	"image/color"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
)

// The picture's measures, in pixels.
const cellWidth, cellHeight, margin = 9, 19, 14

// Colours are a terminal's own.
type Colours struct{ paper, pen string }

// The two kinds of terminal.
var Dark, Light = Colours{"#14181d", "#dde1e6"}, Colours{"#ffffff", "#1f2328"}

// A Screen is a grid of cells.
type Screen interface {
	Width() int
	Height() int
	CellAt(x, y int) *uv.Cell
}

// strokes are drawn and not set, since fonts leave gaps between them. Each starts from its cell's middle.
var strokes = map[string]string{
	"─": "m-4.5 0h9", "│": "m0-9.5v19", "┬": "m-4.5 0h9m-4.5 0v9.5", "┴": "m-4.5 0h9m-4.5 0v-9.5",
	"╭": "m4.5 0q-4.5 0-4.5 4.5v5", "╮": "m-4.5 0q4.5 0 4.5 4.5v5", "╰": "m4.5 0q-4.5 0-4.5-4.5v-5", "╯": "m-4.5 0q4.5 0 4.5-4.5v-5",
	"━": "m-4.5-1h9m-9 1h9m-9 1h9",
}

func (own Colours) hexOf(c color.Color) string {
	if c == nil {
		return own.pen
	}
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}

// SVG draws a screen.
func SVG(s Screen, title string, own Colours) string {
	var b strings.Builder
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-size="15" `+
		`font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">`+"\n<title>%[4]s</title>\n"+
		`<rect width="%[1]d" height="%[2]d" rx="8" fill="%[3]s"/>`+"\n", s.Width()*cellWidth+2*margin, s.Height()*cellHeight+2*margin, own.paper, html.EscapeString(title))
	for y := range s.Height() {
		for x := 0; x < s.Width(); {
			start, run := s.CellAt(x, y), []string{}
			for end := x; end < s.Width(); end++ {
				cell := s.CellAt(end, y)
				continues := cell.Width == 0 // the second half of a wide character, which has no style of its own
				differs := !cell.Style.Equal(&start.Style) || (strokes[cell.Content] == "") != (strokes[start.Content] == "")
				if differs && !continues {
					break
				}
				run = append(run, cell.Content)
			}
			b.WriteString(own.run(run, start.Style, margin+x*cellWidth, margin+y*cellHeight))
			x += len(run)
		}
	}
	return b.String() + "</svg>\n"
}

// run draws cells of one style. Each word has its own x, so that no font can shift a column far.
func (own Colours) run(cells []string, style uv.Style, left, top int) (svg string) {
	var words, path string
	for i, cell := range cells {
		if x := left + i*cellWidth; strokes[cell] != "" {
			path += fmt.Sprintf("M%d.5 %d.5%s", x+cellWidth/2, top+cellHeight/2, strokes[cell])
		} else if strings.TrimSpace(cell) != "" {
			if i == 0 || strings.TrimSpace(cells[i-1]) == "" {
				words += fmt.Sprintf(`</tspan><tspan x="%d">`, x)
			}
			words += html.EscapeString(cell)
		}
	}
	fill, look := own.hexOf(style.Fg), ""
	if path != "" {
		return fmt.Sprintf(`<path d="%s" stroke="%s" fill="none"/>`+"\n", path, fill)
	}
	if style.Attrs&uv.AttrReverse != 0 {
		svg, fill = fmt.Sprintf(`<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`, left, top, len(cells)*cellWidth, cellHeight, fill), own.paper
	}
	if style.Attrs&uv.AttrBold != 0 {
		look += ` font-weight="bold"`
	}
	if style.Attrs&uv.AttrItalic != 0 {
		look += ` font-style="italic"`
	}
	if words == "" {
		return svg
	}
	return svg + fmt.Sprintf(`<text y="%d" fill="%s"%s>%s</tspan></text>`+"\n", top+cellHeight-5, fill, look, strings.TrimPrefix(words, "</tspan>"))
}
