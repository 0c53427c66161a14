package hear

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"countersign/internal/text"
)

// The marks that punctuation is reduced to. Each is a token of its own.
const (
	pause = ","
	stop  = "."
	query = "?"
	owner = "'s"
)

var token = lazily(figureToken + `|\pL(?:[\pL\pM]|\d+(?:[.,]\d+)*)*(?:'\pL+)*|[,;:.!?—–…]|\s-+\s`)

// Folding would make 102 of 10², and 51⁄2 of 5½.
var foldable = lazily(`\P{No}+`)

// split reduces a line to lower-case words without accents, and marks.
func split(line string) []string {
	line = norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case r >= '\u0300' && r <= '\u036f':
			return -1
		case strings.ContainsRune("’‘`ʼ", r):
			return '\''
		case r == '−':
			return '-'
		default:
			return unicode.ToLower(r)
		}
	}, foldable().ReplaceAllStringFunc(text.Line(line), norm.NFKD.String)))

	var words []string
	for _, t := range token().FindAllString(gatherFigures(line), -1) {
		switch t = strings.TrimSpace(t); {
		case isFigure(t):
			words = append(words, tidyFigure(t))
			continue
		case t == query:
		case t == stop || t == "!" || t == ";":
			t = stop
		case strings.Trim(t, ",:—–…-") == "":
			t = pause
		default:
			words = append(words, expand(t)...)
			continue
		}
		if n := len(words); n > 0 && !isMark(words[n-1]) {
			words = append(words, t)
		} else if n > 0 && t == query {
			words[n-1] = t
		}
	}
	return words
}

// expand spells out a contraction, typed with or without its apostrophe.
func expand(word string) []string {
	if long, ok := shorthand[strings.ReplaceAll(word, "'", "")]; ok {
		return strings.Fields(long)
	}
	head, tail, _ := strings.Cut(word, "'")
	if long, ok := endings[tail]; ok {
		return []string{head, long}
	}
	return []string{strings.ReplaceAll(word, "'", "")}
}

var endings = map[string]string{"s": owner, "m": "am", "re": "are", "ve": "have", "ll": "will", "d": "would"}

var shorthand = func() map[string]string {
	short := map[string]string{
		"cant": "can not", "cannot": "can not", "wont": "will not", "shant": "shall not", "aint": "is not",
		"im": "i am", "ive": "i have", "youre": "you are", "youve": "you have", "theyre": "they are",
		"lets": "let us", "gonna": "going to", "wanna": "want to", "gotta": "got to",
		"u": "you", "ur": "your", "pls": "please", "plz": "please", "abt": "about", "thx": "thanks",
		"til": "until", "till": "until", "okay": "ok",
	}
	for verb := range strings.FieldsSeq("do does did is are was were has have had could would should must need") {
		short[verb+"nt"] = verb + " not"
	}
	for word := range strings.FieldsSeq("what where who how when why that there here it he she") {
		short[word+"s"] = word + " is"
	}
	return short
}()

// glue is the words that say nothing of what a line is about.
var glue = set(`a an the this that these those some any all each every i me my mine myself you your yours we us our
	he him his she her it its they them their there here am is are was were be been being do does did done have has had
	can could will would shall should may might must to of in on at for with from by about into onto as than then
	and or but so if because while though not no what which who whom whose when where why how please just really very
	quite actually also too still yet now even ever only well ok oh tell know think want need like let get got going
	through around off yourself say said thing things something anything much more up down out over`)

func set(words string) map[string]bool {
	s := map[string]bool{}
	for w := range strings.FieldsSeq(words) {
		s[w] = true
	}
	return s
}

func isMark(word string) bool { return word == pause || word == stop || word == query || word == owner }

// A phrase is words and marks with a space after each, the form that the grammar's patterns read.
type phrase string

func join(words []string) phrase {
	if len(words) == 0 {
		return ""
	}
	return phrase(strings.Join(words, " ") + " ")
}

func (p phrase) words() []string { return strings.Fields(string(p)) }

func (p phrase) is(re rule) bool { return re().MatchString(string(p)) }

// cut removes the first match of a pattern, and returns the first group that caught anything.
func (p phrase) cut(re rule) (rest phrase, caught string, ok bool) {
	at := re().FindStringSubmatchIndex(string(p))
	if at == nil {
		return p, "", false
	}
	for i := 2; i < len(at) && caught == ""; i += 2 {
		if at[i] >= 0 {
			caught = strings.TrimSpace(string(p[at[i]:at[i+1]]))
		}
	}
	return phrase(strings.TrimLeft(string(p[:at[0]]+p[at[1]:]), ",.? ")), caught, true
}

// A rule is a pattern, compiled when first used so that starting the game pays nothing.
type rule func() *regexp.Regexp

func lazily(source string) rule {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) })
}

var brackets = strings.NewReplacer("(", "(?:", "<", "(", ">", ")")

// pattern makes a rule of the grammar. Round brackets only group; <angle> brackets catch.
func pattern(parts ...string) rule {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(brackets.Replace(strings.Join(parts, ""))) })
}
