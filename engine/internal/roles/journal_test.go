package roles

import (
	"context"
	"encoding/json"
	"errors"
	"testing"

	"countersign/engine/world"
	"countersign/internal/rules"
)

func TestEveryVersionOfTheRulesHasAReader(t *testing.T) {
	for version := 1; version <= rules.Version; version++ {
		if readers[version] == nil {
			t.Errorf("add a reader for the answers of version %d", version)
		}
	}
}

type live string

func (l live) Answer(context.Context, world.Prompt) (json.RawMessage, error) {
	return json.RawMessage(l), nil
}

type journalled struct {
	live
	version int
}

func (j journalled) PlayedBy() int { return j.version }

func TestAJournalledAnswerOutlastsItsForm(t *testing.T) {
	const said = live(`{"stance":"doubts","tool":"none","reply":"I wonder."}`)
	for name, c := range map[string]struct {
		model world.Model
		want  string
	}{
		"from the journal":     {journalled{said, 1}, "doubts"},
		"from a model":         {said, ""},
		"from a later version": {journalled{said, rules.Version + 1}, ""},
		"no longer on offer":   {journalled{`{"stance":"agrees"}`, 1}, ""},
	} {
		cast := Cast{Model: c.model}
		got := cast.ask(t.Context(), &question{
			messages: []world.Message{user("Well?")},
			form:     form{{Name: "mood", Choices: []string{"calm"}}, {Name: "stance", Choices: []string{"believes", "doubts"}}, {Name: "reply", Most: 3}},
			accept:   func(answer) error { return errors.New("a stricter check") },
		})
		if got["stance"] != c.want {
			t.Errorf("%s: got %v, want the stance %q", name, got, c.want)
		}
	}
}
