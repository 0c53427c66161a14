package engine

import (
	"cmp"
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/present"
	"countersign/internal/rules"
)

// A Note is a fact in the notebook.
type Note struct {
	ID, Name, Text  string
	Topic           string // its name; "" if it has none that the player has heard of
	From, Place     string // names; From is "" if the player saw it for themselves
	TopicID, FromID string
	Day             int
	Time            world.Clock
	New             bool // learned today
	Foretellable    bool // it has yet to happen today
	BelievedBy      []string
}

// A Topic is something to ask about.
type Topic struct {
	ID, Name string
	More     []string // the ids of people whose answer on it would teach something now
}

// A Person is someone in the story, as the player knows them.
type Person struct {
	ID, Name, About  string
	Present          bool
	Trust, Suspicion Meter
	Contrary         bool
	Checks           int      // left today
	Credits, Scorns  []string // names, once the player has met them
	Believes         []string // the names of facts in the notebook that the player has seen them believe
	Timetable        []string // for each beat, the place where they were last seen then, or ""
	Seen             []string // the same places, by id
}

func notes(s *world.State) []Note {
	d := s.Domain()
	var all []Note
	for i := range d.Facts {
		if !s.Is(world.Knows, i) {
			continue
		}
		f := &d.Facts[i]
		n := Note{
			ID: f.ID, Name: f.Name, Text: f.Text, Day: s.Of(world.NotedDay, i), Time: d.Beats[max(s.Of(world.NotedBeat, i), 0)],
			From: name(d, world.People, s.Of(world.NotedFrom, i)), Place: name(d, world.Places, s.Of(world.NotedPlace, i)),
			FromID: d.ID(world.People, s.Of(world.NotedFrom, i)), Foretellable: rules.Aided(s) && foretellable(s, i),
		}
		n.New = n.Day == s.Get(world.Day)
		if f.Topic != world.None && rules.TopicOpen(s, f.Topic) {
			n.TopicID, n.Topic = d.Topics[f.Topic].ID, d.Topics[f.Topic].Name
		}
		all = append(all, n)
	}
	slices.SortStableFunc(all, func(a, b Note) int { return cmp.Or(a.Day-b.Day, int(a.Time-b.Time)) })
	return all
}

func name(d *world.Domain, k world.Kind, i int) string { return d.NameOf(k, d.ID(k, i)) }

func foretellable(s *world.State, fact int) bool {
	d := s.Domain()
	scene := d.Facts[fact].Foretells
	return scene != world.None && s.Get(world.Beat) < d.Scenes[scene].Beat
}

// SearchHistory is the player's search_history: the notes that hold every word of a query.
func (v *View) SearchHistory(query string) []Note {
	words := strings.Fields(strings.ToLower(query))
	return slices.DeleteFunc(slices.Clone(v.Notes), func(n Note) bool {
		text := strings.ToLower(strings.Join([]string{n.ID, n.Name, n.Text, n.Topic, n.From, n.Place}, " "))
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	})
}

// teaches reports whether to tell the player that an effect holds a fact that they lack.
func teaches(s *world.State, e *world.Effect) bool {
	return rules.Aided(s) && slices.ContainsFunc(e.Teach, func(fact int) bool { return !s.Is(world.Knows, fact) })
}

func hasMore(s *world.State, person, topic int) bool {
	isNews := func(a world.Answer) bool { return teaches(s, &a.Effect) }
	if !slices.ContainsFunc(s.Domain().People[person].Answers[topic], isNews) { // which spares their conditions
		return false
	}
	a := rules.Answer(s, person, topic)
	return a != nil && isNews(*a)
}

func topics(s *world.State) []Topic {
	d := s.Domain()
	var all []Topic
	for i := range d.Topics {
		if !rules.TopicOpen(s, i) {
			continue
		}
		t := Topic{ID: d.Topics[i].ID, Name: d.Topics[i].Name}
		for person := range d.People {
			if hasMore(s, person, i) {
				t.More = append(t.More, d.People[person].ID)
			}
		}
		all = append(all, t)
	}
	return all
}

func places(s *world.State) []Place {
	d := s.Domain()
	all := make([]Place, len(d.Places))
	for i := range d.Places {
		all[i] = Place{ID: d.Places[i].ID, Name: d.Places[i].Name}
	}
	for i := range d.Scenes {
		if scene := &d.Scenes[i]; scene.Place != world.None && teaches(s, &scene.Effect) {
			all[scene.Place].More = true
		}
	}
	markThings(s, all)
	return all
}

func people(w present.Presenter, s *world.State, today []world.Event) []Person {
	d := s.Domain()
	all := make([]Person, len(d.People))
	for i := range d.People {
		who := &d.People[i]
		p := Person{
			ID: who.ID, Name: who.Name, About: who.About, Present: rules.With(s, i),
			Trust:     meter(w, today, who.ID, world.MeterTrust, s.Of(world.Trust, i), d.Rules.TrustsAt),
			Suspicion: meter(w, today, who.ID, world.MeterSuspicion, s.Of(world.Suspicion, i), d.Rules.ContraryAt),
			Contrary:  s.Is(world.Contrary, i), Checks: d.Rules.Checks - s.Of(world.Checked, i),
		}
		for other := range d.People {
			if rules.Credits(s, i, other) {
				p.Credits = append(p.Credits, d.People[other].Name)
			} else if slices.Contains(who.Scorns, other) {
				p.Scorns = append(p.Scorns, d.People[other].Name)
			}
		}
		p.Seen, p.Timetable = make([]string, len(d.Beats)), make([]string, len(d.Beats))
		for beat := range d.Beats {
			p.Seen[beat] = d.ID(world.Places, int(s.Cell(world.Sighted, i, beat)))
			p.Timetable[beat] = d.NameOf(world.Places, p.Seen[beat])
		}
		if met := p.Present || cmp.Or(p.Seen...) != ""; !met {
			p.Credits, p.Scorns = nil, nil
		}
		all[i] = p
	}
	return all
}

// noteBeliefs fills in who believes each note, as far as the player has been shown: they were its source,
// have been told it, or were seen today to take it in or to vouch for it.
func (v *View) noteBeliefs(s *world.State, today []world.Event) {
	d, seen := s.Domain(), map[[2]string]bool{}
	for _, e := range today {
		switch {
		case e.Hidden:
		case e.Kind == world.EventBelief:
			seen[[2]string{e.Person, e.Fact}] = true
		case e.Kind == world.EventCheck && e.Rule == rules.CheckConfirmed:
			seen[[2]string{e.Subject, e.Fact}] = true
		}
	}
	for i := range v.Notes {
		n := &v.Notes[i]
		fact := d.Find(world.Facts, n.ID)
		for person := range v.People {
			p := &v.People[person]
			if s.Has(world.Believes, person, fact) && (n.FromID == p.ID || s.Has(world.Told, person, fact) || seen[[2]string{p.ID, n.ID}]) {
				n.BelievedBy, p.Believes = append(n.BelievedBy, p.Name), append(p.Believes, n.Name)
			}
		}
	}
}
