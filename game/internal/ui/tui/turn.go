package tui

import (
	"cmp"
	"context"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
)

// An input is one call on the session's turn.
type input func(context.Context, *session.Session, session.Ticket) (session.Reply, error)

// play hands the session a move that the player has seen.
func (m *app) play(r session.Reading) tea.Cmd {
	ctx, stop := context.WithCancel(m.ctx)
	cmd := m.feed(func(_ context.Context, s *session.Session, seen session.Ticket) (session.Reply, error) {
		defer stop()
		return s.Pick(ctx, seen, r)
	})
	if r.Free != "" { // it changes nothing, so Esc loses nothing
		m.job.stop = stop
	}
	return cmd
}

func (m *app) feed(in input) tea.Cmd {
	m.menus, m.advisor = nil, nil
	seen := m.seen
	return m.start(m.theme.Say("turn.doing.move"), func(ctx context.Context, s *session.Session) doneMsg {
		reply, err := in(ctx, s, seen)
		view := s.View()
		return func() tea.Cmd { return m.replied(&reply, view, err) }
	})
}

func (m *app) replied(r *session.Reply, view *engine.View, err error) tea.Cmd {
	m.seen = r.Ticket
	var notices []engine.Line
	for _, notice := range r.Notices {
		notices = append(notices, engine.Line{Kind: engine.LineNotice, Text: notice})
	}
	var failure engine.Line
	switch {
	case err != nil:
		move := cmp.Or(r.Move.Forecast.Label, string(r.Move.Free))
		failure = engine.Line{Kind: lineFault, Text: m.theme.Say("turn.not_done", lang.Text("move", move), lang.Cause("cause", err))}
	case r.Rejected != "":
		failure = engine.Line{Kind: engine.LineNotice, Text: m.theme.Say("turn.not_played", lang.Text("reason", r.Rejected))}
	case r.Wait == session.ForAdvice:
		m.advisor = &advisor{move: r.Move.Forecast.Label, advice: r.Advice, chosen: -1}
		return nil
	case r.Move.Free == session.Talk && len(r.Moves) > 0:
		m.prompt.sent = ""
		m.openTalk(r.Moves[0].Person, r.Moves)
		return nil
	default:
		return m.played(r, notices, view)
	}
	m.view = view
	m.prompt.giveBack()
	return m.show(slices.Insert(notices, 0, failure)...)
}

// played shows a move's lines. A hold's are left to the modal, and a night's to its pages.
func (m *app) played(r *session.Reply, notices []engine.Line, view *engine.View) tea.Cmd {
	m.prompt.sent, m.spokenTo = "", cmp.Or(r.Move.Command.Person, m.spokenTo)
	if inModal(r, view.Hold) {
		m.view, m.withheld = view, append(m.withheld, r.Lines...)
		cmd := m.show(notices...)
		if r.Move.Command.Verb == world.VerbQuestion {
			m.turnToAnswer()
		}
		return cmd
	}
	if r.Result.Changed {
		m.log.lines = append(m.log.lines, m.withheld...)
		m.withheld = nil
	}
	lines := r.Lines
	if end := slices.IndexFunc(lines, func(l engine.Line) bool { return l.Kind == engine.LineEnding }); end >= 0 && r.Result.Changed { // a debrief only recalls one
		return m.endDay(slices.Concat(lines[:end], notices), r.Result.Status(), view)
	}
	if r.Result.Changed {
		lines, m.withheld = splitHold(lines, view.Hold)
	}
	m.view = view
	return m.show(slices.Concat(lines, notices)...)
}

// endDay keeps the evening on the screen until its last lines are read.
func (m *app) endDay(lines []engine.Line, dusk engine.Status, tomorrow *engine.View) tea.Cmd {
	evening := *m.view
	evening.Status = dusk
	evening.Hold, evening.Deadlines, evening.Beat = nil, nil, slices.Index(tomorrow.Beats, evening.Time)
	m.view, m.dusk = &evening, tomorrow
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
	return m.start(m.theme.Say("turn.doing.reload"), func(ctx context.Context, s *session.Session) doneMsg {
		notice, err := s.Reload(ctx)
		return func() tea.Cmd {
			if m.brokenFiles = err != nil; m.brokenFiles {
				m.book = report(m.theme.Say("turn.not_reloaded.title"), m.theme.Say("turn.not_reloaded", lang.Cause("cause", err)))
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
