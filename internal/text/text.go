// Package text turns outside bytes into text that is safe to compare and show.
package text

import (
	"bytes"
	"io"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// Decode reads UTF-8, or UTF-16 with a byte order mark, as UTF-8 in which every line ends in LF.
// A bad byte becomes U+FFFD.
func Decode(r io.Reader) io.Reader {
	return &lineEnds{from: transform.NewReader(r, encoding.BOMOverride(encoding.UTF8.NewDecoder()))}
}

// Of is Decode for a whole file.
func Of(data []byte) string {
	var b strings.Builder
	b.Grow(len(data))
	_, _ = io.CopyBuffer(&b, Decode(bytes.NewReader(data)), make([]byte, 4<<10)) // neither side can fail
	return b.String()
}

// lineEnds reads CR and CRLF as LF. It never waits to see what follows a CR, as a pipe may have no more yet.
type lineEnds struct {
	from    io.Reader
	afterCR bool
}

func (l *lineEnds) Read(p []byte) (int, error) {
	n, err := l.from.Read(p)
	if !l.afterCR && bytes.IndexByte(p[:n], '\r') < 0 {
		return n, err
	}
	kept := p[:0]
	for _, c := range p[:n] {
		if c == '\r' {
			kept = append(kept, '\n')
		} else if c != '\n' || !l.afterCR {
			kept = append(kept, c)
		}
		l.afterCR = c == '\r'
	}
	return len(kept), err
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
