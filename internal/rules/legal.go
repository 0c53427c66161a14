package rules

import (
	"slices"
	"strconv"
	"strings"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/lang"
	"countersign/internal/prose"
)

// The checks of the verbs in the table.

func quoted(name, typed string) lang.Arg { return lang.Text(name, strconv.Quote(typed)) }

func (m *Move) address(s *world.State, id string) error {
	d := s.Domain()
	if m.Person = d.Find(world.People, id); m.Person == world.None {
		return nobody(d, id)
	}
	if !With(s, m.Person) {
		return lang.M("reject.absent", lang.Text("person", d.People[m.Person].Name))
	}
	return nil
}

func (m *Move) place(s *world.State, c *world.Command) error {
	if Exits(s) != nil {
		return m.exit(s, c)
	}
	d := s.Domain()
	switch m.Subject = d.Find(world.Places, c.Subject); m.Subject {
	case world.None:
		return unknown(d, world.Places, len(d.Places), lang.M("reject.no_place", quoted("id", c.Subject)), func(int) bool { return true })
	case s.Get(world.Here):
		return lang.M("reject.there", lang.Text("place", d.Places[m.Subject].Name))
	}
	return nil
}

func (m *Move) until(s *world.State, c *world.Command) error {
	if c.Until == "" {
		return nil
	}
	clock, err := world.ParseClock(c.Until)
	if err != nil {
		return err
	}
	beats := s.Domain().Beats
	clock = inside.Methods(s.Domain()).InOrder(clock)
	m.Until, _ = slices.BinarySearch(beats, clock)
	switch {
	case clock <= s.Clock():
		return lang.M("reject.past", lang.Text("time", s.Clock().String()))
	case m.Until == len(beats):
		return lang.M("reject.late", lang.Text("time", beats[len(beats)-1].String()))
	}
	return nil
}

func (m *Move) ask(s *world.State, c *world.Command) error {
	d := s.Domain()
	if m.Subject = d.Find(world.Topics, c.Subject); m.Subject == world.None || !TopicOpen(s, m.Subject) {
		return unknown(d, world.Topics, len(d.Topics), lang.M("reject.no_topic", quoted("id", c.Subject)),
			func(i int) bool { return TopicOpen(s, i) })
	}
	return nil
}

func (m *Move) tell(s *world.State, c *world.Command) error {
	d := s.Domain()
	if m.Subject = d.Find(world.Facts, c.Subject); m.Subject == world.None || !s.Is(world.Knows, m.Subject) {
		return unknown(d, world.Facts, len(d.Facts), lang.M("reject.no_fact", quoted("id", c.Subject)),
			func(i int) bool { return s.Is(world.Knows, i) })
	}
	if m.Cite = d.Find(world.People, c.Citing); c.Citing == world.Loop {
		m.Cite = CiteLoop
	}
	switch name := d.People[m.Person].Name; {
	case m.Cite == world.None && c.Citing != "":
		return nobody(d, c.Citing)
	case m.Cite == m.Person:
		return lang.M("reject.cite_self", lang.Text("person", name))
	case s.Has(world.Believes, m.Person, m.Subject):
		return lang.M("reject.believed", lang.Text("person", name))
	case futile(s, m.Person, m.Subject, m.Cite):
		return lang.M("reject.futile", lang.Text("person", name), lang.Text("trust", d.Words.Trust))
	}
	return nil
}

func (m *Move) request(s *world.State, c *world.Command) error {
	d := s.Domain()
	p := &d.People[m.Person]
	offered := func(i int) bool { return p.Requests[i] != nil && ToolOpen(s, i) }
	if m.Subject = d.Find(world.Tools, c.Subject); !offered(m.Subject) {
		return unknown(d, world.Tools, len(d.Tools), lang.M("reject.no_request", quoted("id", c.Subject), lang.Text("person", p.Name)), offered)
	}
	return m.call(s, c)
}

func (m *Move) use(s *world.State, c *world.Command) error {
	d := s.Domain()
	offered := func(i int) bool { return i != world.None && d.Tools[i].Use != nil && ToolOpen(s, i) }
	if m.Subject = d.Find(world.Tools, c.Subject); !offered(m.Subject) {
		return unknown(d, world.Tools, len(d.Tools), lang.M("reject.no_tool", quoted("id", c.Subject)), offered)
	}
	if t := &d.Tools[m.Subject]; !usable(s, t) {
		return lang.M("reject.elsewhere", lang.Text("tool", t.Name), lang.Text("place", d.Places[t.Use.Place].Name))
	}
	return m.call(s, c)
}

func (m *Move) call(s *world.State, c *world.Command) (err error) {
	if m.Args, err = Bind(s, m.Subject, c.Args); err == nil && !InBudget(s, m.Subject) {
		return lang.M("reject.budget", lang.Text("tool", s.Domain().Tools[m.Subject].Name))
	}
	return err
}

func (*Move) approve(s *world.State, _ *world.Command) error {
	if s.Hold().Verdict.Final {
		return lang.M("reject.final")
	}
	return nil
}

func nobody(d *world.Domain, id string) error {
	return unknown(d, world.People, len(d.People), lang.M("reject.no_person", quoted("id", id)), func(int) bool { return true })
}

// called is what a player types for a thing: its id or, in a translation, its name.
// People and facts go by name in any language. The rest cannot, as a journal keeps the words at which `again` stopped.
func called(d *world.Domain, k world.Kind, id string) string {
	if k == world.People || k == world.Facts {
		return d.NameOf(k, id)
	}
	return prose.TranslationOf(d).Either(id, d.NameOf(k, id))
}

// unknown adds to a complaint some of the ids that the player could have meant.
func unknown(d *world.Domain, k world.Kind, count int, complaint lang.Message, open func(int) bool) error {
	const most = 12
	var ids []string
	for i := 0; i < count && len(ids) <= most; i++ {
		if open(i) {
			ids = append(ids, called(d, k, d.ID(k, i)))
		}
	}
	switch {
	case ids == nil:
		return complaint
	case len(ids) > most:
		return lang.M("reject.try_some", lang.Nested("complaint", complaint), lang.Text("ids", strings.Join(ids[:most], ", ")))
	default:
		return lang.M("reject.try", lang.Nested("complaint", complaint), lang.Text("ids", strings.Join(ids, ", ")))
	}
}
