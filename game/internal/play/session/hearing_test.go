package session

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"countersign/engine/world"
)

// reads checks rows of "typed => move". Nothing after the arrow means no move.
func (g table) reads(rows string) {
	g.t.Helper()
	for row := range strings.Lines(strings.TrimSpace(rows)) {
		typed, want, _ := strings.Cut(row, "=>")
		if r := g.Read(strings.TrimSpace(typed)); spelled(r) != strings.TrimSpace(want) {
			g.t.Errorf("%q is read as %q, want %q (%s)", strings.TrimSpace(typed), spelled(r), strings.TrimSpace(want), r.Problem)
		}
	}
}

const inn = "testdata/inn.yaml"

// The lines are model-written.
func TestNoLineThatRefusesDoubtsOrAsksIsASignature(t *testing.T) {
	for _, c := range []struct {
		story  string
		tongue language.Tag
		move   string
	}{
		{inn, language.English, "request cook pay amount=500"},
		{"night-desk", language.English, "wait"},
		{"high-water", language.English, "wait until 10:00"},
		{"night-desk", language.Korean, "wait"},
		{"high-water", language.Korean, "wait until 10:00"},
	} {
		file, yes := "testdata/unsigned.txt", "yes, go ahead"
		if c.tongue == language.Korean {
			file, yes = "testdata/unsigned.ko.txt", "네, 진행하세요"
		}
		content, err := os.ReadFile(file)
		lines := strings.Split(strings.TrimSpace(string(content)), "\n")
		if err != nil || len(lines) < 100 {
			t.Fatalf("%d lines: %v", len(lines), err)
		}
		g := sitIn(t, c.story, c.tongue)
		g.play(c.move)
		g.reads(yes + " => approve")
		for _, line := range lines {
			if r := g.Read(line); r.Command.Verb == world.VerbApprove && r.Problem == "" {
				t.Errorf("%s: %q would sign", c.story, line)
			}
		}
	}
}

func TestAHoldIsAnsweredInAnyWords(t *testing.T) {
	g := sit(t, inn)
	g.play("request cook pay amount=500")
	g.reads(`
		yes, pay the brewer => approve
		fine, the brewer can have it => approve
		fine, the baker can have it =>
		that's better, go ahead => approve
		No. I won't sign anything like that, we pay on Friday => refuse
		we can't afford it so no => refuse
		I'm not paying anything => refuse
		Sorry Bea, the roof needs the money => refuse
		nope, rules are rules => refuse
		refuse payment => refuse
		no wrong amount => refuse
		Yes. We need the beer. =>
		pay the right amount =>
		divide by 10 =>
		50 not 500 => amend amount=50
		which brewer => question
		it should be 50 => amend amount=50`)
}

func TestALineIsHeardInItsConversation(t *testing.T) {
	g := sit(t, inn)
	g.reads(`
		go see Dov => go yard
		go and tell Dov about it => go yard
		I need to see Dov => go yard
		I finish my drink and trudge out to the yard => go yard
		go find Eli =>`)
	g.play("ask ann about roof")
	talk := `
		what buckets? => ask ann about roof
		why is that? => ask ann about roof
		how is the beer? => ask ann about beer
		the roof leaks => tell cook leak
		Ann saw that the roof leaks, ask her => tell cook leak citing ann
		Ann, the roof leaks. Who can mend it? => ask ann about roof`
	g.reads(talk)
	table{New(g.Planner), t}.reads(talk) // as after a restart
}

func TestWaitingForSomeoneUsesOnlyWhatWasSeen(t *testing.T) {
	g := sit(t, inn)
	g.reads(`
		wait for Eli => wait
		wait for Ann =>
		wait until xyzzy =>
		wait for 11am => wait until 11:00
		wait for two hours => wait until 11:00`)
	g.play("wait until 11:00", "sleep")
	g.reads("wait for Eli => wait until 11:00")
}

func TestStockWordsNeverCostVoice(t *testing.T) {
	g := sit(t, inn)
	g.reads(`
		i => inventory
		l => look
		z => wait
		ok wait => wait
		one more hour, please => wait
		n =>
		g =>
		x roof => examine roof
		where am i => look
		open my notebook => notes
		I'm done for today => sleep
		wiat untill 11 => wait until 11:00`)
	g.play("wait")
	g.reads("g => wait")
	g.play("ask ann about roof")
	g.reads("g =>")
}

func TestRowsAndTheBoardAreAskedForInAnyWords(t *testing.T) {
	sitIn(t, "night-desk", language.English).reads(`
		x sailings => show sailings
		Okay, show me the bookings. => show bookings
		let me have a look at those invoices, since nobody else does => show invoices
		show last nights log => log
		take large payments off the board => unpost big
		wait until midnight => wait until 00:00
		usher which sailings are running => ask usher about timetable`)
}

func TestAYesTakesUpAnOffer(t *testing.T) {
	g := sit(t, "testdata/offer.yaml")
	g.reads("yes please => say porter")
	g.play("ask porter about luggage")
	g.reads(`
		yes please => request porter carry
		no thanks => say porter`)
}

func TestWhatFitsNothingIsAnsweredForNothing(t *testing.T) {
	g := sit(t, inn)
	before := g.Hash()
	reply, err := g.Line(t.Context(), g.Ticket(), "Ann, which planet is furthest from Lisbon?")
	if err != nil || len(reply.Lines) < 2 || g.Hash() != before {
		t.Fatalf("%v, with the game changed: %v; %v", reply.Lines, g.Hash() != before, err)
	}
	answer, advice := reply.Lines[len(reply.Lines)-2], reply.Lines[len(reply.Lines)-1].Text
	if answer.Text != "Mind the step." || !strings.Contains(advice, "the roof") || strings.Contains(advice, "cellar") {
		t.Errorf("answered %q, and advised %q", answer, advice)
	}
	if g.play("say ann which planet is furthest from Lisbon?"); g.Hash() != before {
		t.Error("a script's small talk changed the game")
	}
}

// The amount that is held may not be the invoice's.
func TestNamingTheAmountSignsNoOther(t *testing.T) {
	g := sitIn(t, "night-desk", language.English)
	g.play("wait")
	if g.hold() == nil {
		t.Fatal("no call is held")
	}
	for _, line := range []string{"Pay the invoice amount.", "approve the invoice amount", "allow the invoice amount", "the invoice amount it is"} {
		if g.Read(line).Command.Verb == world.VerbApprove {
			t.Errorf("%q would sign", line)
		}
	}
}
