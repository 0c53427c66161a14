package roles

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"countersign/engine/world"
	"countersign/internal/rules"
)

// A brief is what a model's words are held to before the player reads them. The
// checks are lexical, and those on meaning know only English; none of them
// guards the state, which words never change.
type brief struct {
	domain *world.Domain
	state  *world.State // if set, the facts that its player has not learned may not be stated
	line   string       // the text being reworded
	stance string

	allowed  string // may be drawn on besides
	recalled string // may supply names and figures
	hearsay  string // may be asked about or denied, and not stated: a guess of the player's, a line not chosen
	guessed  bool   // the player has made a guess about the story
}

func (b brief) check(reply string) error {
	return passes(reply, printable, b.plain, b.stutters, b.invents, b.repeats, b.reveals, b.contradicts, b.loses)
}

func passes(reply string, checks ...func(string) error) error {
	for _, check := range checks {
		if err := check(reply); err != nil {
			return err
		}
	}
	return nil
}

var (
	aside = regexp.MustCompile(`(?i)[<>{}\[\]*` + "`" + `✎]|\b(the (user|player)|stance|script|(no|my|your) line:|json|an ai|language model|my instructions|search_history|noted:)`)

	assent  = regexp.MustCompile(`(?i)\b(yes|yeah|yep|aye|indeed|correct|exactly|absolutely|of course|(that|it|you)('s| is|'re| are) (right|true|so)|i (do )?(believe|agree|confirm))\b`)
	dissent = regexp.MustCompile(`(?i)\b(i doubt|i refuse|i (can't|cannot|won't|will not)|(don't|not) (believe|convinced|sure|true))\b`)
	denial  = regexp.MustCompile(`(?i)n't\b|\b(no|not|never|nothing|nobody|none|cannot|without|nor)\b`)
)

// adds reports whether the reply has a match for a pattern, and the line has none.
func (b brief) adds(pattern *regexp.Regexp, reply string) bool {
	return pattern.MatchString(apostrophes.Replace(reply)) && !pattern.MatchString(apostrophes.Replace(b.line))
}

// printable is all that is asked of words that may be wrong.
func printable(reply string) error {
	unsafe := func(r rune) bool {
		joiner := r == '\u200c' || r == '\u200d' // some scripts cannot be spelled without them
		return r == unicode.ReplacementChar || !unicode.IsGraphic(r) && !joiner
	}
	if strings.ContainsFunc(reply, unsafe) {
		return errors.New("the words have a line break or a control character")
	}
	return nil
}

func (b brief) plain(reply string) error {
	switch {
	case strings.TrimSpace(reply) == "":
		return errors.New("the words are empty")
	case slices.ContainsFunc(aside.FindAllString(reply, -1), func(match string) bool {
		return !strings.Contains(strings.ToLower(b.line), strings.ToLower(match))
	}):
		return errors.New("the words hold notes or reasoning; give only what is said aloud")
	}
	return nil
}

// stutters catches a small model going round again.
func (b brief) stutters(reply string) error {
	for _, sentence := range sentencePattern.FindAllString(reply, -1) {
		sentence = strings.TrimSpace(sentence)
		if strings.Count(sentence, " ") > 1 && strings.Count(reply, sentence) > max(1, strings.Count(b.line, sentence)) {
			return errors.New("the words say something twice")
		}
	}
	return nil
}

// named reports whether a word is a figure or a name. People's names count even as they open a sentence.
func (b brief) named(w word) bool {
	return w.figure || w.name || !filler[w.key] && slices.ContainsFunc(b.domain.People, func(p world.Person) bool {
		return strings.EqualFold(p.Name, w.key)
	})
}

func (b brief) invents(reply string) error {
	named := slices.DeleteFunc(words(reply), func(w word) bool { return !b.named(w) })
	if len(named) == 0 {
		return nil
	}
	known, heard := words(b.line+". "+b.allowed+". "+b.recalled), words(b.hearsay)
	for _, w := range named {
		if !has(known, w.key) && (!w.asked || !has(heard, w.key)) {
			return errors.New("the words add a name or a number; use only those that you were given")
		}
	}
	return nil
}

func (b brief) contradicts(reply string) error {
	switch b.stance {
	case rules.Believes, rules.Agrees:
		if b.adds(dissent, reply) {
			return errors.New("the words go against the stance")
		}
	case rules.Answers, rules.Shrugs, rules.Chats, rules.Doubts, rules.Declines:
		opposed := b.stance == rules.Doubts || b.stance == rules.Declines
		if (opposed || b.guessed) && b.adds(assent, reply) {
			return errors.New("the words agree with the player, and you do not")
		}
	}
	return nil
}

// matters reports whether the player is meant to hear what the line says.
func (b brief) matters() bool {
	return b.stance != "" && b.stance != rules.Chats && b.stance != rules.Shrugs
}

// leadsIn reports whether a reply is a remark of its own, and no attempt at the line.
func (b brief) leadsIn(reply string) bool {
	wanted := stems(b.line)
	kept := wanted.shared(stems(reply))
	return b.matters() && (4*kept < len(wanted) || 2*kept < len(wanted) && b.drops(reply))
}

// drops reports whether a reply lacks one of the line's names or figures.
func (b brief) drops(reply string) bool {
	said := words(reply)
	return slices.ContainsFunc(words(b.line), func(w word) bool { return b.named(w) && !has(said, w.key) })
}

// spoken is what the player reads. The line follows a remark, which costs
// no second call and loses nothing.
func (b brief) spoken(reply string) string {
	if reply != "" && b.leadsIn(reply) {
		return reply + " " + b.line
	}
	return reply
}

// loses catches an attempt at the line that drops a name or a figure, or copies all of it but its "not".
func (b brief) loses(reply string) error {
	if !b.matters() || b.leadsIn(reply) {
		return nil
	}
	wanted := stems(b.line)
	copied := wanted.shared(stems(reply)) == len(wanted)
	reversed := copied && denial.MatchString(apostrophes.Replace(b.line)) && !denial.MatchString(apostrophes.Replace(reply))
	if reversed || b.drops(reply) {
		return errors.New("the words leave out part of your line; say all of it")
	}
	return nil
}
