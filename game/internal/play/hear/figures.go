package hear

import (
	"math/big"
	"strings"
	"unicode"
)

// A figure is a number written with digits. It stays one word with every sign,
// separator, operator and suffix that touches it, since a part of "1/2", "1e6"
// or "-$5" would pass for an amount.
const (
	operators  = `%‰¢+*/⁄×÷^~<>≤≥≈±√#`
	operator   = `[` + operators + `]`
	dash       = `[-‐‒–—]`
	figureBody = `\pN(?:[\pL\pM\pN]|[^\s\pL\pN]+\pN)*(?: ?` + operator + `)*`
	// A dash or a point is the figure's own only where it cannot belong to the word before.
	figureSign  = `(?:^|[\s=:("'\[]|\p{Sc})(?:` + dash + `+\p{Sc}?[.,]?|[.,])`
	figureToken = `(?:` + figureSign + `|(?:` + operator + ` ?)+\p{Sc}?` + dash + `?[.,]?)?` + figureBody
)

var (
	spacedFigure = lazily(`\b\d{1,3}( \d{3})+\b`)
	// In "send - 5" the dash may be a pause or a minus. The pause is kept, and the figure is marked.
	looseDash = lazily(`((?:^|\s)` + dash + `+ )\p{Sc}?(\d)`)

	figureForm  = lazily(`^(-?(?:[1-9]\d{0,2}(?:[,_]\d{3})+|[1-9]\d*|0)?(?:\.\d+)?)(\pL*|%)$`)
	twoWays     = lazily(`^-?\d{1,3}\.\d{3}\pL*$|^-?0\d{0,2},\d{3}\pL*$`) // 51.000 is thousands in half the world, and 0,500 a half
	ungroup     = strings.NewReplacer(",", "", "_", "")
	plainDashes = strings.NewReplacer("‐", "-", "‒", "-", "–", "-", "—", "-")
)

// eitherSign marks a figure that may or may not be negative.
const eitherSign = "±"

// gatherFigures readies a line's figures to be taken as one token each.
func gatherFigures(line string) string {
	line = spacedFigure().ReplaceAllStringFunc(line, func(f string) string { return strings.ReplaceAll(f, " ", ",") })
	return looseDash().ReplaceAllString(line, "$1 "+eitherSign+"$2")
}

// tidyFigure takes from a figure's token what does not bear on its value.
func tidyFigure(token string) string {
	digits := strings.IndexFunc(token, unicode.IsNumber)
	sign := strings.Map(func(r rune) rune {
		if strings.ContainsRune(`=:("'[`, r) || unicode.Is(unicode.Sc, r) && r != '¢' {
			return -1
		}
		return r
	}, token[:digits])
	return strings.ReplaceAll(plainDashes.Replace(sign)+token[digits:], " ", "")
}

func isFigure(word string) bool {
	for _, r := range word {
		if unicode.IsNumber(r) || unicode.IsLetter(r) || r == '@' {
			return unicode.IsNumber(r)
		}
	}
	return false
}

// readFigure returns a figure's value and the letters that follow it, or nil if it has no one value.
func readFigure(word string) (value *big.Rat, suffix string) {
	m := figureForm().FindStringSubmatch(word)
	if m == nil || twoWays().MatchString(word) {
		return nil, ""
	}
	value, _ = new(big.Rat).SetString(ungroup.Replace(m[1]))
	return value, m[2]
}
