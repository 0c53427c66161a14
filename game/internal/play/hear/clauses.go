package hear

import (
	"slices"

	"countersign/engine/world"
)

var (
	lastQuestion = pattern(`. [.] <[^.]+ \? >$`)
	thirdPerson  = pattern(`\b(he|she|him|her|his) `)
	actThenWords = pattern(`^<.+? >(, )?(and|then) (then )?(tell|warn|say|ask|let) `)
)

// tryLastQuestion hears "You look worried. Is it the wheel?" by its question alone,
// unless what comes before is plainly a claim or a request, or says who "she" is.
func (h *hearing) tryLastQuestion() {
	_, last, ok := h.phrase.cut(lastQuestion)
	if !ok {
		return
	}
	if m := h.settle(); m != nil && (m.kind != world.Topics || m.score >= surely) {
		return
	}
	alone := *h
	if alone.phrase, alone.mood = frame(phrase(last + " ")); alone.mood != question || len(h.senses(alone.phrase)) == 0 {
		return
	}
	if alone.lean(); alone.phrase.is(thirdPerson) && len(alone.ranked) > 0 && h.aboutAnother(alone.ranked[0]) {
		alone.phrase = h.phrase
		alone.lean()
	}
	if alone.settle() != nil {
		*h = alone
	}
}

// tryFirstAct hears "ring the bell and tell them why" as the act that it opens with.
func (h *hearing) tryFirstAct() {
	_, first, ok := h.phrase.cut(actThenWords)
	if !ok || h.mood != deed && h.mood != order {
		return
	}
	if m := h.settle(); m != nil && m.kind == world.Tools {
		return
	}
	alone := *h
	alone.phrase = phrase(first + " ")
	alone.lean()
	if m := alone.settle(); m != nil && m.kind == world.Tools {
		*h = alone
	}
}

// aboutAnother is true of a topic named for someone who is neither mentioned nor listening.
func (h *hearing) aboutAnother(m match) bool {
	name := m.examples[0].phrase.words()
	return m.kind == world.Topics && len(name) == 1 && isPerson(name[0]) &&
		!slices.Contains(h.whole.words(), name[0]) && h.domain.ID(world.People, personOf(name[0])) != h.listener()
}

// preferThings keeps "do you trust the gauge?" from a topic that has only "do you trust her?".
// If the thing is too weak a fit, it is only offered.
func (h *hearing) preferThings() {
	if len(h.ranked) == 0 || h.mood != question || !h.aboutAnother(h.ranked[0]) {
		return
	}
	unexplained := slices.DeleteFunc(h.senses(h.phrase), func(s string) bool { return h.ranked[0].senses[s] })
	for _, m := range h.ranked[1:] {
		if m.kind == world.Topics && !h.aboutAnother(m) && m.score >= h.least/2 && slices.ContainsFunc(unexplained, func(s string) bool { return m.senses[s] }) {
			h.promote(m)
			return
		}
	}
}
