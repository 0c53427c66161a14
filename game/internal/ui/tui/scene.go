package tui

import (
	"cmp"
	"fmt"
	"strings"
)

func (m *app) sideWidth() int { return clamp(m.w*35/100, 22, 40) }

func (m *app) paneWidth() int { return m.w - m.sideWidth() - 1 }

// paneHeight is what the header, the two rules and whatever is below leave for the log.
func (m *app) paneHeight() int { return max(m.h-3-len(m.drawBelow().rows), 0) }

func (m *app) drawScene() frame {
	t, below := m.theme, m.drawBelow()
	h, w := max(m.h-3-len(below.rows), 0), m.paneWidth()
	top := m.log.first(h)
	var earlier, later string
	if top > 0 && m.log.pinned && !m.log.unread {
		earlier = t.dim.on("↑ earlier")
	}
	if n := m.log.below(h); n > 0 {
		later = t.warn.and(bold).on("↓ " + count(n, "more line"))
	}
	rows := []string{m.header(), t.line(w, earlier) + t.rule.on("┬") + t.line(m.sideWidth(), "")}
	side, edge := window(m.side(m.sideWidth()-2, h), 0, h), t.rule.on("│")+" "
	for i, row := range window(m.log.rows, top, h) {
		rows = append(rows, fit(row, w)+edge+side[i])
	}
	return over(append(rows, t.line(w, later)+t.rule.on("┴")+t.line(m.sideWidth(), "")), below)
}

// drawBelow draws what is under the log, down to the footer.
func (m *app) drawBelow() frame {
	t := m.theme
	var f frame
	var keys []string
	switch {
	case m.menus != nil:
		f, keys = m.drawMenu()
	case m.advisor != nil:
		f.rows, keys = m.drawAdvisor(), []string{"←→", "choose", "enter", "confirm"}
	case m.modal != nil:
		f, keys = m.drawModal()
	case m.waiting():
		next := "The " + m.view.Words.Day + " is over."
		if h := m.view.Hold; h != nil {
			next = cmp.Or(h.Who, "Your own call") + " needs your countersignature."
		}
		f.rows = []string{" " + t.warn.and(bold).on(next)}
		if !m.prompt.field.empty() {
			f.rows[0] += t.dim.on(" Kept for later: " + m.prompt.field.Value())
		}
		keys = []string{"enter", "go on", "↑↓", "scroll", "type", screenWords, "ctrl+n", "notebook", "ctrl+o", "why"}
	default:
		f, keys = m.drawPrompt(), m.promptKeys()
	}
	f.rows = append(f.rows, m.footer(keys))
	return f
}

func (m *app) footer(keys []string) string {
	if row, busy := m.thinking(); busy {
		return row
	}
	if m.glance.hurried {
		return " " + m.theme.warn.on("Not played yet: read the move above, then press enter.")
	}
	return m.theme.keys(m.w, keys...)
}

// screenWords can be typed where a terminal keeps the Ctrl keys for itself.
const screenWords = "notes, why or menu"

func (m *app) promptKeys() []string {
	switch {
	case !m.prompt.field.empty():
		return []string{"enter", "play it", "tab", "complete", "esc", "clear", "ctrl+n", "notebook", "↑↓", "history"}
	case m.log.pinned:
		return []string{"enter", "read on", "pgup pgdn", "scroll", "esc", "skip to the end"}
	default:
		return []string{"enter", "moves", "type", screenWords, "?", "help", "ctrl+n", "notebook", "ctrl+o", "why", "esc", "game", "pgup", "earlier"}
	}
}

func (m *app) header() string {
	t, v := m.theme, m.view
	left := " " + bold.on(strings.ToUpper(v.Title)) + t.dim.on(" · ") + bare.on(fmt.Sprintf("%s %d", v.Words.Day, v.Day))
	if m.brokenFiles {
		left = " " + t.bad.on("✗ not reloaded") + left
	}
	clock := bold.on(v.Time.String())
	voice := t.dim.on(v.Words.Voice) + " " + bold.on(fmt.Sprintf("%2d", v.Voice)) + " "
	full := max(v.VoiceMeter.Mark, v.Voice)
	if width(left+clock+voice)+len(v.Beats)+full+8 <= m.w {
		beat := clamp(v.Beat, 0, len(v.Beats)-1)
		clock += " " + t.accent.on(strings.Repeat("●", beat)+"◐") + t.dim.on(strings.Repeat("○", len(v.Beats)-beat-1))
		voice += t.accent.on(strings.Repeat("▮", v.Voice)) + t.dim.on(strings.Repeat("▯", full-v.Voice)) + " "
	}
	return spread(left, clock+"    "+voice, m.w)
}
