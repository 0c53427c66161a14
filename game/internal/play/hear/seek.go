package hear

import (
	"slices"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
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
	place := h.Expected[w.Person]
	if w.Place != "" {
		h.said.Phrase, h.said.Act, place = w.Place, grammar.Going, ""
		h.ranked = h.rank(h.said.Phrase, h.expects)
		if m := h.settle(); m != nil {
			place = h.domain.ID(world.Places, m.index)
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
