// Package korean is the grammar by which Korean is heard.
//
// A line's form is read from its text, by rules in which every space is
// optional. What is left is reduced to stems, and only those are scored.
package korean

import (
	"strings"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

type korean struct{ names names }

// New returns the grammar for a story with these people.
func New(people []world.Person) grammar.Grammar { return korean{newNames(people)} }

func (k korean) Wording(text string) (grammar.Phrase, grammar.Act) {
	words := strings.Fields(tidy(text))
	rest, act := frame(k.names.mark(strings.Join(words[:min(len(words), grammar.LongestWording)], " ")))
	return reduce(rest), act
}

func (korean) Term(word string) grammar.Term { return termOf(word) }

func (korean) Opposite(sense string) string { return kin().opposite[sense] }

// A parser is the grammar with what it has learned from the moves in scope.
type parser struct {
	names names
	term  func(word string) grammar.Term
	known lexicon
}

func (k korean) Parser(v grammar.Vocabulary) grammar.Parser {
	r := &parser{names: k.names, term: v.Term, known: lexicon{}}
	for _, wording := range v.Wordings() {
		for _, word := range wording.Words() {
			r.known[word] = true
		}
	}
	return r
}

func (r *parser) Parse(typed string, in grammar.Context) grammar.Line {
	plain := tidy(typed)
	text := r.known.respace(r.names.mark(plain))
	line := grammar.Line{
		Plain: r.utterance(text, "", in), Walk: r.walk(text), Wait: r.wait(text, in),
		Viewed: viewed(plain), Restated: restated(plain),
	}
	if answer := answer(typed, r.names.unaddressed(plain), in.Held); answer.Sure {
		line.Plain.Stock = append([]grammar.Stock{answer}, line.Plain.Stock...)
	} else if answer.Move.Verb != "" {
		line.Plain.Stock = append(line.Plain.Stock, answer)
	}
	if claim, source := r.cite(text); source != "" {
		line.Cited = new(r.utterance(claim, source, in))
	}
	return line
}

func (r *parser) utterance(text, citing string, in grammar.Context) grammar.Utterance {
	whole, person, reported := r.address(text, in)
	rest, act := frame(whole)
	u := grammar.Utterance{
		Act: act, Phrase: reduce(rest), Whole: reduce(whole), To: r.names.id(person), Citing: citing,
		Stock: stock(whole, in), Amending: amendment(whole),
		Chat: is(whole, smallTalk), Feeling: is(whole, feeling), Assent: is(whole, assent), FollowsUp: is(whole, followsUp),
	}
	switch {
	case reported != grammar.Unmarked:
		u.Act = reported
	case citing != "":
		u.Act = grammar.Telling
	case act == grammar.Going && u.To != "": // it is they who are to go
		u.Act = grammar.Requesting
	}
	if person == world.None {
		person = r.names.index(in.Listener)
	}
	if u.Act == grammar.Asking && person != world.None && is(whole, personal) {
		u.Personal = grammar.Join(grammar.PersonWord(person))
	}
	u.Parts = parts(whole)
	return u
}
