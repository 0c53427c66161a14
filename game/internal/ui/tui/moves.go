package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

func (m *app) moveItem(label string, c world.Command) item {
	r := m.Session.Of(c)
	return item{label: label, move: &r}
}

// A route is the way from a verb to one of its moves.
type route struct {
	verb       world.Verb
	does, none string // said beside it when it has moves, and when it has none
	next       func([]world.Command) *menu
}

// openMoves opens the first of the menus that lead to every move.
func (m *app) openMoves() {
	u, legal := &menu{title: m.theme.Say("menu.moves"), verbs: true}, m.Session.Planner.Moves(nil)
	for _, r := range m.routes() {
		u.items = append(u.items, m.verbItem(r, legal))
	}
	u.items = slices.Concat(u.items, m.worldItems(legal), m.deskItems(), m.timeItems(), m.freeItems())
	m.menus = []*menu{u.rewind()}
}

// openTalk opens the menus of what can be raised with one person.
func (m *app) openTalk(id string, theirs []world.Command) {
	u := &menu{title: m.theme.Say("menu.talk.title", lang.Text("person", person(m.view, id).Name))}
	for _, r := range m.routes() {
		if slices.ContainsFunc(theirs, func(c world.Command) bool { return c.Verb == r.verb }) {
			moves := slices.DeleteFunc(slices.Clone(theirs), func(c world.Command) bool { return c.Verb != r.verb })
			u.items = append(u.items, item{
				label: m.entry(r.verb), aside: r.does, more: slices.ContainsFunc(moves, m.hasMore), next: func() *menu { return r.next(moves) },
			})
		}
	}
	m.spokenTo, m.menus = id, []*menu{u.rewind()}
}

func (m *app) routes() []route {
	t := m.theme
	placed := []world.Verb{world.VerbWait, world.VerbAgain, world.VerbSleep} // by timeItems
	routes := []route{
		{world.VerbAsk, t.Say("menu.ask.does"), t.Say("menu.ask.none"), m.topicMenu},
		{world.VerbTell, t.Say("menu.tell.does"), t.Say("menu.tell.none"), m.factMenu},
		{world.VerbRequest, t.Say("menu.request.does"), t.Say("menu.request.none"), m.toolMenu},
		{world.VerbUse, t.Say("menu.use.does"), t.Say("menu.use.none"), m.toolMenu},
		{world.VerbGo, t.Say("menu.go.does"), t.Say("menu.go.none"), m.placeMenu},
	}
	if m.Session.Has(world.VerbShow) {
		routes = slices.Insert(routes, 2, route{world.VerbShow, t.Say("thing.show.help"), t.Say("menu.none"), m.plainMenu})
	}
	// Any other verb is listed from its row in the table alone.
	for i := range rules.Verbs {
		verb := &rules.Verbs[i]
		routed := slices.Contains(placed, verb.Name) || slices.ContainsFunc(routes, func(r route) bool { return r.verb == verb.Name })
		if !routed && verb.List != nil && !verb.Answers && verb.Subject != world.Props && !verb.Lasts {
			routes = append(routes, route{verb.Name, t.Print(verb.Help), t.Say("menu.none"), m.plainMenu})
		}
	}
	return routes
}

// entry is a verb's name in a menu.
func (m *app) entry(verb world.Verb) string { return m.theme.Print(rules.VerbOf(verb).Menu) }

func (m *app) verbItem(r route, legal []world.Command) item {
	t, verb := m.theme, rules.VerbOf(r.verb)
	i := item{label: m.entry(r.verb), aside: r.does}
	moves := slices.DeleteFunc(slices.Clone(legal), func(c world.Command) bool { return c.Verb != r.verb })
	if verb.Subject == world.Tools {
		barred := m.barred(r.verb, moves)
		if len(moves) == 0 {
			i.aside = t.Say("menu.barred")
		}
		moves = append(moves, barred...)
	}
	switch {
	case len(moves) > 0:
		i.more, i.next = slices.ContainsFunc(moves, m.hasMore), func() *menu { return m.peopleMenu(moves, r.next) }
	case verb.ToPerson && !slices.ContainsFunc(m.view.People, func(p engine.Person) bool { return p.Present }):
		i.aside = t.Say("menu.nobody_here")
	case verb.Voice > 0 && m.view.Voice == 0:
		i.aside = t.Say("menu.no_voice", lang.Text("voice", m.view.Words.Voice))
	default:
		i.aside = r.none
	}
	return i
}

func (m *app) timeItems() []item {
	t := m.theme
	wait := m.moveItem(m.entry(world.VerbWait), world.Command{Verb: world.VerbWait})
	sleep := m.moveItem(m.entry(world.VerbSleep), world.Command{Verb: world.VerbSleep})
	wait.aside, sleep.aside = t.Say("menu.wait.does"), t.Say("menu.sleep.does", lang.Text("night", m.view.Words.Night))
	undo := m.moveItem(m.entry(world.VerbUndo), world.Command{Verb: world.VerbUndo})
	undo.aside = t.Say("menu.undo.does")
	return []item{wait, m.untilItem(), m.againItem(), sleep, undo}
}

// freeItems cost nothing.
func (m *app) freeItems() []item {
	t := m.theme
	plays := func(move session.Free) func() tea.Cmd {
		return func() tea.Cmd { return m.play(session.Reading{Free: move}) }
	}
	var tables []item
	if m.view.Tables != nil {
		tables = []item{{label: t.Say("rows.title"), aside: t.Say("rows.does"), do: func() tea.Cmd { m.book = m.tables("", ""); return nil }}}
	}
	return append(tables, []item{
		{label: t.Say("book.notebook"), aside: t.Say("menu.notebook.does"), do: func() tea.Cmd { m.book = m.notebook(""); return nil }},
		m.mapItem(),
		{label: t.Say("book.why"), aside: t.Say("menu.why.does"), do: func() tea.Cmd { m.book = m.inspector(""); return nil }},
		{label: t.Say("menu.hint"), aside: t.Say("menu.hint.does"), do: plays(session.Hint)},
		{label: t.Say("menu.look"), aside: t.Say("menu.look.does"), do: plays(session.Look)},
		{label: t.Say("menu.debrief"), aside: t.Say("menu.debrief.does"), do: plays(session.Debrief)},
		{label: t.Say("guide.title"), aside: t.Say("menu.help.does"), do: func() tea.Cmd { m.book = m.help(); return nil }},
		{label: t.Say("menu.game"), aside: t.Say("menu.game.does"), next: m.gameMenu},
	}...)
}

func sameTool(a, b world.Command) bool {
	return a.Verb == b.Verb && a.Person == b.Person && a.Subject == b.Subject
}

// barred lists the calls that the player knows of and cannot make just now.
func (m *app) barred(verb world.Verb, legal []world.Command) []world.Command {
	return slices.DeleteFunc(m.Session.Planner.Meanings(), func(c world.Command) bool {
		return c.Verb != verb || slices.ContainsFunc(legal, func(l world.Command) bool { return sameTool(c, l) })
	})
}

func (m *app) hasMore(c world.Command) bool {
	return (c.Verb == world.VerbGo && m.destination(c).More) ||
		(c.Verb == world.VerbAsk && slices.Contains(topic(m.view, c.Subject).More, c.Person))
}
