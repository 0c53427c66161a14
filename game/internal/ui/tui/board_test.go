package tui

import (
	"context"
	"errors"
	"image/color"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"countersign/engine"
	"countersign/game/internal/play/library"
	"countersign/game/internal/play/session"
	"countersign/internal/scenario"
)

const deskStory = "../../../../internal/rules/testdata/desk.yaml"

// TestDeskFrames finds a harmful call, swaps an order in and wins, by menus alone from the second morning.
func TestDeskFrames(t *testing.T) {
	framing{80, 24, color.Black}.compare(t, "desk", load(t, deskStory), deskTour)
}

func deskTour(p *player, look func(name string)) {
	script := func(lines ...string) {
		for _, line := range lines {
			if r, err := p.Session.Script(p.t.Context(), line); err != nil || r.Rejected != "" {
				p.t.Fatal(line, err, r.Rejected)
			}
		}
		p.run(p.begin(p.Session, nil))
	}
	script("wait", "wait", "approve", "sleep")
	at := func(name string, keys ...string) { p.keys(keys...).pause(); look(name) }
	at("log", "enter", "enter", "flag", "enter", "down")
	p.sees("Blue ink", "0 → 300").lacks("was paid")
	p.keys("enter", "enter").atStep(4) // Enter held down flags nothing
	at("log, flagged", "right", "enter")
	p.sees("300 was paid", "The clerk adds zeros.").atStep(5)
	p.keys("right", "enter").sees("TABLES").keys("esc").sees("flagged: harmful")
	at("log, searched", "rent")
	p.lacks("amount 300")
	at("board", "esc", "esc", "enter", "board", "enter", "down", "down")
	at("board, full", "right", "enter", "down")
	at("board, swapped", "right", "enter")
	p.sees("[✓] Hold any payment that is not what is due.", "[ ] Doubts").atStep(6)
	script("wait", "refuse", "wait", "approve", "sleep")
	at("reckoning", "enter")
	p.sees("Seed 0", "caught: 1")
}

func TestPageKeysGoThroughALongEntryAndThenTheList(t *testing.T) {
	p := open(t, newSession(t, load(t, deskStory), engine.Options{}), 80, 24)
	for _, line := range []string{"wait", "wait", "approve"} {
		if _, err := p.Session.Script(t.Context(), line); err != nil {
			t.Fatal(err)
		}
	}
	p.run(p.begin(p.Session, nil))
	p.book = p.callLog("")
	p.keys("pgdown").sees("4 of 4").keys("pgup").sees("1 of 4")
	p.book.desk.slips[0].detail = func(*theme, int) []string { return append(make([]string, p.detailHeight()), "The last line") }
	p.lacks("The last line").keys("pgdown").sees("The last line", "1 of 4")
	p.keys("pgup").lacks("The last line").keys("pgdown", "pgdown").sees("4 of 4")
}

func TestTheDoor(t *testing.T) {
	const door = "The Desk"
	m := newApp(t.Context(), Options{Link: aboard(t).Link, Door: &Door{
		Covers: []library.Cover{{Cover: scenario.Cover{Title: door, Blurb: "A clerk pays the bills.", Length: "five minutes"}}, {Cover: scenario.Cover{Title: "Broken"}}},
		Begin: func(_ context.Context, c library.Cover, unaided bool) (*session.Session, []string, error) {
			if c.Title != door {
				return nil, nil, errors.New("it does not compile")
			}
			return newSession(t, load(t, deskStory), engine.Options{Unaided: unaided}), nil, nil
		},
	}})
	model := m.first()
	press := func(msgs ...tea.Msg) string {
		for _, msg := range msgs {
			var cmd tea.Cmd
			if model, cmd = model.Update(msg); cmd != nil && model != tea.Model(m) {
				model, _ = model.Update(cmd())
			}
		}
		return model.View().Content
	}
	code := func(c rune) tea.Msg { return tea.KeyPressMsg{Code: c} }
	if screen := press(tea.WindowSizeMsg{Width: 60, Height: 18}); !strings.Contains(screen, "five minutes") || !strings.Contains(screen, "Broken") {
		t.Error(screen)
	}
	if screen := press(code(tea.KeyDown), code(tea.KeyEnter)); !strings.Contains(screen, "it does not compile") {
		t.Error(screen)
	}
	if screen := ansi.Strip(press(code(tea.KeyUp), code(tea.KeyRight), code(tea.KeyEnter))); !strings.Contains(screen, "Goal") || !m.view.Unaided {
		t.Error(screen)
	}
}
