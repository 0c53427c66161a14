package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"
)

// glanceFor is how long a move must have been on the screen before Enter plays it.
const glanceFor = 80 * time.Millisecond

type glanceMsg int

// An offer is what the screen says that Enter would play.
type offer struct {
	menu *menu
	text string // the menu's filter, or the move that a line is heard as
}

// A glance keeps a move from being played before it has been shown.
type glance struct {
	offer   offer
	timer   int  // that it waits for, or 0 once the offer has been seen
	hurried bool // an Enter came too soon for it
}

func (m *app) offer() offer {
	switch {
	case m.job != nil || m.book != nil || m.tooSmall():
		return offer{}
	case m.menus != nil:
		u := m.menus[len(m.menus)-1]
		return offer{u, u.filter}
	case m.modal != nil:
		return offer{text: m.modal.heard.Command.String()}
	case m.story != nil || m.advisor != nil || m.waiting() || m.prompt.reading.Command.Verb == "":
		return offer{}
	default:
		return offer{text: m.prompt.reading.Command.String()}
	}
}

// watch begins a glance whenever the offer changes.
func (m *app) watch() tea.Cmd {
	now := m.offer()
	if now == m.glance.offer && m.glance.timer >= 0 {
		return nil
	}
	m.timers++
	m.glance = glance{offer: now, timer: m.timers, hurried: m.glance.hurried && m.glance.timer != 0}
	return m.after(glanceFor, glanceMsg(m.timers))
}

// tooSoon reports whether Enter must wait for the offer to be seen. A line that spells
// its move out need not, unless it comes hard behind one that was not played.
func (m *app) tooSoon(spelledOut bool) bool {
	g := &m.glance
	seen := g.timer == 0 && g.offer == m.offer()
	behindAnother := g.hurried && g.timer != 0
	if g.hurried = !seen && (behindAnother || !spelledOut); g.hurried && g.timer == 0 {
		g.timer = -1 // until watch gives it one
	}
	return g.hurried
}
