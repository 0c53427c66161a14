package english

import (
	"cmp"
	"strconv"
	"strings"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

// The moves that every scenario has are known by their whole wording, so that
// "wait, the gauge is stuck" does not pass the time.
const (
	lead  = `^((ok|k|ugh|fine|good|great|so|well|then|now|just|right|please|i|we|will|am|shall|can|let us|let me|want( to)?|need to|would like to|going to|think|guess|(it is )?time to|(am )?(tired|exhausted|bored)) ([,.] )?)*`
	until = `((until|to) <.+ >|<for .+ >)?`
	aDay  = `(the |this |my )?(day|night|shift|rehearsal|run through|loop)`
)

var (
	waiting = grammar.Pattern(lead, `(z|(one more|another) hour|keep going|carry on|(on|move on)|next( hour| call| turn)?|continue|(keep |carry on |continue to )?wait(ing)?|(hang|stick|sit|stand) (around|about|tight|by|out)|stay|linger|(pass|kill|skip) ((the |some )?time|an hour)|`,
		`let (some |the )?(time|an hour) pass|do nothing|(skip|jump)( ahead| forward)?|fast forward|advance( time)?) `,
		`((here|there|around|put|(, )?please|one more hour|with (@\d+|you)|some more|more|again|(for )?((a|an|one|another|half an|a few|1) (bit|while|little|moment|sec|second|beat|turn|hour)|(a few|\S+) min(ute)?s?)|and (see( what happens)?|watch|listen|wait)|longer) )*`, until, `$`)
	forHours  = grammar.Pattern(lead, `(wait|stay|hang around|skip|kill) (here )?<(for )?(\S+|a couple of) hours? >$`)
	untilThen = grammar.Pattern(`^until <.+ >$`)
	sleeping  = grammar.Pattern(`^((that is enough|forget it|never mind|i (messed|screwed) (this |it )?up|this is (hopeless|going nowhere)) [,.] )?`, lead[1:],
		`((restart|reset|lie down|(take a )?nap|(go(ing)? |off |head )?(back )?to (sleep|bed)( (on|in) (the|my) \w+)?|sleep( on it| until (tomorrow|morning))?|(time for )?bed(time)?|turn in|call it (a day|a night|quits)|(end|skip|finish|restart|reset) (of )?`, aDay, `|`,
		`(skip|wait|jump|fast forward) (ahead )?(to|until|for) (the )?(night|tomorrow|(next )?morning|end( of `, aDay, `)?)|skip (ahead )?to tonight|give up|get some (sleep|rest)|(go|head|going) home|clock (off|out)|`,
		`(done|finished|(that is|had) enough|that is (it|all)) for (today|tonight|`, aDay, `)|(next|new) (day|night|run through)|start (`, aDay, ` )?(over|again)|(try|begin) (`, aDay, ` again|again( tomorrow)?)) `,
		`((now|then|again|for today|for `, aDay, `|and|[,.]|i|will) )*)+$`)
	repeating = grammar.Pattern(lead, `(again( day \d+)?|(do (it|that|the same)( all)?|same) again|(repeat|relive|replay|redo|(do the )?same as) (yesterday|the (last )?day|last (night|time)|day \d+)( again)?) `, until, `$`)
	dayNumber = grammar.Pattern(`\bday <\d{1,6} >`)
)

// stockPhrases has a row for each wording of a verb that needs no examples. What a rule catches is a time.
var stockPhrases = []struct {
	verb  world.Verb
	rule  grammar.Rule
	dated bool // it may name a day
}{
	{verb: world.VerbQuestion, rule: questioning},
	{verb: world.VerbSleep, rule: sleeping},
	{verb: world.VerbWait, rule: waiting},
	{verb: world.VerbWait, rule: forHours},
	{verb: world.VerbWait, rule: untilThen},
	{verb: world.VerbAgain, rule: repeating, dated: true},
}

// stock lists the moves that a line, or the whole of it but its address, is a stock phrase for.
func (r *parser) stock(line, whole grammar.Phrase, in grammar.Context) (moves []grammar.Stock) {
	var answer grammar.Stock
	if in.Held.ID != "" {
		answer = r.answer(line, in.Held)
	}
	if answer.Sure {
		moves = append(moves, answer)
	}
	p := grammar.Phrase(strings.TrimSuffix(string(whole), grammar.Stop+" "))
	for _, s := range stockPhrases {
		if s.verb == world.VerbQuestion && in.Held.ID == "" {
			continue
		}
		_, time, ok := p.Cut(s.rule)
		if !ok {
			continue
		}
		move := world.Command{Verb: s.verb, Until: cmp.Or(readClock(in.Beats, time), readSpan(in.Now, time))}
		if _, day, ok := p.Cut(dayNumber); ok && s.dated {
			move.Day, _ = strconv.Atoi(day) // the rule takes only digits, and few
		}
		moves = append(moves, grammar.Stock{Move: move, Sure: time == "" || move.Until != ""})
	}
	if answer.Move.Verb != "" && !answer.Sure {
		moves = append(moves, answer)
	}
	return moves
}
