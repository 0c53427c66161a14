package session

import (
	"slices"
	"strings"
	"testing"
)

const (
	toTwoOClock = "wait until 10:00; approve; wait; approve move_money; wait until 13:00; approve; wait"
	// From the fourth morning of the signed route, to 13:00 with all in hand.
	allInHand = "go gatehouse; use make_case; tell engineer old_crack; go hut; approve; request keeper send_spare; go quay; approve move_money;" +
		"tell pilot pumps_dry; request pilot give_drums; wait until 13:00; approve; tell pilot boat_outside"
)

func TestAFirstAfternoonPaysAtTheNextDawn(t *testing.T) {
	for choices, leads := range map[string]string{
		"use tell_board; wait; go clinic": "knows(postcard) and knows(eleven) and knows(sand) and not knows(mark_under) and not knows(foreknows)",
		"use all_well; wait; go hut":      "knows(mark_under) and knows(foreknows) and not knows(postcard) and not knows(eleven)",
	} {
		g := unaidedHarbour(t)
		g.runShows(toTwoOClock, "daily return")
		g.runShows(choices+"; expect voice >= 12; wait; expect "+leads, "the Board", "You gave the last hour")
	}
}

func TestLostAfternoonsDifferAndRunOut(t *testing.T) {
	g := unaidedHarbour(t)
	g.run("sleep; go quay; go hut; approve; deduce mark_under float_snagged; sleep")
	g.runShows(toTwoOClock, "pump house", "in a tin")
	g.runShows("go hut; use open_tin; go gatehouse; expect knows(postcard) and knows(pim_part); wait", `"deduce"`, "went through Abel's tin", "Nobody went to look")
	g.runShows("go pumps; "+toTwoOClock, "mangle", "a letter")
	g.runShows("go office; use read_letter; go quay; expect knows(reserve) and knows(channel); wait", "she saw you do it")
	g.run(toTwoOClock + "; go quay; expect knows(drums); go clinic; wait;" + toTwoOClock + "; wait; go hut; wait")
	g.runShows(toTwoOClock, "Maud can be convinced as late as four")
	g.runShows("wait", `"sleep" will take you`)
}

func TestTheLastAfternoonIsRemembered(t *testing.T) {
	for choices, wants := range map[string][]string{
		"use tell_board; go clinic; go quay":       {"chain on the Dunlin's wheel", "set crooked", "took the Dunlin's line"},
		"use all_well; go gatehouse; wait":         {"noise of a siren", "both his thumbs", "never did see Rhona"},
		"wait until 16:00; expect not knows(sand)": {"Your book lies open"},
	} {
		g := harbour(t, "signed", "4")
		g.runShows(allInHand+"; wait", "this one may be read", "Two people want you")
		g.runShows(choices+"; wait; expect ended(wednesday)", wants...)
	}
}

func TestAmendmentsOnceSignedTakeOneMove(t *testing.T) {
	g := sit(t, "high-water")
	g.runShows("wait until 10:00; approve; wait; amend amount=9,000; approve; wait until 13:00; amend hour=16; approve; sleep", "send the usual notes", "9,000")
	g.run("use send_notes; wait until 10:00; approve; wait until 14:00")
	g.run(`expect time == "14:00" and fuelled and clinic_paid and ran(hold_gate) and open_until == 16`)
	g.runShows("sleep; wait until 10:00; approve; wait", "10,200 is 200 over")
}

func TestAPartOfAThingHasItsOwnWords(t *testing.T) {
	g := sit(t, "high-water")
	for _, c := range [][3]string{{"look", "strongroom", "green book"}, {"go quay", "shed", "tarpaulin"}, {"go clinic; approve", "beds", "blind"}} {
		g.run(c[0])
		_, whole, _ := strings.Cut(g.play("examine "+c[1]), ".")
		if part := g.play("examine " + c[2]); !strings.Contains(part, c[2]) || strings.Contains(part, whole) {
			t.Errorf("the %s: %s", c[2], part)
		}
	}
}

func TestUsingAThingIsItsToolOrALook(t *testing.T) {
	g := sit(t, "high-water")
	g.run("go quay")
	g.reads("use radio => examine quay.radio")
	g = harbour(t, "foretold", "5")
	g.run("go quay")
	g.reads("use radio => use call_boat\nuse the radio => use call_boat")
}

func TestTheNotebookHasOnlyBeliefsThatWereShown(t *testing.T) {
	g := sit(t, "high-water")
	for _, c := range [][2]string{{"ask apprentice about gate", "Pim"}, {"tell treasurer cracked_bearing", "Pim Odile"}} {
		if g.run(c[0]); !slices.Equal(g.View().Notes[0].BelievedBy, strings.Fields(c[1])) {
			t.Errorf("after %q it is believed by %v", c[0], g.View().Notes[0].BelievedBy)
		}
	}
	for _, p := range g.View().People {
		if knowsThem := p.Credits != nil; knowsThem != p.Present {
			t.Errorf("%s credits %v", p.Name, p.Credits)
		}
	}
}

func TestOneAndTwoOClockEachOfferAChoiceOfLeads(t *testing.T) {
	const toOneOClock = "sleep; wait until 10:00; approve; wait; approve move_money; wait until 13:00; approve"
	g := unaidedHarbour(t)
	g.runShows(toOneOClock, "the clinic's nurse")
	g.run("use listen_in; expect knows(sand) and not knows(reserve)")
	g.rejects("use own_up", "")
	g.runShows("wait; use gate_file; expect knows(stub) and voice >= 12", "one file")
	g.rejects("use boat_file", "")
	g.runShows(toOneOClock, "Joss's mother")
	g.run("use own_up; expect knows(drums) and not knows(rhona_debt)")

	for choice, want := range map[string]string{"sound_siren": "beds upstairs for nothing", "no_siren": "what it was spared"} {
		harbour(t, "signed", "4").runShows(allInHand+"; use "+choice+"; wait until 16:00; wait; expect ended(wednesday)", "The sexton rings", want)
	}
}
