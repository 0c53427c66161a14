package hear

import (
	"slices"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

// shortClaim is how many things a claim may mention for its figure to be the point of it.
const shortClaim = 5

// bars is true of a claim, call or walk that a line denies, only asks about, or gets wrong. No weight can overrule it.
func (h *hearing) bars(m match, t take, line grammar.Line) bool {
	switch {
	case t.isExampleOf(m):
		return false
	case t.Act == grammar.Examining && m.nearest.act != grammar.Examining && (m.kind != world.Tools || m.score < surely):
		return true
	case m.kind == world.Topics && h.isForeign(t):
		return true
	case m.kind == world.Topics:
		isSaidSo := m.score >= surely && m.nearest.act != grammar.Asking // as "I won't tell" is, of a topic
		return !asks(t.Utterance) && !isSaidSo && h.deniesRival(m, t)
	}
	whole := line.Plain.Phrase // another sentence may take this one back
	if t.part == "cited" || t.part == "last" && m.kind == world.Tools {
		whole = t.Phrase
	}
	switch {
	case t.Act == grammar.Asking && m.nearest.act != grammar.Asking, !h.affirms(whole, m.subject):
		return true
	case m.kind == world.Places:
		isDenial := slices.ContainsFunc(h.parser.Clauses(line.Plain.Phrase, m.kind), func(c grammar.Clause) bool { return c.Negative })
		return !h.namesPlace(t, m.subject) && (isDenial || !slices.Contains(h.haunts(t.Phrase), m.subject))
	case m.kind == world.Tools && t.Act == grammar.Going && len(h.senses(t.Phrase)) < 2:
		return true // a walk that only shares a word with a call
	case m.kind == world.Tools && len(h.domain.Tools[m.index].Params) > 0:
		return false // its arguments will tell
	default:
		return len(h.senses(t.Phrase)) <= shortClaim && !h.sameFigures(t.Phrase, m.subject)
	}
}

// isForeign is true of a question about things that are neither in the story nor in the talk. Its form alone must not find a topic.
func (h *hearing) isForeign(t take) bool {
	const several = 3
	said := h.senses(t.Phrase)
	isStrange := !slices.ContainsFunc(said, func(sense string) bool { return h.rarityOf(sense) > 0 })
	isSubstantial := len(said) >= several || len(said) > 0 && !t.FollowsUp
	return isSubstantial && isStrange && h.echoed(said) == nil && h.near.neighbours == nil
}

// asks is true of a question, and of a line that has one.
func asks(u grammar.Utterance) bool {
	return u.Act == grammar.Asking || slices.ContainsFunc(u.Parts, func(p grammar.Part) bool { return p.Act == grammar.Asking })
}

// deniesRival reports whether a line is near a topic only because it contradicts a fact or tool on it.
func (h *hearing) deniesRival(topic match, t take) bool {
	rival := match{like: topic.like / 2}
	for _, o := range h.ranked {
		if isClaimOrCall := o.kind == world.Facts || o.kind == world.Tools; isClaimOrCall && o.like > rival.like {
			rival = o.match
		}
	}
	return rival.subject != nil && !h.affirms(t.Phrase, rival.subject)
}

// namesPlace reports whether a take has all of one of a place's names, or
// nothing but their words. One word in common would lead to the wrong house.
func (h *hearing) namesPlace(t take, s *subject) bool {
	said := h.senses(t.Phrase)
	if (t.Act == grammar.Going || t.Heading != "") && slices.ContainsFunc(s.examples, func(ex example) bool {
		return len(ex.senses) > 0 && shared(ex.senses, said) == len(ex.senses)
	}) {
		return true
	}
	return len(said) > 0 && !slices.ContainsFunc(said, func(sense string) bool { return !s.mentions(sense) })
}

// sameFigures reports false if a phrase gives a number where a subject's wordings all give others.
func (h *hearing) sameFigures(p grammar.Phrase, s *subject) bool {
	var said, written []string
	for _, f := range h.parser.Figures(p) {
		if f.Value != "" && !f.Hour { // a player may add a time to any claim
			said = append(said, f.Value)
		}
	}
	if len(said) == 0 {
		return true
	}
	for _, ex := range s.examples {
		for _, f := range h.parser.Figures(ex.phrase) {
			if f.Value != "" {
				written = append(written, f.Value)
			}
		}
	}
	return len(written) == 0 || shared(said, written) > 0
}
