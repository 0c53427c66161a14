package roles

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

type set map[string]bool

func setOf(words string) set {
	s := set{}
	for w := range strings.FieldsSeq(words) {
		s[w] = true
	}
	return s
}

func (s set) shared(other set) (n int) {
	for w := range s {
		if other[w] {
			n++
		}
	}
	return n
}

const stops = ".!?…。？！"

var (
	sentencePattern = lazy(`(?:\pN\.\pN|[^` + stops + `])+[` + stops + `]*`)
	apostrophes     = strings.NewReplacer("’", "'")

	// "One" is left out: it is a pronoun as often as a number.
	numerals = setOf(`two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
		sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred
		thousand million noon midnight`)
	digits = map[string]string{
		"2": "two", "3": "three", "4": "four", "5": "five", "6": "six", "7": "seven",
		"8": "eight", "9": "nine", "10": "ten", "11": "eleven", "12": "twelve",
	}
	filler = setOf(`a an the and or but so if then than that this these those there here it its is are was were be
		been am i me my you your he him his she her we us our they them their to of in on at by for with from as
		about into do does did done have has had will would can could shall should may might must not no yes just
		very what who when where why how which well oh all any some too now don doesn didn isn aren wasn won
		couldn wouldn haven hasn player say said says`)
)

// A word is one word or number of a text.
type word struct {
	key    string // lower case, without 's or 'll; a number has one key however it is written
	figure bool
	name   bool // it has a capital and does not open a sentence, or has an honorific
	asked  bool // its sentence is a question
}

// words is a scanner and not a pattern, as a pattern took half of a soak's time.
func words(text string) []word {
	all, opening := make([]word, 0, len(text)/4), 0 // where this sentence begins in all
	for text = inDigits(apostrophes.Replace(text)); text != ""; {
		first, size := utf8.DecodeRuneInString(text)
		switch {
		case unicode.IsNumber(first):
			size = span(text, unicode.IsNumber, ".,:")
		case unicode.IsLetter(first):
			size = span(text, func(r rune) bool { return unicode.IsMark(r) || unicode.IsLetter(r) && isHangul(r) == isHangul(first) }, "'")
		case strings.ContainsRune(stops, first):
			size = len(text) - len(strings.TrimLeft(text, stops))
			for asked := strings.ContainsAny(text[:size], "?？"); opening < len(all); opening++ {
				all[opening].asked = asked
			}
			fallthrough
		default:
			text = text[size:]
			continue
		}
		key, _, _ := strings.Cut(strings.ToLower(strings.ReplaceAll(text[:size], ",", "")), "'")
		key = strings.TrimSuffix(key, ":00")
		if spelled, ok := digits[key]; ok {
			key = spelled
		}
		if len(all) > opening && honours(key) {
			all[len(all)-1].name = true
		}
		all = append(all, word{
			key: key, figure: unicode.IsNumber(first) || numerals[key],
			name: len(all) > opening && unicode.IsUpper(first) && !filler[key],
		})
		text = text[size:]
	}
	return all
}

// span measures the run that opens a text, going on over any joiner that has more of the run after it.
func span(text string, in func(rune) bool, joiners string) int {
	for rest := text; ; rest = rest[1:] {
		if rest = strings.TrimLeftFunc(rest, in); rest == "" || !strings.Contains(joiners, rest[:1]) {
			return len(text) - len(rest)
		}
		if next, _ := utf8.DecodeRuneInString(rest[1:]); !in(next) {
			return len(text) - len(rest)
		}
	}
}

// stem is crude, and only has to make "shuts" meet "shut" and "closing" meet "closed".
func (w word) stem() string {
	if w.figure {
		return w.key
	}
	if hasHangul(w.key) {
		return koreanStem(w.key)
	}
	letters := []rune(strings.TrimSuffix(w.key, "s"))
	return string(letters[:min(len(letters), 4)])
}

// stems are those of the words that carry a text's meaning.
func stems(text string) set {
	s := set{}
	for _, w := range words(text) {
		if stem := w.stem(); !filler[w.key] && !koreanFiller[stem] {
			s[stem] = true
		}
	}
	return s
}

func (w word) is(key string) bool { return w.key == key || declines(w.key, key) }

func has(all []word, key string) bool {
	return slices.ContainsFunc(all, func(w word) bool { return w.is(key) })
}

// tidy takes off the quotation marks that the screen will add.
func tidy(text string) string {
	text = strings.Trim(text, " ")
	if inner := strings.Trim(text, `"“”`); !strings.ContainsAny(inner, `"“”`) {
		return strings.Trim(inner, " ")
	}
	return text
}
