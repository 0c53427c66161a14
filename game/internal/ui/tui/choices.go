package tui

import (
	"cmp"
	"slices"

	"countersign/engine/world"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
)

// peopleMenu asks to whom, unless there is only one or the verb has nothing more to ask.
func (m *app) peopleMenu(moves []world.Command, next func([]world.Command) *menu) *menu {
	people := session.Grouped(moves, func(c world.Command) string { return c.Person })
	if len(people) == 1 || moves[0].Subject == "" {
		return next(moves)
	}
	u := &menu{title: m.theme.Say("menu.whom", lang.Text("verb", m.entry(moves[0].Verb)))}
	for _, theirs := range people {
		p := person(m.view, theirs[0].Person)
		u.items = append(u.items, item{label: p.Name, aside: p.About, more: slices.ContainsFunc(theirs, m.hasMore), next: func() *menu { return next(theirs) }})
	}
	return u
}

// plainMenu lists the moves of a verb that has no menu of its own.
func (m *app) plainMenu(moves []world.Command) *menu {
	u := &menu{title: m.entry(moves[0].Verb)}
	for _, c := range moves {
		i := m.moveItem(m.Session.Planner.Label(c), c)
		i.aside = i.move.Forecast.Brief
		u.items = append(u.items, i)
	}
	return u
}

func (m *app) placeMenu(moves []world.Command) *menu {
	u, v := &menu{title: m.theme.Say("menu.go.places")}, m.view
	for _, c := range moves {
		p := m.destination(c)
		i := m.moveItem(p.Name, c)
		var seen []string
		for _, who := range v.People {
			if next := v.Beat + 1; next < len(who.Seen) && p.ID != "" && who.Seen[next] == p.ID {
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

func (m *app) factMenu(moves []world.Command) *menu {
	who := person(m.view, moves[0].Person).Name
	u := &menu{title: m.theme.Say("menu.tell.facts", lang.Text("person", who))}
	for _, ways := range session.Grouped(moves, func(c world.Command) string { return c.Subject }) {
		n := note(m.view, ways[0].Subject)
		i := m.moveItem(n.Name, ways[0])
		if i.aside = m.theme.Say("menu.tell.doubted"); ways[0].Citing == "" {
			i.aside = i.move.Forecast.Brief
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
		i.aside = i.move.Forecast.Brief
		u.items = append(u.items, i)
	}
	return u
}

func (m *app) toolMenu(moves []world.Command) *menu {
	u := &menu{title: m.entry(world.VerbUse)}
	if who := moves[0].Person; who != "" {
		u.title = m.theme.Say("menu.request.tools", lang.Text("person", person(m.view, who).Name))
	}
	for _, calls := range session.Grouped(moves, func(c world.Command) string { return c.Subject }) {
		name := m.Session.Planner.Label(world.Command{Verb: world.VerbUse, Subject: calls[0].Subject})
		i := m.moveItem(name, calls[0])
		if i.aside = cmp.Or(i.move.Problem, i.move.Forecast.Brief); calls[0].Args != nil && i.move.Problem == "" {
			i.aside, i.next = "", func() *menu { return m.argumentMenu(lang.Capital(name), calls, calls[0], 0) }
		}
		u.items = append(u.items, i)
	}
	return u
}

// argumentMenu chooses the nth argument of a call, from the samples or as typed.
func (m *app) argumentMenu(title string, samples []world.Command, call world.Command, n int) *menu {
	table, words := m.Session.TableOf(call.Subject, call.Args[n].Name), m.Session.Translation()
	numeric := m.Session.TakesNumber(call.Subject, n)
	choice := func(value string) item {
		c := call
		c.Args = slices.Clone(call.Args)
		c.Args[n].Value = value
		if numeric {
			value = grouped(value)
		} else {
			value = words.Label(value)
		}
		i := m.moveItem(value, c)
		if n+1 < len(c.Args) && i.move.Problem == "" {
			i.next = func() *menu { return m.argumentMenu(title, samples, c, n+1) }
		}
		return i
	}
	u := &menu{title: m.theme.Say("menu.argument", lang.Text("call", title), lang.Text("name", words.Argument(call.Args[n].Name)))}
	if numeric {
		u.own, u.ghost = choice, m.theme.Say("menu.argument.number")
	}
	for _, same := range session.Grouped(samples, func(c world.Command) string { return c.Args[n].Value }) {
		u.items = append(u.items, choice(same[0].Args[n].Value))
	}
	m.offerRows(u, table, choice)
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
	return item{label: m.theme.Say("menu.until"), aside: m.theme.Say("menu.until.does"), next: func() *menu { return m.timeMenu(m.entry(world.VerbWait), world.Command{Verb: world.VerbWait}) }}
}

func (m *app) againItem() item {
	v := m.view
	if v.Day == 1 {
		return item{label: m.entry(world.VerbAgain), aside: m.theme.Say("menu.again.none", lang.Text("day", v.Words.Day))}
	}
	relive := func(day int) *menu {
		c := world.Command{Verb: world.VerbAgain, Day: day}
		return m.timeMenu(m.theme.Say("menu.again.day", lang.Text("when", m.theme.day(v, day))), c, m.moveItem(m.theme.Say("menu.again.differs"), c))
	}
	return item{label: m.entry(world.VerbAgain), aside: m.theme.Say("menu.again.does", lang.Text("day", v.Words.Day)), next: func() *menu {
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
