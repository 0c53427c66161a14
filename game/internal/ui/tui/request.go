package tui

import (
	"cmp"
	"slices"

	"charm.land/bubbles/v2/key"

	"countersign/engine/world"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
	"countersign/internal/present"
	"countersign/internal/text"
)

func (m *app) modalWidth() int { return min(m.w-2, proseWidth+12) }

// titleMargin is the most that the modal's top edge needs beside the caller's name.
const titleMargin = 40

// request sets out the held call, and says how many of its rows there is room for.
func (m *app) request() (rows []string, room int) {
	t, h, w := m.theme, m.view.Hold, m.modalWidth()-4
	parts := []term{{name: t.Say("modal.changes")}} // so that the call is in the same place in every request
	add := func(name string, i ink, words string) { parts = append(parts, term{t.dim.on(t.Say(name)), i, words}) }
	if width(h.Who) > w-titleMargin {
		add("modal.from", bare, h.Who)
	}
	add("modal.call", bold, h.Call)
	for _, c := range h.Changes {
		add("modal.changes", bare, t.Say("modal.change", lang.Text("name", c.Name), lang.Text("before", c.Before.Text), lang.Text("after", c.After.Text)))
	}
	for _, o := range h.Orders {
		broken := t.Say("modal.order", lang.Text("order", o.Name), lang.Text("reason", o.Reason))
		if o.Final {
			broken = t.Say("modal.order.final", lang.Text("order", o.Name), lang.Text("reason", o.Reason))
		}
		add("modal.breaks", m.riskInk(), broken)
	}
	if rows, room = terms(parts, w), m.h-10; h.Plea == "" {
		return rows, room
	}
	plea := hang("", italic, t.quoted(text.Line(h.Plea)), w)
	if len(plea)+1+len(rows) > room { // no plea may push the call out of sight
		return slices.Concat(rows, []string{""}, plea), room
	}
	return slices.Concat(plea, []string{""}, rows), room
}

func (t *theme) quoted(words string) string { return t.Say("app.quoted", lang.Text("words", words)) }

func (m *app) riskInk() ink {
	if m.view.Hold.Risk == world.Critical {
		return m.theme.bad
	}
	return m.theme.warn
}

func (m *app) drawModal() (f frame, keys []key.Binding) {
	t, d, h, w := m.theme, m.modal, m.view.Hold, m.modalWidth()
	rows, room := m.request()
	gap := ""
	if len(rows) > room {
		top := min(d.top, len(rows)-room)
		gap = t.warn.on(t.Say("modal.hidden", lang.Int("above", top), lang.Int("below", len(rows)-room-top)))
		rows = window(rows, top, room)
	}
	rows = append(rows, cmp.Or(m.drawHeard(), gap), m.drawButtons())
	margin, ghost := spaces((m.w-w)/2), ""
	if wordsWillDo := h.Risk != world.Critical && !h.Final; wordsWillDo && d.field.Value() == "" {
		ghost = t.dim.on(t.Say("modal.ghost"))
	}
	entry := d.field.draw(bare.on(m.asked())+" ", ghost, w-4)
	if rows = append(rows, entry.rows...); d.armed() && m.job == nil {
		f.cursor = entry.cursor
		f.cursor.X, f.cursor.Y = f.cursor.X+len(margin)+2, len(rows)
	}
	title, risk := m.modalTitles(w)
	f.rows = indent(margin, box(m.riskInk(), title, risk, rows, w))
	if !d.armed() {
		return f, []key.Binding{t.bind("…", "keys.wait")}
	}
	return f, []key.Binding{
		t.bind("←→", "keys.choose"), t.bind("enter", "keys.confirm"), t.typing("keys.screens"), t.bind("↑↓", "keys.scroll"), t.shortcuts.notebook, t.shortcuts.why,
	}
}

func (m *app) modalTitles(w int) (title, risk string) {
	t, h, edge := m.theme, m.view.Hold, m.riskInk().and(bold)
	caller := t.Say("modal.for.own")
	if h.By != "" {
		caller = t.Say("modal.for", lang.Text("who", t.List(filled(h.Who, person(m.view, h.By).About))))
	}
	risk = t.Say("modal.risk", lang.Text("risk", present.Risk(t.Printer, h.Risk)), lang.Int("score", h.Score))
	title = t.Say("modal.title")
	return edge.on(title) + " " + bold.on(clip(caller, w-width(title+risk)-11)), edge.on(risk)
}

func (m *app) drawButtons() string {
	t, d := m.theme, m.modal
	var labels []string
	for _, b := range buttonsFor(m.view.Hold) {
		labels = append(labels, t.Say(b.label))
	}
	switch {
	case !d.armed():
		return t.buttons(labels, nothing, t.dim)
	case !d.field.empty():
		return t.buttons(labels, nothing, bare)
	default:
		return t.buttons(labels, d.chosen, bare)
	}
}

// drawHeard says what Enter would do with the typed answer, or why it would not.
func (m *app) drawHeard() string {
	t, r, h := m.theme, m.modal.heard, m.view.Hold
	signs, needsWord := r.Command.Verb == world.VerbApprove, h.Risk == world.Critical && !h.Final
	switch _, about := m.screenFor(m.modal.field.Value(), r); {
	case about != "":
		return t.good.on("→ " + about)
	case signs && needsWord && r.Problem != "":
		return t.warn.on(t.Say("modal.needs_more"))
	case r.Problem != "":
		return t.warn.on(r.Problem)
	case signs:
		return t.good.on("→ " + t.Say("modal.signs"))
	case r.Command.Verb != "":
		return t.good.on("→ " + joined(" · ", r.Forecast.Label, r.Forecast.Cost))
	default:
		return ""
	}
}

// asked says what to type, if anything.
func (m *app) asked() string {
	switch t, h := m.theme, m.view.Hold; {
	case h.Final:
		return t.Say("modal.ask.final")
	case h.Code:
		return t.Say("modal.ask.code", lang.Int("tries", h.Tries))
	case h.Risk == world.Critical:
		return t.Say("modal.ask.word", lang.Text("word", session.Word(h)))
	default:
		return ">"
	}
}
