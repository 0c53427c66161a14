package lang

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A coda is how a word's last syllable ends when it is read in Korean.
type coda uint8

const (
	unreadable coda = iota
	vowel
	rieul // ㄹ, which takes 로 as a vowel does
	consonant
)

// A particle has one form after a consonant, and another after a vowel.
type particle struct{ closed, open string }

var particles = []particle{
	{"이", "가"}, {"은", "는"}, {"을", "를"}, {"과", "와"}, {"으로", "로"}, {"아", "야"},
	{"이에요", "예요"}, {"이었", "였"}, {"이라고", "라고"}, {"이라", "라"}, {"이랑", "랑"}, {"이나", "나"}, {"이야", "야"}, {"이다", "다"},
}

// A notation is a way to write a particle before its word is known.
type notation struct {
	written string
	particle
}

// notations has the longer of two that begin alike first.
var notations = sync.OnceValue(func() (all []notation) {
	for _, p := range particles {
		for _, pair := range [][2]string{{p.closed, p.open}, {p.open, p.closed}} {
			a, b := pair[0], pair[1]
			all = append(all, notation{a + "(" + b + ")", p}, notation{"(" + a + "/" + b + ")", p}, notation{"(" + a + ")" + b, p})
		}
	}
	all = append(all,
		notation{"(이)에요", particle{"이에요", "예요"}}, notation{"(이)었", particle{"이었", "였"}},
		notation{"(이)", particle{"이", ""}}, notation{"(으)", particle{"으", ""}})
	for _, n := range all {
		all = append(all, notation{norm.NFD.String(n.written), n.particle})
	}
	return all
})

const closers = "\"'`”’)]」』》〉"

// Agree returns the text that follows a value, with the Korean particle that
// begins it, such as 을(를) or (으)로, in the form that the value takes. Closing
// quotes may come between. Both forms stay after a value that it cannot read.
func Agree(value, following string) string {
	rest := strings.TrimLeft(following, closers)
	if value == "" || rest == "" || rest[0] != '(' && rest[0] <= unicode.MaxASCII {
		return following
	}
	for _, n := range notations() {
		if after, ok := strings.CutPrefix(rest, n.written); ok {
			end := codaOf(value)
			if end == unreadable {
				break
			}
			return following[:len(following)-len(rest)] + n.after(end) + after
		}
	}
	return following
}

// countDays turns "번째 날" after a number into "일째", since Korean has a counter of its own for days.
func countDays(before, value string) (string, string) {
	if before == "번째 " && value == "날" {
		return "", "일째"
	}
	return before, value
}

func (p particle) after(end coda) string {
	if end == vowel || end == rieul && strings.HasPrefix(p.closed, "으") {
		return p.open
	}
	return p.closed
}

// lastWord leaves out closing marks, and an aside in brackets, which Korean reads past.
func lastWord(value string) string {
	depth := 0
	for i := len(value) - 1; i > 0 && strings.HasSuffix(value, ")"); i-- {
		switch value[i] {
		case ')':
			depth++
		case '(':
			depth--
		}
		if depth == 0 {
			value = value[:i]
			break
		}
	}
	value = strings.TrimRightFunc(value, func(r rune) bool { return r != '%' && (unicode.IsPunct(r) || unicode.IsSpace(r) || r == '`') })
	return value[strings.LastIndexByte(value, ' ')+1:]
}

// readings say how a decomposed word ends, by the first pattern that fits. English spelling allows only a good guess.
var readings = sync.OnceValue(func() []reading {
	r := func(pattern string, end coda) reading {
		return reading{regexp.MustCompile("(?:" + pattern + ")$"), end}
	}
	return []reading{
		r(`\x{11AF}`, rieul), r(`[\x{11A8}-\x{11FF}]`, consonant), r(`[\x{1161}-\x{11A7}]`, vowel),
		r(`\d:00|%`, vowel), r(`\d:\d\d`, consonant), // 시, 퍼센트; 분
		r(`[1-9](,?0){12,15}`, vowel), r(`[178]`, rieul), r(`[2459]`, vowel), r(`[036]`, consonant), // 조; a last 0 is 영, 십, 백, 천, 만 or 억
		r(`[LR]|\b[lr]`, rieul), r(`[MN]`, consonant), r(`[A-Z]`, vowel), // letters, by their names
		r(`(?i)le?`, rieul), r(`(?i)[mn]|ng|[aeiouy]n?[mn]e|ck|(\b|[^aeiou])[aeiou]([bckpt]|tt|pp)`, consonant),
		r(`\p{Latin}\p{Mn}*`, vowel),
	}
})

type reading struct {
	ending *regexp.Regexp
	coda   coda
}

func codaOf(value string) coda {
	word := norm.NFD.String(lastWord(value))
	for _, r := range readings() {
		if r.ending.MatchString(word) {
			return r.coda
		}
	}
	return unreadable
}
