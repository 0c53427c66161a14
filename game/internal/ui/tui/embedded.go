package tui

import (
	"context"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"countersign/engine/world"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
)

// typingPause is how long a line stands before it is sent to be embedded.
const typingPause = 150 * time.Millisecond

type (
	pauseMsg    string // the words that were in the line
	embeddedMsg string // and whose vector has come
)

// awaitPause starts the wait for a pause, when there are new words that the embedding model could help with.
func (m *app) awaitPause() tea.Cmd {
	p := &m.prompt
	if p.unembedded == p.awaited {
		return nil
	}
	if p.awaited = p.unembedded; p.awaited == "" {
		return nil
	}
	return m.after(typingPause, pauseMsg(p.awaited))
}

func (m *app) embed(words string) tea.Cmd {
	if words != m.prompt.unembedded {
		return nil
	}
	return func() tea.Msg {
		if !m.Link.Fetch(m.ctx, words, false) {
			return nil
		}
		return embeddedMsg(words)
	}
}

func (m *app) rehear(words string) {
	if words == m.prompt.unembedded && m.job == nil && m.menus == nil {
		m.preview()
	}
}

// unheardYet is true of a line in which the matcher found no move, and which the model has not seen.
func (p *prompt) unheardYet() bool {
	return p.unembedded != "" && (p.reading.Candidates != nil || p.reading.Command.Verb == world.VerbSay)
}

// enterEmbedded lets the model hear such a line first. A move that it finds is shown, and waits for another Enter.
func (m *app) enterEmbedded() tea.Cmd {
	was := m.prompt
	return m.start(m.theme.Say("turn.doing.hear"), func(ctx context.Context, _ *session.Session) doneMsg {
		m.Link.Fetch(ctx, was.unembedded, false)
		return func() tea.Cmd {
			m.ahead = slices.DeleteFunc(m.ahead, func(msg tea.Msg) bool { return keyName(msg) == "enter" })
			m.preview()
			m.prompt.unembedded = ""
			if m.prompt.read != was.read || m.prompt.reading.Command.String() != was.reading.Command.String() {
				return nil
			}
			return m.enter()
		}
	})
}

// embedderItems is the game menu's row for the embedding model, if there is one.
func (m *app) embedderItems() []item {
	e, on := m.Link.Embedder()
	if e == nil {
		return nil
	}
	i := item{label: m.theme.Say("embedder.menu"), detail: m.theme.Say("embedder.menu.about")}
	switch done, total := e.Progress(); {
	case !on:
		i.aside = m.theme.Say("embedder.menu.off", lang.Text("model", e.Name()))
	case total > 0:
		i.aside = m.theme.Say("embedder.menu.learning", lang.Text("model", e.Name()), lang.Int("done", done), lang.Int("total", total))
	case e.Fault() != nil:
		i.aside, i.detail = m.theme.Say("embedder.menu.away", lang.Text("model", e.Name())), m.theme.Say("embedder.outage", lang.Cause("cause", e.Fault()))
	default:
		i.aside = m.theme.Say("embedder.menu.on", lang.Text("model", e.Name()))
	}
	i.do = func() tea.Cmd {
		m.Link.UseEmbedder(!on)
		m.preview()
		m.menus = []*menu{m.gameMenu()}
		return nil
	}
	return []item{i}
}
