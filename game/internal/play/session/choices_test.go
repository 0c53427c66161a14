package session

import (
	"fmt"
	"slices"
	"testing"

	"countersign/engine/world"
)

// leadsTo opens every group, and returns the moves that it comes to.
func (g table) leadsTo(moves []world.Command) (all []string) {
	choices := g.choices(moves)
	if len(choices) > mostChoices {
		g.t.Fatalf("a list has %d entries", len(choices))
	}
	for _, c := range choices {
		if c.Group == nil {
			all = append(all, c.Move.Command.String())
			continue
		}
		if c.Label == "" || len(c.Group) == len(moves) {
			g.t.Fatalf("the group %q has no name, or opens the same list", c.Label)
		}
		all = append(all, g.leadsTo(c.Group)...)
	}
	return all
}

func (g table) listsEach(moves []world.Command) {
	var want []string
	for _, c := range moves {
		want = append(want, c.String())
	}
	got := g.leadsTo(moves)
	if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		g.t.Fatalf("the lists lead to %q, not %q", got, want)
	}
}

func TestShortListsLeadToEveryMoveOnce(t *testing.T) {
	wander(t, 1, 40, func(g table, _ world.Command) { g.listsEach(g.Planner.Moves(nil)) })

	var many []world.Command
	for i := range 3 * mostChoices {
		many = append(many, world.Command{Verb: world.VerbGo, Subject: fmt.Sprint("room", i)})
	}
	sit(t, mill).listsEach(many)
}
