package tui

import (
	"fmt"

	"countersign/internal/lang"
	"countersign/internal/text"
)

// An ink is a way of writing: the parameters of one SGR sequence.
type ink string

const (
	bare    ink = ""
	bold    ink = "1"
	faint   ink = "2"
	italic  ink = "3"
	reverse ink = "1;7"
)

// on writes s in this ink. All text reaches the screen through here, so no
// scenario, save or model can steer the terminal.
func (i ink) on(s string) string {
	if s = text.Clean(s); i == bare || s == "" {
		return s
	}
	return "\x1b[" + string(i) + "m" + s + "\x1b[m"
}

func (i ink) and(other ink) ink { return i + ";" + other }

// A theme only adds to what marks and words already say, so the game reads the same with no colour.
type theme struct {
	*lang.Printer
	dim, rule, accent, note, figure, good, warn, bad ink
}

func shade(n int) ink { return ink(fmt.Sprintf("38;5;%d", n)) }

var (
	// anyTheme can be read on any background, and serves until the terminal says which it has.
	anyTheme   = theme{nil, faint, faint, shade(32), shade(136), shade(98), shade(35), shade(166), shade(167)}
	darkTheme  = theme{nil, shade(245), shade(239), shade(74), shade(186), shade(146), shade(108), shade(215), shade(203)}
	lightTheme = theme{nil, shade(242), shade(250), shade(25), shade(94), shade(54), shade(28), shade(130), shade(160)}
)
