package session

import (
	"context"
	"slices"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/lang"
)

// The most rows that are put into lines: by `show`, for each table in a hold's terms, and by `show changes`.
const (
	mostShown   = 20
	mostInTerms = 5
	mostChanges = 50
)

// heldRows stands for a table in `show`, while a call waits.
const heldRows = "changes"

// Rows are all that a `show` matched, of which its lines may have only the first.
type Rows struct {
	engine.Heading
	Count int
	Nth   func(int) engine.Row
}

// Shown parts the words of a `show` into the id of a table that the player may see, or "", and what to look for in it.
func (s *Session) Shown(words string) (table, query string) {
	return s.tableAt(strings.Fields(strings.ToLower(words)), 0)
}

// longestName is the most words that are tried as a table's name.
const longestName = 8

// tableAt looks for a table's name at one place in some words, and returns the others with it.
func (s *Session) tableAt(words []string, at int) (table, query string) {
	for end := min(len(words), at+longestName); end > at; end-- {
		name := strings.Join(words[at:end], " ")
		if id := find(s.View().Tables, name, func(t engine.Table) (string, string) { return t.ID, t.Name }); id != "" {
			return id, strings.Join(slices.Concat(words[:at], words[end:]), " ")
		}
	}
	return "", ""
}

func (s *Session) table(id string) *engine.Table {
	tables := s.View().Tables
	if i := slices.IndexFunc(tables, func(t engine.Table) bool { return t.ID == id }); i >= 0 {
		return &tables[i]
	}
	return nil
}

func (s *Session) showable(words string) bool {
	table, _ := s.Shown(words)
	_, changes := s.changesShown(words)
	return table != "" || changes
}

func (s *Session) changesShown(words string) (query string, ok bool) {
	first, query, _ := strings.Cut(strings.ToLower(words), " ")
	return query, slices.Contains(s.phrases(lang.M("show.words.changes")), first) && s.hold() != nil
}

// viewing reads the words of "show me the unpaid invoices", in which the table may stand anywhere.
func (s *Session) viewing(words []string) (Reading, bool) {
	for at := range words {
		if table, query := s.tableAt(words, at); table != "" {
			return s.showing(table, query), true
		}
	}
	for at, word := range slices.Backward(words) { // the last noun is the head: "the boat passengers"
		if table := s.tableCalled(word); table != "" && len(s.things(strings.Join(words, " "))) == 0 {
			return s.showing(table, strings.Join(slices.Concat(words[:at], words[at+1:]), " ")), true
		}
	}
	if meant := strings.Join(s.ear.Meaningful(strings.Join(words, " ")), " "); meant != "" && s.showable(meant) {
		return Reading{Free: Show, Text: meant}, true
	}
	for _, t := range s.View().Tables {
		if _, isRow := t.Row(strings.Join(words, " ")); isRow {
			return s.showing(t.ID, strings.Join(words, " ")), true
		}
	}
	return Reading{}, false
}

func (s *Session) showing(table, query string) Reading {
	sought := []string{table}
	for _, word := range s.ear.Meaningful(query) { // the rest of a sentence is in no row
		if count, _ := s.table(table).Rows(strings.Join(append(sought[1:], word), " ")); count > 0 {
			sought = append(sought, word)
		}
	}
	return Reading{Free: Show, Text: strings.Join(sought, " ")}
}

// tableCalled finds a visible table by any form of a word that is its name or one of its examples.
func (s *Session) tableCalled(word string) string {
	d := s.domain()
	for _, t := range s.View().Tables {
		names := append([]string{t.ID, t.Name}, d.Tables[d.Find(world.Tables, t.ID)].Examples...)
		if slices.ContainsFunc(names, func(name string) bool { return s.ear.SameWord(name, word) }) {
			return t.ID
		}
	}
	return ""
}

func (s *Session) show(_ context.Context, words string) (Reply, error) {
	r := s.report()
	if id, query := s.Shown(words); id != "" {
		t := s.table(id)
		rows := &Rows{Heading: t.Heading}
		rows.Count, rows.Nth = t.Rows(query)
		r.rows(rows, query)
		return Reply{Lines: r.lines, Rows: rows}, nil
	}
	var ids []string
	for _, t := range r.v.Tables {
		ids = append(ids, r.story.Either(t.ID, t.Name))
	}
	switch query, changes := s.changesShown(words); {
	case changes:
		r.changes(r.v.Hold, query, mostChanges)
		if r.lines == nil {
			r.add(lang.M("show.no_changes"))
		}
	case words != "" && ids != nil:
		return Reply{Rejected: r.Say("show.no_table", lang.Text("words", words), lang.Text("tables", r.List(ids)))}, nil
	case words != "":
		return Reply{Rejected: r.Say("show.nothing_to", lang.Text("words", words))}, nil
	case ids == nil:
		r.add(lang.M("show.none"))
	default:
		r.tables()
	}
	return Reply{Lines: r.lines}, nil
}

func (r *report) tables() {
	for _, t := range r.v.Tables {
		var columns []string
		for _, c := range t.Columns {
			columns = append(columns, c.Name)
		}
		count, _ := t.Rows("")
		about := r.Say("show.table", lang.Text("table", t.Name), lang.Number("count", int64(count)), lang.Text("columns", r.List(columns)))
		line := info(about)
		if t.ID != t.Name && r.story == nil {
			line.Label = t.ID
		}
		r.lines = append(r.lines, line)
	}
	r.add(lang.M("show.how", lang.Text("table", r.story.Either(r.v.Tables[0].ID, r.v.Tables[0].Name))))
}

func (r *report) rows(rows *Rows, query string) {
	if query == "" {
		r.add(lang.M("show.rows", lang.Text("table", lang.Capital(rows.Name)), lang.Number("count", int64(rows.Count))))
	} else {
		r.add(lang.M("show.matches", lang.Text("table", lang.Capital(rows.Name)), lang.Number("count", int64(rows.Count)), lang.Text("words", query)))
	}
	for n := range min(rows.Count, mostShown) {
		row := rows.Nth(n)
		r.lines = append(r.lines, engine.Line{Kind: LineInfo, Label: row.Label, Text: r.cells(rows.Columns, row.Values)})
	}
	if rest := rows.Count - mostShown; rest > 0 {
		r.add(lang.M("show.more", lang.Number("count", int64(rest)), lang.Text("table", r.story.Either(rows.ID, rows.Name))))
	}
}

// cells names each value, since a listener cannot look up at a heading.
func (r *report) cells(columns []engine.Column, values []engine.Value) string {
	var cells []string
	for i, c := range columns {
		cells = append(cells, r.cell(c, values[i]))
	}
	return strings.Join(cells, cellGap)
}

// cellGap is no comma, since amounts and text have those.
const cellGap = "; "

func (r *report) cell(c engine.Column, v engine.Value) string {
	return r.Say("show.cell", lang.Text("column", c.Name), lang.Text("value", r.value(v)))
}

func (r *report) value(v engine.Value) string {
	if v.Text == "" {
		return r.Say("show.empty")
	}
	return v.Text
}
