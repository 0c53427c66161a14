package tui

import (
	"regexp"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"countersign/game/internal/play/session"
	"countersign/game/internal/ui/holdtest"
)

var (
	callerTitle = regexp.MustCompile(`COUNTERSIGN for (.+?)(,| ─)`)
	callRows    = regexp.MustCompile(`│ Call {6}(.*│\n(?: *│ {11}\S.*│\n)*)`)
)

func readModal(screen string) (holdtest.Call, bool) {
	title, rows := callerTitle.FindStringSubmatch(screen), callRows.FindStringSubmatch(screen)
	if title == nil || rows == nil {
		return holdtest.Call{}, false
	}
	call := strings.Join(strings.Fields(strings.ReplaceAll(rows[1], "│", "")), " ")
	return holdtest.Call{By: strings.TrimSuffix(title[1], "your own call"), Args: holdtest.Arguments(call)}, true
}

func TestWhatRunsOnApprovalIsWhatTheModalShowed(t *testing.T) {
	holdtest.Run(t, holdtest.FrontEnd{Read: readModal, Play: func(t *testing.T, s *session.Session, next func(string) (string, bool)) {
		p := open(t, s, 80, 24).readOn()
		for line, more := next(p.screen()); more; line, more = next(p.screen()) {
			p.send(tea.PasteMsg{Content: line})
			p.pause().enter("").readOn()
		}
	}})
}
