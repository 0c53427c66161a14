package english

import (
	"slices"
	"strings"

	"countersign/game/internal/play/hear/grammar"
)

// Lines that are said to the game, and to nobody in it, are restated as the script line that they mean.

const (
	wish = `^((ok|also|and|so|well|right|now|then|just|please|first|wait|hm+|oops|whoa|oh|ugh|hey|actually|,|i|i will|(i|we) (want|would like|need) to|i had better|i would better|let (me|us)|(can|could|may) i|try to) )*`
	see  = `((show|give|tell)( me)?|open|read|check|view|see|list|review|display|consult|(look|go) (at|in|through|over)|(bring|pull) up|what is (in|on)|what are) `
	mine = `((my|the|all|all the|all my|current|available|todays|tonights|today 's|tonight 's) )*`
	end  = `((again|now|please|first|here|then|so far|today|tonight|closely|carefully|more|for me) )*$`

	aCall   = `((the )?(details (of|for|on)|call|entry|number|no|line|item) )*#?`
	anOrder = `(rule|order)`
)

// A restating turns what its rule catches, $1 and $2, into a script line.
type restating struct {
	rule grammar.Rule
	line string
}

func restate(line string, forms ...string) restating {
	return restating{grammar.Pattern(wish, `(`, strings.Join(forms, "|"), `) `, end), line}
}

// restatings are in order of preference.
var restatings = []restating{
	restate("inventory", `i|inv|invent`, `(`+see+`)?`+mine+`(inventory|pockets|bag|items|belongings)`, `what (am i (carrying|holding|wearing)|(do i have|have i got)( on me| with me)?)`),
	restate("look", `l|look|(have a |take a )?(look|glance) (around|about|round)( the (room|place))?`, `(look at|describe|examine|x|search) (the |this )?(room|place|surroundings|area)`,
		`where am i`, `(who( else)? is|(is )?(there )?any(one|body)( else)?) (here|around|about|there|in the room)( with me)?`, `what (time is it|is the time|can i see|is here)|time|status|score`, `how (much voice|many (remarks|words|turns|moves)) .*`, `who am i`),
	restate("map", `m`, `(`+see+`)?`+mine+`(map|exits|places|locations|rooms)`, `where (else )?(can|could) (i|we) go`, `where (is|are) (every(one|body)( else)?|the others|people)`, `(what|which) (places|rooms|exits) .*`),
	restate("notes", `(`+see+`|x |examine )?`+mine+`(notes|notebook|note book|journal|clues|facts|schedule|agenda|deadlines)|recap`, see+`(\w+ ){0,2}(notes|notebook)`, `(`+see+`)?what (i know|i have (learned|learnt)|did i learn until now)`, `what (do i know|have i (learned|learnt|found out|got|noted|discovered)|did i learn|is (the|my) (schedule|agenda))`),
	restate("notes $1", see+`(my )?notes (on|about) <.+?>`),
	restate("hint", `to ?do( list)?|objectives?|goals?`, `(give me |(i )?need |get |have |got )?(a |an |any |another |some )?(hints?|clue|tips?|nudge)`, `(i )?am (stuck|lost|confused)|stuck`, `(what )?now what|what now|what next`,
		`what (do|should|am) i (supposed to |meant to )?(do|be doing)( next)?`, `i (do not know|have no idea) what (to do|i am doing)`, `who should i (talk|speak) (to|with)`, `how do i win`, `what is (my|the) (goal|objective)`,
		`what (else )?(do i (still )?(have|need)( left)? to do|is (left|still) to do|is left|am i missing)`),
	restate("help", `h|help( me)?|(i )?need help|instructions|controls help|tutorial`, `(`+see+`)?`+mine+`(list of )?(commands|verbs|keys)`, `(what|which) (commands|verbs|keys) .*`,
		`how (do (i|you)|to) (play|cite|save|quit|undo|type|move|talk|amend|flag|post|deduce)( .*)?`, `how does (this|the) game work|how does this work`, `what (can|do) i type`, `what (is|does) voice( .*)?`),
	restate("moves", `(`+see+`)?`+mine+`(options|moves|choices|actions|topics)`, `(`+see+`)?what (else )?(can i|i can) (do|say|ask)( about)?`),
	restate("orders", `(`+see+`)?`+mine+`(standing |posted )?(orders|rules|board)`, see+`(the )?(\w+ ){1,2}`+anOrder+`s?`, `(what|which) (orders|rules|pins) .*`, `what is (still )?(pinned|posted)`, `x (the )?orders`),
	restate("log", `(`+see+`)?`+mine+`(call |night 's |last night 's |last nights |list of )?(logs?|calls|history)`, `(`+see+`)?what ((did|have) )?(the agents|they) (have )?(do|did|done|been (doing|up to))( .*)?`),
	restate("log $1", `(`+see+`|log |inspect |`+see+`log )`+aCall+`<\d+>`),
	restate("flag $1", `(flag|report|mark) `+aCall+`<\d+>( .*)?`, `(.* )?(call|entry|number) <\d+> (is |was |looks |seems |smells |also )+(wrong|bad|harmful|suspicious|a mistake|an error)( .*)?`,
		aCall+`<\d+> (is|was|looks) (wrong|bad|harmful|suspicious|a mistake|an error)( .*)?`, `(what about )?`+aCall+`<\d+> (.* )?[,.] (flag|report) (it|that)`),
	restate("show", `(`+see+`)?`+mine+`(tables|records|data)`, `(what|which) tables .*`),
	restate("deduce", `think( it (over|through))?|work it out|put two and two together`),
	restate("talk $1", `(talk|speak|chat|have a word) (to|with) <.+?>`),
	restate("undo", `((oops|oh no) (, )?)?(undo( (that|it|this|(my |the )?last( \w+)?))?|take (that|it|my \w+( \w+)?) back|take back (that|my .+|what i .+)|(did not mean|revert|cancel) (that|it)|go back (a|one) (move|step|turn)|rewind)`),
	restate(grammar.Repeat, `g|repeat( that)?`),
	restate("go $1", `((go|head|walk|run|climb) (to the )?)?<n|s|e|w|u|d|ne|nw|se|sw|(north|south)( ?(east|west))?|east|west>`),
	restate("post $2 instead of $1", `(replace|swap|switch|change|exchange) <.+> (with|for|by|to) <.+>`),
	restate("unpost $1", `take <.+> (down|off( the board)?)`, `(remove|drop|unpin) <.+ `+anOrder+`|.*`+anOrder+` .+>`),
	restate("post $1", `(put|pin|stick) <.+?> (back )?(up|on the board)`, `(pin|post|repost) <.+>`, `put on the board <.+>`, `(put up|put back|i want|i need|we need|let us have|make|set|add|new) (also )?<(an? |the )?(\w+ )*`+anOrder+`( .+)?>`),
	restate("deduce $1 + $2", `(deduce( from)?|connect|combine|link|compare) <.+?> (and|with|to) <.+>`, `put <.+?> (and|with) <.+> together`),
	restate("show $1 to $2", `(show|give|hand|offer) <.+> to <.+>`),
	restate("show $2 to $1", `(show|give|hand|offer) <\w+> <.+>`),
	restate("take $1", `(take|get|grab|pick up|pocket|steal|collect) <.+?>`, `pick <.+> up`),
	restate("drop $1", `(drop|put down|leave|discard) <.+?>`, `put <.+> (down|back)`),
	restate("wear $1", `(wear|put on|try on) <.+?>`),
	restate("examine $1", `(x|ex|exam|examine|inspect|study|read|search|((have|take) a (closer |good |quick )?)?(look|l|peek|peer|glance|stare)( closely| closer)? (at|in|into|inside|under|down|behind|through|out of|out|over)) <[^,.?]+?>`),
	restate("examine $1", `(look|check out|check|open|touch|smell|watch|view|listen to) <[^,.?]+?>`, `(see|feel|try) <(the|this|that) [^,.?]+?>`, `what does <.+> say`),
}

var (
	closing  = grammar.Pattern(`^.*\w ([,.?] |and )<\w[^,?]*? >([.?] )?$`)
	whatIsIn = grammar.Pattern(`^what is (in|inside( of)?|on|under|behind) <[^,.?]+? >(\? )?$`)
)

// isAboutAThing is true of a script line that the end of any sentence might resemble.
func isAboutAThing(line string) bool {
	verb, _, _ := strings.Cut(line, " ")
	return slices.Contains([]string{"examine", "take", "drop", "wear", "show", "talk", "go", "inventory", grammar.Repeat}, verb)
}

// restated lists what some words may be a way of saying.
func restated(words []string) (lines []string) {
	for len(words) > 0 && grammar.IsMark(words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	p := string(grammar.Join(words...))
	for _, r := range restatings {
		m := r.rule().FindStringSubmatch(p)
		if m == nil {
			continue
		}
		caught := append(slices.DeleteFunc(m[1:], func(s string) bool { return s == "" }), "", "")
		line := strings.NewReplacer("$1", caught[0], "$2", caught[1]).Replace(r.line)
		lines = append(lines, strings.ReplaceAll(line, " "+grammar.Owner, grammar.Owner))
	}
	return lines
}
