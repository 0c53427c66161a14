package tui

import (
	"cmp"

	"github.com/charmbracelet/x/ansi"

	"countersign/engine"
	"countersign/internal/lang"
	"countersign/internal/text"
)

// Sizes in a sheet, in cells.
const (
	columnGap = 2
	markWidth = 3
	leastText = 12 // a column of text is left out rather than made narrower
	arrow     = " → "
)

// A sheet is rows of one table, as they stand or as a call changes them. It words only those that it draws.
type sheet struct {
	engine.Heading
	count int
	nth   func(int) engine.RowChange // a row that merely stands is the same before and after
	diff  bool

	// What the rows drawn so far have needed. It only grows, so columns keep still as they scroll.
	keyWidth int
	needs    []need
}

// A need is a column's claim on the width.
type need struct {
	width   int
	changed bool
}

func tableSheet(t engine.Table, query string) *sheet {
	count, nth := t.Rows(query)
	return &sheet{Heading: t.Heading, count: count, nth: func(n int) engine.RowChange { return standing(nth(n)) }}
}

func changeSheet(c engine.TableChange, query string) *sheet {
	count, nth := c.Rows(query)
	return &sheet{Heading: c.Heading, count: count, nth: nth, diff: true}
}

func standing(r engine.Row) engine.RowChange {
	return engine.RowChange{Key: r.Key, Label: r.Label, Before: r.Values, After: r.Values}
}

// A cell is a value as it is drawn, with the one that it replaces.
type cell struct {
	was, is string
	changed bool
}

func (t *theme) cell(r engine.RowChange, column int) cell {
	switch {
	case r.After == nil:
		return cell{is: text.Line(r.Before[column].Text)}
	case r.Before == nil || r.Before[column].JSON == r.After[column].JSON:
		return cell{is: text.Line(r.After[column].Text)}
	default:
		blank := t.Say("rows.blank")
		return cell{cmp.Or(text.Line(r.Before[column].Text), blank), cmp.Or(text.Line(r.After[column].Text), blank), true}
	}
}

func (c cell) String() string {
	if c.changed {
		return c.was + arrow + c.is
	}
	return c.is
}

// within cuts a cell to a width. A changed one keeps both its sides, from near where they differ.
func (c cell) within(w int) string {
	if whole := c.String(); !c.changed || width(whole) <= w {
		return clip(whole, w)
	}
	was, is, room := []rune(c.was), []rune(c.is), w-width(arrow)
	same := 0
	for same < min(len(was), len(is)) && was[same] == is[same] {
		same++
	}
	if skip := width(string(was[:same])) - room/6; skip > room/6 {
		c.was, c.is = ansi.TruncateLeft(c.was, skip, "…"), ansi.TruncateLeft(c.is, skip, "…")
	}
	c.was = clip(c.was, max(room/2, room-width(c.is)))
	return c.was + arrow + clip(c.is, room-width(c.was))
}

// read words some rows, and widens the columns for them.
func (s *sheet) read(t *theme, from, n int) (rows []engine.RowChange) {
	if s.needs == nil {
		for _, c := range s.Columns {
			s.needs = append(s.needs, need{width: width(c.Name)})
		}
	}
	for i := from; i < min(from+n, s.count); i++ {
		r := s.nth(i)
		rows, s.keyWidth = append(rows, r), max(s.keyWidth, width(r.Label))
		for column, had := range s.needs {
			c := t.cell(r, column)
			s.needs[column] = need{max(had.width, width(c.String())), had.changed || c.changed}
		}
	}
	return rows
}

// align sets a cell's inked text in its column, after the gap.
func (s *sheet) align(column int, inked string, w int) string {
	if s.Columns[column].Number {
		return spaces(columnGap+w-width(inked)) + inked
	}
	return spaces(columnGap) + fit(inked, w)
}

func (t *theme) sheetHeading(s *sheet, r ruling) string {
	row := spaces(markWidth) + fit(t.dim.on(text.Line(s.Name)), r.key)
	for i, w := range r.columns {
		if w > 0 {
			row += s.align(i, t.dim.on(clip(text.Line(s.Columns[i].Name), w)), w)
		}
	}
	return joined(" ", row, t.warn.on(r.more))
}

// sheetRow draws a row. Its mark and the arrows in its cells say all that its colours do.
func (t *theme) sheetRow(s *sheet, r ruling, c engine.RowChange, key ink) string {
	mark, marked, plain := " ", bare, bare
	switch {
	case c.Before == nil:
		mark, marked = "+", t.good
	case c.After == nil:
		mark, marked = "-", t.bad
	case s.diff:
		mark, marked = "~", t.warn
	}
	if c.Notable != nil {
		mark, plain = mark+"!", marked
	}
	row := fit(marked.on(mark), markWidth) + fit(key.on(clip(c.Label, r.key)), r.key)
	for i, w := range r.columns {
		switch value := t.cell(c, i); {
		case w == 0:
		case value.changed:
			row += s.align(i, t.changed.on(value.within(w)), w)
		default:
			row += s.align(i, plain.on(value.within(w)), w)
		}
	}
	return row
}

// drawSheet draws the heading and up to n rows. The cursor may be nothing.
func (t *theme) drawSheet(s *sheet, from, n, cursor, w int) []string {
	shown := s.read(t, from, n)
	r := s.rule(w)
	rows := []string{t.sheetHeading(s, r)}
	for i, c := range shown {
		key := bare
		if from+i == cursor {
			key = reverse
		}
		rows = append(rows, t.sheetRow(s, r, c, key))
	}
	return rows
}

// A strip is rows of the screen that are drawn only when they are in view.
type strip struct {
	height int
	draw   func(from, n int) []string
}

func stripOf(rows []string) strip {
	return strip{len(rows), func(from, n int) []string { return rows[from : from+n] }}
}

// fewRows is how many changed rows are given whole, with whatever their columns cannot hold written beneath.
const fewRows = 5

// changedRows draws what a call does to one table. The heading stays on top as many rows scroll.
func (t *theme) changedRows(c engine.TableChange, w int) strip {
	s := changeSheet(c, "")
	if s.count > fewRows {
		return strip{s.count + 1, func(from, n int) []string { return t.drawSheet(s, from, n-1, nothing, w) }}
	}
	shown := s.read(t, 0, s.count)
	r := s.ruleWhole(w)
	rows := []string{t.sheetHeading(s, r)}
	for _, change := range shown {
		rows = append(rows, t.sheetRow(s, r, change, bare))
		rows = append(rows, t.overflow(s, r, change, w)...)
	}
	return stripOf(rows)
}

// overflow writes out the cells of a row that were left out, the changed ones first.
func (t *theme) overflow(s *sheet, r ruling, c engine.RowChange, w int) (rows []string) {
	var others []string
	for i, column := range s.Columns {
		value := t.cell(c, i)
		switch named := t.namedCell(column, value.String()); {
		case width(value.String()) <= r.columns[i]:
		case value.changed:
			rows = append(rows, hang(spaces(markWidth+columnGap), t.changed, named, w)...)
		default:
			others = append(others, named)
		}
	}
	if others != nil {
		rows = append(rows, hang(spaces(markWidth+columnGap), bare, joined(" · ", others...), w)...)
	}
	return rows
}

func (t *theme) namedCell(c engine.Column, value string) string {
	return t.Say("rows.cell", lang.Text("column", c.Name), lang.Text("value", value))
}

// describe puts a row's cells in one line, leaving out the blank ones.
func (t *theme) describe(h engine.Heading, r engine.Row) string {
	var cells []string
	for i, v := range r.Values {
		if v.Text != "" {
			cells = append(cells, t.namedCell(h.Columns[i], text.Line(v.Text)))
		}
	}
	return joined(" · ", cells...)
}
