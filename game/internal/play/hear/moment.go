package hear

import (
	"cmp"
	"math"
	"slices"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

// momentClues say how well a subject suits this moment of the game.
func (h *hearing) momentClues(c *clueList, o option) {
	id := h.domain.ID(o.kind, o.index)
	listener := h.domain.Find(world.People, cmp.Or(o.take.To, h.To))
	switch o.kind {
	case world.Facts:
		at := slices.IndexFunc(h.Learned, func(l Learning) bool { return l.Fact == id })
		if at >= 0 {
			source := h.domain.Find(world.People, h.Learned[at].From)
			c.add("lately learned", 1/float64(len(h.Learned)-at))
			c.flag("learned today", h.Learned[at].Today)
			c.flag("cites its source", o.take.Citing != "" && o.take.Citing == h.Learned[at].From)
			c.flag("names its source", source != world.None && source != listener && slices.Contains(o.take.Whole.Words(), grammar.PersonWord(source)))
		}
		c.flag("cites a believer", slices.Contains(h.Believed[id], o.take.Citing))
		c.flag("they believe it", listener != world.None && slices.Contains(h.Believed[id], h.domain.People[listener].ID))
	case world.Tools:
		c.flag("closed", h.isClosed(o.subject))
		c.add("prompted", h.prompting(o.subject))
		c.flag("offered", o.subject == h.onOffer)
		c.flag("offered, and taken up", o.subject == h.onOffer && o.take.TakesUp)
	case world.Places:
		c.flag("closed", h.isClosed(o.subject))
		c.flag("haunt", slices.Contains(h.haunts(o.take.Phrase), o.subject))
		c.flag("named whole", h.namesPlace(o.take, o.subject))
	}
}

// prompting is how much of a tool's wordings the last things said have used.
func (h *hearing) prompting(tool *subject) (sum float64) {
	var seen []string
	for _, s := range h.heard {
		for _, sense := range s.senses {
			if s.Fresh && !slices.Contains(seen, sense) {
				seen, sum = append(seen, sense), sum+float64(tool.senses[sense])
			}
		}
	}
	return math.Sqrt(sum)
}

// findOffer is the open call that the listener has just been speaking of, or nil.
func (h *hearing) findOffer() (best *subject) {
	most := 0.5
	for i, s := range h.about {
		if h.Moves[i].Verb != world.VerbRequest || h.Moves[i].Person != h.To || h.Moves[i].Args != nil {
			continue
		}
		if prompted := h.prompting(s); prompted > most && !h.isClosed(s) {
			best, most = s, prompted
		}
	}
	return best
}

func (h *hearing) isClosed(s *subject) bool {
	for i, about := range h.about {
		if about == s && (h.Closed == nil || !h.Closed(h.Moves[i])) {
			return false
		}
	}
	return true
}

// haunts lists where the player would look for those whom a phrase names, and who are not here.
func (h *hearing) haunts(p grammar.Phrase) (places []*subject) {
	for _, word := range p.Words() {
		person := h.domain.ID(world.People, grammar.PersonOf(word))
		if person == "" || h.present(person) {
			continue
		}
		if place := h.subjectOf(h.domain, world.Command{Verb: world.VerbGo, Subject: h.whereabouts(person)}); place != nil && h.inScope[place.at] {
			places = append(places, place)
		}
	}
	return places
}
