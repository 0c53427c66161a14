package tui

import (
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"countersign/game/internal/play/script"
	"countersign/game/internal/play/session"
	"countersign/internal/text"
)

// A field is one line of typing, with the terminal's own cursor.
type field struct {
	textinput.Model
	given bool // some of the text was pasted, completed or recalled, and not typed
}

func newField() field {
	f := field{Model: textinput.New()}
	f.Prompt, f.CharLimit = "", 8*script.MostSpoken
	f.KeyMap.Paste.SetEnabled(false) // it would run a clipboard program; the terminal pastes
	f.SetStyles(textinput.Styles{Cursor: textinput.CursorStyle{Shape: tea.CursorBar, Blink: true}})
	f.SetVirtualCursor(false)
	f.Focus()
	return f
}

// typed returns the text that a key or a paste holds, on one line.
func typed(msg tea.Msg) string {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		return text.Clean(msg.Text)
	case tea.PasteMsg:
		return strings.NewReplacer("\r\n", " ", "\r", " ", "\n", " ").Replace(msg.Content)
	default:
		return ""
	}
}

func (f *field) edit(msg tea.Msg) {
	key, pressed := msg.(tea.KeyPressMsg)
	f.given = !pressed || f.given && !f.empty()
	if !pressed || key.Text != "" { // as a paste, so that the text "end" is never the key
		msg = tea.PasteMsg{Content: text.Clean(typed(msg))}
	}
	f.Model, _ = f.Update(msg)
}

func (f *field) set(s string) {
	f.SetValue(s)
	f.CursorEnd()
	f.given = true
}

// spells reports whether the player typed the very command that the field is read as.
func (f *field) spells(r session.Reading) bool { return !f.given && !r.Heard }

func (f *field) empty() bool { return strings.TrimSpace(f.Value()) == "" }

// draw puts the field after a lead. The ghost is shown after the text, and is no part of it.
func (f *field) draw(lead, ghost string, w int) frame {
	shown := *f
	shown.SetWidth(max(w-width(lead)-2, 1))
	shown.SetCursor(f.Position())
	row := shown.View()
	if ghost != "" && width(f.Value()) < shown.Width() {
		row = bare.on(f.Value()) + ghost
	}
	cursor := shown.Cursor()
	cursor.X += width(lead)
	return frame{[]string{clip(lead+row, w)}, cursor}
}
