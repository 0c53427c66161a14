package tui

import (
	"cmp"
	"slices"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

func (m *app) notebook(query string) *book {
	t, v := m.theme, m.view
	of := func(rows func(*theme, *engine.View, int) []string) func(*theme, int) []string {
		return func(t *theme, w int) []string { return rows(t, v, w) }
	}
	b := &book{
		title: t.Say("book.notebook"), aside: t.Say("book.facts", lang.Int("known", len(v.Notes)), lang.Int("total", v.FactsTotal)), query: newField(),
		tabs: []tab{
			{t.Say("book.topics"), of((*theme).byTopic)}, {t.Say("book.sources"), of((*theme).bySource)}, {t.Say("book.people"), of((*theme).people)},
			{t.Say("book.timetable"), of((*theme).timetable)}, {t.Say("book.causes"), of((*theme).causes)},
		},
		search: func(t *theme, query string, w int) []string {
			found := v.SearchHistory(query)
			return append([]string{t.dim.on(t.Say("book.found", lang.Int("count", len(found))))}, t.notes(v, found, w)...)
		},
	}
	if len(v.Notes) >= rules.FewestPremises && m.Session.Has(world.VerbDeduce) {
		m.addMarks(b)
	}
	b.query.set(query)
	return b
}

func (t *theme) notes(v *engine.View, notes []engine.Note, w int) (rows []string) {
	for _, n := range notes {
		lead, marks := t.dim.on("• "), ""
		if n.New {
			lead, marks = t.note.on("✎ "), t.Say("book.new")
		}
		if n.Foretellable {
			marks = joined(" · ", marks, t.Say("book.foretellable"))
		}
		source := t.List(filled(n.From, n.Place, t.Say("book.learned", lang.Text("day", t.day(v, n.Day)), lang.Text("time", n.Time.String()))))
		if n.BelievedBy != nil {
			source += " · " + t.Say("book.believed_by", lang.Text("people", t.List(n.BelievedBy)))
		}
		rows = append(rows, lead+joined("  ", bold.on(lang.Capital(n.Name)), t.note.on(marks)))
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
		notes, more := notesWhere(v, func(n engine.Note) bool { return n.TopicID == topic.ID }), t.List(who)
		if len(notes) > 0 {
			if rows = t.heading(rows, lang.Capital(cmp.Or(topic.Name, t.Say("book.topics.other"))), ""); who != nil {
				rows[len(rows)-1] += t.note.on("  + " + t.Say("book.topics.more", lang.Text("people", more)))
			}
			rows = append(rows, t.notes(v, notes, w)...)
		} else if who != nil {
			leads = append(leads, [2]string{"+ " + topic.Name, t.Say("book.leads.ask", lang.Text("people", more))})
		}
	}
	if rows == nil {
		rows = hang("", t.dim, t.Say("book.topics.empty"), w)
	}
	for _, p := range v.Places {
		if p.More {
			leads = append(leads, [2]string{"+ " + p.Name, t.Say("book.leads.go")})
		}
	}
	if leads != nil {
		rows = append(t.heading(rows, t.Say("book.leads"), ""), t.table(leads, t.note, w)...)
	}
	return rows
}

func (t *theme) bySource(v *engine.View, w int) (rows []string) {
	for _, p := range append(slices.Clone(v.People), engine.Person{}) {
		if notes := notesWhere(v, func(n engine.Note) bool { return n.FromID == p.ID }); len(notes) > 0 {
			from := t.Say("book.sources.own")
			if p.ID != "" {
				from = t.Say("book.sources.person", lang.Text("person", p.Name))
			}
			rows = append(t.heading(rows, from, p.About), t.notes(v, notes, w)...)
		}
	}
	if rows == nil {
		return hang("", t.dim, t.Say("book.sources.empty"), w)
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
		checks := t.Say("book.people.checks", lang.Int("count", p.Checks))
		if p.Contrary {
			checks = t.Say("book.people.contrary", lang.Int("count", p.Checks))
		}
		credits := t.List(p.Credits)
		if met := cmp.Or(p.Seen...) != ""; met && credits == "" {
			credits = t.Say("book.people.nobody")
		}
		rows = append(t.heading(rows, p.Name, p.About), t.meters(v, p, 36)[1:]...)
		rows = append(rows, t.table([][2]string{
			{t.Say("book.people.now"), checks},
			{t.Say("book.people.credits"), credits},
			{t.Say("book.people.scorns"), t.List(p.Scorns)},
			{t.Say("book.people.believes"), strings.Join(p.Believes, "; ")},
			{t.Say("book.people.more"), strings.Join(more, "; ")},
		}, t.dim, w)...)
	}
	return rows
}

// timetable has a row for each beat, and as many people side by side as fit.
func (t *theme) timetable(v *engine.View, w int) []string {
	rows, article := hang("", t.dim, t.Say("book.timetable.about"), w), t.Say("book.timetable.article")
	for people := range slices.Chunk(v.People, (w-8)/12) {
		column := min((w-8)/len(people), 22) - 1
		cells := [][]string{{""}}
		for _, p := range people {
			cells[0] = append(cells[0], fit(bold.on(p.Name), column))
		}
		for beat, time := range v.Beats {
			row := []string{"  " + t.dim.on(time.String())}
			if beat == v.Beat {
				row[0] = t.strong.on("▸ " + time.String())
			}
			for _, p := range people {
				row = append(row, cmp.Or(bare.on(clip(strings.TrimPrefix(p.Timetable[beat], article), column)), t.dim.on("·")))
			}
			cells = append(cells, row)
		}
		rows = append(append(rows, ""), grid(cells, 1)...)
	}
	return rows
}

func (t *theme) causes(v *engine.View, w int) []string {
	if v.Night == nil {
		return hang("", t.dim, t.Say("book.causes.empty", lang.Text("day", v.Words.Day)), w)
	}
	return slices.Concat(append(t.chain(v, w), t.repairs(v.Night, w)...)...)
}
