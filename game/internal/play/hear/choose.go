package hear

import (
	"slices"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

const (
	rival  = 0.7 // how nearly as like the line a subject must be, for the act to favour it
	pooled = 0.5 // how much of a question's fit to a fact goes to the fact's topic
)

// lean ranks the subjects, and lets the line's act choose between a topic, a
// fact and a tool that are about the same thing.
func (h *hearing) lean() {
	h.ranked = h.ranking(func(*subject) bool { return true })
	h.preferThings()
	if len(h.ranked) == 0 {
		return
	}
	first := h.ranked[0]
	asExpected := h.expects(first.subject) && h.fits(first)
	if asExpected || h.authored(first) && h.said.Act != grammar.Going {
		return
	}
	suited := h.ranking(func(s *subject) bool { return h.expects(s) || h.said.Act == grammar.Asking && s.kind == world.Facts })
	if len(suited) == 0 || !h.expects(suited[0].subject) || !h.fits(suited[0]) {
		return
	}
	if suited[0].like >= rival*first.like || h.said.Act == grammar.Going && h.namesPlace(suited[0].subject) {
		h.promote(suited[0])
	}
}

// actKinds is the kind of subject that each act looks for.
var actKinds = map[grammar.Act]world.Kind{
	grammar.Asking: world.Topics, grammar.Telling: world.Facts, grammar.Requesting: world.Tools, grammar.Doing: world.Tools, grammar.Going: world.Places,
	grammar.Examining: world.Tools,
}

func (h *hearing) expects(s *subject) bool {
	kind, marked := actKinds[h.said.Act]
	return !marked || s.kind == kind
}

// authored reports whether the author put a subject much as the line does, as the same act.
func (h *hearing) authored(m match) bool { return m.score >= surely && m.nearest.act == h.said.Act }

// pool turns a question about a fact into a question on the fact's topic.
func (h *hearing) pool(ranked []match) []match {
	if h.said.Act != grammar.Asking {
		return ranked
	}
	for i, m := range ranked {
		hasTopic := m.kind == world.Facts && h.domain.Facts[m.index].Topic != world.None
		if !hasTopic || m.score <= 0 || h.authored(m) {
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

func (h *hearing) promote(m match) {
	h.ranked = slices.Insert(slices.DeleteFunc(h.ranked, func(o match) bool { return o.subject == m.subject }), 0, m)
}
