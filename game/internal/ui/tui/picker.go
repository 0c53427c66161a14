package tui

import (
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/script"
	"countersign/internal/lang"
)

// mostOffered is how many rows a menu lists at once. Typing finds any other.
const mostOffered = 50

// offerRows makes a menu of keys into a picker, which says what each row is and searches the whole table.
// It leaves alone a menu that is of no table.
func (m *app) offerRows(u *menu, id string, choice func(key string) item) {
	table := first(m.view.Tables, func(t engine.Table) bool { return t.ID == id })
	if table.ID == "" {
		return
	}
	for n, i := range u.items {
		if r, ok := table.Row(i.label); ok {
			u.items[n].aside = m.theme.describe(table.Heading, r)
		}
	}
	u.ghost = m.theme.Say("menu.rows", lang.Text("table", table.Name))
	u.find = func(query string) (items []item) {
		exact, ok := table.Row(strings.ToLower(query))
		if ok { // however many other keys begin so
			items = append(items, choice(exact.Key))
			items[0].aside = m.theme.describe(table.Heading, exact)
		}
		count, nth := table.Rows(query)
		for n := range min(count, mostOffered) {
			if r := nth(n); r.Key != exact.Key {
				i := choice(r.Key)
				i.aside = m.theme.describe(table.Heading, r)
				items = append(items, i)
			}
		}
		return items
	}
}

// grouped writes a typed number with its digit groups, and anything else as it was typed.
func grouped(typed string) string {
	if number, err := world.ParseNumber(typed); err == nil && !script.Ambiguous(typed) {
		return new(world.Domain).Format(world.Number, number)
	}
	return typed
}

// keysAfter lists the lines that one could become, if it ends in the start of a row's key, as in `invoice=i1`.
func (m *app) keysAfter(line string) (lines []string) {
	name, begun, named := strings.Cut(line[strings.LastIndex(line, " ")+1:], "=")
	if !named {
		return nil
	}
	c, err := script.Parse(line + "0") // a key that is not begun would not parse
	if err != nil {
		return nil
	}
	id := ""
	switch h := m.view.Hold; {
	case c.Verb == world.VerbAmend:
		id = first(amendable(h), func(a engine.Argument) bool { return a.ID == name }).Table
	case h == nil && first(m.Session.Planner.Meanings(), func(known world.Command) bool { return known.Args != nil && known.Subject == c.Subject }).Verb != "":
		id = m.Session.TableOf(c.Subject, name)
	}
	table := first(m.view.Tables, func(t engine.Table) bool { return t.ID == id })
	if table.ID == "" {
		return nil
	}
	for key := range table.Keys() {
		if rest, ok := strings.CutPrefix(key, begun); ok {
			lines = append(lines, line+rest)
		}
	}
	return lines
}
