package tui

import (
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/models"
	"countersign/game/internal/play/session"
	"countersign/internal/scenario"
	"countersign/oracle"
)

const ferry = "testdata/ferry.yaml"

// A player drives the app by keys, with a clock that moves only when told to.
type player struct {
	*app
	t      testing.TB
	timers []tea.Msg
	soon   []tea.Msg // timers that run out between one key and the next
	slow   bool      // jobs wait for catchUp
	hasty  bool      // no time passes between keys
	jobs   []tea.Cmd
	quit   bool
	door   tea.Model // shown in place of the app, if set
}

func (p *player) View() tea.View {
	if p.door != nil {
		return p.door.View()
	}
	return p.app.View()
}

func load(t testing.TB, name string) *world.Domain {
	t.Helper()
	d, _, err := scenario.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func newSession(t testing.TB, d *world.Domain, o engine.Options) *session.Session {
	t.Helper()
	sandbox := new(oracle.Sandbox)
	t.Cleanup(func() { _ = sandbox.Close() })
	o.Oracle = sandbox
	p, err := engine.Open(t.Context(), d, o)
	if err != nil {
		t.Fatal(err)
	}
	return session.New(p)
}

func seat(t testing.TB, s *session.Session) *player {
	p := &player{app: newApp(t.Context(), Options{Session: s, Link: models.New(models.Options{Host: ollamaURL, Timeout: time.Minute})}), t: t}
	p.after = func(d time.Duration, msg tea.Msg) tea.Cmd {
		if d <= glanceFor && !p.hasty {
			p.soon = append(p.soon, msg)
		} else {
			p.timers = append(p.timers, msg)
		}
		return nil
	}
	return p
}

func open(t testing.TB, s *session.Session, w, h int) *player {
	p := seat(t, s)
	p.run(p.Init())
	p.send(tea.WindowSizeMsg{Width: w, Height: h})
	return p
}

// aboard returns a player in the first scene of the ferry.
func aboard(t testing.TB) *player {
	return open(t, newSession(t, load(t, ferry), engine.Options{}), 80, 24).keys("enter")
}

func (p *player) send(msg tea.Msg) {
	_, cmd := p.Update(msg)
	if p.slow && p.job != nil {
		p.jobs = append(p.jobs, cmd)
	} else {
		p.run(cmd)
	}
	for len(p.soon) > 0 {
		next := p.soon[0]
		p.soon = p.soon[1:]
		p.send(next)
	}
}

func (p *player) run(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	switch msg := cmd().(type) {
	case tea.BatchMsg:
		for _, cmd := range msg {
			p.run(cmd)
		}
	case tea.QuitMsg:
		p.quit = true
	default:
		p.send(msg)
	}
}

func (p *player) catchUp() *player {
	p.slow = false
	p.run(tea.Batch(p.jobs...))
	p.jobs = nil
	return p
}

// pause lets every timer run out.
func (p *player) pause() *player {
	timers := p.timers
	p.timers = nil
	for _, msg := range timers {
		p.send(msg)
	}
	return p
}

var codes = map[string]rune{
	"enter": tea.KeyEnter, "esc": tea.KeyEscape, "tab": tea.KeyTab, "backspace": tea.KeyBackspace, "pgup": tea.KeyPgUp,
	"home": tea.KeyHome, "end": tea.KeyEnd, "f1": tea.KeyF1,
	"pgdown": tea.KeyPgDown, "up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight,
}

// keys presses each named key, and types anything else.
func (p *player) keys(keys ...string) *player {
	for _, key := range keys {
		if code, ok := codes[key]; ok {
			p.send(tea.KeyPressMsg{Code: code})
		} else if letter, ok := strings.CutPrefix(key, "ctrl+"); ok {
			p.send(tea.KeyPressMsg{Code: rune(letter[0]), Mod: tea.ModCtrl})
		} else {
			for _, r := range key {
				p.send(tea.KeyPressMsg{Code: r, Text: string(r)})
			}
		}
	}
	return p
}

// together sends keys as one piece, as a paste or a slow link does, and then pauses.
func (p *player) together(keys ...string) *player {
	p.hasty = true
	p.keys(keys...)
	p.hasty = false
	return p.pause()
}

// enter types whole lines, pausing after each.
func (p *player) enter(lines ...string) *player {
	for _, line := range lines {
		p.keys(line, "enter").pause()
	}
	return p
}

// readOn presses Enter until a move can be made or the game is won.
func (p *player) readOn() *player {
	for p.modal == nil && !p.view.Over() && (p.story != nil || p.waiting() || p.log.unread) {
		p.keys("enter")
	}
	return p.pause()
}

func (p *player) screen() string { return ansi.Strip(p.View().Content) }

func (p *player) sees(wants ...string) *player {
	p.t.Helper()
	screen := p.screen()
	if i := slices.IndexFunc(wants, func(want string) bool { return !strings.Contains(screen, want) }); i >= 0 {
		p.t.Fatalf("the screen does not show %q:\n%s", wants[i], screen)
	}
	return p
}

func (p *player) lacks(unwanted string) *player {
	p.t.Helper()
	if screen := p.screen(); strings.Contains(screen, unwanted) {
		p.t.Fatalf("the screen shows %q:\n%s", unwanted, screen)
	}
	return p
}

func (p *player) atStep(n int) *player {
	p.t.Helper()
	if step := p.Session.View().Step; step != n {
		p.t.Fatalf("the game is at step %d, not %d:\n%s", step, n, p.screen())
	}
	return p
}
