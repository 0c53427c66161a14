package tui

import (
	"slices"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/session"
	"countersign/internal/rules"
)

// complete returns the legal moves that a line is the start of, and what they all go on with.
func (m *app) complete(line string) (rest string, moves []world.Command) {
	line = strings.ToLower(strings.TrimLeft(line, " "))
	var common []rune
	found := false
	offer := func(whole string) bool {
		after, ok := strings.CutPrefix(strings.ToLower(whole), line)
		if !ok {
			return false
		}
		runes := []rune(after)
		if !found {
			common, found = runes, true
		}
		n := 0
		for n < min(len(runes), len(common)) && runes[n] == common[n] {
			n++
		}
		common = common[:n]
		return true
	}
	for _, whole := range m.keysAfter(line) {
		offer(whole)
	}
	for _, c := range m.Session.Planner.Moves(nil) {
		if strings.HasPrefix(line, string(c.Verb)) || strings.HasPrefix(string(c.Verb), line) {
			if offer(byName(m.view, c)) || offer(c.String()) {
				moves = append(moves, c)
			}
		}
	}
	for _, word := range m.Session.FreeMoves() {
		offer(string(word))
	}
	for _, t := range m.view.Tables {
		offer(string(session.Show) + " " + m.Session.Translation().Either(t.ID, t.Name))
	}
	return string(common), moves
}

// byName writes a move with the names that the player reads, where a typed line allows them.
func byName(v *engine.View, c world.Command) string {
	for _, id := range []*string{&c.Person, &c.Citing} {
		if name := person(v, *id).Name; name != "" && !strings.Contains(name, " ") {
			*id = name
		}
	}
	switch kind := rules.VerbOf(c.Verb).Subject; {
	case c.Verb == world.VerbGo && place(v, c.Subject).ID != "":
		c.Subject = "to " + place(v, c.Subject).Name
	case kind == world.Topics:
		c.Subject = topic(v, c.Subject).Name
	case kind == world.Facts:
		c.Subject = note(v, c.Subject).Name
	}
	return c.String()
}

// tab completes the line as far as it can, and then lists the moves that it could become.
func (m *app) tab() {
	line := m.prompt.field.Value()
	rest, moves := m.complete(line)
	switch {
	case rest != "":
		m.prompt.field.set(line + rest)
	case len(moves) > 1:
		list := &menu{title: strings.TrimSpace(line), spendsLine: true}
		for _, c := range moves {
			list.items = append(list.items, m.moveItem(m.Session.Planner.Label(c), c))
		}
		m.menus = []*menu{list}
	case moves == nil && m.prompt.reading.Candidates != nil:
		m.menus = []*menu{m.nearestMenu(m.prompt.reading, line)}
	}
}

// first returns the first match, or the zero value.
func first[T any](all []T, match func(T) bool) (found T) {
	if i := slices.IndexFunc(all, match); i >= 0 {
		found = all[i]
	}
	return found
}

func person(v *engine.View, id string) engine.Person {
	return first(v.People, func(p engine.Person) bool { return p.ID == id })
}

func place(v *engine.View, id string) engine.Place {
	return first(v.Places, func(p engine.Place) bool { return p.ID == id })
}

func topic(v *engine.View, id string) engine.Topic {
	return first(v.Topics, func(t engine.Topic) bool { return t.ID == id })
}

func note(v *engine.View, id string) engine.Note {
	return first(v.Notes, func(n engine.Note) bool { return n.ID == id })
}
