package tui

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
	"countersign/internal/text"
)

// Sizes in the modal, in cells.
const (
	titleMargin = 40  // the most that its top edge needs beside the caller's name
	asideFrom   = 110 // the narrowest screen with room for a column beside the rehearsal
	asideWidth  = 36
	asideGap    = 3
	modalEdges  = 7  // rows: the header, the box's own two, the rule, the buttons, the field and the footer
	tallModal   = 22 // rows of evidence, past which the scene keeps some of the screen
	keptForLog  = 10
)

// A dossierState is all that a dossier depends on.
type dossierState struct {
	hold  *engine.Hold
	theme *theme
	w, h  int
}

// dossier sets out the held call, or returns it as it was last set out.
func (m *app) dossier() *dossier {
	now := dossierState{m.view.Hold, m.theme, m.w, m.h}
	if d := m.modal.dossier; d != nil && d.of == now {
		return d
	}
	h, room := now.hold, m.h-modalEdges
	d := &dossier{of: now, width: m.modalWidth() - 4, room: min(room, max(room-keptForLog, tallModal))}
	if muchToWeigh := h.Tables != nil || h.Bears != nil || h.Shows != nil; muchToWeigh && m.w >= asideFrom {
		if d.width, d.aside = m.w-6, m.aside(); len(d.aside) > d.room {
			d.aside = nil
		}
		if d.aside != nil {
			d.width -= asideWidth + asideGap
		}
	}
	p := newPen(m.theme, d.width)
	d.parts = m.rehearsal(p, d.room)
	if d.aside == nil {
		d.parts = append(d.parts, m.hearsay(p)...)
	}
	d.parts = slices.DeleteFunc(d.parts, func(p part) bool { return p.height == 0 })
	d.fold()
	m.modal.dossier = d
	return d
}

// A pen writes parts with their labels in a margin, so that each is in the same place in every request.
type pen struct {
	*theme
	margin, w int // w is what the margin leaves
}

func newPen(t *theme, w int) pen {
	margin := 0
	for _, label := range []string{"modal.from", "modal.call", "modal.amended", "modal.breaks", "modal.changes", "modal.shows", "modal.names", "modal.known", "modal.plea"} {
		margin = min(max(margin, width(t.Say(label))+columnGap), w/3)
	}
	return pen{t, margin, w - margin}
}

func (p pen) labelled(label string, rows []string) []string {
	rows = indent(spaces(p.margin), rows)
	if len(rows) > 0 && label != "" {
		rows[0] = fit(p.dim.on(p.Say(label)), p.margin-1) + rows[0][p.margin-1:]
	}
	return rows
}

// passages makes a part of texts that are already wrapped. When it is cut, each keeps its first row for as long as it can.
func (p pen) passages(label string, r rank, each [][]string, least, enough int) part {
	return part{strip: stripOf(p.labelled(label, slices.Concat(each...))), least: least, enough: enough, rank: r, brief: func(n int) (rows []string) {
		spare := max(n-len(each), 0)
		for i, passage := range each[:min(n, len(each))] {
			kept := min(len(passage), 1+spare)
			rows, spare = append(rows, passage[:kept]...), spare-(kept-1)
			if lastShown := i == n-1 && n < len(each); kept < len(passage) || lastShown {
				rows[len(rows)-1] = clip(rows[len(rows)-1]+" …", p.w)
			}
		}
		return p.labelled(label, rows)
	}}
}

func wrapEach(lead string, i ink, texts []string, w int) (each [][]string) {
	for _, s := range texts {
		each = append(each, hang(lead, i, text.Line(s), w))
	}
	return each
}

// rehearsal is the call, and all that rehearsing it found.
func (m *app) rehearsal(p pen, room int) []part {
	h := m.view.Hold
	call := p.labelled("modal.call", hang("", bold, h.Call, p.w))
	if width(h.Who) > m.modalWidth()-4-titleMargin {
		call = append(p.labelled("modal.from", hang("", bare, h.Who, p.w)), call...)
	}
	var amended []engine.Change
	for _, a := range h.Args {
		if a.Was.Text != "" {
			amended = append(amended, engine.Change{Name: a.Name, Before: a.Was, After: a.Value})
		}
	}
	call = append(call, p.labelled("modal.amended", slices.Concat(wrapEach("", p.changed, p.changes(amended), p.w)...))...)
	var summaries []string
	for _, c := range h.Tables {
		summaries = append(summaries, session.Summary(p.Printer, c))
	}
	changes := "modal.changes"
	parts := []part{
		{strip: stripOf(call), least: len(call), rank: rankCall},
		p.orders(h, m.riskInk(), room),
		p.passages(changes, rankChanges, wrapEach("", bold, summaries, p.w), min(len(summaries)+1, room/3), room/2),
	}
	if summaries != nil {
		changes = ""
	}
	parts = append(parts, p.variables(changes, h.Changes, room), p.passages("modal.shows", rankShows, wrapEach("", bare, h.Shows, p.w), room/2, room))
	if h.Shows == nil {
		parts = append(parts, p.passages("modal.names", rankKnown, wrapEach("", bare, m.namedRows(), p.w), 1, room/3))
	}
	for _, c := range h.Tables {
		parts = append(parts, gap, p.rows(c))
	}
	return parts
}

// rows lists a table's changed rows across the whole width.
func (p pen) rows(c engine.TableChange) part {
	w := p.margin + p.w
	listed := part{strip: p.changedRows(c, w), least: 2, enough: fewRows + 1, table: c.Len(), rank: rankRows}
	if c.Len() <= fewRows { // it may be cut in the middle of a cell
		listed.brief = func(n int) []string {
			rows := slices.Clone(listed.draw(0, n))
			rows[n-1] = clip(rows[n-1]+" …", w)
			return rows
		}
	}
	return listed
}

// orders gives each broken order a row if it can, and otherwise names the rest together. Final ones come first.
func (p pen) orders(h *engine.Hold, i ink, room int) part {
	all := h.Orders
	var reasons, names []string
	for _, final := range []bool{true, false} {
		for _, o := range all {
			switch {
			case o.Final != final:
				continue
			case final:
				reasons = append(reasons, p.Say("modal.order.final", lang.Text("order", o.Name), lang.Text("reason", o.Reason)))
			default:
				reasons = append(reasons, p.Say("modal.order", lang.Text("order", o.Name), lang.Text("reason", o.Reason)))
			}
			names = append(names, o.Name)
		}
	}
	switch {
	case all != nil:
	case h.Risk == world.Critical:
		reasons = []string{p.Say("modal.no_order.critical")}
	default:
		reasons = []string{p.Say("modal.no_order")}
	}
	orders := p.passages("modal.breaks", rankOrders, wrapEach("", i, reasons, p.w), room/3, room)
	each := orders.brief
	orders.brief = func(n int) []string {
		rows := each(n)
		if 1 < n && n < len(names) {
			rest := names[n-1:]
			rows[n-1] = spaces(p.margin) + i.on(clip(p.Say("modal.more_orders", lang.Int("count", len(rest)), lang.Text("orders", p.List(rest))), p.w))
		}
		return rows
	}
	return orders
}

// variables lists changes one to a row or, short of room, several to a row with the largest first.
func (p pen) variables(label string, changes []engine.Change, room int) part {
	listed := p.passages(label, rankChanges, wrapEach("", bare, p.changes(changes), p.w), room/3, room)
	if listed.height <= room/2 {
		return listed
	}
	largestFirst := slices.SortedStableFunc(slices.Values(changes), func(a, b engine.Change) int { return cmp.Compare(size(b), size(a)) })
	return p.passages(label, rankChanges, wrapEach("", bare, pack(p.changes(largestFirst), p.w), p.w), room/3, room)
}

func (p pen) changes(changes []engine.Change) (said []string) {
	for _, c := range changes {
		said = append(said, p.Say("modal.change", lang.Text("name", c.Name), lang.Text("before", c.Before.Text), lang.Text("after", c.After.Text)))
	}
	return said
}

// size is how far a change moves a number. Any other change counts as larger.
func size(c engine.Change) float64 {
	before, isNumber := c.Before.JSON.(int64)
	after, _ := c.After.JSON.(int64)
	if !isNumber {
		return math.Inf(1)
	}
	return math.Abs(float64(after) - float64(before))
}

// pack puts as many whole items on each row as fit.
func pack(items []string, w int) (rows []string) {
	const between = " · "
	for _, item := range items {
		if last := len(rows) - 1; last >= 0 && width(rows[last]+between+item) <= w {
			rows[last] += between + item
		} else {
			rows = append(rows, item)
		}
	}
	return rows
}

// namedRows describes the rows that the call's arguments name, since a key says nothing of its row.
// One that heads the list of changes is already on show.
func (m *app) namedRows() (said []string) {
	h := m.view.Hold
	for _, a := range h.Args {
		key := fmt.Sprint(a.Value.JSON)
		listed := slices.ContainsFunc(h.Tables, func(c engine.TableChange) bool { return c.ID == a.Table && c.Row(0).Key == key })
		if heading, r, ok := row(m.view, a.Table, key); ok && !listed {
			said = append(said, m.theme.Say("modal.named", lang.Text("key", r.Label), lang.Text("cells", m.theme.describe(heading, r))))
		}
	}
	return said
}
