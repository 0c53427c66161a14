package session

import (
	"slices"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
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
	v := s.View()
	switch c.Verb {
	case world.VerbGo:
		swap(&c.Subject, find(v.Places, c.Subject, func(p engine.Place) (string, string) { return p.ID, p.Name }))
	case world.VerbAsk:
		swap(&c.Subject, find(v.Topics, c.Subject, func(t engine.Topic) (string, string) { return t.ID, t.Name }))
	case world.VerbTell:
		swap(&c.Subject, find(v.Notes, c.Subject, func(n engine.Note) (string, string) { return n.ID, n.Name }))
	case world.VerbRequest, world.VerbUse:
		d := s.Planner.State().Domain()
		tools := slices.DeleteFunc(s.Planner.Meanings(), func(m world.Command) bool { return m.Verb != c.Verb })
		swap(&c.Subject, find(tools, c.Subject, func(m world.Command) (string, string) { return m.Subject, d.NameOf(world.Tools, m.Subject) }))
	case world.VerbApprove:
		if slices.Contains([]string{"it", "this", "that"}, c.Subject) {
			found = false // a pronoun, and no attempt at the word
		}
	default:
	}
	if c.Until != "" {
		const noon = 12 * 60
		clock, err := world.ParseClock(c.Until)
		morning := strings.HasPrefix(c.Until, "0") || strings.HasSuffix(c.Until, "am")
		if found = found && err == nil; err == nil && !morning && clock < v.Beats[0] && clock+noon <= v.Beats[len(v.Beats)-1] {
			clock += noon // "until 3" can only be the afternoon
		}
		if err == nil {
			c.Until = clock.String()
		}
	}
	return found
}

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
