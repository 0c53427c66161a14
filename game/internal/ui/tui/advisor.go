package tui

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"countersign/game/internal/play/session"
	"countersign/internal/lang"
)

// An advisor stands before a move that may backfire. Neither answer is the default.
type advisor struct {
	move   string
	advice string
	chosen int // holdBack, goAhead, or -1
}

// The Advisor's buttons, in order.
const (
	holdBack = iota
	goAhead
)

func (m *app) pressAdvisor(msg tea.Msg) tea.Cmd {
	a := m.advisor
	switch keyName(msg) {
	case "left", "up":
		a.chosen = holdBack
	case "right", "down":
		a.chosen = goAhead
	case "tab":
		a.chosen = (a.chosen + 1) % (goAhead + 1)
	case "esc":
		a.chosen = holdBack
		fallthrough
	case "enter":
		if a.chosen >= 0 {
			return m.feed(func(ctx context.Context, s *session.Session, seen session.Ticket) (session.Reply, error) {
				return s.Confirm(ctx, seen, a.chosen == goAhead)
			})
		}
	default:
		m.keep(msg)
	}
	return nil
}

func (m *app) drawAdvisor() []string {
	t, a, w := m.theme, m.advisor, m.modalWidth()
	rows := append(hang("", bold, m.theme.Say("turn.advisor.before", lang.Text("move", a.move)), w-4), hang("", bare, a.advice, w-4)...)
	rows = append(rows[max(len(rows)-(m.h-10), 0):], "", t.buttons([]string{"← " + m.theme.Say("turn.advisor.no"), m.theme.Say("turn.advisor.yes") + " →"}, a.chosen, bare))
	return indent(spaces((m.w-w)/2), box(t.note, t.note.and(bold).on(m.theme.Say("turn.advisor.title")), "", rows, w))
}
