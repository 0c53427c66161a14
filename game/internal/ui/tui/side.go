package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"countersign/engine"
	"countersign/internal/lang"
)

// side draws the side panel: who is here and what is coming first, and the rest as far as there is room.
func (m *app) side(w, h int) []string {
	t, v := m.theme, m.view
	var away, due, vars []string
	for _, p := range v.People {
		if !p.Present {
			away = append(away, t.figures(p, w))
		}
	}
	for _, d := range v.Deadlines {
		due = append(due, hang(t.warn.on(d.Time.String())+" ", bare, d.Text, w)...)
	}
	for _, x := range v.Vars {
		name, value := hang("", t.dim, x.Name, w), bare.on(x.Value.Text)
		if width(name[len(name)-1]+value) >= w {
			name = hang("", t.dim, x.Name, max(w-width(value)-1, w/2))
		}
		vars = append(append(vars, name[:len(name)-1]...), spread(name[len(name)-1], value, w))
	}
	rows := append([]string{t.strong.on(lang.Capital(v.Place.Name))}, m.company(w, h-1-min(len(due)+len(vars), h/3))...)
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
	if near := t.surroundings(v, w); near != nil && len(rows)+2 < h {
		if rows = append(append(rows, ""), near...); len(rows) > h {
			return append(rows[:h-1], t.dim.on("…"))
		}
	}
	if away != nil && len(rows)+len(away)+2 <= h {
		rows = append(append(rows, "", spread(t.dim.and(bold).on(t.Say("app.away")), t.dim.on(clip(v.Words.Trust+" / "+v.Words.Suspicion, w-5)), w)), away...)
	}
	if goal := hang("", t.dim, v.Goal, w); len(rows)+len(goal)+2 <= h && m.log.first(h) > 0 { // the log begins with it
		rows = append(append(rows, "", t.dim.and(bold).on(t.Say("app.goal"))), goal...)
	}
	return rows
}

// company draws those present in about h rows. Whoever is being dealt with is the last to lose their bars.
func (m *app) company(w, h int) (rows []string) {
	here := slices.DeleteFunc(slices.Clone(m.view.People), func(p engine.Person) bool { return !p.Present })
	if len(here) == 0 {
		return []string{m.theme.dim.on(m.theme.Say("app.alone"))}
	}
	spare := max(h-len(here), 2)
	focus := max(slices.IndexFunc(here, func(p engine.Person) bool { return p.ID == m.addressed() }), 0)
	for i, p := range here {
		if i != focus && spare < 4 {
			rows = append(rows, m.theme.figures(p, w))
			continue
		}
		if i != focus {
			spare -= 2
		}
		rows = append(rows, m.theme.meters(m.view, p, w)...)
	}
	return rows
}

// addressed returns the id of whom the move being chosen is for, or else the last one was.
func (m *app) addressed() string {
	if m.menus != nil {
		if i := first(m.menus[len(m.menus)-1].items, func(i item) bool { return i.move != nil }); i.move != nil {
			return i.move.Command.Person
		}
	}
	return cmp.Or(m.prompt.reading.Command.Person, m.spokenTo)
}

func (t *theme) figures(p engine.Person, w int) string {
	return spread(bare.on(p.Name), t.dim.on(fmt.Sprintf("%d / %2d", p.Trust.Value, p.Suspicion.Value)), w)
}

// meters draws a person's name and their two meters.
func (t *theme) meters(v *engine.View, p engine.Person, w int) []string {
	state := t.dim.on(t.Say("app.checks", lang.Int("count", p.Checks)))
	switch {
	case p.Contrary:
		state = t.bad.on(t.Say("app.contrary"))
	case p.Checks == 0:
		state = t.dim.on(t.Say("app.no_check"))
	}
	label := min(max(width(v.Words.Trust), width(v.Words.Suspicion)), w/2)
	meter := func(word string, i ink, m engine.Meter) string {
		return fit(t.dim.on(word), label) + " " + t.bar(i, m, min(w-label-6, 20)) + bare.on(flushRight(m.Value, 4))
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
