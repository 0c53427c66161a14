package hear

import (
	"slices"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
	"countersign/internal/lang"
)

// seek hears "go and find Maud" as a walk, to the place named or else to where
// the player expects her. It is never speech, even if there is nowhere to go.
func (h *hearing) seek(w *grammar.Walk) (heard Heard, ok bool) {
	if w == nil {
		return heard, false
	}
	speech := w.OnlyIfAway && h.present(w.Person)
	if speech || h.claimedByAuthor() {
		return heard, false
	}
	place := h.whereabouts(w.Person)
	if w.Place != "" {
		h.said.Phrase, h.said.Act, place = w.Place, grammar.Going, ""
		nearest := h.rank(h.query(w.Place), quick, func(s *subject) bool { return s.kind == world.Places })
		if len(nearest) > 0 && h.namesPlace(take{Utterance: h.said}, nearest[0].subject) {
			place = h.domain.ID(world.Places, nearest[0].index)
		}
	}
	for _, c := range h.Moves {
		if c.Verb == world.VerbGo {
			heard.Candidates = append(heard.Candidates, c)
			if c.Subject == place {
				heard.Move = c
			}
		}
	}
	if heard.Move.Verb == "" && w.Place == "" && !h.present(w.Person) {
		heard.Doubt = lang.M("hear.whereabouts", lang.Text("name", h.domain.NameOf(world.People, w.Person)))
	}
	heard.Candidates = h.offer(heard)
	return heard, true
}

// whereabouts is where the player would look for someone: where they have been
// seen, else where they were said to be, else a place that is called theirs.
func (h *hearing) whereabouts(person string) string {
	places := slices.DeleteFunc(slices.Clone(h.scope), func(s *subject) bool { return s.kind != world.Places })
	seen := h.Expected[person]
	if h.present(person) || slices.ContainsFunc(places, func(s *subject) bool { return h.domain.Places[s.index].ID == seen }) {
		return seen
	}
	name := grammar.PersonWord(h.domain.Find(world.People, person))
	for _, s := range h.heard {
		if place := h.placeAfter(name, s.phrase, places); place != nil {
			return h.domain.Places[place.index].ID
		}
	}
	if theirs := slices.DeleteFunc(places, func(s *subject) bool { return !s.mentions(name) }); len(theirs) == 1 {
		return h.domain.Places[theirs[0].index].ID
	}
	return ""
}

// placeAfter finds the first place that a sentence names after a person, and before anyone else.
func (h *hearing) placeAfter(name string, p grammar.Phrase, places []*subject) *subject {
	words := p.Words()
	at := slices.Index(words, name)
	for end := at + 1; at >= 0 && end < len(words) && (words[end] == name || !grammar.IsPerson(words[end])); end++ {
		said := h.senses(grammar.Join(words[at+1 : end+1]...))
		for _, place := range places {
			if slices.ContainsFunc(place.examples[:min(len(place.examples), names)], func(ex example) bool {
				return len(ex.senses) > 0 && shared(ex.senses, said) == len(ex.senses)
			}) {
				return place
			}
		}
	}
	return nil
}

// await hears "wait for Maud" as a wait until she is due, or for one beat if the player cannot know when that is.
func (h *hearing) await(w *grammar.Wait, otherwise Heard) (heard Heard, ok bool) {
	canWait := slices.ContainsFunc(h.Moves, func(c world.Command) bool { return c.Verb == world.VerbWait })
	if w == nil || !canWait || h.stock().Sure || h.claimedByAuthor() && otherwise.Move.Verb != world.VerbGo {
		return heard, false
	}
	wait := world.Command{Verb: world.VerbWait}
	if due, known := h.Due[w.Person]; known {
		wait.Until = due.String()
	}
	most := 0
	for _, d := range h.Upcoming {
		text, _ := h.grammar.Wording(d.Text)
		if n := shared(h.senses(w.Event), h.senses(text)); n > most {
			wait.Until, most = d.Time.String(), n
		}
	}
	if most == 0 && len(w.Event.Words()) == 1 { // as likely a time, mistyped
		return heard, false
	}
	if heard.Candidates = []world.Command{wait}; w.Person != "" && h.present(w.Person) {
		heard.Doubt = lang.M("hear.here_already", lang.Text("name", h.domain.NameOf(world.People, w.Person)))
	} else {
		heard.Move = wait
	}
	heard.Candidates = h.offer(heard)
	return heard, true
}

// claimedByAuthor is true of a tool worded "follow Maud", and of a place that shares a name with a person.
func (h *hearing) claimedByAuthor() bool {
	m := h.settle()
	if m == nil {
		return false
	}
	tool := m.kind == world.Tools && m.score >= surely
	place := m.kind == world.Places && m.nearest.phrase == h.said.Phrase
	return tool || place
}

func (h *hearing) present(person string) bool {
	return person == h.To || slices.ContainsFunc(h.Moves, func(c world.Command) bool { return c.Person == person })
}
