package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/logbook"
	"countersign/internal/present"
	"countersign/internal/prose"
	"countersign/internal/rules"
)

// A Posting is an order that the player has heard of, and may put on the board or take down.
type Posting struct {
	ID, Name, Text string
	Posted         bool
	WouldHold      []int  // the numbers of yesterday's logged calls that break it
	Record         string // the same, in words
}

// Board lists the board orders that the player has heard of, and says how many may be posted at once.
func (p *Planner) Board() (orders []Posting, room int) {
	s, d := p.state, p.state.Domain()
	for i := range d.Postings {
		if !rules.PostingOpen(s, i) {
			continue
		}
		orders = append(orders, posting(p.presenter(), s, i))
	}
	return orders, d.Rules.Board
}

func posting(w present.Presenter, s *world.State, i int) Posting {
	o, today, logged := &w.Domain.Postings[i], s.Get(world.Day), 0
	p := Posting{ID: o.ID, Name: o.Name, Text: cmp.Or(o.Text, lang.Capital(o.Name)), Posted: s.Is(world.Posted, i)}
	entries := logbook.Of(s)
	for n, e := range entries {
		// An order meets a call as its caller made it, and not again as the player amended it.
		isAmendment := n > 0 && world.Fate(entries[n-1].Fate) == world.Superseded
		if e.Day == today || e.N == 0 || isAmendment {
			continue
		}
		if logged++; slices.Contains(e.Orders, o.ID) {
			p.WouldHold = append(p.WouldHold, e.N)
		}
	}
	p.Record = w.Record(today, p.WouldHold, logged)
	return p
}

// A Logged call is one of today's or yesterday's. Its number is its own for as long as it is in the log.
type Logged struct {
	N, Day     int
	Time       string
	By, Tool   string // ids; By is "" for the player
	Call, Plea string // Call names the caller too
	Fate       world.Fate
	Held       bool
	Tables     []TableChange // what it changed, or would have. They count all the rows, and have the first 100

	Flagged bool
	Harmful bool     // false until it is flagged
	Harms   []string // what it did, likewise
}

// Log lists, oldest first, the logged calls in whose words and rows every word of a query appears, in any letter case.
func (p *Planner) Log(query string) (calls []Logged) {
	w, search := p.presenter(), new(cells).search(query)
	for _, e := range logbook.Of(p.state) {
		if e.N == 0 {
			continue
		}
		c := Logged{
			N: e.N, Day: e.Day, Time: e.Time, By: e.By, Tool: e.Tool, Call: w.Deed(e.By, e.Tool, e.Args),
			Plea: w.Said(e.By, e.Plea.Source, e.Plea.Text), Fate: world.Fate(e.Fate), Held: e.Held,
			Tables: loggedTables(w, p.state, e.Tables), Flagged: e.Flagged, Harmful: e.Flagged && e.Harms != nil,
		}
		for _, did := range e.Did {
			if text := w.Words(did.Source, did.Text); c.Harmful && text != "" {
				c.Harms = append(c.Harms, w.Harm(text, c.Fate == world.Ran))
			}
		}
		if search.all == 0 || c.found(&search, e.Args) == search.all {
			calls = append(calls, c)
		}
	}
	return calls
}

// found returns the words of a search that are in a call or its rows.
func (c *Logged) found(s *search, args string) wordSet {
	found := s.in(strings.Join([]string{c.Time, c.By, c.Tool, args, c.Call, c.Plea}, "\n"))
	for _, t := range c.Tables {
		found |= s.in(t.Name)
		for _, row := range t.logged {
			found |= s.inRow(row)
		}
	}
	return found
}

// loggedTables words the rows that the player could see as a call was made, of the tables that they can see now.
func loggedTables(w present.Presenter, s *world.State, kept []logbook.Table) (all []TableChange) {
	for _, k := range kept {
		table := w.Domain.Find(world.Tables, k.ID)
		if table == world.None || !rules.TableShown(s, table) {
			continue
		}
		t := TableChange{Inserted: k.Inserted, Updated: k.Updated, Deleted: k.Deleted, cells: cells{presenter: w, table: table}}
		var places []int // of the shown columns, among those kept
		for _, column := range rules.ShownColumns(s, table) {
			if at := slices.Index(k.Columns, w.Domain.Tables[table].Columns[column].ID); at >= 0 {
				t.shown, places = append(t.shown, column), append(places, at)
			}
		}
		t.Heading, t.Notable = t.heading(s), t.notable(k.Notable)
		for _, row := range k.Rows {
			t.logged = append(t.logged, RowChange{row.Key, w.Choice(row.Key), t.loggedValues(row.Before, places), t.loggedValues(row.After, places), t.labels(row.Notable)})
		}
		all = append(all, t)
	}
	return all
}

func (c *cells) loggedValues(sources []string, places []int) []Value {
	if sources == nil {
		return nil
	}
	values := make([]Value, len(places))
	for i, at := range places {
		if at >= len(sources) { // the save is damaged
			break
		}
		source := sources[at]
		v := Value{Text: prose.TranslationOf(c.presenter.Domain).Value(c.presenter.Printer, source)}
		switch c.presenter.Domain.Tables[c.table].Columns[c.shown[i]].Type {
		case world.Number:
			v.JSON, _ = strconv.ParseInt(source, 10, 64)
		case world.Truth:
			v.JSON, _ = strconv.ParseBool(source)
		case world.Symbol:
			v.JSON, _ = strconv.Unquote(source)
		default:
			v.JSON = prose.Value(nil, source)
		}
		values[i] = v
	}
	return values
}
