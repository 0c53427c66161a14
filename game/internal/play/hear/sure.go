package hear

import (
	"math"
	"slices"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

const (
	verbatim    = 0.8  // the score of one of the examples
	surely      = 0.5  // the score of a line that is all but one of the examples
	fairly      = 0.38 // the score at which a subject may be of a kind that the line's act does not expect
	slightCover = 0.2  // under this, a line has little to do with its subject but its form
	byFormAlone = 0.25 // the score that it then needs
	topicLead   = 0.7  // clearLead for a topic, as a wrong question costs less
	leastForAct = 0.22 // a wrong claim or call costs more than a wrong question
	nearMiss    = 0.75 // of the least score is enough, with a clear lead
	clearLead   = 0.6  // of the first score is the most that the second may have
)

// leastScore is the score under which a line is not heard. The more examples
// there are, the better an unrelated line will fit one of them by chance.
func leastScore(examples int) float64 {
	return min(max(0.008+0.03*math.Log(float64(examples)), 0.2), 0.24)
}

func (h *hearing) fits(m match) bool {
	return m.score >= h.least && (m.kind == world.Topics || m.score >= leastForAct)
}

// leads reports whether the nearest subject, though a weak fit, is a topic or of the
// kind that the act expects, shares a word with the line and has no rival.
func (h *hearing) leads() bool {
	first, lead := h.ranked[0], clearLead
	expected := h.said.Act != grammar.Unmarked && h.expects(first.subject)
	if first.kind == world.Topics {
		expected, lead = true, topicLead
	}
	near := first.cover > 0 && first.score >= nearMiss*h.least
	unrivalled := len(h.ranked) == 1 || h.ranked[1].score <= lead*first.score
	return expected && near && unrivalled
}

// settle returns the subject that the line means, or nil if that is not clear. A
// line that denies the nearest subject may be affirming a close second.
func (h *hearing) settle() *match {
	for i, m := range h.ranked {
		first := h.ranked[0]
		goodEnough := h.fits(m) || i == 0 && h.leads()
		closeToFirst := m.kind == first.kind && m.score >= rival*first.score
		covered := i == 0 || m.cover >= rival // a runner-up must account for most of the line
		if !goodEnough || !closeToFirst || !covered {
			break
		}
		if h.means(m) {
			return &h.ranked[i]
		}
		if m.kind == world.Topics || h.affirms(h.said.Phrase, m.subject) {
			break
		}
	}
	return nil
}

// means guards against a line that fits a subject and yet does not mean it.
func (h *hearing) means(m match) bool {
	switch {
	case h.isStray(m):
		return false
	case m.kind == world.Topics:
		return h.said.Act == grammar.Asking || h.authored(m) || !h.deniesRival(m)
	case h.said.Act == grammar.Asking && m.nearest.act != grammar.Asking, !h.affirms(h.said.Phrase, m.subject):
		return false
	case m.kind == world.Places:
		return h.namesPlace(m.subject)
	case m.kind == world.Tools && len(h.domain.Tools[m.index].Params) > 0:
		return true // its arguments will tell
	default:
		return !h.hangsOnOneWord(m) && h.sameFigures(m.subject)
	}
}

// isStray is true of a line that only shares a word with a subject of another kind: "jump in the sea" is no question on the tide.
func (h *hearing) isStray(m match) bool {
	formOnly := len(h.senses(h.said.Phrase)) == 0 && m.subject != h.favoured
	alike := m.isWordedAs(h.said.Act)
	switch {
	case formOnly && len(h.said.Whole.Words()) == 1:
		return m.score < verbatim
	case formOnly && m.score < fairly, m.cover < slightCover && m.score < byFormAlone:
		return true
	case h.expects(m.subject) || m.kind == world.Tools || m.kind == world.Places:
		return false
	case h.said.Act == grammar.Examining:
		return !h.authored(m)
	case h.said.Act == grammar.Going:
		return !alike
	case h.said.Act == grammar.Doing:
		return !alike && m.score < surely
	default:
		return h.said.Act == grammar.Telling && !alike && m.score < fairly
	}
}

// isWordedAs reports whether an author has put a subject as an act. A topic that can be
// had by a command is no mere matter for questions, and takes any form but a walk.
func (s *subject) isWordedAs(act grammar.Act) bool {
	return slices.ContainsFunc(s.examples[min(names, len(s.examples)):], func(ex example) bool {
		commands := ex.act == grammar.Requesting || ex.act == grammar.Doing
		return ex.act == act || s.kind == world.Topics && commands && act != grammar.Going
	})
}

// names is how many of a subject's first examples may be its name and its id.
const names = 2

// hangsOnOneWord is true of "call Alex" beside "call the boat", and false of "call".
func (h *hearing) hangsOnOneWord(m match) bool {
	known := slices.DeleteFunc(h.senses(h.said.Phrase), func(s string) bool { return !m.senses[s] })
	slender := len(known) < 2 && m.score < 2*leastForAct
	mostlyUnexplained := m.kind == world.Tools && m.cover < 0.5
	return slender && (mostlyUnexplained || !h.expects(m.subject))
}

// deniesRival reports whether a line is near a topic only because it contradicts a fact or tool on it.
func (h *hearing) deniesRival(topic match) bool {
	for _, m := range h.ranked {
		if m.kind != world.Topics && h.expects(m.subject) && m.like >= topic.like/2 {
			return !h.affirms(h.said.Phrase, m.subject)
		}
	}
	return false
}

// namesPlace reports whether the line has all of one of a place's names, or
// nothing but their words. One word in common would lead to the wrong house.
func (h *hearing) namesPlace(s *subject) bool {
	said := h.senses(h.said.Phrase)
	if h.said.Act == grammar.Going && slices.ContainsFunc(s.examples, func(ex example) bool {
		name := h.senses(ex.phrase)
		return len(name) > 0 && shared(name, said) == len(name)
	}) {
		return true
	}
	return len(said) > 0 && !slices.ContainsFunc(said, func(sense string) bool { return !s.senses[sense] })
}

// sameFigures reports false if the line gives a number where a subject's wordings all give others.
func (h *hearing) sameFigures(s *subject) bool {
	var said, written []string
	for _, f := range h.parser.Figures(h.said.Phrase) {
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
