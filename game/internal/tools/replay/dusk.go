package replay

import (
	"context"
	"errors"
	"slices"
	"sort"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/oracle"
	"countersign/saves"
)

// A Game is a journal and the scenario inside it.
type Game struct {
	Path    string
	Journal *saves.Journal
	Domain  *world.Domain
}

// endingOf returns the id of the ending that some events come to, or "".
func endingOf(events []world.Event) string {
	if i := slices.IndexFunc(events, func(e world.Event) bool { return e.Kind == world.EventEnding }); i >= 0 {
		return events[i].Subject
	}
	return ""
}

// after returns the state after a step, as it was journalled.
func (g Game) after(n int) (*world.State, error) {
	entries, err := g.Journal.At(n).Load()
	if err != nil {
		return nil, err
	}
	return world.Restore(g.Domain, entries)
}

// dusk returns the state in which a step ended its day. The journal has only the
// next morning, so the step is played again. It is nil if the step ended no
// day, or if today's rules play it otherwise.
func (g Game) dusk(ctx context.Context, step *world.Step) (*world.State, error) {
	if step.N == 0 || endingOf(step.Events) == "" {
		return nil, nil
	}
	h := g.Journal.Header()
	p, err := engine.Open(ctx, g.Domain, engine.Options{Seed: h.Seed, Oracle: oracle.Memory{}, Store: g.Journal.At(step.N - 1)})
	if err != nil {
		return nil, err
	}
	p = p.Fork(new(options(h, step, newTranscript(step))))
	result, err := p.Dispatch(ctx, step.Command)
	if _, rejected := errors.AsType[engine.Rejection](err); rejected || err == nil && p.State().Hash() != step.Hash {
		return nil, nil
	}
	return result.Dusk(), err
}

func dayOf(j *saves.Journal, n int) int {
	step, _ := j.Step(n) // reading it in earnest reports any damage
	return max(step.Day, 1)
}

// firstOf returns the first step of a day, or one past the last if no move was made in it.
func firstOf(j *saves.Journal, day int) int {
	return sort.Search(j.Last()+1, func(n int) bool { return dayOf(j, n) >= day })
}
