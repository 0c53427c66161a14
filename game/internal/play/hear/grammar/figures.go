package grammar

import (
	"math/big"
	"strings"
	"unicode"
)

// A figure is a number written with digits. It stays one word with every sign,
// separator, operator and suffix that touches it, since a part of "1/2", "1e6"
// or "-$5" would pass for an amount. Digits belong to no one language, so every grammar can read them with these.
const (
	operators  = `%‰¢+*/⁄×÷^~<>≤≥≈±√#`
	operator   = `[` + operators + `]`
	dash       = `[-‐‒–—]`
	figureBody = `\pN(?:[\pL\pM\pN]|[^\s\pL\pN]+\pN)*(?: ?` + operator + `)*`
	// A dash or a point is the figure's own only where it cannot belong to the word before.
	figureSign = `(?:^|[\s=:("'\[]|\p{Sc})(?:` + dash + `+\p{Sc}?[.,]?|[.,])`
	// FigureToken matches one figure in a line that GatherFigures has readied.
	FigureToken = `(?:` + figureSign + `|(?:` + operator + ` ?)+\p{Sc}?` + dash + `?[.,]?)?` + figureBody
)

var (
	spacedFigure = Regexp(`\b\d{1,3}( \d{3})+\b`)
	// In "send - 5" the dash may be a pause or a minus. The pause is kept, and the figure is marked.
	looseDash = Regexp(`((?:^|\s)` + dash + `+ )\p{Sc}?(\d)`)

	figureForm  = Regexp(`^(-?(?:[1-9]\d{0,2}(?:[,_]\d{3})+|[1-9]\d*|0)?(?:\.\d+)?)(\pL*|%)$`)
	twoWays     = Regexp(`^-?\d{1,3}\.\d{3}\pL*$|^-?0\d{0,2},\d{3}\pL*$`) // 51.000 is thousands in half the world, and 0,500 a half
	ungroup     = strings.NewReplacer(",", "", "_", "")
	plainDashes = strings.NewReplacer("‐", "-", "‒", "-", "–", "-", "—", "-")
)

// EitherSign marks a figure that may or may not be negative.
const EitherSign = "±"

// GatherFigures readies a line's figures to be taken as one token each.
func GatherFigures(line string) string {
	line = spacedFigure().ReplaceAllStringFunc(line, func(f string) string { return strings.ReplaceAll(f, " ", ",") })
	return looseDash().ReplaceAllString(line, "$1 "+EitherSign+"$2")
}

// TidyFigure takes from a figure's token what does not bear on its value.
func TidyFigure(token string) string {
	digits := strings.IndexFunc(token, unicode.IsNumber)
	sign := strings.Map(func(r rune) rune {
		currency := unicode.Is(unicode.Sc, r) && r != '¢' // cents would change the value
		if currency || strings.ContainsRune(`=:("'[`, r) {
			return -1
		}
		return r
	}, token[:digits])
	return strings.ReplaceAll(plainDashes.Replace(sign)+token[digits:], " ", "")
}

// IsFigure is true of a word that TidyFigure gave.
func IsFigure(word string) bool {
	for _, r := range word {
		if unicode.IsNumber(r) || unicode.IsLetter(r) || r == '@' {
			return unicode.IsNumber(r)
		}
	}
	return false
}

// ReadFigure returns a figure's value and the letters that follow it, or nil if it has no one value.
func ReadFigure(word string) (value *big.Rat, suffix string) {
	m := figureForm().FindStringSubmatch(word)
	if m == nil || twoWays().MatchString(word) {
		return nil, ""
	}
	value, _ = new(big.Rat).SetString(ungroup.Replace(m[1]))
	return value, m[2]
}
