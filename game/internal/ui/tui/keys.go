package tui

import (
	"slices"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"countersign/engine/world"
	"countersign/game/internal/play/session"
)

// gatherFor is shorter than the gap between two keys of the fastest typist.
const gatherFor = 8 * time.Millisecond

// mostWaits bounds how often a distant burst that is still arriving is given another gatherFor.
const mostWaits = 16

type gatherMsg struct{}

// A burst is text that comes faster than anyone types, as a paste does where the
// terminal does not mark it. It is read and drawn a piece at a time, and not key by key.
type burst struct {
	open bool // a key came within the last gatherFor
	text []byte

	// At a distance the first key waits too. The network hides that, and a line that comes whole is then read once.
	first *tea.KeyPressMsg
	more  bool // text follows the key that is being pressed

	waits, had int // so far for this piece, and the length of its text at the last
}

// waitsOn reports whether text came during the last wait, and another is due. A busy server
// takes longer than gatherFor over a line, and to read each part would make it busier still.
func (b *burst) waitsOn() bool {
	if len(b.text) == b.had || b.waits == mostWaits {
		return false
	}
	b.waits, b.had = b.waits+1, len(b.text)
	return true
}

// gather takes a key, and reports whether it was put by for later.
func (m *app) gather(key tea.KeyPressMsg) (_ tea.Cmd, later bool) {
	switch b := &m.burst; {
	case key.Text == "":
	case b.open:
		b.text = append(b.text, key.Text...)
		return nil, true
	case m.distant:
		b.open, b.first = true, &key
		return m.after(gatherFor, gatherMsg{}), true
	}
	return nil, false
}

// input hands on what was gathered, and then msg, which may be nil.
func (m *app) input(msg tea.Msg) tea.Cmd {
	var cmds []tea.Cmd
	if b := &m.burst; b.first != nil {
		b.more = len(b.text) > 0
		cmds = append(cmds, m.press(latin(*b.first)))
		b.first, b.more = nil, false
	}
	if len(m.burst.text) > 0 {
		cmds = append(cmds, m.press(tea.KeyPressMsg{Code: tea.KeyExtended, Text: string(m.burst.text)}))
		m.burst.text, m.burst.waits, m.burst.had = nil, 0, 0
	}
	if msg != nil {
		cmds = append(cmds, m.press(msg))
	}
	if !m.burst.open {
		m.burst.open = true
		cmds = append(cmds, m.after(gatherFor, gatherMsg{}))
	}
	return tea.Batch(cmds...)
}

// The letter keys, in the Russian layout and in the American one.
var cyrillicKeys, latinKeys = []rune("йцукенгшщзфывапролдячсмить"), []rune("qwertyuiopasdfghjklzxcvbnm")

// latin makes Ctrl with a letter of another alphabet the Latin letter on the same key.
func latin(key tea.KeyPressMsg) tea.KeyPressMsg {
	switch i := slices.Index(cyrillicKeys, key.Code); {
	case key.Code <= unicode.MaxASCII: // in Dvorak, N is the key marked N, wherever it lies
		key.BaseCode = 0
	case key.BaseCode == 0 && i >= 0: // a terminal that does not say which key it was
		key.BaseCode = latinKeys[i]
	}
	return key
}

// keyName names a key, and is "" for a paste or a burst.
func keyName(msg tea.Msg) string {
	key, ok := msg.(tea.KeyPressMsg)
	switch {
	case !ok || key.Code == tea.KeyExtended:
		return ""
	case key.String() == "ctrl+j": // a terminal that was still line by line sends this for Enter
		return "enter"
	default:
		return key.String()
	}
}

// press hands a key or a paste to whatever is on top.
func (m *app) press(msg tea.Msg) tea.Cmd {
	key := keyName(msg)
	switch {
	case key == "ctrl+c":
		return tea.Quit
	case key == "alt+esc": // two in quick succession
		esc := tea.KeyPressMsg{Code: tea.KeyEscape}
		return tea.Batch(m.press(esc), m.press(esc))
	case key == "ctrl+z":
		return m.suspend
	case m.tooSmall():
		m.keep(msg)
		return nil
	case m.job != nil:
		m.pressBusy(msg)
		return nil
	case m.shortcut(msg):
		return m.disarm()
	case m.book != nil:
		return m.pressBook(msg)
	case m.menus != nil:
		return m.pressMenu(msg)
	case key == "enter" && m.typedAScreen():
		return m.enter()
	case m.story != nil:
		return m.pressStory(msg)
	case m.advisor != nil:
		return m.pressAdvisor(msg)
	case m.modal != nil:
		return m.pressModal(msg)
	default:
		return m.pressScene(msg)
	}
}

// typedAScreen reports whether the line names a screen that a Ctrl key opens. Like the
// key, it works on any page, since some terminals keep those keys for themselves.
func (m *app) typedAScreen() bool {
	asking := m.modal != nil || m.advisor != nil
	line := m.prompt.field.Value()
	desk := line == string(session.Orders) && m.Session.Has(world.VerbPost) || line == string(session.Log) && m.Session.Has(world.VerbFlag)
	debugs := m.prompt.reading.Free == session.Debug
	return !asking && !m.prompt.stale && (desk || debugs || slices.Contains([]string{"notes", "why", "menu"}, line))
}

// wheel scrolls what the pointer is over.
func (m *app) wheel(msg tea.MouseWheelMsg) {
	code, upright := map[tea.MouseButton]rune{tea.MouseWheelUp: tea.KeyUp, tea.MouseWheelDown: tea.KeyDown}[msg.Button]
	if !upright || m.tooSmall() {
		return
	}
	const rowsANotch = 3
	key, overLog := tea.KeyPressMsg{Code: code}, m.story == nil && msg.Y < 2+m.paneHeight()
	switch {
	case m.book != nil:
		for range rowsANotch {
			m.pressBook(key)
		}
	case m.menus != nil && !overLog:
		m.menus[len(m.menus)-1].nudge(code == tea.KeyDown)
	case m.story != nil:
		m.pressStory(key)
	case m.modal != nil && !overLog:
		m.pressModal(key)
	default:
		for range rowsANotch {
			m.scroll(keyName(key))
		}
	}
}
