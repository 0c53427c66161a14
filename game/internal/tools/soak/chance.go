package soak

import (
	"context"
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"

	"countersign/engine/world"
)

// chance stands in for a model. It knows nothing of the roles: it draws any
// answer that a prompt's schema allows.
type chance struct {
	dice    *rand.Rand
	schemas map[string]*schema
}

func newChance() *chance { return &chance{schemas: map[string]*schema{}} }

type schema struct {
	Type       string             `json:"type"`
	Enum       []json.RawMessage  `json:"enum"`
	Const      json.RawMessage    `json:"const"`
	AnyOf      []*schema          `json:"anyOf"`
	Properties map[string]*schema `json:"properties"`
}

const mostSchemas = 4096

func (c *chance) Answer(_ context.Context, p world.Prompt) (json.RawMessage, error) {
	s := c.schemas[string(p.Schema)]
	if s == nil {
		if err := json.Unmarshal(p.Schema, &s); err != nil {
			return nil, err
		}
		if len(c.schemas) < mostSchemas {
			c.schemas[string(p.Schema)] = s
		}
	}
	return c.draw(nil, s), nil
}

func (c *chance) draw(answer []byte, s *schema) []byte {
	switch {
	case s.Const != nil:
		return append(answer, s.Const...)
	case s.Enum != nil:
		return append(answer, s.Enum[c.dice.IntN(len(s.Enum))]...)
	case s.AnyOf != nil:
		return c.draw(answer, s.AnyOf[c.dice.IntN(len(s.AnyOf))])
	case s.Type == "boolean":
		return append(answer, [...]string{"false", "true"}[c.dice.IntN(2)]...)
	case s.Type == "string":
		return append(answer, `"Well, there it is."`...)
	}
	answer = append(answer, '{')
	for i, name := range slices.Sorted(maps.Keys(s.Properties)) {
		if i > 0 {
			answer = append(answer, ',')
		}
		key, _ := json.Marshal(name) // a string always encodes
		answer = c.draw(append(append(answer, key...), ':'), s.Properties[name])
	}
	return append(answer, '}')
}
