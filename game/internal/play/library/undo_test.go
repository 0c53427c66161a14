package library

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"countersign/engine/world"
	"countersign/internal/scenario"
)

// A moment is what an undo must give back, if the move made from it can be taken back.
type moment struct {
	entries []world.Entry
	today   int
}

func now(g *Game) moment { return moment{g.Planner.State().Entries(), len(g.View().Today)} }

func final(step *world.Step) bool {
	return step.Command.Verb == "deduce" || step.Command.Verb == "flag" || step.Command.Verb == "question" || slices.ContainsFunc(step.Events, func(e world.Event) bool {
		return slices.Contains([]world.EventKind{world.EventNote, world.EventHold, world.EventAnswer, world.EventEnding}, e.Kind)
	})
}

func TestUndoRestoresTheStateAndCrossesNoSignatureOrNight(t *testing.T) {
	l := home(t)
	for i, name := range append(scenario.Bundled(), "../../../../engine/testdata/desk.yaml") {
		t.Run(filepath.Base(name), func(t *testing.T) {
			dice := rand.New(rand.NewPCG(5, uint64(i)))
			g := open(t, l, Request{Scenario: name, New: true, Seed: 3})
			var behind []moment
			undone := 0
			for range 80 {
				if dice.IntN(12) == 0 { // all that a kill leaves is the file as it stands
					g = open(t, l, Request{Save: copyOf(t, g.Path)})
				}
				if before, moves := now(g), g.Planner.Moves(nil); len(moves) > 0 && dice.IntN(5) > 1 {
					result := must(g.Script(t.Context(), moves[dice.IntN(len(moves))].String()))(t).Result
					if behind = append(behind, before); final(result.Step) {
						behind = nil
					}
					continue
				}
				reply := must(g.Script(t.Context(), "undo"))(t)
				if (reply.Rejected == "") != (len(behind) > 0) {
					t.Fatalf("with %d moves to take back, undo gave %q", len(behind), reply.Rejected)
				} else if len(behind) == 0 {
					continue
				}
				want, got := behind[len(behind)-1], now(g)
				if behind, undone = behind[:len(behind)-1], undone+1; !slices.Equal(got.entries, want.entries) || got.today > want.today+1 {
					t.Fatalf("undo gave %v, want %v", got, want)
				}
			}
			j, d, hash := finish(t, g)
			verify(t, j, d, hash)
			if _, got := exported(t, j, d); got != hash || undone == 0 {
				t.Errorf("after %d undos the script reaches %s, not %s", undone, got, hash)
			}
			from, path := dice.IntN(j.Last()), filepath.Join(t.TempDir(), "fork.save")
			must(Fork(g.Path, path, from))(t)
			fork := open(t, l, Request{Save: path})
			for n := from + 1; n <= j.Last(); n++ {
				play(t, fork, must(j.Step(n))(t).Command.String())
			}
			if fork.Hash() != hash {
				t.Errorf("a fork at step %d plays on to %s, not %s", from, fork.Hash(), hash)
			}
		})
	}
}

func TestAgainSkipsWhatWasUndone(t *testing.T) {
	l := home(t)
	g := open(t, l, Request{Scenario: till(t)})
	play(t, g, "request clerk pay amount=5", "undo", "request clerk pay amount=7", "sleep", "sleep", "sleep")
	play(t, open(t, l, Request{Save: copyOf(t, g.Path)}), "again day 1 until "+g.View().Beats[1].String(), "expect total(pay, amount) == 7")
}

func TestAnUnaidedGameStaysSoAndForecastsNothing(t *testing.T) {
	aids := func(g *Game) (n int) {
		play(t, g, "sleep")
		for _, c := range g.Planner.Moves(nil) {
			n += len(g.Of(c).Forecast.Outlook)
		}
		for _, topic := range g.View().Topics {
			n += len(topic.More)
		}
		return n + len(g.View().Night.Repairs)
	}
	l := home(t)
	if aids(open(t, l, Request{Scenario: "audit"})) == 0 {
		t.Fatal("an aided game has no aids")
	}
	l.Unaided = true
	g := open(t, home(t), Request{Save: copyOf(t, open(t, l, Request{Scenario: "audit", New: true}).Path)})
	play(t, g, "expect unaided()")
	if n := aids(g); n != 0 {
		t.Errorf("an unaided game has %d aids", n)
	}
	j, d, hash := finish(t, g)
	verify(t, j, d, hash)
}

func TestADebriefIsKeptAsMarkdownAndReplacesNothing(t *testing.T) {
	l := home(t)
	l.player.OwnsProcess = true
	g, path := open(t, l, Request{Scenario: "audit"}), filepath.Join(t.TempDir(), "day.md")
	play(t, g, "talk noor", "say clerk <b>*nice* weather</b>, what about the controls?", "request clerk transfer to=acme amount=51,000,000", "refuse", "sleep", "debrief "+path)
	written := string(must(os.ReadFile(path))(t))
	for _, want := range []string{"# The Audit\n", "### What was said", `&lt;b&gt;\*nice\*`, "You refuse to sign", "2% over the daily limit", "fell due and was not paid", "Not signed"} {
		if !strings.Contains(written, want) {
			t.Errorf("no %q in\n%s", want, written)
		}
	}
	if reply := must(g.Script(t.Context(), "debrief "+path))(t); !strings.Contains(reply.Rejected, "already exists") {
		t.Errorf("a second debrief gave %+v", reply)
	}
}
