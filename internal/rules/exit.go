package rules

import (
	"strings"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/lang"
)

// Exits lists the ways out of the player's place. With none, it leads anywhere.
func Exits(s *world.State) []world.Exit {
	if here := s.Get(world.Here); here != world.None {
		return s.Domain().Places[here].Exits
	}
	return nil
}

// PlaceKnown reports whether the player may be told of a place: they have been there, or could go straight there by name.
func PlaceKnown(s *world.State, place int) bool {
	leadsAnywhere := s.Get(world.Here) != world.None && Exits(s) == nil
	return !inside.Fields(s.Domain()).HasExits || leadsAnywhere || s.Is(world.Visited, place)
}

// leaveBy makes m a walk by an exit. If that is shut, the walk has no Subject.
func (m *Move) leaveBy(s *world.State, e *world.Exit) {
	if m.Exit, m.Subject = e, e.To; !e.When.Holds(world.Env{State: s}) {
		m.Subject = world.None
	}
}

// exit finds the way out that a command names, by its word or by where it leads.
func (m *Move) exit(s *world.State, c *world.Command) error {
	d, exits := s.Domain(), Exits(s)
	place := d.Find(world.Places, c.Subject)
	var words []string
	var towards *world.Exit
	for i := range exits {
		e := &exits[i]
		if words = append(words, e.Word); e.Word == c.Subject {
			m.leaveBy(s, e)
			return nil
		}
		leadsThere := place != world.None && e.To == place
		if leadsThere && (e.When.Holds(world.Env{State: s}) || towards == nil && PlaceKnown(s, place)) {
			towards = e
		}
	}
	switch {
	case towards != nil:
		m.leaveBy(s, towards)
		return nil
	case place == s.Get(world.Here):
		return lang.M("reject.there", lang.Text("place", d.Places[place].Name))
	default:
		return lang.M("map.no_way", lang.Text("ways", strings.Join(words, ", ")))
	}
}

// exits lists each way out, open or not. What free text could mean is a place that the player knows.
func (l *Listing) exits(m Move) {
	if l.All {
		for m.Subject = range l.State.Domain().Places {
			if PlaceKnown(l.State, m.Subject) {
				l.Offer(m)
			}
		}
		return
	}
	exits := Exits(l.State)
	for i := range exits {
		m.leaveBy(l.State, &exits[i])
		l.Offer(m)
	}
}
