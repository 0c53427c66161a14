package tui

import (
	"cmp"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"countersign/engine"
	"countersign/internal/lang"
)

// A book is a screen of tabs to read: the notebook, the inspector or the help.
type book struct {
	title, aside string
	tabs         []tab
	at           int
	search       func(t *theme, query string, w int) []string // nil if it has none
	query        field
	browser      *browser // if set, the tabs are tables, which are never typeset whole
	desk         *desk    // if set, it has no tabs
	marks        *marks   // if set, one tab is for marking notes
	under        *book    // which is open again when this one closes

	leaf leaf
	set  setting // of the leaf
}

type tab struct {
	name string
	rows func(t *theme, w int) []string
}

// A setting is all that a book's rows depend on.
type setting struct {
	view         *engine.View
	theme        *theme
	title, query string
	w, tab       int
}

// report is a book that says one thing.
func report(title, body string) *book {
	return &book{title: title, tabs: []tab{{"", func(_ *theme, w int) []string { return hang("", bare, body, w) }}}}
}

func (b *book) searching() bool { return b.search != nil && !b.query.empty() }

// toggle opens a book, or closes it if it is open.
func (m *app) toggle(b *book) {
	if m.book != nil && m.book.title == b.title {
		b = nil
	}
	m.book = b
}

// page turns the open book to the rows that it should show.
func (m *app) page() *leaf {
	b := m.book
	now := setting{m.view, m.theme, b.title, b.query.Value(), min(m.w-4, proseWidth+24), b.at}
	top := b.leaf.YOffset()
	if now != b.set {
		b.leaf, b.set = m.typeset(now), now
	}
	b.leaf.SetHeight(m.h - 5)
	b.leaf.SetYOffset(top)
	return &b.leaf
}

// typeset sets a tab or a search. Tables are slow, so a tab is kept until the game moves on.
func (m *app) typeset(s setting) leaf {
	b := m.book
	l, kept := m.leaves[s]
	var rows []string
	switch {
	case kept:
		return l
	case b.searching():
		rows = b.search(m.theme, s.query, s.w)
	default:
		rows = b.tabs[b.at].rows(m.theme, s.w)
	}
	l.fill(frame{rows: indent("  ", rows)}.clipped(m.w).rows)
	if len(b.tabs) > 1 && s.query == "" {
		m.leaves[s] = l
	}
	return l
}

func (m *app) pressBook(msg tea.Msg) tea.Cmd {
	if under := m.book.under; under != nil {
		defer func() { m.book = cmp.Or(m.book, under) }()
	}
	if m.book.desk != nil {
		return m.pressDesk(msg)
	}
	if m.book.browser != nil {
		return m.pressBrowser(msg)
	}
	if m.book.marking() {
		if cmd, taken := m.pressMarks(msg); taken {
			return cmd
		}
	}
	b, leaf, name := m.book, m.page(), keyName(msg)
	page, all := leaf.Height()-2, leaf.TotalLineCount()
	by, scrolls := map[string]int{"up": -1, "down": 1, "pgup": -page, "pgdown": page, "home": -all, "end": all}[name]
	turn, turns := map[string]int{"left": -1, "shift+tab": -1, "right": 1, "tab": 1}[name]
	switch {
	case scrolls:
		leaf.SetYOffset(leaf.YOffset() + by)
	case name == "esc" && b.searching():
		b.query.Reset()
	case name == "esc" || name == "enter" || (name == "q" && b.search == nil):
		m.book = nil
		return m.disarm()
	case turns && !b.searching():
		b.at = (b.at + turn + len(b.tabs)) % len(b.tabs)
		leaf.SetYOffset(0)
	case b.search != nil:
		b.query.edit(msg)
		leaf.SetYOffset(0)
	}
	return nil
}

func (m *app) drawBook() frame {
	if m.book.desk != nil {
		return m.drawDesk().clipped(m.w)
	}
	if m.book.browser != nil {
		return m.drawBrowser().clipped(m.w)
	}
	if m.book.marking() {
		return m.drawMarks().clipped(m.w)
	}
	t, b, leaf := m.theme, m.book, m.page()
	var earlier, later string
	if n := leaf.YOffset(); n > 0 {
		earlier = t.dim.on(t.Say("app.lines_above", lang.Int("count", n)))
	}
	if n := leaf.TotalLineCount() - leaf.YOffset() - leaf.Height(); n > 0 {
		later = t.warn.on(t.Say("app.lines_below", lang.Int("count", n)))
	}
	f := frame{rows: []string{clip(m.tabStrip(), m.w)}}
	if b.searching() {
		f = b.query.draw(" "+bold.on(t.Say("book.search"))+" ", "", m.w)
	}
	f.rows = append(append(f.rows, t.line(m.w, earlier)), leaf.shown()...)
	f.rows = append(f.rows, t.line(m.w, later), clip(m.footer(m.bookKeys()), m.w))
	return over([]string{m.bookTitle()}, f)
}

func (m *app) bookTitle() string {
	return spread(" "+bold.on(strings.ToUpper(m.book.title)), m.theme.dim.on(m.book.aside)+" ", m.w)
}

func (m *app) bookKeys() []key.Binding {
	t, b := m.theme, m.book
	turn, scroll, shut := t.bind("←→", "keys.page"), t.bind("↑↓", "keys.scroll"), t.bind("enter", "keys.close")
	endSearch, search := t.bind("esc", "keys.end_search"), t.typing("keys.search")
	turn.SetEnabled(len(b.tabs) > 1 && !b.searching())
	endSearch.SetEnabled(b.searching())
	search.SetEnabled(b.search != nil && !b.searching())
	return []key.Binding{turn, scroll, endSearch, shut, search}
}

// tabStrip names the tabs, from late enough on that the open one shows.
func (m *app) tabStrip() string {
	b := m.book
	if len(b.tabs) == 1 {
		return ""
	}
	var names []string
	for _, tab := range b.tabs {
		names = append(names, tab.name)
	}
	from := 0
	for from < b.at && width(m.theme.buttons(names[from:b.at+1], nothing, bare)) > m.w-4 {
		from++
	}
	return " " + m.theme.buttons(names[from:], b.at-from, bare)
}
