package tui

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/lang"
)

func amendable(h *engine.Hold) []engine.Argument {
	if h == nil || h.Amends == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(h.Args), func(a engine.Argument) bool { return !a.Amend })
}

func (m *app) openAmend() tea.Cmd {
	m.menus = []*menu{m.amendMenu().rewind()}
	return nil
}

// amendMenu asks which argument of the held call to change, unless only one can be.
func (m *app) amendMenu() *menu {
	h := m.view.Hold
	args := amendable(h)
	if len(args) == 1 {
		return m.valueMenu(args[0])
	}
	u := &menu{title: m.entry(world.VerbAmend), about: h.Call}
	for _, a := range args {
		u.items = append(u.items, item{label: a.Name, aside: a.Value.Text, next: func() *menu { return m.valueMenu(a) }})
	}
	return u
}

// valueMenu picks another row or choice for an argument, or takes a number.
func (m *app) valueMenu(a engine.Argument) *menu {
	t := m.theme
	choice := func(label, value string) item {
		return m.moveItem(label, world.Command{Verb: world.VerbAmend, Args: []world.Arg{{Name: a.ID, Value: value}}})
	}
	u := &menu{title: t.Say("menu.amend", lang.Text("name", a.Name), lang.Text("value", a.Value.Text)), about: m.view.Hold.Call}
	for _, v := range a.Choices {
		if v.JSON != a.Value.JSON {
			u.items = append(u.items, choice(v.Text, fmt.Sprint(v.JSON)))
		}
	}
	if _, isNumber := a.Value.JSON.(int64); isNumber {
		u.ghost, u.own = t.Say("menu.amend.number"), func(typed string) item { return choice(grouped(typed), typed) }
	}
	m.offerRows(u, a.Table, func(key string) item { return choice(key, key) })
	return u
}
