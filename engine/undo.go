package engine

import (
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

// An undo is a step, and the journal keeps both it and the move that it took
// back. The log leaves that move out, so that no view, prompt or `again` has it.

func (l *link) isUndo() bool { return l.Command.Verb == world.VerbUndo }

// standing returns the latest step that is no undo.
func (l *link) standing() *link {
	for l != nil && l.isUndo() {
		l = l.prev
	}
	return l
}

// then returns the log with one more step.
func (l *link) then(step world.Step) *link {
	next := &link{Step: step, prev: l}
	if taken := l.standing(); next.isUndo() && taken != nil {
		next.prev = taken.prev
	}
	return next
}

// irrevocable says why a step cannot be taken back, or returns nil.
func irrevocable(step *world.Step) error {
	has := func(kind world.EventKind) bool {
		return slices.ContainsFunc(step.Events, func(e world.Event) bool { return e.Kind == kind })
	}
	bound := slices.ContainsFunc(step.Events, func(e world.Event) bool {
		return e.Kind == world.EventMove && rules.VerbOf(e.Move.Verb).Binding
	})
	switch {
	case step.N == 0:
		return lang.M("undo.nothing")
	case has(world.EventEnding):
		return lang.M("undo.night")
	case has(world.EventAnswer) || isAnswer(step.Command):
		return lang.M("undo.answered")
	case has(world.EventHold):
		return lang.M("undo.held")
	case has(world.EventNote):
		return lang.M("undo.learned")
	case bound:
		return lang.M("undo.guessed")
	default:
		return nil
	}
}

// undo makes the working copy the state before the last move that stands.
func (d *dispatch) undo() error {
	taken := d.planner.log.standing()
	if err := irrevocable(&taken.Step); err != nil {
		return rejected{err}
	}
	before, err := d.planner.before(taken)
	if err != nil {
		return err
	}
	d.plan.Reset(d.planner.take(before), d.plan.Seed)
	d.plan.Events = append(d.plan.Events, world.Event{Kind: world.EventUndo, Time: before.Clock(), Move: new(taken.Command)})
	return nil
}

// before returns the state from which a step was played. The game is as that
// step left it, so one read from a store has only to make its changes backwards.
func (p *Planner) before(taken *link) (*world.State, error) {
	if taken.before != nil {
		return taken.before, nil
	}
	if taken.Hash == "" {
		return nil, rejected{lang.M("undo.nothing")} // a search keeps no way back
	}
	values := map[string]string{}
	for _, e := range inside.Methods(p.state).Outline(true) {
		values[e.Key] = e.Value
	}
	for _, c := range taken.Changes {
		values[c.Key] = c.Before
	}
	var entries []world.Entry
	for key, value := range values {
		if value != "" || isRow(key) {
			entries = append(entries, world.Entry{Key: key, Value: value})
		}
	}
	return inside.Methods(p.state).Rebuild(entries)
}

func isRow(key string) bool { return strings.HasPrefix(key, "row/") }

// searching reports whether the Planner is one of a search's many, which must stay small.
func (p *Planner) searching() bool { return p.rights().Rows != nil }
