package tui

import (
	"slices"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// shortcuts are the keys that work on every screen.
type shortcuts struct{ notebook, tables, why, help, menu key.Binding }

func (t *theme) newShortcuts() shortcuts {
	return shortcuts{
		notebook: t.bind("ctrl+n", "keys.notebook"),
		tables:   t.bind("ctrl+t", "keys.tables"),
		why:      t.bind("ctrl+o", "keys.why"),
		help:     t.bind("f1", "keys.help"),
		menu:     t.bind("ctrl+g", "keys.game"),
	}
}

// bind pairs a key's name with the message that says what it does.
func (t *theme) bind(name, does string) key.Binding {
	return key.NewBinding(key.WithKeys(name), key.WithHelp(name, t.Say(does)))
}

// tablesKey is left out of a footer where there are no tables.
func (m *app) tablesKey() key.Binding {
	k := m.theme.shortcuts.tables
	k.SetEnabled(m.view.Tables != nil)
	return k
}

// typing tells of something to be typed, where a footer would name a key. It goes before the
// Ctrl keys, which some terminals keep for themselves.
func (t *theme) typing(what string) key.Binding { return t.bind(t.Say("keys.type"), what) }

// A footer lists keys. Few keys change it, so it keeps the last row that it drew.
type footer struct {
	help.Model
	listed []key.Binding
	row    string
}

// keys draws a footer, leaving off what has no room.
func (t *theme) keys(w int, keys ...key.Binding) string {
	f := &t.footer
	same := func(a, b key.Binding) bool { return a.Help() == b.Help() && a.Enabled() == b.Enabled() }
	if f.Width() != w-1 || !slices.EqualFunc(keys, f.listed, same) {
		f.SetWidth(w - 1)
		f.listed, f.row = keys, " "+f.ShortHelpView(keys)
	}
	return f.row
}

// shortcut reports whether a key was one, and if so does it.
func (m *app) shortcut(msg tea.Msg) bool {
	switch pressed, _ := msg.(tea.KeyPressMsg); {
	case keyName(msg) == "":
		return false
	case key.Matches(pressed, m.theme.shortcuts.notebook):
		m.toggle(m.notebook(""))
	case key.Matches(pressed, m.theme.shortcuts.tables) && m.view.Tables != nil:
		m.toggle(m.tables("", ""))
	case key.Matches(pressed, m.theme.shortcuts.why):
		m.toggle(m.inspector(""))
	case key.Matches(pressed, m.theme.shortcuts.help):
		m.toggle(m.help())
	case key.Matches(pressed, m.theme.shortcuts.menu):
		m.book, m.menus = nil, []*menu{m.gameMenu()}
	default:
		return false
	}
	return true
}
