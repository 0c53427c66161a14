package web

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/session"
	"countersign/internal/text"
)

// books are the pages of a game beside its scene.
var books = []string{"notebook", "tables", "changes", "board", "log"}

// A book is what those have in common.
type book struct {
	frame
	Query string
	Pager pager
}

func (g *game) draw(page string, query url.Values) ([]byte, error) {
	if page == "" {
		return g.tongue.draw("scene", g.scene(query))
	}
	b := book{frame: g.frame(page), Query: text.Line(query.Get("q"))}
	switch {
	case page == "notebook":
		return g.tongue.draw(page, g.notebook(b))
	case page == "tables" && len(b.View.Tables) > 0:
		return g.tongue.draw("tables", tables(b, query))
	case page == "changes":
		if rows, ok := g.changes(b, query); ok {
			return g.tongue.draw("tables", rows)
		}
	case page == "board" && b.Board:
		return g.tongue.draw(page, g.board(b))
	case page == "log" && b.Log:
		return g.tongue.draw(page, g.log(b, query))
	}
	return g.tongue.draw("scene", g.scene(query))
}

type notebook struct {
	book
	Topics  []topic
	Found   int
	Deduces bool
	Regions []session.Region
}

type topic struct {
	Name  string
	More  []string // who has more to say on it
	Notes []engine.Note
}

func (g *game) notebook(b book) notebook {
	v, p := b.View, g.session.Printer
	notes := v.Notes
	if b.Query != "" {
		notes = v.SearchHistory(b.Query)
	}
	n := notebook{book: b, Found: len(notes), Regions: session.Regions(p, v)}
	n.Deduces = g.session.Has(world.VerbDeduce) && len(notes) > 1 && !v.Over()
	for _, about := range append(slices.Clone(v.Topics), engine.Topic{Name: p.Say("book.topics.other")}) {
		t := topic{Name: about.Name, Notes: slices.DeleteFunc(slices.Clone(notes), func(n engine.Note) bool { return n.TopicID != about.ID })}
		for _, id := range about.More {
			t.More = append(t.More, person(v, id).Name)
		}
		if isLead := t.More != nil && b.Query == ""; isLead || len(t.Notes) > 0 {
			n.Topics = append(n.Topics, t)
		}
	}
	slices.SortStableFunc(n.Topics, func(a, b topic) int { return cmp.Compare(min(len(b.Notes), 1), min(len(a.Notes), 1)) })
	return n
}

type rowsPage struct {
	book
	Table, Call string
	Grid        grid
}

func tables(b book, query url.Values) rowsPage {
	t := b.View.Tables[max(slices.IndexFunc(b.View.Tables, func(t engine.Table) bool { return t.ID == query.Get("table") }), 0)]
	count, nth := t.Rows(b.Query)
	b.Pager = newPager(query, count)
	return rowsPage{book: b, Table: t.ID, Grid: tableGrid(t.Heading, count, nth, b.Pager.First-1, pageRows)}
}

// changes lists what a logged call, or else the held one, does to a table.
func (g *game) changes(b book, query url.Values) (_ rowsPage, ok bool) {
	var changes []engine.TableChange
	call := query.Get("call")
	if call == "" && b.View.Hold != nil {
		changes = b.View.Hold.Tables
	} else if calls, at := g.session.Search(call); at >= 0 {
		changes = calls[at].Tables
	}
	i := slices.IndexFunc(changes, func(c engine.TableChange) bool { return c.ID == query.Get("table") })
	if i < 0 {
		return rowsPage{}, false
	}
	count, nth := changes[i].Rows(b.Query)
	b.Pager = newPager(query, count)
	grid := changeGrid(changes[i].Heading, count, nth, b.Pager.First-1, pageRows)
	grid.Caption = session.Summary(g.session.Printer, changes[i])
	return rowsPage{b, changes[i].ID, call, grid}, true
}

type board struct {
	book
	Posted, Spare []engine.Posting
	Room          int
}

func (g *game) board(b book) board {
	orders, room := g.session.Planner.Board()
	return board{b, session.Posted(orders), slices.DeleteFunc(slices.Clone(orders), func(o engine.Posting) bool { return o.Posted }), room}
}

type log struct {
	book
	Calls []logged // the latest first
}

type logged struct {
	engine.Logged
	Marks   []string
	Heading string
	Grids   []grid
	Flag    button
}

func (g *game) log(b book, query url.Values) log {
	s := g.session
	calls, at := s.Search(b.Query)
	if at >= 0 {
		calls = calls[at : at+1]
	}
	slices.Reverse(calls)
	b.Pager = newPager(query, len(calls))
	l := log{book: b}
	for _, c := range calls[b.Pager.First-1 : b.Pager.Last] {
		n := strconv.Itoa(c.N)
		l.Calls = append(l.Calls, logged{
			c, session.Marks(s.Printer, c), s.Printer.Print(session.RowsHeading(c)),
			g.changeGrids(c.Tables, url.Values{"call": {n}}), g.button(world.Command{Verb: world.VerbFlag, Subject: n}),
		})
	}
	return l
}
