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
	line   string // the text being reworded
	stance string
	clue   bool // the player needs what the line says

	allowed  string // may be drawn on besides
	recalled string // may supply names and figures
	hearsay  string // may be asked about, and not stated: the player's words, the speaker's manner, a line not chosen
}

func (b brief) check(reply string) error {
	for _, check := range []func(string) error{b.plain, b.stutters, b.invents, b.repeats, b.contradicts, b.loses} {
		if err := check(reply); err != nil {
			return err
		}
	}
	return nil
}

var (
	aside = regexp.MustCompile(`(?i)[<>{}\[\]*` + "`" + `✎]|\b(the (user|player)|stance|script|json|an ai|language model|my instructions|search_history|noted:)`)

	assent  = regexp.MustCompile(`(?i)\b(yes|yeah|yep|aye|indeed|correct|exactly|absolutely|of course|(that|it|you)('s| is|'re| are) (right|true|so)|i (do )?(believe|agree|confirm))\b`)
	dissent = regexp.MustCompile(`(?i)\b(i doubt|i refuse|i (can't|cannot|won't|will not)|(don't|not) (believe|convinced|sure|true))\b`)
	denial  = regexp.MustCompile(`(?i)n't\b|\b(no|not|never|nothing|nobody|none|cannot|without|nor)\b`)
)

// adds reports whether the reply has a match for a pattern, and the line has none.
func (b brief) adds(pattern *regexp.Regexp, reply string) bool {
	return pattern.MatchString(apostrophes.Replace(reply)) && !pattern.MatchString(apostrophes.Replace(b.line))
}

func (b brief) plain(reply string) error {
	unsafe := func(r rune) bool {
		joiner := r == '\u200c' || r == '\u200d' // some scripts cannot be spelled without them
		return r == unicode.ReplacementChar || !unicode.IsGraphic(r) && !joiner
	}
	switch {
	case strings.ContainsFunc(reply, unsafe):
		return errors.New("the words have a line break or a control character")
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
	known, heard := words(b.line+". "+b.allowed+". "+b.recalled), words(b.hearsay)
	for _, w := range words(reply) {
		if b.named(w) && !has(known, w.key) && (!w.asked || !has(heard, w.key)) {
			return errors.New("the words add a name or a number; use only those that you were given")
		}
	}
	return nil
}

// repeats catches a guess of the player's coming back as a statement.
func (b brief) repeats(reply string) error {
	known, heard, stated := stems(b.line+". "+b.allowed), stems(b.hearsay), set{}
	for _, w := range words(reply) {
		if stem := w.stem(); !w.asked && !filler[w.key] && heard[stem] && !known[stem] {
			stated[stem] = true
		}
	}
	if len(stated) > 1 {
		return errors.New("the words state something that you do not know; keep to your script")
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
		if b.adds(assent, reply) {
			return errors.New("the words agree with the player, and your script does not")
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
	return b.matters() && 4*wanted.shared(stems(reply)) < len(wanted)
}

// spoken is what the player reads. The line follows a remark, which costs
// no second call and loses nothing.
func (b brief) spoken(reply string) string {
	if reply != "" && b.leadsIn(reply) {
		return reply + " " + b.line
	}
	return reply
}

// loses catches an attempt at the line that drops part of it.
func (b brief) loses(reply string) error {
	if !b.matters() || b.leadsIn(reply) {
		return nil
	}
	said, wanted := words(reply), stems(b.line)
	dropped := slices.ContainsFunc(words(b.line), func(w word) bool { return b.named(w) && !has(said, w.key) })
	kept, needed := wanted.shared(stems(reply)), len(wanted)/3
	if b.clue {
		needed = (2*len(wanted) + 2) / 3
		dropped = dropped || denial.MatchString(apostrophes.Replace(b.line)) && !denial.MatchString(apostrophes.Replace(reply))
	}
	if dropped || kept < needed {
		return errors.New("the words leave out part of your script; say all of it")
	}
	return nil
}
