package rules

import (
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/lang"
)

// The bounds of a deduction. Only an exact set is right and wrong ones are rationed, so guessing does not pay.
const (
	FewestPremises = 2
	MostPremises   = 4
	MostGuesses    = 3 // wrong, in a day
)

// HasDeductions reports whether any fact follows from others.
func HasDeductions(d *world.Domain) bool {
	return slices.ContainsFunc(d.Facts, func(f world.Fact) bool { return f.Follows != nil })
}

// GuessesLeft is how many more wrong deductions the player may try today.
func GuessesLeft(s *world.State) int { return MostGuesses - s.Get(world.Guessed) }

// Conclusions lists the facts that follow from exactly these, which are distinct.
func Conclusions(d *world.Domain, premises []int64) (facts []int) {
	same := func(way []int) bool {
		return len(way) == len(premises) && !slices.ContainsFunc(way, func(f int) bool { return !slices.Contains(premises, int64(f)) })
	}
	for i := range d.Facts {
		if slices.ContainsFunc(d.Facts[i].Follows, same) {
			facts = append(facts, i)
		}
	}
	return facts
}

// deduce accepts a wrong set just as it does a right one, so that a preview tells nothing.
func (m *Move) deduce(s *world.State, c *world.Command) error {
	d := s.Domain()
	for id := range strings.FieldsSeq(c.Subject) {
		if !Heard(s, world.Facts, id) {
			return lang.M("deduce.no_note", quoted("word", id))
		}
		if fact := int64(d.Find(world.Facts, id)); !slices.Contains(m.Args, fact) {
			m.Args = append(m.Args, fact)
		}
	}
	if len(m.Args) < FewestPremises || len(m.Args) > MostPremises {
		return lang.M("deduce.how_many", lang.Int("fewest", FewestPremises), lang.Int("most", MostPremises))
	}
	follow := Conclusions(d, m.Args)
	switch {
	case follow != nil && !slices.ContainsFunc(follow, func(f int) bool { return !s.Is(world.Knows, f) }):
		return lang.M("deduce.known", lang.Text("fact", d.Facts[follow[0]].Name))
	case GuessesLeft(s) == 0:
		return lang.M("deduce.spent", lang.Text("day", d.Words.Day))
	default:
		return nil
	}
}

// Deductions lists a right deduction for each conclusion that could be drawn now.
// It gives the answers away, so it is for searches and never for a player.
func Deductions(s *world.State) (moves []world.Command) {
	facts := s.Domain().Facts
	for fact := range facts {
		if facts[fact].Follows == nil {
			continue
		}
		if move, ok := Deduction(s, fact); ok {
			moves = append(moves, move)
		}
	}
	return moves
}

// Deduction is the one of those that concludes a fact, if there is one.
func Deduction(s *world.State, fact int) (world.Command, bool) {
	d := s.Domain()
	ways := d.Facts[fact].Follows
	if ways == nil || s.Is(world.Knows, fact) || s.Hold() != nil || s.Over() || GuessesLeft(s) == 0 {
		return world.Command{}, false
	}
	at := slices.IndexFunc(ways, func(way []int) bool {
		return !slices.ContainsFunc(way, func(f int) bool { return !s.Is(world.Knows, f) })
	})
	if at < 0 {
		return world.Command{}, false
	}
	var ids []string
	for _, f := range ways[at] {
		ids = append(ids, d.Facts[f].ID)
	}
	return world.Command{Verb: world.VerbDeduce, Subject: strings.Join(ids, " ")}, true
}
