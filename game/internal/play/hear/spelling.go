package hear

import (
	"maps"
	"slices"

	"countersign/engine/world"
)

// A speller mends slips of the finger, towards the words in scope only.
type speller struct {
	known   map[string]bool // words, their stems and their senses
	initial map[rune][]string
}

// grammarWords are worth mending although no example need have them.
var grammarWords = set(`dont isnt doesnt didnt wasnt never wait until sleep again ask according believe
	hello thanks morning`)

// soundWords are the grammar's too, and must not be mended into an example's word.
var soundWords = set(`head walk hurry wander stroll dash rush march follow find visit meet hang stick stay linger
	hour minutes half past quarter noon dusk evening three seven eight eleven twelve sign deal works sounds`)

func (m *matcher) learnWords() {
	words := maps.Clone(glue)
	maps.Copy(words, grammarWords)
	for name := range m.names.person {
		for _, w := range name.words() {
			words[w] = true
		}
	}
	m.verbs = map[string]bool{}
	for _, s := range m.scope {
		for _, ex := range s.examples {
			for i, w := range ex.phrase.words() {
				words[w] = true
				if i == 0 && s.kind == world.Tools && !glue[w] && !isPerson(w) {
					m.verbs[m.term(w).sense] = true
				}
			}
		}
	}
	m.speller = speller{maps.Clone(soundWords), map[rune][]string{}}
	for _, w := range slices.Sorted(maps.Keys(words)) {
		m.speller.known[w], m.speller.known[m.term(w).stem] = true, true
		if first := []rune(w)[0]; m.term(w).sense != anyNumber { // "5 bullion" is no slip for five billion
			m.speller.initial[first] = append(m.speller.initial[first], w)
		}
	}
}

// mend replaces each unknown word that is one slip from a known one. With no
// dictionary to say that "late" is no slip for "gate", it keeps to likely slips.
func (s speller) mend(words []string) []string {
	var mended []string
	for _, w := range words {
		if s.known[w] || isMark(w) || isFigure(w) || looseScales[w] || arithmetic[w] {
			mended = append(mended, w)
		} else {
			mended = append(mended, expand(s.nearest(w))...)
		}
	}
	return mended
}

func (s speller) nearest(word string) string {
	t := termOf(word)
	if _, english := kin().sense[t.stem]; english || t.sense == anyNumber || s.known[t.stem] {
		return word
	}
	typed := []rune(word)
	best, least := word, unlikely
	for _, w := range s.initial[typed[0]] {
		if gap := len(w) - len(word); gap >= -4 && gap <= 4 {
			if kind := slip(typed, []rune(w)); kind < least {
				best, least = w, kind
			}
		}
	}
	return best
}

// The kinds of slip, likeliest first.
const (
	swapped = iota
	doubled
	dropped
	added
	mistyped
	unlikely
)

// slip says how typed differs from meant. The shorter a word, the fewer kinds are believed.
func slip(typed, meant []rune) int {
	i := 0
	for i < len(typed) && i < len(meant) && typed[i] == meant[i] {
		i++
	}
	a, b := typed[i:], meant[i:]
	switch {
	case len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] && slices.Equal(a[2:], b[2:]):
		return swapped
	case len(meant) >= 3 && i > 0 && len(a) > 0 && a[0] == typed[i-1] && slices.Equal(a[1:], b):
		return doubled
	case len(meant) >= 5 && len(b) > 0 && slices.Equal(a, b[1:]):
		return dropped
	case len(meant) >= 5 && len(a) > 0 && slices.Equal(a[1:], b):
		return added
	case len(meant) >= 6 && len(a) > 0 && len(b) > 0 && slices.Equal(a[1:], b[1:]):
		return mistyped
	default:
		return unlikely
	}
}
