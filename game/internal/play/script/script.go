// Package script parses the lines that players type and testers keep.
package script

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/rules"
	"countersign/internal/text"
)

// The limits on a line.
const (
	MostBytes  = 64 << 10
	MostSpoken = 500 // characters
)

// ErrUnknown is, to errors.Is, the error for a line that does not begin with a move.
var ErrUnknown = unknown("")

func unknown(verb string) error {
	return lang.M("script.unknown", lang.Text("verb", strconv.Quote(verb)))
}

// Misused is the error for a line that does not have its move's form.
func Misused(form lang.Message) error { return lang.M("script.misused", lang.Nested("form", form)) }

// CheckSpoken refuses free text that is past the limit.
func CheckSpoken(words string) error {
	if n := utf8.RuneCountInString(words); n > MostSpoken {
		return lang.M("script.too_spoken", lang.Int("count", n), lang.Int("limit", MostSpoken))
	}
	return nil
}

// uncommented matches up to a # that follows a space and is outside "quotes".
var uncommented = regexp.MustCompile(`^(?:"[^"]*"|[^ ]| +(?:"[^"]*"|[^# ]))*`)

// Split parts a line into its first word, in lower case, and the rest. A blank line or a comment has neither.
func Split(line string) (word, rest string, err error) {
	if len(line) > MostBytes {
		return "", "", lang.M("script.too_long")
	}
	line = text.Line(line)
	if line == "" || line[0] == '#' {
		return "", "", nil
	}
	word, rest, _ = strings.Cut(line, " ")
	word = strings.ToLower(word)
	if verb := rules.VerbOf(world.Verb(word)); verb == nil || !verb.Verbatim {
		rest = uncommented.FindString(" " + rest)
	}
	return word, strings.TrimSpace(rest), nil
}

// Parse reads one command, in any letter case. Its names are as typed, in lower case, and
// a blank line or a comment gives no verb. Its error is a lang.Message.
func Parse(line string) (world.Command, error) {
	word, rest, err := Split(line)
	if word == "" {
		return world.Command{}, err
	}
	verb := rules.VerbOf(world.Verb(word))
	switch {
	case verb == nil:
		return world.Command{}, unknown(word)
	case !verb.Verbatim:
		rest = strings.ToLower(rest)
	}
	c := world.Command{Verb: verb.Name}
	if !verb.Read(&c, rest) {
		return world.Command{}, Misused(verb.Form)
	}
	return c, CheckSpoken(c.Words)
}
