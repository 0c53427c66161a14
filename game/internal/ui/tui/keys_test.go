package tui

import (
	"errors"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"countersign/engine"
	"countersign/game/internal/play/library"
)

func TestAHeldEnterAnswersNothing(t *testing.T) {
	for question, c := range map[string]struct {
		keys  []string
		step  int
		still string
	}{
		"a hold":        {[]string{"wait"}, 1, "COUNTERSIGN"},
		"a final hold":  {[]string{"request ada load tons=4000"}, 1, "(final)"},
		"the next hold": {[]string{"wait", "enter", "pause", "refuse", "enter", "wait"}, 3, "sail blind"},
		"the Advisor":   {[]string{"tell ada fog citing loop"}, 0, "ADVISOR"},
		"a guess":       {[]string{"Ada, purple monkey"}, 0, "Did you mean"},
		"the moves":     {nil, 0, "Ask Ada about"},
		"an argument":   {[]string{"enter", "request", "enter", "load"}, 0, "or type a number"},
		"the game":      {[]string{"menu"}, 0, "Choose a model"},
		"a model":       {[]string{"ctrl+g", "model"}, 0, "tiny"},
	} {
		t.Run(question, func(t *testing.T) {
			p := aboard(t)
			for _, key := range c.keys {
				if key == "pause" {
					p.pause()
				} else {
					p.keys(key)
				}
			}
			for range 8 {
				p.keys("enter").pause() // a repeat slower than any timer
			}
			p.atStep(c.step).sees(c.still)
		})
	}
}

func TestNoMoveIsPlayedBeforeItIsShown(t *testing.T) {
	paste := func(p *player, s string) *player {
		p.hasty = true
		p.send(tea.PasteMsg{Content: s})
		return p.together("enter")
	}
	for way, c := range map[string]struct {
		hurry func(*player) *player
		shown string
	}{
		"the last characters": {func(p *player) *player { return p.keys("Ada, load 5").sees(" 5").together("0", "enter") }, "50"},
		"two Enters":          {func(p *player) *player { return p.together("Ada, will the fog lift", "enter", "enter") }, "→ ask Ada"},
		"a paste":             {func(p *player) *player { return paste(p, "ask ada about hull") }, "→ ask Ada"},
		"a completion":        {func(p *player) *player { return p.together("ask Ada about the w", "tab", "enter") }, "→ ask Ada"},
		"the history":         {func(p *player) *player { return p.keys("go store", "esc").together("up", "enter") }, "→ go"},
		"a menu":              {func(p *player) *player { return p.together("enter", "enter", "enter", "down", "enter") }, "→ ask Ada"},
		"a menu's number": {func(p *player) *player {
			return p.keys("enter", "request", "enter", "load", "enter", "5").together("0", "enter")
		}, "50"},
		"the line after one not played": {func(p *player) *player { return p.together("Ada, will the fog lift", "enter", "go store", "enter") }, "→ go"},
	} {
		t.Run(way, func(t *testing.T) {
			c.hurry(aboard(t)).atStep(0).sees(c.shown, "Not played yet").keys("enter").atStep(1).lacks("Not played yet")
		})
	}
	aboard(t).enter("wait").together("sign it", "enter").atStep(1).sees("→ countersign").keys("enter").atStep(2)

	p := aboard(t)
	p.slow = true
	p.keys("ask mate about hull", "enter", "Ada, will the fog lift", "enter").catchUp().atStep(1).sees("→ ask Ada")
}

func TestACommandTypedInFullPlaysAtOnce(t *testing.T) {
	aboard(t).together("ask ada about hull", "enter", "wait", "enter").atStep(2).together("refuse", "enter").atStep(3)
}

func TestABurstIsNotDrawnKeyByKey(t *testing.T) {
	p := aboard(t)
	p.hasty = true
	p.keys("x").View()
	frame := p.drawn
	if p.keys(strings.Repeat("long ", 2000)); p.drawn != frame || p.prompt.read != "x" {
		t.Error("a key in the middle of a burst was read or drawn")
	}
	p.pause().sees("long long", "limit of 500")
	aboard(t).together("x", "e", "n", "t", "e", "r").sees("> xenter")
}

func TestAtADistanceABurstsFirstKeyWaitsForTheRest(t *testing.T) {
	p := aboard(t)
	p.distant, p.hasty = true, true
	if p.keys("wa").pause().keys("it").pause(); p.prompt.read != "" {
		t.Errorf("%q was read before the burst had ended", p.prompt.read)
	}
	if p.pause(); p.prompt.read != "wait" {
		t.Errorf("the burst was read as %q", p.prompt.read)
	}
	if p.pause().keys("esc").pause().keys("?").pause(); p.book == nil {
		t.Error("a key that came alone lost its meaning")
	}
}

func TestAtADistanceABurstThatNeverEndsIsStillRead(t *testing.T) {
	p := aboard(t)
	p.distant, p.hasty = true, true
	for range mostWaits + 1 {
		p.keys("xx").pause()
	}
	if want := strings.Repeat("xx", mostWaits+1); p.prompt.read != want {
		t.Errorf("the burst was read as %q", p.prompt.read)
	}
}

func TestCtrlKeysWorkInAnyLayout(t *testing.T) {
	for _, key := range []tea.KeyPressMsg{{Code: 'т', BaseCode: 'n'}, {Code: 'т'}, {Code: 'ν', BaseCode: 'n'}, {Code: 'n', BaseCode: 'l'}} {
		p := aboard(t)
		key.Mod = tea.ModCtrl
		p.send(key)
		if !p.sees("NOTEBOOK").View().KeyboardEnhancements.ReportAlternateKeys {
			t.Error("the terminal is not asked which key it was")
		}
	}
	aboard(t).keys("привет").sees("> привет")
}

func TestScreensCanBeTypedAsTheFooterSays(t *testing.T) {
	for name, reach := range map[string]func(*player) *player{
		"the scene": func(p *player) *player { return p },
		"a hold":    func(p *player) *player { return p.enter("wait") },
		"the night": func(p *player) *player { return p.enter("sleep") },
	} {
		t.Run(name, func(t *testing.T) {
			p := reach(aboard(t)).sees("type notes, why or menu")
			p.enter("notes").sees("NOTEBOOK").keys("esc").pause().enter("why").sees("WHY").keys("esc").pause().enter("menu").sees("Quit")
		})
	}
}

func TestTheWheelScrolls(t *testing.T) {
	p := aboard(t).enter("ask ada about log").readOn().lacks("Goal:")
	for range 20 {
		p.send(tea.MouseWheelMsg{Button: tea.MouseWheelUp, Y: 5})
	}
	if p.sees("Goal:").lacks("> ask").View().MouseMode == tea.MouseModeNone {
		t.Error("the terminal is not asked for the wheel")
	}
}

func TestAnErrorKeepsItsFirstLetter(t *testing.T) {
	store := new(disk)
	p := open(t, newSession(t, load(t, ferry), engine.Options{Store: store}), 80, 24).keys("enter")
	store.full = errors.New("my.save has been moved")
	p.enter("wait").sees("my.save has been moved")
	p.Shelf = brokenShelf{err: errors.New("my.save is not a save")}
	p.keys("ctrl+g", "change", "enter").sees("my.save is not a save")
}

type brokenShelf struct {
	Shelf
	err error
}

func (s brokenShelf) List() ([]library.Choice, error) { return nil, s.err }

func TestAMoveDrawsNothingUntilItsAnswerOrItsFirstSpin(t *testing.T) {
	p := aboard(t).keys("wait")
	p.slow, p.hasty = true, true
	typed := p.View().Content
	if p.keys("enter"); p.job == nil || p.View().Content != typed {
		t.Fatalf("the move was drawn as soon as it began:\n%s", p.View().Content)
	}
	if p.send(spinMsg(p.job.timer)); p.View().Content == typed {
		t.Error("a slow move was never drawn")
	}
}
