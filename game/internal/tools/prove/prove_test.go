package prove

import (
	"bytes"
	"cmp"
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/scenario"
	"countersign/oracle"
)

const samplesDir = "../../../../internal/rules/testdata/"

func proved(t *testing.T, source scenario.Source) *Report {
	t.Helper()
	d, err := scenario.Build(source)
	if err != nil {
		t.Fatal(err)
	}
	r, err := Run(t.Context(), d, Options{Seed: 1}, new(Progress))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func read(t *testing.T, name string) scenario.Source {
	t.Helper()
	source, err := scenario.Read(name)
	if err != nil {
		t.Fatal(err)
	}
	return source
}

// replayed plays an ending's moves in a new game, and returns the ending that they come to.
func replayed(t *testing.T, d *world.Domain, e Ending) string {
	t.Helper()
	p, err := engine.Open(t.Context(), d, engine.Options{Seed: 1, Oracle: oracle.Memory{}})
	for _, move := range slices.Concat(e.Days...) {
		if err == nil {
			_, err = p.Dispatch(t.Context(), move)
		}
	}
	if err != nil {
		t.Fatalf("%s: %v", e.ID, err)
	}
	id, _, _ := p.Last().Ending()
	return id
}

func TestEveryEndingAndFactOfTheBundledScenariosIsFound(t *testing.T) {
	for _, name := range scenario.Bundled() {
		t.Run(name, func(t *testing.T) {
			r := proved(t, read(t, name))
			// With draws, some facts belong to other seeds.
			lost := slices.ContainsFunc(r.Endings, func(e Ending) bool { return e.Miss != nil })
			if misses := r.Misses(); lost || (misses != "" && !hasDraws(r.d)) {
				t.Fatal(misses)
			}
			for _, e := range r.Endings {
				if got := replayed(t, r.d, e); got != e.ID {
					t.Errorf("the way to %s comes to %q", e.ID, got)
				}
			}
			days, facts := len(r.Pace.OnOffer), len(r.Facts)
			if name == "high-water" && (days < 3 || days > 6 || facts < 35 || 100*r.Pace.OnOffer[0] > 40*facts || slices.Min(r.Pace.OnOffer) < 3) {
				t.Errorf("the balance is off:\n%s", r.Summary())
			}
		})
	}
}

func TestTheNumberOfCoresChangesNothing(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	scripts := func() (all string) {
		r := proved(t, read(t, "career"))
		for _, e := range r.Endings {
			all += r.Script(e)
		}
		return all
	}
	one := scripts()
	if runtime.GOMAXPROCS(4); scripts() != one {
		t.Error("four cores found other scripts than one did")
	}
}

const door = `format: 1
story: {id: door, title: Door, opening: A door., goal: Open it., start: hall, beats: [09:00, 10:00]}
places: {hall: {}}
topics: {key: {}}
facts:
  mat: {text: The key is under the mat., doubt: 45}
people:
  ann:
    trust: 20
    credits: [bo]
    plans: {stay: {route: hall}}
  bo:
    believes: [mat]
    plans: {stay: {route: hall}}
    answers: {key: {say: Try the mat., teach: [mat]}}
endings:
  open: {outcome: win, when: "knows(mat) and believes(ann, mat)"}
  shut: {}
`

func TestAMissPointsAtWhatStandsInTheWay(t *testing.T) {
	for name, tc := range map[string]struct{ old, new, want string }{
		"nothing wrong":      {},
		"nobody teaches it":  {", teach: [mat]", "", "door.yaml:17:31: knows(mat)"},
		"nobody is credited": {"credits: [bo]", "credits: []", "ann credits nobody"},
		"the source hides":   {"believes: [mat]", "hides: [mat]", "bo hides it"},
	} {
		data := bytes.Replace([]byte(door), []byte(tc.old), []byte(tc.new), 1)
		misses := proved(t, scenario.Source{Files: []scenario.File{{Name: "door.yaml", Data: data}}}).Misses()
		if !strings.Contains(misses, tc.want) || (misses == "") != (tc.want == "") {
			t.Errorf("%s: want %q in:\n%s", name, tc.want, misses)
		}
	}
}

func TestASearchCutShortSaysSo(t *testing.T) {
	d, err := scenario.Build(read(t, "high-water"))
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if r, err := Run(ctx, d, Options{Seed: 1}, new(Progress)); err != nil || !r.Stopped || !strings.Contains(r.Misses(), "in the time allowed") {
		t.Errorf("%+v, %v", r, err)
	}
}

// The search drops a state from which the goal graph calls its goal impossible, so the goal graph must never be wrong about that.
func TestWhatHappensInADayWasNeverCalledImpossible(t *testing.T) {
	for _, name := range append(scenario.Bundled(), samplesDir+"tables.yaml", samplesDir+"desk.yaml", samplesDir+"effects.yaml") {
		d, err := scenario.Build(read(t, name))
		if err != nil {
			t.Fatal(err)
		}
		game, err := engine.Open(t.Context(), d, engine.Options{Oracle: oracle.Memory{}})
		if err != nil {
			t.Fatal(err)
		}
		s, dice := newSearcher(t.Context(), game, nil, proofLimits, new(atomic.Int64)), rand.New(rand.NewPCG(1, 2))
		today := []position{s.root}
		for range 3000 {
			last := today[len(today)-1]
			moves := last.game.Moves(nil)
			if moves == nil {
				break
			}
			next, _ := last.play(t.Context(), moves[dice.IntN(len(moves))])
			var reached []goal
			for f := range d.Facts {
				if cmp.Or(next.dusk, next.state()).Is(world.Knows, f) && !last.state().Is(world.Knows, f) {
					reached = append(reached, goal{world.Facts, f})
				}
			}
			if next.dusk != nil {
				reached = append(reached, goal{world.Endings, next.ending})
			}
			for _, g := range reached {
				if i := slices.IndexFunc(today, func(from position) bool { return len(s.possible(from, []goal{g}, false)) == 0 }); i >= 0 {
					t.Fatalf("%s: %s was called impossible %d moves into %v", name, d.ID(g.kind, g.index), i, next.days()[next.day-1])
				}
			}
			if today = append(today, next); next.dusk != nil {
				today = today[len(today)-1:]
			}
		}
	}
}
