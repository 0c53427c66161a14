package roles

import (
	"encoding/json"
	"fmt"
	"slices"
)

// A journal is a model that gives back the answers of a step played earlier. They
// passed the checks of their day, so today's forms and checks on words do not apply.
type journal interface {
	// PlayedBy is the version of the rules that played the step.
	PlayedBy() int
}

// readers turn an answer, as each version of the rules journalled it, into one to
// today's form. To change what a field means or is called, raise rules.Version,
// add its reader, and have the older ones give the new field.
var readers = map[int]func(json.RawMessage) (answer, error){1: readVersion1}

// readVersion1 keeps the text of each value, whether or not today's form has its field.
func readVersion1(raw json.RawMessage) (answer, error) {
	a := answer{"plan": ""} // an answer that chooses none is no longer on offer
	return a, a.flatten("", raw)
}

func (a answer) flatten(prefix string, raw json.RawMessage) error {
	var given map[string]json.RawMessage
	if err := json.Unmarshal(raw, &given); err != nil {
		return err
	}
	for name, value := range given {
		text := string(value)
		var err error
		switch {
		case value[0] == '"':
			err = json.Unmarshal(value, &text)
		case value[0] == '{' && prefix == "":
			text, err = anObject, a.flatten(name+".", value)
		}
		if a[prefix+name] = text; err != nil {
			return err
		}
	}
	return nil
}

// recall reads a journalled answer. What it chose must still be on offer.
func (f form) recall(version int, raw json.RawMessage) (answer, error) {
	read, known := readers[version]
	if !known {
		return nil, fmt.Errorf("it is from version %d of the rules, which this one cannot read", version)
	}
	a, err := read(raw)
	if err != nil {
		return nil, err
	}
	delete(a, "tool") // it followed from the stance
	for _, field := range f {
		if choice, made := a[field.Name]; made && field.Choices != nil && !slices.Contains(field.Choices, choice) {
			return nil, illegal{field.Name, field.Choices}
		}
	}
	return a, nil
}
