package tui

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/script"
	"countersign/internal/lang"
	"countersign/internal/rules"
	"countersign/internal/scenario"
)

// way finds which item to pick in each menu to reach a move.
func way(u *menu, c world.Command) []int {
	for n, i := range u.items {
		if i.next == nil && i.move != nil && i.move.Command.String() == c.String() {
			return []int{n}
		}
		if i.next != nil {
			if rest := way(i.next(), c); rest != nil {
				return append([]int{n}, rest...)
			}
		}
	}
	return nil
}

// arrowTo makes a move with arrows and Enter alone, but for a critical call's word.
func (p *player) arrowTo(c world.Command) {
	p.t.Helper()
	switch p.readOn(); {
	case c.Verb == world.VerbApprove && c.Subject != "":
		p.enter(c.Subject)
	case c.Verb == world.VerbApprove:
		p.keys("right", "enter")
	case c.Verb == world.VerbRefuse:
		p.keys("left", "enter")
	case p.modal != nil: // sleeping on a hold refuses it too
		p.keys("left", "enter").arrowTo(c)
	default:
		if p.keys("enter"); c.Verb == world.VerbAgain && c.Day == 0 {
			c.Day = p.view.Day - 1
		}
		picks := way(p.menus[0], c)
		if picks == nil {
			p.t.Fatalf("no menu leads to %s", c)
		}
		for _, pick := range picks {
			for u := p.menus[len(p.menus)-1]; !u.picked || u.at != pick; {
				p.keys("down")
			}
			p.keys("enter")
		}
		if p.advisor != nil {
			p.keys("right", "enter")
		}
	}
}

func TestTheGameCanBeWonWithArrowsAndEnter(t *testing.T) {
	route, err := os.ReadFile("../../../testdata/routes/high-water-signed.play")
	if err != nil {
		t.Fatal(err)
	}
	p := open(t, newSession(t, load(t, "high-water"), engine.Options{Seed: 1}), 80, 24)
	for line := range strings.Lines(string(route)) {
		if parsed, _ := script.Parse(line); parsed.Verb != "" {
			p.arrowTo(parsed)
		}
	}
	p.readOn().keys("down", "down", "down", "down", "down", "down").sees("THE END")
}

var secret = regexp.MustCompile(`§(\d+)§`)

// wander makes a random legal move, or presses some random keys.
func (p *player) wander(dice *rand.Rand, look func()) {
	d := p.Session.Planner.State().Domain()
	fact := d.Facts[dice.IntN(len(d.Facts))]
	keys := []string{"enter", "enter", "enter", "down", "down", "down", "up", "left", "right", "right", "tab", "esc", "pgup", "ctrl+n", "ctrl+o", "t", "§"}
	switch dice.IntN(4) {
	case 0:
		for range 12 {
			p.keys(keys[dice.IntN(len(keys))]).pause()
			look()
		}
	case 1: // a guess at a fact, by its id or in the author's own words
		guesses := append([]string{"tell " + d.People[dice.IntN(len(d.People))].ID + " " + fact.ID, "notes " + fact.ID}, fact.Examples...)
		p.send(tea.PasteMsg{Content: guesses[dice.IntN(len(guesses))]})
		look()
		p.keys("enter").pause()
	default:
		if moves := p.Session.Planner.Moves(nil); len(moves) > 0 {
			verb := moves[dice.IntN(len(moves))].Verb
			if dice.IntN(2) == 0 && p.view.Hold == nil {
				verb = world.VerbGo
			}
			moves = slices.DeleteFunc(moves, func(c world.Command) bool { return c.Verb != verb })
			p.send(tea.PasteMsg{Content: moves[dice.IntN(len(moves))].String()})
			look()
			p.keys("enter").pause()
		}
	}
	for look(); !p.view.Won && (p.book != nil || p.menus != nil || p.advisor != nil || p.story != nil || p.modal == nil && p.waiting()); look() {
		p.keys(map[bool]string{true: "esc", false: "enter"}[p.book != nil || p.menus != nil || p.advisor != nil]).pause()
	}
	if p.modal != nil || !p.prompt.field.empty() {
		p.keys("esc")
	}
}

func TestNoScreenShowsAnUnlearnedFact(t *testing.T) {
	for _, name := range scenario.Bundled() {
		d := load(t, name)
		for i := range d.Facts { // short enough never to be wrapped or clipped
			d.Facts[i].Name, d.Facts[i].Text = fmt.Sprintf("§%d§", i), fmt.Sprintf("§%d§", i)
		}
		shown := map[int]bool{}
		for seed := range uint64(2) {
			p := open(t, newSession(t, d, engine.Options{Seed: int64(seed)}), 80+60*int(seed), 24+16*int(seed)).keys("enter")
			dice := rand.New(rand.NewPCG(seed, 1))
			for range 90 {
				p.wander(dice, func() {
					for _, match := range secret.FindAllStringSubmatch(p.View().Content, -1) {
						fact, _ := strconv.Atoi(match[1])
						if shown[fact] = true; !p.Session.Planner.State().Is(world.Knows, fact) {
							t.Fatalf("%s, seed %d: the screen shows %s:\n%s", name, seed, d.Facts[fact].ID, p.screen())
						}
					}
				})
			}
		}
		if len(shown) < 3 {
			t.Errorf("%s: only %d facts were ever shown, which proves too little", name, len(shown))
		}
	}
}

func TestANewRowInTheVerbTableIsInTheMenus(t *testing.T) {
	table := rules.Verbs
	t.Cleanup(func() { rules.Verbs = table })
	rules.Verbs = append(slices.Clone(table), rules.Verb{
		Name: "salute", ToPerson: true, Voice: 1, List: (*rules.Listing).Offer,
		Menu: lang.Message{ID: "Salute"}, Help: lang.Message{ID: "shows respect"}, // a message with no words shows as its id
		Says: func(n rules.Names) (label, told lang.Message) { return lang.Message{ID: "salute " + n.Who}, told },
	})
	p := aboard(t).keys("enter").sees("Salute", "shows respect")
	p.keys("salute", "enter").sees("salute Ada", "salute 민서").keys("down").sees("→ salute Ada · 1 voice")
}
