package english

import (
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

const (
	someone  = `<@\d+ >`
	anyone   = `<@\d+ |him |her |them >`
	greeting = `((hi|hello|hey|good|morning|afternoon|evening|ok|so|well|look|listen|sorry|thanks|thank you|excuse me|please|oh|and|now) ([,.] )?)*`
	intent   = `((i|we) (want( to)?|would like to|need( to)?|will|should|am going to|must|have to|(had|would) better) |i |let (me|us) |time to |can i |please |now |then |quickly |leave and |go (and )?)*`
)

var (
	asked = grammar.Pattern(`^`, intent, `(ask|question|quiz|(talk|speak|chat) (to|with)|check with) `, anyone)
	told  = grammar.Pattern(`^`, intent, `(tell|warn|inform|remind|show|convince|persuade|promise|assure|(say|explain|mention) to) `, anyone,
		`|^`, intent, `let `, anyone, `know `)
	bidden = grammar.Pattern(`^`, intent, `(order|get|beg|urge) `, anyone, `to |^request `, someone)
	toldTo = grammar.Pattern(`^`, intent, `(tell|explain|mention|report|say) <.+ >to @\d+ (\. )?$`)

	calledFirst = grammar.Pattern(`^`, greeting, someone, `([,.?] |$)`)
	calledLast  = grammar.Pattern(`([,.?]|\b(please|thanks|thank you|hello|hi|hey|morning|bye|cheers)) `, someone, `([.?] )?$`)
	calledAmid  = grammar.Pattern(`([,.?]|^thanks|^thank you|^sorry) `, someone, `[,.] `)
	endsInName  = grammar.Pattern(someone, `([.?] )?$`)
	// A name after one of these is no object.
	complete = grammar.Pattern(`\b(now|today|tonight|then|here|there|it|that|this|ok|job|work|done|one|luck|up|doing|going|sorry|night|evening|afternoon) $`)
	// Nor is one after these, or at the end of a line with "you" in it.
	afterNoun  = grammar.Pattern(`\b(the|a|your|my|on) \w+ $|\b(you|your) `)
	takesName  = grammar.Pattern(`\b(to|of|for|with|about|from|at|on|by|than|and|or|is|was|as|against|like|trust|know|see|seen|ask|tell|told|believe|blame|help|call|meet|met|find|wake|sack|protect|\w+ed|\w+ing) $`)
	namedFirst = grammar.Pattern(`^`, greeting, someone)
	// After a name with no comma, these begin a sentence of their own.
	freshStart = grammar.Pattern(`^(the|a|an|i|we|you|your|my|our|it|that|this|there|what|where|when|why|who|how|whose|which|please|tell|any|let|about|do|thanks|thank|sorry|@\d+|`,
		auxiliary, `(you|i|we|there)|`, auxiliary, `(the|your|it|that|this|@\d+) .*\?) `)

	// These do too, after the name of someone who is listening.
	mayAsk = grammar.Pattern(`^(any\w* |(is|are|was|were|has|have|does|did|will|can) (the|this|that|it|any\w*|every\w*) \w+ \w)`)

	predicate = grammar.Pattern(`^(is|are|was|were|has|had|will|did|does|'s) `)

	goesOn        = grammar.Pattern(`^(`, auxiliary, `|('s|and|or|said|told|thought|knew|got|put|never|always|also|just|really|only|here|too|as|at|in|on|of|to|for|with) |[,.?] )`)
	pluralSubject = grammar.Pattern(`^\w+s (are|were|go|have|must|should) `)

	toAct = grammar.Pattern(`^(to|for|(if|whether) (he|she|they) (can|could|will|would)) `)
	ofIt  = grammar.Pattern(`^(, )?(that|about|of|regarding|on) `)
)

// address finds whom a line is said to, as against whom it is about, and
// returns the rest. Reported speech ("ask her about…") also settles the act.
func (r *parser) address(p grammar.Phrase, in grammar.Context) (rest grammar.Phrase, person int, act grammar.Act) {
	if rest, who, ok := p.Cut(asked); ok && !strings.HasPrefix(string(rest), grammar.Owner) {
		return reported(rest, who, grammar.Asking)
	}
	if rest, who, ok := p.Cut(told); ok && !strings.HasPrefix(string(rest), grammar.Owner) {
		return reported(rest, who, grammar.Telling)
	}
	if rest, who, ok := p.Cut(bidden); ok {
		return rest, grammar.PersonOf(who), grammar.Requesting
	}
	if _, what, ok := p.Cut(toldTo); ok {
		words := strings.Fields(strings.TrimSuffix(string(p), grammar.Stop+" "))
		return reported(grammar.Phrase(what+" "), words[len(words)-1], grammar.Telling)
	}
	for i, called := range [...]grammar.Rule{calledFirst, calledLast, calledAmid} {
		if _, who, ok := p.Cut(called); ok {
			at := called().FindStringSubmatchIndex(string(p))
			if i == 0 && at[1] < len(p) {
				return p[at[1]:], grammar.PersonOf(who), grammar.Unmarked
			}
			before, after := p[:at[2]], p[at[3]:]
			if after == "" || grammar.IsMark(after.Words()[0]) {
				before = grammar.Phrase(strings.TrimSuffix(string(before), grammar.Pause+" "))
			}
			return before + after, grammar.PersonOf(who), grammar.Unmarked
		}
	}
	isHere := func(who string) bool { return slices.Contains(in.Present, r.names.ID(grammar.PersonOf(who))) }
	if rest, who, ok := p.Cut(endsInName); ok && (rest.Is(complete) || rest.Is(afterNoun) && !rest.Is(takesName)) && isHere(who) {
		return rest, grammar.PersonOf(who), grammar.Unmarked
	}
	if rest, who, ok := p.Cut(namedFirst); ok && (rest.Is(freshStart) || r.commands(rest) || isHere(who) && isHailed(rest)) {
		return rest, grammar.PersonOf(who), grammar.Unmarked
	}
	return p, world.None, grammar.Unmarked
}

// isHailed is true of what follows the name of someone who is listening, unless it goes on to speak of them.
func isHailed(rest grammar.Phrase) bool {
	first := wordAt(rest.Words(), 0)
	isAboutThem := rest.Is(goesOn) || inflected(first) && !rest.Is(pluralSubject)
	return rest.Is(mayAsk) || first != "" && !isAboutThem
}

func reported(rest grammar.Phrase, who string, act grammar.Act) (grammar.Phrase, int, grammar.Act) {
	if after, ok := strings.CutPrefix(string(rest), "not to "); ok {
		return grammar.Phrase("do not " + after), grammar.PersonOf(who), grammar.Requesting
	}
	if call, _, ok := rest.Cut(toAct); ok {
		return call, grammar.PersonOf(who), grammar.Requesting
	}
	rest, _, _ = rest.Cut(ofIt)
	return rest, grammar.PersonOf(who), act
}

// commands reports whether a phrase opens with the bare verb of some tool.
func (r *parser) commands(p grammar.Phrase) bool {
	first, rest, _ := strings.Cut(string(p), " ")
	if grammar.Phrase(rest).Is(predicate) {
		return false
	}
	sense := r.term(first).Sense
	return !inflected(first) && (r.verbs[sense] || r.verbs[kin().opposite[sense]])
}

func inflected(verb string) bool {
	participle := (strings.HasSuffix(verb, "ed") || strings.HasSuffix(verb, "ing")) && termOf(verb).Stem != verb
	endsInS := strings.HasSuffix(verb, "s") && !strings.HasSuffix(verb, "ss")
	return participle || endsInS || pastForms[verb]
}

var pastForms = set("paid sent gave took kept held left came went ran made wrote brought lent hid found saw spoke broke stole")
