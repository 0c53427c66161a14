package soak

import (
	"cmp"
	"fmt"
	"slices"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/rules"
)

// An auditor keeps its own books from a game's events, and holds the state to them.
type auditor struct {
	d                *world.Domain
	trust, suspicion []int
	voice            int
}

func newAuditor(d *world.Domain) *auditor {
	return &auditor{d: d, trust: make([]int, len(d.People)), suspicion: make([]int, len(d.People))}
}

// check examines one step. There is no state before the opening.
func (a *auditor) check(before *world.State, r engine.Result, after *world.State) error {
	for i := range r.Step.Events {
		if err := a.event(&r.Step.Events[i], after); err != nil {
			return err
		}
	}
	if voice := after.Get(world.Voice); voice != a.voice || voice < 0 {
		return fmt.Errorf("voice is %d, and its events add up to %d", voice, a.voice)
	}
	for p := range a.d.People {
		if trust, suspicion := after.Of(world.Trust, p), after.Of(world.Suspicion, p); trust != a.trust[p] || suspicion != a.suspicion[p] {
			return fmt.Errorf("%s has trust %d and suspicion %d, and their events add up to %d and %d",
				a.d.People[p].ID, trust, suspicion, a.trust[p], a.suspicion[p])
		}
	}
	if r.Step.Command.Verb == world.VerbApprove {
		if err := a.approval(before, r.Step.Events); err != nil {
			return err
		}
		return a.signedRows(before, r.Step.Events, cmp.Or(r.Dusk(), after))
	}
	return nil
}

func (a *auditor) event(e *world.Event, after *world.State) error {
	if e.Fact != "" && !e.Hidden && !after.Is(world.Knows, a.d.Find(world.Facts, e.Fact)) {
		return fmt.Errorf("a %s event shows %s, which has not been learned", e.Kind, e.Fact)
	}
	switch e.Kind {
	case world.EventDawn:
		clear(a.trust)
		clear(a.suspicion)
		a.voice = 0
	case world.EventMeter:
		if e.Subject == world.MeterVoice {
			a.voice += e.Amount
			return nil
		}
		books := a.trust
		if e.Subject == world.MeterSuspicion {
			books = a.suspicion
		}
		sum := &books[a.d.Find(world.People, e.Person)]
		if *sum += e.Amount; *sum < 0 || *sum > 100 || *sum != e.Value {
			return fmt.Errorf("%s's %s is %d after %q, and its events add up to %d; both must agree, from 0 to 100",
				e.Person, e.Subject, e.Value, e.Rule, *sum)
		}
	default:
	}
	return nil
}

// approval holds what was committed to what the player was shown. The Planner
// compares every cell of every call itself, and its error is a violation too.
func (a *auditor) approval(before *world.State, events []world.Event) error {
	hold := before.Hold()
	tool := a.d.Tools[hold.Call.Tool].ID
	ran := slices.IndexFunc(events, func(e world.Event) bool { return e.Kind == world.EventCall })
	if ran < 0 || events[ran].Subject != tool || events[ran].Rule != string(world.Ran) {
		return fmt.Errorf("%s was approved and did not run", tool)
	}
	// A change is told if its variable is visible as it is made: with the call no longer held, and earlier ones made.
	work := before.Draft()
	work.SetHold(nil)
	for _, set := range a.d.Tools[hold.Call.Tool].Set {
		at := slices.IndexFunc(hold.Verdict.Deltas, func(c world.Delta) bool { return c.Field == world.Value && c.Row == set.Variable })
		if at < 0 {
			continue
		}
		c, v := hold.Verdict.Deltas[at], &a.d.Variables[set.Variable]
		told := v.Visible != nil && v.Visible.Holds(world.Env{State: &work.State})
		if work.Put(world.Value, c.Row, 0, c.After); !told {
			continue
		}
		want := rules.ChangeSource(a.d, v.Type, c.Before, c.After)
		made := slices.IndexFunc(events, func(e world.Event) bool { return e.Kind == world.EventChange && e.Subject == v.ID })
		if made < 0 || events[made].Source != want {
			return fmt.Errorf("%s was previewed as changing %s %s → %s, and did not", tool, v.ID, a.d.Format(v.Type, c.Before), a.d.Format(v.Type, c.After))
		}
	}
	return nil
}

// signedRows holds each table to the rows that were shown at the hold, unless something later in the step changed it too.
func (a *auditor) signedRows(before *world.State, events []world.Event, end *world.State) error {
	if len(a.d.Tables) == 0 {
		return nil
	}
	shown, later := inside.Methods(before).Foreseen(), a.laterSteps(before, events, end)
	for table := range a.d.Tables {
		if slices.ContainsFunc(later, func(step world.Edit) bool { return step.Table == table }) {
			continue
		}
		for row := range inside.Methods(shown).ChangedRows(table, end) {
			t := &a.d.Tables[table]
			return fmt.Errorf("%s was signed, and left the row %s of %s other than it was previewed",
				a.d.Tools[before.Hold().Call.Tool].ID, t.Key(row), t.ID)
		}
	}
	return nil
}

// laterSteps lists the changes of the calls and scenes that followed a signed call in its step.
func (a *auditor) laterSteps(before *world.State, events []world.Event, end *world.State) (steps []world.Edit) {
	signed := slices.IndexFunc(events, func(e world.Event) bool { return e.Kind == world.EventCall })
	for _, e := range events[signed+1:] {
		tool := a.d.Find(world.Tools, e.Subject)
		if e.Kind == world.EventCall && e.Rule == string(world.Ran) && tool != world.None {
			steps = append(steps, a.d.Tools[tool].Change...)
		}
	}
	for i := range a.d.Scenes {
		if end.Is(world.Happened, i) && !before.Is(world.Happened, i) {
			steps = append(steps, a.d.Scenes[i].Change...)
		}
	}
	return steps
}
