package web

import (
	"net/url"
	"strconv"

	"countersign/engine"
)

// The most rows of one table: among other things, and on a page of their own.
const (
	fewRows  = 6
	pageRows = 50
)

// A grid is some of a table's rows, or of those that a call changes.
type grid struct {
	Caption string
	Columns []engine.Column
	Rows    []row
	Total   int
	All     string // the address of the rest
}

type row struct {
	Label   string
	Fate    string // "added", "changed" or "deleted"; "" in a plain table
	Notable []string
	Cells   []cell
}

type cell struct {
	*engine.Column
	Text, Was string
	Changed   bool
}

func tableGrid(h engine.Heading, count int, nth func(int) engine.Row, from, most int) grid {
	g := grid{Caption: h.Name, Columns: h.Columns, Total: count}
	for n := from; n < min(count, from+most); n++ {
		r := nth(n)
		g.Rows = append(g.Rows, row{Label: r.Label, Cells: cells(h, r.Values, r.Values)})
	}
	return g
}

func changeGrid(h engine.Heading, count int, nth func(int) engine.RowChange, from, most int) grid {
	g := grid{Caption: h.Name, Columns: h.Columns, Total: count}
	for n := from; n < min(count, from+most); n++ {
		c, fate := nth(n), "changed"
		switch {
		case c.Before == nil:
			c.Before, fate = c.After, "added"
		case c.After == nil:
			c.After, fate = c.Before, "deleted"
		}
		g.Rows = append(g.Rows, row{c.Label, fate, c.Notable, cells(h, c.Before, c.After)})
	}
	return g
}

func cells(h engine.Heading, before, after []engine.Value) (all []cell) {
	for i := range h.Columns {
		all = append(all, cell{&h.Columns[i], after[i].Text, before[i].Text, before[i] != after[i]})
	}
	return all
}

// A pager is one page of a long list.
type pager struct {
	First, Last, Total int    // counted from 1
	Previous, Next     string // addresses, where there is more
}

func newPager(query url.Values, total int) pager {
	from := min(number(query, "from"), max(total-1, 0)) / pageRows * pageRows
	link := func(from int) string {
		return "?" + url.Values{"table": query["table"], "call": query["call"], "q": query["q"], "from": {strconv.Itoa(from)}}.Encode()
	}
	p := pager{First: from + 1, Last: min(from+pageRows, total), Total: total}
	if from > 0 {
		p.Previous = link(from - pageRows)
	}
	if p.Last < total {
		p.Next = link(p.Last)
	}
	return p
}

// number is 0 for a field that is no count.
func number(fields url.Values, name string) int {
	n, _ := strconv.Atoi(fields.Get(name))
	return max(n, 0)
}
