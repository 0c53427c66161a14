package tui

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

// marks is the notebook's tab for marking notes and deducing from them. It looks the same whether or not they belong together.
type marks struct {
	tab     int
	notes   []engine.Note // newest first
	at      int
	marked  []string // ids
	problem string   // why the last key did nothing
}

// addMarks puts the tab second in a notebook.
func (m *app) addMarks(b *book) {
	b.marks = &marks{tab: 1, notes: slices.Clone(m.view.Notes)}
	slices.Reverse(b.marks.notes)
	b.tabs = slices.Insert(b.tabs, b.marks.tab, tab{m.entry(world.VerbDeduce), func(*theme, int) []string { return nil }})
}

// deducePage is the notebook, open at that tab.
func (m *app) deducePage() *book {
	b := m.notebook("")
	if b.marks != nil {
		b.at = b.marks.tab
	}
	return b
}

func (b *book) marking() bool { return b.marks != nil && b.at == b.marks.tab && !b.searching() }

// pressMarks reports whether a key was the tab's own.
func (m *app) pressMarks(msg tea.Msg) (_ tea.Cmd, taken bool) {
	k, page, name := m.book.marks, m.marksHeight(), keyName(msg)
	by, moves := map[string]int{"up": -1, "down": 1, "pgup": -page, "pgdown": page, "home": -len(k.notes), "end": len(k.notes)}[name]
	switch k.problem = ""; {
	case moves:
		k.at = clamp(k.at+by, 0, len(k.notes)-1)
	case typed(msg) == " ": // one that comes hard behind an arrow has no name
		m.mark()
	case name == "enter" && k.marked != nil:
		draw := m.moveButton("", world.Command{Verb: world.VerbDeduce, Subject: strings.Join(k.marked, " ")})
		if k.problem = draw.problem; k.problem == "" {
			m.book = nil
			return draw.do(), true
		}
	default:
		return nil, false
	}
	return nil, true
}

func (m *app) mark() {
	k := m.book.marks
	id := k.notes[k.at].ID
	switch at := slices.Index(k.marked, id); {
	case at >= 0:
		k.marked = slices.Concat(k.marked[:at], k.marked[at+1:])
	case len(k.marked) == rules.MostPremises:
		k.problem = m.theme.Say("deduce.how_many", lang.Int("fewest", rules.FewestPremises), lang.Int("most", rules.MostPremises))
	default:
		k.marked = append(k.marked, id)
	}
}

// noteRows is the room for the whole of the note at the cursor.
const noteRows = 3

// marksHeight leaves room for that, the title, the tabs, three rules, what is marked and the keys.
func (m *app) marksHeight() int { return m.h - noteRows - 7 }

func (m *app) drawMarks() frame {
	t, k, h := m.theme, m.book.marks, m.marksHeight()
	var list, names []string
	for i, n := range k.notes {
		pointer, box, label := "   ", "[ ] ", bare
		if slices.Contains(k.marked, n.ID) {
			box, label, names = "[x] ", t.note, append(names, n.Name)
		}
		if i == k.at {
			pointer, label = t.strong.on(" ▸ "), t.strong
		}
		list = append(list, spread(pointer+label.on(box+clip(lang.Capital(n.Name), m.w*2/3-7)), t.dim.on(clip(n.Topic, m.w/3-2))+" ", m.w))
	}
	status := t.dim.on(t.Say("deduce.menu.does"))
	switch {
	case k.problem != "":
		status = t.warn.on(lang.Capital(k.problem))
	case names != nil:
		status = t.Say("deduce.menu.picked", lang.Text("facts", strings.Join(names, " + ")))
	}
	enter := t.bind("enter", "deduce.keys.draw")
	if k.marked == nil {
		enter = t.bind("enter", "keys.close")
	}
	return frame{rows: slices.Concat(
		[]string{m.bookTitle(), m.tabStrip(), t.line(m.w, "")},
		window(list, clamp(k.at-h/2, 0, len(list)-h), h),
		[]string{t.line(m.w, t.dim.on(t.Say("menu.place", lang.Int("at", k.at+1), lang.Int("total", len(k.notes)))))},
		window(indent("  ", hang("", bare, k.notes[k.at].Text, m.w-4)), 0, noteRows),
		[]string{
			t.line(m.w, t.dim.on(t.Say("deduce.menu.tries", lang.Int("count", m.view.Guesses)))), " " + status,
			m.footer([]key.Binding{t.bind("↑↓", "keys.choose"), t.bind("space", "deduce.keys.mark"), enter, t.bind("←→", "keys.page")}),
		},
	)}
}
