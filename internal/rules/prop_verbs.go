package rules

import (
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/lang"
)

// worldVerbs are those that only some scenarios have. They follow the others in Verbs.
var worldVerbs = []Verb{
	{
		Name: world.VerbExamine, Subject: world.Props, In: hasProps, Read: readExamine, Check: (*Move).examine, List: (*Listing).examinings,
		Form: lang.M("thing.examine.form"), Help: lang.M("thing.examine.help"), Menu: lang.M("thing.examine.menu"),
		Says: func(n Names) (label, told lang.Message) {
			if n.Subject == "" {
				return lang.M("thing.grope.label"), lang.M("thing.grope.told")
			}
			return lang.M("thing.examine.label", lang.Text("thing", n.What)), lang.M("thing.examine.told", lang.Text("thing", n.What))
		},
	},
	{
		Name: world.VerbTake, Subject: world.Props, In: hasPortables, Read: readWords(subject), Check: (*Move).handle, List: (*Listing).handlings,
		Form: lang.M("thing.take.form"), Help: lang.M("thing.take.help"), Menu: lang.M("thing.take.menu"),
		Says: func(n Names) (label, told lang.Message) {
			return lang.M("thing.take.label", lang.Text("thing", n.What)), lang.M("thing.take.told", lang.Text("thing", n.What))
		},
	},
	{
		Name: world.VerbDrop, Subject: world.Props, In: hasPortables, Read: readWords(subject), Check: (*Move).handle, List: (*Listing).handlings,
		Form: lang.M("thing.drop.form"), Help: lang.M("thing.drop.help"), Menu: lang.M("thing.drop.menu"),
		Says: func(n Names) (label, told lang.Message) {
			return lang.M("thing.drop.label", lang.Text("thing", n.What)), lang.M("thing.drop.told", lang.Text("thing", n.What))
		},
	},
	{
		Name: world.VerbPut, Subject: world.Props, In: hasHolders, Read: readPut, Check: (*Move).put, List: (*Listing).puttings,
		Form: lang.M("thing.put.form"), Help: lang.M("thing.put.help"), Menu: lang.M("thing.put.menu"),
		Says: func(n Names) (label, told lang.Message) {
			if n.Inside {
				return lang.M("thing.put.in.label", lang.Text("thing", n.What), lang.Text("holder", n.Holder)),
					lang.M("thing.put.in.told", lang.Text("thing", n.What), lang.Text("holder", n.Holder))
			}
			return lang.M("thing.put.on.label", lang.Text("thing", n.What), lang.Text("holder", n.Holder)),
				lang.M("thing.put.on.told", lang.Text("thing", n.What), lang.Text("holder", n.Holder))
		},
	},
	{
		Name: world.VerbWear, Subject: world.Props, In: hasWearables, Read: readWords(subject), Check: (*Move).handle, List: (*Listing).handlings,
		Form: lang.M("thing.wear.form"), Help: lang.M("thing.wear.help"), Menu: lang.M("thing.wear.menu"),
		Says: func(n Names) (label, told lang.Message) {
			return lang.M("thing.wear.label", lang.Text("thing", n.What)), lang.M("thing.wear.told", lang.Text("thing", n.What))
		},
	},
	{
		Name: world.VerbRemove, Subject: world.Props, In: hasWearables, Read: readWords(subject), Check: (*Move).handle, List: (*Listing).handlings,
		Form: lang.M("thing.remove.form"), Help: lang.M("thing.remove.help"), Menu: lang.M("thing.remove.menu"),
		Says: func(n Names) (label, told lang.Message) {
			return lang.M("thing.remove.label", lang.Text("thing", n.What)), lang.M("thing.remove.told", lang.Text("thing", n.What))
		},
	},
	{
		Name: world.VerbShow, ToPerson: true, Subject: world.Props, In: hasAudience, Read: readShow, Voice: 1, Check: (*Move).see, List: (*Listing).showings,
		Form: lang.M("thing.show.form"), Help: lang.M("thing.show.help"), Menu: lang.M("thing.show.menu"),
		Says: func(n Names) (label, told lang.Message) {
			return lang.M("thing.show.label", lang.Text("thing", n.What), lang.Text("person", n.Who)),
				lang.M("thing.show.told", lang.Text("thing", n.What), lang.Text("person", n.Who))
		},
	},
	{
		// It is never listed, as the list would hold the answers.
		Name: world.VerbDeduce, In: HasDeductions, Binding: true, Read: readWords(subject), Check: (*Move).deduce,
		Form: lang.M("deduce.form"), Help: lang.M("deduce.help"), Menu: lang.M("deduce.menu"),
		Says: func(n Names) (label, told lang.Message) {
			return lang.M("deduce.label", lang.Text("facts", n.What)), lang.M("deduce.told", lang.Text("facts", n.What))
		},
	},
}

// Has reports whether a scenario has the verb.
func (v *Verb) Has(d *world.Domain) bool { return v.In == nil || v.In(d) }

func hasProps(d *world.Domain) bool { return len(d.Props) > 0 }

func hasAudience(d *world.Domain) bool { return hasProps(d) && len(d.People) > 0 }

func hasPortables(d *world.Domain) bool {
	return slices.ContainsFunc(d.Props, func(p world.Prop) bool { return p.Portable })
}

func hasWearables(d *world.Domain) bool {
	return slices.ContainsFunc(d.Props, func(p world.Prop) bool { return p.Wearable })
}

func hasHolders(d *world.Domain) bool {
	return slices.ContainsFunc(d.Props, func(p world.Prop) bool { return p.Holds != "" })
}

func readExamine(c *world.Command, rest string) bool {
	c.Subject = rest
	return true
}

func readPut(c *world.Command, rest string) (ok bool) {
	if c.Subject, c.Target, ok = strings.Cut(rest, " on "); !ok {
		c.Subject, c.Target, ok = strings.Cut(rest, " in ")
	}
	return ok
}

func readShow(c *world.Command, rest string) (ok bool) {
	c.Subject, c.Person, ok = strings.Cut(rest, " to ")
	return ok
}

// Unseen is the complaint at a word that names nothing at hand, whether or not there is such a thing.
func Unseen(s *world.State, word string) error {
	if Dark(s) {
		return lang.M("thing.too_dark")
	}
	return lang.M("thing.unseen", quoted("word", word))
}

func findProp(s *world.State, id string) (int, error) {
	prop := s.Domain().Find(world.Props, id)
	if !AtHand(s, prop) {
		return world.None, Unseen(s, id)
	}
	return prop, nil
}

func (m *Move) see(s *world.State, c *world.Command) (err error) {
	if Dark(s) {
		return lang.M("thing.too_dark")
	}
	m.Subject, err = findProp(s, c.Subject)
	return err
}

func (m *Move) examine(s *world.State, c *world.Command) error {
	switch {
	case c.Subject != "":
		return m.see(s, c)
	case Dark(s):
		return nil
	default:
		return lang.M("thing.examine_what")
	}
}

func (m *Move) handle(s *world.State, c *world.Command) (err error) {
	if m.Subject, err = findProp(s, c.Subject); err != nil {
		return err
	}
	return m.hindrance(s)
}

// hindrance says why a thing at hand cannot be taken, dropped, put, worn or removed.
func (m *Move) hindrance(s *world.State) error {
	d := s.Domain()
	p, at, has := &d.Props[m.Subject], SpotOf(s, m.Subject), Has(s, m.Subject)
	lettingGo := m.Verb == world.VerbDrop || m.Verb == world.VerbPut
	switch {
	case m.Verb == world.VerbRemove && at != Donned:
		return lang.M("thing.not_worn", lang.Text("thing", p.Name))
	case m.Verb == world.VerbWear && at == Donned:
		return lang.M("thing.worn_already", lang.Text("thing", p.Name))
	case m.Verb == world.VerbWear && !p.Wearable:
		return lang.M("thing.unwearable", lang.Text("thing", p.Name))
	case m.Verb == world.VerbTake && has:
		return lang.M("thing.held_already", lang.Text("thing", p.Name))
	case lettingGo && !has:
		return lang.M("thing.not_held", lang.Text("thing", p.Name))
	case lettingGo && !p.Portable:
		return lang.M("thing.kept", lang.Text("thing", p.Name))
	case at.Kind == world.People:
		return lang.M("thing.theirs", lang.Text("person", d.People[at.Index].Name), lang.Text("thing", p.Name))
	case !p.Portable:
		return lang.M("thing.fixed", lang.Text("thing", p.Name))
	default:
		return nil
	}
}

func (m *Move) put(s *world.State, c *world.Command) error {
	if err := m.handle(s, c); err != nil {
		return err
	}
	holder, err := findProp(s, c.Target)
	if err != nil {
		return err
	}
	if p := &s.Domain().Props[holder]; p.Holds == "" {
		return lang.M("thing.no_holder", lang.Text("thing", p.Name))
	}
	m.Args = []int64{int64(holder)}
	return nil
}

// Things are named, not paraphrased, so none of these lists is among what free text could mean.

func (l *Listing) examinings(m Move) {
	d := l.State.Domain()
	if l.All || !hasProps(d) {
		return
	}
	if Dark(l.State) {
		l.Offer(m)
		return
	}
	for m.Subject = range d.Props {
		if l.affords(d.Props[m.Subject].Voice) && AtHand(l.State, m.Subject) {
			l.Offer(m)
		}
	}
}

func (l *Listing) canHandle(m *Move) bool {
	return !l.All && l.State.Domain().Props[m.Subject].Portable && AtHand(l.State, m.Subject) && m.hindrance(l.State) == nil
}

func (l *Listing) handlings(m Move) {
	for m.Subject = range l.State.Domain().Props {
		if l.canHandle(&m) {
			l.Offer(m)
		}
	}
}

func (l *Listing) puttings(m Move) {
	props := l.State.Domain().Props
	for m.Subject = range props {
		if !l.canHandle(&m) {
			continue
		}
		for holder := range props {
			if props[holder].Holds != "" && AtHand(l.State, holder) {
				m.Args = []int64{int64(holder)}
				l.Offer(m)
			}
		}
	}
}

// showings leaves out scenery that is nothing to anyone, since showing that does no more than asking.
func (l *Listing) showings(m Move) {
	d := l.State.Domain()
	if l.All || !hasProps(d) || Dark(l.State) {
		return
	}
	for m.Subject = range d.Props {
		p := &d.Props[m.Subject]
		answered := func(who world.Person) bool { return who.Shown[m.Subject] != nil }
		if AtHand(l.State, m.Subject) && (Has(l.State, m.Subject) || p.Proves != nil || slices.ContainsFunc(d.People, answered)) {
			l.Offer(m)
		}
	}
}

// examined is the thing that a move examines, or nil.
func (m *Move) examined(d *world.Domain) *world.Prop {
	if m.Verb != world.VerbExamine || m.Subject == world.None {
		return nil
	}
	return &d.Props[m.Subject]
}

// Familiar reports whether the player knows all that a command names.
func Familiar(s *world.State, c *world.Command) bool {
	switch v := VerbOf(c.Verb); {
	case v == nil:
		return true
	case c.Verb == world.VerbDeduce:
		return !slices.ContainsFunc(strings.Fields(c.Subject), func(id string) bool { return !Heard(s, world.Facts, id) })
	default:
		return Heard(s, v.Subject, c.Subject) && Heard(s, world.Props, c.Target)
	}
}
