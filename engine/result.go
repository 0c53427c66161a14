package engine

import (
	"cmp"
	"slices"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/present"
)

// A Result is what a command came to.
type Result struct {
	Step    *world.Step // as journalled, hidden events too
	Changed bool        // false for small talk, which is no step

	state, dusk *world.State
	presenter   present.Presenter
	lent        bool
}

func (p *Planner) result(step *world.Step) Result {
	return Result{Step: p.handOut(step), state: p.state, presenter: p.presenter(), lent: p.rights().Lent}
}

// Lines returns what the player reads.
func (r Result) Lines() []Line { return lines(r.presenter, r.Step.Events) }

// Ending returns how the day ended, if it did.
func (r Result) Ending() (id string, outcome world.Outcome, ok bool) {
	i := slices.IndexFunc(r.Step.Events, isEnding)
	if i < 0 {
		return "", "", false
	}
	return r.Step.Events[i].Subject, world.Outcome(r.Step.Events[i].Rule), true
}

// Dusk returns the whole state as the day ended, for searches, or nil if it did not.
func (r Result) Dusk() *world.State {
	if r.dusk == nil || r.lent {
		return r.dusk
	}
	return inside.With(r.dusk, inside.Rights{})
}

// Status returns where the game stands: at dusk, if this step ended a day.
func (r Result) Status() Status {
	status := status(r.presenter, cmp.Or(r.dusk, r.state))
	status.Hold = holdView(r.presenter, r.state)
	return status
}
