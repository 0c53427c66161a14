package session

import (
	"testing"

	"countersign/engine"
)

func TestPeopleAreExpectedWhereTheyWereSeenNearestTheNextBeat(t *testing.T) {
	places := []engine.Place{{ID: "yard", Name: "the yard"}, {ID: "loft", Name: "the loft"}}
	for want, timetable := range map[string][]string{
		"loft": {"the yard", "the yard", "the loft", "the yard"},
		"yard": {"the loft", "", "", "the yard"},
		"":     {"", "", "", ""},
	} {
		if got := expected([]engine.Person{{ID: "boy", Timetable: timetable}}, places, 1)["boy"]; got != want {
			t.Errorf("%q: expected at %q, want %q", timetable, got, want)
		}
	}
}

func TestLooseLinesAreReadInPlay(t *testing.T) {
	g := sit(t, "high-water")
	for line, want := range map[string]string{
		"wait until three":           "wait until 15:00",
		"wait until dusk":            "wait until " + g.View().Beats[len(g.View().Beats)-1].String(),
		"follow Odile to the clinic": "go clinic",
		"go find Maud":               "go gatehouse", // as Pim has just said
	} {
		if got := g.Read(line).Command.String(); got != want {
			t.Errorf("%q is read as %q, want %q", line, got, want)
		}
	}
}

func TestAFreeMovesWordIsNotAlwaysThatMove(t *testing.T) {
	g := sit(t, mill)
	for line, want := range map[string]Free{
		"LOOK # again": Look, "notes rot": Notes, "why": Why, "why Mila": Why,
		"look at the wheel": "", "why is it so loud": "", "expect day == 1": "", "# look": "",
	} {
		if got := g.Read(line).Free; got != want {
			t.Errorf("%q is read as the free move %q, want %q", line, got, want)
		}
	}
	g.rejects("expect", "`expect CONDITION`")
	g.rejects("look around", "`look`")
}
