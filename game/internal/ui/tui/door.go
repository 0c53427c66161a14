package tui

import (
	"context"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"countersign/game/internal/play/library"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
)

// A Door is the choice of stories for a player who has no game.
type Door struct {
	Covers  []library.Cover
	Unaided bool
	Printer *lang.Printer
	Begin   func(ctx context.Context, c library.Cover, unaided bool) (s *session.Session, notices []string, err error)
}

// An entrance shows the Door, and then gives way to the app. Nothing is compiled or saved until a story is chosen.
type entrance struct {
	*Door
	app     *app
	at      int
	w, h    int
	opening bool
	problem string
	ahead   []tea.Msg // what was typed while the story opened
}

type enteredMsg struct {
	session *session.Session
	notices []string
	err     error
}

// first is what the program starts with.
func (m *app) first() tea.Model {
	if m.Session == nil {
		return &entrance{Door: m.Door, app: m}
	}
	return m
}

func (o *Options) printer() *lang.Printer {
	if o.Session == nil {
		return o.Door.Printer
	}
	return o.Session.Printer
}

func (e *entrance) Init() tea.Cmd { return tea.RequestBackgroundColor }

func (e *entrance) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		if e.w, e.h = msg.Width, msg.Height; e.w == 0 && e.h == 0 {
			e.w, e.h = 80, 24
		}
	case tea.ColorProfileMsg:
		e.app.colourless = msg.Profile <= colorprofile.ASCII
	case tea.BackgroundColorMsg:
		e.app.retheme(msg.IsDark())
	case tea.KeyPressMsg:
		return e, e.press(latin(msg))
	case enteredMsg:
		return e.enter(msg)
	}
	return e, nil
}

func (e *entrance) press(key tea.KeyPressMsg) tea.Cmd {
	switch name := keyName(key); {
	case name == "ctrl+c":
		return tea.Quit
	case name == "ctrl+z":
		return e.app.suspend
	case e.opening:
		e.ahead = append(e.ahead[:min(len(e.ahead), mostAhead)], key)
	case name == "esc" || name == "q":
		return tea.Quit
	case name == "up" || name == "shift+tab":
		e.at = (e.at + len(e.Covers) - 1) % len(e.Covers)
	case name == "down" || name == "tab":
		e.at = (e.at + 1) % len(e.Covers)
	case name == "left" || name == "right":
		e.Unaided = !e.Unaided
	case name == "enter" || name == "space":
		e.opening, e.problem = true, ""
		return e.open(e.Covers[e.at], e.Unaided)
	}
	return nil
}

func (e *entrance) open(c library.Cover, unaided bool) tea.Cmd {
	return func() tea.Msg {
		e.app.working.Lock()
		defer e.app.working.Unlock()
		if e.app.ctx.Err() != nil {
			return nil
		}
		s, notices, err := e.Begin(e.app.ctx, c, unaided)
		return enteredMsg{s, notices, err}
	}
}

func (e *entrance) enter(msg enteredMsg) (tea.Model, tea.Cmd) {
	m := e.app
	if msg.err != nil {
		e.opening, e.ahead, e.problem = false, nil, m.theme.Explain(msg.err)
		return e, nil
	}
	m.Session, m.Notices = msg.session, slices.Concat(msg.notices, m.Notices)
	cmds := []tea.Cmd{m.Init()}
	for _, waiting := range slices.Insert(e.ahead, 0, tea.Msg(tea.WindowSizeMsg{Width: e.w, Height: e.h})) {
		_, cmd := m.Update(waiting)
		cmds = append(cmds, cmd)
	}
	return m, tea.Batch(cmds...)
}

func (e *entrance) View() tea.View {
	var rows []string
	if e.w > 0 {
		rows = frame{rows: window(e.draw(), 0, e.h)}.clipped(e.w).rows
	}
	v := tea.NewView(strings.Join(rows, "\n"))
	v.AltScreen, v.WindowTitle = true, "Countersign"
	return v
}

func (e *entrance) draw() []string {
	t, w := e.app.theme, clamp(e.w-6, 20, proseWidth)
	head := append(t.title("", t.Say("door.title"), t.accent, w), centre(t.dim.on(t.Say("door.tagline")), w), "")
	aid := t.Say("door.unaided.off")
	if e.Unaided {
		aid = t.Say("door.unaided.on")
	}
	foot := append(hang("  ", t.dim, aid, w), hang("  ", t.warn, e.problem, w)...)
	var list []string
	top, room := 0, max(e.h-len(head)-len(foot)-2, 1)
	for i, c := range e.Covers {
		pointer, name := "  ", bold
		if i == e.at {
			pointer, name = t.strong.on("▸ "), t.strong
		}
		list = append(list, spread(pointer+name.on(c.Title), t.dim.on(c.Length), w))
		if list = append(append(list, hang("  ", bare, c.Blurb, w)...), ""); i == e.at {
			top = max(len(list)-room, 0)
		}
	}
	page := slices.Concat(head, window(list, top, min(room, len(list))), foot)
	page = append(make([]string, max((e.h-2-len(page))*2/5, 0)), indent(spaces((e.w-w)/2), page)...)
	keys := t.keys(e.w, t.bind("enter", "keys.begin"), t.bind("↑↓", "keys.choose"), t.bind("←→", "door.keys.unaided"), t.bind("esc", "door.keys.quit"))
	return append(window(page, 0, max(e.h-2, 1)), centre(keys, e.w))
}
