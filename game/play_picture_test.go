//go:build unix

package game

import (
	"encoding/xml"
	"flag"
	"fmt"
	"html"
	"image/color"
	"os"
	"strings"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
)

var picture = flag.String("picture", "", "write the README's picture to this file")

// TestPicture plays high-water to a critical call, and draws the screen.
func TestPicture(t *testing.T) {
	t.Parallel()
	term := onTerminal(t, playerHome(t), "countersign").enterUntil(atInput)
	term.press("wait until 11:00\r").enterUntil(atModal).press("approve\r").sees("You countersign")
	term.enterUntil(atInput).press("wait\r").enterUntil("critical risk").sees(atModal)
	svg := term.svg()
	if err := xml.Unmarshal([]byte(svg), new(struct{})); err != nil || !strings.Contains(svg, "COUNTERSIGN") {
		t.Fatalf("%v:\n%s", err, svg)
	}
	if *picture != "" {
		if err := os.WriteFile(*picture, []byte(svg), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// The picture's measures, in pixels, and its colours.
const (
	cellWidth, cellHeight, pictureMargin = 9, 19, 14
	paper, pen                           = "#14181d", "#dde1e6"
)

// strokes are drawn and not set, since fonts leave gaps between them. Each starts from its cell's middle.
var strokes = map[string]string{
	"─": "m-4.5 0h9", "│": "m0-9.5v19", "┬": "m-4.5 0h9m-4.5 0v9.5", "┴": "m-4.5 0h9m-4.5 0v-9.5",
	"╭": "m4.5 0q-4.5 0-4.5 4.5v5", "╮": "m-4.5 0q4.5 0 4.5 4.5v5", "╰": "m4.5 0q-4.5 0-4.5-4.5v-5", "╯": "m-4.5 0q4.5 0 4.5-4.5v-5",
	"━": "m-4.5-1h9m-9 1h9m-9 1h9",
}

func hexOf(c color.Color) string {
	if c == nil {
		return pen
	}
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}

func (term *terminal) svg() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	s := term.screen
	var b strings.Builder
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-size="15" `+
		`font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">`+"\n<title>A call waits for your countersignature</title>\n"+
		`<rect width="%[1]d" height="%[2]d" rx="8" fill="%s"/>`+"\n", s.Width()*cellWidth+2*pictureMargin, s.Height()*cellHeight+2*pictureMargin, paper)
	for y := range s.Height() {
		for x := 0; x < s.Width(); {
			start, run := s.CellAt(x, y), []string{}
			for end := x; end < s.Width(); end++ {
				cell := s.CellAt(end, y)
				if !cell.Style.Equal(&start.Style) || (strokes[cell.Content] == "") != (strokes[start.Content] == "") {
					break
				}
				run = append(run, cell.Content)
			}
			b.WriteString(svgRun(run, start.Style, pictureMargin+x*cellWidth, pictureMargin+y*cellHeight))
			x += len(run)
		}
	}
	return b.String() + "</svg>\n"
}

// svgRun draws cells of one style. Each word has its own x, so that no font can shift a column far.
func svgRun(cells []string, style uv.Style, left, top int) (svg string) {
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
	fill, look := hexOf(style.Fg), ""
	if path != "" {
		return fmt.Sprintf(`<path d="%s" stroke="%s" fill="none"/>`+"\n", path, fill)
	}
	if style.Attrs&uv.AttrReverse != 0 {
		svg, fill = fmt.Sprintf(`<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`, left, top, len(cells)*cellWidth, cellHeight, fill), paper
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
