package tui

import (
	"strings"

	"charm.land/bubbles/v2/key"

	"countersign/engine/world"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
	"countersign/internal/present"
)

func (m *app) modalWidth() int { return min(m.w-2, proseWidth+12) }

func (t *theme) quoted(words string) string { return t.Say("app.quoted", lang.Text("words", words)) }

func (m *app) riskInk() ink {
	switch m.view.Hold.Risk {
	case world.Critical:
		return m.theme.bad
	case world.Low: // it was amended, and breaks nothing
		return m.theme.accent
	default:
		return m.theme.warn
	}
}

// drawEvidence draws as much of the held call as there is room for, and says how wide that is.
func (m *app) drawEvidence() (rows []string, w int) {
	d := m.dossier()
	if m.modal.top == nothing {
		rows = d.folded()
	} else {
		m.modal.top = min(m.modal.top, d.lastTop())
		rows = d.scrolled(m.modal.top)
	}
	if d.aside == nil {
		return rows, d.width
	}
	rows = window(rows, 0, max(len(rows), len(d.aside)))
	for i, beside := range window(d.aside, 0, len(rows)) {
		rows[i] = fit(rows[i], d.width) + m.theme.rule.on(" │ ") + beside
	}
	return rows, d.width + asideGap + asideWidth
}

func (m *app) drawModal() (f frame, keys []key.Binding) {
	t, d, h := m.theme, m.modal, m.view.Hold
	rows, w := m.drawEvidence()
	more := t.outOfSight(m.dossier(), d.top)
	between := m.drawHeard()
	if between == "" && more != "" {
		between, more = t.line(m.dossier().width, t.changed.on(more)), ""
	}
	rows = append(rows, between, m.drawButtons(w))
	w += 4 // the box
	margin, ghost := spaces((m.w-w)/2), t.dim.on(d.rest)
	if wordsWillDo := h.Risk != world.Critical && !h.Final; wordsWillDo && d.field.Value() == "" {
		ghost = t.dim.on(t.Say("modal.ghost"))
	}
	entry := d.field.draw(bare.on(m.asked())+" ", ghost, w-4)
	if rows = append(rows, entry.rows...); d.armed() && m.job == nil {
		f.cursor = entry.cursor
		f.cursor.X, f.cursor.Y = f.cursor.X+len(margin)+2, len(rows)
	}
	title, risk := m.modalTitles(w)
	rows = box(m.riskInk(), title, risk, rows, w)
	rows[len(rows)-1] = inlay(rows[len(rows)-1], "", t.changed.on(more)) // if an answer has taken its row
	f.rows = indent(margin, rows)
	if !d.armed() {
		return f, []key.Binding{t.bind("…", "keys.wait")}
	}
	return f, []key.Binding{
		t.bind("←→", "keys.choose"), t.bind("enter", "keys.confirm"), t.bind("↑↓", "keys.scroll"), m.tablesKey(), t.typing("keys.screens"), t.shortcuts.notebook, t.shortcuts.why,
	}
}

func (m *app) modalTitles(w int) (title, risk string) {
	t, h, edge := m.theme, m.view.Hold, m.riskInk().and(bold)
	risk = t.Say("modal.risk", lang.Text("risk", present.Risk(t.Printer, h.Risk)), lang.Int("score", h.Score))
	title = t.Say("modal.title")
	room := w - width(title+risk) - 11
	caller := t.Say("modal.for", lang.Text("who", t.List(filled(h.Who, person(m.view, h.By).About))))
	switch {
	case h.By == "":
		caller = t.Say("modal.for.own")
	case width(caller) > room:
		caller = t.Say("modal.for", lang.Text("who", h.Who))
	}
	return edge.on(title) + " " + bold.on(clip(caller, room)), edge.on(risk)
}

// drawButtons draws the answers, closer together if need be, and from late enough on that the chosen one shows.
func (m *app) drawButtons(w int) string {
	t, d := m.theme, m.modal
	var labels []string
	for _, b := range m.buttons() {
		labels = append(labels, t.Say(b.label))
	}
	chosen, others := d.chosen, bare
	if !d.armed() {
		others = t.dim
	}
	if !d.armed() || !d.field.empty() {
		chosen = nothing
	}
	if row := t.buttons(labels, chosen, others); width(row) <= w {
		return row
	}
	for i, label := range labels {
		if labels[i] = others.on(" " + label + " "); i == chosen {
			labels[i] = reverse.on("[" + label + "]")
		}
	}
	from := 0
	for from < chosen && width(strings.Join(labels[from:chosen+1], "")) > w {
		from++
	}
	to := len(labels)
	for to > chosen+1 && width(strings.Join(labels[from:to], "")) > w {
		to--
	}
	if row := strings.Join(labels[from:to], ""); to == len(labels) || width(row) == w {
		return row
	}
	return strings.Join(labels[from:to], "") + t.dim.on("›")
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
	case r.Command.Verb == world.VerbAmend:
		return t.good.on("→ " + m.amendment(r.Command))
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
