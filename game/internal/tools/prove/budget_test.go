package prove

import (
	"context"
	"reflect"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"countersign/engine"
	"countersign/internal/scenario"
	"countersign/oracle"
)

func written(text string) scenario.Source {
	return scenario.Source{Files: []scenario.File{{Name: "a.yaml", Data: []byte(text)}}}
}

func begin(t *testing.T, source scenario.Source) *engine.Planner {
	t.Helper()
	d, err := scenario.Build(source)
	if err != nil {
		t.Fatal(err)
	}
	game, err := engine.Open(t.Context(), d, engine.Options{Oracle: oracle.Memory{}})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestAHintKeepsToItsWorkAndGivesTheBestThatItFound(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	small := hintLimits
	small.work = 60 * millisecond
	noGraph := small
	noGraph.graphWork = 1
	for name, tc := range map[string]struct {
		story string
		limits
	}{"wide": {wide(12), small}, "chain": {chain(400), small}, "too large to read backwards": {chain(400), noGraph}} {
		game := begin(t, written(tc.story))
		var paths [][]Step
		for _, cores := range []int{1, 4} {
			runtime.GOMAXPROCS(cores)
			h := newHinter(t.Context(), game, tc.limits)
			paths = append(paths, h.next())
			if spent := work(h.spent.Load()); spent < tc.work/2 || spent > tc.work*3/2 {
				t.Errorf("%s: spent %d of %d", name, spent, tc.work)
			}
		}
		if !reflect.DeepEqual(paths[0], paths[1]) {
			t.Errorf("%s: one core gave %v, and four %v", name, paths[0], paths[1])
		}
		for _, step := range paths[0] {
			if _, err := game.Dispatch(t.Context(), step.Move); err != nil || Now(game.State()) != step.To {
				t.Fatalf("%s: %v does not lead where it says: %v", name, step.Move, err)
			}
		}
		if knowledge(game.State()) == 0 {
			t.Errorf("%s: %v teaches nothing", name, paths[0])
		}
	}
}

func TestLettingGamesGoChangesNoHint(t *testing.T) {
	game, tight := begin(t, read(t, "career")), hintLimits
	tight.gameBytes, tight.work = 1, unlimited
	if got, want := newHinter(t.Context(), game, tight).next(), Next(t.Context(), game); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// A fuse is a context that ends once it has been asked so many times.
type fuse struct {
	context.Context
	left atomic.Int64
}

func (f *fuse) Err() error {
	if f.left.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func TestASearchStopsWhereverItsContextEnds(t *testing.T) {
	game := begin(t, written(chain(300)))
	for _, after := range []int64{0, 2_000, 17_000, 20_000, 40_000} {
		ctx := &fuse{Context: t.Context()}
		ctx.left.Store(after)
		h := newHinter(ctx, game, hintLimits)
		if path := h.next(); (path == nil) != (ctx.Err() != nil) || ctx.left.Load() < -1_000 {
			t.Errorf("after %d: a hint of %d moves went on for %d more", after, len(path), -ctx.left.Load())
		}
		ctx.left.Store(after)
		r, err := Run(ctx, game.State().Domain(), Options{Seed: 1}, new(Progress))
		if err != nil || !r.Stopped || r.anyMiss(func(m *Miss) bool { return m.Impossible }) || ctx.left.Load() < -3_000 {
			t.Errorf("after %d: the proof went on for %d more, or blames the story: %v", after, -ctx.left.Load(), err)
		}
	}
}

func TestExplainingIsBoundedAndSaysSo(t *testing.T) {
	r := proved(t, written(strings.Replace(chain(1000), "t999: {}", "t999: {when: knows(f0)}", 1)))
	misses := r.Misses()
	for _, want := range []string{"too much to explain", "the fact f999 "} {
		if !strings.Contains(misses, want) {
			t.Errorf("no %q in the report", want)
		}
	}
	if r.Endings[0].Miss.Reasons == nil {
		t.Error("the ending, which matters most, has no reasons")
	}
}
