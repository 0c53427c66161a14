package tui

import (
	tea "charm.land/bubbletea/v2"

	"countersign/engine/world"
	"countersign/game/internal/play/session"
)

// An advisor stands before a move that may backfire. Neither answer is the default.
type advisor struct {
	move   session.Reading
	advice string
	chosen int // an index into answers, or -1
}

var answers = []world.Advice{world.Followed, world.Ignored}

func (m *app) pressAdvisor(msg tea.Msg) tea.Cmd {
	a := m.advisor
	switch keyName(msg) {
	case "left", "up":
		a.chosen = 0
	case "right", "down":
		a.chosen = 1
	case "tab":
		a.chosen = (a.chosen + 1) % len(answers)
	case "esc":
		a.chosen = 0
		fallthrough
	case "enter":
		if a.chosen >= 0 {
			a.move.Command.Advice = answers[a.chosen]
			return m.play(a.move)
		}
	default:
		m.keep(msg)
	}
	return nil
}

func (m *app) drawAdvisor() []string {
	t, a, w := m.theme, m.advisor, m.modalWidth()
	rows := append(hang("", bold, "Before you "+a.move.Forecast.Label, w-4), hang("", bare, a.advice, w-4)...)
	rows = append(rows[max(len(rows)-(m.h-10), 0):], "", t.buttons([]string{"← Hold back", "Go ahead →"}, a.chosen, bare))
	return indent(spaces((m.w-w)/2), box(t.note, t.note.and(bold).on("ADVISOR"), "", rows, w))
}
