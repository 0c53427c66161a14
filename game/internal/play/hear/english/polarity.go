package english

import (
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

var (
	negators = set("not no never nobody nothing none nowhere neither nor hardly without untrue doubt deny")
	// These undo an act, and are ordinary words in a claim.
	cancellers = set("stop cancel avoid refuse forbid prevent skip undo against mistake delay postpone")
	// These deny by implication: "forgot to oil it" agrees with "never oiled it" and with itself.
	lapses = set("forgot forgotten forget failed fails lacks lacking missed missing neglected skipped")
	// To deny one of these is to report a fault, however the author worded the fault.
	soundness = set("work right safe good enough plenti reliabl move hold last surviv cope")
	joiners   = set(", . ? and but because so or although though unless until if since without")
	idioms    = strings.NewReplacer(
		"nothing but ", "only ", "not only ", "", "no doubt ", "", "instead of ", "without ", "rather than ", "without ",
		"hold off ", "delay ", "wait before ", "delay ", "no time to lose ", "", "do not worry ", "", "put off ", "delay ", "bad idea ", "mistake ",
		"not true that ", "not ", "not the case that ", "not ", "false that ", "not ", "a lie that ", "not ",
	)
)

// contrast is what a claim sets itself against: "it is five, not four".
var contrast = grammar.Pattern(`<\w+ \w+ \w+ >, not (\S+ ){1,3}$|<\d\S* (\w+ ){0,2}>not \d\S* `)

func (r *parser) Clauses(p grammar.Phrase, of world.Kind) []grammar.Clause {
	list := []grammar.Clause{{}}
	if of == world.Facts {
		p = grammar.Phrase(contrast().ReplaceAllString(string(p), "$1$2"))
	}
	for w := range strings.FieldsSeq(idioms.Replace(string(p))) {
		last := &list[len(list)-1]
		notUntil := w == "until" && last.Negative && of == world.Facts // "did not leave until May" is "left in May"
		if lapses[w] || notUntil {
			last.Either = true
		}
		if joiners[w] {
			list = append(list, grammar.Clause{})
		}
		r.extend(&list[len(list)-1], w, of)
	}
	for i := range list {
		markSoundness(&list[i])
	}
	return list
}

func (r *parser) extend(c *grammar.Clause, word string, of world.Kind) {
	switch {
	case grammar.IsMark(word):
	case negators[word]:
		c.Negative, c.Denied = !c.Negative, ""
	case cancellers[word] && of == world.Tools:
		c.Negative, c.Denied = !c.Negative, ""
		c.Glue = append(c.Glue, word)
	case glue[word]:
		c.Glue = append(c.Glue, word)
	default:
		sense := r.term(word).Sense
		c.Senses = append(c.Senses, sense)
		if c.Negative && c.Denied == "" && !grammar.IsPerson(word) && sense != grammar.AnyNumber { // a negation bears on the first sense after it
			c.Denied = sense
		}
	}
}

func markSoundness(c *grammar.Clause) {
	c.DeniesSound = soundness[c.Denied]
	if c.Negative {
		return
	}
	c.Vouches = slices.ContainsFunc(c.Senses, func(s string) bool { return soundness[s] })
	if n := len(c.Senses); n == 2 || n == 3 { // "the wheel is fine", "we have plenty of oil"
		c.Reassures = soundness[c.Senses[n-1]] || c.Senses[n-2] == "plenti" || c.Senses[n-2] == "enough"
	}
}
