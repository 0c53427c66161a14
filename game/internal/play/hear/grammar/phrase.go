package grammar

import (
	"strconv"
	"strings"

	"countersign/engine/world"
)

// A Phrase is words and marks with a space after each, the form that patterns
// read. A grammar decides what a word is, and may part a particle from its noun.
type Phrase string

// The marks that punctuation is reduced to. Each is a word of its own, and none is compared.
const (
	Pause = ","
	Stop  = "."
	Query = "?"
	Owner = "'s" // a possessive
)

// IsMark is true of the marks.
func IsMark(word string) bool { return word == Pause || word == Stop || word == Query || word == Owner }

// PersonWord is what stands in a phrase for any name of the person with this
// index, such as "@2", so that patterns can find it and all their names match each other.
func PersonWord(person int) string { return "@" + strconv.Itoa(person) }

// IsPerson is true of a PersonWord.
func IsPerson(word string) bool { return strings.HasPrefix(word, "@") }

// PersonOf undoes PersonWord. It returns world.None for any other word.
func PersonOf(word string) int {
	if !IsPerson(word) {
		return world.None
	}
	if person, err := strconv.Atoi(word[1:]); err == nil {
		return person
	}
	return world.None
}

// Join makes a phrase of words.
func Join(words ...string) Phrase {
	if len(words) == 0 {
		return ""
	}
	return Phrase(strings.Join(words, " ") + " ")
}

// Words undoes Join.
func (p Phrase) Words() []string { return strings.Fields(string(p)) }

// Is reports whether a rule matches anywhere in the phrase.
func (p Phrase) Is(re Rule) bool { return re().MatchString(string(p)) }

// Cut removes the first match of a rule, and returns the first group that caught anything.
func (p Phrase) Cut(re Rule) (rest Phrase, caught string, ok bool) {
	at := re().FindStringSubmatchIndex(string(p))
	if at == nil {
		return p, "", false
	}
	for i := 2; i < len(at) && caught == ""; i += 2 {
		if at[i] >= 0 {
			caught = strings.TrimSpace(string(p[at[i]:at[i+1]]))
		}
	}
	return Phrase(strings.TrimLeft(string(p[:at[0]]+p[at[1]:]), Pause+Stop+Query+" ")), caught, true
}
