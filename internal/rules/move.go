package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"countersign/engine/world"
)

// A Move is a legal command, in indices.
type Move struct {
	Verb    world.Verb
	Person  int
	Subject int
	Cite    int // a person, None or CiteLoop
	Args    []int64
	Until   int // the beat to stop at, or None
}

// Call returns the call that a request or a use makes.
func (m *Move) Call() world.Call { return world.Call{Caller: m.Person, Tool: m.Subject, Args: m.Args} }

// Cost returns the voice that a move takes.
func (m *Move) Cost(d *world.Domain) int {
	switch m.Verb {
	case world.VerbAsk, world.VerbTell, world.VerbRequest:
		return 1
	case world.VerbUse:
		return d.Tools[m.Subject].Use.Voice
	default:
		return 0
	}
}

// Resolve checks a command against the rules. Its error is for the player, and
// is the same for a thing not yet learned as for one that does not exist.
func Resolve(s *world.State, c *world.Command) (Move, error) {
	m := Move{Verb: c.Verb, Person: world.None, Subject: world.None, Cite: world.None, Until: world.None}
	answers := c.Verb == world.VerbApprove || c.Verb == world.VerbRefuse
	switch {
	case s.Get(world.Won) != 0:
		return m, errors.New("the game is won, and there are no more moves to make")
	case s.Hold() != nil && !answers && c.Verb != world.VerbSleep:
		return m, errors.New("a call is waiting for your countersignature: approve or refuse it first")
	case s.Hold() == nil && answers:
		return m, errors.New("nothing is waiting for your countersignature")
	}
	if err := m.resolve(s, c); err != nil {
		return m, err
	}
	if d := s.Domain(); m.Cost(d) > s.Get(world.Voice) {
		return m, fmt.Errorf("that takes %d %s, and you have %d; you can still go, wait or sleep", m.Cost(d), d.Words.Voice, s.Get(world.Voice))
	}
	return m, nil
}

func (m *Move) resolve(s *world.State, c *world.Command) error {
	switch c.Verb {
	case world.VerbGo:
		return m.place(s, c.Subject)
	case world.VerbWait, world.VerbAgain:
		return m.until(s, c.Until)
	case world.VerbAsk, world.VerbTell, world.VerbRequest, world.VerbSay:
		return m.speech(s, c)
	case world.VerbUse:
		return m.use(s, c)
	case world.VerbApprove:
		if s.Hold().Verdict.Final {
			return errors.New("this call breaks a final order, so it can only be refused")
		}
		return nil
	case world.VerbRefuse, world.VerbSleep:
		return nil
	default:
		return fmt.Errorf("%q is not a move", c.Verb)
	}
}

func (m *Move) place(s *world.State, id string) error {
	d := s.Domain()
	switch m.Subject = d.Find(world.Places, id); m.Subject {
	case world.None:
		return unknown(d, world.Places, len(d.Places), fmt.Sprintf("there is no place called %q", id), func(int) bool { return true })
	case s.Get(world.Here):
		return fmt.Errorf("you are already at %s; `wait` lets time pass", d.Places[m.Subject].Name)
	}
	return nil
}

func (m *Move) until(s *world.State, text string) error {
	if text == "" {
		return nil
	}
	clock, err := world.ParseClock(text)
	if err != nil {
		return err
	}
	beats := s.Domain().Beats
	m.Until, _ = slices.BinarySearch(beats, clock)
	switch {
	case clock <= s.Clock():
		return fmt.Errorf("it is already %s; name a later time, on the 24-hour clock", s.Clock())
	case m.Until == len(beats):
		return fmt.Errorf("the last beat is at %s; `sleep` skips to the end", beats[len(beats)-1])
	}
	return nil
}

func (m *Move) speech(s *world.State, c *world.Command) error {
	d := s.Domain()
	if m.Person = d.Find(world.People, c.Person); m.Person == world.None {
		return nobody(d, c.Person)
	}
	p := &d.People[m.Person]
	if !With(s, m.Person) {
		return fmt.Errorf("%s is not here", p.Name)
	}
	switch c.Verb {
	case world.VerbAsk:
		if m.Subject = d.Find(world.Topics, c.Subject); m.Subject == world.None || !TopicOpen(s, m.Subject) {
			return unknown(d, world.Topics, len(d.Topics), fmt.Sprintf("you know of no topic %q", c.Subject),
				func(i int) bool { return TopicOpen(s, i) })
		}
	case world.VerbTell:
		return m.tell(s, c)
	case world.VerbRequest:
		offered := func(i int) bool { return p.Requests[i] != nil && ToolOpen(s, i) }
		if m.Subject = d.Find(world.Tools, c.Subject); !offered(m.Subject) {
			return unknown(d, world.Tools, len(d.Tools), fmt.Sprintf("%q is nothing you know to ask of %s", c.Subject, p.Name), offered)
		}
		return m.call(s, c)
	default:
	}
	return nil
}

func (m *Move) tell(s *world.State, c *world.Command) error {
	d := s.Domain()
	if m.Subject = d.Find(world.Facts, c.Subject); m.Subject == world.None || !s.Is(world.Knows, m.Subject) {
		return unknown(d, world.Facts, len(d.Facts), fmt.Sprintf("your notebook has no fact %q", c.Subject),
			func(i int) bool { return s.Is(world.Knows, i) })
	}
	if m.Cite = d.Find(world.People, c.Citing); c.Citing == world.Loop {
		m.Cite = CiteLoop
	}
	switch name := d.People[m.Person].Name; {
	case m.Cite == world.None && c.Citing != "":
		return nobody(d, c.Citing)
	case m.Cite == m.Person:
		return fmt.Errorf("you cannot cite %s to %s; cite someone else, or nobody", name, name)
	case s.Has(world.Believes, m.Person, m.Subject):
		return fmt.Errorf("%s already believes that", name)
	case futile(s, m.Person, m.Subject, m.Cite):
		return fmt.Errorf("%s doubted that, and your case is no better now; it needs evidence, %s or a name they credit", name, d.Words.Trust)
	}
	return nil
}

func (m *Move) use(s *world.State, c *world.Command) error {
	d := s.Domain()
	offered := func(i int) bool { return i != world.None && d.Tools[i].Use != nil && ToolOpen(s, i) }
	if m.Subject = d.Find(world.Tools, c.Subject); !offered(m.Subject) {
		return unknown(d, world.Tools, len(d.Tools), fmt.Sprintf("%q is nothing you know how to use", c.Subject), offered)
	}
	if t := &d.Tools[m.Subject]; !usable(s, t) {
		return fmt.Errorf("to %s you must be at %s", t.Name, d.Places[t.Use.Place].Name)
	}
	return m.call(s, c)
}

func (m *Move) call(s *world.State, c *world.Command) (err error) {
	if m.Args, err = s.Domain().Bind(m.Subject, c.Args); err == nil && !InBudget(s, m.Subject) {
		return fmt.Errorf("nobody can %s again today", s.Domain().Tools[m.Subject].Name)
	}
	return err
}

func nobody(d *world.Domain, id string) error {
	return unknown(d, world.People, len(d.People), fmt.Sprintf("there is nobody called %q", id), func(int) bool { return true })
}

// unknown adds to a complaint some of the ids that the player could have meant.
func unknown(d *world.Domain, k world.Kind, count int, complaint string, open func(int) bool) error {
	const most = 12
	var ids []string
	for i := 0; i < count && len(ids) <= most; i++ {
		if open(i) {
			ids = append(ids, d.ID(k, i))
		}
	}
	switch {
	case ids == nil:
		return errors.New(complaint)
	case len(ids) > most:
		ids[most] = "or see `moves`"
	}
	return fmt.Errorf("%s; try %s", complaint, strings.Join(ids, ", "))
}
