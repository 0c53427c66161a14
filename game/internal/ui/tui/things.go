package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

// worldItems lead to the moves with things and with notes, in a story that has them.
func (m *app) worldItems(legal []world.Command) (items []item) {
	if m.Session.Has(world.VerbExamine) {
		items = append(items, m.thingsItem(legal))
	}
	if m.Session.Has(world.VerbDeduce) {
		items = append(items, m.deduceItem())
	}
	return items
}

func (m *app) thingsItem(legal []world.Command) item {
	t := m.theme
	if m.view.Things == nil && !m.view.Dark {
		return item{label: t.Say("thing.menu"), aside: t.Say("thing.menu.none")}
	}
	return item{label: t.Say("thing.menu"), alias: m.entry(world.VerbExamine), aside: t.Say("thing.menu.does"), next: func() *menu {
		u := &menu{title: t.Say("thing.menu.which")}
		if grope := (world.Command{Verb: world.VerbExamine}); m.view.Dark {
			u.items = append(u.items, m.moveItem(m.Session.Planner.Label(grope), grope))
		}
		for _, thing := range m.view.Things {
			u.items = append(u.items, m.thingItem(thing, legal))
		}
		return u
	}}
}

// thingItem examines a thing at once if nothing else can be done with it.
func (m *app) thingItem(thing engine.Thing, legal []world.Command) item {
	moves := slices.DeleteFunc(slices.Clone(legal), func(c world.Command) bool {
		return rules.VerbOf(c.Verb).Subject != world.Props || c.Subject != thing.ID
	})
	i := m.moveItem(thing.Name, world.Command{Verb: world.VerbExamine, Subject: thing.ID})
	if slices.ContainsFunc(moves, func(c world.Command) bool { return c.Verb != world.VerbExamine }) {
		i.move, i.next = nil, func() *menu {
			u := m.plainMenu(moves)
			u.title = lang.Capital(thing.Name)
			return u
		}
	}
	switch i.alias = strings.Join(thing.Words, " "); {
	case thing.Worn:
		i.aside = m.theme.Say("thing.menu.worn")
	case thing.Carried:
		i.aside = m.theme.Say("thing.menu.carried")
	}
	return i
}

func (m *app) deduceItem() item {
	i := item{label: m.entry(world.VerbDeduce), aside: m.theme.Say("deduce.menu.does")}
	switch {
	case len(m.view.Notes) < rules.FewestPremises:
		i.aside = m.theme.Say("deduce.menu.few")
	case m.view.Guesses == 0:
		i.aside = m.theme.Say("deduce.spent", lang.Text("day", m.view.Words.Day))
	default:
		i.next = func() *menu { return m.premiseMenu(nil) }
	}
	return i
}

// premiseMenu adds one more note to those picked. It looks the same whether or not they belong together.
func (m *app) premiseMenu(picked []engine.Note) *menu {
	t := m.theme
	var ids, names []string
	for _, n := range picked {
		ids, names = append(ids, n.ID), append(names, n.Name)
	}
	u := &menu{title: t.Say("deduce.menu.first")}
	if picked != nil {
		u.title = t.Say("deduce.menu.next", lang.Int("count", len(picked)))
		u.about = t.Say("deduce.menu.picked", lang.Text("facts", strings.Join(names, " + ")))
	}
	if len(picked) >= rules.FewestPremises {
		draw := m.moveItem(t.Say("deduce.menu.draw"), world.Command{Verb: world.VerbDeduce, Subject: strings.Join(ids, " ")})
		draw.aside = t.Say("deduce.menu.tries", lang.Int("count", m.view.Guesses))
		u.items = append(u.items, draw)
	}
	for _, n := range m.view.Notes {
		if len(picked) < rules.MostPremises && !slices.Contains(ids, n.ID) {
			u.items = append(u.items, item{label: n.Name, aside: n.Topic, alias: n.Text, detail: n.Text, next: func() *menu {
				return m.premiseMenu(append(slices.Clip(picked), n))
			}})
		}
	}
	return u
}

// destination names where a walk leads. An exit is named by its word until the player has been through it.
func (m *app) destination(c world.Command) engine.Place {
	way := first(m.view.Ways, func(w engine.Way) bool { return w.From == m.view.Place.ID && w.Word == c.Subject })
	if way.Word == "" {
		return place(m.view, c.Subject)
	}
	p := place(m.view, way.To)
	p.Name = session.WayOut(m.theme.Printer, m.view, way)
	return p
}

func (m *app) mapItem() item {
	return item{label: m.theme.Say("map.title"), aside: m.theme.Say("map.menu.does"), do: func() tea.Cmd { m.book = m.atlas(); return nil }}
}

func (m *app) atlas() *book {
	v := m.view
	return &book{title: m.theme.Say("map.title"), aside: v.Time.String(), tabs: []tab{{"", func(t *theme, w int) (rows []string) {
		for _, r := range session.Regions(t.Printer, v) {
			rows = append(t.heading(rows, r.Name, ""), t.table(r.Ways, t.accent, w)...)
			if r.People != "" {
				rows = append(rows, hang("", t.dim, r.People, w)...)
			}
		}
		return rows
	}}}}
}

// surroundings is the side panel's list of the ways out, and of what is carried and in sight.
func (t *theme) surroundings(v *engine.View, w int) (rows []string) {
	var carried, here []string
	for _, thing := range v.Things {
		switch {
		case thing.Worn:
			carried = append(carried, t.Say("thing.side.worn", lang.Text("thing", thing.Name)))
		case thing.Carried:
			carried = append(carried, thing.Name)
		default:
			here = append(here, thing.Name)
		}
	}
	add := func(heading string, names []string) {
		if names != nil {
			rows = append(append(rows, t.dim.and(bold).on(heading)), hang("", bare, t.List(names), w)...)
		}
	}
	add(t.Say("map.side"), session.WaysOut(t.Printer, v))
	add(t.Say("thing.side.carried"), carried)
	add(t.Say("thing.side.here"), here)
	return rows
}
