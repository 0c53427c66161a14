package tui

import (
	"strings"

	"charm.land/bubbles/v2/help"
	"charm.land/lipgloss/v2"

	"countersign/internal/lang"
	"countersign/internal/text"
)

// An ink is a way of writing. It never changes, so any number of apps may share one.
type ink struct {
	style         *lipgloss.Style
	before, after string // what the style puts around a row. Asking it each time would be a quarter of a frame's cost
}

func inkOf(s lipgloss.Style) ink {
	const sample = "§"
	before, after, _ := strings.Cut(s.Render(sample), sample)
	return ink{&s, before, after}
}

// The inks that are the same on every background.
var (
	bare    = inkOf(lipgloss.NewStyle())
	bold    = inkOf(lipgloss.NewStyle().Bold(true))
	faint   = inkOf(lipgloss.NewStyle().Faint(true))
	italic  = inkOf(lipgloss.NewStyle().Italic(true))
	reverse = inkOf(lipgloss.NewStyle().Bold(true).Reverse(true))
)

// on writes s in this ink. All text reaches the screen through here, so no
// scenario, save or model can steer the terminal.
func (i ink) on(s string) string {
	if s = text.Clean(s); s == "" {
		return s
	}
	return i.before + s + i.after
}

func (i ink) and(other ink) ink { return inkOf(i.style.Inherit(*other.style)) }

// A backdrop is what the terminal has said of its background.
type backdrop int

const (
	unknown backdrop = iota
	dark
	light
)

// A theme is one player's inks, language and keys. Its colours only add to what
// marks and words already say, so the game reads the same with none.
type theme struct {
	*lang.Printer
	backdrop backdrop

	dim, rule, accent, note, figure, good, warn, bad ink
	strong                                           ink // for headings, and whatever is chosen
	changed                                          ink // for a value that a call changes

	shortcuts shortcuts
	footer    footer
}

func newTheme(on backdrop, p *lang.Printer) *theme {
	// The first of each three can be read on any background.
	shade := func(shades ...lipgloss.ANSIColor) ink { return inkOf(lipgloss.NewStyle().Foreground(shades[on])) }
	t := &theme{
		Printer: p, backdrop: on,
		dim: shade(0, 245, 242), rule: shade(244, 239, 250), accent: shade(32, 74, 25), note: shade(136, 186, 94),
		figure: shade(98, 146, 54), good: shade(35, 108, 28), warn: shade(166, 215, 130), bad: shade(167, 203, 160),
	}
	if on == unknown { // words in grey cannot
		t.dim = faint
	}
	t.strong, t.changed = t.accent.and(bold), t.warn.and(bold)
	t.shortcuts = t.newShortcuts()
	t.footer.Model = help.Model{ShortSeparator: " · ", Styles: help.Styles{ShortKey: *t.accent.style, ShortDesc: *t.dim.style, ShortSeparator: *t.dim.style}}
	return t
}
