package english

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"countersign/game/internal/play/hear/grammar"
	"countersign/internal/text"
)

var token = grammar.Regexp(grammar.FigureToken + `|\pL(?:[\pL\pM]|\d+(?:[.,]\d+)*)*(?:'\pL+)*|[,;:.!?—–…]|\s-+\s`)

// "Ill" is a word too, so it is "I'll" only where a clause begins.
var unmarkedWill = grammar.Regexp(`(^|[,.] |\b(?:ok|yes|yeah|fine|sure|no|alright|so|but|think) |(?:and|then|\d\pL*) )ill (\pL)`)

// Folding would make 102 of 10², and 51⁄2 of 5½.
var foldable = grammar.Regexp(`\P{No}+`)

func folded(line string) string {
	if norm.NFKD.IsNormalString(line) {
		return line
	}
	return foldable().ReplaceAllStringFunc(line, norm.NFKD.String)
}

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
	}, folded(text.Line(line))))

	line = strings.ReplaceAll(line, " o clock", " oclock")
	line = unmarkedWill().ReplaceAllString(line, "${1}i'll $2")

	if line == "w" { // west, and no "with"
		return []string{line}
	}
	var words []string
	for _, t := range token().FindAllString(grammar.GatherFigures(line), -1) {
		switch t = strings.TrimSpace(t); {
		case grammar.IsFigure(t):
			words = append(words, grammar.TidyFigure(t))
			continue
		case t == grammar.Query:
		case t == grammar.Stop || t == "!" || t == ";":
			t = grammar.Stop
		case strings.Trim(t, ",:—–…-") == "":
			t = grammar.Pause
		default:
			words = append(words, expand(t)...)
			continue
		}
		if n := len(words); n > 0 && !grammar.IsMark(words[n-1]) {
			words = append(words, t)
		} else if n > 0 && t == grammar.Query {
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

var endings = map[string]string{"s": grammar.Owner, "m": "am", "re": "are", "ve": "have", "ll": "will", "d": "would"}

var shorthand = func() map[string]string {
	short := map[string]string{
		"cant": "can not", "cannot": "can not", "wont": "will not", "shant": "shall not", "aint": "is not",
		"im": "i am", "ive": "i have", "youre": "you are", "youve": "you have", "theyre": "they are",
		"lets": "let us", "gonna": "going to", "wanna": "want to", "gotta": "got to",
		"u": "you", "ur": "your", "pls": "please", "plz": "please", "abt": "about", "thx": "thanks",
		"til": "until", "till": "until", "okay": "ok", "untill": "until", "ty": "thanks", "thanx": "thanks", "dunno": "do not know",
		"w": "with", "w8": "wait", "b4": "before", "teh": "the", "wich": "which", "bout": "about", "goodnight": "good night", "gnight": "good night", "2day": "today", "tonite": "tonight", "insted": "instead", "wat": "what", "wut": "what", "r": "are", "ya": "you", "cuz": "because", "thru": "through", "todays": "today 's", "tonights": "tonight 's", "ppl": "people", "msg": "message", "tmrw": "tomorrow", "rn": "now", "bc": "because", "coz": "because", "idk": "i do not know", "yr": "your", "gimme": "give me", "lemme": "let me", "nvm": "never mind",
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
