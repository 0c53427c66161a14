package saves

import (
	"slices"
	"sync"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/present"
	"countersign/internal/scenario"
)

// unworded leaves out the words that have a source, so that a journal is in no language.
func unworded(step world.Step) world.Step {
	step.Events, step.Records = slices.Clone(step.Events), slices.Clone(step.Records)
	for i := range step.Events {
		if e := &step.Events[i]; e.Source != "" {
			e.Text = ""
		}
	}
	for i := range step.Records {
		if r := &step.Records[i]; r.Source != "" {
			r.Text = ""
		}
	}
	return step
}

type door = inside.Door

// A wording puts those words back, for a program that reads steps without a
// Planner. The game has one, so it borrows a save and compiles nothing twice.
type wording struct {
	door
	once   sync.Once
	domain *world.Domain
}

func (w *wording) worded(step world.Step, packed func() []byte) world.Step {
	if inside.Behind(&w.door).Lent {
		return step
	}
	w.once.Do(func() {
		w.domain = &world.Domain{} // if those bytes are no scenario, only the catalogue's words are known
		if source, err := scenario.Unpack(packed()); err == nil {
			if d, err := scenario.Build(source); err == nil {
				w.domain = d
			}
		}
	})
	step.Events, step.Records = slices.Clone(step.Events), slices.Clone(step.Records)
	present.Presenter{Domain: w.domain}.Fill(&step)
	return step
}
