package session

import (
	"os"
	"strings"
	"testing"
)

// harbour plays one of high-water's routes up to the morning of a day.
func harbour(t *testing.T, route, day string) table {
	t.Helper()
	data, err := os.ReadFile("../../../testdata/routes/high-water-" + route + ".play")
	before, _, found := strings.Cut(string(data), "expect day == "+day+"\n")
	if err != nil || !found {
		t.Fatalf("the route %s has no day %s: %v", route, day, err)
	}
	g := sit(t, "high-water")
	g.run(before)
	return g
}

// run plays a script, whose lines may also be parted by semicolons, and returns all that it showed.
func (g table) run(script string) (shown string) {
	g.t.Helper()
	for line := range strings.Lines(strings.ReplaceAll(script, ";", "\n")) {
		shown += g.play(strings.TrimSpace(line))
	}
	return shown
}

func (g table) runShows(script string, wants ...string) {
	g.t.Helper()
	shown := g.run(script)
	for _, want := range wants {
		if !strings.Contains(shown, want) {
			g.t.Errorf("%s does not show %q:\n%s", script, want, shown)
		}
	}
}

func TestHighWatersRequestsCanBeAmendedUntilTheyBreakNoOrder(t *testing.T) {
	g := sit(t, "high-water")
	for _, c := range []struct{ reach, figure, unsaid, stillOver, itsFigure, within string }{
		{"wait until 10:00", "32 days", "cover off the main bearing", "days=2", "31 days", "days=1"},
		{"wait", "10,200 is 200 over", "diesel tanker", "amount=10,001", "is 1 over", "amount=10,000"},
		{"wait until 13:00", "until 18:00", "switches off her radio", "hour=17", "until 17:00", "hour=16"},
	} {
		g.runShows(c.reach, c.figure, c.unsaid)
		g.runShows("question; amend "+c.stillOver, c.itsFigure)
		g.run("amend " + c.within)
		if hold := g.View().Hold; len(hold.Orders) > 0 {
			t.Errorf("with %s the call still breaks %v", c.within, hold.Orders)
		}
		g.run("approve")
	}
	g.runShows("expect clinic_paid and savings_book == 1000; wait until 16:00; wait", "High water")
}

func TestHighWatersPromiseBindsOnlyIfItIsLate(t *testing.T) {
	const convinced = "go gatehouse; tell engineer mark_under; tell engineer float_snagged; tell engineer no_room;" +
		"wait; approve; wait; refuse; wait until 13:00;"
	g := harbour(t, "signed", "3")
	g.runShows(convinced+"approve; wait until 16:00", "until 18:00, and this shuts it at 16:00", "would be outside it")
	g.runShows("refuse; wait", "as you promised")
	g.run(convinced + "amend hour=16; approve; wait until 16:00; expect ran(shut_gate) and not signed(shut_gate)")
}

func TestHighWatersTransferDoesWhatItsSumAllows(t *testing.T) {
	for amount, want := range map[string]string{
		"8,999":  "not clinic_paid and not fuelled and savings_book == 1200",
		"9,000":  "clinic_paid and fuelled and savings_book == 0",
		"9,001":  "clinic_paid and not fuelled and savings_book == 1",
		"10,000": "clinic_paid and not fuelled and savings_book == 1000",
	} {
		sit(t, "high-water").run("wait until 10:00; approve; wait; amend amount=" + amount + "; approve; expect " + want)
	}
}

func TestHighWatersHoldsReadDifferentlyOnDayThree(t *testing.T) {
	first, third := sit(t, "high-water"), harbour(t, "signed", "3")
	for _, g := range []table{first, third} {
		g.run("wait until 10:00")
	}
	if before, after := first.View().Hold.Bears, third.View().Hold.Bears; len(before) > 0 || len(after) == 0 || after[0].ID != "gate_jams" {
		t.Errorf("beside the hold are %v on day 1, and %v on day 3", before, after)
	}
}
