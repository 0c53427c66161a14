package tui

import (
	"cmp"
	"slices"

	tea "charm.land/bubbletea/v2"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
	"countersign/internal/text"
)

// nearestMenu offers what a line may have meant.
func (m *app) nearestMenu(r session.Reading, line string) *menu {
	u := &menu{title: m.theme.Say("turn.nearest.title"), spendsLine: true, unsure: true, about: m.theme.Say("turn.nearest.about"), ghost: "“" + text.Line(line) + "”"}
	if r.Doubt != "" {
		u.about = r.Doubt + " " + u.about
	}
	for _, c := range r.Candidates {
		u.items = append(u.items, m.guess(c))
	}
	chat := r.Command
	if chat.Verb == "" {
		named := first(r.Candidates, func(c session.Reading) bool { return c.Command.Person != "" }).Command.Person
		here := first(m.view.People, func(p engine.Person) bool { return p.Present }).ID
		chat = world.Command{Verb: world.VerbSay, Person: cmp.Or(named, here), Words: text.Line(line)}
	}
	if chat.Person != "" {
		i := m.moveItem(m.theme.Say("turn.nearest.chat", lang.Text("name", person(m.view, chat.Person).Name)), chat)
		i.aside = i.move.Forecast.Cost
		u.items = append(u.items, i)
	}
	u.items = append(u.items, item{label: m.theme.Say("turn.nearest.none"), do: func() tea.Cmd { m.prompt.shelve(); return nil }})
	return u
}

// guess offers one move. A call's arguments may be samples that the player never gave, so they are asked for.
func (m *app) guess(r session.Reading) item {
	c := r.Command
	i := item{label: r.Forecast.Label, aside: r.Forecast.Cost, move: &r}
	if r.Problem != "" {
		i.aside = m.theme.Say("turn.nearest.barred")
	}
	calls := slices.DeleteFunc(m.Session.Planner.Moves(nil), func(legal world.Command) bool { return !sameTool(c, legal) })
	if c.Args == nil || len(calls) == 0 {
		return i
	}
	if r.Problem == "" {
		calls = slices.Insert(calls, 0, c)
	} else if at := slices.IndexFunc(calls, func(legal world.Command) bool { return legal.Args[0] == c.Args[0] }); at > 0 {
		calls = slices.Insert(calls, 0, calls[at]) // what the line did say comes first
	}
	c.Args = nil
	name := m.Session.Planner.Label(c)
	return item{label: name + "…", detail: m.theme.Say("turn.nearest.details"), next: func() *menu { return m.argumentMenu(lang.Capital(name), calls, calls[0], 0) }}
}
