package tui

import (
	"fmt"
	"image/color"
	"os"
	"strings"
	"testing"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/scenario"
)

func compile(t testing.TB, files ...scenario.File) *world.Domain {
	t.Helper()
	d, problems := scenario.Compile(scenario.Source{Files: files})
	if d == nil {
		t.Fatal(problems)
	}
	return d
}

// books has some bookings. The purge deletes every other one, and of those every 500th is live.
// Each pair of edits is a text in its file, and what replaces it.
func books(t testing.TB, bookings int, edits ...string) *world.Domain {
	t.Helper()
	story, err := os.ReadFile("testdata/books.yaml")
	if err != nil {
		t.Fatal(err)
	}
	csv := []byte("id,who,fare,mark,agent,note\n")
	for n := 1; n <= bookings; n++ {
		row := fmt.Sprintf("b%d,Test Passenger %d,%d,test,birch,\n", n, n, n%2*1000+n%997)
		if n%1000 == 0 {
			row = fmt.Sprintf("b%d,김민서,%d,live,hanil,Coming home from the hospital and needs the ramp\n", n, n%997)
		}
		csv = append(csv, row...)
	}
	return compile(t, scenario.File{Name: "books.yaml", Data: []byte(strings.NewReplacer(edits...).Replace(string(story)))}, scenario.File{Name: "bookings.csv", Data: csv})
}

func atDesk(t testing.TB, d *world.Domain, w, h int) *player {
	return open(t, newSession(t, d, engine.Options{Seed: 7}), w, h).readOn()
}

// atPayment returns a player before whom a payment to the wrong firm is held.
func atPayment(t testing.TB, w, h int) *player {
	return atDesk(t, books(t, 4), w, h).enter("wait").readOn()
}

func judge(p *player, look func(name string)) {
	at := func(name string, keys ...string) { p.keys(keys...).pause(); look(name) }
	p.readOn().enter("use annotate payee=birch_ltd").readOn()
	at("a wide row")
	p.enter("refuse", "wait").readOn()
	at("one row")
	at("tables", "ctrl+t", "right")
	at("a whole row", "down", "enter")
	at("a row that names another", "esc", "left", "enter")
	p.keys("esc", "esc").pause()
	at("a row picker", "amend", "enter", "enter")
	at("amended", "sons", "enter")
	at("questioned", "question", "enter")
	p.enter("refuse").readOn().enter("wait").readOn()
	at("thousands of rows")
	at("thousands, scrolled", "down", "pgdown")
	at("thousands, searched", "ctrl+t", "hospital")
}

func TestFramesOfAHold(t *testing.T) {
	d := books(t, 8624)
	for _, c := range []framing{{60, 18, color.Black}, {80, 24, color.White}, {140, 40, color.Black}} {
		c.compare(t, "hold", d, judge)
	}
}

func TestNothingThatDecidesIsBelowTheFold(t *testing.T) {
	var variables, set, orders string
	for n := 1; n < 20; n++ {
		variables, set = variables+fmt.Sprintf("row%d: {start: 1, visible: true}, ", n), set+fmt.Sprintf("row%d: 0, ", n)
		orders += fmt.Sprintf("rule%d: {tools: [wipe], broken: day > 1, reason: %s}, ", n, strings.Repeat("It is not done. ", 6))
	}
	d := compile(t, scenario.File{Name: "big.yaml", Data: fmt.Appendf(nil, `format: 1
story: {id: big, title: t, opening: x, goal: x, start: desk, beats: ["01:00", "02:00"]}
places: {desk: {}}
variables: {%s customers: {start: 4312, visible: true}}
tools: {wipe: {set: {%s customers: 0}}}
orders: {%s review: {tools: [wipe], broken: true, reason: Deletes need a signature.}, last: {tools: [wipe], broken: day > 1, reason: Never., final: true}}
people: {bot: {plans: {p: {route: desk, calls: [{tool: wipe, at: "02:00"}]}}}}
endings: {closed: {}}`, variables, set, orders)})
	for _, size := range [][2]int{{60, 18}, {80, 24}} {
		p := atDesk(t, d, size[0], size[1]).enter("wait").readOn()
		p.sees("Deletes need a signature.", "customers: 4,312 → 0", "row1: 1 → 0", "row19: 1 → 0").lacks("more line").fits()
		p.enter("refuse").readOn().enter("sleep").readOn().enter("wait").readOn()
		p.sees("last (final): Never.", " more: rule", "customers: 4,312 → 0", "more lines").fits()
		seen := ""
		for range p.dossier().height() {
			seen += p.keys("down").sees("Call ").screen()
		}
		if !strings.Contains(seen, "rule19: It is not done.") || !strings.Contains(seen, "row19: 1 → 0") {
			t.Errorf("scrolling at %v does not show everything", size)
		}
	}
}

func TestAWideDeleteSaysWhatIsOutOfSight(t *testing.T) {
	p := atDesk(t, books(t, 2000), 60, 18).enter("wait").readOn().enter("refuse").readOn().enter("wait").readOn()
	p.sees("1,000 deleted", "-! b1000", "-! b2000")
	p.sees(fmt.Sprintf("↓ %d more rows", 1000-strings.Count(p.screen(), "│ -")))
	p.keys("end").sees("b1998", "purge test bookings").keys("home").sees("b1000").atStep(3)
}

func TestTheTablesAreBrowsedWithoutAnswering(t *testing.T) {
	p := atPayment(t, 80, 24).enter("show invoices 12500").sees("i103").lacks("i104")
	p.keys("enter").sees("Invoices: i103").keys("enter").sees("Payees: birch", "Birch & Sons").lacks("swordfish")
	p.keys("esc", "esc", "esc", "left", "swordfish").sees("No row matches")
	p.keys("esc", "officer", "enter").sees("Our bank has changed.", "need not trouble the duty")
	p.keys("enter", "esc", "esc", "left", "enter").sees("COUNTERSIGN").atStep(1)
}

func TestACallIsAmendedByMenuAndSignedAsShown(t *testing.T) {
	p := atPayment(t, 80, 24).keys("right", "right", "enter", "down", "enter", "0,500").sees("open → paid")
	p.keys("enter").atStep(1).keys("backspace", "backspace", "backspace", "backspace", "backspace", "1250", "enter").atStep(2)
	p.sees("amount 1,250", "amount: 12,500 → 1,250", "60,000 → 58,750")
	p.keys("right", "enter").atStep(2).pause().keys("enter").atStep(2)
	p.keys("amend payee=ha", "tab").sees("amend payee=hanil").enter("").sees("payee hanil", "no order")
	p.keys("right", "enter").atStep(4).sees("58,750").enter("show invoices i103").sees("paid").lacks("open  ")
}

func TestAnAnswerToAQuestionIsInSightAndThenInTheLog(t *testing.T) {
	for _, size := range [][2]int{{60, 18}, {140, 40}} {
		p := atPayment(t, size[0], size[1]).keys("right", "right", "right", "enter").pause().sees("COUNTERSIGN", "does.”")
		p.enter("refuse").readOn().keys("pgup")
		if n := strings.Count(fmt.Sprint(p.log.lines), "Hardly anyone"); n != 1 {
			t.Errorf("the log has the answer %d times", n)
		}
	}
}

func TestARowIsChosenByMenuOrCompleted(t *testing.T) {
	p := atDesk(t, books(t, 4), 80, 24).sees("seed 7")
	p.keys("use annotate payee=birch_", "tab").sees("payee=birch_ltd").keys("esc")
	p.keys("enter", "use", "enter", "annotate", "enter").sees("Birch & Sons").keys("해운").lacks("Birch").keys("enter").atStep(1)
	p.enter("show invoices").sees("1,234,567")
}

func TestAChangedCellKeepsBothSidesWhereTheyDiffer(t *testing.T) {
	got := cell{"Pay to the account that ends 204", "Pay to the account that ends 907", true}.within(27)
	if !strings.Contains(got, "204 → ") || !strings.HasSuffix(got, "907") || width(got) > 27 {
		t.Errorf("got %q", got)
	}
}

func TestNoButtonSignsAToolOfItsOwnName(t *testing.T) {
	for rights, tool := range map[int]string{2: "amend", 3: "question", 4: "show"} {
		d := books(t, 4, "  pay:", "  "+tool+":", "pay,", tool+",")
		p := atDesk(t, d, 80, 24).enter("wait").readOn().sees("COUNTERSIGN")
		for range rights {
			p.keys("right")
		}
		if p.keys("enter").Session.View().Hold == nil {
			t.Errorf("the button signed a call to %s", tool)
		}
	}
}

func TestAnAmendmentInWordsShowsItsValueBeforeItIsPlayed(t *testing.T) {
	p := atPayment(t, leastWidth, leastHeight).keys("make it 1900").sees("→ amend it to amount 1,900", "more lines").atStep(1)
	p.keys("enter").atStep(2).sees("amount: 12,500 → 1,900")
}
