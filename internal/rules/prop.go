package rules

import (
	"slices"

	"countersign/engine/world"
	"countersign/internal/inside"
)

// A Spot is where a thing can be: at a place, with a person, on or in another
// thing, or one of the three below. A thing's variable holds its spot as a
// symbol, so that all that reasons about variables reasons about things.
type Spot struct {
	Kind  world.Kind
	Index int
}

// The spots that are in no list.
var (
	Away    = Spot{Index: 0}
	Carried = Spot{Index: 1}
	Donned  = Spot{Index: 2}
)

// ownSpots counts those. Their symbols come first, and then those of places, people and things.
const ownSpots = 3

// Symbol is the value that stands for a spot.
func (p Spot) Symbol(d *world.Domain) int64 {
	n, spots := p.Index, &inside.Fields(d).Spots
	switch p.Kind {
	case world.Places:
		n += ownSpots
	case world.People:
		n += ownSpots + spots.Places
	case world.Props:
		n += ownSpots + spots.Places + spots.People
	default:
	}
	return spots.First + int64(n)
}

func spotOf(d *world.Domain, symbol int64) Spot {
	spots := &inside.Fields(d).Spots
	switch n := int(symbol-spots.First) - ownSpots; {
	case n < 0:
		return Spot{Index: n + ownSpots}
	case n < spots.Places:
		return Spot{world.Places, n}
	case n < spots.Places+spots.People:
		return Spot{world.People, n - spots.Places}
	default:
		return Spot{world.Props, n - spots.Places - spots.People}
	}
}

// SpotOf says where a thing is. One that never moves has no spot of its own, and reads as Away.
func SpotOf(s *world.State, prop int) Spot {
	d := s.Domain()
	if v := d.Props[prop].Where; v != world.None {
		return spotOf(d, s.Cell(world.Value, v, 0))
	}
	return Away
}

// Has reports whether the player carries or wears a thing.
func Has(s *world.State, prop int) bool {
	at := SpotOf(s, prop)
	return at == Carried || at == Donned
}

// Dark reports whether the player's place is dark.
func Dark(s *world.State) bool {
	here := s.Get(world.Here)
	if here == world.None {
		return false
	}
	dark := s.Domain().Places[here].Dark
	return dark != nil && dark.Holds(world.Env{State: s})
}

// AtHand reports whether the player can name a thing: they have it, or can see it. It may be None.
func AtHand(s *world.State, prop int) bool {
	if prop == world.None {
		return false
	}
	near := Has(s, prop) || isHere(s, prop) && !Dark(s)
	return near && s.Domain().Props[prop].When.Holds(world.Env{State: s})
}

func isHere(s *world.State, prop int) bool {
	p, here := &s.Domain().Props[prop], s.Get(world.Here)
	if p.Where == world.None {
		return here != world.None && (p.Places == nil || slices.Contains(p.Places, here))
	}
	switch at := SpotOf(s, prop); at.Kind {
	case world.Places:
		return at.Index == here
	case world.People:
		return With(s, at.Index)
	case world.Props: // a holder is never held, so this goes one deep
		return AtHand(s, at.Index)
	default:
		return false
	}
}

// Lying gives an event for each thing in sight that could be picked up or, given a holder, for each that it holds.
func Lying(s *world.State, holder int) (events []world.Event) {
	d := s.Domain()
	for i := range d.Props {
		at := SpotOf(s, i)
		listed := d.Props[i].Portable && (at.Kind == world.Places || at.Kind == world.Props)
		if holder != world.None {
			listed = at == Spot{world.Props, holder}
		}
		if !listed || !AtHand(s, i) {
			continue
		}
		e := world.Event{Kind: world.EventProp, Subject: d.Props[i].ID}
		if at.Kind == world.Props {
			e.Rule = d.Props[at.Index].ID
		}
		events = append(events, e)
	}
	return events
}

// Respond returns the author's response to a move with a thing, or nil.
func Respond(s *world.State, m *Move) *world.Response {
	var all []world.Response
	switch p := &s.Domain().Props[m.Subject]; {
	case m.Verb == world.VerbExamine:
		all = p.Examine
	case m.Verb == world.VerbDrop || m.Verb == world.VerbPut:
		all = p.Drop
	case !Has(s, m.Subject): // to wear it is to take it first
		all = p.Take
	}
	for i := range all {
		if all[i].When.Holds(world.Env{State: s}) {
			return &all[i]
		}
	}
	return nil
}

// Destination is where a move leaves the thing that it handles.
func Destination(s *world.State, m *Move) Spot {
	switch m.Verb {
	case world.VerbDrop:
		return Spot{world.Places, s.Get(world.Here)}
	case world.VerbPut:
		return Spot{world.Props, int(m.Args[0])}
	case world.VerbWear:
		return Donned
	default:
		return Carried
	}
}

// Shown returns a person's own answer to being shown a thing, or nil.
func Shown(s *world.State, person, prop int) *world.Answer {
	return firstAnswer(s, s.Domain().People[person].Shown[prop])
}

// ShownTopic is the topic that showing a thing comes to asking about, or None.
func ShownTopic(s *world.State, person, prop int) int {
	topic := s.Domain().Props[prop].Topic
	if topic == world.None || !TopicOpen(s, topic) || Shown(s, person, prop) != nil {
		return world.None
	}
	return topic
}

func showingReply(s *world.State, m *Move) Reply {
	a := Shown(s, m.Person, m.Subject)
	if topic := ShownTopic(s, m.Person, m.Subject); topic != world.None {
		a = Answer(s, m.Person, topic)
	}
	lines := &s.Domain().People[m.Person].Lines
	isNews := func(fact int) bool { return !s.Has(world.Believes, m.Person, fact) }
	switch {
	case a != nil:
		return Reply{Answers, a.Say, &a.Effect}
	case slices.ContainsFunc(s.Domain().Props[m.Subject].Proves, isNews):
		return Reply{Stance: Believes, Say: lines.Believes}
	default:
		return Reply{Stance: Shrugs, Say: lines.Shrugs}
	}
}

// nameable reports whether the player can give an argument a value: any but a thing that is not at hand.
func nameable(s *world.State, p *world.Param, word string) bool {
	return !p.Things || AtHand(s, s.Domain().Find(world.Props, word))
}
