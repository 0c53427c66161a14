package hear

import (
	"slices"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

// shared counts the different words of a that b has.
func shared(a, b []string) (n int) {
	for i, w := range a {
		if slices.Contains(b, w) && !slices.Contains(a[:i], w) {
			n++
		}
	}
	return n
}

// overlap counts shared meaning. Shared glue only breaks ties.
func overlap(c, o grammar.Clause) int {
	n := 10*shared(c.Senses, o.Senses) + min(shared(c.Glue, o.Glue), 4)
	if len(c.Senses) > 1 && slices.Contains(c.Senses, grammar.AnyNumber) && slices.Contains(o.Senses, grammar.AnyNumber) && c.Negative != o.Negative {
		n -= 10 // "never got the 14 million" does not deny "paid 14 million"
	}
	if c.Denied != "" && c.Denied == o.Denied {
		n += 5
	}
	if len(c.Senses) > 0 && slices.Equal(c.Senses, o.Senses) && shared(o.Glue, c.Glue) == len(o.Glue) {
		n += 10 // word for word, but for any negation
	}
	return n
}

// reverses reports whether c is o with one word turned to its opposite.
func (m *matcher) reverses(c, o grammar.Clause) bool {
	alike := c.Negative == o.Negative && shared(c.Senses, o.Senses) >= len(c.Senses)-1
	return alike && slices.ContainsFunc(c.Senses, func(s string) bool {
		return !slices.Contains(o.Senses, s) && slices.Contains(o.Senses, m.grammar.Opposite(s))
	})
}

// affirms reports whether a line says what a subject's wordings say, and not the
// reverse. Each clause is set beside the wordings' clauses of either polarity, so
// a fact that is itself worded with a "not" is still matched by one.
func (m *matcher) affirms(p grammar.Phrase, s *subject) bool {
	var wordings []grammar.Clause
	for _, ex := range s.examples {
		wordings = append(wordings, m.parser.Clauses(ex.phrase, s.kind)...)
	}
	var support, dissent int
	for _, said := range m.parser.Clauses(p, s.kind) {
		with, against, flat := m.weighClause(said, wordings, s.kind == world.Facts)
		bareNo := said.Negative && len(said.Senses) == 0 && with < 2
		retracted := bareNo && support > 0 && s.kind == world.Tools // "open it. No, don't"
		if flat || retracted {
			return false
		}
		support, dissent = max(support, with), max(dissent, against)
	}
	return support >= dissent
}

// weighClause returns a clause's best overlap with wordings that agree with it and
// that do not, and whether it flatly denies one.
func (m *matcher) weighClause(said grammar.Clause, wordings []grammar.Clause, claim bool) (with, against int, flat bool) {
	vouched := slices.ContainsFunc(wordings, func(w grammar.Clause) bool { return w.Vouches })
	fault := claim && !vouched // no wording says that anything is sound
	if fault && said.Reassures {
		return 0, 0, true
	}
	for _, w := range wordings {
		n := overlap(said, w)
		meetsLapse := said.Negative && w.Either
		isLapse := said.Either && (said.Negative || w.Negative)
		deniesTheSame := slices.Contains(w.Senses, said.Denied) || slices.Contains(said.Senses, w.Denied)
		switch {
		case m.reverses(said, w):
			if n += 10; n > against {
				against, flat = n, true
			}
		case claim && (meetsLapse || isLapse), fault && said.DeniesSound:
			with = max(with, n)
		case said.Negative != w.Negative:
			if n > against {
				against, flat = n, deniesTheSame
			}
		case said.Denied == "" || deniesTheSame: // two denials agree only if they deny the same thing
			with = max(with, n)
		}
	}
	return with, against, flat && against > with
}
