// Package korean is the grammar by which Korean is heard.
//
// A line's form is read from its text, by rules in which every space is
// optional. What is left is reduced to stems, and only those are scored.
package korean

import (
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

type korean struct{ names names }

// New returns the grammar for a story with these people.
func New(people []world.Person) grammar.Grammar { return korean{newNames(people)} }

func (k korean) Wording(text string) (grammar.Phrase, grammar.Act) {
	words := strings.Fields(tidy(text))
	rest, act := frame(punctuate(k.names.mark(strings.Join(words[:min(len(words), grammar.LongestWording)], " "))))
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
	marked := punctuate(r.names.mark(plain))
	text := r.known.respace(marked)
	line := grammar.Line{
		Plain: r.utterance(text, "", in), Walk: r.walk(marked), Wait: r.wait(marked, in), Restated: restated(plain), Closing: r.closing(punctuate(plain), in),
	}
	// The words for the game's own moves are read before any is mended or parted.
	unaddressed, _, _ := r.address(marked, in)
	line.Plain.Stock, line.Viewed = stock(unaddressed, in), viewed(r.names.unaddressed(plain), line.Plain.To != "")
	if in.Held.ID != "" {
		r.atHold(&line.Plain, typed, punctuate(unaddressed), in.Held)
	}
	if claim, source := r.cite(text); source != "" {
		line.Cited = new(r.utterance(claim, source, in))
	}
	return line
}

// atHold adds what a line says to the call that waits.
func (r *parser) atHold(u *grammar.Utterance, typed, text string, call grammar.Call) {
	answer := r.answer(typed, text, call)
	if answer.Sure {
		u.Stock = append([]grammar.Stock{answer}, u.Stock...)
	} else if answer.Move.Verb != "" {
		u.Stock = append(u.Stock, answer)
	}
	if !answer.Sure || answer.Move.Verb != world.VerbApprove {
		u.Amending, u.Offers = amendment(text), offers(text)
	}
}

// closing reads the last clause of "오늘은 망했다. 자자" alone.
func (r *parser) closing(text string, in grammar.Context) grammar.Closing {
	_, end, ok := cut(text, lastClause)
	if !ok {
		return grammar.Closing{}
	}
	marked := r.names.mark(end)
	asks := func(s grammar.Stock) bool { return s.Move.Verb == world.VerbQuestion }
	return grammar.Closing{Stock: slices.DeleteFunc(stock(marked, in), asks), Wait: r.wait(marked, in), Restated: restated(end)}
}

func (r *parser) utterance(text, citing string, in grammar.Context) grammar.Utterance {
	whole, person, reported := r.address(text, in)
	rest, act := frame(whole)
	u := grammar.Utterance{
		Act: act, Phrase: reduce(rest), Whole: reduce(whole), To: r.names.ID(person), Citing: citing,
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
		person = r.names.Index(in.Listener)
	}
	if u.Act == grammar.Asking && person != world.None && is(whole, personal) {
		rest, _, _ := cut(rest, personal)
		u.Personal = grammar.Join(grammar.PersonWord(person)) + reduce(rest)
	}
	u.Parts = parts(whole)
	return u
}
