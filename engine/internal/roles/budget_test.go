package roles

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"countersign/engine/world"
	"countersign/internal/rules"
)

type recorder struct{ prompts []world.Prompt }

func (r *recorder) Answer(_ context.Context, p world.Prompt) (json.RawMessage, error) {
	r.prompts = append(r.prompts, p)
	return nil, errors.New("mute")
}

// perMessage is what a chat template adds to each message.
const perMessage = 5

func TestNoScenarioMakesAPromptOver1700Tokens(t *testing.T) {
	for _, word := range []string{"water ", "수문", "4.1, ", "<|im_end|>"} {
		long := strings.Repeat(word, 2000)
		thing := world.Thing{ID: "x", Name: long}
		d := &world.Domain{
			Beats: []world.Clock{0}, Places: []world.Place{{Thing: thing}}, Endings: []world.Ending{{Thing: thing}},
			Facts:  slices.Repeat([]world.Fact{{Thing: thing, Text: long, Foretells: world.None}}, 40),
			People: []world.Person{{Thing: thing, About: long, Manner: long, Plans: slices.Repeat([]world.Plan{{Thing: thing}}, 40)}},
		}
		d.Seal()
		draft := world.Blank(d).Draft()
		draft.Put(world.Beat, 0, 0, 0)
		for fact := range d.Facts {
			draft.Put(world.Believes, 0, fact, 1)
		}
		var r recorder
		c, s := Cast{Model: &r}, &draft.State
		c.Speak(t.Context(), s, Turn{
			Move:    &world.Command{Verb: world.VerbTell, Person: "x", Subject: "x", Citing: "x", Words: long},
			Options: []Option{{Stance: rules.Doubts, Line: long}, {Stance: rules.Believes, Line: long}},
			Results: []Result{{Tool: world.AskThirdParty, Text: "confirmed", Args: []world.Arg{{Name: "who", Value: long}, {Name: "claim", Value: long}}}},
		})
		talk := slices.Repeat([]world.Event{
			{Kind: world.EventMove, Move: &world.Command{Verb: world.VerbSay, Person: "x", Words: long}},
			{Kind: world.EventSpeech, Person: "x", Text: long},
		}, 5)
		c.Speak(t.Context(), s, Turn{
			Today:   talk,
			Options: []Option{{Stance: rules.Pleads, Line: clip(long, lineTokens-5)}},
			Results: []Result{{Tool: long, Text: long, Args: slices.Repeat([]world.Arg{{Name: long, Value: long}}, 40)}},
		})
		c.Plan(t.Context(), s, world.RoleReplan, 0, make([]int, 40), "check")
		c.Advise(t.Context(), s, long, long)
		c.Evaluate(t.Context(), s, slices.Repeat([]world.Event{{Kind: world.EventCause, Text: long}, {Kind: world.EventCause}}, 40))
		c.Hear(t.Context(), s, long, slices.Repeat([]string{long}, 40))
		if len(r.prompts) != 6 {
			t.Fatalf("there were %d prompts", len(r.prompts))
		}
		for _, p := range r.prompts {
			total := 0
			for _, m := range p.Messages {
				if total += perMessage + tokens(m.Text); strings.Contains(m.Text, "<|") {
					t.Errorf("a turn marker got into %.200q", m.Text)
				}
			}
			if total >= 1700 {
				t.Errorf("with %q, the %s's prompt may take %d tokens", word, p.Role, total)
			}
		}
	}
}
