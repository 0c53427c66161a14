package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"countersign/game/internal/play/script"
	"countersign/game/internal/play/session"
)

// A menu is one step of choosing.
type menu struct {
	title      string
	items      []item
	at         int    // among those shown, once picked
	picked     bool   // not at first, unless Enter would only open another menu: held down, it must answer nothing
	about      string // shown under the list, if the item has nothing to say
	filter     string
	own        func(typed string) item // if set, what is typed is a choice too
	ownItem    item
	find       func(typed string) []item // if set, typing searches more than the items
	found      []item
	ghost      string // what typing does, if not filtering
	verbs      bool   // it is the first of the menus of moves
	amends     bool   // it is the first of those that amend the held call
	spendsLine bool   // a choice stands for what is in the input line
	unsure     bool   // that line was not understood, so typing begins another
}

// An item opens the next menu, does something, or plays its move. With none of those it only explains.
type item struct {
	label, aside string
	more         bool   // there is more to learn this way
	alias        string // more for the filter to match
	detail       string // shown under the list
	move         *session.Reading
	next         func() *menu
	do           func() tea.Cmd
}

func (i item) enabled() bool {
	return i.next != nil || i.do != nil || (i.move != nil && i.move.Problem == "")
}

func (u *menu) shown() []item {
	words := strings.Fields(strings.ToLower(u.filter))
	if u.find != nil && len(words) > 0 {
		return u.found
	}
	var all []item
	if u.own != nil && len(words) > 0 {
		all = append(all, u.ownItem)
	}
	for _, i := range u.items {
		label := strings.ToLower(i.FilterValue())
		if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(label, word) }) {
			all = append(all, i)
		}
	}
	return all
}

// nothing is the index of a choice that has not been made.
const nothing = -1

// rewind goes to the first item that can be chosen.
func (u *menu) rewind() *menu {
	shown := u.shown()
	u.at = max(slices.IndexFunc(shown, item.enabled), 0)
	u.picked = len(shown) > 0 && (u.filter != "" || shown[u.at].next != nil)
	return u
}

// nudge moves by one item, and stops at either end.
func (u *menu) nudge(down bool) {
	switch {
	case !u.picked:
	case down:
		u.at++
	default:
		u.at--
	}
	u.at, u.picked = clamp(u.at, 0, len(u.shown())-1), true
}

func (m *app) pressMenu(msg tea.Msg) tea.Cmd {
	u := m.menus[len(m.menus)-1]
	shown := u.shown()
	switch key := keyName(msg); {
	case key == "up" || key == "shift+tab":
		u.at, u.picked = (u.at+len(shown)-1)%max(len(shown), 1), true
	case (key == "down" || key == "tab") && !u.picked:
		u.picked = true
	case key == "down" || key == "tab":
		u.at = (u.at + 1) % max(len(shown), 1)
	case key == "pgup" || key == "home":
		u.at, u.picked = 0, true
	case key == "pgdown" || key == "end":
		u.at, u.picked = max(len(shown)-1, 0), true
	case key == "esc" || (len(m.menus) == 1 && (key == "left" || key == "backspace" && u.filter == "")):
		m.menus = nil
		return m.disarm()
	case key == "left" || (key == "backspace" && u.filter == ""):
		m.menus = m.menus[:len(m.menus)-1]
	case u.picked && len(shown) > 0 && (key == "enter" || key == "right" && shown[u.at].next != nil):
		return m.choose(shown[u.at])
	case key == "backspace":
		runes := []rune(u.filter)
		m.filter(u, string(runes[:len(runes)-1]))
	case typed(msg) != "" && len(u.filter) < script.MostSpoken:
		m.filter(u, u.filter+bare.on(typed(msg)))
		if _, pasted := msg.(tea.PasteMsg); pasted {
			m.prompt.field.given = true
		}
	}
	return nil
}

// filter narrows a menu. Words that match none of the verbs were meant for the input line.
func (m *app) filter(u *menu, typed string) {
	if u.filter = typed; u.own != nil {
		u.ownItem = u.own(strings.TrimSpace(typed))
	}
	if u.find != nil {
		u.found = u.find(strings.TrimSpace(typed))
	}
	u.rewind()
	if len(m.menus) == 1 && (u.spendsLine || u.verbs && (len(u.shown()) == 0 || strings.Contains(typed, " "))) {
		if m.menus = nil; u.unsure {
			m.prompt.shelve()
		}
		m.prompt.field.CursorEnd()
		m.prompt.field.edit(tea.KeyPressMsg{Text: typed})
		m.preview()
	}
}

func (m *app) choose(i item) tea.Cmd {
	switch {
	case !i.enabled():
		return nil
	case i.next != nil:
		m.menus = append(m.menus, i.next().rewind())
		return nil
	case i.do != nil:
		m.menus = nil
		return tea.Batch(i.do(), m.disarm())
	case m.tooSoon(false):
		return nil
	}
	if m.menus[0].spendsLine {
		m.prompt.send()
	}
	return m.play(*i.move)
}
