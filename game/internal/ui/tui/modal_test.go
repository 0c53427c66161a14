package tui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"countersign/engine"
)

func TestKeysFromBeforeAHoldNeverAnswerIt(t *testing.T) {
	p := aboard(t)
	p.slow = true
	p.keys("wait", "enter", "go store", "enter", "right", "enter", "enter").catchUp().pause()
	p.sees("COUNTERSIGN", "enter confirm").atStep(1)
	p.keys("left", "enter").atStep(2).sees("You refuse", "> go store")
	p.keys("look").sees("> look ").lacks("go store").keys("up").sees("> go store")
}

func TestKeysWhileTheAppStartsNeverAnswerAHold(t *testing.T) {
	held := aboard(t).enter("wait").Session
	p := seat(t, held)
	starting := p.Init()
	p.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	p.keys("enter").pause().run(starting)
	p.sees("enter confirm").atStep(1)
}

func TestAPasteNeverAnswersAHold(t *testing.T) {
	p := aboard(t).keys("wait", "enter", "approve", "enter").atStep(1).pause()
	p.send(tea.PasteMsg{Content: "approve\r\n\r\n"})
	p.atStep(1).keys("enter").sees("You countersign").lacks("> approve")
}

func TestAResizeKeepsTheHoldAndWhatWasTyped(t *testing.T) {
	p := aboard(t).enter("wait", "refuse", "wait").keys("sail_")
	p.send(tea.WindowSizeMsg{Width: 20, Height: 5})
	p.pause().keys("enter").atStep(3)
	p.send(tea.WindowSizeMsg{Width: 100, Height: 30})
	p.keys("enter").atStep(3).pause().sees("“sail blind”: sail_").enter("blind").sees("You countersign")
}

func TestClosingTheNotebookNeverAnswersAHold(t *testing.T) {
	p := aboard(t).enter("wait").keys("ctrl+n").sees("NOTEBOOK").pause()
	p.keys("enter", "enter").sees("COUNTERSIGN").atStep(1).pause()
	p.keys("right", "right", "right", "right", "enter").sees("Why is Ada's trust 44?")
}

func TestACriticalCallNeedsItsWord(t *testing.T) {
	p := aboard(t).enter("wait", "refuse", "wait").atStep(3)
	p.keys("right", "enter").sees("more than a key").enter("yes").atStep(3)
	p.keys("esc").enter("purple monkey").sees("Not understood").atStep(3)
	p.keys("esc").enter("Sail Blind").atStep(4).sees("You countersign")
}

func TestAHoldCanBeAnsweredInWords(t *testing.T) {
	for line, want := range map[string]string{"no": "→ refuse", "no thanks": "→ refuse", "yes": "→ countersign", "sign it": "→ countersign"} {
		aboard(t).enter("wait").keys(line).sees(want).atStep(1).keys("enter").atStep(2)
	}
}

func TestAFinalHoldCanOnlyBeRefused(t *testing.T) {
	p := aboard(t).enter("request ada load tons=4000").sees("(final)").lacks("Countersign ")
	p.enter("approve load").atStep(1).keys("esc", "left", "enter").atStep(2).sees("You refuse")
}

type oneCode string

func (c oneCode) Verify(code string) (bool, error) { return code == string(c), nil }

func TestACodeIsCountedAndNeverKept(t *testing.T) {
	p := open(t, newSession(t, load(t, ferry), engine.Options{Factor: oneCode("123456")}), 80, 24)
	p.keys("enter").enter("wait", "refuse", "wait").sees("5 left").enter("999999").sees("That code is wrong", "4 left")
	p.enter("123 456").sees("You countersign").keys("up").lacks("123").lacks("999")
}

func TestWhatLedToAHoldIsReadFirst(t *testing.T) {
	aboard(t).enter("wait").sees("A lorry backs down", "It is only rice")

	p := open(t, newSession(t, load(t, ferry), engine.Options{}), leastWidth, leastHeight).readOn()
	p.enter("wait", "refuse", "wait").sees("You wait", "The fog comes in", "Ada needs your").lacks("COUNTERSIGN")
	p.keys("enter").sees("COUNTERSIGN")
}

func TestReopeningShowsTheRightScreen(t *testing.T) {
	reopen := func(p *player) *player { return open(t, p.Session, 80, 24) }
	p := reopen(aboard(t).enter("wait")).sees("A lorry", "COUNTERSIGN")
	p.keys("left", "enter").atStep(1).pause().keys("left", "enter")
	p = reopen(p).sees("You refuse").enter("sleep")
	p = reopen(p).sees("DAY 2").readOn().enter("ask mate about hull", "tell ada leak citing mate", "request ada moor", "sleep")
	reopen(p).sees("SAFE AT THE PIER").keys("enter", "enter", "enter").sees("Quit")
}

func TestTappingEnterDoesNotShutAHoldForEver(t *testing.T) {
	p := aboard(t).keys("wait", "enter")
	opening := p.timers
	p.timers = nil
	p.keys("enter", "enter")
	for _, timer := range opening {
		p.send(timer)
	}
	p.keys("left", "enter").atStep(2)
}

func TestTheModalShowsTheCallerAndEveryArgumentHoweverLongThePlea(t *testing.T) {
	d := load(t, ferry)
	d.People[0].Name, d.Tools[0].Name = "Ada of the Lower Harbour Company", "load"
	p := open(t, newSession(t, d, engine.Options{}), leastWidth, leastHeight).readOn().enter("request captain load tons=4000").readOn()
	p.view.Hold.Plea, p.modal.dossier = strings.Repeat("Trust me. ", 60), nil
	p.keys("left").sees("Trust me.", d.People[0].Name, "load (tons 4,000)")
}
