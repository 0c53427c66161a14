package roles

import (
	"strings"
	"unicode/utf8"
)

// The most tokens that each part of a prompt may take. With the fixed wording,
// the parts of any one prompt come to under 1,700, besides the words of a task.
const (
	nameTokens   = 14
	aboutTokens  = 20
	mannerTokens = 55
	voiceTokens  = 50  // their stock lines
	wordsTokens  = 130 // the player's own
	factTokens   = 70
	lineTokens   = 115
	resultTokens = 90
	listTokens   = 500 // beliefs, plans or causes
	echoTokens   = 120 // an answer or its choices, shown back to the model

	historyTokens = 700 // today's exchanges
	rowsTokens    = 700
	toolTokens    = 160 // its name and arguments
	turnTokens    = 8   // what a chat template adds to each turn

	mostListed = 6 // plans or moves: as many as always fit in a list
)

// weight is the tenths of a token that a character costs. It errs high: small
// vocabularies spend a token on each digit, mark, and byte of another script.
func weight(r rune) int {
	switch {
	case r == ' ':
		return 1
	case r >= 'a' && r <= 'z':
		return 3
	default:
		return 10 * utf8.RuneLen(r)
	}
}

func tokens(text string) int {
	tenths := 0
	for _, r := range text {
		tenths += weight(r)
	}
	return (tenths + 9) / 10
}

// clip puts text on one line and cuts it to a number of tokens. Chat templates
// mark turns with angle brackets, so none of those get through.
func clip(text string, most int) string {
	text = unbracket.Replace(strings.Join(strings.Fields(text), " "))
	tenths := 0
	for i, r := range text {
		if tenths += weight(r); tenths > 10*most {
			return text[:i] + "…"
		}
	}
	return text
}

var unbracket = strings.NewReplacer("<", "(", ">", ")")

// list writes as many of the items as fit, one to a line.
func list(items []string, each, most int) string {
	var b strings.Builder
	for _, item := range items {
		item = "- " + clip(item, each) + "\n"
		if most -= tokens(item); most < 0 {
			break
		}
		b.WriteString(item)
	}
	return b.String()
}
