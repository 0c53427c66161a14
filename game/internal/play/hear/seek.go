package hear

import (
	"slices"

	"countersign/engine/world"
)

const (
	motion = `(go|head|walk|run|hurry|return|travel|wander|climb|pop|drive|going|heading|stroll|nip|dash|rush|march|make my way|set off|take me|get|move|off|back) ` +
		`((back|down|up|over|out|off|on|along|across|round|straight) )*`
	meet = `(see|find|visit|meet|join|look for|check on|catch( up with)?) `
)

var (
	seeking = pattern(`^((ok|so|right|then|time to|i will) (, )?)*`, intent,
		`(`, motion, `((to|and) )?`, meet, `|(go|head|walk|return|off|back) ((back|down|up|over|off) )*(to|for|after) |`,
		`(follow|find|visit|look for|go with|track down) )`, someone)
	seekingWord = pattern(`^`, intent, motion, `((to|and) )?(talk|speak) (to|with) `, someone)
	whereTo     = pattern(`^(, )?((back|down|up|over|out) )*(to|in|into|at|on) <.+ >`)
	nothingMore = pattern(`^((now|then|again|next|first|please|instead|[,.]) )*(about .*)?$`)
)

// seek hears "go and find Maud" as a walk, to the place named or else to where
// the player expects her. It is never speech, even if there is nowhere to go.
func (h *hearing) seek(p phrase) (heard Heard, ok bool) {
	rest, who, ok := p.cut(seeking)
	if !ok {
		rest, who, ok = p.cut(seekingWord)
		ok = ok && !h.present(h.domain.ID(world.People, personOf(who)))
	}
	_, where, placed := rest.cut(whereTo)
	if !ok || !placed && !rest.is(nothingMore) || h.claimedByAuthor() {
		return heard, false
	}
	place := h.Expected[h.domain.ID(world.People, personOf(who))]
	if placed {
		h.phrase, h.mood, place = phrase(where+" "), going, ""
		h.ranked = h.rank(h.phrase, h.expects)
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
	return m != nil && (m.kind == world.Tools && m.score >= surely || m.kind == world.Places && m.nearest.phrase == h.phrase)
}

func (h *hearing) present(person string) bool {
	return person == h.To || slices.ContainsFunc(h.Moves, func(c world.Command) bool { return c.Person == person })
}
