package session

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/prose"
)

// A report puts a part of the view into lines.
type report struct {
	*lang.Printer
	v     *engine.View
	story *prose.Translation
	lines []engine.Line
}

func (s *Session) report() *report {
	return &report{Printer: s.Printer, v: s.View(), story: s.Translation()}
}

func (r *report) add(m lang.Message) { r.lines = append(r.lines, info(r.Print(m))) }

func (r *report) indent(text string) { r.lines = append(r.lines, info("  "+text)) }

func (s *Session) opening() []engine.Line {
	r, v := s.report(), s.View()
	r.lines = []engine.Line{{Kind: engine.LineDay, Text: v.Title}}
	goal := lang.M("report.goal", lang.Text("goal", v.Goal))
	if v.Step > 0 {
		r.add(goal)
		r.look()
		return r.lines
	}
	for paragraph := range strings.Lines(v.Opening) {
		r.lines = append(r.lines, engine.Line{Kind: engine.LineNarration, Text: strings.TrimSpace(paragraph)})
	}
	r.add(goal)
	r.seed()
	lines := slices.Concat(r.lines, v.Morning, v.Today)
	if v.Hold != nil {
		lines = append(lines, AskLines(s.Printer, v.Hold)...)
	}
	return lines
}

func (r *report) seed() {
	if r.v.Drawn {
		r.add(lang.M("report.seed", lang.Text("seed", strconv.FormatInt(r.v.Seed, 10))))
	}
}

func (s *Session) look(context.Context, string) (Reply, error) {
	r := s.report()
	r.look()
	return Reply{Lines: r.lines}, nil
}

func (r *report) look() {
	v := r.v
	if v.Won {
		r.add(lang.M("report.won", lang.Text("ending", v.Night.Name)))
		return
	}
	if v.Lost {
		r.add(lang.M("report.lost", lang.Text("ending", v.Night.Name)))
		return
	}
	r.add(lang.M("report.now", lang.Text("time", v.Time.String()), lang.Text("day_word", v.Words.Day), lang.Int("day", v.Day),
		lang.Text("place", v.Place.Name), lang.Int("voice", v.Voice), lang.Text("voice_word", v.Words.Voice)))
	r.seed()
	r.lines = append(r.lines, v.Description...)
	for _, p := range v.People {
		if p.Present {
			r.add(lang.M("report.present", lang.Text("name", p.Name), lang.Text("about", cmp.Or(p.About, r.story.Either(p.ID, p.Name))),
				lang.Text("trust_word", v.Words.Trust), lang.Int("trust", p.Trust.Value),
				lang.Text("suspicion_word", v.Words.Suspicion), lang.Int("suspicion", p.Suspicion.Value)))
		}
	}
	for _, x := range v.Vars {
		r.add(lang.M("report.variable", lang.Text("name", x.Name), lang.Text("value", x.Value.Text)))
	}
	for _, d := range v.Deadlines {
		r.add(lang.M("report.deadline", lang.Text("time", d.Time.String()), lang.Text("what", d.Text)))
	}
	if v.Hold != nil {
		r.lines = append(r.lines, holdLines(r.Printer, v.Hold)...)
		return
	}
	if ways := WaysOut(r.Printer, v); ways != nil {
		r.add(lang.M("map.ways", lang.Text("ways", r.List(ways))))
		return
	}
	var places []string
	for _, p := range v.Places {
		if p.ID != v.Place.ID {
			places = append(places, p.Name)
		}
	}
	if places != nil {
		r.add(lang.M("report.ways", lang.Text("places", r.List(places))))
	}
}

func (s *Session) notes(_ context.Context, query string) (Reply, error) {
	r, v := s.report(), s.View()
	found := v.SearchHistory(query)
	for _, n := range found {
		r.note(&n)
	}
	switch {
	case query == "":
		if r.summary(); s.Has(world.VerbDeduce) {
			r.add(lang.M("deduce.invite"))
		}
	case len(found) == 0:
		r.add(lang.M("report.no_note", lang.Text("words", fmt.Sprintf("%q", query))))
	}
	return Reply{Lines: r.lines}, nil
}

func (r *report) note(n *engine.Note) {
	when := r.Say("report.when", lang.Text("day_word", r.v.Words.Day), lang.Int("day", n.Day), lang.Text("time", n.Time.String()))
	source := r.List(slices.DeleteFunc([]string{n.From, n.Place, when}, func(s string) bool { return s == "" }))
	m := lang.M("report.note", lang.Text("fact", n.Text), lang.Text("source", source))
	if n.Foretellable {
		m = lang.M("report.note.foretellable", lang.Text("fact", n.Text), lang.Text("source", source))
	}
	r.lines = append(r.lines, engine.Line{Kind: LineInfo, Label: r.story.Either(n.ID, n.Name), Text: r.Print(m)})
}

// summary is the rest of the notebook: the people, and the last night's chain.
func (r *report) summary() {
	v := r.v
	r.add(lang.M("report.facts", lang.Int("known", len(v.Notes)), lang.Int("count", v.FactsTotal)))
	for _, p := range v.People {
		r.person(&p)
	}
	if v.Night != nil && v.Night.Chain != nil {
		r.add(lang.M("report.chain", lang.Text("day_word", v.Words.Day), lang.Int("day", v.Night.Day)))
		r.lines = append(r.lines, v.Night.Chain...)
	}
}

func (r *report) person(p *engine.Person) {
	var seen, more []string
	for beat, place := range p.Timetable {
		if place != "" && (beat == 0 || place != p.Timetable[beat-1]) {
			seen = append(seen, r.Say("report.sighting", lang.Text("time", r.v.Beats[beat].String()), lang.Text("place", place)))
		}
	}
	for _, t := range r.v.Topics {
		if slices.Contains(t.More, p.ID) {
			more = append(more, t.Name)
		}
	}
	sentences := []string{r.Say("report.person", lang.Text("name", p.Name), lang.Text("about", cmp.Or(p.About, r.story.Either(p.ID, p.Name))))}
	add := func(items []string, m lang.Message) {
		if items != nil {
			sentences = append(sentences, r.Print(m))
		}
	}
	list := func(items []string) string { return strings.Join(items, "; ") } // an item may hold a comma
	add(p.Credits, lang.M("report.credits", lang.Text("people", list(p.Credits))))
	add(p.Scorns, lang.M("report.scorns", lang.Text("people", list(p.Scorns))))
	add(p.Believes, lang.M("report.believes", lang.Text("facts", list(p.Believes))))
	add(seen, lang.M("report.seen", lang.Text("sightings", list(seen))))
	add(more, lang.M("report.more", lang.Text("topics", list(more))))
	r.lines = append(r.lines, info(strings.Join(sentences, " ")))
}

// why explains one person's meters or, with none, those of everyone present and the last move.
func (s *Session) why(_ context.Context, words string) (Reply, error) {
	r, v, person := s.report(), s.View(), s.person(words)
	if words != "" && person == "" {
		return Reply{Rejected: r.Say("report.nobody", lang.Text("words", fmt.Sprintf("%q", words)))}, nil
	}
	for _, p := range v.People {
		if p.ID == person || (person == "" && p.Present) {
			r.meter(p.Name, v.Words.Trust, p.Trust)
			r.meter(p.Name, v.Words.Suspicion, p.Suspicion)
		}
	}
	if person == "" {
		r.add(lang.M("report.own_meter", lang.Text("meter", v.Words.Voice), lang.Int("value", v.VoiceMeter.Value)))
		r.steps(v.VoiceMeter)
		r.lastMove()
	}
	return Reply{Lines: r.lines}, nil
}

func (r *report) meter(who, word string, m engine.Meter) {
	r.add(lang.M("report.meter", lang.Text("name", who), lang.Text("meter", word), lang.Int("value", m.Value)))
	r.steps(m)
}

func (r *report) steps(m engine.Meter) {
	for _, step := range m.Steps {
		r.indent(r.Say("report.meter_step", lang.Text("time", step.Time.String()), lang.Text("amount", fmt.Sprintf("%+d", step.Amount)),
			lang.Int("value", step.Value), lang.Text("why", step.Why)))
	}
}

func (r *report) lastMove() {
	traces := Traces(r.v)
	if len(traces) == 0 {
		return
	}
	last := traces[len(traces)-1]
	r.add(lang.M("report.last_move", lang.Text("move", last.Move)))
	for _, step := range last.Steps {
		r.indent(step)
	}
}
