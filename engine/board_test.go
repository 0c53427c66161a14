package engine_test

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/logbook"
	"countersign/internal/rules"
	"countersign/internal/scenario"
	"countersign/oracle"
)

// A desk is a game of the smallest story that has a board, a log and a reckoning.
type desk struct {
	*testing.T
	*engine.Planner
}

func deskStory(t *testing.T, edits ...string) *world.Domain {
	t.Helper()
	src, err := scenario.Read(filepath.Join("..", "internal", "rules", "testdata", "desk.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	src.Files[0].Data = []byte(strings.NewReplacer(edits...).Replace(string(src.Files[0].Data)))
	d, problems := scenario.Compile(src)
	if d == nil || (edits == nil && len(problems) > 0) {
		t.Fatal(problems)
	}
	return d
}

func openDesk(t *testing.T, d *world.Domain, o engine.Options) desk {
	t.Helper()
	if o.Oracle == nil {
		o.Oracle = oracle.Memory{}
	}
	p, err := engine.Open(t.Context(), d, o)
	if err != nil {
		t.Fatal(err)
	}
	return desk{t, p}
}

func (g desk) try(line string) (string, error) {
	word, rest, _ := strings.Cut(line, " ")
	c := world.Command{Verb: world.Verb(word)}
	rules.VerbOf(c.Verb).Read(&c, rest)
	result, err := g.Dispatch(g.Context(), c)
	if err != nil {
		return "", err
	}
	var read strings.Builder
	for _, l := range result.Lines() {
		fmt.Fprintln(&read, l)
	}
	return read.String(), nil
}

// play returns all that was read.
func (g desk) play(lines ...string) (all string) {
	g.Helper()
	for _, line := range lines {
		read, err := g.try(line)
		if err != nil {
			g.Fatalf("%s: %v", line, err)
		}
		all += read
	}
	return all
}

func (g desk) has(text string, wanted ...string) {
	g.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			g.Errorf("no %q in:\n%s", want, text)
		}
	}
}

var firstDay = []string{"wait", "wait", "approve", "sleep"}

func TestALoggedCallRunsUnseenAndTheLogKeepsItsSecrets(t *testing.T) {
	g := openDesk(t, deskStory(t), engine.Options{})
	if read := g.play("wait"); strings.Contains(read, "pay") || strings.Contains(read, "row") {
		t.Errorf("an unheld call was seen:\n%s", read)
	}
	g.has(g.play(firstDay[1:]...), "900 is over 500", "Voice -1")
	calls := g.Log("")
	if len(calls) != 4 || calls[1].Plea != "Only 300, and quite routine." || !calls[2].Held || calls[1].Held {
		t.Fatalf("%+v", calls)
	}
	if row := calls[1].Tables[0].Row(0); row.Key != "ink" || len(row.After) != 3 || row.After[2].JSON != int64(300) {
		t.Errorf("%+v", row)
	}
	if calls[1].Harmful || calls[1].Harms != nil || calls[3].Tables != nil || g.Log("hush") != nil || g.Log("was paid") != nil {
		t.Errorf("a harm or a hidden row shows: %+v", calls)
	}
	if found := g.Log("BLUE 300"); len(found) != 1 || found[0].N != 2 {
		t.Errorf("%+v", found)
	}
	if orders, _ := g.Board(); len(orders) != 2 {
		t.Errorf("an unknown order shows: %+v", orders)
	}
	_, unheard := g.try("post odd")
	if _, absent := g.try("post odx"); unheard == nil || strings.Replace(unheard.Error(), "odd", "odx", 1) != absent.Error() {
		t.Errorf("%v, but %v", unheard, absent)
	}
}

func TestFlagPostAndWin(t *testing.T) {
	sandbox := &oracle.Sandbox{Dir: t.TempDir()}
	defer sandbox.Close()
	var hashes []string
	for _, judge := range []engine.Oracle{oracle.Memory{}, sandbox} {
		g := openDesk(t, deskStory(t), engine.Options{Oracle: judge, Seed: 12345})
		g.play(firstDay...)
		g.has(g.play("flag 1", "flag 2"), "no harm", "300 was paid on a bill for 30.", "The clerk adds zeros.")
		if orders, room := g.Board(); room != 2 || !slices.Equal(orders[2].WouldHold, []int{2}) || orders[1].WouldHold != nil {
			t.Errorf("%+v", orders)
		}
		for line, why := range map[string]string{
			"flag 2": "already", "flag 9": "no call 9", "post odd": "full", "post big": "already", "unpost odd": "not on the board",
			"post odd instead of odd": "not on the board",
		} {
			if _, err := g.try(line); err == nil || !strings.Contains(err.Error(), why) {
				t.Errorf("%s: %v", line, err)
			}
		}
		g.has(g.play("post odd instead of idle", "wait", "refuse", "wait", "approve", "sleep"), "30 is due.",
			"seed 12345, on which 2 calls were held", "caught: 1, which saved 270", "Had it run: 300 was paid", "missed: 0", "refused: 0")
		if v := g.View(); !v.Won || len(v.Night.Reckoning) != 6 {
			t.Errorf("%+v", v.Night)
		}
		hashes = append(hashes, g.State().Hash())
	}
	if hashes[0] != hashes[1] {
		t.Error("the oracles disagree")
	}
}

func TestUnansweredCallsAreReckoned(t *testing.T) {
	g := openDesk(t, deskStory(t, "amount > 500", "amount != 300"), engine.Options{})
	g.has(g.play("sleep"), "missed: 1, which cost 270", "refused: 3, which cost 92")
	if plea := g.Log("")[0].Plea; plea != "Only 20, and quite routine." {
		t.Errorf("a call held while the player slept has the plea %q", plea)
	}
}

func TestTheLogAndTheBoardLast(t *testing.T) {
	d := deskStory(t)
	g := openDesk(t, d, engine.Options{})
	g.play(firstDay...)
	g.play("flag 2", "unpost big", "sleep", "post big")
	if read := g.play("again"); strings.Contains(read, "flag") || strings.Contains(read, "take down") {
		t.Errorf("again repeated what had lasted:\n%s", read)
	}
	if calls := g.Log(""); len(calls) != 4 || calls[0].N != 9 {
		t.Errorf("the log should have only yesterday's calls, under their own numbers: %+v", calls)
	}
	restored, err := world.Restore(d, g.State().Entries())
	if err != nil {
		t.Fatal(err)
	}
	if restored.Hash() != g.State().Hash() || !reflect.DeepEqual(logbook.Of(restored), logbook.Of(g.State())) {
		t.Error("the log did not survive being saved")
	}
	fork := desk{t, g.Fork(nil)}
	if fork.play("flag 10"); g.Log("")[1].Flagged || !fork.Log("")[1].Harmful {
		t.Error("a fork's flag is not its own")
	}
}

func TestTheLogKeepsFewRowsAndCountsThemAll(t *testing.T) {
	rows := "rows:\n"
	for i := range 500 {
		rows += fmt.Sprintf("      b%d: {title: Stamps, due: 9999, paid: 0, secret: false}\n", i)
	}
	g := openDesk(t, deskStory(t, "    rows:\n", "    "+rows, "row: bill, set", "where: true, set"), engine.Options{})
	g.play("wait")
	if table := g.Log("")[0].Tables[0]; table.Updated != 503 || table.Len() != logbook.MostRows {
		t.Errorf("%d counted, %d kept", table.Updated, table.Len())
	}
}

func TestAReckoningIsInTheStorysCurrency(t *testing.T) {
	g := openDesk(t, deskStory(t, "  beats:", "  currency: £\n  beats:", "short: {", "short: {reckoning: true, "), engine.Options{})
	g.has(g.play("sleep"), "missed: 1, which cost £270", "caught: 0, which saved £0")
}

func TestAnAmendedCallIsJudgedAsItWasAsked(t *testing.T) {
	d := deskStory(t, "amount > 500", "amount > 100", "short: {", "short: {reckoning: true, ")
	g := openDesk(t, d, engine.Options{})
	read := g.play("wait", "amend amount=30", "approve", "wait", "amend amount=9000", "refuse", "sleep")
	g.has(read, "2 calls were held", "caught: 1, which saved 270", "missed: 0", "refused: 1, which cost 90")
}

func TestAnAmendedCallCountsOnceInAnOrdersRecord(t *testing.T) {
	for _, amendment := range []string{"amend amount=800", "amend amount=30"} {
		g := openDesk(t, deskStory(t), engine.Options{})
		g.play("wait", "wait", amendment, "approve", "sleep")
		orders, _ := g.Board()
		if !slices.Equal(orders[0].WouldHold, []int{3}) || len(g.Log("")) != 5 {
			t.Errorf("after %s, it would have held %v of %d entries", amendment, orders[0].WouldHold, len(g.Log("")))
		}
		g.has(orders[0].Record, "1 of the previous day's 4 calls")
	}
}

func TestOnABoardThatStaysAnOrderComesDownOnlyAtTheFirstBeat(t *testing.T) {
	g := openDesk(t, deskStory(t, "board: 2,", "board: 2, board_stays: true,"), engine.Options{})
	g.play("unpost idle", "wait")
	for _, line := range []string{"unpost big", "post idle instead of big"} {
		if _, err := g.try(line); err == nil || !strings.Contains(err.Error(), "taken down only at") {
			t.Errorf("%s: %v", line, err)
		}
	}
	if slices.ContainsFunc(g.Moves(nil), func(c world.Command) bool { return c.Verb == world.VerbUnpost }) {
		t.Error(g.Moves(nil))
	}
	g.play("post idle", "sleep", "unpost big")
}
