package tui

import (
	"slices"
	"strconv"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"

	"countersign/engine"
	"countersign/internal/lang"
)

func (m *app) sideWidth() int { return clamp(m.w*35/100, 22, 40) }

func (m *app) paneWidth() int { return m.w - m.sideWidth() - 1 }

// paneHeight is what the header, the two rules, the input and the footer leave for the log.
func (m *app) paneHeight() int {
	f, _ := m.drawInput()
	return max(m.h-4-len(f.rows), 0)
}

// panes are the header, the log and the side panel as last drawn. Most keys change only what is below them.
type panes struct {
	of   paneState
	rows []string
}

// A paneState is all that the panes depend on between one layout and the next.
type paneState struct {
	view             *engine.View
	h, top           int
	scrolled, broken bool
	addressed        string
}

func (m *app) drawScene() frame {
	below := m.drawBelow()
	h := max(m.h-3-len(below.rows), 0)
	if m.modal != nil && m.menus != nil && m.menus[0].amends {
		return over(append([]string{m.header()}, m.drawAmended(h)...), below)
	}
	if m.modal != nil && h == 0 { // the held call has the whole screen
		return over(window([]string{m.header()}, 0, m.h-len(below.rows)), below)
	}
	now := paneState{m.view, h, m.log.first(h), m.log.pinned && !m.log.unread, m.brokenFiles, m.addressed()}
	if now != m.panes.of {
		m.panes = panes{now, slices.Clip(append([]string{m.header()}, m.drawPanes(now)...))}
	}
	return over(m.panes.rows, below)
}

// drawPanes draws the log beside the side panel, between two rules.
func (m *app) drawPanes(s paneState) []string {
	t, w := m.theme, m.paneWidth()
	var earlier, later string
	if s.top > 0 && s.scrolled {
		earlier = t.dim.on(t.Say("app.earlier"))
	}
	if n := m.log.below(s.h); n > 0 {
		later = t.warn.and(bold).on(t.Say("app.lines_below", lang.Int("count", n)))
	}
	if s.h == 0 {
		return []string{t.line(m.w, ""), t.line(m.w, later)}
	}
	edges := lipgloss.NormalBorder()
	edges.TopLeft, edges.BottomLeft = edges.MiddleTop, edges.MiddleBottom
	panel := indent(" ", window(m.side(m.sideWidth()-2, s.h), 0, s.h))
	side := bordered(edges, t.rule, true, false, true, true).Render(blockOf(panel, m.sideWidth()))
	rows := slices.Concat([]string{t.line(w, earlier)}, m.log.pane(s.h).shown(), []string{t.line(w, later)})
	for i, row := range rowsOf(side) { // JoinHorizontal would measure each row twice more
		rows[i] = fit(rows[i], w) + row
	}
	return rows
}

// drawBelow draws what is under the log, down to the footer.
func (m *app) drawBelow() frame {
	f, keys := m.drawInput()
	f.rows = append(f.rows, m.footer(keys))
	return f.clipped(m.w)
}

// drawInput draws whatever takes the player's keys, and says which keys those are.
func (m *app) drawInput() (f frame, keys []key.Binding) {
	switch t := m.theme; {
	case m.menus != nil:
		f, keys = m.drawMenu()
	case m.advisor != nil:
		f.rows, keys = m.drawAdvisor(), []key.Binding{t.bind("←→", "keys.choose"), t.bind("enter", "keys.confirm")}
	case m.modal != nil:
		f, keys = m.drawModal()
	case m.waiting():
		f.rows = []string{m.drawWaiting()}
		keys = []key.Binding{t.bind("enter", "keys.go_on"), t.bind("↑↓", "keys.scroll"), t.typing("keys.screens"), t.shortcuts.notebook, t.shortcuts.why}
	default:
		f, keys = m.drawPrompt(), m.promptKeys()
	}
	return f, keys
}

// drawWaiting says what Enter goes on to.
func (m *app) drawWaiting() string {
	t, h := m.theme, m.view.Hold
	var next string
	switch {
	case h == nil:
		next = t.Say("app.day_over", lang.Text("day", m.view.Words.Day))
	case h.By == "":
		next = t.Say("app.waits.own")
	default:
		next = t.Say("app.waits", lang.Text("who", h.Who))
	}
	row := " " + t.warn.and(bold).on(next)
	if !m.prompt.field.empty() {
		row += " " + t.dim.on(t.Say("app.kept", lang.Text("line", m.prompt.field.Value())))
	}
	return row
}

func (m *app) footer(keys []key.Binding) string {
	if row, busy := m.thinking(); busy {
		return row
	}
	if m.glance.hurried {
		return " " + m.theme.warn.on(m.theme.Say("app.hurried"))
	}
	return m.theme.keys(m.w, keys...)
}

func (m *app) promptKeys() []key.Binding {
	switch t := m.theme; {
	case !m.prompt.field.empty():
		return []key.Binding{
			t.bind("enter", "keys.play"), t.bind("tab", "keys.complete"), t.bind("esc", "keys.clear"), t.shortcuts.notebook, t.bind("↑↓", "keys.history"),
		}
	case m.log.pinned:
		return []key.Binding{t.bind("enter", "keys.read_on"), t.bind("pgup pgdn", "keys.scroll"), t.bind("esc", "keys.skip")}
	default:
		return []key.Binding{
			t.bind("enter", "keys.moves"), m.tablesKey(), t.typing("keys.screens"), t.bind("?", "keys.help"),
			t.shortcuts.notebook, t.shortcuts.why, t.bind("esc", "keys.game"), t.bind("pgup", "keys.earlier"),
		}
	}
}

// day names a day in the scenario's own word for one.
func (t *theme) day(v *engine.View, n int) string {
	return t.Say("app.day", lang.Text("day", v.Words.Day), lang.Int("number", n))
}

func (m *app) header() string {
	t, v := m.theme, m.view
	left := " " + bold.on(strings.ToUpper(v.Title)) + t.dim.on(" · ") + bare.on(t.day(v, v.Day))
	if v.Drawn {
		left += t.dim.on(" · " + t.Say("app.seed", lang.Text("seed", strconv.FormatInt(v.Seed, 10))))
	}
	if m.brokenFiles {
		left = " " + t.bad.on("✗ "+t.Say("app.not_reloaded")) + left
	}
	clock := bold.on(v.Time.String())
	voice := t.dim.on(v.Words.Voice) + " " + bold.on(flushRight(v.Voice, 2)) + " "
	full := max(v.VoiceMeter.Mark, v.Voice)
	if width(left+clock+voice)+len(v.Beats)+full+8 <= m.w {
		beat := clamp(v.Beat, 0, len(v.Beats)-1)
		clock += " " + t.accent.on(strings.Repeat("●", beat)+"◐") + t.dim.on(strings.Repeat("○", len(v.Beats)-beat-1))
		voice += t.accent.on(strings.Repeat("▮", v.Voice)) + t.dim.on(strings.Repeat("▯", full-v.Voice)) + " "
	}
	return spread(left, clock+"    "+voice, m.w)
}
