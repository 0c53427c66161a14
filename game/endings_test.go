package game

import (
	"os"
	"strings"
	"testing"
)

// TestAWinningRouteIsLostByOneMisstep changes a few lines of each route, and plays on to the night.
func TestAWinningRouteIsLostByOneMisstep(t *testing.T) {
	const terms = "request manager confirm salary=84,000\nexpect not held\nuse argue_worth\nrequest manager confirm salary=84,000\napprove\n"
	for name, c := range map[string]struct{ route, sound, instead, ending, outcome string }{
		"forging the approval":     {"audit-own-up", "refuse\ntell director", "approve backdate\ntell director", "forged", "bitter"},
		"taking the first offer":   {"career-sponsor", terms, "use accept\napprove\n", "first_offer", "bitter"},
		"asking for just as much":  {"career-sponsor", terms, "request manager confirm salary=78,000\napprove\n", "first_offer", "bitter"},
		"arguing, then giving way": {"career-sponsor", terms, "use argue_worth\nrequest manager confirm salary=78,000\napprove\n", "first_offer", "bitter"},
		"taking the second offer":  {"career-sponsor", terms, "use argue_worth\nuse accept\napprove\n", "promoted", "win"},
	} {
		t.Run(name, func(t *testing.T) {
			route, err := os.ReadFile("testdata/routes/" + c.route + ".play")
			if err != nil || strings.Count(string(route), c.sound) != 1 {
				t.Fatalf("the route lacks %q: %v", c.sound, err)
			}
			script, _, _ := strings.Cut(strings.Replace(string(route), c.sound, c.instead, 1), "expect ended")
			if c.outcome != "win" {
				script += "sleep\n"
			}
			story, _, _ := strings.Cut(c.route, "-")
			out := playScript(t, story, []byte(script))
			reached := strings.Contains(out, `"id":"`+c.ending+`","outcome":"`+c.outcome+`"`)
			if won := strings.Contains(out, `"outcome":"win"`); !reached || won != (c.outcome == "win") {
				t.Errorf("want %s (%s), got:\n%s", c.ending, c.outcome, out[max(len(out)-1500, 0):])
			}
		})
	}
}
