package prove

import (
	"slices"
	"strings"
	"testing"

	"countersign/engine/world"
	"countersign/internal/rules"
)

// In cellar, looking changes nothing but the day's calls, and the ending spoilt
// needs two harmful moves in the dark before the lamp is lit.
const cellar = `format: 1
story: {id: cellar, title: Cellar, opening: Stairs., goal: Read., start: hall, beats: [09:00, 09:05, 09:10, 09:15, 09:20]}
places: {hall: {}, cellar: {}, shed: {}}
variables: {lit: false, smears: 0, read: false}
tools:
  light: {use: {place: shed}, budget: 1000, set: {lit: true}}
  peer: {use: true, budget: 1000}
  rub: {use: {place: cellar}, budget: 1000, set: {read: lit, smears: "lit ? smears : smears + 1"}}
endings:
  clear: {outcome: win, early: true, when: read and smears < 2}
  spoilt: {outcome: bitter, early: true, when: read}
  late: {}
`

func TestTryingEveryStateFindsTheShortestWay(t *testing.T) {
	p := newProver(t.Context(), begin(t, written(cellar)), nil, new(Progress))
	if p.exhaust(); p.found.endings[1] == nil || p.found.endings[1].moves != 7 {
		t.Errorf("spoilt: %+v", p.found.endings[1])
	}
	if r := proved(t, written(cellar)); r.Misses() != "" || len(slices.Concat(r.Endings[1].Days...)) != 7 {
		t.Error(r.Summary(), r.Misses())
	}
}

// In scales, the weight is 3 or 6, which the goal graph cannot tell from 4.
const scales = `format: 1
story: {id: scales, title: Scales, opening: Scales., goal: Weigh., start: hall, beats: [09:00, 10:00]}
rules: {voice: 2}
places: {hall: {}}
facts: {true_weight: {text: It is four., known: true, doubt: 5}}
people:
  ann: {trust: 10, scorns: [bo], plans: {stay: {route: hall}}}
  bo: {plans: {out: {route: away}}}
variables: {weight: 0}
tools:
  add: {use: true, budget: 2, args: {n: {min: 3, max: 3}}, set: {weight: weight + n}}
endings:
  level: {outcome: win, when: weight == 4}
  off: {}
`

func TestCannotBeReachedIsSaidOnlyWhenItIsProved(t *testing.T) {
	const proof, open = "level cannot be reached", "level was not found, though nothing rules it out"
	for name, tc := range map[string]struct {
		edits []string
		want  string // in what the search makes of it; "" if it finds the ending
	}{
		"every state is tried":         {nil, proof},
		"and a model is set aside":     {nil, "play with no model"},
		"an argument is not":           {[]string{"max: 3", "max: 4"}, "Only the `samples` of add were tried"},
		"a later day has the way":      {[]string{"weight + n", `"weight + (day == 9 ? 4 : n)"`}, ""},
		"a later day does not":         {[]string{"weight + n", `"weight + (day == 9 ? 5 : n)"`}, proof},
		"an unlisted citation":         {[]string{"weight == 4", `"told(ann, true_weight) and not believes(ann, true_weight)"`, "voice: 2", "voice: 1, doubt_suspicion: 0"}, ""},
		"an uncounted budget runs out": {[]string{"budget: 2", "budget: 9"}, open},
	} {
		p := newProver(t.Context(), begin(t, written(strings.NewReplacer(tc.edits...).Replace(scales))), nil, new(Progress))
		r := &Report{d: p.d, Endings: []Ending{{Ending: &p.d.Endings[0]}, {Ending: &p.d.Endings[1]}}, Sampled: p.sampledTools()}
		r.States = p.exhaust()
		p.explainMisses(r)
		got := r.Misses()
		if !strings.Contains(got, tc.want) || (got == "") != (tc.want == "") || (r.Sampled != nil && strings.Contains(got, proof)) {
			t.Errorf("%s: want %q in:\n%s", name, tc.want, got)
		}
	}
	if got := proved(t, written(scales)).Misses(); !strings.Contains(got, proof) {
		t.Error(got)
	}
}

// "Cannot be reached" is true only if no move outside the search leads anywhere new.
func TestEveryUnlistedVerbIsKnownToLeadNowhereNew(t *testing.T) {
	why := map[world.Verb]string{
		world.VerbUndo:     "it leads back to a state that has been seen",
		world.VerbDeduce:   "everyMove adds the right ones, and a wrong one only uses up a try",
		world.VerbAmend:    "Planner.Moves offers the samples at a hold, and the report names a tool that takes more",
		world.VerbQuestion: "Planner.Moves offers it at a hold, where the author wrote an answer",
		world.VerbSay:      "it changes nothing",
		world.VerbApprove:  "Planner.Moves offers it at a hold",
		world.VerbRefuse:   "Planner.Moves offers it at a hold",
	}
	for _, v := range rules.Verbs {
		if v.List == nil && why[v.Name] == "" {
			t.Errorf("%s is never listed: say here why it needs no trying, or add it to everyMove or the report's scope", v.Name)
		}
	}
}
