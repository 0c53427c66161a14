package tui

import (
	"fmt"
	"math"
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
	u := m.amendMenu().rewind()
	u.amends, m.menus = true, []*menu{u}
	return nil
}

// drawAmended keeps the held call in sight, in a box of at most h rows inside, while another value is chosen.
func (m *app) drawAmended(h int) []string {
	d := *m.dossier()
	d.room = h
	d.fold()
	w := max(d.width+4, m.modalWidth())
	title, risk := m.modalTitles(w)
	rows := box(m.riskInk(), title, risk, d.folded(), w)
	rows[len(rows)-1] = inlay(rows[len(rows)-1], "", m.theme.changed.on(m.theme.outOfSight(&d, nothing)))
	return append(make([]string, max(h+2-len(rows), 0)), indent(" ", rows)...)
}

// amendment names only what would change. The whole call would be cut off before its new value.
func (m *app) amendment(c world.Command) string {
	t := m.theme
	var changes []string
	for _, arg := range c.Args {
		a := first(m.view.Hold.Args, func(a engine.Argument) bool { return a.ID == arg.Name })
		if _, isNumber := a.Value.JSON.(int64); isNumber {
			arg.Value = grouped(arg.Value)
		} else {
			arg.Value = m.Session.Translation().Label(arg.Value)
		}
		changes = append(changes, t.Say("verb.argument", lang.Text("name", a.Name), lang.Text("value", arg.Value)))
	}
	return t.Say("modal.amends", lang.Text("arguments", t.List(changes)))
}

// amendMenu asks which argument of the held call to change, unless only one can be.
func (m *app) amendMenu() *menu {
	args := amendable(m.view.Hold)
	if len(args) == 1 {
		return m.valueMenu(args[0])
	}
	u := &menu{title: m.entry(world.VerbAmend)}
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
	u := &menu{title: t.Say("menu.amend", lang.Text("name", a.Name), lang.Text("value", a.Value.Text))}
	for _, v := range a.Choices {
		if v.JSON != a.Value.JSON {
			u.items = append(u.items, choice(v.Text, fmt.Sprint(v.JSON)))
		}
	}
	if _, isNumber := a.Value.JSON.(int64); isNumber {
		if bounded := a.Min > math.MinInt64 && a.Max < math.MaxInt64; bounded {
			u.about = t.Say("menu.amend.range", lang.Number("least", a.Min), lang.Number("most", a.Max))
		}
		u.ghost, u.own = t.Say("menu.amend.number"), func(typed string) item { return choice(grouped(typed), typed) }
	}
	m.offerRows(u, a.Table, func(key string) item { return choice(m.Session.Translation().Label(key), key) })
	return u
}
