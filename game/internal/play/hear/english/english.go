// Package english is the grammar by which English is heard.
package english

import (
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

type english struct{ names names }

// New returns the grammar for a story with these people.
func New(people []world.Person) grammar.Grammar { return english{newNames(people)} }

func (e english) Wording(text string) (grammar.Phrase, grammar.Act) {
	words := split(text)
	return frame(grammar.Join(e.names.mark(words[:min(len(words), grammar.LongestWording)])...))
}

func (english) Term(word string) grammar.Term { return termOf(word) }

func (english) Opposite(sense string) string { return kin().opposite[sense] }

// A parser is the grammar with what it has learned from the moves in scope.
type parser struct {
	names   names
	term    func(word string) grammar.Term
	speller speller
	verbs   map[string]bool // the senses with which a tool's wordings begin
}

func (e english) Parser(v grammar.Vocabulary) grammar.Parser {
	r := &parser{names: e.names, term: v.Term, verbs: map[string]bool{}}
	words := e.names.words()
	for kind, wording := range v.Wordings() {
		for i, w := range wording.Words() {
			words[w] = true
			opensCall := i == 0 && kind == world.Tools
			if opensCall && !glue[w] && !grammar.IsPerson(w) {
				r.verbs[v.Term(w).Sense] = true
			}
		}
	}
	r.speller = newSpeller(words, v.Term)
	return r
}

func (r *parser) Parse(typed string, in grammar.Context) grammar.Line {
	words := split(typed)
	mended := withoutOaths(r.speller.mend(words))
	p := withoutScene(grammar.Join(r.names.mark(mended)...))
	line := grammar.Line{Plain: r.utterance(p, "", in), Walk: r.walk(p, in), Wait: r.wait(p, in), Viewed: viewed(typed), Restated: restated(words)}
	if !slices.Equal(words, mended) { // the speller knows no thing's name, so its guess comes second
		line.Restated = append(line.Restated, restated(mended)...)
	}
	if p.Is(whereIs) {
		line.Restated = append(line.Restated, "map")
	}
	if _, end, ok := grammar.Join(mended...).Cut(closing); ok {
		last := grammar.Join(r.names.mark(strings.Fields(end))...)
		passesTime := func(s grammar.Stock) bool {
			return s.Move.Verb == world.VerbWait || s.Move.Verb == world.VerbSleep || s.Move.Verb == world.VerbAgain
		}
		stock := slices.DeleteFunc(r.stock(last, last, in), func(s grammar.Stock) bool { return !passesTime(s) })
		line.Closing = grammar.Closing{Stock: stock, Wait: r.wait(last, in), Restated: slices.DeleteFunc(restated(strings.Fields(end)), isAboutAThing)}
	}
	if _, what, ok := grammar.Join(words...).Cut(whatIsIn); ok {
		line.Closing.Restated = append(line.Closing.Restated, "examine "+what)
	}
	if in.Held.ID == "" {
		line.Cues = r.moveCues(grammar.Join(r.names.mark(mended)...), in)
	} else {
		verdicts := r.verdicts(p, in.Held)
		line.Cues, line.MayRefuse = r.answerCues(p, in.Held, verdicts), mayRefuse(p, verdicts)
	}
	if winks(typed) {
		for i, s := range line.Plain.Stock {
			line.Plain.Stock[i].Sure = s.Sure && s.Move.Verb != world.VerbApprove
		}
	}
	if claim, source := r.cite(p); source != "" {
		line.Cited = new(r.utterance(claim, source, in))
	}
	return line
}

func (r *parser) utterance(p grammar.Phrase, citing string, in grammar.Context) grammar.Utterance {
	whole, person, reported := r.address(p, in)
	u := grammar.Utterance{
		Reported: reported != grammar.Unmarked, Whole: whole, To: r.names.ID(person), Citing: citing,
		Feeling: whole.Is(feeling) || p.Is(thanksFirst), FollowsUp: whole.Is(followsUp), Parts: parts(whole),
		Stock: r.stock(p, whole, in), Chat: whole.Is(smallTalk), Assent: whole.Is(assent), TakesUp: whole.Is(takesUp),
	}
	if in.Held.ID != "" {
		u.Amending, u.Offers = amendment(whole), offers(whole)
	}
	u.Phrase, u.Act = frame(whole)
	u.Act = r.act(u, reported)
	if person == world.None {
		person = r.names.Index(in.Listener)
	}
	if u.Act == grammar.Asking && !u.Chat {
		u.Personal = personal(u.Phrase, person)
	}
	if named := r.names.Index(in.Named); u.Act == grammar.Asking && named != world.None && u.Phrase.Is(onlyThem) {
		u.Phrase = grammar.Join(grammar.PersonWord(named))
	}
	u.FirstAct, u.Heading = firstAct(u.Phrase), heading(whole)
	return u
}

// act weighs the act that a line's opening shows against the rest of its form.
func (r *parser) act(u grammar.Utterance, reported grammar.Act) grammar.Act {
	toldToAct := reported == grammar.Telling && u.Act == grammar.Requesting // "tell her she must shut it"
	mayCommand := u.Act == grammar.Unmarked || u.Act == grammar.Telling
	switch {
	case reported != grammar.Unmarked && !toldToAct:
		return reported
	case u.Act == grammar.Going && u.To != "": // it is they who are to go
		return grammar.Requesting
	case u.Citing != "":
		return grammar.Telling
	case mayCommand && r.commands(u.Phrase):
		return grammar.Doing
	default:
		return u.Act
	}
}
