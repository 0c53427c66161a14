package hear

import (
	"slices"
	"strings"

	"countersign/engine/world"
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
		"hold off ", "delay ", "put off ", "delay ", "bad idea ", "mistake ",
		"not true that ", "not ", "not the case that ", "not ", "false that ", "not ", "a lie that ", "not ",
	)
)

// A clause is a stretch of a line that is affirmed or denied as a whole.
type clause struct {
	senses   []string // of the words that carry meaning
	glue     []string
	negative bool
	either   bool   // agrees with both polarities
	denied   string // the first sense after the negation
}

func (c *corpus) clauses(p phrase, kind world.Kind) []clause {
	list := []clause{{}}
	for _, w := range strings.Fields(idioms.Replace(string(p))) {
		if last := &list[len(list)-1]; lapses[w] || w == "until" && last.negative && kind == world.Facts {
			last.either = true // "did not leave until May" is "left in May"
		}
		if joiners[w] {
			list = append(list, clause{})
		}
		now := &list[len(list)-1]
		switch sense := c.term(w).sense; {
		case isMark(w):
		case negators[w]:
			now.negative, now.denied = !now.negative, ""
		case cancellers[w] && kind == world.Tools:
			now.negative, now.denied = !now.negative, ""
			now.glue = append(now.glue, w)
		case glue[w]:
			now.glue = append(now.glue, w)
		default:
			now.senses = append(now.senses, sense)
			if now.negative && now.denied == "" && !isPerson(w) {
				now.denied = sense
			}
		}
	}
	return list
}

func shared(a, b []string) (n int) {
	for i, w := range a {
		if slices.Contains(b, w) && !slices.Contains(a[:i], w) {
			n++
		}
	}
	return n
}

// overlap counts shared meaning. Shared glue only breaks ties.
func (c clause) overlap(o clause) int {
	n := 10*shared(c.senses, o.senses) + min(shared(c.glue, o.glue), 4)
	if c.denied != "" && c.denied == o.denied {
		n += 5
	}
	if len(c.senses) > 0 && slices.Equal(c.senses, o.senses) && shared(o.glue, c.glue) == len(o.glue) {
		n += 10 // word for word, but for any negation
	}
	return n
}

// reverses reports whether c is o with one word turned to its opposite.
func (c clause) reverses(o clause) bool {
	return c.negative == o.negative && shared(c.senses, o.senses) >= len(c.senses)-1 &&
		slices.ContainsFunc(c.senses, func(s string) bool {
			return !slices.Contains(o.senses, s) && slices.Contains(o.senses, kin().opposite[s])
		})
}

// reassures is true of "the wheel is fine" and "we have plenty of oil".
func (c clause) reassures() bool {
	n := len(c.senses)
	return !c.negative && n > 1 && n <= 3 && (soundness[c.senses[n-1]] || c.senses[n-2] == "plenti" || c.senses[n-2] == "enough")
}

// affirms reports whether a line says what a subject's wordings say, and not the
// reverse. Each clause is set beside the wordings' clauses of either polarity, so
// a fact that is itself worded with a "not" is still matched by one.
func (c *corpus) affirms(p phrase, s *subject) bool {
	var wordings []clause
	for _, ex := range s.examples {
		wordings = append(wordings, c.clauses(ex.phrase, s.kind)...)
	}
	var support, dissent int
	for _, said := range c.clauses(p, s.kind) {
		with, against, flat := weighClause(said, wordings, s.kind == world.Facts)
		retracted := said.negative && len(said.senses) == 0 && support > 0 && with < 2 && s.kind == world.Tools
		if flat || retracted {
			return false
		}
		support, dissent = max(support, with), max(dissent, against)
	}
	return support >= dissent
}

// weighClause returns a clause's best overlap with wordings that agree with it and
// that do not, and whether it flatly denies one.
func weighClause(said clause, wordings []clause, claim bool) (with, against int, flat bool) {
	vouched := slices.ContainsFunc(wordings, func(w clause) bool {
		return !w.negative && slices.ContainsFunc(w.senses, func(s string) bool { return soundness[s] })
	})
	if claim && !vouched && said.reassures() {
		return 0, 0, true
	}
	for _, w := range wordings {
		n := said.overlap(w)
		switch {
		case said.reverses(w):
			if n += 10; n > against {
				against, flat = n, true
			}
		case claim && (said.negative && w.either || said.either && (said.negative || w.negative) || soundness[said.denied] && !vouched):
			with = max(with, n)
		case said.negative != w.negative:
			if n > against {
				against = n
				flat = slices.Contains(w.senses, said.denied) || slices.Contains(said.senses, w.denied)
			}
		case said.denied == "" || slices.Contains(w.senses, said.denied) || slices.Contains(said.senses, w.denied):
			with = max(with, n) // two denials agree only if they deny the same thing
		}
	}
	return with, against, flat && against > with
}
