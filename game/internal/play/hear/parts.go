package hear

import (
	"slices"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

// tryPersonal hears "who are you?" as a question on the topic named for the listener, if there is one.
func (h *hearing) tryPersonal() {
	if h.said.Personal == "" {
		return
	}
	if len(h.ranked) > 0 {
		onSomethingElse := h.fits(h.ranked[0]) && len(h.senses(h.said.Phrase)) > 0
		if onSomethingElse || h.ranked[0].score >= surely {
			return
		}
	}
	ranked := h.rank(h.said.Personal, h.expects)
	if len(ranked) == 0 {
		return
	}
	first := ranked[0]
	onListener := first.namedFor() == h.domain.Find(world.People, h.listener())
	if onListener && h.fits(first) && first.cover > 0.5 {
		h.promote(first)
	}
}

// tryLastQuestion hears "You look worried. Is it the wheel?" by its question alone,
// unless what comes before is plainly a claim or a request, or says who "she" is.
func (h *hearing) tryLastQuestion() {
	if len(h.senses(h.said.LastQuestion)) == 0 {
		return
	}
	if m := h.settle(); m != nil && (m.kind != world.Topics || m.score >= surely) {
		return
	}
	alone := *h
	alone.said.Phrase, alone.said.Act = h.said.LastQuestion, grammar.Asking
	alone.lean()
	if h.said.PointsBack && len(alone.ranked) > 0 && h.aboutAnother(alone.ranked[0]) {
		alone.said.Phrase = h.said.Phrase
		alone.lean()
	}
	if alone.settle() != nil {
		*h = alone
	}
}

// tryFirstAct hears "ring the bell and tell them why" as the act that it opens with.
func (h *hearing) tryFirstAct() {
	isCall := h.said.Act == grammar.Doing || h.said.Act == grammar.Requesting
	if !isCall || h.said.FirstAct == "" {
		return
	}
	if m := h.settle(); m != nil && m.kind == world.Tools {
		return
	}
	alone := *h
	alone.said.Phrase = h.said.FirstAct
	alone.lean()
	if m := alone.settle(); m != nil && m.kind == world.Tools {
		*h = alone
	}
}

// tryParts hears a line of several sentences by one of them, if the whole is unclear or tells what is no news.
func (h *hearing) tryParts() {
	if m := h.settle(); m != nil && h.tellsNews(m) {
		return
	}
	parts := slices.Clone(h.said.Parts)
	slices.Reverse(parts)
	if h.settle() != nil && slices.ContainsFunc(parts, func(p grammar.Part) bool { return p.Act == grammar.Asking }) {
		parts = append(parts, grammar.Part{Act: grammar.Asking, Phrase: h.said.Phrase}) // "It is cracked. What now?"
	}
	for _, part := range parts {
		alone := *h
		alone.said.Phrase, alone.said.Act = part.Phrase, part.Act
		alone.lean()
		m := alone.settle()
		if m == nil || part.Act == grammar.Unmarked || len(h.senses(part.Phrase)) == 0 {
			continue
		}
		// Another sentence may take this one back.
		if alone.expects(m.subject) && alone.tellsNews(m) && (m.kind == world.Topics || h.affirms(h.said.Phrase, m.subject)) {
			*h = alone
			return
		}
	}
}

// tellsNews is false only of a fact that whoever would be told it believes already.
func (h *hearing) tellsNews(m *match) bool {
	if m.kind != world.Facts {
		return true
	}
	move, _, _ := h.move(m.subject)
	return h.isNews(move)
}

// aboutAnother is true of a topic named for someone who is neither mentioned nor listening.
func (h *hearing) aboutAnother(m match) bool {
	person := m.namedFor()
	if m.kind != world.Topics || person == world.None {
		return false
	}
	mentioned := slices.Contains(h.said.Whole.Words(), grammar.PersonWord(person))
	return !mentioned && h.domain.ID(world.People, person) != h.listener()
}

// namedFor returns the person whose name is the whole of a subject's name, or world.None.
func (s *subject) namedFor() int {
	if name := s.examples[0].phrase.Words(); len(name) == 1 {
		return grammar.PersonOf(name[0])
	}
	return world.None
}

// preferThings keeps "do you trust the gauge?" from a topic that has only "do you trust her?".
// If the thing is too weak a fit, it is only offered.
func (h *hearing) preferThings() {
	if len(h.ranked) == 0 || h.said.Act != grammar.Asking || !h.aboutAnother(h.ranked[0]) {
		return
	}
	unexplained := slices.DeleteFunc(h.senses(h.said.Phrase), func(s string) bool { return h.ranked[0].senses[s] })
	for _, m := range h.ranked[1:] {
		aboutThing := m.kind == world.Topics && !h.aboutAnother(m)
		explains := slices.ContainsFunc(unexplained, func(s string) bool { return m.senses[s] })
		if aboutThing && explains && m.score >= h.least/2 {
			h.promote(m)
			return
		}
	}
}
