package roles

import (
	"errors"
	"slices"
	"strings"

	"countersign/engine/world"
)

// A person may agree that it is cold, and may not agree that the mayor is a thief.
// This file tells the two apart, roughly, in English and Korean.

var (
	openQuestion = lazy(`(?i)^\W*(who|what|when|where|why|how|which)\b|(^|\s)(누[가구]|뭐|뭘|무[엇슨]|언제|어디|왜|어떻게|어때|얼마|몇)[^.!]*[?？]`)
	tagQuestion  = lazy(`(?i),\s*(\w+n't \w+|right|eh|yes|no)\s*\?|(지|죠|지요|잖아|잖아요)\s*[?？]`)
	factQuestion = lazy(`(?i)(^|[.!?,] )(so |but |and )?(is|was|were|did|does|has|have|had|are (they|we|there))(n'?t)? \w|\b(didn|don|aren|isn|haven|weren)'?t (you|he|she|it|they)\W*$|\b(admit it|i bet|i know (you|about|what))\b`)
	hedge        = lazy(`(?i)\b(if|whether|gossip\w*|rumou?rs?|you('ve| have| were| just)* (ask|sa(y|id)|t(ell|old)|mention|claim|think|want)\w*)\b|[냐다라]고|[는은인]지|[다라]면|물었|물어|물으|말씀하|말했|소문`)
)

// claims are the sentences of a text that say something, or ask whether it is so.
func claims(text string) []string {
	return slices.DeleteFunc(sentencePattern().FindAllString(apostrophes.Replace(text), -1), openQuestion().MatchString)
}

// gossip reports whether the player's words claim something of someone but the listener. It reads no secret.
func gossip(d *world.Domain, listener int, text string) bool {
	said := words(strings.Join(claims(text), " "))
	for i := range d.People {
		for _, w := range words(d.People[i].Name) {
			if i != listener && !filler[w.key] && has(said, w.key) {
				return true
			}
		}
	}
	return false
}

// pries reports whether the player's words want a yes or no on a matter of fact. It reads no secret,
// so a person turns a right guess aside just as they do a wrong one.
func pries(text string) bool {
	text = apostrophes.Replace(text)
	return tagQuestion().MatchString(text) || factQuestion().MatchString(text)
}

// guesses reports whether the player's words fish for a yes, or claim something that touches the story.
func guesses(d *world.Domain, listener int, text string) bool {
	claimed := stems(strings.Join(claims(text), " "))
	touches := func(f world.Fact) bool { return claimed.shared(stems(f.Text)) > 1 }
	return tagQuestion().MatchString(apostrophes.Replace(text)) || gossip(d, listener, text) ||
		len(claimed) > 1 && slices.ContainsFunc(d.Facts, touches)
}

var (
	firstPerson = lazy(`(?i)\b(i|my|me|we|our)\b`)
	thirdPerson = lazy(`(?i)\b(he|him|his|she|her|they|them|their|too|so do|so have|agree|heard|know)\b`)
)

// turnsAside reports whether an answer to gossip is about the speaker, and has nothing of the rumour in it.
func (b brief) turnsAside(reply string) bool {
	return firstPerson().MatchString(reply) && !thirdPerson().MatchString(reply) && stems(reply).shared(stems(b.heard)) == 0
}

// asserted are the stems of what a reply states outright, less those that it was given to say.
func (b brief) asserted(reply string) set {
	if len(stems(reply)) == 0 {
		return nil
	}
	given, stated := stems(b.line+". "+b.allowed), set{}
	for _, sentence := range sentencePattern().FindAllString(apostrophes.Replace(reply), -1) {
		if asks(sentence) || hedge().MatchString(sentence) || denies(sentence) {
			continue
		}
		for stem := range stems(sentence) {
			if !given[stem] {
				stated[stem] = true
			}
		}
	}
	return stated
}

var errUnknown = errors.New("the words state something that you do not know; keep to your line")

// repeats catches a guess of the player's coming back as a statement.
func (b brief) repeats(reply string) error {
	if b.hearsay != "" && b.asserted(reply).shared(stems(b.hearsay)) > 1 {
		return errUnknown
	}
	return nil
}

// reveals catches a fact that the player has not learned. None is in the prompt, but a model can hit on one.
func (b brief) reveals(reply string) error {
	if b.state == nil {
		return nil
	}
	stated := b.asserted(reply)
	if len(stated) < 2 { // too little to be any fact, so none need be read
		return nil
	}
	for i := range b.domain.Facts {
		if b.state.Is(world.Knows, i) {
			continue
		}
		fact := stems(b.domain.Facts[i].Text)
		if shared := stated.shared(fact); shared > 1 && 2*shared > len(fact) {
			return errUnknown
		}
	}
	return nil
}
