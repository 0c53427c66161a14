package english

import (
	"slices"
	"strings"
	"unicode"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

// An answer to a hold is read a clause at a time. One clause that refuses is enough to
// refuse. To sign, every clause must be known to be harmless, since a list of the ways to
// doubt or to mock would never be complete.

const (
	yes = `(send|yes|yeah|yea|yep|yup|aye|ok|k|sure( thing)?|fine|all right|alright|very well|agreed?|approved?|granted|go (right )?ahead( with)?|go on|do (it|that|so)|you may|permission granted|` +
		`(counter)?sign(ed|ing)?( off( on)?)?|stamp(ed)?|allow(ed)?|authori[sz]ed?|confirm(ed)?|proceed|carry on|of course|certainly|absolutely|definitely|by all means|go for it|be my guest|gladly|(off|in) it goes|have it your way|you have your signature|go go( go)?|(i )?give (you )?my signature|(i am|am) agree|sign (it )?as it is|take it on|so be it|make it so|lgtm|` +
		`you (have|can have|have got) (it|my (signature|approval|permission|blessing)( to)?)|(would )?love to|count me in|(give|hand|pass) me the pen|give it here|press yes|here is (my|your) signature|put my (name|signature) (to|on) (it|that|this)|send (it|that|them)( through| off| on| out)?|put it through|green light|i am in|(am )?happy to( sign| approve)?|accept(ed)?|take (it|the (job|offer|deal))|let (it|that) (go )?through|sign (here|there|below|(by|at|under|beside) (the \w+|@\d+))|` + suits + `)`
	suits = `((it is a )?deal|(that |it |this )?(works|is (all )?(fine|ok|good|right now|correct|all right|alright))( (for|by|with) me)?|(that |it |this |all )?(sounds|looks|seems) (good|fine|fair|ok|reasonable|correct|right|in order)( to me)?|` +
		`that will do|suits me|fine (by|with) me|all good)`
	willing = `((so|well|whatever|ugh|then|now|just|please|and|i|(i|we|you) (will|can|am going to|want to|would like to|would be|hereby)|let us|let me) )*`

	no = `(no+|nope|nah|never|negative|no (way|chance|deal|can do|thanks|thank you|signature)|(absolutely|certainly|definitely|of course|rather|would rather|afraid|think|better) not|` +
		`refused?|den(y|ied)|reject(ed)?|declined?|veto(ed)?|disapproved?|cancel(led)?|abort|stop|(bin|scrap|drop|shred|tear) (it|that)( up)?|hold (off|it)( on)?|not (a|one) (penny|cent)|not there|bite my tongue|(have )?changed my mind|block(ed)?|forget (about )?it|(hard )?pass|(hell|heck) no|over my dead body|out of the question|` +
		`(request|permission) (denied|refused)|(the|my) answer is no|(say|said|have to say) no|do not think (so|that is (a good idea|wise|right|safe))|(that is )?(a )?(bad|terrible) idea|do not (you )?dare|(that is |it is )?not (happening|on|ok|acceptable|approved|allowed|good enough)|` +
		`not (today|tonight|yet|now|a chance|this time|this one|interested|likely|like (this|that)|on (those|these) terms|on my watch|on your life|in a million years)|do not|will not|can not|leave (it|them) (alone|be))`
	signing = `((counter)?sign(ing)?|approv(e|ing)|allow(ing)?|agree(ing)?|accept(ing)?|authori[sz](e|ing)|put(ting)? my (name|signature)|do(ing)? (it|that|this)|let(ting)? (you|that|this|it)|go(ing)? along|(a )?part(y)? (of|to)|lie|lying|stand for|hav(e|ing) (it|that|this))`
	regret  = `((on second thoughts?|sorry|i|we|am|afraid|but|well|lol|ha|actually|oh|um|hm+|wait|then|please|just|really|will|must|have to|and) )*`
	trailer = `((it|this|that|that one|then|now|anyway|again|quickly|this time|please|sorry|thanks|mate|sir|madam|@\d+|((the|this|that|your) )?(call|request|form|payment|transfer|letter|offer|thing|papers?|contract|opportunity|refund|correction)) )*`
)

var (
	clauseBreak = grammar.Pattern(`(^| )([,.?]|so|because) `)

	signs    = grammar.Pattern(`^(oh fine |right then |`, willing, yes, ` `, trailer, `(i will |and )?)+$`)
	firstYes = grammar.Pattern(`^((yes|yeah|yep|ok|fine|sure|all right|alright) )+`)
	// These may stand beside a yes, and are none themselves.
	agreeable = grammar.Pattern(`^(`, willing, `|@\d+ |(and )?(thanks|thank you) |great |good |good work |perfect |lovely |correct |exactly |quite right |point taken |with my blessing |with a flourish |(good )?now it is (ok|right|correct|fine) |(that|this) is the (one|deal) |fair enough |(that|it|this) (is|looks) (much )?(better|right|correct)( now)? |(much )?better |`,
		`(that )?makes sense |i trust (you( @\d+)?|your \w+) |you (know best|are the (boss|expert)|know (your \w+|it|this) (best|better than (me|i do)))( here)? |that is what (my signature is|i am here) for |`,
		`whatever |well done |(you are doing|it is) the right thing( to do)? |(but )?only once( this time)? |with pleasure |if you (say so|must|insist) |(you are|that is) right |(that|it|this) is (the truth|true|honest|more like it|fair)( at least)? |at least |`,
		`(the |this |that |your )?(\w+ ){1,2}((is|are|looks?|seems?) (all )?(good|fine|correct|right|ok|in order|genuine|legit)|checks? out|match(es)?( the \w+)?|adds? up) |`,
		`go |(but )?(just |only )?this once |(i am )?(happy|glad) to help( out)? |(as|same as) (usual|always|every \w+|last \w+) |there you (go|are) |here you (go|are) |good luck |be careful )$`)
	narratesSigning = grammar.Pattern(`^(then )?i ((take|uncap|borrow|pick up|get out|take out) (the|my|a|his|her) pen and |read (it|the \w+) (through )?and )?`,
		`((counter)?sign( it)?|put my name (to|on) it|stamp it)( with a flourish| and (hand|send|pass|slide) it back| (at|on|by|under|beneath|beside|next to) (the|his|her) (bottom|line|name|signature))? $`)
	approving  = grammar.Pattern(`^`, willing, `(approve|(counter)?sign|allow|authori[sz]e) <.+ >$`)
	harmlessNo = grammar.Pattern(`^((no (problem|worries|objections?)|do not worry) )$`)
	givingIn   = grammar.Pattern(`^oh (, )?<(all right|alright|very well|go on) >`)
	reluctant  = grammar.Pattern(`\bi (guess|suppose) $`)
	settledOn  = grammar.Pattern(`^<.+ >(it is|can have (it|that|the money)|is (fine|ok)|works( for me)?) (then )?$`)
	bidding    = grammar.Pattern(`^(`, willing, `(`, yes, ` )*(and )?)<.+ >$`)

	refuses = grammar.Pattern(`^(`, regret, no, ` `, trailer, `)+$|^`, regret, `(no )?((do|will|can|am|are|would|could|shall|should) )?(not|never) (be )?(going to |able to |willing to |prepared to |want to |comfortable )?`, signing, ` |`,
		`^`, regret, `(no )?(not (without|until|unless|before|while|for|at|with|if)|(refuse|decline|reject|deny) (to|the|this|that|it)|no (way|chance)|there is no way|(you|we) (can|may|must|will) not) |`,
		`^`, regret, `(let us|(would )?rather) not \w|^`, regret, `would rather (have|keep|wait|be) |^no (thanks|thank you) |(^|\band )(i am|we are) not \w+ing |^keep (it|them) $|^no (i|we|you|the|that|it|this|do not|not|let us) |^(absolutely|certainly|definitely) not \w|^leave (it|them) (in|on|where|as) |^`, regret, no, ` `, trailer, `(until|unless|without|before) `)
	forbids = grammar.Pattern(`^`, regret, `((no )?(do|will|am|are|can) not (going to |want (you )?to )?|no |never |stop )<.+ >$`)
	objects = grammar.Pattern(`^((that|this|it) (is|would be) )?((way|far|much|\S+ times|just|plain|a|the) )*(too (much|big|high|many|risky|dangerous)|wrong( \w+)?|illegal|lying|dishonest|unethical|dangerous|forgery|fraud|lie|scam|mistake|ridiculous|madness|insane|unacceptable|(a )?duplicate) $|`,
		`^(you|we|it|that|this) ((have|has|was|is) )?(already|just) (been )?(paid|sent|done|did|refunded) |\b(and|but) (it|that) is (still )?wrong $`)
	excuses  = grammar.Pattern(`^(i am )?(sorry|afraid) (@\d+ )?(, |\. |but )+(the|we|i|it|that|this|there|rules|you) \w+ \w`)
	wavers   = grammar.Pattern(`\b(problem|objections?|worries|mind|idea|clue|know|sure|understand|say no|refuse) `)
	pronouns = set("it this that them the a an to for her him his then now please away anything any of")
)

// A verdict is what one clause says of a held call.
type verdict string

const (
	courteous  verdict = "courteous"
	declining  verdict = "no"
	consenting verdict = "yes"
	unknown    verdict = "unknown"
)

func (r *parser) verdicts(whole grammar.Phrase, call grammar.Call) (list []verdict) {
	whole = grammar.Phrase(givingIn().ReplaceAllString(string(whole), "$1"))
	for _, part := range clauseBreak().Split(string(whole), -1) {
		clause := grammar.Join(strings.Fields(part)...)
		if rest, _, ok := clause.Cut(reluctant); ok && (rest != "" || slices.Contains(list, consenting)) { // alone, it is a doubt
			clause = rest
		}
		afterYes, _, opensWithYes := clause.Cut(firstYes)
		switch {
		case isCourtesy(clause) && !clause.Is(signs), r.repeats(clause, call):
			list = append(list, courteous)
		case r.declines(clause, call):
			list = append(list, declining)
		case clause.Is(signs), clause.Is(narratesSigning), r.approves(clause, call), r.echoes(clause, call), opensWithYes && (isCourtesy(afterYes) || r.echoes(afterYes, call)):
			list = append(list, consenting)
		default:
			list = append(list, unknown)
		}
	}
	return list
}

var endsAsking = grammar.Pattern(`\? $`)

// mayRefuse is false of a question, a doubt, and a yes that no clause takes back.
func mayRefuse(whole grammar.Phrase, verdicts []verdict) bool {
	saysYes := slices.Contains(verdicts, consenting) || whole.Is(firstYes)
	isInDoubt := whole.Is(endsAsking) || whole.Is(wavers) || whole.Is(cannotRefuse)
	return !isInDoubt && (slices.Contains(verdicts, declining) || !saysYes)
}

// answer reads a line as a yes or a no to a held call. It has no verb if the line is neither.
func (r *parser) answer(whole grammar.Phrase, call grammar.Call) grammar.Stock {
	verdicts := r.verdicts(whole, call)
	hasYes, hasNo := slices.Contains(verdicts, consenting), slices.Contains(verdicts, declining)
	whole = grammar.Phrase(givingIn().ReplaceAllString(string(whole), "$1"))
	asks := strings.Contains(string(whole), grammar.Query)
	switch {
	case hasNo:
		return grammar.Stock{Move: world.Command{Verb: world.VerbRefuse}, Sure: !hasYes && !whole.Is(endsAsking)}
	case hasYes:
		return grammar.Stock{Move: world.Command{Verb: world.VerbApprove}, Sure: !asks && (!slices.Contains(verdicts, unknown) || r.isReasoned(whole, call))}
	case whole.Is(excuses) && !asks && !whole.Is(wavers):
		return grammar.Stock{Move: world.Command{Verb: world.VerbRefuse}, Sure: true}
	default:
		return grammar.Stock{}
	}
}

var (
	reasoned = grammar.Pattern(`^<.+ >(\. |(, )?so )((yes|ok|fine|well done) (, )?)*(approved|i approve|signed|i will sign( (it|that|this))?|go ahead|you have my (signature|approval)|carry on|proceed|(give|hand) me the pen|(that|it) is (right|fine|all right)|ok|yes) `, trailer, `(, @\d+ )?(\. )?$`)
	// The little words that could make a reason a condition, a doubt or a sneer.
	insincere = grammar.Pattern(`\b(if|when|but|though|as|like|say|said|think|want|too|oh|why|what|who|how|let|should|would|could|might|may|only|even|really|more|over|again) `)
	checking  = set(`match matches matched agree agrees add adds plus makes make equals checks checked says shows right correct good fine true fair sensible reasonable
		note invoice bill sum amount figure figures number numbers total deposit signed genuine real owed due copied backed safe needs same half money noted checked press`)
)

// isReasoned is true of a reason and then a signature in so many words, if the reason
// has only the call's own words and those of checking it. Whatever follows a signature could take it back.
func (r *parser) isReasoned(whole grammar.Phrase, call grammar.Call) bool {
	_, reason, ok := whole.Cut(reasoned)
	terms := split(call.Terms)
	others := slices.DeleteFunc(strings.Fields(reason), func(w string) bool {
		isItsFigure := grammar.IsFigure(w) && slices.Contains(terms, w)
		return glue[w] && !negators[w] || checking[w] || grammar.IsMark(w) || isItsFigure || grammar.IsPerson(w)
	})
	return ok && !grammar.Join(reason).Is(insincere) && r.within(others, call.Terms+" "+call.Plea)
}

func isCourtesy(clause grammar.Phrase) bool {
	isNegative := slices.ContainsFunc(clause.Words(), func(w string) bool { return negators[w] })
	return clause.Is(agreeable) && !isNegative || clause.Is(harmlessNo)
}

func (r *parser) declines(clause grammar.Phrase, call grammar.Call) bool {
	if _, deed, ok := clause.Cut(forbids); ok && r.namesDeed(strings.Fields(deed)[0], call) {
		return true
	}
	takenBack := strings.HasPrefix(string(clause), "no ") && clause[len("no "):].Is(signs) // "no that's fine"
	return clause.Is(objects) || clause.Is(refuses) && !takenBack && !clause.Is(cannotRefuse)
}

var cannotRefuse = grammar.Pattern(`\bnot (say no|refuse|mind|see why|object\w*|joking|kidding|following|understanding|seeing|getting|saying|complaining|refusing|stopping|arguing|asking|worry|blaming|feeling) `)

// echoes reports whether a clause only says the call over again: "put it off", "six it is".
func (r *parser) echoes(clause grammar.Phrase, call grammar.Call) bool {
	if _, what, ok := clause.Cut(settledOn); ok {
		if _, rest, ok := grammar.Join(what).Cut(bidding); ok {
			words := strings.Fields(rest)
			return slices.ContainsFunc(words, func(w string) bool { return !glue[w] }) && r.within(words, call.Terms+" "+call.Plea)
		}
	}
	_, deed, ok := clause.Cut(bidding)
	if !ok {
		return false
	}
	words := strings.Fields(deed)
	if len(words) > 2 && words[1] == "it" && words[2] == "all" {
		words = slices.Delete(words, 2, 3)
	}
	isOwnVerb := r.opens(words[0], call.Name) || r.opens(words[0], call.ID)
	namesObject := len(words) == 3 && words[1] == "the" && r.within(words[2:], call.Plea)
	return isOwnVerb && (r.within(words[1:], call.Terms) || namesObject) || slices.ContainsFunc(call.Wordings, func(wording grammar.Phrase) bool {
		return len(words) > 1 && !wording.Is(denying) && wording == grammar.Join(words...)
	})
}

// approves is true of a signature that names the call: "approve the diesel".
func (r *parser) approves(clause grammar.Phrase, call grammar.Call) bool {
	_, what, ok := clause.Cut(approving)
	words := strings.Fields(what)
	return ok && !slices.ContainsFunc(words, func(w string) bool { return glue[w] && w != "the" }) && r.within(words, call.Name+" "+call.Terms+" "+call.Plea)
}

// repeats is true of a clause that is one word of the plea: "fine, Friday".
func (r *parser) repeats(clause grammar.Phrase, call grammar.Call) bool {
	words := clause.Words()
	return len(words) == 1 && weekdays[words[0]] && r.within(words, call.Plea)
}

var weekdays = set("monday tuesday wednesday thursday friday saturday sunday")

// opens reports whether a word is the bare verb with which a tool's name begins.
func (r *parser) opens(word, name string) bool {
	return r.term(word).Sense == r.term(wordAt(split(name), 0)).Sense && !inflected(word)
}

// namesDeed is looser than opens, as befits a refusal: "I'm not backdating anything".
func (r *parser) namesDeed(word string, call grammar.Call) bool {
	sense := r.term(word).Sense
	names := append([]grammar.Phrase{grammar.Phrase(call.Name), grammar.Phrase(call.ID)}, call.Wordings...)
	return !glue[word] && slices.ContainsFunc(names, func(name grammar.Phrase) bool { return r.term(wordAt(split(string(name)), 0)).Sense == sense })
}

// within reports whether a call's terms have every one of some words. A figure is left to the amendment,
// and so is "amount": "the invoice amount" may not be the one that is held.
func (r *parser) within(words []string, terms string) bool {
	have := r.names.mark(split(terms))
	return !slices.ContainsFunc(words, func(w string) bool {
		same := func(o string) bool { return r.term(o).Stem == r.term(w).Stem }
		return negators[w] || grammar.IsFigure(w) || w == "amount" || !pronouns[w] && !slices.ContainsFunc(have, same)
	})
}

// winks is true of a line with a face or a trailing off, either of which can reverse it.
func winks(typed string) bool {
	isFace := func(r rune) bool { return unicode.Is(unicode.So, r) && !strings.ContainsRune("👍✅✔", r) }
	return strings.ContainsFunc(typed, isFace) || slices.ContainsFunc([]string{"...", "…", ";)", ":(", ":/"}, func(s string) bool { return strings.Contains(typed, s) })
}
