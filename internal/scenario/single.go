package scenario

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"countersign/engine/world"
	"countersign/internal/text"
)

// fitSingle reads a value from its letters, never from the type that YAML
// guessed, so that no, 10:30 and 4.70 stay as typed.
func (r *reader) fitSingle(n *node) {
	s := n.shape
	if n.raw.Kind != yaml.ScalarNode {
		r.fail(n, "expected %s here%s", s.name, singleAdvice(n))
		return
	}
	if n.text = n.raw.Value; n.raw.Style&yaml.DoubleQuotedStyle != 0 {
		n.text = text.Clean(n.text) // an escape can spell a control
	}
	if n.text = strings.TrimSpace(n.text); n.text == "" && !s.blank {
		r.fail(n, "expected %s here, and there is nothing", s.name)
		return
	}
	var err error
	switch s.form {
	case formID:
		if !validID(n.text) {
			r.fail(n, "%s cannot be an id: use up to %d lower-case letters, digits, _ and -%s", quote(n.text), maxID, idAdvice(n.text))
			n.text = cmp.Or(MakeID(n.text), n.text) // so that what names it rightly is not reported too
		}
	case formNumber:
		if n.n, err = world.ParseNumber(n.text); err != nil || n.n < s.min || n.n > s.max {
			r.fail(n, "expected a whole number from %s to %s, not %s", figure(s.min), figure(s.max), quote(n.text))
		}
	case formTruth:
		var ok bool
		if n.n, ok = parseTruth(n.text); !ok {
			r.fail(n, "expected true or false, not %s", quote(n.text))
		}
	case formClock:
		clock, err := world.ParseClock(n.text)
		if err != nil {
			r.fail(n, "expected a time of day such as 14:30, not %s", quote(n.text))
			return
		}
		n.n, n.text = int64(clock), clock.String()
	default:
		if s.choices != nil && !slices.Contains(s.choices, n.text) {
			r.fail(n, "%s is not allowed here%s", quote(n.text), suggest(n.text, s.choices))
		}
		r.cutShort(n)
	}
}

func parseTruth(word string) (value int64, ok bool) {
	switch strings.ToLower(word) {
	case "true", "yes":
		return 1, true
	case "false", "no":
		return 0, true
	default:
		return 0, false
	}
}

func wordRune(r rune) bool {
	return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

func validID(id string) bool {
	return id != "" && id[0] != '-' && utf8.RuneCountInString(id) <= maxID &&
		!strings.ContainsFunc(id, func(r rune) bool { return r != '-' && !wordRune(r) || unicode.ToLower(r) != r })
}

// IsID reports whether a name could be an id, and so is safe as a file's.
func IsID(name string) bool { return validID(name) }

// MakeID turns any name into an id, or into "" if nothing of it can be kept.
func MakeID(name string) string {
	words := strings.FieldsFunc(strings.ToLower(text.Line(name)), func(r rune) bool { return r != '-' && !wordRune(r) })
	if id := strings.Trim(strings.Join(words, "_"), "-"); validID(id) {
		return id
	}
	return ""
}

func idAdvice(name string) string {
	if id := MakeID(name); id != "" {
		return ", as in " + quote(id)
	}
	return ""
}
