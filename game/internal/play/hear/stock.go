package hear

import (
	"slices"
	"strconv"
	"strings"

	"countersign/engine/world"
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
	waiting = pattern(lead, `((keep |carry on )?wait(ing)?|(hang|stick|sit|stand) (around|about|tight|by)|stay|linger|(pass|kill) ((the |some )?time|an hour)|let (some )?time pass|do nothing|skip( ahead)?|fast forward) `,
		`((here|around|put|(for )?(a|an|one|another|half an|a few) (bit|while|little|moment|beat|hour|minutes?)|and (see|watch)|longer) )*`, until, `$`)
	untilThen = pattern(`^until <.+ >$`)
	sleeping  = pattern(lead, `((go(ing)? |off )?(back )?to (sleep|bed)|sleep( on it| until (tomorrow|morning))?|turn in|call it a (day|night)|(end|skip) (the|this) day|`,
		`(skip|wait) (to|until|for) (the )?(night|tomorrow)|give up for today|get some (sleep|rest)) (now |for the night )?$`)
	repeating = pattern(lead, `(again( day \d+)?|(do (it|that|the same)( all)?|same) again|(repeat|relive|replay|redo|(do the )?same as) (yesterday|the (last )?day|day \d+)( again)?) `, until, `$`)
	dayNumber = pattern(`\bday <\d{1,6} >`)

	approving = pattern(`^((so|well|then|now|just|right|please|i|(i|we) (will|can|am going to|want to|would like to)|let us|let me) (, )?)*`,
		`(`, yes, ` ((it|this|that|then|please|thanks|i|i will|,|\.) )*)+$`)
	refusing = pattern(regret, `(`, no, ` ((it|this|that|sorry|thanks|i|,|\.) )*)+$`)
	// A refusal may give its reason or its terms, so long as they do not take it back.
	refusingBecause = pattern(regret, `(`, no, ` ((it|this|that|sorry|thanks|i|,|\.) )*)*(`, no, ` ((it|this|that|sorry|thanks) )*([,.]|because|until|unless|without|before)|not (without|until|unless|before|while)) `)
	relenting       = pattern(`\b(`, yes, `|problem|objection|worries|mind|carry on|proceed) |\?`)

	smallTalk = pattern(`^((hi|hello|hey|hiya|howdy|greetings|(good )?(morning|afternoon|evening|day|night|luck)|(good)?bye|see you( later| around| soon)?|take care|`,
		`(many )?thanks( a lot)?|thank you( (very|so) much)?|(thanks|thank you) for (that|(the|your) (help|time))|cheers|(i am )?sorry|excuse me|never mind|no (problem|worries)|`,
		`how (are you( doing| today)?|is it going|are things|do you do)|(nice|good|pleased) to (meet|see) you|(nice|lovely) (day|weather)|`,
		`ok|all right|alright|i see|got it|understood|fair enough|great|good|fine|oh|hm+|well|there|again|then) ([,.?] )*)+$`)
	assent = pattern(`^(no |((yes|yeah|ok|fine|great|sure|agreed|all right|`, suits, `) ([,.] )?)+)(then )?(\. )?$`) // small talk while nothing is held

	clockWords = pattern(`^(about |around |the |this )?<half past |half |quarter past |quarter to >?<\S+ ><thirty |fifteen |forty five >?(oclock )?<am |pm |a \. m |p \. m |in the (morning|afternoon|evening) >?$`)
)

// stock recognises waiting, sleeping, reliving a day and answering a hold. It may
// know the verb and not be sure of the rest.
func (h *hearing) stock() (move world.Command, sure bool) {
	p := phrase(strings.TrimSuffix(string(h.whole), stop+" "))
	if reason, _, ok := p.cut(refusingBecause); ok && !reason.is(relenting) {
		p = "no "
	}
	for _, s := range [...]struct {
		verb world.Verb
		rule
	}{
		{world.VerbRefuse, refusing}, {world.VerbApprove, approving},
		{world.VerbSleep, sleeping}, {world.VerbWait, waiting}, {world.VerbWait, untilThen}, {world.VerbAgain, repeating},
	} {
		_, time, ok := p.cut(s.rule)
		if !ok || !slices.ContainsFunc(h.Moves, func(c world.Command) bool { return c.Verb == s.verb }) {
			continue
		}
		move.Verb = s.verb
		if _, day, ok := p.cut(dayNumber); ok && s.verb == world.VerbAgain {
			move.Day, _ = strconv.Atoi(day)
		}
		move.Until = readClock(h.domain, time)
		return move, time == "" || move.Until != ""
	}
	return move, false
}

var minutes = map[string]world.Clock{"half past": 30, "half": 30, "quarter past": 15, "quarter to": -15, "thirty": 30, "fifteen": 15, "forty five": 45}

// readClock reads a time as it is spoken, or returns "".
func readClock(d *world.Domain, spoken string) string {
	if length, ok := strings.CutPrefix(spoken, "for "); ok && !isFigure(length) && numerals[length] == 0 {
		spoken = length // "for noon" is a time, but "for two" may be hours
	}
	m := clockWords().FindStringSubmatch(spoken + " ")
	if m == nil || len(d.Beats) == 0 {
		return ""
	}
	hour := strings.TrimSpace(m[2])
	switch n, spelled := numerals[hour]; {
	case spelled:
		hour = strconv.FormatInt(n, 10)
	case hour == "noon" || hour == "midday":
		hour = "12"
	case hour == "dusk" || hour == "evening" || hour == "sunset" || hour == "nightfall":
		return d.Beats[len(d.Beats)-1].String()
	case len(hour) == 4 && strings.Trim(hour, "0123456789") == "":
		hour = hour[:2] + ":" + hour[2:]
	}
	if strings.HasPrefix(m[4], "a") || strings.Contains(m[4], "morning") {
		hour += "am"
	} else if m[4] != "" {
		hour += "pm"
	}
	clock, err := world.ParseClock(hour)
	if err != nil {
		return ""
	}
	clock += minutes[strings.TrimSpace(m[1])] + minutes[strings.TrimSpace(m[3])]
	// "Three" is in the afternoon if the day begins after three in the morning.
	if clock < d.Beats[0] && clock < 12*60 && !strings.HasSuffix(hour, "m") && hour[0] != '0' {
		clock += 12 * 60
	}
	if clock < 0 || clock >= 24*60 {
		return ""
	}
	return clock.String()
}
