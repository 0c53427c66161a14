package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"
)

// A book is a screen of tabs to read: the notebook, the inspector or the help.
type book struct {
	title, aside string
	tabs         []tab
	at, top      int
	search       func(t *theme, query string, w int) []string // nil if it has none
	query        field
}

type tab struct {
	name string
	rows func(t *theme, w int) []string
}

// report is a book that says one thing.
func report(title, body string) *book {
	return &book{title: title, tabs: []tab{{"", func(_ *theme, w int) []string { return hang("", bare, body, w) }}}}
}

// toggle opens a book, or closes it if it is open.
func (m *app) toggle(b *book) {
	if m.book != nil && m.book.title == b.title {
		b = nil
	}
	m.book = b
}

func (m *app) bookRows() (rows []string, h int) {
	b, w := m.book, min(m.w-4, proseWidth+24)
	if b.search != nil && !b.query.empty() {
		return b.search(m.theme, b.query.Value(), w), m.h - 5
	}
	return b.tabs[b.at].rows(m.theme, w), m.h - 5
}

func (m *app) pressBook(msg tea.Msg) tea.Cmd {
	b := m.book
	rows, h := m.bookRows()
	searching := b.search != nil && !b.query.empty()
	key := keyName(msg)
	by, scrolls := map[string]int{"up": -1, "down": 1, "pgup": 2 - h, "pgdown": h - 2, "home": -len(rows), "end": len(rows)}[key]
	turn, turns := map[string]int{"left": -1, "shift+tab": -1, "right": 1, "tab": 1}[key]
	switch {
	case scrolls:
		last := max(len(rows)-h, 0)
		b.top = clamp(min(b.top, last)+by, 0, last)
	case key == "esc" && searching:
		b.query.Reset()
	case key == "esc" || key == "enter" || (key == "q" && b.search == nil):
		m.book = nil
		return m.disarm()
	case turns && !searching:
		b.at, b.top = (b.at+turn+len(b.tabs))%len(b.tabs), 0
	case b.search != nil:
		b.query.edit(msg)
		b.top = 0
	}
	return nil
}

func (m *app) drawBook() frame {
	t, b := m.theme, m.book
	rows, h := m.bookRows()
	top := min(b.top, max(len(rows)-h, 0))
	var earlier, later string
	if top > 0 {
		earlier = t.dim.on("↑ " + count(top, "line"))
	}
	if n := len(rows) - top - h; n > 0 {
		later = t.warn.on("↓ " + count(n, "more line"))
	}
	f := frame{rows: []string{m.tabStrip()}}
	keys := []string{"←→", "page", "↑↓", "scroll", "enter", "close"}
	if len(b.tabs) == 1 {
		keys = keys[2:]
	}
	if b.search != nil && !b.query.empty() {
		f, keys = b.query.draw(bold.on(" Search: "), "", m.w), []string{"↑↓", "scroll", "esc", "end the search", "enter", "close"}
	} else if b.search != nil {
		keys = append(keys, "type", "to search")
	}
	f.rows = append(append(f.rows, t.line(m.w, earlier)), indent("  ", window(rows, top, h))...)
	f.rows = append(f.rows, t.line(m.w, later), m.footer(keys))
	return over([]string{spread(" "+bold.on(strings.ToUpper(b.title)), t.dim.on(b.aside)+" ", m.w)}, f)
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
	for from < b.at && width(m.theme.buttons(names[from:b.at+1], -1, bare)) > m.w-4 {
		from++
	}
	return " " + m.theme.buttons(names[from:], b.at-from, bare)
}

// heading starts a part of a page.
func (t *theme) heading(rows []string, words, aside string) []string {
	if rows != nil {
		rows = append(rows, "")
	}
	return append(rows, joined("  ", t.accent.and(bold).on(words), t.dim.on(aside)))
}

// table sets terms beside their meanings.
func (t *theme) table(pairs [][2]string, term ink, w int) (rows []string) {
	column := 0
	for _, pair := range pairs {
		column = max(column, width(pair[0])+2)
	}
	for _, pair := range pairs {
		if column > w*3/5 {
			rows = append(append(rows, term.on(pair[0])), hang("    ", bare, pair[1], w)...)
		} else if pair[1] != "" {
			rows = append(rows, hang(fit(term.on(pair[0]), column), bare, pair[1], w)...)
		}
	}
	return rows
}
