package roles

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A form is the shape of an answer. The same form makes the schema and checks
// what comes back, since a server may ignore a schema. Order matters: a model
// writes the fields in turn, so it should choose before it speaks.
type form []field

// A field is one of Choices, an object of Fields, a whole number in a Range, or
// else text of under Most characters.
type field struct {
	Name    string
	Choices []string
	Fields  form
	Range   *bounds
	Most    int

	Offers   []string // for text, the values that the schema gives; others are taken too
	Nullable bool
	Optional bool // it is in the schema, and an answer without it is taken too
	Unasked  bool // it follows from the rest, so it is not in the schema, and is checked only if it is given
}

type bounds struct{ min, max int64 }

// An answer has the text of each field that was given, nested ones as "outer.inner".
// An object's own text is one of these.
type answer map[string]string

const (
	anObject = "{}"
	null     = "null"
)

// quote leaves & as it is, as a model writes it.
func quote(v any) string {
	var b strings.Builder
	e := json.NewEncoder(&b)
	e.SetEscapeHTML(false)
	_ = e.Encode(v) // only ever strings and lists of them
	return strings.TrimSuffix(b.String(), "\n")
}

func (f form) schema() json.RawMessage {
	properties, names := []string{}, []string{}
	for _, field := range f {
		if !field.Unasked {
			properties, names = append(properties, quote(field.Name)+":"+field.schema()), append(names, field.Name)
		}
	}
	return fmt.Appendf(nil, `{"type":"object","properties":{%s},"required":%s,"additionalProperties":false}`,
		strings.Join(properties, ","), quote(names))
}

func (f field) schema() string {
	switch {
	case f.Nullable:
		f.Nullable = false
		return `{"anyOf":[` + f.schema() + `,{"type":"null"}]}`
	case f.Choices != nil || f.Offers != nil:
		return `{"type":"string","enum":` + quote(slices.Concat(f.Choices, f.Offers)) + `}`
	case f.Fields != nil:
		return string(f.Fields.schema())
	case f.Range != nil:
		return `{"type":"integer"` + limit("minimum", f.Range.min) + limit("maximum", f.Range.max) + `}`
	default:
		return fmt.Sprintf(`{"type":"string","maxLength":%d}`, f.Most)
	}
}

// limit leaves out a bound that llama.cpp's grammars, which use 32 bits, would get wrong.
func limit(key string, n int64) string {
	if !modest(n) {
		return ""
	}
	return fmt.Sprintf(`,%q:%d`, key, n)
}

func modest(n int64) bool { return math.MinInt32 < n && n < math.MaxInt32 }

func (f form) read(raw json.RawMessage) (answer, error) {
	a := answer{}
	return a, f.fill(a, "", raw)
}

func (f form) fill(a answer, prefix string, raw json.RawMessage) error {
	var given map[string]json.RawMessage
	if json.Unmarshal(raw, &given) != nil || given == nil {
		if prefix != "" {
			return fmt.Errorf("%q must be an object", strings.TrimSuffix(prefix, "."))
		}
		return errors.New("it is not one JSON object")
	}
	for _, field := range f {
		value := given[field.Name]
		if delete(given, field.Name); value == nil && (field.Unasked || field.Optional) {
			continue
		}
		if err := field.fill(a, prefix+field.Name, value); err != nil {
			return err
		}
	}
	if len(given) > 0 {
		return errors.New("it has a key that was not asked for")
	}
	return nil
}

func (f field) fill(a answer, name string, value json.RawMessage) error {
	var text *string
	switch {
	case value == nil:
		return fmt.Errorf("%q is missing", name)
	case f.Nullable && string(value) == null:
		a[name] = null
	case f.Fields != nil:
		a[name] = anObject
		return f.Fields.fill(a, name+".", value)
	case f.Range != nil:
		n, err := strconv.ParseInt(string(value), 10, 64)
		if err != nil || n < f.Range.min || n > f.Range.max {
			return fmt.Errorf("%q must be %s", name, f.Range)
		}
		a[name] = strconv.FormatInt(n, 10)
	case json.Unmarshal(value, &text) != nil || text == nil:
		return fmt.Errorf("%q must be a string", name)
	case f.Choices != nil && !slices.Contains(f.Choices, *text):
		return illegal{name, f.Choices}
	case f.Choices == nil && utf8.RuneCountInString(*text) >= f.Most: // at the limit, the server has cut it off
		return fmt.Errorf("%q must be under %d characters", name, f.Most)
	default:
		a[name] = *text
	}
	return nil
}

func (b bounds) String() string {
	text := "a whole number"
	if b.min > -vast {
		text += fmt.Sprint(" from ", b.min)
	}
	if b.max < vast {
		text += fmt.Sprint(" up to ", b.max)
	}
	return text
}

// vast is a bound that is not worth a mention.
const vast = 1_000_000_000_000

// illegal is a value that is not among the choices. Only the model is told what
// they are: the player can read the journal, and a plan's name may be a secret.
type illegal struct {
	name    string
	choices []string
}

func (e illegal) Error() string { return fmt.Sprintf("that %s is not one that is allowed now", e.name) }

// feedback is the reason for a rejection as the model reads it.
func feedback(err error) string {
	if e, ok := errors.AsType[illegal](err); ok {
		return e.Error() + "; choose from " + clip(quote(e.choices), echoTokens)
	}
	return err.Error()
}

func (f form) encode(a answer) json.RawMessage { return json.RawMessage(f.object(a, "")) }

func (f form) object(a answer, prefix string) string {
	var pairs []string
	for _, field := range f {
		value, given := a[prefix+field.Name]
		switch {
		case !given:
			continue
		case field.Fields != nil && value == anObject:
			value = field.Fields.object(a, prefix+field.Name+".")
		case field.Fields == nil && field.Range == nil:
			value = quote(value)
		}
		pairs = append(pairs, quote(field.Name)+":"+value)
	}
	return "{" + strings.Join(pairs, ",") + "}"
}
