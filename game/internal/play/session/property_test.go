package session

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/scenario"
	"countersign/oracle"
)

// wander plays seeded random games of each bundled scenario, and calls check before each move.
func wander(t *testing.T, games, moves int, check func(g table, next world.Command)) {
	for _, name := range append(scenario.Bundled(), mill) {
		for seed := range uint64(games) {
			t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) {
				g, dice := sit(t, name), rand.New(rand.NewPCG(seed, 0))
				for range moves {
					list := g.Planner.Moves(nil)
					if list == nil {
						return
					}
					c := list[dice.IntN(len(list))]
					if dice.IntN(3) == 0 { // talk would otherwise crowd out getting about
						c = list[max(len(list)-2-dice.IntN(len(g.View().Places)), 0)]
					}
					check(g, c)
					g.play(c.String())
				}
			})
		}
	}
}

func TestAMetersStepsAddUpToItsValue(t *testing.T) {
	wander(t, 3, 150, func(g table, _ world.Command) {
		meters := []engine.Meter{g.View().VoiceMeter}
		for _, p := range g.View().People {
			meters = append(meters, p.Trust, p.Suspicion)
		}
		for _, m := range meters {
			sum := 0
			for _, step := range m.Steps {
				if sum += step.Amount; step.Value != sum || step.Why == "" {
					g.t.Fatalf("a step of %+v does not follow, or has no cause, after %s", m, g.Planner.Last().Step.Command)
				}
			}
			if sum != m.Value {
				g.t.Fatalf("%+v adds up to %d", m, sum)
			}
		}
	})
}

func TestPreviewsAndRejectedLinesChangeNothing(t *testing.T) {
	wander(t, 1, 100, func(g table, next world.Command) {
		entries, step := g.Planner.State().Entries(), g.Planner.Last().Step.N
		g.Read(next.String())
		g.Read("what about the money, then?")
		if _, err := g.Planner.Fork(nil).Dispatch(g.t.Context(), next); err != nil {
			g.t.Fatal(err)
		}
		g.play("look", "notes", "why", "moves")
		for _, line := range []string{"go nowhere", "approve nonsense", "again day 999", "wait until 25:00", "tell nobody nothing"} {
			g.rejects(line, "")
		}
		if !reflect.DeepEqual(entries, g.Planner.State().Entries()) || g.Planner.Last().Step.N != step {
			g.t.Fatalf("something changed before %s", next)
		}
	})
}

func TestBothOraclesAgreeAndWhatCommitsWasPreviewed(t *testing.T) {
	approvals := 0
	wander(t, 3, 150, func(g table, next world.Command) {
		onDisk, inMemory := g.Planner.Fork(nil), g.Planner.Fork(&engine.Options{Oracle: oracle.Memory{}})
		a, errA := onDisk.Dispatch(g.t.Context(), next)
		b, errB := inMemory.Dispatch(g.t.Context(), next)
		if errA != nil || errB != nil || !reflect.DeepEqual(a.Step.Events, b.Step.Events) ||
			!reflect.DeepEqual(onDisk.State().Entries(), inMemory.State().Entries()) {
			g.t.Fatalf("%s went differently: %v, %v", next, errA, errB)
		}
		if next.Verb != world.VerbApprove {
			return
		}
		approvals++
		shown := fmt.Sprint(a.Lines())
		for _, c := range g.View().Hold.Changes {
			if !strings.Contains(shown, c.Before.Text+" → "+c.After.Text) {
				g.t.Fatalf("%+v was previewed, and this happened: %s", c, shown)
			}
		}
	})
	if approvals < 10 {
		t.Errorf("only %d approvals were tried", approvals)
	}
}

func TestAStateSurvivesBeingWrittenDown(t *testing.T) {
	wander(t, 2, 100, func(g table, _ world.Command) {
		s := g.Planner.State()
		back, err := world.Restore(s.Domain(), s.Entries())
		if err != nil || !reflect.DeepEqual(back.Entries(), s.Entries()) || s.Deltas(back) != nil {
			g.t.Fatalf("%v came back as %v: %v", s.Entries(), back, err)
		}
	})
}

var word = regexp.MustCompile(`[\pL\d_]+`)

func TestNothingShownHoldsAnUnlearnedFact(t *testing.T) {
	wander(t, 2, 120, func(g table, next world.Command) {
		s := g.Planner.State()
		d := s.Domain()
		shown := fmt.Sprintf("%+v %+v %+v", *g.View(), g.View().Hold, g.View().Night) +
			fmt.Sprint(g.Planner.Last().Lines(), g.Read(next.String()).Forecast, g.Planner.Meanings()) +
			g.play("look") + g.play("notes") + g.play("why") + g.play("moves")
		for _, p := range d.People {
			shown += g.rejects("tell "+p.ID+" x", "") + g.rejects("ask "+p.ID+" about x", "")
		}
		ids := map[string]bool{}
		for _, id := range word.FindAllString(shown, -1) {
			ids[id] = strings.Contains(id, "_") // an id of one word may be just a word
		}
		for i, f := range d.Facts {
			if s.Is(world.Knows, i) {
				continue
			}
			alsoElse := d.Find(world.Tools, f.ID) != world.None || d.Find(world.Topics, f.ID) != world.None || d.Find(world.Variables, f.ID) != world.None
			if strings.Contains(shown, f.Text) || strings.Contains(shown, ": "+f.Name) || ids[f.ID] && !alsoElse {
				g.t.Fatalf("%s is shown before it is learned", f.ID)
			}
		}
	})
}
