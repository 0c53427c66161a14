package hear

import (
	"slices"

	"countersign/engine/world"
	"countersign/internal/text"
)

const (
	leastToDescribe = 0.15 // the score at which some words describe a thing
	clearLead       = 0.6  // of the first score is the most that the second may have
)

// Order says which of some board orders a few words describe. It gives the nearest first, and whether that one is meant.
func (e *Ear) Order(words string, among []string) (nearest []string, sure bool) {
	return e.describes(words, world.Postings, among)
}

// Fact is Order for notes.
func (e *Ear) Fact(words string, among []string) (nearest []string, sure bool) {
	return e.describes(words, world.Facts, among)
}

func (e *Ear) describes(words string, kind world.Kind, among []string) (nearest []string, sure bool) {
	if words = text.Line(words); len(among) == 0 || TooLong(words) {
		return nil, false
	}
	c := e.corpus()
	scope := slices.DeleteFunc(slices.Clone(c.subjects), func(s *subject) bool {
		return s.kind != kind || !slices.Contains(among, e.domain.ID(kind, s.index))
	})
	phrase, _ := c.grammar.Wording(words)
	m := newMatcher(c, scope)
	ranked := m.rank(m.query(phrase), thorough, func(*subject) bool { return true })
	for _, m := range ranked[:min(len(ranked), offered)] {
		nearest = append(nearest, e.domain.ID(kind, m.index))
	}
	if len(ranked) == 0 {
		return nil, false
	}
	unrivalled := len(ranked) == 1 || ranked[1].score <= clearLead*ranked[0].score
	return nearest, ranked[0].score >= leastToDescribe && (ranked[0].cover >= 0.5 || ranked[0].score >= 2*leastToDescribe) && unrivalled
}
