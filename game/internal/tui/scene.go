package tui

import (
	"cmp"
	"fmt"
	"strings"

	"countersign/engine"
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
		f.rows = []string{" " + t.warn.and(bold).on(next), "", ""}
		keys = []string{"enter", "go on", "↑↓", "scroll", "ctrl+n", "notebook", "ctrl+o", "why"}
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
	return m.theme.keys(m.w, keys...)
}

func (m *app) promptKeys() []string {
	switch {
	case !m.prompt.field.empty():
		return []string{"enter", "play it", "tab", "complete", "esc", "clear", "ctrl+n", "notebook", "↑↓", "history"}
	case m.log.pinned:
		return []string{"enter", "read on", "pgup pgdn", "scroll", "esc", "skip to the end"}
	default:
		return []string{"enter", "moves", "ctrl+n", "notebook", "ctrl+o", "why", "?", "help", "esc", "game", "pgup", "earlier"}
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

// side draws the side panel: who is here and what is coming first, and the rest as far as there is room.
func (m *app) side(w, h int) []string {
	t, v := m.theme, m.view
	var here, away, due, vars []string
	for _, p := range v.People {
		if p.Present {
			here = append(here, t.meters(v, p, w)...)
		} else {
			away = append(away, spread(bare.on(p.Name), t.dim.on(fmt.Sprintf("%d / %d", p.Trust.Value, p.Suspicion.Value)), w))
		}
	}
	if here == nil {
		here = []string{t.dim.on("Nobody else is here.")}
	}
	for _, d := range v.Deadlines {
		due = append(due, hang(t.warn.on(d.Time.String())+" ", bare, d.Text, w)...)
	}
	for _, x := range v.Vars {
		name, value := t.dim.on(x.Name), bare.on(x.Value.Text)
		if width(name+value) >= w {
			vars, name = append(vars, hang("", t.dim, x.Name, w)...), ""
		}
		vars = append(vars, spread(name, value, w))
	}
	rows := append([]string{t.accent.and(bold).on(capital(v.Place.Name))}, here...)
	airy := len(rows)+len(due)+len(vars)+2 <= h
	for _, part := range [][]string{due, vars} {
		if part != nil && airy {
			rows = append(rows, "")
		}
		rows = append(rows, part...)
	}
	if len(rows) > h && h > 0 {
		return append(rows[:h-1], t.dim.on("…"))
	}
	if away != nil && len(rows)+len(away)+2 <= h {
		rows = append(append(rows, "", t.dim.on(clip("Elsewhere", w))), away...)
	}
	if goal := hang("", t.dim, v.Goal, w); len(rows)+len(goal)+2 <= h {
		rows = append(append(rows, "", t.dim.and(bold).on("Goal")), goal...)
	}
	return rows
}

// meters draws a person's name and their two meters.
func (t *theme) meters(v *engine.View, p engine.Person, w int) []string {
	state := t.dim.on(count(p.Checks, "check"))
	switch {
	case p.Contrary:
		state = t.bad.on("contrary")
	case p.Checks == 0:
		state = t.dim.on("no check left")
	}
	label := min(max(width(v.Words.Trust), width(v.Words.Suspicion)), w/2)
	meter := func(word string, i ink, m engine.Meter) string {
		return fit(t.dim.on(word), label) + " " + t.bar(i, m, min(w-label-6, 20)) + bare.on(fmt.Sprintf("%4d", m.Value))
	}
	return []string{spread(bold.on(p.Name), state, w), meter(v.Words.Trust, t.good, p.Trust), meter(v.Words.Suspicion, t.warn, p.Suspicion)}
}

// bar draws a meter out of 100 in n cells and a mark. It reaches the mark only when the value does.
func (t *theme) bar(i ink, m engine.Meter, n int) string {
	n = max(n, 2)
	mark := clamp((m.Mark*n+50)/100, 1, n)
	filled := clamp((m.Value*n+50)/100, 0, n)
	if m.Value < m.Mark {
		filled = min(filled, mark-1)
	} else {
		filled = max(filled, mark)
	}
	cells := func(from, to int) string {
		on := clamp(filled, from, to)
		return i.on(strings.Repeat("━", on-from)) + t.dim.on(strings.Repeat("·", to-on))
	}
	return cells(0, mark) + bare.on("╎") + cells(mark, n)
}
