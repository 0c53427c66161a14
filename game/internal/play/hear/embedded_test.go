package hear

import (
	"slices"
	"testing"

	"golang.org/x/text/language"

	"countersign/engine/world"
)

// likeOnly is a model for which every line means one wording.
func likeOnly(ear *Ear, wording string) Embedded {
	e := Embedded{Line: []float32{1, 0}, Wordings: map[string][]float32{}}
	for _, w := range ear.Wordings() {
		e.Wordings[w] = []float32{0, 1}
	}
	e.Wordings[wording] = e.Line
	return e
}

func TestAModelNeverSigns(t *testing.T) {
	d := mill()
	ear, in := New(d, language.English), Everything(d)
	in.Held = d.Tools[0].ID
	in.Moves = append(in.Moves, world.Command{Verb: world.VerbApprove, Subject: in.Held}, world.Command{Verb: world.VerbRefuse})
	for _, line := range []string{"hmm, plausible", "certainly not", "would that be wise?", "yes, I'll sign that"} {
		in.Embedded = Embedded{}
		alone := ear.Hear(line, in).Move
		for _, wording := range ear.Wordings() {
			if in.Embedded = likeOnly(ear, wording); ear.Hear(line, in).Move.String() != alone.String() {
				t.Errorf("a model that likens %q to %q changed what it means at a hold", line, wording)
			}
		}
	}
}

func TestAModelFindsOnlyWhatIsInScope(t *testing.T) {
	d := mill()
	ear, in, topic := New(d, language.English), Everything(d), d.Topics[0]
	const line = "any quibbles concerning yonder gizmo?"
	if in.Embedded = likeOnly(ear, topic.Examples[0]); ear.Hear(line, in).Move.Subject != topic.ID {
		t.Errorf("with the model it was heard as %q", ear.Hear(line, in).Move)
	}
	in.Moves = slices.DeleteFunc(in.Moves, func(c world.Command) bool { return c.Subject == topic.ID })
	if move := ear.Hear(line, in).Move; move.Subject != "" {
		t.Errorf("with its topic out of scope it was heard as %q", move)
	}
}

func TestTwins(t *testing.T) {
	topic := func(id string, examples ...string) world.Topic {
		return world.Topic{Thing: world.Thing{ID: id, Name: id, Examples: examples}}
	}
	fact := func(id, example string) world.Fact {
		return world.Fact{Thing: world.Thing{ID: id, Name: id, Examples: []string{example}}}
	}
	twins := FindTwins(&world.Domain{
		Topics: []world.Topic{
			topic("tide", "When is the tide?", "how high is the water", "will it flood"),
			topic("sea", "when is the tides", "How high is the water!", "is it rough"),
			topic("ferry", "when is the tide", "where is the boat", "who sails"),
			topic("one", "what is in room 1"), topic("two", "what is in room 2"),
		},
		Facts: []world.Fact{fact("shut", "the gate is shut"), fact("open", "the gate is not shut"), fact("bit", "dog bit man"), fact("news", "man bit dog")},
	})
	if len(twins) != 1 || twins[0].First.ID != "tide" || twins[0].Second.ID != "sea" {
		t.Errorf("the twins were %+v", twins)
	}
}
