package tui

import (
	"cmp"
	"context"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/script"
	"countersign/game/internal/play/session"
)

const (
	spinEvery = 120 * time.Millisecond
	pollEvery = 300 * time.Millisecond
	mostAhead = 4096 // keys
)

// A job is work done away from the screen.
type job struct {
	timer  int
	doing  string
	unseen bool // it changes nothing on the screen
	spins  int  // none yet for a job so quick that saying so would only flicker

	stop context.CancelFunc // what Esc does, if the job is a search that loses nothing by it
}

type (
	spinMsg int
	pollMsg bool // whether the watched files have changed
	// A doneMsg is what a job leaves for Update to do.
	doneMsg func() tea.Cmd
)

// start runs work on another goroutine. It may use the session, and nothing else of the app's that changes.
func (m *app) start(doing string, work func(context.Context, *session.Session) doneMsg) tea.Cmd {
	m.timers++
	m.job = &job{timer: m.timers, doing: doing}
	m.Link.Resume()
	s := m.Session
	return tea.Batch(m.after(spinEvery, spinMsg(m.timers)), func() tea.Msg {
		m.working.Lock()
		defer m.working.Unlock()
		if m.ctx.Err() != nil {
			return nil
		}
		return work(m.ctx, s)
	})
}

// warm has the matcher learn the scenario while the first screen is read, and not at the first key.
func (m *app) warm() tea.Cmd {
	if m.view.Hold != nil { // keys would wait for it, and no key that waited may answer a hold
		return nil
	}
	cmd := m.start("Getting ready", func(_ context.Context, s *session.Session) doneMsg {
		s.Read("good morning")
		return func() tea.Cmd { return nil }
	})
	m.job.unseen = true
	return cmd
}

func (m *app) spin(timer spinMsg) tea.Cmd {
	if m.job == nil || m.job.timer != int(timer) {
		return nil
	}
	m.job.spins++
	return m.after(spinEvery, timer)
}

// finish ends a job, and plays the keys that waited for it. If there is now
// something that the player must see first, it keeps their text and no more.
func (m *app) finish(done doneMsg) tea.Cmd {
	unseen := m.job.unseen
	m.job = nil
	cmds := []tea.Cmd{done()}
	ahead := m.ahead
	m.ahead = nil
	if m.job == nil {
		m.preview()
	}
	mustSee := !unseen && m.job == nil && (m.view.Hold != nil || m.dusk != nil || m.story != nil || m.advisor != nil || m.log.unread)
	for _, msg := range ahead {
		if mustSee {
			m.keep(msg)
		} else {
			cmds = append(cmds, m.press(msg))
		}
	}
	return tea.Batch(cmds...)
}

func (m *app) pressBusy(msg tea.Msg) {
	switch key := keyName(msg); {
	case key == "esc" && m.job.stop != nil:
		m.job.stop()
	case key == "esc" && m.Link.Name() != "" && !m.job.unseen:
		m.Link.Skip()
	case key == "pgup" || key == "pgdown":
		m.scroll(key)
	case m.ahead == nil && m.menus == nil && m.book == nil && key != "?" && (typed(msg) != "" || key == "backspace"):
		m.prompt.write(msg)
	case len(m.ahead) < mostAhead:
		m.ahead = append(m.ahead, msg)
	}
}

// thinking is the footer while a job takes a noticeable time.
func (m *app) thinking() (row string, ok bool) {
	if m.job == nil || m.job.spins == 0 {
		return "", false
	}
	spinner := []rune("◐◓◑◒")
	lead := " " + m.theme.accent.on(string(spinner[m.job.spins%len(spinner)])) + " "
	role, person := m.Link.Thinking()
	if m.job.stop != nil {
		return lead + bare.on(m.job.doing+"… ") + m.theme.keys(m.w, "esc", "stop"), true
	}
	if role == "" {
		return lead + bare.on(m.job.doing+"…"), true
	}
	who := "The model"
	if i := slices.IndexFunc(m.view.People, func(p engine.Person) bool { return p.ID == person }); i >= 0 {
		who = m.view.People[i].Name
	}
	return lead + bare.on(who+" is thinking… ") + m.theme.keys(m.w, "esc", "take the written line"), true
}

// play makes a move, once the Advisor has had its say.
func (m *app) play(r session.Reading) tea.Cmd {
	m.menus, m.advisor = nil, nil
	if r.Free == script.Hint {
		return m.hint(r)
	}
	return m.start("Working it out", func(ctx context.Context, s *session.Session) doneMsg {
		if r.Command.Verb != "" && r.Command.Advice == "" {
			if advice := s.Planner.Advise(ctx, r.Command); advice != "" {
				return func() tea.Cmd { m.advisor = &advisor{move: r, advice: advice, chosen: -1}; return nil }
			}
		}
		out, err := s.Play(ctx, r)
		if m.Watcher != nil && out.Result.Changed {
			m.Watcher.Played(r.Command)
		}
		view := s.View()
		return func() tea.Cmd { return m.played(r, out, view, err) }
	})
}

// hint searches until it has an answer, or until Esc.
func (m *app) hint(r session.Reading) tea.Cmd {
	ctx, stop := context.WithCancel(m.ctx)
	cmd := m.start("Working it out", func(_ context.Context, s *session.Session) doneMsg {
		defer stop()
		out, err := s.Play(ctx, r)
		view := s.View()
		return func() tea.Cmd { return m.played(r, out, view, err) }
	})
	m.job.stop = stop
	return cmd
}

func (m *app) played(r session.Reading, out session.Outcome, view *engine.View, err error) tea.Cmd {
	switch {
	case err != nil:
		m.prompt.giveBack()
		return m.show(engine.Line{Kind: lineFault, Text: "Not done: " + cmp.Or(r.Forecast.Label, string(r.Free)) + ".\n" + err.Error()})
	case out.Rejected != "":
		m.prompt.giveBack()
		return m.show(engine.Line{Kind: engine.LineNotice, Text: "Not played: " + out.Rejected + "."})
	case r.Command.Advice == world.Followed:
		out.Lines = []engine.Line{{Kind: engine.LineYou, Text: "You think better of it."}}
	}
	m.prompt.sent, m.spokenTo = "", cmp.Or(r.Command.Person, m.spokenTo)
	lines := out.Lines
	end := slices.IndexFunc(lines, func(l engine.Line) bool { return l.Kind == engine.LineEnding })
	if end >= 0 {
		lines = lines[:end]
	}
	if out.Result.Changed {
		m.log.lines = append(m.log.lines, m.withheld...)
		m.withheld = nil
		if end < 0 {
			lines, m.withheld = splitHold(lines, view.Hold)
		}
	}
	if notice := m.Link.Notice(); notice != "" {
		lines = append(lines, engine.Line{Kind: engine.LineNotice, Text: notice})
	}
	if end < 0 {
		m.view = view
		return m.show(lines...)
	}
	evening := *m.view // the view is already tomorrow's
	evening.Status = out.Result.Status()
	evening.Hold, evening.Deadlines, evening.Beat = nil, nil, slices.Index(view.Beats, evening.Time)
	m.view, m.dusk = &evening, view
	cmd := m.show(lines...)
	if !slices.ContainsFunc(lines, func(l engine.Line) bool { return l.Kind != engine.LineYou }) {
		m.nightfall()
	}
	return cmd
}

// show adds lines to the scene.
func (m *app) show(lines ...engine.Line) tea.Cmd {
	m.log.fresh = len(m.log.lines)
	m.log.lines = append(m.log.lines, lines...)
	return m.present()
}

// present shows the latest lines from their start. A hold's modal opens at once
// if they fit above it, and otherwise when they have been read.
func (m *app) present() tea.Cmd {
	m.layout()
	if m.view.Hold != nil {
		cmd := m.openModal()
		if m.log.freshRows() <= m.paneHeight() {
			return cmd
		}
	}
	m.modal = nil
	m.log.reveal(m.paneHeight())
	return nil
}

func (m *app) poll() tea.Cmd {
	if m.Watcher == nil {
		return nil
	}
	return tea.Tick(pollEvery, func(time.Time) tea.Msg { return pollMsg(m.Watcher.Changed()) })
}

// reload takes up changed files, as soon as nothing else is using the session.
func (m *app) reload() tea.Cmd {
	if !m.changedFiles || m.job != nil {
		return nil
	}
	m.changedFiles = false
	return m.start("Reloading", func(ctx context.Context, _ *session.Session) doneMsg {
		s, notice, err := m.Watcher.Reload(ctx)
		return func() tea.Cmd {
			if m.brokenFiles = err != nil; m.brokenFiles {
				m.book = report("Not reloaded", "The last good version is still being played.\n\n"+err.Error())
				return m.disarm()
			}
			reading := m.story
			cmd := m.begin(s, []string{notice})
			if reading != nil && reading.kind != morning && m.story != nil && m.view.Night != nil { // the author is working on this page
				m.story.page = reading.page
				m.story.kind = max(m.story.kind, night)
			}
			return cmd
		}
	})
}
