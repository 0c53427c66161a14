package library

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/runner"
	"countersign/game/internal/play/session"
	"countersign/game/internal/tools/replay"
	"countersign/internal/scenario"
	"countersign/oracle"
	"countersign/saves"
)

// finish closes a game, and reads it back.
func finish(t *testing.T, g *Game) (*saves.Journal, *world.Domain, string) {
	check(t, g.Close())
	return must(Journal(g.Path))(t), g.Planner.State().Domain(), g.Planner.State().Hash()
}

func verify(t *testing.T, j *saves.Journal, d *world.Domain, hash string) {
	t.Helper()
	if report := must(replay.Verify(t.Context(), j, d))(t); report.Divergence != nil {
		t.Fatal(report.Divergence.Explain(false))
	} else if report.Hash != hash || report.Steps != j.Last() {
		t.Fatalf("%+v, and the game's hash is %s", report, hash)
	}
}

// exported plays a game's script, and returns the hash that it reaches.
func exported(t *testing.T, j *saves.Journal, d *world.Domain) (replay.Script, string) {
	t.Helper()
	script := must(replay.Export(j))(t)
	lines := runner.New("exported.play", strings.NewReader(script.Text))
	_, opening := lines.Head()
	g := must(home(t).Unsaved(t.Context(), d, j.Header().Seed, opening))(t)
	defer g.Close()
	g.Planner.UseModel(nil)
	check(t, lines.Play(t.Context(), g.Session, true, func(string, session.Reply) error { return nil }))
	return script, g.Planner.State().Hash()
}

// seen spells out a view, whose tables word their rows only when asked.
func seen(t *testing.T, v engine.View) string {
	all := string(must(json.Marshal(v))(t))
	for _, table := range v.Tables {
		count, nth := table.Rows("")
		for i := range count {
			all += fmt.Sprint(nth(i))
		}
	}
	return all
}

func TestRandomGamesVerifyExportAndFork(t *testing.T) {
	l := home(t)
	for i, name := range append(scenario.Bundled(), till(t)) {
		t.Run(filepath.Base(name), func(t *testing.T) {
			dice := rand.New(rand.NewPCG(2, uint64(i)))
			g := open(t, l, Request{Scenario: name, New: true, Seed: dice.Int64()})
			hashes := wander(t, g, dice, 70)
			j, d, hash := finish(t, g)
			verify(t, j, d, hash)
			if script, got := exported(t, j, d); got != hash || script.Warnings != nil || !strings.Contains(script.Text, hash) {
				t.Errorf("the script reaches %s, not %s:\n%s", got, hash, script.Text)
			}

			from, path := dice.IntN(len(hashes)), filepath.Join(t.TempDir(), "fork.save")
			must(Fork(g.Path, path, from))(t)
			fork := open(t, l, Request{Save: path})
			for n := from + 1; n <= j.Last(); n++ {
				if play(t, fork, must(j.Step(n))(t).Command.String()); fork.Planner.State().Hash() != hashes[n-1] {
					t.Fatalf("forked at step %d, it differs at step %d", from, n)
				}
			}
			if seen(t, *fork.View()) != seen(t, *g.View()) {
				t.Error("the fork shows another view")
			}
			forked, _, _ := finish(t, fork)
			verify(t, forked, d, hash)
		})
	}
}

func TestAnyStepShowsWhatThePlayerSaw(t *testing.T) {
	l := home(t)
	g, dice := open(t, l, Request{}), rand.New(rand.NewPCG(3, 3))
	views := []engine.View{g.Planner.View()}
	for range 40 {
		wander(t, g, dice, 1)
		views = append(views, g.Planner.View())
	}
	j, d, _ := finish(t, g)
	for _, n := range dice.Perm(len(views)) {
		p := must(engine.Open(t.Context(), d, engine.Options{Oracle: oracle.Memory{}, Store: j.At(n)}))(t)
		if seen(t, p.View()) != seen(t, views[n]) {
			t.Fatalf("step %d shows another view", n)
		}
		_, err := p.Dispatch(t.Context(), world.Command{Verb: world.VerbSleep})
		wantError(t, err, "cannot be played on")
	}
}

// A whim is a model that takes any choice it is offered, fails or talks nonsense.
type whim struct{ dice *rand.Rand }

func (w whim) Answer(_ context.Context, p world.Prompt) (json.RawMessage, error) {
	var s schema
	switch err := json.Unmarshal(p.Schema, &s); {
	case err != nil || w.dice.IntN(8) == 0:
		return nil, errors.New("down")
	case w.dice.IntN(8) == 0:
		return json.RawMessage("<think>"), nil
	default:
		return json.RawMessage(s.draw(w.dice)), nil
	}
}

type schema struct {
	Enum       []json.RawMessage
	Properties map[string]schema
}

func (s schema) draw(dice *rand.Rand) string {
	if s.Enum != nil {
		return string(s.Enum[dice.IntN(len(s.Enum))])
	} else if s.Properties == nil {
		return `"Well, there it is."`
	}
	var fields []string
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		fields = append(fields, fmt.Sprintf("%q:%s", name, s.Properties[name].draw(dice)))
	}
	return "{" + strings.Join(fields, ",") + "}"
}

func TestGamesPlayedWithAModelVerifyWithoutIt(t *testing.T) {
	l := home(t)
	swayed := 0
	for i, name := range append(scenario.Bundled(), till(t)) {
		dice := rand.New(rand.NewPCG(4, uint64(i)))
		g := open(t, l, Request{Scenario: name, New: true, Model: whim{dice}})
		for range 60 {
			if moves := g.Planner.Moves([]world.Command{}); len(moves) > 0 {
				play(t, g, moves[dice.IntN(len(moves))].String()) // by script, so that the Advisor is asked too
			}
		}
		j, d, hash := finish(t, g)
		verify(t, j, d, hash)
		script, got := exported(t, j, d)
		if got != hash {
			t.Errorf("%s: with its answers the script reaches %s, not %s", name, got, hash)
		}
		alone := must(l.Unsaved(t.Context(), d, 0, nil))(t)
		for line := range strings.Lines(script.Text) {
			if !session.Expects(line) {
				must(alone.Script(t.Context(), strings.TrimSpace(line)))(t)
			}
		}
		if check(t, alone.Close()); alone.Planner.State().Hash() != hash {
			swayed++
		}
	}
	if swayed == 0 {
		t.Error("the model changed no game, so verifying proved nothing")
	}
}

// A save of each released format must open, continue and verify for good.
func TestEveryReleasedFormatStillPlays(t *testing.T) {
	l := home(t)
	fixtures := must(filepath.Glob("../../../../saves/testdata/format-*.save"))(t)
	if len(fixtures) == 0 {
		t.Fatal("no fixtures")
	}
	for _, fixture := range fixtures {
		g := open(t, l, Request{Save: copyOf(t, fixture)})
		if v := g.View(); v.Day != 2 || len(v.Notes) != 1 || v.Hold == nil || v.Hold.Changes[0].After.Text != "800" {
			t.Fatalf("%s opens as %+v", fixture, v.Status)
		}
		play(t, g, "approve pay", "expect till == 800")
		if !strings.HasSuffix(fixture, "format-1.save") {
			play(t, g, "expect rows(receipts) == 3 and sum(receipts, row.amount) == 257")
		}
		play(t, g, "sleep", "again day 1")
		j, d, hash := finish(t, g)
		if must(j.Step(0))(t).Rules == engine.RulesVersion {
			verify(t, j, d, hash)
		}
	}
}
