package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"countersign/engine"
)

func notebook(v *engine.View, query string) *book {
	of := func(rows func(*theme, *engine.View, int) []string) func(*theme, int) []string {
		return func(t *theme, w int) []string { return rows(t, v, w) }
	}
	b := &book{
		title: "Notebook", aside: fmt.Sprintf("%d of %d facts", len(v.Notes), v.FactsTotal), query: newField(),
		tabs: []tab{
			{"By topic", of((*theme).byTopic)}, {"By person", of((*theme).bySource)}, {"People", of((*theme).people)},
			{"Timetable", of((*theme).timetable)}, {"Causes", of((*theme).causes)},
		},
		search: func(t *theme, query string, w int) []string {
			found := v.SearchHistory(query)
			return append([]string{t.dim.on(count(len(found), "note") + " found")}, t.notes(v, found, w)...)
		},
	}
	b.query.set(query)
	return b
}

func (t *theme) notes(v *engine.View, notes []engine.Note, w int) (rows []string) {
	for _, n := range notes {
		lead, marks := t.dim.on("• "), ""
		if n.New {
			lead, marks = t.note.on("✎ "), "new"
		}
		if n.Foretellable {
			marks = joined(" · ", marks, "you could foretell this")
		}
		source := joined(", ", n.From, n.Place, fmt.Sprintf("%s %d at %s", v.Words.Day, n.Day, n.Time))
		if n.BelievedBy != nil {
			source += " · believed by " + strings.Join(n.BelievedBy, ", ")
		}
		rows = append(rows, lead+joined("  ", bold.on(capital(n.Name)), t.note.on(marks)))
		rows = slices.Concat(rows, hang("  ", bare, n.Text, w), hang("  ", t.dim, source, w))
	}
	return rows
}

func notesWhere(v *engine.View, match func(engine.Note) bool) []engine.Note {
	return slices.DeleteFunc(slices.Clone(v.Notes), func(n engine.Note) bool { return !match(n) })
}

func (t *theme) byTopic(v *engine.View, w int) (rows []string) {
	var leads [][2]string
	for _, topic := range append(slices.Clone(v.Topics), engine.Topic{}) {
		var who []string
		for _, id := range topic.More {
			who = append(who, person(v, id).Name)
		}
		notes, more := notesWhere(v, func(n engine.Note) bool { return n.Topic == topic.Name }), strings.Join(who, ", ")
		if len(notes) > 0 {
			if rows = t.heading(rows, capital(cmp.Or(topic.Name, "other things")), ""); who != nil {
				rows[len(rows)-1] += t.note.on("  + more from " + more)
			}
			rows = append(rows, t.notes(v, notes, w)...)
		} else if who != nil {
			leads = append(leads, [2]string{"+ " + topic.Name, "ask " + more})
		}
	}
	if rows == nil {
		rows = hang("", t.dim, "Nothing yet. What you see and are told is noted here, and stays.", w)
	}
	for _, p := range v.Places {
		if p.More {
			leads = append(leads, [2]string{"+ " + p.Name, "be there at the right time"})
		}
	}
	if leads != nil {
		rows = append(t.heading(rows, "More to learn", ""), t.table(leads, t.note, w)...)
	}
	return rows
}

func (t *theme) bySource(v *engine.View, w int) (rows []string) {
	for _, p := range append(slices.Clone(v.People), engine.Person{}) {
		if notes := notesWhere(v, func(n engine.Note) bool { return n.From == p.Name }); len(notes) > 0 {
			rows = append(t.heading(rows, "From "+cmp.Or(p.Name, "your own eyes"), p.About), t.notes(v, notes, w)...)
		}
	}
	if rows == nil {
		return hang("", t.dim, "Nobody has told you anything yet.", w)
	}
	return rows
}

func (t *theme) people(v *engine.View, w int) (rows []string) {
	for _, p := range v.People {
		var more []string
		for _, topic := range v.Topics {
			if slices.Contains(topic.More, p.ID) {
				more = append(more, topic.Name)
			}
		}
		checks := count(p.Checks, "check") + " left"
		if p.Contrary {
			checks += ", and against you"
		}
		rows = append(t.heading(rows, p.Name, p.About), t.meters(v, p, 36)[1:]...)
		rows = append(rows, t.table([][2]string{
			{"now", checks},
			{"credits", cmp.Or(strings.Join(p.Credits, ", "), "nobody")},
			{"scorns", strings.Join(p.Scorns, ", ")},
			{"believes", strings.Join(p.Believes, "; ")},
			{"more on", strings.Join(more, "; ")},
		}, t.dim, w)...)
	}
	return rows
}

// timetable has a row for each beat, and as many people side by side as fit.
func (t *theme) timetable(v *engine.View, w int) []string {
	rows := hang("", t.dim, "Where you last saw each person at each time. Plans can change.", w)
	for people := range slices.Chunk(v.People, (w-8)/12) {
		column := min((w-8)/len(people), 22)
		head := spaces(8)
		for _, p := range people {
			head += fit(bold.on(p.Name), column)
		}
		rows = append(rows, "", head)
		for beat, time := range v.Beats {
			row := "  " + t.dim.on(time.String()) + " "
			if beat == v.Beat {
				row = t.accent.and(bold).on("▸ "+time.String()) + " "
			}
			for _, p := range people {
				row += fit(cmp.Or(bare.on(strings.TrimPrefix(p.Timetable[beat], "the ")), t.dim.on("·")), column-1) + " "
			}
			rows = append(rows, row)
		}
	}
	return rows
}

func (t *theme) causes(v *engine.View, w int) []string {
	if v.Night == nil {
		return hang("", t.dim, "When the "+v.Words.Day+" has ended, the chain of causes that led there is kept here.", w)
	}
	return slices.Concat(append(t.chain(v, w), t.repairs(v.Night, w)...)...)
}
