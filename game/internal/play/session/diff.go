package session

import (
	"strings"

	"countersign/engine"
	"countersign/internal/lang"
)

// Summary counts what a held call would do to a table: "invoices: 212 deleted, 3 of them unpaid".
func Summary(p *lang.Printer, t engine.TableChange) string {
	var counts []string
	add := func(n int, m lang.Message) {
		if n > 0 {
			counts = append(counts, p.Print(m))
		}
	}
	add(t.Inserted, lang.M("show.summary.inserted", lang.Number("count", int64(t.Inserted))))
	add(t.Updated, lang.M("show.summary.updated", lang.Number("count", int64(t.Updated))))
	add(t.Deleted, lang.M("show.summary.deleted", lang.Number("count", int64(t.Deleted))))
	for _, kind := range t.Notable {
		add(kind.Count, lang.M("show.summary.notable", lang.Number("count", int64(kind.Count)), lang.Text("label", kind.Label)))
	}
	return p.Say("show.summary", lang.Text("table", t.Name), lang.Text("counts", p.List(counts)))
}

// changes gives every table's summary, and only then the rows of each that match a query, up to a limit.
func (r *report) changes(h *engine.Hold, query string, most int) {
	for _, t := range h.Tables {
		r.add(lang.M("show.if_signed", lang.Text("summary", Summary(r.Printer, t))))
	}
	for _, t := range h.Tables {
		count, nth := t.Rows(query)
		if count == 0 {
			r.add(lang.M("show.matches", lang.Text("table", lang.Capital(t.Name)), lang.Number("count", 0), lang.Text("words", query)))
		}
		for n := range min(count, most) {
			r.rowChange(t.Heading, nth(n))
		}
		if rest := count - most; rest > 0 {
			r.add(lang.M("show.more_changes", lang.Number("count", int64(rest)), lang.Text("table", t.Name)))
		}
	}
}

// rowChange says what would happen to a row, and then what the row is.
func (r *report) rowChange(t engine.Heading, c engine.RowChange) {
	key := c.Label
	if c.Notable != nil {
		key = r.Say("show.notable", lang.Text("key", key), lang.Text("labels", r.List(c.Notable)))
	}
	switch {
	case c.Before == nil:
		r.add(lang.M("show.insert", lang.Text("table", t.Name), lang.Text("key", key), lang.Text("cells", r.cells(t.Columns, c.After))))
	case c.After == nil:
		r.add(lang.M("show.delete", lang.Text("table", t.Name), lang.Text("key", key), lang.Text("cells", r.cells(t.Columns, c.Before))))
	default:
		r.rowUpdate(t, key, c)
	}
}

func (r *report) rowUpdate(t engine.Heading, key string, c engine.RowChange) {
	var changed, same []string
	for i, column := range t.Columns {
		if c.Before[i] == c.After[i] {
			same = append(same, r.cell(column, c.Before[i]))
		} else {
			changed = append(changed, r.Say("show.cell.changed", lang.Text("column", column.Name),
				lang.Text("before", r.value(c.Before[i])), lang.Text("after", r.value(c.After[i]))))
		}
	}
	changes := strings.Join(changed, cellGap)
	if same == nil {
		r.add(lang.M("show.update.whole", lang.Text("table", t.Name), lang.Text("key", key), lang.Text("changes", changes)))
	} else {
		r.add(lang.M("show.update", lang.Text("table", t.Name), lang.Text("key", key), lang.Text("changes", changes), lang.Text("cells", strings.Join(same, cellGap))))
	}
}
