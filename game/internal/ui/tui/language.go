package tui

import (
	"context"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/text/language"

	"countersign/game/internal/play/session"
	"countersign/internal/lang"
)

// A polyglot is a Shelf that can open the game being played in another language. The zero Tag is the locale's.
type polyglot interface {
	Speak(context.Context, language.Tag) (s *session.Session, notices []string, err error)
}

// languageItem names each language in itself, for a player who cannot read the one in use.
func (m *app) languageItem(shelf polyglot) item {
	speak := func(tongue language.Tag) func() tea.Cmd {
		return func() tea.Cmd {
			return m.turnTo(func(ctx context.Context) (*session.Session, []string, error) { return shelf.Speak(ctx, tongue) })
		}
	}
	var names []string
	var items []item
	for _, tongue := range lang.Offered() {
		name := lang.For(tongue).Say("web.language")
		i := item{label: name, alias: tongue.String(), do: speak(tongue)}
		if name == m.theme.Say("web.language") {
			i.aside = m.theme.Say("menu.model.in_use")
		}
		names, items = append(names, name), append(items, i)
	}
	items = append(items, item{label: m.theme.Say("menu.language.locale"), do: speak(language.Und)})
	title := m.theme.Say("menu.language")
	return item{label: title, alias: "language", aside: m.theme.List(names), next: func() *menu { return &menu{title: title, items: items} }}
}
