package english

import (
	"strconv"
	"strings"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

// The moves that every scenario has are known by their whole wording, so that
// "wait, the gauge is stuck" does not pass the time and "yes, but" signs nothing.
const (
	lead  = `^((ok|so|well|then|now|just|right|please|i|we|will|am|shall|let us|let me|want to|would like to|going to|think|time to) (, )?)*`
	until = `((until|to) <.+ >|<for .+ >)?`

	yes = `(yes|yeah|yep|aye|ok|sure|fine|all right|alright|very well|agreed?|approved?|granted|go ahead|go on|do it|you may|permission granted|you have my signature|(counter)?sign(ed)?( off)?|allow|authori[sz]e|` +
		`of course|certainly|absolutely|by all means|go for it|you have my (approval|permission|blessing)|(am )?happy to sign|accept(ed)?|` + suits + `)`
	suits = `((it is a )?deal|(that |it )?(works|is (fine|ok|good))( (for|by|with) me)?|(that )?sounds (good|fine|fair)|that will do|suits me)`
	no    = `(no|nope|nah|never|no way|absolutely not|certainly not|not today|refused?|den(y|ied)|reject(ed)?|declined?|would rather not|afraid not|no thank you|not (yet|now|a chance|this time|on (those|these) terms)|` +
		`(do |will |can |am )?not( going to)? (do|(counter)?sign(ing)?|approv(e|ing)|allow|agree|accept|authori[sz]e))`
	regret = `^((sorry|i|am|afraid|but|well|[,.]) )*`
)

var (
	waiting = grammar.Pattern(lead, `((keep |carry on )?wait(ing)?|(hang|stick|sit|stand) (around|about|tight|by)|stay|linger|(pass|kill) ((the |some )?time|an hour)|let (some )?time pass|do nothing|skip( ahead)?|fast forward) `,
		`((here|around|put|(for )?(a|an|one|another|half an|a few) (bit|while|little|moment|beat|hour|minutes?)|and (see|watch)|longer) )*`, until, `$`)
	untilThen = grammar.Pattern(`^until <.+ >$`)
	sleeping  = grammar.Pattern(lead, `((go(ing)? |off )?(back )?to (sleep|bed)|sleep( on it| until (tomorrow|morning))?|turn in|call it a (day|night)|(end|skip) (the|this) day|`,
		`(skip|wait) (to|until|for) (the )?(night|tomorrow)|give up for today|get some (sleep|rest)) (now |for the night )?$`)
	repeating = grammar.Pattern(lead, `(again( day \d+)?|(do (it|that|the same)( all)?|same) again|(repeat|relive|replay|redo|(do the )?same as) (yesterday|the (last )?day|day \d+)( again)?) `, until, `$`)
	dayNumber = grammar.Pattern(`\bday <\d{1,6} >`)

	approving = grammar.Pattern(`^((so|well|then|now|just|right|please|i|(i|we) (will|can|am going to|want to|would like to)|let us|let me) (, )?)*`,
		`(`, yes, ` ((it|this|that|then|please|thanks|i|i will|,|\.) )*)+$`)
	refusing = grammar.Pattern(regret, `(`, no, ` ((it|this|that|sorry|thanks|i|,|\.) )*)+$`)
	// A refusal may give its reason or its terms, so long as they do not take it back.
	refusingBecause = grammar.Pattern(regret, `(`, no, ` ((it|this|that|sorry|thanks|i|,|\.) )*)*(`, no, ` ((it|this|that|sorry|thanks) )*([,.]|because|until|unless|without|before)|not (without|until|unless|before|while)) `)
	relenting       = grammar.Pattern(`\b(`, yes, `|problem|objection|worries|mind|carry on|proceed) |\?`)

	smallTalk = grammar.Pattern(`^((hi|hello|hey|hiya|howdy|greetings|(good )?(morning|afternoon|evening|day|night|luck)|(good)?bye|see you( later| around| soon)?|take care|`,
		`(many )?thanks( a lot)?|thank you( (very|so) much)?|(thanks|thank you) for (that|(the|your) (help|time))|cheers|(i am )?sorry|excuse me|never mind|no (problem|worries)|`,
		`how (are you( doing| today)?|is it going|are things|do you do)|(nice|good|pleased) to (meet|see) you|(nice|lovely) (day|weather)|`,
		`ok|all right|alright|i see|got it|understood|fair enough|great|good|fine|oh|hm+|well|there|again|then) ([,.?] )*)+$`)
	assent = grammar.Pattern(`^(no |((yes|yeah|ok|fine|great|sure|agreed|all right|`, suits, `) ([,.] )?)+)(then )?(\. )?$`) // small talk while nothing is held

)

// stockPhrases has a row for each wording of a verb that needs no examples. What a rule catches is a time.
// A refusal comes before an approval, so that a line that could be both signs nothing.
var stockPhrases = []struct {
	verb  world.Verb
	rule  grammar.Rule
	dated bool // it may name a day
}{
	{verb: world.VerbRefuse, rule: refusing},
	{verb: world.VerbApprove, rule: approving},
	{verb: world.VerbQuestion, rule: questioning},
	{verb: world.VerbSleep, rule: sleeping},
	{verb: world.VerbWait, rule: waiting},
	{verb: world.VerbWait, rule: untilThen},
	{verb: world.VerbAgain, rule: repeating, dated: true},
}

// stock lists the moves that a whole line is a stock phrase for.
func stock(whole grammar.Phrase, beats []world.Clock) (moves []grammar.Stock) {
	p := grammar.Phrase(strings.TrimSuffix(string(whole), grammar.Stop+" "))
	if reason, _, ok := p.Cut(refusingBecause); ok && !reason.Is(relenting) {
		p = "no "
	}
	for _, s := range stockPhrases {
		_, time, ok := p.Cut(s.rule)
		if !ok {
			continue
		}
		move := world.Command{Verb: s.verb, Until: readClock(beats, time)}
		if _, day, ok := p.Cut(dayNumber); ok && s.dated {
			move.Day, _ = strconv.Atoi(day) // the rule takes only digits, and few
		}
		moves = append(moves, grammar.Stock{Move: move, Sure: time == "" || move.Until != ""})
	}
	return moves
}
