package roles

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"

	"countersign/internal/rules"
)

// A small model starts well and runs on. This file keeps the good of what it wrote, which
// costs less than asking again. It only ever cuts, or puts back the author's line.

const (
	mostSentences = 3  // of small talk
	reactionWords = 14 // after a reaction's first sentence, it goes on only within these
)

// helpdesk is what an assistant says, and nobody in a story.
var helpdesk = lazy(`(?i)\b(sorry for your loss|(need|want) (someone|somebody) to talk to|(here|happy|glad|pleasure) to (help|assist)|` +
	`(how|what) (can|may) I (help|assist)|anything else (I can|you need)|feel free to|let me know if|I apologi[sz]e for|` +
	`(please|could you) (clarify|rephrase|provide)|I understand your (concern|frustration))|도와드릴까요|도움이 필요하시면|언제든지? 말씀|궁금한 점`)

func sentences(text string) []string {
	all := sentencePattern().FindAllString(text, -1)
	for i := 1; i < len(all); i++ { // a closing mark, or what follows an ellipsis, is no new sentence
		if first := []rune(all[i])[0]; !unicode.IsSpace(first) {
			all[i-1] += all[i]
			all = slices.Delete(all, i, i+1)
			i--
		}
	}
	return all
}

// plainly is a text's words alone, with a space on each side of each.
func plainly(text string) string {
	joined := " "
	for _, w := range words(text) {
		joined += w.key + " "
	}
	return joined
}

// stale reports whether a sentence is an assistant's, or only something that was there to be copied.
func (b brief) stale(sentence string) bool {
	said := plainly(sentence)
	copied := strings.Count(said, " ") > 3 && strings.Contains(plainly(b.stock), said)
	return copied || b.adds(helpdesk, sentence)
}

// chat is small talk as it is spoken.
func (b brief) chat(reply string) string {
	kept := slices.DeleteFunc(sentences(reply), b.stale)
	if len(kept) == 0 {
		return reply
	}
	return strings.TrimSpace(strings.Join(kept[:min(len(kept), mostSentences)], ""))
}

// hollow catches small talk that has nothing of the person's in it.
func (b brief) hollow(reply string) error {
	switch said := plainly(reply); {
	case b.adds(helpdesk, b.chat(reply)):
		return errors.New("the words are an assistant's; speak as the character would")
	case strings.Count(said, " ") > 4 && said == plainly(b.heard):
		return errors.New("the words only repeat the player's; answer them")
	}
	return nil
}

// split parts a reply into its opening reaction to the player, and its attempt at the line.
func (b brief) split(reply string) (reaction, attempt string) {
	all := sentences(reply)
	for i, sentence := range all {
		if b.begins(sentence) || i > 0 && len(words(reaction+sentence)) > reactionWords {
			return reaction, strings.Join(all[i:], "")
		}
		reaction += sentence
	}
	return reaction, ""
}

// begins reports whether a sentence is already at the line. The player's own words, thrown back, are not.
func (b brief) begins(sentence string) bool {
	said, coming := stems(sentence), stems(b.line)
	restates := coming.shared(said) > 0 && 2*coming.shared(said) >= len(said) && !asks(sentence)
	for stem := range stems(b.heard) {
		delete(coming, stem)
	}
	telling := slices.ContainsFunc(b.named(sentence), func(w word) bool { return coming[w.stem()] })
	return restates || telling || coming.shared(said) > 1 || strings.Contains(plainly(b.line), plainly(sentence))
}

// A likeness is how much of the author's wording a rewording must keep, in sixths.
type likeness int

const (
	fair     likeness = 3
	faithful likeness = 4
)

// keeps reports whether a rewording may stand for the line: it has enough of the author's
// words, every name and figure, any question, and a denial just if the line has one.
func (b brief) keeps(attempt string, enough likeness) bool {
	wanted := stems(b.line)
	kept := wanted.shared(stems(attempt))
	return attempt != "" && 6*kept >= int(enough)*len(wanted) && !b.drops(attempt) && denies(attempt) == denies(b.line) &&
		(asks(attempt) || !asks(b.line))
}

// isStock reports whether a stance's line is one for all occasions, which is no loss.
func isStock(stance string) bool { return stance == rules.Chats || stance == rules.Shrugs }

// spoken is what the player reads of an answer. A model may put its rewording
// in either field, and an answer with no reaction may open with one.
func (b brief) spoken(reaction, reply string) string {
	if reply == "" || isStock(b.stance) {
		return b.chat(reply)
	}
	reply = b.unpadded(reply)
	lead, attempt := b.split(cmp.Or(b.unpadded(reaction), reply))
	attempts, enough := []string{attempt}, faithful
	if reaction != "" {
		attempts = append(attempts, reply)
	}
	if lead == "" {
		enough = fair
	} else if strings.TrimRight(lead, stops+`"”'’`) == lead {
		lead += "."
	}
	line := b.line
	if i := slices.IndexFunc(attempts, func(a string) bool { return b.keeps(a, enough) }); i >= 0 {
		line = strings.TrimSpace(attempts[i])
	}
	if strings.Contains(plainly(line), plainly(lead)) {
		return line
	}
	return lead + " " + line
}

// unpadded takes the stale sentences out of a text, unless they are the line's own.
func (b brief) unpadded(text string) string {
	padding := func(s string) bool { return b.stale(s) && !strings.Contains(plainly(b.line), plainly(s)) }
	return strings.TrimSpace(strings.Join(slices.DeleteFunc(sentences(text), padding), ""))
}
