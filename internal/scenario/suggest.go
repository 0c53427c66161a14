package scenario

import (
	"strings"
	"unicode/utf8"
)

// suggest ends a message about a word that is not among those known.
func suggest(word string, known []string) string {
	if near := nearest(word, known); near != "" {
		return "; did you mean " + quote(near) + "?"
	}
	if len(known) == 0 || len(known) > 20 {
		return ""
	}
	return "; choose from " + strings.Join(known, ", ")
}

// nearest finds the known word of which word is most likely a slip, or "".
func nearest(word string, known []string) string {
	word = strings.ToLower(word)
	typed := []rune(word)
	if len(typed) > maxID {
		return ""
	}
	best, least := "", min(3, (len(typed)+2)/3)+1
	for _, k := range known {
		if gap := utf8.RuneCountInString(k) - len(typed); max(gap, -gap) >= least {
			continue
		}
		if d := distance(typed, []rune(k), least); d < least && (d == 0 || d < len(typed)) {
			best, least = k, d
		}
	}
	return best
}

// distance counts the letters added, dropped, changed or swapped between two
// words. It gives up at limit.
func distance(a, b []rune, limit int) int {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if len(a) == 0 || len(b) == 0 {
		return min(limit, len(a)+len(b))
	}
	if limit <= 1 {
		return limit
	}
	rest := distance(a[1:], b[1:], limit-1)
	rest = distance(a[1:], b, rest)
	rest = distance(a, b[1:], rest)
	if len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] {
		rest = distance(a[2:], b[2:], rest)
	}
	return rest + 1
}
