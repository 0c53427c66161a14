package session

import (
	"cmp"
	"slices"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/hear"
	"countersign/internal/lang"
)

// All that a line is heard against comes from the view and the last step, so a game that is taken up again hears the same.

// mostRecalled is how many lines of speech and narration a typed line can point back at.
const mostRecalled = 40

// mostRaised is how many topics are named to a player whose line fitted none.
const mostRaised = 8

// listener is whom a line is said to if it names nobody: the one last spoken to, else the one who last spoke.
func (s *Session) listener(named string) string {
	here := slices.DeleteFunc(slices.Clone(s.View().People), func(p engine.Person) bool { return !p.Present })
	if len(here) == 0 {
		return ""
	}
	wanted := []string{named, s.to, s.Planner.Last().Step.Command.Person}
	for _, l := range slices.Backward(s.View().Today) {
		if l.Kind == engine.LineSpeech {
			wanted = append(wanted, s.speaker(l))
		}
	}
	for _, id := range wanted {
		if slices.ContainsFunc(here, func(p engine.Person) bool { return p.ID == id }) {
			return id
		}
	}
	return here[0].ID
}

// speaker returns "" for narration.
func (s *Session) speaker(l engine.Line) string {
	for _, p := range s.View().People {
		if l.Kind == engine.LineSpeech && p.Name == l.Label {
			return p.ID
		}
	}
	return ""
}

func (s *Session) conversation() hear.Conversation {
	v := s.View()
	c := hear.Conversation{Read: s.remarks(), Now: &v.Time, Believed: map[string][]string{}, Due: map[string]world.Clock{}, More: map[string][]string{}}
	step := s.Planner.Last().Step
	last := step.Command
	if last.Verb == world.VerbAsk {
		c.Topic = last.Subject
	}
	for _, n := range v.Notes {
		c.Learned = append(c.Learned, hear.Learning{Fact: n.ID, From: n.FromID, Today: n.New})
		told := last.Verb == world.VerbTell && last.Subject == n.ID
		learned := slices.ContainsFunc(step.Events, func(e world.Event) bool { return e.Kind == world.EventNote && e.Fact == n.ID })
		if told || learned && c.Topic == "" {
			c.Topic = n.TopicID
		}
		for _, p := range v.People {
			if slices.Contains(p.Believes, n.Name) {
				c.Believed[n.ID] = append(c.Believed[n.ID], p.ID)
			}
		}
	}
	for _, t := range v.Topics {
		c.More[t.ID] = t.More
	}
	for _, p := range v.People {
		later := p.Seen[min(v.Beat+1, len(p.Seen)):]
		if at := slices.Index(later, v.Place.ID); at >= 0 {
			c.Due[p.ID] = v.Beats[v.Beat+1+at]
		}
	}
	for _, d := range v.Deadlines {
		if d.Time != v.Time {
			c.Upcoming = append(c.Upcoming, hear.Deadline{Time: d.Time, Text: d.Text})
		}
	}
	if h := v.Hold; h != nil {
		c.Terms, c.Plea = h.Call, h.Plea
		c.Args = s.domain().Spell(s.Planner.State().Hold().Call)
		for _, change := range h.Changes {
			c.Terms += " " + change.After.Text
		}
	}
	return c
}

// remarks is what has been said, told and noted today.
func (s *Session) remarks() (read []hear.Remark) {
	fresh := true
	for _, l := range slices.Backward(slices.Concat(s.View().Morning, s.View().Today)) {
		fresh = fresh && l.Kind != engine.LineYou
		isProse := l.Kind == engine.LineSpeech || l.Kind == engine.LineNarration || l.Kind == engine.LineNote
		if isProse && len(read) < mostRecalled {
			read = append(read, hear.Remark{By: s.speaker(l), Text: l.Text, Fresh: fresh})
		}
	}
	slices.Reverse(read)
	return read
}

// whatToRaise names topics that the player has heard of, those first on which the person has more to say.
func (s *Session) whatToRaise(person string) engine.Line {
	var more, others []string
	for _, t := range s.View().Topics {
		if slices.Contains(t.More, person) {
			more = append(more, t.Name)
		} else {
			others = append(others, t.Name)
		}
	}
	names, name := slices.Concat(more, others), cmp.Or(s.domain().NameOf(world.People, person), person)
	if len(names) == 0 {
		return info(s.Printer.Say("hear.raise_nothing", lang.Text("name", name)))
	}
	topics := s.Printer.List(names[:min(len(names), mostRaised)])
	return info(s.Printer.Say("hear.raise", lang.Text("name", name), lang.Text("topics", topics)))
}

// broached turns a claim beyond all charm, made to someone who has believed it all along, into a
// question on its topic. Telling them would be rejected, just when the player has earned a reply.
func (s *Session) broached(c world.Command) world.Command {
	if c.Verb != world.VerbTell {
		return c
	}
	d := s.domain()
	fact := d.Find(world.Facts, c.Subject)
	claim, person := &d.Facts[fact], &d.People[d.Find(world.People, c.Person)]
	isOldNews := claim.Doubt > d.Rules.CharmLimit && slices.Contains(person.Believes, fact)
	if !isOldNews || person.Answers[claim.Topic] == nil {
		return c
	}
	if ask := (world.Command{Verb: world.VerbAsk, Person: c.Person, Subject: d.Topics[claim.Topic].ID}); s.Of(ask).Problem == "" {
		return ask
	}
	return c
}
