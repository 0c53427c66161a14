package rules

import (
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/lang"
	"countersign/internal/prose"
)

// MostAmendments bounds how often one hold can be amended.
const MostAmendments = 8

// Planned returns the line of its caller's plan that a call came from, by its number as in Hold.Planned, or nil.
func Planned(s *world.State, c world.Call, number int) *world.Intent {
	if number < 1 || c.Caller == world.None {
		return nil
	}
	calls := s.Domain().People[c.Caller].Plans[s.Of(world.Following, c.Caller)].Calls
	if number > len(calls) || calls[number-1].Tool != c.Tool { // they have changed plans between two tries
		return nil
	}
	return &calls[number-1]
}

// Questioned returns what the caller of a held call would answer now, or nil if nothing was written.
func Questioned(s *world.State, h *world.Hold) *world.Answer {
	var own []world.Answer
	if in := Planned(s, h.Call, inside.Fields(h).Planned); in != nil {
		own = in.Questioned
	}
	for _, answers := range [...][]world.Answer{own, s.Domain().Tools[h.Call.Tool].Questioned} {
		for i := range answers {
			if answers[i].When.Holds(world.Env{State: s, Args: h.Call.Args}) {
				return &answers[i]
			}
		}
	}
	return nil
}

// Rewind undoes changes, the last first.
func Rewind(draft *world.Draft, changes []world.Delta) {
	for _, c := range slices.Backward(changes) {
		draft.Put(c.Field, c.Row, c.Col, c.Before)
	}
}

// Amendable lists the ids of a tool's arguments that the player may change.
func Amendable(t *world.Tool) (ids []string) {
	for _, p := range t.Params {
		if p.Amend {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// amend gives the move all of the amended call's arguments.
func (m *Move) amend(s *world.State, c *world.Command) (err error) {
	d, h := s.Domain(), s.Hold()
	open := Amendable(&d.Tools[h.Call.Tool])
	switch {
	case open == nil:
		return lang.M("amend.none")
	case h.Amendments >= MostAmendments:
		return lang.M("amend.enough", lang.Int("limit", MostAmendments))
	}
	kept := d.Spell(h.Call)
	for _, a := range c.Args {
		if !slices.Contains(open, a.Name) {
			return fixed(prose.TranslationOf(d), a.Name, open)
		}
		kept = slices.DeleteFunc(kept, func(k world.Arg) bool { return k.Name == a.Name })
	}
	if err := rowsShown(s, h.Call.Tool, c.Args); err != nil { // the caller's own may be out of sight
		return err
	}
	if m.Args, err = d.Bind(h.Call.Tool, append(kept, c.Args...)); err == nil && slices.Equal(m.Args, h.Call.Args) {
		return lang.M("amend.same")
	}
	return err
}

func fixed(story *prose.Translation, id string, open []string) error {
	var names []string
	for _, other := range open {
		names = append(names, story.Parameter(other))
	}
	return lang.M("amend.fixed", quoted("name", story.Parameter(id)), lang.Text("names", strings.Join(names, ", ")))
}

func (*Move) question(s *world.State, _ *world.Command) error {
	if s.Hold().Call.Caller == world.None {
		return lang.M("amend.own")
	}
	return nil
}

// Amendments lists each change of one argument of the held call to a value that menus offer. The new call may yet fail.
func Amendments(s *world.State) (all []world.Command) {
	d, h := s.Domain(), s.Hold()
	params := d.Tools[h.Call.Tool].Params
	for i := range params {
		if !params[i].Amend || h.Amendments >= MostAmendments {
			continue
		}
		call := world.Call{Tool: h.Call.Tool, Args: slices.Clone(h.Call.Args)}
		for _, call.Args[i] = range Offered(s, &params[i]) {
			if call.Args[i] != h.Call.Args[i] {
				all = append(all, world.Command{Verb: world.VerbAmend, Args: d.Spell(call)[i : i+1]})
			}
		}
	}
	return all
}
