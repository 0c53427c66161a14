package rules

import "countersign/engine/world"

// TopicOpen reports whether the player has heard of a topic.
func TopicOpen(s *world.State, topic int) bool {
	return s.Domain().Topics[topic].When.Holds(world.Env{State: s})
}

// ToolOpen reports whether the player has heard of a tool.
func ToolOpen(s *world.State, tool int) bool {
	return s.Domain().Tools[tool].When.Holds(world.Env{State: s})
}

func usable(s *world.State, t *world.Tool) bool {
	return t.Use.Place == world.None || t.Use.Place == s.Get(world.Here)
}

// Heard reports whether the player has heard of the thing with an id. Of a kind that holds no secret, they have.
func Heard(s *world.State, k world.Kind, id string) bool {
	switch i := s.Domain().Find(k, id); k {
	case world.Topics:
		return i != world.None && TopicOpen(s, i)
	case world.Facts:
		return i != world.None && s.Is(world.Knows, i)
	case world.Tools:
		return i != world.None && ToolOpen(s, i)
	case world.Props:
		return id == "" || AtHand(s, i)
	case world.Places:
		return i == world.None || PlaceKnown(s, i)
	case world.Postings:
		return i != world.None && PostingOpen(s, i)
	default:
		return true
	}
}

// A Listing is a list of moves being made.
type Listing struct {
	State *world.State
	All   bool // of what the player could mean, and not only of what is legal
	visit func(Move)
}

// Each visits the legal moves of a state in which no call waits. With all, it
// visits what the player could mean instead: moves that cost too much or would
// be pointless as well, and no citations. A move's Args are only lent.
//
// What can be said comes first, person by person, and what takes time comes last.
func Each(s *world.State, all bool, visit func(Move)) {
	l := &Listing{s, all, visit}
	for person := range s.Domain().People {
		if With(s, person) {
			l.verbs(person, false)
		}
	}
	l.verbs(world.None, false)
	l.verbs(world.None, true)
}

func (l *Listing) verbs(person int, slow bool) {
	for i := range Verbs {
		v := &Verbs[i]
		inTurn := v.ToPerson == (person != world.None) && (v.ToPerson || (v.Time != NoTime) == slow)
		if inTurn && v.List != nil && l.affords(v.Voice) {
			m := blank(v)
			m.Person = person
			v.List(l, m)
		}
	}
}

func (l *Listing) affords(voice int) bool { return l.All || voice <= l.State.Get(world.Voice) }

// Offer adds a move to the list.
func (l *Listing) Offer(m Move) { l.visit(m) }

// meant offers a move that only saves typing, which a search has no use for.
func (l *Listing) meant(m Move) {
	if l.All {
		l.Offer(m)
	}
}

func (l *Listing) places(m Move) {
	if Exits(l.State) != nil {
		l.exits(m)
		return
	}
	for m.Subject = range l.State.Domain().Places {
		if l.All || m.Subject != l.State.Get(world.Here) {
			l.Offer(m)
		}
	}
}

func (l *Listing) topics(m Move) {
	for m.Subject = range l.State.Domain().Topics {
		if TopicOpen(l.State, m.Subject) {
			l.Offer(m)
		}
	}
}

func (l *Listing) requests(m Move) {
	s, d := l.State, l.State.Domain()
	for m.Subject = range d.Tools {
		if d.People[m.Person].Requests[m.Subject] != nil && ToolOpen(s, m.Subject) && (l.All || InBudget(s, m.Subject)) {
			l.samples(m)
		}
	}
}

func (l *Listing) uses(m Move) {
	s, d := l.State, l.State.Domain()
	for m.Subject = range d.Tools {
		t := &d.Tools[m.Subject]
		if t.Use == nil {
			continue
		}
		if possible := l.All || usable(s, t) && InBudget(s, m.Subject); possible && l.affords(t.Use.Voice) && ToolOpen(s, m.Subject) {
			l.samples(m)
		}
	}
}

// tellings offers only the citations that can help: credited names, and the loop.
func (l *Listing) tellings(m Move) {
	s, d, all := l.State, l.State.Domain(), l.All
	cites := append(make([]int, 0, 8), world.None)
	if !all {
		for _, g := range d.People[m.Person].Credits {
			if g.Index != m.Person && g.When.Holds(world.Env{State: s}) {
				cites = append(cites, g.Index)
			}
		}
		cites = append(cites, CiteLoop)
	}
	for m.Subject = range d.Facts {
		if !s.Is(world.Knows, m.Subject) || (!all && s.Has(world.Believes, m.Person, m.Subject)) {
			continue
		}
		for _, m.Cite = range cites {
			if all || !futile(s, m.Person, m.Subject, m.Cite) {
				l.Offer(m)
			}
		}
	}
}

// mostSamples bounds the calls offered for one tool, however many parameters it has.
const mostSamples = 64

func (l *Listing) samples(m Move) {
	params := l.State.Domain().Tools[m.Subject].Params
	offered := make([][]int64, 0, 8)
	for i := range params {
		if offered = append(offered, Offered(l.State, &params[i])); len(offered[i]) == 0 {
			return
		}
	}
	m.Args = make([]int64, len(params))
	for n := range mostSamples {
		rest := n
		for i := len(params) - 1; i >= 0; i-- {
			m.Args[i] = offered[i][rest%len(offered[i])]
			rest /= len(offered[i])
		}
		if rest > 0 {
			return
		}
		l.Offer(m)
	}
}
