package tui

import (
	"errors"
	"testing"

	tea "charm.land/bubbletea/v2"

	"countersign/engine"
	"countersign/engine/world"
)

func TestLongTextIsPagedFromItsStart(t *testing.T) {
	p := aboard(t)
	p.slow = true
	p.keys("ask ada about log", "enter", "enter", "enter").catchUp()
	p.sees("You ask Ada", "more line").lacks("ends on a Sunday")
	p.send(tea.WindowSizeMsg{Width: 70, Height: 20})
	p.sees("You ask Ada").readOn().sees("ends on a Sunday").lacks("more line")
	p.keys("pgup", "pgup", "pgup").sees("Goal:").keys("esc").sees("ends on a Sunday").atStep(1)
}

func TestKeysTypedDuringAMoveAreKept(t *testing.T) {
	p := aboard(t)
	p.slow = true
	p.keys("ask mate about hull", "enter", "ask ada").pause().sees("> ask ada", "Working it out")
	p.keys(" about hull", "enter", "go st").catchUp().atStep(2).sees("> go st")
}

func TestALineIsShownBeforeItCosts(t *testing.T) {
	p := aboard(t).keys("tell ada leak").lacks("hull leaks").keys("esc")
	p.keys("Ada, will the fog lift").sees("ask Ada about the weather · 1 voice").atStep(0).keys("enter").atStep(1)
	p.enter("purple monkey").sees("Did you mean").atStep(1).keys("left").sees("> purple monkey")
	p.keys("enter", "up", "enter").atStep(1).lacks("purple").keys("up").sees("> purple monkey")
	p.keys("enter", "wait").sees("> wait").lacks("purple").atStep(1)
}

func TestAGuessedCallAsksForItsArguments(t *testing.T) {
	p := aboard(t).enter("Ada, please load more cargo").sees("Did you mean", "load more cargo…")
	p.keys("down", "enter").sees("or type a number").atStep(0).enter("7").sees("1,007").lacks("> Ada")
}

func TestACallThatCannotBeMadeSaysWhy(t *testing.T) {
	p := aboard(t)
	for p.view.Voice > 0 {
		p.enter("ask ada about hull")
	}
	p.keys("enter", "request", "enter").sees("keep the ferry in", "voice").keys("enter").atStep(8)
}

func TestHistoryAndCompletion(t *testing.T) {
	p := aboard(t).enter("look", "ask ada about hull").keys("wa", "up").sees("> ask ada about hull")
	p.keys("up").sees("> look").keys("down", "down", "tab", "enter").sees("You wait").pause().keys("left", "enter")
	p.keys("ask A", "tab", "w", "tab").sees("> ask Ada about the weather", "1 voice")
	p.keys("esc", "ask A", "tab", "tab").sees("ask Ada about the log").keys("down", "enter").atStep(4).lacks("> ask")
}

func TestWhyAFigure(t *testing.T) {
	aboard(t).enter("why 50?").sees("Why is 민서's trust 50?", "where it starts")
}

func TestTheAdvisorHasNoDefault(t *testing.T) {
	const risky = "tell ada fog citing loop"
	p := aboard(t).enter(risky).sees("ADVISOR", "from 10 to").keys("enter").sees("ADVISOR")
	p.keys("left", "enter").sees("think better").atStep(0)
	p.enter(risky).keys("right", "enter").atStep(1)
	step := p.Session.Planner.Last().Step
	if step.Command.Advice != world.Ignored || len(step.Records) == 0 || step.Records[0].Text != "advice followed: did not tell captain fog citing loop" {
		t.Errorf("the answers were not journalled: %+v", step)
	}
}

// A disk keeps nothing, and can be full.
type disk struct{ full error }

func (*disk) Load() ([]world.Entry, error)  { return nil, nil }
func (*disk) Day(int) ([]world.Step, error) { return nil, nil }
func (d *disk) Commit(engine.Commit) error  { return d.full }

func TestAMoveThatWasNotSavedIsNotDone(t *testing.T) {
	store := new(disk)
	p := open(t, newSession(t, load(t, ferry), engine.Options{Store: store}), 80, 24).keys("enter")
	store.full = errors.New("the disk is full")
	p.enter("ask mate about hull").sees("Not done", "the disk is full", "> ask mate about hull").lacks("She leaks").atStep(0)
	store.full = nil
	p.keys("enter").sees("She leaks").enter("wait")
	store.full = errors.New("the disk is full")
	p.enter("approve").sees("Not done", "COUNTERSIGN").atStep(2)
}

func TestQuitting(t *testing.T) {
	for _, keys := range [][]string{{"ctrl+c"}, {"quit", "enter"}, {"esc", "up", "enter"}} {
		if !aboard(t).keys(keys...).quit {
			t.Errorf("%q does not quit", keys)
		}
	}
}

func TestADebriefRecallsAnEndingAndEndsNothing(t *testing.T) {
	p := aboard(t).enter("sleep").readOn().enter("debrief").readOn().atStep(1)
	if p.dusk != nil || p.story != nil {
		t.Errorf("the night came again:\n%s", p.screen())
	}
}
