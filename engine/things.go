package engine

import (
	"slices"

	"countersign/engine/world"
	"countersign/internal/rules"
)

// A Thing is something that the player has, or can see.
type Thing struct {
	ID, Name string
	Words    []string // others for it
	Topic    string   // the id of the topic that it stands for, if the player has heard of it
	Carried  bool     // or worn
	Worn     bool
	Holds    bool // things can be put on or in it
}

// A Way is an exit from a place that the player knows.
type Way struct {
	From, Word string
	To         string // "" unless the player has been there
}

// Over reports whether the game is won or lost.
func (v *View) Over() bool { return v.Won || v.Lost }

// survey adds what there is to handle and where there is to go, and drops the places that are still secret.
func (v *View) survey(s *world.State) {
	d := s.Domain()
	v.Lost, v.Dark, v.Guesses = s.Get(world.Lost) != 0, rules.Dark(s), rules.GuessesLeft(s)
	for i := range d.Props {
		p := &d.Props[i]
		if !rules.AtHand(s, i) {
			continue
		}
		t := Thing{
			ID: p.ID, Name: p.Name, Words: slices.Clone(p.Examples),
			Carried: rules.Has(s, i), Worn: rules.SpotOf(s, i) == rules.Donned, Holds: p.Holds != "",
		}
		if p.Topic != world.None && rules.TopicOpen(s, p.Topic) {
			t.Topic = d.Topics[p.Topic].ID
		}
		v.Things = append(v.Things, t)
	}
	known := v.Places[:0]
	for from := range d.Places {
		if !rules.PlaceKnown(s, from) {
			continue
		}
		if known = append(known, v.Places[from]); s.Is(world.Visited, from) {
			v.Ways = append(v.Ways, ways(s, &d.Places[from])...)
		}
	}
	v.Places = known
}

// markThings marks the places where a fixed thing has more to teach.
func markThings(s *world.State, places []Place) {
	props := s.Domain().Props
	for i := range props {
		if p := &props[i]; len(p.Places) == 1 && teachesOnSight(s, p) {
			places[p.Places[0]].More = true
		}
	}
}

func teachesOnSight(s *world.State, p *world.Prop) bool {
	return teaches(s, &world.Effect{Teach: p.Teach}) || slices.ContainsFunc(p.Examine, func(r world.Response) bool { return teaches(s, &r.Effect) })
}

func ways(s *world.State, from *world.Place) (all []Way) {
	for _, e := range from.Exits {
		way := Way{From: from.ID, Word: e.Word}
		if e.To != world.None && s.Is(world.Visited, e.To) {
			way.To = s.Domain().Places[e.To].ID
		}
		all = append(all, way)
	}
	return all
}
