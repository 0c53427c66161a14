package tui

import (
	"fmt"
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

// deskItems lead to the board and the log, in a story that has them.
func (m *app) deskItems() (items []item) {
	t := m.theme
	if m.Session.Has(world.VerbPost) {
		items = append(items, item{label: t.Say("board.screen.board"), alias: "orders post unpost", aside: t.Say("board.screen.board.does"), do: func() tea.Cmd { m.book = m.board(); return nil }})
	}
	if m.Session.Has(world.VerbFlag) {
		items = append(items, item{label: t.Say("board.screen.log"), alias: "flag", aside: t.Say("board.screen.log.does"), do: func() tea.Cmd { m.book = m.callLog(""); return nil }})
	}
	return items
}

// deskFor returns the desk that a line opens, if any. Posting to a full board opens the choice of what to take down.
func (m *app) deskFor(r session.Reading) (open func() *book, about string) {
	switch t := m.theme; {
	case r.Free == session.Orders:
		return m.board, t.Say("board.screen.board.opens")
	case r.Free == session.Log:
		return func() *book { return m.callLog(r.Text) }, t.Say("board.screen.log.opens")
	case r.Full != nil:
		return func() *book { return m.swap(*r.Full) }, t.Say("board.screen.swap.opens", lang.Text("order", r.Full.Name), lang.Text("record", r.Full.Record))
	default:
		return nil, ""
	}
}

// orderSlip gives an order with yesterday's calls that break it.
func (m *app) orderSlip(o engine.Posting, log []engine.Logged, buttons func() []action) slip {
	mark := "[ ] "
	if o.Posted {
		mark = "[✓] "
	}
	s := slip{label: mark + o.Text, buttons: buttons}
	if m.view.Day > 1 {
		s.aside = m.theme.Say("board.record.brief", lang.Int("count", len(o.WouldHold)))
	}
	s.detail = func(t *theme, w int) []string {
		rows := append(hang("", bold, o.Text, w), hang("", italic, lang.Capital(o.Record), w)...)
		for _, c := range log {
			if slices.Contains(o.WouldHold, c.N) {
				rows = append(rows, hang(t.dim.on(callNumber(c)), bare, joined(" · ", c.Call, t.List(session.Marks(t.Printer, c))), w)...)
			}
		}
		return rows
	}
	return s
}

func callNumber(c engine.Logged) string { return fmt.Sprintf("%3d  %s  ", c.N, c.Time) }

func (m *app) board() *book {
	t := m.theme
	return m.newDesk(t.Say("board.screen.board"), &desk{harmless: true, read: func(string) (slips []slip, aside string) {
		known, room := m.Session.Planner.Board()
		log, posted := m.Session.Planner.Log(""), len(session.Posted(known))
		for _, o := range known {
			slips = append(slips, m.orderSlip(o, log, func() []action {
				switch {
				case o.Posted:
					return []action{m.moveButton(t.Say("board.screen.unpost"), world.Command{Verb: world.VerbUnpost, Subject: o.ID})}
				case posted < room:
					return []action{m.moveButton(t.Say("board.screen.post"), world.Command{Verb: world.VerbPost, Subject: o.ID})}
				default:
					return []action{{label: t.Say("board.screen.swap"), do: func() tea.Cmd { m.layOver(m.swap(o)); return nil }}}
				}
			}))
		}
		return slips, t.Say("board.screen.board.aside", lang.Int("count", posted), lang.Int("room", room))
	}}, "")
}

// layOver opens a book that closes to the one that is open now.
func (m *app) layOver(b *book) { b.under, m.book = m.book, b }

// swap asks which order comes down to make room for another.
func (m *app) swap(wanted engine.Posting) *book {
	t := m.theme
	return m.newDesk(t.Say("board.screen.swap.title"), &desk{harmless: true, read: func(string) (slips []slip, aside string) {
		known, _ := m.Session.Planner.Board()
		log := m.Session.Planner.Log("")
		for _, o := range session.Posted(known) {
			slips = append(slips, m.orderSlip(o, log, func() []action {
				b := m.moveButton(t.Say("board.screen.swap.do"), world.Command{Verb: world.VerbPost, Subject: wanted.ID, Instead: o.ID})
				play := b.do
				b.do = func() tea.Cmd { m.book = nil; return play() }
				return []action{b}
			}))
		}
		return slips, t.Say("board.screen.swap.aside", lang.Text("order", wanted.Name))
	}}, "")
}

// callLog opens the log at a search, or at a call's number.
func (m *app) callLog(query string) *book {
	t := m.theme
	d := &desk{searches: true}
	if _, at := m.Session.Search(query); at >= 0 {
		d.at, query = at, ""
	}
	d.read = func(query string) (slips []slip, aside string) {
		if d.empty = t.Say("board.log.no_match"); query == "" {
			d.empty = t.Say("board.log.empty")
		}
		for _, c := range m.Session.Planner.Log(query) {
			slips = append(slips, m.callSlip(c))
		}
		return slips, t.Say("board.screen.log.aside", lang.Int("count", len(slips)))
	}
	return m.newDesk(t.Say("board.screen.log"), d, query)
}

func (m *app) callSlip(c engine.Logged) slip {
	t, flag := m.theme, world.Command{Verb: world.VerbFlag, Subject: strconv.Itoa(c.N)}
	when, marks := t.day(m.view, c.Day), t.List(session.Marks(t.Printer, c))
	var learned []engine.Line
	if last := m.Session.Planner.Last(); c.Harmful && last.Step.Command.String() == flag.String() {
		learned = slices.DeleteFunc(last.Lines(), func(l engine.Line) bool { return l.Kind != engine.LineNote })
	}
	return slip{
		label: callNumber(c) + c.Call, aside: marks,
		detail: func(t *theme, w int) []string {
			rows := hang("", bold, joined(" · ", when, c.Call, marks), w)
			for _, harm := range c.Harms {
				rows = append(rows, hang(t.warn.on("! "), t.warn, harm, w)...)
			}
			for _, note := range learned {
				rows = append(rows, t.entry(note, w, false)...)
			}
			return append(rows, t.loggedRows(c, w)...)
		},
		buttons: func() (all []action) {
			if !c.Flagged && c.Fate != world.Failed {
				all = append(all, m.moveButton(t.Say("board.screen.flag", lang.Int("cost", rules.VerbOf(flag.Verb).Voice), lang.Text("voice", m.view.Words.Voice)), flag))
			}
			if m.view.Tables != nil {
				all = append(all, action{label: t.Say("board.screen.rows"), do: func() tea.Cmd { m.layOver(m.browser(c.Tables)); return nil }})
			}
			return all
		},
	}
}

func (t *theme) loggedRows(c engine.Logged, w int) (rows []string) {
	if c.Plea != "" {
		rows = hang("", italic, t.Say("board.log.plea", lang.Text("plea", c.Plea)), w)
	}
	if c.Tables == nil || c.Fate != world.Ran {
		rows = append(rows, hang("", t.dim, t.Print(session.RowsHeading(c)), w)...)
	}
	for _, table := range c.Tables {
		if table.Inserted+table.Updated+table.Deleted > 1 {
			rows = append(rows, hang("", bare, session.Summary(t.Printer, table), w)...)
		}
		changed := t.changedRows(table, w)
		rows = append(rows, changed.draw(0, changed.height)...)
		if table.Len() < table.Inserted+table.Updated+table.Deleted {
			rows = append(rows, hang("", t.dim, t.Say("board.log.kept", lang.Int("count", table.Len())), w)...)
		}
	}
	return rows
}

// reckoning sets the account of a day's calls on pages of its own.
func (t *theme) reckoning(n *engine.Night, w int) []block {
	if len(n.Reckoning) == 0 {
		return nil
	}
	blocks := []block{nil, slices.Concat(t.title("", n.Reckoning[0].Label, t.accent, w), block{centre(lang.Capital(n.Reckoning[0].Text), w)})}
	for _, l := range n.Reckoning[1:] {
		switch last := &blocks[len(blocks)-1]; {
		case l.Kind == engine.LineReckoning:
			blocks = append(blocks, append(block{""}, hang("", t.strong, l.Text, w)...))
		case l.Label != "":
			call := hang("» ", bare, l.Text, w-width(l.Label)-2)
			call[0] = spread(call[0], t.figure.on(l.Label), w)
			blocks = append(blocks, call)
		default:
			*last = append(*last, hang("  ", t.dim, l.Text, w)...)
		}
	}
	return append(blocks, nil)
}
