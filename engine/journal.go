package engine

import (
	"slices"
	"strings"

	"countersign/engine/internal/roles"
	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/lang"
	"countersign/internal/present"
)

func isEnding(e world.Event) bool { return e.Kind == world.EventEnding }

// steps returns the steps in the log from a day on, oldest first.
func (p *Planner) steps(from int) []*world.Step {
	var steps []*world.Step
	for l := p.log; l != nil && l.Day >= from; l = l.prev {
		steps = append(steps, &l.Step)
	}
	slices.Reverse(steps)
	return steps
}

// events returns the events of the steps in the log from a day on.
func (p *Planner) events(from int) []world.Event {
	n := 0
	for l := p.log; l != nil && l.Day >= from; l = l.prev {
		n += len(l.Events)
	}
	events := make([]world.Event, n)
	for l := p.log; n > 0; l = l.prev {
		n -= len(l.Events)
		copy(events[n:], l.Events)
	}
	return events
}

// splitAtDawn parts events at the last dawn among them.
func splitAtDawn(events []world.Event) (before, after []world.Event) {
	for i, e := range slices.Backward(events) {
		if e.Kind == world.EventDawn {
			return events[:i], events[i:]
		}
	}
	return nil, events
}

// day returns the events of the steps that began on a day.
func (p *Planner) day(n int) ([]world.Event, error) {
	var events []world.Event
	steps := p.steps(n)
	for _, step := range steps {
		if step.Day == n {
			events = append(events, step.Events...)
		}
	}
	if events != nil || p.past == nil {
		return events, nil
	}
	saved, err := p.saved(n)
	past := &Planner{}
	for _, step := range saved {
		past.log = past.log.then(step)
	}
	return past.events(n), err
}

// saved reads a day from the store, and fills in the words that it left out.
func (p *Planner) saved(day int) ([]world.Step, error) {
	steps, err := p.past.Day(day)
	steps, w := inside.Copy(steps), present.Presenter{Domain: p.state.Domain()}
	for i := range steps {
		w.Fill(&steps[i])
	}
	return steps, err
}

func judgement(person string, m lang.Message) world.Record {
	r := world.Record{Kind: world.RecordJudgement, Person: person}
	roles.Word(&r, m)
	return r
}

// records picks out what a step holds that is worth finding again.
func records(step *world.Step) []world.Record {
	var all []world.Record
	add := func(kind world.RecordKind, person, text string) {
		all = append(all, world.Record{Kind: kind, Person: person, Text: text})
	}
	if step.Command.Advice == world.Ignored {
		all = append(all, judgement("", lang.M("record.ignored")))
	}
	for _, e := range step.Events {
		switch {
		case e.Kind == world.EventMove && e.Move.Person != "":
			add(world.RecordUtterance, e.Move.Person, strings.TrimSuffix(e.Move.String()+": "+e.Move.Words, ": "))
		case e.Kind == world.EventNote:
			add(world.RecordNote, e.Person, e.Fact)
		case e.Kind == world.EventEnding:
			add(world.RecordLoop, "", e.Subject+": "+e.Rule)
		case e.Kind == world.EventHold:
			all = append(all, judgement(e.Person, lang.M("record.verdict", lang.Text("tool", e.Subject), lang.Text("risk", e.Rule), lang.Int("score", e.Value))))
		case e.Kind == world.EventAnswer:
			add(world.RecordJudgement, e.Person, e.Subject+": "+e.Rule)
		}
	}
	return all
}
