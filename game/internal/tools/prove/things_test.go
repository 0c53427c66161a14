package prove

import (
	"strings"
	"testing"
)

func TestEveryEndingIsFoundAmongThingsExitsAndDeductions(t *testing.T) {
	// The bounds are on moves tried, which is what the time follows.
	for name, most := range map[string]int64{"../../../../examples/cloak.yaml": 20_000, "../../../../internal/rules/testdata/things.yaml": 20_000} {
		r := proved(t, read(t, name))
		for _, e := range r.Endings {
			if e.Miss != nil || replayed(t, r.d, e) != e.ID {
				t.Errorf("%s: %s is not proved:\n%s", name, e.ID, r.Misses())
			}
		}
		if t.Log(name, r.Tried); r.Misses() != "" || r.Tried > most {
			t.Errorf("%s took %d moves, and missed:\n%s", name, r.Tried, r.Misses())
		}
	}
}

func TestALockedExitIsNamedAsTheCause(t *testing.T) {
	misses := proved(t, written(`format: 1
story: {id: t, title: t, opening: x, goal: x, start: hall, beats: ["01:00"]}
variables: {open: false}
places:
  hall: {exits: {down: {to: cellar, when: open, beat: false}}}
  cellar: {scenery: {wall: {text: Damp., teach: damp}}, exits: {up: hall}}
facts: {damp: {text: Damp.}}
endings: {won: {outcome: win, when: knows(damp)}, dusk: {}}
`)).Misses()
	if !strings.Contains(misses, "getting to cellar") || !strings.Contains(misses, "cannot be reached") {
		t.Error(misses)
	}
}
