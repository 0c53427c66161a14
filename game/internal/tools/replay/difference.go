package replay

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/text"
)

// A Difference is one thing that a replay did not find as it was saved.
type Difference struct{ What, Expected, Found string }

const nothing = "nothing"

// deeds are the events that a story's wording and narration do not touch.
var deeds = []world.EventKind{
	world.EventNote, world.EventCheck, world.EventBelief, world.EventMeter, world.EventTurn, world.EventPlan,
	world.EventCall, world.EventHold, world.EventAnswer, world.EventEnding,
}

func deedsOf(events []world.Event) (done []world.Event) {
	for _, e := range events {
		if slices.Contains(deeds, e.Kind) {
			e.Text, e.Source, e.Old = "", "", false
			done = append(done, e)
		}
	}
	return done
}

// differentEvents finds the first deed that differs. The hash alone would miss
// what a night wipes out within the same step.
func differentEvents(saved, replayed []world.Event) []Difference {
	saved, replayed = deedsOf(saved), deedsOf(replayed)
	for i := range max(len(saved), len(replayed)) {
		if i >= min(len(saved), len(replayed)) || saved[i] != replayed[i] {
			return []Difference{{"first event to differ", describe(saved[i:]), describe(replayed[i:])}}
		}
	}
	return nil
}

func describe(events []world.Event) string {
	if len(events) == 0 {
		return nothing
	}
	e := events[0]
	words := text.Line(strings.Join([]string{e.Time.String(), string(e.Kind), e.Person, e.Subject, e.Fact, e.Rule}, " "))
	switch {
	case e.Amount != 0:
		words += fmt.Sprintf(" %+d → %d", e.Amount, e.Value)
	case e.Value != 0:
		words += fmt.Sprintf(" %d", e.Value)
	}
	if e.Hidden {
		words += ", unseen"
	}
	return words
}

// memoryKeys begin the entries that the hash leaves out.
var memoryKeys = []string{"noted_day", "noted_beat", "noted_place", "noted_from", "sighted", "read_today", "read", "reached", "verdict"}

func isMemory(key string) bool {
	field, _, _ := strings.Cut(key, "/")
	return slices.Contains(memoryKeys, field)
}

func differentStates(saved []world.Entry, hash string, replayed *world.State) (all []Difference) {
	for _, c := range world.Changes(saved, replayed.Entries()) {
		if !isMemory(c.Key) {
			all = append(all, Difference{c.Key, cmp.Or(c.Before, nothing), cmp.Or(c.After, nothing)})
		}
	}
	if found := replayed.Hash(); found != hash {
		all = append(all, Difference{"hash", hash, found})
	}
	return all
}

const mostDifferences = 12

// Explain says where the replay parted from the save, how, and why. edited is
// whether it was played on another scenario than the save's own.
func (v *Divergence) Explain(edited bool) string {
	var b strings.Builder
	add := func(format string, args ...any) { b.WriteString(text.Line(fmt.Sprintf(format, args...)) + "\n") }
	add("Diverged at step %d, on day %d: %s", v.Step.N, max(v.Step.Day, 1), cmp.Or(v.Step.Command.String(), "the opening"))
	if v.Rejected != "" {
		add("- expected the move to be played, found it rejected: %s", v.Rejected)
	}
	for i, d := range v.Differences {
		if i == mostDifferences {
			add("- and %d more", len(v.Differences)-i)
			break
		}
		add("- %s: expected %s, found %s", d.What, d.Expected, d.Found)
	}
	if v.Misfit {
		add("A model's journalled answer no longer fits its question, so the default stood in for it.")
	}
	switch {
	case v.Step.Rules != engine.RulesVersion:
		add("The save is sound, but the rules have changed: that step was played by version %d of them, and this is version %d. The game can still be continued.",
			v.Step.Rules, engine.RulesVersion)
	case edited:
		add("The save is sound and the rules are the same, so look to the scenario's edits.")
	default:
		add("The save's checksums are sound and the rules are the same, so this is a bug in countersign. Please report it, with the save.")
	}
	return b.String()
}
