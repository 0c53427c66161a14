package tui

import (
	"image/color"
	"testing"

	"countersign/engine"
)

// pick opens the menus and takes each entry in turn, by arrows and Enter alone.
func (p *player) pick(labels ...string) *player {
	p.t.Helper()
	if p.menus == nil {
		p.readOn().keys("enter")
	}
	for _, label := range labels {
		u := p.menus[len(p.menus)-1]
		for tries := 0; !u.picked || u.shown()[u.at].label != label; tries++ {
			if p.keys("down"); tries > len(u.items) {
				p.t.Fatalf("no entry is %q:\n%s", label, p.screen())
			}
		}
		p.keys("enter").pause()
	}
	return p
}

// tourTheVault wins a story of things, exits and a deduction without typing.
func tourTheVault(p *player, look func(name string)) {
	p.keys("enter").pause()
	look("scene")
	p.pick("Things")
	look("things")
	p.pick("the clock").pick("Go")
	p.lacks("crypt").lacks("study")
	look("ways out")
	p.pick("north").pick("Things", "the desk").pick("Things", "the iron key", "take the iron key")
	p.pick("Go", "south to the hall").pick("Go", "down")
	look("in the dark")
	p.pick("Go", "up to the hall").pick("Go", "north to the study").pick("Things", "the lamp")
	look("one thing")
	p.pick("take the lamp").pick("Go", "south to the hall").pick("Go", "down to the crypt")
	p.pick("Things", "the glove", "examine the glove").pick("Things", "the glove", "take the glove").pick("Map")
	look("map")
	p.keys("esc").pause().pick("Sleep").readOn().pick("Deduce", "rain", "the clock stopped", "Draw a conclusion from these")
	look("a wrong guess")
	p.pick("Deduce", "a glove in the vault", "the clock stopped").lacks("butler did it")
	look("picking notes")
	p.pick("Draw a conclusion from these")
	look("a conclusion")
	p.pick("Go", "north to the study").pick("Things", "the desk").pick("Things", "the iron key", "take the iron key")
	p.pick("Things", "the lamp", "take the lamp").pick("Go", "south to the hall").pick("Go", "down to the crypt")
	p.pick("Things", "the glove", "take the glove").pick("Go", "up to the hall").pick("Show", "show the glove to Ann")
	if p.pick("Tell", "the butler did it", "on your own word"); !p.Session.View().Won {
		p.t.Fatalf("the story is not won:\n%s", p.screen())
	}
}

func TestFramesOfThings(t *testing.T) {
	framing{80, 24, color.Black}.compare(t, "things", load(t, "../../../../internal/rules/testdata/things.yaml"), tourTheVault)
}

func TestALostGameEndsAsOne(t *testing.T) {
	p := open(t, newSession(t, load(t, "../../../../examples/cloak.yaml"), engine.Options{}), 80, 24).keys("enter")
	for _, line := range []string{"s", "e", "w", "n", "w", "drop cloak", "e", "s", "read message"} {
		p.readOn().enter(line)
	}
	p.keys("enter").sees("YOU HAVE LOST").keys("down", "down").sees("You lost on").lacks("You won")
}

func TestNotesAreMarkedAndDeducedFromInTheNotebook(t *testing.T) {
	p := open(t, newSession(t, load(t, "high-water"), engine.Options{Unaided: true}), 80, 24).keys("enter")
	for _, line := range []string{"x dial", "go gatehouse", "x floor", "x sheet"} {
		p.readOn().enter(line)
	}
	p.readOn().enter("notes").keys("right", " ", "enter").sees("2 to 4 different notes")
	p.together("end", " ").sees("[x] The gauge promises room").keys("enter").pause().sees("Nothing follows")
	p.readOn().enter("deduce").sees("2 wrong tries left")
	p.keys(" ", "down", " ", "down", " ", " ").lacks("bearing is cracked").keys("enter").pause().sees("Sound steel does not shed")
}
