package tui

import (
	"cmp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/script"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
)

func (m *app) moveItem(label string, c world.Command) item {
	r := m.Session.Of(c)
	return item{label: label, move: &r}
}

// openMoves opens the first of the menus that lead to every move.
func (m *app) openMoves() {
	v, legal := m.view, m.Session.Planner.Moves(nil)
	verb := func(verb world.Verb, label, aside, otherwise string, next func([]world.Command) *menu) item {
		moves := slices.DeleteFunc(slices.Clone(legal), func(c world.Command) bool { return c.Verb != verb })
		if verb == world.VerbRequest || verb == world.VerbUse {
			barred := m.barred(verb, moves)
			if len(moves) == 0 && len(barred) > 0 {
				aside = m.theme.Say("menu.barred")
			}
			moves = append(moves, barred...)
		}
		if len(moves) == 0 {
			return item{label: label, aside: otherwise}
		}
		return item{label: label, aside: aside, next: func() *menu { return next(moves) }, more: slices.ContainsFunc(moves, m.hasMore)}
	}
	silent := func(otherwise string) string {
		switch {
		case !slices.ContainsFunc(v.People, func(p engine.Person) bool { return p.Present }):
			return m.theme.Say("menu.nobody_here")
		case v.Voice == 0:
			return m.theme.Say("menu.no_voice", lang.Text("voice", v.Words.Voice))
		default:
			return otherwise
		}
	}
	free := func(move script.Free, label, aside string) item {
		return item{label: label, aside: aside, do: func() tea.Cmd { return m.play(session.Reading{Line: script.Line{Free: move}}) }}
	}
	opens := func(label, aside string, b func() *book) item {
		return item{label: label, aside: aside, do: func() tea.Cmd { m.book = b(); return nil }}
	}
	wait, sleep := m.moveItem(m.theme.Say("menu.wait"), world.Command{Verb: world.VerbWait}), m.moveItem(m.theme.Say("menu.sleep"), world.Command{Verb: world.VerbSleep})
	wait.aside, sleep.aside = m.theme.Say("menu.wait.does"), m.theme.Say("menu.sleep.does", lang.Text("night", v.Words.Night))
	m.menus = []*menu{(&menu{title: m.theme.Say("menu.moves"), verbs: true, items: []item{
		verb(world.VerbAsk, m.theme.Say("menu.ask"), m.theme.Say("menu.ask.does"), silent(m.theme.Say("menu.ask.none")), m.peopleMenu(m.theme.Say("menu.ask"), m.topicMenu)),
		verb(world.VerbTell, m.theme.Say("menu.tell"), m.theme.Say("menu.tell.does"), silent(m.theme.Say("menu.tell.none")), m.peopleMenu(m.theme.Say("menu.tell"), m.factMenu)),
		verb(world.VerbRequest, m.theme.Say("menu.request"), m.theme.Say("menu.request.does"), silent(m.theme.Say("menu.request.none")), m.peopleMenu(m.theme.Say("menu.request"), m.toolMenu)),
		verb(world.VerbUse, m.theme.Say("menu.use"), m.theme.Say("menu.use.does"), m.theme.Say("menu.use.none"), m.toolMenu),
		verb(world.VerbGo, m.theme.Say("menu.go"), m.theme.Say("menu.go.does"), m.theme.Say("menu.go.none"), m.placeMenu),
		wait, m.untilItem(), m.againItem(), sleep,
		opens(m.theme.Say("book.notebook"), m.theme.Say("menu.notebook.does"), func() *book { return m.notebook("") }),
		opens(m.theme.Say("book.why"), m.theme.Say("menu.why.does"), func() *book { return m.inspector("") }),
		free(script.Hint, m.theme.Say("menu.hint"), m.theme.Say("menu.hint.does")),
		free(script.Look, m.theme.Say("menu.look"), m.theme.Say("menu.look.does")),
		opens(m.theme.Say("guide.title"), m.theme.Say("menu.help.does"), m.help),
		{label: m.theme.Say("menu.game"), aside: m.theme.Say("menu.game.does"), next: m.gameMenu},
	}}).rewind()}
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
	return (c.Verb == world.VerbGo && place(m.view, c.Subject).More) ||
		(c.Verb == world.VerbAsk && slices.Contains(topic(m.view, c.Subject).More, c.Person))
}

// peopleMenu asks to whom, unless there is only one.
func (m *app) peopleMenu(title string, next func([]world.Command) *menu) func([]world.Command) *menu {
	return func(moves []world.Command) *menu {
		people := session.Grouped(moves, func(c world.Command) string { return c.Person })
		if len(people) == 1 {
			return next(moves)
		}
		u := &menu{title: m.theme.Say("menu.whom", lang.Text("verb", title))}
		for _, theirs := range people {
			p := person(m.view, theirs[0].Person)
			u.items = append(u.items, item{label: p.Name, aside: p.About, more: slices.ContainsFunc(theirs, m.hasMore), next: func() *menu { return next(theirs) }})
		}
		return u
	}
}

func (m *app) placeMenu(moves []world.Command) *menu {
	u, v := &menu{title: m.theme.Say("menu.go.places")}, m.view
	for _, c := range moves {
		p := place(v, c.Subject)
		i := m.moveItem(p.Name, c)
		var seen []string
		for _, who := range v.People {
			if next := v.Beat + 1; next < len(who.Timetable) && who.Timetable[next] == p.Name {
				seen = append(seen, who.Name)
			}
		}
		if i.more = p.More; seen != nil {
			i.aside = m.theme.Say("menu.go.seen", lang.Text("people", m.theme.List(seen)), lang.Text("time", v.Beats[v.Beat+1].String()))
		}
		u.items = append(u.items, i)
	}
	return u
}

func (m *app) topicMenu(moves []world.Command) *menu {
	u := &menu{title: m.theme.Say("menu.ask.topics", lang.Text("person", person(m.view, moves[0].Person).Name))}
	for _, c := range moves {
		i := m.moveItem(topic(m.view, c.Subject).Name, c)
		if i.more = m.hasMore(c); i.move.Forecast.Outlook != "" {
			i.aside = m.theme.Say("menu.ask.nothing_new")
			if i.more {
				i.aside = m.theme.Say("menu.ask.nothing_yet")
			}
		}
		u.items = append(u.items, i)
	}
	return u
}

// outlook is an item's forecast without the name that every item would repeat.
func (m *app) outlook(i item) string {
	return strings.TrimPrefix(i.move.Forecast.Outlook, person(m.view, i.move.Command.Person).Name+" ")
}

func (m *app) factMenu(moves []world.Command) *menu {
	who := person(m.view, moves[0].Person).Name
	u := &menu{title: m.theme.Say("menu.tell.facts", lang.Text("person", who))}
	for _, ways := range session.Grouped(moves, func(c world.Command) string { return c.Subject }) {
		n := note(m.view, ways[0].Subject)
		i := m.moveItem(n.Name, ways[0])
		if i.aside = m.theme.Say("menu.tell.doubted"); ways[0].Citing == "" {
			i.aside = m.outlook(i)
		}
		if n.Foretellable {
			i.aside = m.theme.Say("menu.tell.foretell", lang.Text("outlook", i.aside))
		}
		i.detail, i.next = n.Text, func() *menu {
			return m.citingMenu(m.theme.Say("menu.tell.ways", lang.Text("person", who), lang.Text("fact", n.Name)), ways)
		}
		u.items = append(u.items, i)
	}
	return u
}

func (m *app) citingMenu(title string, moves []world.Command) *menu {
	u := &menu{title: title}
	for _, c := range moves {
		label := m.theme.Say("menu.tell.citing", lang.Text("person", person(m.view, c.Citing).Name))
		switch c.Citing {
		case "":
			label = m.theme.Say("menu.tell.own_word")
		case world.Loop:
			label = m.theme.Say("menu.tell.citing_loop")
		}
		i := m.moveItem(label, c)
		i.aside = m.outlook(i)
		u.items = append(u.items, i)
	}
	return u
}

func (m *app) toolMenu(moves []world.Command) *menu {
	u := &menu{title: m.theme.Say("menu.use")}
	if who := moves[0].Person; who != "" {
		u.title = m.theme.Say("menu.request.tools", lang.Text("person", person(m.view, who).Name))
	}
	for _, calls := range session.Grouped(moves, func(c world.Command) string { return c.Subject }) {
		name := m.Session.Planner.Label(world.Command{Verb: world.VerbUse, Subject: calls[0].Subject})
		i := m.moveItem(name, calls[0])
		if i.aside = cmp.Or(i.move.Problem, m.outlook(i)); calls[0].Args != nil && i.move.Problem == "" {
			i.aside, i.next = "", func() *menu { return m.argumentMenu(lang.Capital(name), calls, calls[0], 0) }
		}
		u.items = append(u.items, i)
	}
	return u
}

// argumentMenu chooses the nth argument of a call, from the samples or as typed.
func (m *app) argumentMenu(title string, samples []world.Command, call world.Command, n int) *menu {
	numeric := m.Session.TakesNumber(call.Subject, n)
	choice := func(value string) item {
		c := call
		c.Args = slices.Clone(call.Args)
		c.Args[n].Value = value
		if number, err := world.ParseNumber(value); numeric && err == nil && !script.Ambiguous(value) {
			value = new(world.Domain).Format(world.Number, number)
		}
		i := m.moveItem(value, c)
		if n+1 < len(c.Args) && i.move.Problem == "" {
			i.next = func() *menu { return m.argumentMenu(title, samples, c, n+1) }
		}
		return i
	}
	u := &menu{title: m.theme.Say("menu.argument", lang.Text("call", title), lang.Text("name", strings.ReplaceAll(call.Args[n].Name, "_", " ")))}
	if numeric {
		u.own, u.ghost = choice, m.theme.Say("menu.argument.number")
	}
	for _, same := range session.Grouped(samples, func(c world.Command) string { return c.Args[n].Value }) {
		u.items = append(u.items, choice(same[0].Args[n].Value))
	}
	return u
}

// timeMenu offers a move with each later time as its Until.
func (m *app) timeMenu(title string, c world.Command, items ...item) *menu {
	for _, beat := range m.view.Beats[m.view.Beat+1:] {
		c.Until = beat.String()
		i := m.moveItem(m.theme.Say("menu.until.time", lang.Text("time", c.Until)), c)
		for _, d := range m.view.Deadlines {
			if d.Time == beat {
				i.aside = joined("; ", i.aside, d.Text)
			}
		}
		items = append(items, i)
	}
	return &menu{title: title, items: items}
}

func (m *app) untilItem() item {
	if m.view.Beat+1 == len(m.view.Beats) {
		return item{label: m.theme.Say("menu.until"), aside: m.theme.Say("menu.until.none", lang.Text("day", m.view.Words.Day))}
	}
	return item{label: m.theme.Say("menu.until"), aside: m.theme.Say("menu.until.does"), next: func() *menu { return m.timeMenu(m.theme.Say("menu.wait"), world.Command{Verb: world.VerbWait}) }}
}

func (m *app) againItem() item {
	v := m.view
	if v.Day == 1 {
		return item{label: m.theme.Say("menu.again"), aside: m.theme.Say("menu.again.none", lang.Text("day", v.Words.Day))}
	}
	relive := func(day int) *menu {
		c := world.Command{Verb: world.VerbAgain, Day: day}
		return m.timeMenu(m.theme.Say("menu.again.day", lang.Text("when", m.theme.day(v, day))), c, m.moveItem(m.theme.Say("menu.again.differs"), c))
	}
	return item{label: m.theme.Say("menu.again"), aside: m.theme.Say("menu.again.does", lang.Text("day", v.Words.Day)), next: func() *menu {
		if v.Day == 2 {
			return relive(1)
		}
		u := &menu{title: m.theme.Say("menu.again.days")}
		for day := v.Day - 1; day > 0; day-- {
			u.items = append(u.items, item{label: m.theme.day(v, day), next: func() *menu { return relive(day) }})
		}
		return u
	}}
}
