package hear

import (
	"slices"

	"countersign/engine/world"
)

var (
	enough = 0.23  // the least score at which a line is heard
	surely = 0.5 // the score of a line that is all but one of the examples
	rival  = 0.7  // how nearly as like the line a subject must be, for the mood to favour it
)

// lean ranks the subjects, and lets the line's mood choose between a topic, a
// fact and a tool that are about the same thing.
func (h *hearing) lean() {
	h.ranked = h.pool(h.rank(h.phrase, func(*subject) bool { return true }))
	if len(h.ranked) == 0 {
		return
	}
	first := h.ranked[0]
	if h.expects(&h.subjects[first.subject]) && h.fits(first) || first.nearest.mood == h.mood && first.score >= surely {
		return // it is what the mood asks for, or the author put it this way too
	}
	suited := h.pool(h.rank(h.phrase, func(s *subject) bool { return h.expects(s) || h.mood == question && s.kind == world.Facts }))
	if len(suited) > 0 && h.expects(&h.subjects[suited[0].subject]) && suited[0].like >= rival*first.like && h.fits(suited[0]) {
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

// pool turns a question about a fact into a question on the fact's topic.
func (h *hearing) pool(ranked []match) []match {
	if h.mood != question {
		return ranked
	}
	for i, m := range ranked {
		s := &h.subjects[m.subject]
		if s.kind != world.Facts || m.score <= 0 || h.domain.Facts[s.index].Topic == world.None ||
			m.nearest.mood == question && m.score >= surely {
			continue
		}
		topic := h.first[world.Topics] + h.domain.Facts[s.index].Topic
		if _, inScope := slices.BinarySearch(h.scope, topic); !inScope {
			continue
		}
		at := slices.IndexFunc(ranked, func(o match) bool { return o.subject == topic })
		if at < 0 {
			at, ranked = len(ranked), append(ranked, match{subject: topic, nearest: m.nearest})
		}
		ranked[at].score += pooled * m.score
		ranked[at].like = max(ranked[at].like, m.like)
		ranked[i].score = m.score / 2
	}
	sortMatches(ranked)
	return ranked
}

var pooled = 0.5

// tryPersonal hears "who are you?" as a question on the topic that is the listener, if there is one.
func (h *hearing) tryPersonal() {
	words, listener := h.phrase.words(), personWord(h.domain.Find(world.People, h.listener()))
	if h.mood != question || h.whole.is(smallTalk) || !slices.ContainsFunc(words, func(w string) bool { return you[w] }) {
		return
	}
	if len(h.ranked) > 0 && h.fits(h.ranked[0]) && (len(h.senses(h.phrase)) > 0 || h.ranked[0].score >= surely+enough) {
		return
	}
	for i, w := range words {
		if you[w] {
			words[i] = listener
		}
	}
	ranked := h.rank(join(words), h.expects)
	if len(ranked) > 0 && h.fits(ranked[0]) && h.subjects[ranked[0].subject].examples[0].phrase == join([]string{listener}) {
		h.promote(ranked[0])
	}
}

var you = set("you your yourself")

func (h *hearing) promote(m match) {
	h.ranked = slices.Insert(slices.DeleteFunc(h.ranked, func(o match) bool { return o.subject == m.subject }), 0, m)
}

// best returns the subject that the line means, if that is clear.
func (h *hearing) best() (match, bool) {
	if len(h.ranked) == 0 {
		return match{}, false
	}
	return h.ranked[0], h.fits(h.ranked[0]) && h.means(h.ranked[0])
}

// fits reports whether a line is like enough to a subject.
func (h *hearing) fits(m match) bool { return m.score >= enough }

// means guards the moves that act or assert against a line that only resembles them.
func (h *hearing) means(m match) bool {
	s := &h.subjects[m.subject]
	if s.kind == world.Topics {
		return true
	}
	if h.mood == question && m.nearest.mood != question || !h.affirms(h.phrase, s) {
		return false
	}
	switch s.kind {
	case world.Places:
		return h.namesPlace(s)
	case world.Tools:
		return len(h.domain.Tools[s.index].Params) > 0 || sameFigures(h.phrase, s)
	default:
		return sameFigures(h.phrase, s)
	}
}

// namesPlace reports whether the line has all of one of a place's names, or
// nothing but their words. One word in common would lead to the wrong house.
func (h *hearing) namesPlace(s *subject) bool {
	said := h.senses(h.phrase)
	var all []string
	for _, ex := range s.examples {
		name := h.senses(ex.phrase)
		if len(name) > 0 && shared(name, said) == len(name) && h.mood != statement {
			return true
		}
		all = append(all, name...)
	}
	return len(said) > 0 && shared(said, all) == len(said)
}

// senses lists what a phrase is about, each once.
func (c *corpus) senses(p phrase) []string {
	var list []string
	for _, t := range c.termsOf(p) {
		if !glue[t.word] && !slices.Contains(list, t.sense) {
			list = append(list, t.sense)
		}
	}
	return list
}
