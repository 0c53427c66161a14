package engine

import (
	"slices"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/present"
)

// A Meter is a value with every step that made it.
type Meter struct {
	Value int
	Mark  int // where it begins to matter
	Steps []MeterStep
}

// A MeterStep is one change to a meter.
type MeterStep struct {
	Time          world.Clock
	Amount, Value int
	Why           string
}

// A Trace is how one move was carried out.
type Trace struct {
	Time    world.Clock
	Move    string
	Steps   []string    // judgements, tool calls, verdicts and re-plans, in order
	Details []TraceStep // the same steps, for laying out
}

// A TraceStep is one step of a Trace, with a word for its kind unless it is a model's.
type TraceStep struct{ Kind, Text string }

func (t *Trace) add(w present.Presenter, s present.Step) {
	t.Steps, t.Details = append(t.Steps, w.Whole(s)), append(t.Details, TraceStep(s))
}

func meter(w present.Presenter, today []world.Event, person, name string, value, mark int) Meter {
	m := Meter{Value: value, Mark: mark}
	var move *world.Command
	for i := range today {
		switch e := &today[i]; {
		case e.Kind == world.EventMove:
			move = e.Move
		case e.Kind == world.EventMeter && e.Person == person && e.Subject == name:
			m.Steps = append(m.Steps, MeterStep{e.Time, e.Amount, e.Value, w.Why(e, move)})
		}
	}
	return m
}

// Traces returns how each move in this step was carried out.
func (r Result) Traces() []Trace { return traces(r.presenter, r.Step) }

// untraced is what a view's traces are made from. Steps never change, so it can be read while the game goes on.
type untraced struct {
	presenter present.Presenter
	steps     []*world.Step
}

type (
	moreViewMethods = inside.MoreMethods[viewMethods]
	viewMethods     struct{ Of *View }
)

// Traces words the Traces that a glance left out.
func (m viewMethods) Traces() (all []Trace) {
	for _, step := range m.Of.untraced.steps {
		all = append(all, traces(m.Of.untraced.presenter, step)...)
	}
	return all
}

// Moved reports whether a glance has any.
func (m viewMethods) Moved() bool {
	return slices.ContainsFunc(m.Of.untraced.steps, func(step *world.Step) bool { return splitAtMoves(step.Events) != nil })
}

func traces(w present.Presenter, step *world.Step) []Trace {
	var all []Trace
	for _, move := range splitAtMoves(step.Events) {
		t := Trace{Time: move.time, Move: w.Label(&move.command)}
		for i := range move.events {
			e := &move.events[i]
			if e.Kind == world.EventDawn {
				break
			}
			if s, ok := w.Trace(e); ok {
				t.add(w, s)
			}
		}
		all = append(all, t)
	}
	for i := range step.Records {
		if r := &step.Records[i]; r.Role != "" && len(all) > 0 {
			all[len(all)-1].add(w, w.Judgement(r))
		}
	}
	return all
}
