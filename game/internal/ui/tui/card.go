package tui

import (
	"slices"

	"charm.land/bubbles/v2/key"

	"countersign/engine"
	"countersign/internal/lang"
)

// mostCards is how far back Esc can go through rows that lead to one another.
const mostCards = 100

// A card is one row, with every cell written out.
type card struct {
	engine.Heading
	row     engine.RowChange
	title   string
	links   []link
	at, top int // among the links, and the screen's rows
}

// A link is a row that one of a card's cells names.
type link struct {
	column  int
	heading engine.Heading
	row     engine.Row
}

func (m *app) card(h engine.Heading, r engine.RowChange, diff bool) *card {
	c, t := &card{Heading: h, row: r}, m.theme
	switch {
	case !diff:
		c.title = t.Say("rows.row", lang.Text("table", h.Name), lang.Text("key", r.Label))
	case r.Before == nil:
		c.title = t.Say("rows.row.added", lang.Text("table", h.Name), lang.Text("key", r.Label))
	case r.After == nil:
		c.title = t.Say("rows.row.deleted", lang.Text("table", h.Name), lang.Text("key", r.Label))
	default:
		c.title = t.Say("rows.row.changed", lang.Text("table", h.Name), lang.Text("key", r.Label))
	}
	for i, column := range h.Columns {
		value := t.cell(r, i)
		for _, name := range filled(value.was, value.is) {
			if heading, named, ok := row(m.view, column.Table, name); ok {
				c.links = append(c.links, link{i, heading, named})
			}
		}
	}
	return c
}

func (m *app) cardHeight() int { return m.h - 5 }

// typesetCard returns a card's rows, and the one on which its chosen link begins.
func (t *theme) typesetCard(c *card, w int) (rows []string, chosen int) {
	names := 0
	for _, column := range c.Columns {
		names = min(max(names, width(column.Name)), w/3)
	}
	for i, column := range c.Columns {
		value, pen := t.cell(c.row, i), bare
		if value.changed {
			pen = t.changed
		}
		rows = append(rows, hang("  "+fit(t.dim.on(column.Name), names)+"  ", pen, value.String(), w)...)
		for n, l := range c.links {
			if l.column != i {
				continue
			}
			lead := "  " + t.accent.on(l.row.Label)
			if n == c.at {
				lead, chosen = t.strong.on("▸ ")+reverse.on(l.row.Label), len(rows)
			}
			rows = append(rows, clip(spaces(names+4)+lead+"  "+t.dim.on(t.describe(l.heading, l.row)), w))
		}
	}
	return rows, chosen
}

func (m *app) cardWidth() int { return min(m.w-2, proseWidth+24) }

func (m *app) pressCard(name string) {
	r := m.book.browser
	c, h := r.cards[len(r.cards)-1], m.cardHeight()
	rows, _ := m.theme.typesetCard(c, m.cardWidth())
	by, scrolls := map[string]int{"up": -1, "down": 1, "pgup": 1 - h, "pgdown": h - 1, "home": -len(rows), "end": len(rows)}[name]
	step, steps := map[string]int{"up": -1, "shift+tab": -1, "down": 1, "tab": 1}[name]
	switch follows := len(c.links) > 0; {
	case scrolls && len(rows) > h:
		c.top = clamp(c.top+by, 0, len(rows)-h)
	case steps && follows:
		c.at = (c.at + step + len(c.links)) % len(c.links)
		_, chosen := m.theme.typesetCard(c, m.cardWidth())
		c.top = clamp(c.top, chosen-h+1, chosen)
	case follows && (name == "enter" || name == "right"):
		l := c.links[c.at]
		r.cards = append(r.cards[max(len(r.cards)-mostCards, 0):], m.card(l.heading, standing(l.row), false))
	case name == "esc" || name == "left" || name == "backspace" || name == "enter":
		r.cards = r.cards[:len(r.cards)-1]
	}
}

func (m *app) drawCard() frame {
	t, r, h := m.theme, m.book.browser, m.cardHeight()
	c := r.cards[len(r.cards)-1]
	rows, _ := t.typesetCard(c, m.cardWidth())
	top := clamp(c.top, 0, len(rows)-h)
	var earlier, later string
	if top > 0 {
		earlier = t.dim.on(t.Say("app.lines_above", lang.Int("count", top)))
	}
	if n := len(rows) - top - h; n > 0 {
		later = t.warn.on(t.Say("app.lines_below", lang.Int("count", n)))
	}
	follow, choose, scroll := t.bind("enter", "keys.follow"), t.bind("tab", "keys.choose"), t.bind("↑↓", "keys.scroll")
	follow.SetEnabled(len(c.links) > 0)
	choose.SetEnabled(len(c.links) > 1)
	scroll.SetEnabled(len(rows) > h)
	return frame{rows: slices.Concat([]string{m.bookTitle(), "  " + t.strong.on(lang.Capital(c.title)) + "  " + t.changed.on(t.List(c.row.Notable)), t.line(m.w, earlier)},
		window(rows, top, h), []string{t.line(m.w, later), m.footer([]key.Binding{t.bind("esc", "keys.back"), follow, choose, scroll})})}
}
