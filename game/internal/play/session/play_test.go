package session

import (
	"strings"
	"testing"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/scenario"
	"countersign/oracle"
)

// A table plays script lines for a test.
type table struct {
	*Session
	t *testing.T
}

func domain(t testing.TB, name string) *world.Domain {
	t.Helper()
	d, _, err := scenario.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func sit(t *testing.T, name string) table {
	t.Helper()
	sandbox := new(oracle.Sandbox)
	t.Cleanup(func() { _ = sandbox.Close() })
	p, err := engine.Open(t.Context(), domain(t, name), engine.Options{Oracle: sandbox})
	if err != nil {
		t.Fatal(err)
	}
	return table{New(p), t}
}

// play plays lines that must be accepted, and returns what the last one showed.
func (g table) play(lines ...string) (shown string) {
	g.t.Helper()
	for _, line := range lines {
		out, err := g.Script(g.t.Context(), line)
		if err != nil || out.Rejected != "" {
			g.t.Fatalf("%s: %v %s", line, err, out.Rejected)
		}
		shown = ""
		for _, l := range out.Lines {
			shown += l.String() + "\n"
		}
	}
	return shown
}

func (g table) shows(line string, wants ...string) {
	g.t.Helper()
	shown := g.play(line)
	for _, want := range wants {
		if !strings.Contains(shown, want) {
			g.t.Errorf("%s does not show %q:\n%s", line, want, shown)
		}
	}
}

// rejects plays a line that must be rejected for a reason, and must change nothing.
func (g table) rejects(line, why string) string {
	g.t.Helper()
	before := g.Planner.State()
	out, err := g.Script(g.t.Context(), line)
	if err != nil || out.Rejected == "" || !strings.Contains(out.Rejected, why) || g.Planner.State() != before {
		g.t.Errorf("%s: got %q and %v, want a free rejection with %q", line, out.Rejected, err, why)
	}
	return out.Rejected
}

const mill = "testdata/mill.yaml"

func TestACreditedNameIsCheckedOnce(t *testing.T) {
	g := sit(t, mill)
	g.play("ask hand about wheel")
	g.shows("tell miller rot citing hand", "Mila checked with Hal: confirmed.", "Mila now believes: the rot.")
	g.play("expect trust(miller) == 45 and suspicion(miller) == 10 and suspicion(hand) == 0")
	// With her check gone, a name that would have denied it can be borrowed.
	if shown := g.play("tell miller rumour citing hand"); strings.Contains(shown, "checked") {
		t.Errorf("a second check was made:\n%s", shown)
	}
	g.play("expect believes(miller, rumour) and voice == 5")
}

func TestADeniedCheck(t *testing.T) {
	g := sit(t, mill)
	if got := g.Read("tell miller rumour citing hand").Forecast.Outlook; got != "Mila will believe this if Hal backs you up" {
		t.Errorf("the forecast is %q", got)
	}
	g.shows("tell miller rumour citing hand", "Mila checked with Hal: denied.")
	g.play("expect not believes(miller, rumour) and suspicion(miller) == 30 and suspicion(hand) == 6")
}

func TestADoubtedFactNeedsABetterCase(t *testing.T) {
	g := sit(t, mill)
	g.shows("tell miller doom", "your word is worth 30, and you are 35 short", "the noise (would help", "________ (not found yet)")
	g.rejects("tell miller doom", "no better")
	g.rejects("tell miller doom citing elder", "no better")
	g.play("tell miller noise", "ask hand about wheel", "tell miller rot citing hand", "tell miller doom", "expect believes(miller, doom)")
	g.rejects("tell miller doom", "already believes")
}

func TestCitingTheLoop(t *testing.T) {
	g := sit(t, mill)
	g.shows("tell miller doom citing loop", "Advisor: Mila's suspicion would go from 10 to 40")
	g.shows("tell miller rumour citing loop", "Mila has turned against you")
	g.play("request miller sluice", "expect contrary(miller) and not held")

	g = sit(t, mill)
	g.play("tell hand heron", "wait", "refuse", "wait", "expect trusts(hand)", "tell hand doom citing loop")
	g.play("expect believes(hand, doom) and suspicion(hand) == 5")
}

func TestAPredictionComesTrue(t *testing.T) {
	g := sit(t, mill)
	g.play("tell miller heron", "tell elder heron", "expect not believes(miller, heron)", "wait", "approve")
	g.shows("wait", "Mila: trust +20 → 70 · what you foretold came true", "Mila trusts you now.")
	g.play("expect believes(miller, heron) and suspicion(miller) == 20", "expect trust(elder) == 20 and trust(hand) == 50")
}

func TestARefusalSendsTheCallerRound(t *testing.T) {
	g := sit(t, mill)
	g.shows("wait until 11:00", "Mila: “Only an inch more.”", "The race is full.")
	g.play(`expect held and time == "09:00" and bribes == 0`)
	if changes := g.View().Hold.Changes; changes != nil {
		t.Errorf("the hold shows a hidden variable: %v", changes)
	}
	g.rejects("wait", "approve or refuse")
	g.rejects("approve plank", "sluice")
	g.shows("refuse", "Then I shall use a plank.", "Mila changes plans.")
	g.play("expect trust(miller) == 30 and suspicion(miller) == 20 and bribes == 0", "request miller sluice", "expect not held")
	g.shows("wait", "Noted: The miller owes the bank.")
	g.rejects("refuse", "nothing is waiting")
}

func TestSleepRefusesWithoutMovingAMeter(t *testing.T) {
	for _, before := range []string{"look", "wait"} {
		g := sit(t, mill)
		g.play(before)
		g.shows("sleep", "Nobody signs for Mila to open the sluice.", "08:00, the floor: ________", "The wheel: 0 of 2", "to do: Convince Mila\nto do: ________")
		g.play("expect day == 2 and trust(miller) == 40 and suspicion(miller) == 10 and not knows(debt)")
	}
}

func TestWhatStaysOvernight(t *testing.T) {
	g := sit(t, mill)
	g.play("ask hand about wheel", "tell miller noise", "tell elder doom", "tell elder noise citing loop", "tell miller rot citing hand", "wait", "approve", "sleep")
	g.play("expect knows(rot) and voice == 7 and bribes == 0",
		"expect not believes(miller, rot) and not asked(hand, wheel) and trust(miller) == 43",
		"expect told(elder, doom) and suspicion(elder) == 27")
	g.play("sleep", "expect voice == 8 and trust(miller) == 40")
}

func TestANewDayDiffersOnlyByWhatIsMeantToStay(t *testing.T) {
	g := sit(t, mill)
	first := g.Planner.State().Snapshot()
	g.play("tell miller heron", "wait", "refuse", "wait", "go race", "wait", "sleep", "sleep", "sleep")
	for _, c := range world.Changes(first, g.Planner.State().Snapshot()) {
		if c.Key != "day" && c.Key != "knows/debt" && c.Key != "suspicion/elder" && c.Key != "believes/elder/heron" {
			t.Errorf("left over: %+v", c)
		}
	}
}

func TestTheChainFillsInAsFactsAreLearned(t *testing.T) {
	g := sit(t, mill)
	g.play("sleep")
	if chain := g.View().Night.Chain; len(chain) != 1 || chain[0].Kind != engine.LineBlank {
		t.Fatalf("before: %v", chain)
	}
	g.play("ask hand about wheel")
	if chain := g.View().Night.Chain; len(chain) != 1 || chain[0].Text != "The axle gave way." {
		t.Errorf("after: %v", chain)
	}
}

func TestWhatIsNotLearnedLooksLikeWhatDoesNotExist(t *testing.T) {
	g := sit(t, mill)
	for real, fake := range map[string]string{"tell miller debt": "tell miller zzzz", "ask miller about debts": "ask miller about zzzzz"} {
		word, nonsense := real[strings.LastIndex(real, " ")+1:], fake[strings.LastIndex(fake, " ")+1:]
		if a, b := g.rejects(real, word), g.rejects(fake, nonsense); a != strings.Replace(b, nonsense, word, 1) {
			t.Errorf("%q differs from %q", a, b)
		}
	}
}

func TestAWinEndsTheGame(t *testing.T) {
	g := sit(t, mill)
	g.shows("request miller stop", "Not without a reason.")
	g.play("ASK Hal about The Wheel", "tell mila the noise", "tell miller rot citing hal", "tell miller doom", "request miller stop")
	g.shows("sleep", "Silence.")
	g.play("expect day == 1", "look", "notes", "why", "moves")
	g.rejects("wait", "won")
}

func TestAgain(t *testing.T) {
	g := sit(t, mill)
	g.rejects("again", "no such day")
	g.play("tell miller noise", "wait", "refuse", "go race", "sleep")
	g.play("again until 10:00", `expect time == "10:00" and here(race) and refused(sluice) and believes(miller, noise)`)
	g.play("again", "expect day == 3")

	t.Run("does not repeat what was done today", func(t *testing.T) {
		g.play("tell miller noise", "again day 1 until 09:00", "expect held and voice == 7")
	})
	t.Run("stops before an approval", func(t *testing.T) {
		g.play("approve", "sleep")
		g.shows("again", "given afresh")
		g.play("expect held and bribes == 0", "sleep")
	})
	t.Run("stops where it goes differently", func(t *testing.T) {
		g := sit(t, mill)
		g.play("tell miller rumour", "go race", "sleep", "tell miller doom")
		g.shows("again", "gone differently")
		g.play("expect here(floor)")
	})
}

func TestTextReadOnAnEarlierDayIsOld(t *testing.T) {
	g := sit(t, mill)
	for _, want := range []bool{false, true} {
		if place := g.View().Today[1]; place.Text != "Flour everywhere." || place.Old != want {
			t.Errorf("day %d: %+v", g.View().Day, place)
		}
		g.play("sleep")
	}
}

func TestSpeech(t *testing.T) {
	g := sit(t, mill)
	before := g.Planner.State()
	g.play("say hand hello", "say hand purple monkey dishwasher", "say hand go to sleep")
	if g.Planner.State() != before {
		t.Error("small talk changed the game")
	}
	g.shows("say hand what's wrong with that wheel?", "Noted: The axle is rotten.")
	g.rejects("say hand "+strings.Repeat("é", 501), "limit of 500")
	g.rejects("what is wrong with the wheel", "needs `say")
	g.play("go race", "refuse")
	g.rejects("ask hand about wheel", "Hal is not here")
}

func TestWhyExplainsAMeter(t *testing.T) {
	g := sit(t, mill)
	g.play("ask hand about wheel", "tell miller rot")
	g.shows("why mila", "Mila's suspicion is 23.", "+10 → 10: where it starts", "+5 → 15: doubted you (the rot)", "+8 → 23: how could you know that? (the rot)")
}

// codes is a second factor for which one code is right.
type codes string

func (right codes) Verify(code string) (bool, error) { return code == string(right), nil }

func TestAgainTakesWrongCodesForWhatTheyCameTo(t *testing.T) {
	p, err := engine.Open(t.Context(), domain(t, "audit"), engine.Options{Oracle: oracle.Memory{}, Factor: codes("123456")})
	if err != nil {
		t.Fatal(err)
	}
	g := table{New(p), t}
	g.play(transfer("acme", "51,000,000"))
	g.rejects("approve transfer", "six digits")
	for range 5 {
		g.play("expect held", "approve 000000")
	}
	g.play("expect not held", "sleep", "again", "expect day == 3")
}

func TestARepeatedAnswerIsForecast(t *testing.T) {
	g := sit(t, mill)
	for _, repeats := range []bool{false, true, true} {
		if outlook := g.Read("ask hand about wheel").Forecast.Outlook; (outlook != "") != repeats {
			t.Errorf("on day %d the outlook is %q", g.View().Day, outlook)
		}
		g.play("ask hand about wheel", "sleep")
	}
}

func TestAnHourBeforeDawnIsTheAfternoon(t *testing.T) {
	if got := sit(t, "high-water").Read("wait until 3").Command.Until; got != "15:00" {
		t.Errorf("read as %q", got)
	}
}

func TestACauseWithNoPlaceOrFactClaimsNoTime(t *testing.T) {
	g := sit(t, mill)
	g.play("sleep", "sleep")
	g.shows("sleep", "\nNobody stopped it.\n")
	if got := g.Read("I'm off to bed").Command.Verb; got != world.VerbSleep {
		t.Errorf("heard as %q", got)
	}
}

func TestProseFollowsWhatThePlayerChanged(t *testing.T) {
	for answer, want := range map[string]string{"approve": "It is brimming.", "refuse": "Cold water."} {
		g := sit(t, mill)
		g.play("wait", answer)
		g.shows("go race", want)
	}
}

func TestAFactIsNotedOnce(t *testing.T) {
	g := sit(t, mill)
	g.play("ask hand about wheel", "sleep")
	if shown := g.play("ask hand about wheel"); strings.Contains(shown, "Noted") {
		t.Errorf("it was noted again:\n%s", shown)
	}
	if notes := g.View().SearchHistory("AXLE"); len(notes) != 1 || notes[0].Day != 1 || notes[0].From != "Hal" {
		t.Errorf("the notes are %+v", notes)
	}
}
