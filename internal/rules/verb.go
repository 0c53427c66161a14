package rules

import (
	"strconv"

	"countersign/engine/world"
	"countersign/internal/lang"
)

// A Verb is all that is known of one kind of move, but for what it does, which is the executor's.
type Verb struct {
	Name world.Verb

	// Its form.
	ToPerson bool       // it is said to someone who is here
	Subject  world.Kind // what its Subject is the id of, if anything
	Verbatim bool       // what follows it is the player's own words, so case and # are kept
	// Read fills in a command from what follows the verb in a script, and reports whether that has the verb's form.
	Read func(c *world.Command, rest string) bool

	// Its cost. A tool's own is paid in place of these if ByTool is set.
	Voice  int
	Time   Time
	ByTool bool

	// When it is legal.
	Answers bool // only while a call is held
	Anytime bool // then too
	Binding bool // `undo` stops at it, or guessing would cost nothing
	Lasts   bool // what it does outlasts the day, so `again` leaves it out
	// In, if set, picks the scenarios that have it. Any other leaves it out of the help and the menus.
	In func(*world.Domain) bool
	// Check, if any, has the last word, and fills in the rest of the move. Its error is a lang.Message.
	Check func(m *Move, s *world.State, c *world.Command) error
	// List offers the legal moves, given one with its Verb and any Person. A verb without it is not listed.
	List func(l *Listing, m Move)

	// Its words.
	Form, Help, Menu lang.Message
	Because          lang.Message // why a meter moved, where the event's rule is the verb's name
	// Says names a move, and tells the player that they made it. With no telling, its events speak for it.
	Says func(n Names) (label, told lang.Message)
}

// Time is how much of the day a move takes.
type Time uint8

// The times.
const (
	NoTime    Time = iota
	Beats          // the rest of this one, or up to the move's Until
	RestOfDay      // all that is left
	AsBefore       // what the moves that it repeats did
)

// Names are a command, and what the player reads for its ids.
type Names struct {
	*world.Command
	Who, What, Cited string // What has a call's arguments too
	Holder           string // its Target
	Inside           bool   // things go in that, not on it
	ByExit           bool   // its Subject is an exit's word, not a place
	Replaced         string // for Instead
}

// VerbOf returns a verb's row, or nil if there is no such verb.
func VerbOf(name world.Verb) *Verb {
	for i := range Verbs {
		if Verbs[i].Name == name {
			return &Verbs[i]
		}
	}
	return nil
}

// A Move is a legal command, in indices. Only Resolve and Each make one.
type Move struct {
	Verb    world.Verb
	Person  int
	Subject int
	Cite    int // a person, None or CiteLoop
	Args    []int64
	Until   int         // the beat to stop at, or None
	Exit    *world.Exit // by which a walk leaves, if the place has any
	Instead int         // the board order to take down, or None
	Logged  int         // the number of the call to flag, or 0

	row *Verb
}

func blank(v *Verb) Move {
	return Move{Verb: v.Name, row: v, Person: world.None, Subject: world.None, Cite: world.None, Until: world.None, Instead: world.None}
}

// Call returns the call that a request or a use makes.
func (m *Move) Call() world.Call { return world.Call{Caller: m.Person, Tool: m.Subject, Args: m.Args} }

// Cost returns the voice that a move takes.
func (m *Move) Cost(d *world.Domain) int {
	if m.row.ByTool {
		return d.Tools[m.Subject].Use.Voice
	}
	if p := m.examined(d); p != nil {
		return p.Voice
	}
	return m.row.Voice
}

// Time returns how much of the day a move takes.
func (m *Move) Time(d *world.Domain) Time {
	if m.row.ByTool && d.Tools[m.Subject].Use.Beat {
		return Beats
	}
	if p := m.examined(d); p != nil && p.Beat {
		return Beats
	}
	if m.Exit != nil && (!m.Exit.Beat || m.Subject == world.None) {
		return NoTime
	}
	return m.row.Time
}

// Spell fills in a blank command with the move, in the author's ids.
func (m *Move) Spell(d *world.Domain, c *world.Command) {
	c.Verb = m.Verb
	if m.Person != world.None {
		c.Person = d.People[m.Person].ID
	}
	if m.Subject != world.None {
		c.Subject = d.ID(m.row.Subject, m.Subject)
	}
	if m.row.Subject == world.Tools {
		c.Args = d.Spell(m.Call())
	}
	if m.Exit != nil {
		c.Subject = m.Exit.Word
	}
	if m.Verb == world.VerbPut {
		c.Target = d.Props[m.Args[0]].ID
	}
	c.Instead = d.ID(world.Postings, m.Instead)
	if m.Logged != 0 {
		c.Subject = strconv.Itoa(m.Logged)
	}
	switch m.Cite {
	case world.None:
	case CiteLoop:
		c.Citing = world.Loop
	default:
		c.Citing = d.People[m.Cite].ID
	}
}

// Resolve checks a command against the rules. Its error is a lang.Message, and
// is the same for a thing not yet learned as for one that does not exist.
func Resolve(s *world.State, c *world.Command) (Move, error) {
	v := VerbOf(c.Verb)
	if err := timely(s, v); err != nil {
		return Move{}, err
	}
	if v == nil || (v.Name == world.VerbDeduce || v.Lasts) && !v.Has(s.Domain()) {
		return Move{}, lang.M("reject.no_move", quoted("verb", string(c.Verb)))
	}
	m := blank(v)
	if v.ToPerson {
		if err := m.address(s, c.Person); err != nil {
			return m, err
		}
	}
	if v.Check != nil {
		if err := v.Check(&m, s, c); err != nil {
			return m, err
		}
	}
	d := s.Domain()
	if cost, left := m.Cost(d), s.Get(world.Voice); cost > left {
		return m, lang.M("reject.voice", lang.Int("cost", cost), lang.Text("voice", d.Words.Voice), lang.Int("left", left))
	}
	return m, nil
}

// timely says why a verb, which may be nil, cannot be used at this moment.
func timely(s *world.State, v *Verb) error {
	answers, anytime := v != nil && v.Answers, v != nil && v.Anytime
	switch held := s.Hold() != nil; {
	case s.Get(world.Won) != 0:
		return lang.M("reject.won")
	case s.Over():
		return lang.M("reject.lost")
	case held && !answers && !anytime:
		return lang.M("reject.held")
	case !held && answers:
		return lang.M("reject.not_held")
	default:
		return nil
	}
}
