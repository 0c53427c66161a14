// Package tui is the game on a full screen.
//
// There is one model. Its Update does no I/O: whatever may take time is a job,
// and while a job runs only that job touches the session.
package tui

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"charm.land/bubbles/v2/list"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"countersign/engine"
	"countersign/game/internal/play/library"
	"countersign/game/internal/play/models"
	"countersign/game/internal/play/profile"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
)

// Options are what the app plays with. Shelf and Watcher may be nil.
type Options struct {
	Session *session.Session // or else Door
	Door    *Door
	Notices []string
	Link    *models.Link
	Shelf   Shelf
	Watcher session.Watcher
}

// A Shelf holds the games that the player can turn to.
type Shelf interface {
	List() ([]library.Choice, error)
	// Open turns to a game. If it fails, the one being played stays open.
	Open(context.Context, library.Choice) (s *session.Session, notices []string, err error)
	// Afresh begins the scenario being played again, and keeps the old game.
	Afresh(ctx context.Context, unaided bool) (s *session.Session, notices []string, err error)
}

// Run plays until the player quits. When it returns, nothing is using the session.
func Run(ctx context.Context, player *profile.Profile, o Options) error {
	ctx, cancel := context.WithCancel(ctx)
	m := newApp(ctx, o)
	m.distant = player.Terminal.Resized != nil
	p := newProgram(ctx, m.first(), player)
	if player.OwnsProcess {
		m.suspend = followJobControl(ctx, p)
	}
	_, err := p.Run()
	stopped := ctx.Err() != nil || errors.Is(err, tea.ErrInterrupted)
	cancel()
	m.working.Lock()
	defer m.working.Unlock()
	if stopped {
		return nil
	}
	return err
}

type app struct {
	Options
	ctx     context.Context
	after   func(time.Duration, tea.Msg) tea.Cmd
	suspend tea.Cmd    // what Ctrl+Z does, if anything
	working sync.Mutex // held by the job that runs

	theme        *theme
	colourless   bool
	distant      bool // the player is across a network
	screenWidth  int
	w, h         int // of the part of the screen in use
	view         *engine.View
	seen         session.Ticket // for what is on the screen
	job          *job
	ahead        []tea.Msg // keys that wait for the job
	timers       int       // numbers them, so that a stale one can be told
	brokenFiles  bool      // the watched files do not compile
	changedFiles bool
	burst        burst
	glance       glance
	drawn        *tea.View // the last frame, until something changes

	log      log
	leaves   map[setting]leaf // of the books, since the last layout
	panes    panes
	list     *list.Model // draws whichever menu is open
	prompt   prompt
	spokenTo string
	withheld []engine.Line // the lines of a hold, which the modal says better until it is answered
	dusk     *engine.View  // the view to go on to, once the day's last lines are read

	// What is over the scene, topmost first.
	book    *book
	menus   []*menu
	story   *story
	advisor *advisor
	modal   *modal
}

func newApp(ctx context.Context, o Options) *app {
	m := &app{Options: o, ctx: ctx, theme: newTheme(unknown, o.printer()), w: 80, h: 24, prompt: newPrompt()}
	m.after = func(d time.Duration, msg tea.Msg) tea.Cmd {
		return tea.Tick(d, func(time.Time) tea.Msg { return msg })
	}
	return m
}

func (m *app) Init() tea.Cmd {
	return tea.Batch(m.begin(m.Session, m.Notices), m.warm(), tea.RequestBackgroundColor, m.poll())
}

// begin takes a game up where it stands.
func (m *app) begin(s *session.Session, notices []string) tea.Cmd {
	s.Join(m.Link, m.Watcher)
	m.Session, m.view, m.seen = s, s.View(), s.Ticket()
	if s.Printer != m.theme.Printer {
		m.theme = newTheme(m.theme.backdrop, s.Printer)
	}
	m.book, m.menus, m.story, m.advisor, m.modal, m.dusk = nil, nil, nil, nil, nil, nil
	m.wake()
	switch {
	case m.view.Over():
		m.story = &story{kind: ending, notices: notices}
	case !session.Moved(m.view):
		m.story = &story{kind: morning, notices: notices}
	default:
		for i, l := range m.log.lines {
			if l.Kind == engine.LineYou {
				m.log.fresh = i
			}
		}
		for _, notice := range notices {
			m.log.lines = append(m.log.lines, engine.Line{Kind: engine.LineNotice, Text: notice})
		}
		return m.present()
	}
	return nil
}

// wake starts the log from what has happened today.
func (m *app) wake() {
	lines := []engine.Line{{Kind: session.LineInfo, Label: m.theme.Say("app.goal"), Text: m.view.Goal}}
	known := slices.DeleteFunc(slices.Clone(m.view.Morning), func(l engine.Line) bool { return l.Kind != engine.LineNote })
	if m.view.Day == 1 && len(known) > 0 {
		lines = append(lines, engine.Line{Kind: session.LineInfo, Text: m.theme.Say("app.begins", lang.Int("count", len(known)))})
	}
	var today []engine.Line
	today, m.withheld = splitHold(m.view.Today, m.view.Hold)
	m.log = log{lines: append(lines, today...), markNew: m.view.Day > 1, fresh: 1}
	m.layout()
	m.preview()
}

func (m *app) layout() {
	m.panes, m.leaves = panes{}, map[setting]leaf{}
	m.log.layout(m.theme, min(m.paneWidth()-1, proseWidth+6))
	m.prompt.field.SetWidth(m.w - 5)
}

func (m *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	keepsFrame := false
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		cmd = m.resize(msg.Width, msg.Height)
	case tea.ColorProfileMsg:
		m.colourless = msg.Profile <= colorprofile.ASCII
	case tea.BackgroundColorMsg:
		m.tint(msg.IsDark())
	case tea.KeyPressMsg:
		if wait, later := m.gather(msg); later {
			return m, wait
		}
		wasIdle := m.job == nil
		cmd = m.input(latin(msg))
		keepsFrame = wasIdle && m.job != nil && !m.job.unseen // until its answer or first spin: one more would only hold that up
	case tea.PasteMsg:
		cmd = m.input(msg)
	case gatherMsg:
		if m.distant && m.burst.waitsOn() {
			return m, m.after(gatherFor, gatherMsg{})
		}
		if m.burst.open = false; len(m.burst.text) == 0 && m.burst.first == nil {
			return m, nil
		}
		cmd = m.input(nil)
	case glanceMsg:
		if m.glance.timer == int(msg) {
			m.glance.timer = 0
		}
		return m, nil
	case tea.MouseWheelMsg:
		m.wheel(msg)
	case tea.ResumeMsg:
		cmd = m.disarm()
	case quietMsg:
		if m.modal != nil && m.modal.quiet == int(msg) {
			m.modal.quiet = 0
		}
	case spinMsg:
		cmd = m.spin(msg)
	case pauseMsg:
		return m, m.embed(string(msg))
	case embeddedMsg:
		m.rehear(string(msg))
	case doneMsg:
		cmd = m.finish(msg)
	case pollMsg:
		m.changedFiles = m.changedFiles || bool(msg)
		cmd = tea.Batch(m.reload(), m.poll())
	}
	if m.tidyDesk(); !keepsFrame {
		m.drawn = nil
	}
	return m, tea.Batch(cmd, m.watch(), m.awaitPause())
}

func (m *app) tint(isDark bool) {
	m.retheme(isDark)
	m.layout()
}

func (m *app) retheme(isDark bool) {
	switch {
	case m.colourless: // its greys would be stripped, and faint is not
	case isDark:
		m.theme = newTheme(dark, m.theme.Printer)
	default:
		m.theme = newTheme(light, m.theme.Printer)
	}
}

func (m *app) resize(w, h int) tea.Cmd {
	if w == 0 && h == 0 { // a terminal that does not know its size
		w, h = 80, 24
	}
	first := m.screenWidth == 0
	m.screenWidth, m.w, m.h = w, min(w, mostWidth), h
	if m.tooSmall() {
		return nil
	}
	m.layout()
	if first && m.story == nil {
		return m.present()
	}
	m.log.scroll(0, m.paneHeight())
	return m.disarm()
}

func (m *app) tooSmall() bool { return m.w < leastWidth || m.h < leastHeight }

// A frame is a screen's rows, and where in them the cursor is, if anywhere.
type frame struct {
	rows   []string
	cursor *tea.Cursor
}

// clipped cuts off what is past a width. Measuring rows is most of the cost of a frame, so it is for those that may not fit.
func (f frame) clipped(w int) frame {
	for i, row := range f.rows {
		f.rows[i] = clip(row, w)
	}
	return f
}

// over puts one frame's rows above another.
func over(rows []string, f frame) frame {
	if f.cursor != nil {
		f.cursor.Y += len(rows)
	}
	f.rows = append(rows, f.rows...)
	return f
}

func (m *app) View() tea.View {
	if m.drawn == nil {
		m.drawn = new(m.draw())
	}
	return *m.drawn
}

func (m *app) draw() tea.View {
	var f frame
	switch {
	case m.screenWidth == 0: // the size comes next
	case m.tooSmall():
		f.rows = wrap(m.theme.Say("app.too_small", lang.Int("width", m.screenWidth), lang.Int("height", m.h),
			lang.Int("least_width", leastWidth), lang.Int("least_height", leastHeight)), m.w)
		f = f.clipped(m.w)
	case m.book != nil:
		f = m.drawBook()
	case m.story != nil:
		f = m.drawStory().clipped(m.w)
	default:
		f = m.drawScene()
	}
	margin := spaces((m.screenWidth - m.w) / 2)
	rows := indent(margin, window(f.rows, 0, m.h))
	v := tea.NewView(strings.Join(rows, "\n"))
	v.AltScreen, v.WindowTitle = true, "Countersign"
	v.MouseMode = tea.MouseModeCellMotion             // or the terminal would turn the wheel into arrow keys
	v.KeyboardEnhancements.ReportAlternateKeys = true // which Latin letter is on a key
	if v.Cursor = f.cursor; v.Cursor != nil {
		v.Cursor.X += len(margin)
	}
	return v
}
