package korean

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"countersign/game/internal/play/hear/grammar"
)

var (
	token = grammar.Regexp(grammar.FigureToken + `|[\pL\pM][\pL\pM\pN]*|[,.?!;:…]`)
	marks = map[string]string{",": grammar.Pause, ";": grammar.Pause, ":": grammar.Pause, ".": grammar.Stop, "!": grammar.Stop, "…": grammar.Stop, "?": grammar.Query}
)

// tidy composes a line's Hangul, and leaves its words and marks with one space between them. It has no closing stop.
func tidy(line string) string {
	var words []string
	for _, word := range token().FindAllString(grammar.GatherFigures(strings.ToLower(norm.NFC.String(width.Fold.String(line)))), -1) {
		mark, isMark := marks[word]
		switch last := len(words) - 1; {
		case grammar.IsFigure(word):
			words = append(words, grammar.TidyFigure(word))
		case !isMark:
			words = append(words, word)
		case last < 0:
		case !grammar.IsMark(words[last]):
			words = append(words, mark)
		case mark == grammar.Query:
			words[last] = mark
		}
	}
	return respell(strings.TrimRight(strings.Join(words, " "), " ,."))
}

// closedBy is a character class of every syllable that ends in a consonant.
func closedBy(final rune) string {
	const first, last, finals = '가', '힣', 28
	var class []rune
	for open := first; open < last; open += finals {
		class = append(class, []rune(norm.NFC.String(string(open)+string(final)))...)
	}
	return "[" + string(class) + "]"
}

// loose makes a rule in which a space is optional, round brackets only group, <angle> brackets
// catch, ␣ is a space that must be there, and -ㄴ, -ㄹ, -ㅂ or -ㅆ is any syllable that ends so.
func loose(parts ...string) grammar.Rule {
	return sync.OnceValue(func() *grammar.Compiled {
		return grammar.Regexp(strings.NewReplacer(
			"(", "(?:", "<", "(", ">", ")", " ", " ?", "␣", " ",
			"-ㄴ", closedBy('ᆫ'), "-ㄹ", closedBy('ᆯ'), "-ㅂ", closedBy('ᆸ'), "-ㅆ", closedBy('ᆻ'),
		).Replace(strings.Join(parts, "")))()
	})
}

func is(text string, rule grammar.Rule) bool { return rule().MatchString(text) }

// catch returns the groups of a rule's first match, or nil.
func catch(text string, rule grammar.Rule) []string { return rule().FindStringSubmatch(text) }

// cut removes a rule's first match, and returns the first group that caught anything.
func cut(text string, rule grammar.Rule) (rest, caught string, ok bool) {
	at := rule().FindStringSubmatchIndex(text)
	if at == nil {
		return text, "", false
	}
	for i := 2; i < len(at) && caught == ""; i += 2 {
		if at[i] >= 0 {
			caught = strings.TrimSpace(text[at[i]:at[i+1]])
		}
	}
	rest = strings.Join(strings.Fields(text[:at[0]]+" "+text[at[1]:]), " ")
	return strings.TrimRight(strings.TrimLeft(rest, " ,.?"), " ,."), caught, true
}

func syllables(word string) int { return utf8.RuneCountInString(word) }

func unspaced(text string) string { return strings.ReplaceAll(text, " ", "") }

func set(words string) map[string]bool {
	all := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		all[word] = true
	}
	return all
}

// A lexicon is the stems that the author used in the moves that are open.
type lexicon map[string]bool

// longestStem bounds the search for a word's end, in syllables.
const longestStem = 6

func (l lexicon) has(word string) bool { return l[word] || kin().sense[word] != "" }

// respace parts words that were run together, and joins the halves of one that was parted.
func (l lexicon) respace(text string) string {
	var words []string
	for word := range strings.FieldsSeq(text) {
		if glue[stem(word)] {
			words = append(words, word)
			continue
		}
		if last := len(words) - 1; last >= 0 && syllables(words[last]) > 1 && !l.has(stem(word)) && stem(words[last]+word) != stem(words[last]) && l[stem(words[last]+word)] {
			words[last] += word
			continue
		}
		words = append(words, l.part(l.mend(word))...)
	}
	return strings.Join(words, " ")
}

var leadingParticle = loose(`^([이가고도다지][가는를]|에서|에게|한테|으로|[이가은는을를에의도로와과])`)

// part cuts a word before and after the first known stem in it, which keeps its particle.
func (l lexicon) part(word string) []string {
	letters := []rune(word)
	if len(letters) < 3 || l.has(stem(word)) || grammar.IsPerson(word) || is(word, numeral) {
		return []string{word}
	}
	for from := range len(letters) - 1 {
		for to := min(len(letters), from+longestStem); to >= from+2; to-- {
			head, rest := string(letters[from:to]), string(letters[to:])
			if !l.has(head) || glue[head] {
				continue
			}
			if first := string(letters[:from]); from == 1 && !l.has(first) && !glue[first] && first != "안" && first != "못" { // 의심하 has no 심하
				continue
			}
			if from > 0 {
				return slices.Concat([]string{string(letters[:from])}, l.part(head+rest))
			}
			if particle := leadingParticle().FindString(rest); !l.has(stem(rest)) {
				head, rest = head+particle, rest[len(particle):]
			}
			if rest == "" {
				return []string{word}
			}
			return slices.Concat([]string{head}, l.part(rest))
		}
	}
	return []string{word}
}
