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

const (
	oneSense = 10
	rarely   = 6 // one wording in this many
)

// overlap counts shared meaning. Shared glue only breaks ties.
func overlap(c, o grammar.Clause) int {
	n := oneSense*shared(c.Senses, o.Senses) + min(shared(c.Glue, o.Glue), 4)
	if len(c.Senses) > 1 && slices.Contains(c.Senses, grammar.AnyNumber) && slices.Contains(o.Senses, grammar.AnyNumber) && c.Negative != o.Negative {
		n -= oneSense // "never got the 14 million" does not deny "paid 14 million"
	}
	if c.Denied != "" && c.Denied == o.Denied {
		n += 5
	}
	if len(c.Senses) > 0 && slices.Equal(c.Senses, o.Senses) && shared(o.Glue, c.Glue) == len(o.Glue) {
		n += oneSense // word for word, but for any negation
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
	var vouching int
	for i, ex := range s.examples {
		clauses := m.parser.Clauses(ex.phrase, s.kind)
		wordings = append(wordings, clauses...)
		switch vouches := slices.ContainsFunc(clauses, func(c grammar.Clause) bool { return c.Vouches }); {
		case vouches && i == 0:
			vouching += len(s.examples) // its name is worth all the rest
		case vouches:
			vouching++
		}
	}
	claim := s.kind == world.Facts
	fault := claim && vouching*rarely < len(s.examples) // it seldom says that anything is sound
	var support, dissent, denial int
	for _, said := range m.parser.Clauses(p, s.kind) {
		if fault && said.Reassures || contradicts(said, wordings) {
			return false
		}
		with, against, flat := m.weighClause(said, wordings, claim, fault)
		bareNo := said.Negative && len(said.Senses) == 0 && with < 2
		retracted := bareNo && support > 0 && s.kind == world.Tools // "open it. No, don't"
		if retracted || flat && !claim {
			return false
		}
		if flat {
			denial = max(denial, against)
		}
		support, dissent = max(support, with), max(dissent, against)
	}
	// One clause of a long claim may deny a detail of one wording.
	return support >= dissent-leeway(claim, support, denial) && (denial == 0 || support > denial)
}

// leeway is how much more a claim may share with wordings of the other polarity, if it flatly denies none.
// A fact is worded both ways: "it was left behind", "it was never loaded".
func leeway(claim bool, support, denial int) int {
	if claim && denial == 0 && support >= oneSense {
		return 2 * oneSense
	}
	return 0
}

// contradicts is true of a clause that is one of the wordings but for a negation.
func contradicts(said grammar.Clause, wordings []grammar.Clause) bool {
	has := func(negative bool) bool {
		return slices.ContainsFunc(wordings, func(w grammar.Clause) bool {
			return w.Negative == negative && !w.Either && slices.Equal(w.Senses, said.Senses)
		})
	}
	return len(said.Senses) > 1 && !said.Either && has(!said.Negative) && !has(said.Negative)
}

// weighClause returns a clause's best overlap with wordings that agree with it and
// that do not, and whether it flatly denies one.
func (m *matcher) weighClause(said grammar.Clause, wordings []grammar.Clause, claim, fault bool) (with, against int, flat bool) {
	for _, w := range wordings {
		n := overlap(said, w)
		meetsLapse := said.Negative && w.Either
		isLapse := said.Either && (said.Negative || w.Negative)
		deniesTheSame := slices.Contains(w.Senses, said.Denied) || slices.Contains(said.Senses, w.Denied)
		switch {
		case m.reverses(said, w):
			if n += oneSense; n > against {
				against, flat = n, true
			}
		case claim && (meetsLapse || isLapse), fault && said.DeniesSound:
			with = max(with, n)
		case said.Negative != w.Negative:
			if n > against {
				against, flat = n, deniesTheSame
			}
		case said.Denied == "" || deniesTheSame || claim && n >= 2*oneSense: // two denials agree only if they deny the same thing
			with = max(with, n)
		}
	}
	return with, against, flat && against > with
}
