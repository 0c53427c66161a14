package roles

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// A form is the shape of an answer. The same form makes the schema and checks
// what comes back, since a server may ignore a schema. Order matters: a model
// writes the fields in turn, so it should choose before it speaks.
type form []field

// A field is one of Choices, an object of Fields, or else text of under Most characters.
type field struct {
	Name    string
	Choices []string
	Fields  form
	Most    int
}

// An answer has the text of each field of a form, nested ones as "outer.inner".
type answer map[string]string

func quote(v any) string {
	text, _ := json.Marshal(v) // only ever strings and lists of them
	return string(text)
}

func (f form) schema() json.RawMessage {
	var properties, names []string
	for _, field := range f {
		shape := fmt.Sprintf(`{"type":"string","maxLength":%d}`, field.Most)
		if field.Choices != nil {
			shape = `{"type":"string","enum":` + quote(field.Choices) + `}`
		} else if field.Fields != nil {
			shape = string(field.Fields.schema())
		}
		properties, names = append(properties, quote(field.Name)+":"+shape), append(names, field.Name)
	}
	return fmt.Appendf(nil, `{"type":"object","properties":{%s},"required":%s,"additionalProperties":false}`,
		strings.Join(properties, ","), quote(names))
}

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
		name, value := prefix+field.Name, given[field.Name]
		var text *string
		switch {
		case value == nil:
			return fmt.Errorf("%q is missing", name)
		case field.Fields != nil:
			if err := field.Fields.fill(a, name+".", value); err != nil {
				return err
			}
		case json.Unmarshal(value, &text) != nil || text == nil:
			return fmt.Errorf("%q must be a string", name)
		case field.Choices != nil && !slices.Contains(field.Choices, *text):
			return illegal{name, field.Choices}
		case field.Choices == nil && utf8.RuneCountInString(*text) >= field.Most: // at the limit, the server has cut it off
			return fmt.Errorf("%q must be under %d characters", name, field.Most)
		default:
			a[name] = *text
		}
	}
	if len(given) > len(f) {
		return errors.New("it has a key that was not asked for")
	}
	return nil
}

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
		value := quote(a[prefix+field.Name])
		if field.Fields != nil {
			value = field.Fields.object(a, prefix+field.Name+".")
		}
		pairs = append(pairs, quote(field.Name)+":"+value)
	}
	return "{" + strings.Join(pairs, ",") + "}"
}
