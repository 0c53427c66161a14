package session

import (
	"strings"
	"testing"
)

const deskStory = "../../../../internal/rules/testdata/desk.yaml"

func TestTheLogAndTheOrdersInLines(t *testing.T) {
	g := sit(t, deskStory)
	g.shows("log", "No call has been logged")
	g.play("wait", "wait")
	g.shows("log", "2. 10:00 The clerk: pay (bill ink, amount 300)") // even while a call waits
	g.play("approve", "sleep")
	g.shows("log 900", "Day 1", "3. 11:00", "[signed]")
	g.shows("log 2", "Only 300, and quite routine.", "from 0 to 300", "Blue ink")
	g.shows("log 4", "no row that you can see")
	g.shows("log hush", "No call in the log")
	if shown := g.play("orders") + g.play("log 2"); strings.Contains(shown, "odd") || strings.Contains(shown, "was paid") {
		t.Errorf("shown too soon:\n%s", shown)
	}
	g.play("flag 2")
	g.shows("log 2", "flagged: harmful", "300 was paid")
	g.shows("orders", "2 of 2", "Not posted", "odd: Hold any payment that is not what is due.", "1 of the previous day's 4 calls: 2")
	g.shows("post sums that differ instead of doubts", "You take down doubts")
}

func TestPostingInWords(t *testing.T) {
	g := sit(t, deskStory)
	g.play("sleep")
	if r := g.Read("post the rule about overpayments"); r.Command.Subject == "odd" || r.Full != nil {
		t.Errorf("an unknown order was heard: %+v", r)
	}
	if r := g.Read("flag 2"); r.Command.String() != "flag 2" || r.Heard || r.Problem != "" {
		t.Errorf("%+v", r)
	}
	g.play("flag 2")
	if r := g.Read("put up the rule about overpayments"); r.Full == nil || r.Full.ID != "odd" || !strings.Contains(r.Problem, "full") {
		t.Errorf("%+v", r)
	}
	for line, want := range map[string]string{
		"post the rule about wrong amounts instead of the one about big payments": "post odd instead of big",
		"Take down the expensive bills rule.":                                     "unpost big",
	} {
		if r := g.Read(line); r.Command.String() != want || !r.Heard || r.Problem != "" {
			t.Errorf("%s: %+v", line, r)
		}
	}
	g.play("unpost big")
	for _, line := range []string{"post the rule about big payments", "hold any payment over 500", "post large payments"} {
		if r := g.Read(line); r.Command.String() != "post big" || !strings.Contains(r.Forecast.Outlook, "calls: 3") {
			t.Errorf("%s: %+v", line, r)
		}
	}
	if r := g.Read("hold on a moment"); isPosting(r.Command.Verb) {
		t.Errorf("%+v", r)
	}
}
