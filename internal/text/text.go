// Package text turns outside bytes into text that is safe to compare and show.
package text

import (
	"io"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// Decode reads UTF-8, or UTF-16 with a byte order mark, as UTF-8.
func Decode(r io.Reader) io.Reader {
	return transform.NewReader(r, encoding.BOMOverride(encoding.UTF8.NewDecoder()))
}

// Clean composes accents, and drops the controls that could steer a terminal or
// reorder a line. Newlines stay; any other white space becomes a space.
func Clean(s string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\u3000':
			return r
		case r == '\r':
			return -1
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\ufeff':
			return -1
		default:
			return r
		}
	}, s))
}

// Line is Clean for text that must stay on one line.
func Line(s string) string { return strings.Join(strings.Fields(Clean(s)), " ") }
