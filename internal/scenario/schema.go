package scenario

import (
	"encoding/json"
	"math"
	"strconv"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

// Schema returns the JSON Schema of one file, for editors. It cannot know what
// other files define, so `check` has the last word.
func Schema() ([]byte, error) {
	w := schemaWriter{}
	root := w.record(aScenario)
	root.Schema = "http://json-schema.org/draft-07/schema#" // the draft that editors know best
	root.Title = "Countersign scenario"
	root.Definitions = w
	text, err := json.MarshalIndent(root, "", "  ")
	return append(text, '\n'), err
}

// A schemaWriter holds the definition of each record met so far.
type schemaWriter map[string]*jsonschema.Schema

func types(names ...string) *jsonschema.Schema { return &jsonschema.Schema{Types: names} }

func anyOf(options ...*jsonschema.Schema) *jsonschema.Schema {
	return &jsonschema.Schema{AnyOf: options}
}

func (w schemaWriter) shape(s *shape) *jsonschema.Schema {
	switch s.form {
	case formRecord:
		name := s.name[strings.LastIndexByte(s.name, ' ')+1:]
		if w[name] == nil {
			w[name] = w.record(s)
		}
		ref := &jsonschema.Schema{Ref: "#/definitions/" + name}
		if s.short != "" {
			return anyOf(ref, w.shape(s.key(s.short).shape))
		}
		return anyOf(ref) // an editor ignores a description that stands beside a $ref
	case formTable:
		table := &jsonschema.Schema{Types: []string{"object", "null"}, AdditionalProperties: w.shape(s.item)}
		switch {
		case s.set:
			return anyOf(table, w.shape(list(s.index, s.max)))
		case s.bare:
			return anyOf(table, w.shape(s.alone()))
		}
		return table
	case formList:
		return anyOf(&jsonschema.Schema{Types: []string{"array", "null"}, Items: w.shape(s.item)}, w.shape(s.item))
	case formNumber:
		n := types("integer", "string")
		n.Pattern = `^[-+]?[0-9][0-9,_]*$`
		if s.min > math.MinInt64 {
			n.Minimum = new(float64(s.min))
		}
		if s.max < math.MaxInt64 {
			n.Maximum = new(float64(s.max))
		}
		return n
	case formTruth:
		return anyOf(types("boolean"), &jsonschema.Schema{Enum: []any{"yes", "no"}})
	}
	if s.choices == nil {
		return types("string", "number", "boolean") // YAML's guess at the type does not matter
	}
	words := &jsonschema.Schema{}
	for _, choice := range s.choices {
		words.Enum = append(words.Enum, choice)
	}
	return words
}

func (w schemaWriter) record(s *shape) *jsonschema.Schema {
	r := types("object", "null")
	r.Properties, r.PropertyOrder = map[string]*jsonschema.Schema{}, s.keyNames()
	r.AdditionalProperties = &jsonschema.Schema{Not: &jsonschema.Schema{}}
	for _, k := range s.keys {
		property := w.shape(k.shape)
		if property.Description = k.help; k.shape.form == formNumber && k.fallback < math.MaxInt64 {
			property.Default = strconv.AppendInt(nil, k.fallback, 10)
		}
		if r.Properties[k.name] = property; k.required && !s.open {
			r.Required, r.Types = append(r.Required, k.name), []string{"object"}
		}
	}
	return r
}
