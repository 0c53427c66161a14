package tui

import (
	"context"
	"strings"

	tea "charm.land/bubbletea/v2"

	"countersign/game/internal/play/session"
	"countersign/internal/text"
)

// debug opens the debugger's answer as a book, so that it can be read over a hold too.
func (m *app) debug(words string) tea.Cmd {
	return m.start(m.theme.Say("debug.doing"), func(ctx context.Context, s *session.Session) doneMsg {
		lines := s.Debugged(ctx, words)
		rows := func(_ *theme, w int) (rows []string) {
			for _, line := range lines {
				indent := min(len(line)-len(strings.TrimLeft(line, " ")), w/2)
				rows = append(rows, hang(strings.Repeat(" ", indent), bare, text.Line(line), w)...)
			}
			return rows
		}
		return func() tea.Cmd {
			m.book = &book{title: m.theme.Say("debug.title"), aside: clip(string(session.Debug)+words, m.w/2), tabs: []tab{{"", rows}}}
			return m.disarm()
		}
	})
}
