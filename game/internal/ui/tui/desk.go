package tui

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/lang"
)

// A desk is a book that lists things, says all about the one at the cursor, and has buttons for it.
type desk struct {
	// read asks the session for the slips, so it is never called while a job runs.
	read     func(query string) (slips []slip, aside string)
	searches bool
	harmless bool // its buttons cost nothing and can be taken back, so Enter alone presses the first
	empty    string

	slips  []slip
	readAt *engine.View
	at     int
	button int  // or nothing: Enter held down must play no move
	scroll int  // of the detail
	stuck  bool // Enter was pressed with no button chosen
}

// A slip is one thing on a desk.
type slip struct {
	label, aside string
	detail       func(t *theme, w int) []string
	buttons      func() []action // asks the session too
	listed       []action
}

// An action is a button. One that has a problem does nothing.
type action struct {
	label, problem string
	do             func() tea.Cmd
}

func (m *app) newDesk(title string, d *desk, query string) *book {
	b := &book{title: title, desk: d, query: newField()}
	b.query.set(query)
	b.refill(m.view)
	return b
}

func (b *book) refill(v *engine.View) {
	b.desk.slips, b.aside = b.desk.read(b.query.Value())
	b.desk.readAt = v
	b.desk.goTo(b.desk.at)
}

func (d *desk) goTo(at int) {
	d.at, d.button, d.scroll = clamp(at, 0, len(d.slips)-1), nothing, 0
	if len(d.slips) > 0 {
		if d.slips[d.at].listed = d.slips[d.at].buttons(); d.harmless {
			d.button = 0
		}
	}
}

// tidyDesk reads an open desk again once the game has moved on.
func (m *app) tidyDesk() {
	if b := m.book; b != nil && b.desk != nil && b.desk.readAt != m.view && m.job == nil {
		b.refill(m.view)
	}
}

// moveButton plays a move and leaves the desk open, so that its result can be read there.
func (m *app) moveButton(label string, c world.Command) action {
	r := m.Session.Of(c)
	return action{label, r.Problem, func() tea.Cmd {
		if m.story != nil { // the desk was opened over the night's pages
			m.story = nil
			m.wake()
		}
		return m.play(r)
	}}
}

func (m *app) pressDesk(msg tea.Msg) tea.Cmd {
	b, d := m.book, m.book.desk
	var buttons []action
	if len(d.slips) > 0 {
		buttons = d.slips[d.at].listed
	}
	by, moves := map[string]int{"up": -1, "down": 1, "home": -len(d.slips), "end": len(d.slips)}[keyName(msg)]
	d.stuck = false
	switch name := keyName(msg); {
	case moves:
		d.goTo(d.at + by)
	case name == "pgdown":
		m.pageDesk(1)
	case name == "pgup":
		m.pageDesk(-1)
	case name == "left" || name == "shift+tab":
		d.button = min(max(d.button-1, 0), len(buttons)-1)
	case name == "right" || name == "tab":
		d.button = min(d.button+1, len(buttons)-1)
	case name == "enter" && d.button != nothing && buttons[d.button].problem == "":
		pressed := buttons[d.button]
		if !d.harmless {
			d.button = nothing
		}
		return pressed.do()
	case name == "enter":
		d.stuck = true
	case name == "esc" && b.query.empty():
		m.book = nil
		return m.disarm()
	case name == "esc":
		b.query.Reset()
		b.refill(m.view)
	case d.searches:
		b.query.edit(msg)
		d.at = 0
		b.refill(m.view)
	}
	return nil
}

// pageDesk turns a page of the detail or, if that has no more that way, of the list.
func (m *app) pageDesk(way int) {
	d, h := m.book.desk, m.detailHeight()
	if scroll := clamp(d.scroll+way*(h-1), 0, len(m.detail())-h); scroll != d.scroll {
		d.scroll = scroll
	} else if at := clamp(d.at+way*m.listHeight(), 0, len(d.slips)-1); at != d.at {
		d.goTo(at)
	}
}

func (m *app) detail() []string {
	d := m.book.desk
	if len(d.slips) == 0 {
		return nil
	}
	return indent("  ", d.slips[d.at].detail(m.theme, m.w-4))
}

// deskFrame is the rows that are neither the list nor the detail: the title, the search, two rules, the buttons and the keys.
const deskFrame = 6

func (m *app) listHeight() int {
	return clamp(len(m.book.desk.slips), 1, (m.h-deskFrame)*2/5)
}

func (m *app) detailHeight() int { return m.h - deskFrame - m.listHeight() }

func (m *app) drawDesk() frame {
	t, b, d := m.theme, m.book, m.book.desk
	f := frame{rows: []string{""}}
	if d.searches {
		f = b.query.draw(" "+bold.on(t.Say("book.search"))+" ", "", m.w)
	}
	list, detail, buttons, place := []string{"   " + t.dim.on(d.empty)}, m.detail(), "", ""
	if len(d.slips) > 0 {
		list, buttons = m.drawSlips(), m.drawActions()
		place = t.dim.on(t.Say("menu.place", lang.Int("at", d.at+1), lang.Int("total", len(d.slips))))
	}
	h, more := m.detailHeight(), ""
	if d.scroll = clamp(d.scroll, 0, len(detail)-h); d.scroll+h < len(detail) {
		more = t.warn.on(t.Say("board.screen.more"))
	}
	search := t.typing("keys.search")
	search.SetEnabled(d.searches)
	keys := []key.Binding{t.bind("↑↓", "keys.choose"), t.bind("←→", "board.screen.keys.action"), t.bind("enter", "keys.pick"), t.bind("esc", "keys.close"), search}
	f.rows = slices.Concat(f.rows, list, []string{t.line(m.w, place)}, window(detail, d.scroll, h), []string{t.line(m.w, more), buttons, m.footer(keys)})
	return over([]string{m.bookTitle()}, f)
}

func (m *app) drawSlips() (rows []string) {
	t, d, h := m.theme, m.book.desk, m.listHeight()
	top := clamp(d.at-h/2, 0, len(d.slips)-h)
	for i, s := range d.slips[top : top+h] {
		pointer, label := "   ", bare
		if top+i == d.at {
			pointer, label = t.strong.on(" ▸ "), t.strong
		}
		aside := clip(s.aside, m.w/2)
		rows = append(rows, spread(pointer+label.on(clip(s.label, m.w-6-width(aside))), t.dim.on(aside)+" ", m.w))
	}
	return rows
}

func (m *app) drawActions() string {
	t, d := m.theme, m.book.desk
	buttons, problem := d.slips[d.at].listed, ""
	if d.stuck && len(buttons) > 0 {
		problem = t.Say("board.screen.stuck")
	}
	var labels []string
	for i, b := range buttons {
		if labels = append(labels, b.label); i == d.button {
			problem = b.problem
		}
	}
	if problem != "" {
		return " " + t.warn.on(lang.Capital(problem))
	}
	return " " + t.buttons(labels, d.button, bare)
}
