package english

import (
	"maps"
	"slices"

	"countersign/game/internal/play/hear/grammar"
)

// A speller mends slips of the finger, towards the words in scope only.
type speller struct {
	known   map[string]bool // words, their stems and their senses
	initial map[rune][]string
}

// grammarWords are worth mending although no example need have them.
var grammarWords = set(`dont isnt doesnt didnt wasnt never wait until sleep again ask according believe
	hello thanks morning approve refuse reject examine inventory notebook question sorry tomorrow`)

// soundWords are the grammar's too, and must not be mended into an example's word.
var soundWords = set(`head walk hurry wander stroll dash rush march follow find visit meet hang stick stay linger
	hour minutes half past quarter noon dusk evening three seven eight eleven twelve sign deal works sounds hell wink sing nope yeah okay sure fine hint clue tips
	form trail tow dose quiet quite own owe wont cant hose lose loose salt slat calm clam fired fried tired tried trial dairy diary sacred scared united untied angel angle board broad
	undo list read look grab dare haha cool wish luck rude fool dumb shit crap hate love calm rest tired home dive swim kick`)

// newSpeller adds the grammar's own words to the set that it is given.
func newSpeller(words map[string]bool, term func(string) grammar.Term) speller {
	maps.Copy(words, glue)
	maps.Copy(words, grammarWords)
	s := speller{maps.Clone(soundWords), map[rune][]string{}}
	for _, w := range slices.Sorted(maps.Keys(words)) {
		t := term(w)
		s.known[w], s.known[t.Stem] = true, true
		if first := []rune(w)[0]; t.Sense != grammar.AnyNumber { // "5 bullion" is no slip for five billion
			s.initial[first] = append(s.initial[first], w)
		}
	}
	return s
}

// mend replaces each unknown word that is one slip from a known one. With no
// dictionary to say that "late" is no slip for "gate", it keeps to likely slips.
func (s speller) mend(words []string) []string {
	var mended []string
	for _, w := range words {
		bearsOnAmount := grammar.IsFigure(w) || looseScales[w] || arithmetic[w]
		if s.known[w] || grammar.IsMark(w) || bearsOnAmount {
			mended = append(mended, w)
		} else {
			mended = append(mended, expand(s.nearest(w))...)
		}
	}
	return mended
}

func (s speller) nearest(word string) string {
	t := termOf(word)
	if _, everyday := kin().sense[t.Stem]; everyday || t.Sense == grammar.AnyNumber || s.known[t.Stem] {
		return word
	}
	typed := []rune(word)
	best, least := word, unlikely
	for _, w := range s.initial[typed[0]] {
		if gap := len(w) - len(word); gap >= -4 && gap <= 4 {
			kind := slip(typed, []rune(w))
			anotherWord := glue[w] && kind > doubled && len(w) < 6 // "cold" is no slip for "could"
			if kind < least && !anotherWord {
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
	twoLeft := len(a) > 1 && len(b) > 1
	crossed := twoLeft && a[0] == b[1] && a[1] == b[0]
	oneExtra := len(a) > 0 && slices.Equal(a[1:], b)
	oneMissing := len(b) > 0 && slices.Equal(a, b[1:])
	oneWrong := len(a) > 0 && len(b) > 0 && slices.Equal(a[1:], b[1:])
	repeats := oneExtra && i > 0 && a[0] == typed[i-1]
	switch {
	case crossed && slices.Equal(a[2:], b[2:]):
		return swapped
	case repeats && len(meant) >= 3:
		return doubled
	case oneMissing && len(meant) >= 5:
		return dropped
	case oneExtra && len(meant) >= 5:
		return added
	case oneWrong && len(meant) >= 6:
		return mistyped
	default:
		return unlikely
	}
}
