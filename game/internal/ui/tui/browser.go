package tui

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"countersign/engine"
	"countersign/internal/lang"
)

// A browser is the part of a book whose tabs are tables.
type browser struct {
	finds   []func(query string) *sheet // for each tab
	sheet   *sheet
	at, top int
	cards   []*card // the rows that are open, each reached from the one before
}

// browser makes a book of the rows that a call changes, and then of the tables.
func (m *app) browser(changes []engine.TableChange) *book {
	t := m.theme
	b := &book{title: t.Say("rows.title"), query: newField(), browser: &browser{}}
	add := func(name string, find func(string) *sheet) {
		b.tabs, b.browser.finds = append(b.tabs, tab{name: name}), append(b.browser.finds, find)
	}
	for _, c := range changes {
		add(t.Say("rows.changes", lang.Text("table", c.Name)), func(query string) *sheet { return changeSheet(c, query) })
	}
	for _, table := range m.view.Tables {
		add(lang.Capital(table.Name), func(query string) *sheet { return tableSheet(table, query) })
	}
	b.find()
	return b
}

// tables opens the browser at a table, or else at what a held call would change.
func (m *app) tables(id, query string) *book {
	var changes []engine.TableChange
	if h := m.view.Hold; h != nil {
		changes = h.Tables
	}
	b := m.browser(changes)
	if i := slices.IndexFunc(m.view.Tables, func(t engine.Table) bool { return t.ID == id }); i >= 0 {
		b.at = len(changes) + i
	}
	b.query.set(query)
	b.find()
	return b
}

// shown opens the browser where the words of a `show` point. If not at a table, their first names the held call's rows.
func (m *app) shown(words string) *book {
	id, query := m.Session.Shown(words)
	if id == "" {
		_, query, _ = strings.Cut(words, " ")
	}
	return m.tables(id, query)
}

// find fills the open tab with the rows that match.
func (b *book) find() {
	r := b.browser
	r.sheet, r.at, r.top = r.finds[b.at](b.query.Value()), 0, 0
}

// browserHeight is what the title, the tabs, the search, two rules, the heading and the footer leave for rows.
func (m *app) browserHeight() int { return m.h - 7 }

func (m *app) pressBrowser(msg tea.Msg) tea.Cmd {
	b, r, name := m.book, m.book.browser, keyName(msg)
	if len(r.cards) > 0 {
		m.pressCard(name)
		return nil
	}
	page, all := m.browserHeight()-1, r.sheet.count
	by, moves := map[string]int{"up": -1, "down": 1, "pgup": -page, "pgdown": page, "home": -all, "end": all}[name]
	turn, turns := map[string]int{"left": -1, "shift+tab": -1, "right": 1, "tab": 1}[name]
	switch query := b.query.Value(); {
	case moves:
		r.at = clamp(r.at+by, 0, all-1)
	case turns:
		b.at = (b.at + turn + len(b.tabs)) % len(b.tabs)
		b.find()
	case name == "enter" && all > 0:
		r.cards = []*card{m.card(r.sheet.Heading, r.sheet.nth(r.at), r.sheet.diff)}
	case name == "esc" && b.query.empty():
		m.book = nil
		return m.disarm()
	case name == "esc":
		b.query.Reset()
		b.find()
	default:
		if b.query.edit(msg); b.query.Value() != query {
			b.find()
		}
	}
	return nil
}

func (m *app) drawBrowser() frame {
	t, b, r, h := m.theme, m.book, m.book.browser, m.browserHeight()
	if b.aside = ""; len(r.cards) > 0 {
		return m.drawCard()
	}
	r.top = max(min(clamp(r.top, r.at-h+1, r.at), r.sheet.count-h), 0)
	rows := indent("  ", t.drawSheet(r.sheet, r.top, h, r.at, m.w-3))
	switch {
	case r.sheet.count > 0:
		cursor := &rows[1+r.at-r.top]
		*cursor = t.strong.on("▸") + (*cursor)[1:]
		b.aside = t.Say("rows.place", lang.Number("at", int64(r.at+1)), lang.Number("total", int64(r.sheet.count)))
	case b.query.empty():
		rows = append(rows, spaces(2+markWidth)+italic.on(t.Say("rows.none")))
	default:
		rows = append(rows, spaces(2+markWidth)+italic.on(t.Say("rows.no_match")))
	}
	var earlier, later, ghost string
	if r.top > 0 {
		earlier = t.dim.on(t.Say("rows.above", lang.Number("count", int64(r.top))))
	}
	if n := r.sheet.count - r.top - h; n > 0 {
		later = t.warn.on(t.Say("rows.below", lang.Number("count", int64(n))))
	}
	leave := t.bind("esc", "keys.end_search")
	if b.query.empty() {
		ghost, leave = t.dim.on(t.Say("menu.filter")), t.bind("esc", "keys.close")
	}
	turn := t.bind("←→", "keys.table")
	turn.SetEnabled(len(b.tabs) > 1)
	f := b.query.draw("  "+bold.on(t.Say("book.search"))+" ", ghost, m.w)
	f.rows = slices.Concat(f.rows, []string{t.line(m.w, earlier)}, window(rows, 0, h+1),
		[]string{t.line(m.w, later), m.footer([]key.Binding{turn, t.bind("enter", "keys.open_row"), leave, t.bind("↑↓", "keys.choose")})})
	return over([]string{m.bookTitle(), m.tabStrip()}, f)
}

// row finds a row that the player may see, with its table's heading.
func row(v *engine.View, table, key string) (engine.Heading, engine.Row, bool) {
	for _, t := range v.Tables {
		if t.ID == table {
			r, ok := t.Row(key)
			return t.Heading, r, ok
		}
	}
	return engine.Heading{}, engine.Row{}, false
}
