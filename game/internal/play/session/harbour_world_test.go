package session

import (
	"os"
	"slices"
	"strings"
	"testing"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/scenario"
	"countersign/oracle"
)

// A glimpse is one of high-water's passages, its concrete nouns, and the moves that lead on to it from the last glimpse.
type glimpse struct{ moves, passage, nouns string }

// The nouns are model-labelled, from the narration of every place and of every scene that day 1 can show.
// Names, similes, and places that are only mentioned are left out. Each list is one game.
var outings = [][]glimpse{{
	{"", "places.office", "cot stamp strongroom door chart orders nail room"},
	{"", "scenes.first_morning", "boy overalls mug tea"},
	{"go gatehouse", "places.gatehouse", "room mouth floor gate"},
	{"", "scenes.maud_at_work", "woman screwdriver machinery handle ear line"},
	{"wait; approve; wait; approve move_money", "scenes.cover_off", "cover bearing thumbnail crack floor"},
	{"wait", "scenes.pigeon", "pigeon motor"},
	{"wait; approve", "scenes.lunch", "lunch rule"},
	{"wait", "scenes.sweeping", "flakes bearing broom"},
	{"", "scenes.first_return", "postman form"},
	{"go quay", "places.quay", "boats windows pots steps mooring shed aerial"},
	{"", "scenes.full", "wind drains gulls children lines water"},
	{"wait", "scenes.last_hour", "lamps tide"},
}, {
	{"go pumps", "places.pumps", "pumps river chalk"},
	{"", "scenes.dipstick", "notice gate river wall tank stick"},
	{"wait; approve", "scenes.pim_at_work", "pumps joint"},
	{"go quay; approve move_money", "scenes.seal", "seal steps glove head"},
	{"go clinic", "places.clinic", "town beds urn door"},
	{"", "scenes.receipt", "man oxygen cylinders lorry receipt beds"},
	{"", "scenes.urn", "nurse honey"},
	{"go office; approve", "scenes.odile_back", "card lozenges counter ruler"},
	{"go quay", "scenes.thanks", "sandwich mooring"},
	{"go pumps", "scenes.heron", "river heron stone"},
	{"go clinic", "scenes.mopping", "nurse slippers sill mop sand door"},
}, {
	{"go hut", "places.hut", "box wall gauge chair well sea"},
	{"", "scenes.in_the_hut", "man cup drip roof"},
	{"wait; refuse; wait; refuse; go office", "places.office", "card counter"},
	{"wait; refuse; wait", "scenes.odile_at_work", "column"},
	{"sleep; wait until 10:00; refuse; wait; refuse; wait until 13:00; refuse; go pumps", "scenes.carrier", "tanker door driver"},
	{"sleep; wait until 10:00; refuse; wait; refuse; wait until 13:00; refuse; go hut", "scenes.shaving", "lid gauge"},
	{"sleep; wait until 10:00; refuse; wait; refuse; wait until 13:00; refuse; go clinic", "scenes.haircut", "nurse hair woman bed"},
	{"sleep; go quay; go hut; approve; go pumps; amend amount=9,000; approve", "places.pumps", "diesel fillings"},
	{"go gatehouse; tell engineer mark_under citing apprentice; tell engineer float_snagged; tell engineer no_room", "places.gatehouse", "cone mast"},
	{"wait; refuse; wait until 16:00", "places.gatehouse", "smoke window sea"},
}}

// answersTo reports whether examining a noun gives a thing of that name, or words that mention it.
// Being another word for something nearby is not enough.
func (g table) answersTo(noun string) bool {
	r := g.Read("examine " + noun)
	if r.Command.Verb != world.VerbExamine || len(g.things(noun)) != 1 {
		return false
	}
	return strings.Contains(strings.ToLower(g.play("examine "+noun)), noun)
}

func TestNineInTenOfHighWatersNounsCanBeExamined(t *testing.T) {
	src, err := scenario.Read("high-water")
	if err != nil {
		t.Fatal(err)
	}
	d, passages, err := scenario.Passages(src)
	if err != nil {
		t.Fatal(err)
	}
	total, mute, listed := 0, []string(nil), map[string]bool{}
	for _, game := range outings {
		g := sit(t, "high-water")
		for _, s := range game {
			g.run(s.moves)
			listed[s.passage] = true
			for noun := range strings.FieldsSeq(s.nouns) {
				if !slices.ContainsFunc(passages, func(p scenario.Passage) bool {
					return strings.HasPrefix(p.Path, s.passage+".text") && strings.Contains(strings.ToLower(p.Words), noun)
				}) {
					t.Errorf("%s does not name %q", s.passage, noun)
				}
				if total++; !g.answersTo(noun) {
					mute = append(mute, s.passage+": "+noun)
				}
			}
		}
	}
	for _, p := range d.Places {
		if !listed["places."+p.ID] {
			t.Errorf("the nouns of %s are not listed", p.ID)
		}
	}
	if t.Logf("%d of %d nouns have no answer: %q", len(mute), total, mute); 10*len(mute) > total {
		t.Error("that is over one in ten")
	}
}

func unaidedHarbour(t *testing.T) table {
	t.Helper()
	p, err := engine.Open(t.Context(), domain(t, "high-water"), engine.Options{Oracle: new(oracle.Memory), Unaided: true})
	if err != nil {
		t.Fatal(err)
	}
	return table{New(p), t}
}

func TestHighWatersConclusionsCanBeDrawnBeforeAnyoneSaysThem(t *testing.T) {
	g := unaidedHarbour(t)
	for _, c := range []struct{ moves, premises, conclusion string }{
		{"go gatehouse; examine floor; examine sheet", "flakes cover_booked", "cracked_bearing"},
		{"go pumps; approve", "river tank_low", "short_pumping"},
		{"sleep; go hut; examine cup", "foreknows same_day", "keeper_remembers"},
		{"go quay; approve", "mark_under float_snagged", "no_room"},
		{"", "short_pumping no_room", "pumps_dry"},
		{"examine mooring", "late_boat no_room", "boat_outside"},
		{"examine Joss; go office; approve move_money; examine chart", "ledges watching", "boat_where"},
		{"go clinic; examine urn; examine door", "eleven sand", "ward"},
		{
			"go gatehouse; refuse; tell engineer mark_under; tell engineer float_snagged; tell engineer no_room;" +
				"wait until 16:00; wait; go hut; examine postcard", "postcard cracked_bearing", "old_crack",
		},
	} {
		g.run(c.moves + "; expect not knows(" + c.conclusion + "); deduce " + c.premises + "; expect knows(" + c.conclusion + ")")
	}
}

func TestHighWaterIsWonUnaidedByThinkingAhead(t *testing.T) {
	route, err := os.ReadFile("../../../testdata/routes/high-water-foreseen.play")
	if err != nil {
		t.Fatal(err)
	}
	const told = "tell engineer mark_under\n"
	g := unaidedHarbour(t)
	g.run(strings.Replace(string(route), told, "deduce mark_under float_snagged\n"+told, 1))
	if v := g.View(); !v.Won || v.Day != 3 {
		t.Errorf("on day %d, won is %v", v.Day, v.Won)
	}
}

func TestWhatMaudOnceBelievedTakesOneMove(t *testing.T) {
	harbour(t, "signed", "2").run("go gatehouse; expect not case_made")
	harbour(t, "signed", "4").run("go gatehouse; use make_case; expect believes(engineer, no_room) and believes(engineer, gate_jams)")
	harbour(t, "foretold", "3").runShows("wait; go gatehouse; refuse; use make_case; expect not believes(engineer, no_room)", "no mood")
}

func TestMaudHasFreshWordsOnThreeDaysRunning(t *testing.T) {
	g, heard := harbour(t, "signed", "3"), map[string]bool{}
	for range 3 {
		g.run("go gatehouse")
		for _, fact := range []string{"mark_under", "float_snagged", "no_room", "gate_jams"} {
			_, said, _ := strings.Cut(g.play("tell engineer "+fact), "“")
			if said, _, _ = strings.Cut(said, "”"); heard[said] {
				t.Errorf("she says %q again", said)
			}
			heard[said] = true
		}
		g.run("sleep")
	}
}

func TestATopicMarkedAsHavingMoreTeachesSomething(t *testing.T) {
	for _, day := range []string{"2", "3", "4"} {
		g, asked := harbour(t, "signed", day), 0
		for _, place := range []string{"gatehouse", "hut", "quay"} {
			for g.run("go " + place); g.View().Hold != nil; {
				g.run("refuse")
			}
			v := g.View()
			who := v.People[slices.IndexFunc(v.People, func(p engine.Person) bool { return p.Present })].ID
			for range 3 {
				v = g.View()
				at := slices.IndexFunc(v.Topics, func(t engine.Topic) bool { return slices.Contains(t.More, who) })
				if at < 0 {
					break
				}
				asked++
				if g.run("ask " + who + " about " + v.Topics[at].ID); len(g.View().Notes) == len(v.Notes) {
					t.Errorf("day %s: %s has nothing new on %s", day, who, v.Topics[at].ID)
				}
			}
		}
		if asked == 0 {
			t.Errorf("no topic is marked on day %s", day)
		}
	}
}

func TestKindnessAndPassingMentionsAreAnswered(t *testing.T) {
	g := harbour(t, "foretold", "2")
	for line, want := range map[string]string{
		"Pim, it's not your fault":          "as if they'd thought about it",
		"Odile, your secret is safe":        "cannot count past six",
		"Pim, what happens at ten o'clock?": "Maud rings you at ten",
	} {
		g.shows(g.Read(line).Command.String(), want)
	}
}

func TestAbelsFurnitureCanBeSeenThrough(t *testing.T) {
	const looked = "go gatehouse; examine stub; go hut; approve; examine rail; examine footstool; expect not knows(socket); sleep;"
	unaidedHarbour(t).run(looked + "deduce stub socket; go hut; expect knows(crank) and not knows(gate_jams)")
	unaidedHarbour(t).run(looked + "go gatehouse; examine floor; deduce flakes cover_booked; deduce sacking cracked_bearing; expect knows(spare)")

	g := unaidedHarbour(t)
	g.run(looked)
	g.reads("Odile, can I see the green book? => ask treasurer about green_book")
	g.run("go hut")
	g.reads(`Abel, is that curtain rail the hand crank for the gate? => ask keeper about rail
		Abel, is the footstool a spare bearing? => ask keeper about footstool
		Abel, what used to fit on the stub? => ask keeper about stub
		Abel, it is the same Tuesday for me too => ask keeper about repeat
		sit with Abel => use sit_down`)
	g.run("ask keeper about rail; ask keeper about footstool; expect knows(crank) and knows(spare)")
	g.shows("request keeper bring_crank", "Get her to try it")
}

func TestAdviceAndComplaintsGiveNames(t *testing.T) {
	g := unaidedHarbour(t)
	g.run("examine dial; go gatehouse; examine floor; examine sheet")
	reply, err := g.Line(t.Context(), g.Ticket(), "Maud, can owls juggle?")
	if err != nil || !slices.ContainsFunc(reply.Lines, func(l engine.Line) bool { return strings.Contains(l.Text, "`talk Maud`") }) {
		t.Errorf("small talk is answered with %v, %v", reply.Lines, err)
	}
	g.rejects("deduce ninety centimetres", "none of your notes is called")
	g.rejects("tell engineer nonsense", "steel flakes under the bearing")
	for _, line := range []string{"deduce steel flakes and booked", "deduce floor + no fault reported"} {
		if got := g.Read(line).Command.Subject; got != "flakes cover_booked" {
			t.Errorf("%s: the notes are %q", line, got)
		}
	}
}

func TestOrdersAreNotOfferedForTakingDownOnceTheyStay(t *testing.T) {
	g := sit(t, "night-desk")
	g.shows("orders", "unpost")
	for g.run("wait"); g.View().Hold != nil; {
		g.run("refuse")
	}
	g.shows("orders", "taken down only at 22:00")
}
