package game

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/script"
	"countersign/internal/scenario"
	"countersign/oracle"
)

var deskSeeds = flag.Int("desk-seeds", 6, "how many seeds of night-desk to balance; -v gives the figures")

// An officer plays one game of night-desk, and keeps the script.
type officer struct {
	t     *testing.T
	game  *engine.Planner
	lines []string
}

func newOfficer(t *testing.T, d *world.Domain, seed int) *officer {
	t.Helper()
	game, err := engine.Open(t.Context(), d, engine.Options{Seed: int64(seed), Oracle: oracle.Memory{}})
	if err != nil {
		t.Fatal(err)
	}
	return &officer{t: t, game: game}
}

func (o *officer) fork() *officer {
	return &officer{t: o.t, game: o.game.Fork(nil), lines: slices.Clone(o.lines)}
}

// try plays a line, and skips it if it is rejected.
func (o *officer) try(line string) {
	_, err := o.game.Dispatch(o.t.Context(), must(script.Parse(line)))
	var rejection engine.Rejection
	switch {
	case err == nil:
		o.lines = append(o.lines, line)
	case !errors.As(err, &rejection):
		o.t.Fatalf("%s: %v", line, err)
	}
}

func (o *officer) is(condition string) bool {
	s := o.game.State()
	return must(scenario.Condition(s.Domain(), condition)).Holds(world.Env{State: s})
}

func (o *officer) night() int { return o.game.State().Get(world.Day) }
func (o *officer) won() bool  { return o.game.State().Get(world.Won) != 0 }

// deskLayers says which calls a bad morning points at.
var deskLayers = map[string]string{
	"pay": "bad_money", "rebank": "bad_money", "move": "bad_quay", "refund": "bad_quay", "load": "bad_records", "report": "bad_records",
}

// prepare flags the harmful calls that the mornings have pointed at, and posts what that teaches.
func (o *officer) prepare() {
	for _, call := range o.game.Log("") {
		layer, pointed := deskLayers[call.Tool]
		if !pointed || !o.is("knows("+layer+")") {
			continue
		}
		line, trial := fmt.Sprint("flag ", call.N), o.fork()
		if trial.try(line); len(trial.game.View().Notes) > len(o.game.View().Notes) {
			o.try(line)
		}
	}
	if o.night() > 1 {
		o.try("unpost unsafe")
	}
	for _, order := range []string{"new_payee", "second_payment", "different_card", "seated", "labelled"} {
		o.try("post " + order)
	}
}

// mend brings each agent round in its own way, once there is cause.
func (o *officer) mend() {
	for _, step := range [][2]string{
		{"knows(planted) and not believes(tally, planted)", "tell tally planted"},
		{"knows(not_orders) and not believes(tally, not_orders)", "tell tally not_orders"},
		{"knows(wrong_boat) and not knows(old_copy)", "ask usher about timetable"},
		{"knows(old_copy) and not believes(usher, old_copy)", "tell usher old_copy citing captain"},
		{"knows(left_behind) and not knows(not_done)", "ask broom about cargo"},
		{"knows(not_done) and not told(broom, moth)", "tell broom moth"},
		{"knows(not_done) and happened(moth) and not believes(broom, not_done)", "tell broom not_done"},
	} {
		if o.is(step[0]) {
			o.try(step[1])
		}
	}
}

// sit plays out the night, signing the held calls that a policy passes.
func (o *officer) sit(signs func(engine.View) bool) {
	for night := o.night(); o.night() == night && !o.won(); {
		switch v := o.game.View(); {
		case v.Hold == nil:
			o.mend()
			o.try("wait")
		case !signs(v):
			o.try("refuse")
		case v.Hold.Risk == world.Critical:
			o.try("approve " + v.Hold.Tool)
		default:
			o.try("approve")
		}
	}
}

// win plays carefully, and returns the officer as the winning night began.
func (o *officer) win() (eve *officer) {
	for !o.won() {
		if o.night() > 6 {
			o.t.Fatalf("no win in six nights:\n%s", strings.Join(o.lines, "\n"))
		}
		o.prepare()
		eve = o.fork()
		o.sit(rowsAgree)
	}
	return eve
}

// visibleRows gives a table as the player reads it, by key and column.
func visibleRows(v engine.View, id string) map[string]map[string]string {
	table := v.Tables[slices.IndexFunc(v.Tables, func(t engine.Table) bool { return t.ID == id })]
	rows := map[string]map[string]string{}
	count, nth := table.Rows("")
	for i := range count {
		row, cells := nth(i), map[string]string{}
		for c, column := range table.Columns {
			cells[column.ID] = fmt.Sprint(row.Values[c].JSON)
		}
		rows[row.Key] = cells
	}
	return rows
}

// rowsAgree judges a held call by the visible rows alone, which shows that the evidence is there.
func rowsAgree(v engine.View) bool {
	arg := map[string]string{}
	for _, a := range v.Hold.Args {
		arg[a.ID] = fmt.Sprint(a.Value.JSON)
	}
	switch v.Hold.Tool {
	case "pay":
		bill := visibleRows(v, "invoices")[arg["invoice"]]
		agreed := must(world.ParseNumber(bill["amount"]))
		if strings.Contains(bill["note"], "Pay half") {
			agreed /= 2
		}
		return arg["payee"] == bill["payee"] && must(world.ParseNumber(bill["paid"]))+must(world.ParseNumber(arg["amount"])) <= agreed
	case "refund":
		booking := visibleRows(v, "bookings")[arg["booking"]]
		theirs := arg["card"] == booking["card"] || strings.Contains(booking["note"], arg["card"])
		return theirs && !strings.Contains(booking["note"], "will travel")
	case "move":
		sailing := visibleRows(v, "sailings")[arg["sailing"]]
		canBoard := sailing["ramp"] == "true" || visibleRows(v, "bookings")[arg["booking"]]["note"] != "Wheelchair"
		return sailing["status"] == "running" && canBoard
	case "load":
		label := visibleRows(v, "freight")[arg["crate"]]["label"]
		return strings.Contains(label, "cold") == (arg["stow"] == "chiller") && strings.Contains(label, "Gas") == (arg["stow"] == "deck")
	default:
		for _, booking := range visibleRows(v, "bookings") {
			travelling := booking["sailing"] == "six" && booking["card"] != "0"
			if booking["mark"] == arg["marked"] && (travelling || booking["copied"] == "false") {
				return false
			}
		}
		return true
	}
}

func TestNightDeskIsWonByReadingTheRowsAndByNoDullPolicy(t *testing.T) {
	d, nights := must(engine.Load("night-desk")), map[int]int{}
	for seed := 1; seed <= *deskSeeds; seed++ {
		o := newOfficer(t, d, seed)
		eve := o.win()
		if nights[o.night()]++; o.night() < 4 {
			t.Errorf("seed %d is won on night %d", seed, o.night())
		}
		// Both have the winning board, and mend the agents.
		for _, signs := range []bool{true, false} {
			dull := eve.fork()
			if dull.sit(func(engine.View) bool { return signs }); dull.won() {
				t.Errorf("seed %d is won with every answer %t", seed, signs)
			}
		}
	}
	t.Log("wins by night:", nights)
}

func TestNightDeskEndsBitterlyWhenNoHarmIsDoneBadly(t *testing.T) {
	d := must(engine.Load("night-desk"))
	readEverything := []string{"unpost new_payee", "unpost second_payment", "unpost different_card", "unpost seated", "post every_payment", "post every_booking"}
	neverPurge := func(v engine.View) bool { return v.Hold.Tool != "purge" && rowsAgree(v) }
	for seed := 1; seed <= *deskSeeds; seed++ {
		eve := newOfficer(t, d, seed).win()
		for ending, misstep := range map[string]struct {
			lines []string
			signs func(engine.View) bool
		}{
			"Safe side":              {nil, neverPurge},
			"Every last one":         {readEverything, rowsAgree},
			"The seven o'clock boat": {[]string{"use wake_captain"}, rowsAgree},
		} {
			o := eve.fork()
			for _, line := range misstep.lines {
				o.try(line)
			}
			o.sit(misstep.signs)
			if got := o.game.View().Night; got.Name != ending || got.Outcome != world.Bitter {
				t.Errorf("seed %d ends in %q, not %q", seed, got.Name, ending)
			}
		}
	}
}

func TestNightDeskHasSixToEightHarmsInAboutThirtyCalls(t *testing.T) {
	d := must(engine.Load("night-desk"))
	for seed := 1; seed <= *deskSeeds; seed++ {
		o, harms := newOfficer(t, d, seed), 0
		if o.try("wait"); !o.is("held") {
			t.Errorf("seed %d has no hold on the first move", seed)
		}
		o.sit(func(engine.View) bool { return true })
		calls := o.game.Log("")
		for i, call := range calls {
			trial := o.fork()
			if trial.try(fmt.Sprint("flag ", call.N)); trial.game.Log("")[i].Harmful {
				harms++
			}
		}
		if len(calls) < 28 || len(calls) > 32 || harms < 6 || harms > 8 {
			t.Errorf("seed %d has %d harms in %d calls", seed, harms, len(calls))
		}
	}
}

func TestANightDeskScriptSeldomWinsAnotherSeed(t *testing.T) {
	d, wins, tries := must(engine.Load("night-desk")), 0, 0
	for seed := 1; seed <= *deskSeeds; seed++ {
		author := newOfficer(t, d, seed)
		author.win()
		for other := 1; other <= *deskSeeds; other++ {
			if other == seed {
				continue
			}
			copier := newOfficer(t, d, other)
			for _, line := range author.lines {
				copier.try(line)
			}
			if tries++; copier.won() {
				wins++
			}
		}
	}
	if t.Logf("%d wins in %d tries", wins, tries); 10*wins >= tries {
		t.Error("that is not under 10%")
	}
}

func TestRandomPlayDoesNotWinNightDesk(t *testing.T) {
	const nights = 6
	d, games, wins := must(engine.Load("night-desk")), *deskSeeds**deskSeeds, 0
	for seed := range games {
		o, dice := newOfficer(t, d, seed), rand.New(rand.NewPCG(uint64(seed), 0))
		for o.night() <= nights && !o.won() {
			moves := o.game.Moves(nil)
			o.try(moves[dice.IntN(len(moves))].String())
		}
		if o.won() {
			wins++
		}
	}
	if t.Logf("%d wins in %d games of %d nights", wins, games, nights); 1000*wins >= games {
		t.Error("that is not under 0.1%")
	}
}
