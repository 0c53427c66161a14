package tui

import (
	"context"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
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
	cmd := m.start(m.theme.Say("turn.doing.ready"), func(_ context.Context, s *session.Session) doneMsg {
		time.Sleep(3 * time.Second / 2 / framesASecond) // it would take a core from the first frame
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
		return lead + bare.on(m.job.doing+"… ") + m.theme.keys(m.w, m.theme.bind("esc", "turn.key.stop")), true
	}
	if role == "" {
		return lead + bare.on(m.job.doing+"…"), true
	}
	seconds := int(time.Duration(m.job.spins) * spinEvery / time.Second)
	who := m.theme.Say("turn.thinking.model", lang.Int("seconds", seconds))
	inSight := func(p engine.Person) bool { return p.ID == person && (p.Present || role == world.RoleAgent) }
	if i := slices.IndexFunc(m.view.People, inSight); i >= 0 {
		who = m.theme.Say("turn.thinking", lang.Text("name", m.view.People[i].Name), lang.Int("seconds", seconds))
	}
	return lead + bare.on(who+" ") + m.theme.keys(m.w, m.theme.bind("esc", "turn.key.skip")), true
}
