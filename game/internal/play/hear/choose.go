package hear

import (
	"slices"

	"countersign/engine/world"
)

const (
	rival  = 0.7 // how nearly as like the line a subject must be, for the mood to favour it
	pooled = 0.5 // how much of a question's fit to a fact goes to the fact's topic
)

// lean ranks the subjects, and lets the line's mood choose between a topic, a
// fact and a tool that are about the same thing.
func (h *hearing) lean() {
	h.ranked = h.pool(h.rank(h.phrase, func(*subject) bool { return true }))
	h.preferThings()
	if len(h.ranked) == 0 {
		return
	}
	first := h.ranked[0]
	if h.expects(first.subject) && h.fits(first) || h.authored(first) && h.mood != going {
		return
	}
	suited := h.pool(h.rank(h.phrase, func(s *subject) bool { return h.expects(s) || h.mood == question && s.kind == world.Facts }))
	if len(suited) == 0 || !h.expects(suited[0].subject) || !h.fits(suited[0]) {
		return
	}
	if suited[0].like >= rival*first.like || h.mood == going && h.namesPlace(suited[0].subject) {
		h.promote(suited[0])
	}
}

func (h *hearing) expects(s *subject) bool {
	switch h.mood {
	case question:
		return s.kind == world.Topics
	case statement:
		return s.kind == world.Facts
	case order, deed:
		return s.kind == world.Tools
	case going:
		return s.kind == world.Places
	default:
		return true
	}
}

// authored reports whether the author put a subject much as the line does, in the same mood.
func (h *hearing) authored(m match) bool { return m.score >= surely && m.nearest.mood == h.mood }

// pool turns a question about a fact into a question on the fact's topic.
func (h *hearing) pool(ranked []match) []match {
	if h.mood != question {
		return ranked
	}
	for i, m := range ranked {
		if m.kind != world.Facts || m.score <= 0 || h.domain.Facts[m.index].Topic == world.None || h.authored(m) {
			continue
		}
		topic := h.subjects[h.first[world.Topics]+h.domain.Facts[m.index].Topic]
		if !slices.Contains(h.scope, topic) {
			continue
		}
		at := slices.IndexFunc(ranked, func(o match) bool { return o.subject == topic })
		if at < 0 {
			at, ranked = len(ranked), append(ranked, match{subject: topic, nearest: m.nearest})
		}
		ranked[at].score += pooled * m.score
		ranked[at].like = max(ranked[at].like, m.like)
		ranked[i].score = min(m.score, ranked[at].score) / 2
	}
	sortMatches(ranked)
	return ranked
}

var you = set("you your yourself")

// tryPersonal hears "who are you?" as a question on the topic named for the listener, if there is one.
func (h *hearing) tryPersonal() {
	words, listener := h.phrase.words(), personWord(h.domain.Find(world.People, h.listener()))
	if h.mood != question || h.whole.is(smallTalk) || !slices.ContainsFunc(words, func(w string) bool { return you[w] }) {
		return
	}
	if len(h.ranked) > 0 && (h.ranked[0].score >= surely || h.fits(h.ranked[0]) && len(h.senses(h.phrase)) > 0) {
		return
	}
	for i, w := range words {
		if you[w] {
			words[i] = listener
		}
	}
	ranked := h.rank(join(words), h.expects)
	if len(ranked) > 0 && h.fits(ranked[0]) && ranked[0].cover > 0.5 && ranked[0].examples[0].phrase == join([]string{listener}) {
		h.promote(ranked[0])
	}
}

func (h *hearing) promote(m match) {
	h.ranked = slices.Insert(slices.DeleteFunc(h.ranked, func(o match) bool { return o.subject == m.subject }), 0, m)
}
