package inspect

import (
	"slices"

	"countersign/engine/world"
	"countersign/internal/inside"
)

const indentation = "  "

// quiet returns a state in which a term that fails is not reported as a fault of the game's.
func quiet(s *world.State) *world.State { return inside.With(s, inside.Rights{Lent: true}) }

// Parts gives an expression's value, and beneath it that of each part as the author wrote it.
func Parts(s *world.State, e *world.Expr) []string { return parts(quiet(s), e, "") }

func parts(s *world.State, e *world.Expr, indent string) []string {
	lines := []string{indent + e.Source + " " + valueOf(s, e)}
	if e.Op == world.OpRows || e.Op == world.OpSum || e.Op == world.OpAfter { // their parts have no one value here
		return lines
	}
	for _, part := range e.Args {
		isWritten := part.Source != e.Source && part.Source != "" // and is not what a function is made of
		if isWritten && part.Op != world.OpConst {
			lines = append(lines, parts(s, part, indent+indentation)...)
		} else if gist := gistOf(s, part); gist != "" {
			lines = append(lines, indent+indentation+gist)
		}
	}
	return slices.Compact(lines)
}

// gistOf gives what a function such as trusts() or at() read.
func gistOf(s *world.State, e *world.Expr) string {
	d := s.Domain()
	if e.Op != world.OpCell {
		return ""
	}
	switch v := int(s.Cell(e.Field, e.Row, e.Col)); e.Field {
	case world.Trust:
		return "trust(" + d.People[e.Row].ID + ") " + valueOf(s, e) + ", and trusts_at is " + d.Format(world.Number, int64(d.Rules.TrustsAt))
	case world.Here:
		return "the player is " + placeOf(d, v)
	case world.Where:
		return d.People[e.Row].ID + " is " + placeOf(d, v)
	case world.Following:
		if v != world.None {
			return d.People[e.Row].ID + " follows " + d.People[e.Row].Plans[v].ID
		}
	}
	return ""
}

func placeOf(d *world.Domain, place int) string {
	if place == world.None {
		return "away"
	}
	return "at " + d.Places[place].ID
}

func valueOf(s *world.State, e *world.Expr) string {
	if needsCall(e) {
		return "depends on the call"
	}
	v, ok := e.Eval(world.Env{State: s})
	if !ok {
		return "cannot be computed"
	}
	return "is " + Spell(typed(s.Domain(), e.Type, v))
}

func needsCall(e *world.Expr) bool {
	return e != nil && (e.Op == world.OpArg || e.Op == world.OpAfter || slices.ContainsFunc(e.Args, needsCall))
}
