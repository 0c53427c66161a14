package engine_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/saves"
)

// In this story, what the player learns at a hold would change what the call does.
const clerk = smallFrame + `
facts:
  dear: {text: It is dear.}
  rote: {text: The clerk pays by rote.}
  old: {text: An old matter., known: true}
  unheard: {text: Unheard of.}
variables: {cash: {start: 1000, visible: true}}
tables:
  bills:
    visible: true
    notable: {unpaid: not row.paid, marked: row.mark}
    columns: {amount: number, paid: truth, mark: {type: truth, visible: false}}
    rows: {a: {amount: 10, paid: true, mark: true}, b: {amount: 20}, c: {amount: 30, paid: true}}
people:
  clerk:
    plans:
      work:
        route: desk
        calls:
          - {tool: pay, at: "23:30", with: {amount: 900, memo: 1}, plea: "Only {amount}.", questioned: {when: not knows(rote), say: I always do., teach: rote}}
          - {tool: pay, at: "23:30", with: {amount: 5, memo: 2}}
tools:
  pay:
    budget: 9
    args: {amount: {min: 1, amend: true, samples: [13, 50, 2000]}, memo: {}}
    needs: {when: amount <= cash, otherwise: "There is only {cash}."}
    set: {cash: "cash - amount - (knows(dear) ? 1 : 0) - (knows(rote) ? 2 : 0) + 0 / (amount - 13)"}
    change: [{delete: bills, where: "row.amount < amount and not knows(rote)"}]
    plea: It is due.
    questioned: "Because of memo {memo}."
    amended: "{amount}, then."
    shows: [{when: after(cash) < 200, text: "That leaves {after(cash)}.", teach: dear}]
    bears: {old: amount > 100, unheard: true, rote: true}
orders:
  limit: {tools: pay, broken: amount > 100, reason: Too much.}
repairs: {memory: {parts: {text: Sign., done: signed(pay)}}}
`

func (s sitting) rejects(line, reason string) {
	s.Helper()
	before := s.State().Entries()
	_, err := s.try(line)
	if _, is := errors.AsType[engine.Rejection](err); !is || !strings.Contains(err.Error(), reason) {
		s.Errorf("%s gives %v, want a rejection with %q", line, err, reason)
	}
	if !slices.Equal(before, s.State().Entries()) {
		s.Errorf("%s changed the game", line)
	}
}

func TestAHoldHasWhatItsRehearsalShows(t *testing.T) {
	s := sit(t, scenarioOf(t, clerk), engine.Options{})
	s.play("wait")
	h := s.View().Hold
	bills := h.Tables[0]
	got := fmt.Sprintln(h.Plea, h.Shows, len(h.Bears), h.Bears[0].ID, bills.Deleted, bills.Notable, bills.Row(0).Key, bills.Row(0).Notable, bills.Row(1).Key)
	if want := "Only 900. [That leaves 100.] 1 old 3 [{unpaid 1}] b [unpaid] a\n"; got != want {
		t.Errorf("got %swant %s", got, want)
	}
	s.expect("knows(dear)", "not signed(pay)")
}

func TestWhatAHoldTeachesDoesNotChangeTheSignedCall(t *testing.T) {
	d := scenarioOf(t, clerk)
	s, store, path := saved(t, d)
	s.play("wait", "question", "question")
	shown := s.View().Hold
	if got, want := fmt.Sprint(shown.Exchange), `[You ask why. clerk: "I always do." Noted: The clerk pays by rote. You ask why. clerk: "Because of memo 1."]`; strings.NewReplacer("“", `"`, "”", `"`).Replace(got) != want {
		t.Errorf("the exchange is %s", got)
	}
	s = reopened(t, d, store, path)
	h := s.View().Hold
	if h.Changes[0].After.Text != "100" || h.Tables[0].Deleted != 3 || !slices.Equal(h.Shows, shown.Shows) || !slices.Equal(h.Exchange, shown.Exchange) {
		t.Errorf("reopened, the hold is %+v", h)
	}
	s.play("approve")
	s.expect("cash == 100 - 5 - 3", "rows(bills) == 0", "knows(dear) and knows(rote)", "signed(pay)", "not amended(pay)")
}

func reopened(t *testing.T, d *world.Domain, store *saves.Store, path string) sitting {
	t.Helper()
	if err := store.Close(); err != nil {
		t.Fatal(err)
	}
	store, err := saves.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	return sit(t, d, engine.Options{Store: store})
}

func TestAnAmendedCallIsHeldAgainAndOnlyItRuns(t *testing.T) {
	d := scenarioOf(t, clerk)
	s, store, path := saved(t, d)
	s.play("wait", "amend amount=50")
	hash := s.State().Hash()
	s = reopened(t, d, store, path)
	s.heldFor()
	h := s.View().Hold
	if amount := h.Args[0]; amount.Value.Text != "50" || amount.Was.Text != "900" || h.Amends != 7 || h.Shows != nil || s.State().Hash() != hash {
		t.Errorf("the hold is %+v", h)
	}
	if said := fmt.Sprint(h.Exchange); !strings.Contains(said, "(amount 50, memo 1)") || !strings.Contains(said, "50, then.") {
		t.Errorf("the exchange is %s", said)
	}
	s.expect("cash == 1000", "held")
	s.play("approve")
	s.expect("total(pay, amount) == 55", "cash == 1000 - 51 - 6", "amended(pay) and signed(pay)", "not refused(pay)", "not held")
}

func TestTheOriginalIsNotMadeAgainInAStoryWithoutTables(t *testing.T) {
	for _, answer := range []string{"approve", "refuse"} {
		s := sit(t, scenarioOf(t, smallFrame+`
people: {clerk: {plans: {work: {route: desk, calls: [{tool: pay, with: {amount: 900}}]}}}}
tools: {pay: {budget: 9, args: {amount: {amend: true}}}}
orders: {limit: {tools: pay, broken: amount > 100, reason: Too much.}}`), engine.Options{})
		s.play("amend amount=50", answer, "wait")
		s.expect("not held", "total(pay, amount) <= 50")
	}
}

func TestAnAmendmentThatCannotBeMadeChangesNothing(t *testing.T) {
	s := sit(t, scenarioOf(t, clerk), engine.Options{})
	s.rejects("amend amount=5", "nothing is waiting")
	s.play("wait")
	s.rejects("amend amount=2000", "There is only 1,000.")
	s.rejects("amend amount=13", "could not be worked out")
	s.rejects("amend amount=0", "from 1 to")
	s.rejects("amend amount=900", "already")
	s.rejects("amend amount=5 amount=6", "twice")
	s.rejects("amend amount=5 memo=6", "you may change amount")
	if got := fmt.Sprint(s.Moves(nil)); got != "[approve refuse sleep question amend amount=50]" {
		t.Errorf("the moves are %s", got)
	}
	for n := range 8 {
		s.play(fmt.Sprint("amend amount=", 20+n))
	}
	s.rejects("amend amount=5", "8 times")

	own := sit(t, paymentsDesk(t), engine.Options{})
	own.play("use tidy below=20000")
	own.rejects("question", "your own")
	own.rejects("amend below=1", "nothing in this call")
}

func TestAgainRelivesAnAmendmentAndStopsAtTheSignature(t *testing.T) {
	s := sit(t, scenarioOf(t, clerk), engine.Options{})
	s.play("wait", "question", "sleep", "wait", "question", "amend amount=50", "approve", "sleep", "again")
	if h := s.View().Hold; h == nil || h.Args[0].Value.Text != "50" || len(h.Exchange) < 4 {
		t.Errorf("the hold is %+v", h)
	}
}
