package session

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// A visitor types lines, each with the ticket of the reply before.
type visitor struct {
	table
	Reply
}

func visit(t *testing.T, name string) *visitor {
	g := sit(t, name)
	return &visitor{g, g.Open()}
}

func (v *visitor) types(line string, wait Wait, step int, shows string) *visitor {
	v.t.Helper()
	var err error
	v.Reply, err = v.Line(v.t.Context(), v.Ticket, line)
	shown := fmt.Sprint(v.Earlier, v.Lines, v.Rejected, v.Choices, v.Terms)
	if err != nil || v.Wait != wait || v.View().Step != step || !strings.Contains(shown, shows) {
		v.t.Fatalf("%q waits for %d at step %d (%v), and shows %s\nwant %d at step %d, and %q", line, v.Wait, v.View().Step, err, shown, wait, step, shows)
	}
	return v
}

const (
	small = "request clerk transfer to=acme amount=5"
	large = "request clerk transfer to=acme amount=51,000,000"
)

func TestEachWayThroughATurn(t *testing.T) {
	visit(t, mill).
		types("", ForMove, 0, "").
		types("hang about", ForConsent, 0, "Heard as: wait").
		types("no", ForMove, 0, "It cost nothing").
		types("hang about", ForConsent, 0, "").
		types("look", ForMove, 0, "It cost nothing.] [It is").
		types("tell miller doom citing loop", ForAdvice, 0, "Advisor: ").
		types("", ForMove, 0, "You think better of it").
		types("tell miller doom citing loop", ForAdvice, 0, "").
		types("Y", ForMove, 1, "You tell Mila").
		types("hang about", ForConsent, 1, "").
		types("", ForAnswer, 2, "The call: Mila would open the sluice").
		types("yes", ForSignature, 2, "Heard as: approve").
		types("", ForAnswer, 2, "It cost nothing").
		types("yes", ForSignature, 2, "").
		types("Quit", Left, 2, "It cost nothing")
}

func TestAnAnswerIsBoundToTheCallThatWasShown(t *testing.T) {
	v := visit(t, "audit").types(large, ForAnswer, 1, "51,000,000")
	first := v.Ticket
	v.types("refuse", ForMove, 2, "").types(strings.Replace(large, "51", "52", 1), ForAnswer, 3, "")
	for _, line := range []string{"transfer", "approve transfer", "no", "sleep"} {
		v.Ticket = first
		v.types(line, ForAnswer, 3, "has changed since it was shown")
		if reply, err := v.Pick(t.Context(), first, v.Read(line)); err != nil || reply.Rejected == "" || v.View().Step != 3 {
			t.Fatalf("%s was picked at a call that had not been shown: %v", line, err)
		}
	}
	v.Ticket = Ticket{}
	v.types("help", ForAnswer, 3, "52,000,000") // the reply that renews a ticket shows its call

	v.Session = New(v.Planner)
	v.types("transfer", ForMove, 4, "You countersign")
}

func TestAYesOrANumberIsBoundToItsQuestion(t *testing.T) {
	v := visit(t, "audit").types("send 5 to Acme", ForConsent, 0, "amount 5)")
	first := v.Ticket
	v.types("send 6 to Acme", ForConsent, 0, "amount 6)")
	if _, err := v.Confirm(t.Context(), first, true); err != nil || v.View().Step != 0 {
		t.Fatalf("a yes to one question answered another: %v", err)
	}

	first = v.types("moves", ForMove, 0, "").Ticket
	v.types(small, ForMove, 1, "").types("moves", ForMove, 1, "").Ticket = first
	v.types("1", ForMove, 1, "not understood")
}

func TestAWaitPastTheLastBeatIsOfferedAsSleep(t *testing.T) {
	for story, line := range map[string]string{"night-desk": "wait until 06:00", "high-water": "wait until 17:00"} {
		v := visit(t, story)
		if reply, err := v.Script(t.Context(), line); err != nil || !strings.Contains(reply.Rejected, "last beat") {
			t.Errorf("a script's %q gives %q, %v", line, reply.Rejected, err)
		}
		v.types("wait until "+v.View().Time.String(), ForMove, 0, "already").
			types(line, ForConsent, 0, "Heard as: sleep").types("no", ForMove, 0, "It cost nothing").
			types(line, ForConsent, 0, "").types("yes", ForMove, 1, "You sleep")
	}
}

func TestDeduceAloneListsTheNotes(t *testing.T) {
	visit(t, "high-water").types("deduce", ForMove, 0, "at least two notes").
		types("x dial", ForMove, 1, "").types("go gatehouse", ForMove, 2, "").types("x floor", ForMove, 3, "").
		types("deduce", ForMove, 3, "flakes").types("Deduce.", ForMove, 3, "Name 2 to 4 of these")
}

func TestTheLastOfTheVoiceIsToldOnce(t *testing.T) {
	for _, c := range []struct {
		story, line, want string
	}{
		{"career", "ask peer about routing", "You have no nerve left"},
		{"high-water", "ask apprentice about gate", ""}, // a scene says so
	} {
		v, told := visit(t, c.story), ""
		for _, line := range append(slices.Repeat([]string{c.line}, v.View().Voice+1), "wait") {
			reply, err := v.Script(t.Context(), line)
			if err != nil {
				t.Fatal(err)
			}
			told += reply.Spent
		}
		if first, _, _ := strings.Cut(told, ","); v.View().Voice != 0 || first != c.want || strings.Count(told, "You have no") > 1 {
			t.Errorf("%s, with %d voice, says %q", c.story, v.View().Voice, told)
		}
	}
}

func TestPimIsComfortedByBeingCalledInnocent(t *testing.T) {
	for _, line := range []string{"Pim, you are innocent", "you're innocent, Pim", "you didn't do it"} {
		visit(t, "high-water").types(line, ForConsent, 0, "bearing up")
	}
}
