package roles

import (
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
	remarkWords   = 14 // after its first sentence, a remark before a rewording goes on only within these
	openerWords   = 20 // and an opener within these
)

// helpdesk is what an assistant says, and nobody in a story.
var helpdesk = lazy(`(?i)\b(sorry for your loss|(need|want) (someone|somebody) to talk to|(here|happy|glad|pleasure) to (help|assist)|` +
	`(how|what) (can|may) I (help|assist)|anything else (I can|you need)|feel free to|let me know if|I apologi[sz]e for|` +
	`(please|could you) (clarify|rephrase|provide)|I understand your (concern|frustration))|도와드릴까요|도움이 필요하시면|언제든지? 말씀|궁금한 점`)

// bakery is the trade of the prompt's examples, which can leak into anybody's mouth.
var bakery = lazy(`(?i)\b(dough|yeast|flour|oven|buns|mill(er)?|loa(f|ves)|crust|bak(e|er|ing))\b`)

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
	borrowed := bakery().MatchString(sentence) && !bakery().MatchString(b.line+" "+b.allowed+" "+b.recalled)
	return copied || borrowed || b.adds(helpdesk, sentence)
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
		if b.begins(sentence) || i > 0 && len(words(reaction+sentence)) > remarkWords {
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
// words, some of its last clause, every name and figure, any question, and a denial just if the line has one.
func (b brief) keeps(attempt string, enough likeness) bool {
	wanted := stems(b.line)
	kept := wanted.shared(stems(attempt))
	return attempt != "" && 6*kept >= int(enough)*len(wanted) && !b.drops(attempt) && denies(attempt) == denies(b.line) &&
		(asks(attempt) || !asks(b.line)) && b.finishes(attempt)
}

// finishes reports whether a rewording has half of the line's last clause, where an author puts the point.
func (b brief) finishes(attempt string) bool {
	clauses := strings.FieldsFunc(b.line, func(r rune) bool { return strings.ContainsRune(stops+",;:", r) })
	for _, clause := range slices.Backward(clauses) {
		if last := stems(clause); len(last) > 1 {
			return 2*last.shared(stems(attempt)) >= len(last)
		}
	}
	return true
}

// isStock reports whether a stance's line is one for all occasions, which is no loss.
func isStock(stance string) bool { return stance == rules.Chats || stance == rules.Shrugs }

// spoken is what the player reads of a reply, which may open with a remark of its own.
func (b brief) spoken(reply string) string {
	if reply == "" || isStock(b.stance) {
		return b.chat(reply)
	}
	lead, attempt := b.split(b.unpadded(reply))
	line, enough := b.line, faithful
	if lead == "" {
		enough = fair
	}
	if b.keeps(attempt, enough) {
		line = strings.TrimSpace(attempt)
	}
	if strings.Contains(plainly(line), plainly(lead)) {
		return line
	}
	return stopped(lead) + " " + line
}

func stopped(text string) string {
	if strings.TrimRight(text, stops+`"”'’`) == text {
		return text + "."
	}
	return text
}

// noises are the stems of words that fill an opener and say nothing.
var noises = stems("ah aha hm hmm eh huh ha certainly course sure indeed gladly absolutely right okay really see mean ask asking tell telling saying think")

// opener is what is spoken of one: up to where it starts on the line, and nothing if it is only an echo or a noise.
func (b brief) opener(text string) string {
	kept := ""
	for i, sentence := range sentences(b.unpadded(text)) {
		if b.begins(sentence) && !b.echoes(sentence) || i > 0 && len(words(kept+sentence)) > openerWords {
			break
		}
		parrots := len(words(b.heard)) > 3 && strings.Contains(plainly(sentence), plainly(b.heard))
		if !parrots && !strings.Contains(plainly(b.line), plainly(sentence)) {
			kept += sentence
		}
	}
	all := sentences(kept)
	for len(all) > 0 && b.echoes(all[len(all)-1]) { // an echo may lead up to something, as in "Rich? Not tonight."
		all = all[:len(all)-1]
	}
	if len(all) == 0 {
		return ""
	}
	return stopped(strings.TrimSpace(strings.Join(all, "")))
}

// echoes reports whether a sentence has no word of its own.
func (b brief) echoes(sentence string) bool {
	given := stems(b.heard + ". " + b.line)
	for stem := range stems(sentence) {
		if !given[stem] && !noises[stem] {
			return false
		}
	}
	return true
}

// unpadded takes the stale sentences out of a text, unless they are the line's own.
func (b brief) unpadded(text string) string {
	padding := func(s string) bool { return b.stale(s) && !strings.Contains(plainly(b.line), plainly(s)) }
	return strings.TrimSpace(strings.Join(slices.DeleteFunc(sentences(text), padding), ""))
}
