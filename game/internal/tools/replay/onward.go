package replay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/saves"
)

// An Onward is what came of playing a whole journal, whatever differed on the way.
type Onward struct {
	Saved, Replayed []string // how each day ended
	Skipped         []int    // the steps whose moves could not be made
}

// CarryOn plays every move of a journal that a scenario still allows. It keeps the
// days in step: one that outlasts the saved day is slept out, and the saved moves
// that are left of one that ends sooner are skipped.
func CarryOn(ctx context.Context, j *saves.Journal, d *world.Domain) (Onward, error) {
	o := Onward{Saved: []string{}, Replayed: []string{}}
	var p *engine.Planner
	try := func(step *world.Step) (played bool, err error) {
		if p != nil && (p.State().Get(world.Day) != step.Day || p.State().Over()) {
			return false, nil
		}
		next, err := play(ctx, p, d, step, options(j.Header(), step, newTranscript(step)))
		if _, rejected := errors.AsType[engine.Rejection](err); rejected {
			return false, nil
		} else if err != nil {
			return false, err
		}
		p = next
		if id, _, ended := p.Last().Ending(); ended && len(o.Replayed) < max(step.Day, 1) {
			o.Replayed = append(o.Replayed, id)
		}
		return true, nil
	}
	for n := range j.Last() + 1 {
		step, err := j.Step(n)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return o, err
		}
		if played, err := try(&step); err != nil {
			return o, err
		} else if !played {
			o.Skipped = append(o.Skipped, n)
		}
		if id := endingOf(step.Events); id != "" {
			o.Saved = append(o.Saved, id)
			if _, err := try(&world.Step{Day: step.Day, Command: world.Command{Verb: world.VerbSleep}}); err != nil {
				return o, err
			}
		}
	}
	return o, nil
}

// Explain says whether the same endings came.
func (o Onward) Explain() string {
	verdict := "Played on to the last step, the endings differ."
	if slices.Equal(o.Saved, o.Replayed) {
		verdict = "Played on to the last step, the same endings come."
	}
	lines := append([]string{verdict}, compareEndings(o.Saved, o.Replayed, "the save", "the replay")...)
	if o.Skipped != nil {
		lines = append(lines, fmt.Sprintf("  Moves that could not be made, and were skipped: %d, from step %d.", len(o.Skipped), o.Skipped[0]))
	}
	return strings.Join(lines, "\n") + "\n"
}
