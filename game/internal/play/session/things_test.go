package session

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/tools/prove"
	"countersign/internal/scenario"
	"countersign/oracle"
)

const (
	cloak = "../../../../examples/cloak.yaml"
	vault = "../../../../internal/rules/testdata/things.yaml"
)

var toTheVault = []string{"x clock", "n", "x desk", "take iron key", "get lamp", "s", "d"}

func TestCloakOfDarknessPlaysByTheUsualCommands(t *testing.T) {
	visit(t, cloak).
		types("i", ForMove, 0, "wearing the velvet cloak").
		types("X CLOAK.", ForMove, 1, "Black velvet").
		types("drop it", ForMove, 2, "somewhere meant for it").
		types("n", ForMove, 3, "the weather").
		types("e", ForMove, 3, "cannot go that way").
		types("x zebra", ForMove, 3, `no "zebra" here`).
		types("south", ForMove, 4, "cannot see your own hands").
		types("read the message", ForMove, 5, "feel about in the dark").
		types("go north", ForMove, 6, "The foyer").
		types("go to the cloakroom", ForMove, 7, "brass hook").
		types("take off cloak", ForMove, 8, "You take off").
		types("put cloak on", ForMove, 9, "You put on").
		types("hang the black cloak on the peg", ForMove, 10, "You put the velvet cloak on").
		types("look", ForMove, 10, "the velvet cloak on the small brass hook").
		types("e", ForMove, 11, "19:00").
		types("s", ForMove, 12, "sawdust").
		types("read message", Won, 13, "YOU HAVE WON")

	g := sit(t, cloak)
	g.play("s", "x message", "e", "n", "w", "drop cloak", "e", "s")
	g.shows("look at the message", "YOU HAVE LOST")
	g.rejects("n", "the game is lost")
	if v := g.View(); v.Won || !v.Lost || g.Planner.Moves(nil) != nil {
		t.Errorf("won %v and lost %v, with moves %v", v.Won, v.Lost, g.Planner.Moves(nil))
	}
}

func TestThingsAreHandledAsTheyAreWritten(t *testing.T) {
	g := sit(t, vault)
	g.shows("x door", "Oak.")
	g.shows("x Ann", "Ann")
	g.shows("look at the hall", "A hall.")
	g.rejects("take door", "cannot be moved")
	g.rejects("take ring", "Ann has the ring")
	g.rejects("drop email", "cannot part with")
	g.shows("wear hat", "You put on the hat", "+1")
	g.shows("n", "You can see the brass key in the box", "You can see the lamp")
	g.shows("x door", "Pine.")
	g.shows("take lamp", "You make to take the lamp", "no use for it yet")
	g.rejects("drop lamp", "not carrying")
	g.shows("x desk", "A key falls out")
	g.rejects("x furniture", "more than one thing: the box, the desk")
	g.play("take spare from box", "put spare in box")
	g.rejects("put hat on desk", "nothing can be put on or in the desk")
	if v := g.View(); v.Voice != 11 || v.Beat != 0 {
		t.Errorf("only the desk costs anything, yet voice is %d at beat %d", v.Voice, v.Beat)
	}
	g.play("sleep")
	g.shows("i", "You are carrying the email.")
}

func TestAThingIsAnArgumentATopicAndEvidence(t *testing.T) {
	g := sit(t, vault)
	if g.rejects("use stamp what=glove", "") != strings.ReplaceAll(g.rejects("use stamp what=yeti", ""), "yeti", "glove") {
		t.Error("a thing out of sight is told apart from none")
	}
	g.shows("ask ann about the clock", "Early yet.")
	g.shows("show clock to ann", "Early yet.")
	g.play(toTheVault...)
	g.play("x glove", "take glove", "use stamp what=glove", "expect stamped and has(glove)", "u", "deduce glove stopped")
	g.shows("show iron key to Ann", "That is the butler's.")
	g.shows("show glove to ann", "Ann now believes")
	g.play("tell ann butler")
	if !g.View().Won {
		t.Error("the glove did not count as evidence")
	}
}

func TestExitsDarknessAndScenesThatRepeat(t *testing.T) {
	g := sit(t, vault)
	g.shows("down", "The trap is locked.")
	g.shows("map", "The hall (you are here)", "down: unexplored", "Here now: Ann")
	g.play("n", "x desk", "take iron key", "s", "expect time == \"08:00\"")
	g.shows("d", "09:00 · The crypt", "Drip.")
	g.shows("x glove", "feel about", "Drip.")
	g.rejects("wear glove", "too dark")
	g.shows("drop iron key", "Drip.")
	g.play("expect drips == 3 and not knows(glove)", "sleep", "n")
	g.shows("map", "down: the crypt", "Seen here at 08:00: Ann")
}

func TestGuessingDoesNotPay(t *testing.T) {
	g := sit(t, vault)
	g.play(toTheVault...)
	g.play("x glove", "u")
	right, wrong := g.Read("deduce glove stopped").Forecast, g.Read("deduce glove rain").Forecast
	if right.Label, wrong.Label = "", ""; right != wrong || right.Cost == "" {
		t.Errorf("a preview tells %+v from %+v", right, wrong)
	}
	if slices.ContainsFunc(append(g.Planner.Moves(nil), g.Planner.Meanings()...), func(c world.Command) bool { return c.Verb == world.VerbDeduce }) {
		t.Error("a deduction is listed")
	}
	g.rejects("deduce", "2 to 4 different")
	g.rejects("deduce glove glove", "2 to 4 different")
	g.rejects("deduce glove rota rain", "rota")
	g.shows("deduce glove stopped rain", "Nothing follows", "2 tries") // more than is needed
	g.rejects("undo", "")
	g.play("deduce glove rain", "deduce rain late")
	g.rejects("deduce glove stopped", "think no more")
	g.play("sleep")
	g.shows("deduce the clock stopped and a glove in the vault", "It comes to you.", "Noted: The butler is the thief.")
	g.rejects("deduce stopped, glove", "already")
}

func TestHintsLeadThroughThingsExitsAndDeductions(t *testing.T) {
	for _, name := range []string{cloak, vault} {
		g := sit(t, name)
		var played []string
		for n := 0; !g.View().Over() && n < 30 && g.View().Day < 4; n++ {
			for g.play("hint"); g.hints.level < answer; {
				if shown := g.play("hint"); strings.Contains(shown, "crypt") && placeName(g.View(), "vault") == "" {
					t.Errorf("a hint names a place not yet seen: %s", shown)
				}
			}
			at := slices.IndexFunc(g.hints.path, func(s prove.Step) bool { return s.From == g.hints.at })
			played = append(played, g.hints.path[at].Move.String())
			g.play(played[n])
		}
		if !g.View().Won {
			t.Errorf("hints did not win %s: %q", name, played)
		}
	}
}

// Random play, with every free move read at each step and every secret's id tried in a line.
func TestNothingShowsAnUnseenPlaceThingOrFact(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	for range 10 {
		g := sit(t, vault)
		for range 25 {
			s := g.Planner.State()
			if s.Over() {
				break
			}
			shown := fmt.Sprint(g.View().Places, g.View().Ways, g.View().Things, g.play("map"), g.play("look"), g.play("moves"), g.play("notes"))
			for _, line := range []string{"go vault", "walk to the vault", "deduce butler rain", "show glove to ann", "put email in glove"} {
				r := g.Read(line)
				shown += fmt.Sprint(r.Problem, r.Forecast)
				for _, c := range r.Candidates {
					shown += c.Forecast.Label
				}
			}
			d := s.Domain()
			beenBelow := s.Is(world.Visited, d.Find(world.Places, "vault"))
			for secret, known := range map[string]bool{"crypt": beenBelow, "the glove": beenBelow, "butler did it": s.Is(world.Knows, d.Find(world.Facts, "butler"))} {
				if !known && strings.Contains(shown, secret) {
					t.Fatalf("%q is shown in %s", secret, shown)
				}
			}
			moves := g.Planner.Moves(nil)
			g.play(moves[dice.IntN(len(moves))].String())
		}
	}
}

func examplesOf(d *world.Domain) (all []string) {
	for _, t := range d.Tools {
		all = append(all, t.Examples...)
	}
	for _, t := range d.Topics {
		all = append(all, t.Examples...)
	}
	for _, f := range d.Facts {
		all = append(all, f.Examples...)
	}
	for _, p := range d.Places {
		all = append(all, p.Examples...)
	}
	return all
}

func TestTheVerbsForThingsSwallowNoStorysExamples(t *testing.T) {
	for _, name := range append(scenario.Bundled(), vault) {
		places := len(domain(t, name).Places)
		for start := range places { // since what is at hand differs
			d := domain(t, name)
			if d.Start = start; start > 0 && d.Props == nil {
				break
			}
			p, err := engine.Open(t.Context(), d, engine.Options{Oracle: oracle.Memory{}})
			if err != nil {
				t.Fatal(err)
			}
			s := New(p)
			for _, example := range append(examplesOf(d), "take the blame", "show me the email", "drop it", "put it to the vote", "deduce what you like") {
				r, taken := s.readWorld(example)
				if taken && !r.Heard && (r.Command.Verb != "" || r.Free != "") && s.isExample(plainLine(example)) {
					t.Errorf("%s: %q is read as %q %s", name, example, r.Command, r.Free)
				}
				if taken && onlySomeHave(r.Command.Verb) && r.Problem == "" && !s.View().Dark {
					t.Errorf("%s: %q is played as %q", name, example, r.Command)
				}
			}
		}
	}
	for _, line := range []string{"read the clock", "take the blame", "show me the email"} {
		if r := sit(t, vault).Read(line); !r.Heard || r.Command.Verb != world.VerbAsk {
			t.Errorf("%q is read as %+v", line, r)
		}
	}
}

func TestAToolsWordStillSignsItWhenItReadsLikeAVerbForThings(t *testing.T) {
	for _, tool := range []string{"drop_table", "take_over", "examine", "map", "inventory"} {
		if c, ok := Answer(strings.ReplaceAll(tool, "_", " "), &engine.Hold{Tool: tool}); !ok || c.Subject != tool {
			t.Errorf("%s is read as %q", tool, c)
		}
	}
}

func TestAStockWordIsNeverHeardAsTalk(t *testing.T) {
	g := sit(t, "high-water")
	g.play("x dial", "sleep")
	for line, want := range map[string]world.Verb{"x the town floods": world.VerbExamine, "deduce forecast drowning": world.VerbDeduce} {
		if got := g.Read(line); got.Command.Verb != want || got.Problem == "" {
			t.Errorf("%q is read as %q, %s", line, got.Command, got.Problem)
		}
	}
}
