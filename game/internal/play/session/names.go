package session

import (
	"cmp"
	"slices"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/rules"
)

// named turns the names in a command into ids, among what the player knows. It
// reports whether it found them all.
func (s *Session) named(c *world.Command) bool {
	found := true
	swap := func(word *string, id string) {
		if id != "" {
			*word = id
		}
		found = found && id != ""
	}
	if c.Person != "" {
		swap(&c.Person, s.person(c.Person))
	}
	if c.Citing == "the "+world.Loop {
		c.Citing = world.Loop
	}
	if c.Citing != "" && c.Citing != world.Loop {
		swap(&c.Citing, s.person(c.Citing))
	}
	if kind := rules.VerbOf(c.Verb).Subject; kind != 0 {
		swap(&c.Subject, s.subject(c.Verb, kind, c.Subject))
	}
	if c.Verb == world.VerbApprove && c.Subject != "" && !s.triesWord(c.Subject) {
		found = false
	}
	if c.Verb == world.VerbQuestion && c.Words != "" && s.hold() == nil {
		found = false // "question her about the tide"
	}
	if c.Instead != "" {
		swap(&c.Instead, s.order(c.Instead))
	}
	if c.Until != "" {
		swap(&c.Until, s.clock(c.Until))
	}
	return found
}

var pronouns = []string{"it", "this", "that"}

// triesWord reports whether what follows `approve` can be an attempt at a call's word or code.
// A call that needs neither would be signed by any, even by "approve nothing".
func (s *Session) triesWord(words string) bool {
	hold := s.hold()
	needed := hold == nil || hold.Risk == world.Critical
	return needed && !slices.Contains(pronouns, words)
}

// subject returns the id of what a verb is about, or "" if the player knows of no such thing.
func (s *Session) subject(verb world.Verb, kind world.Kind, word string) string {
	switch v := s.View(); kind {
	case world.People:
		return s.person(word)
	case world.Postings:
		return s.order(word)
	case world.Places:
		return find(v.Places, word, func(p engine.Place) (string, string) { return p.ID, p.Name })
	case world.Topics:
		return cmp.Or(find(v.Topics, word, func(t engine.Topic) (string, string) { return t.ID, t.Name }), s.topicOf(word))
	case world.Facts:
		return find(v.Notes, word, func(n engine.Note) (string, string) { return n.ID, n.Name })
	default: // the view does not list them, but the verb's own moves do
		d := s.Planner.State().Domain()
		moves := slices.DeleteFunc(s.Planner.Meanings(), func(m world.Command) bool { return m.Verb != verb })
		return find(moves, word, func(m world.Command) (string, string) { return m.Subject, d.NameOf(kind, m.Subject) })
	}
}

// clock writes a time in full, or returns "" if it is none.
func (s *Session) clock(typed string) string {
	const noon = 12 * 60
	clock, err := world.ParseClock(typed)
	if err != nil {
		return ""
	}
	beats := s.View().Beats
	morning := strings.HasPrefix(typed, "0") || strings.HasSuffix(typed, "am")
	if rules.CrossesMidnight(beats) {
		if !morning && !strings.HasSuffix(typed, "pm") {
			clock = rules.NightHour(beats, clock)
		}
		return clock.String()
	}
	onlyAfternoon := clock < beats[0] && clock+noon <= beats[len(beats)-1] // as with "until 3"
	if onlyAfternoon && !morning {
		clock += noon
	}
	return clock.String()
}

func (s *Session) isPerson(word string) bool { return s.person(word) != "" }

func (s *Session) person(word string) string {
	return find(s.View().People, word, func(p engine.Person) (string, string) { return p.ID, p.Name })
}

var spaces = strings.NewReplacer("_", " ", "-", " ")

// find returns the id of the thing with this id or, failing that, this name.
func find[T any](things []T, word string, names func(T) (id, name string)) string {
	plain := func(s string) string {
		return strings.TrimPrefix(strings.ToLower(spaces.Replace(s)), "the ")
	}
	loose, wanted := "", plain(word)
	for _, thing := range things {
		id, name := names(thing)
		if id == word {
			return id
		}
		if loose == "" && (plain(id) == wanted || plain(name) == wanted) {
			loose = id
		}
	}
	return loose
}
