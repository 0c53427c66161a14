package tui

import (
	"cmp"
	"context"

	tea "charm.land/bubbletea/v2"

	"countersign/engine"
	"countersign/game/internal/play/models"
	"countersign/game/internal/play/session"
)

func (m *app) gameMenu() *menu {
	u := &menu{title: "Game", items: []item{{label: "Back", do: func() tea.Cmd { return nil }}}}
	quit := item{label: "Quit", aside: "nothing is saved while watching files", do: func() tea.Cmd { return tea.Quit }}
	if m.Shelf != nil {
		quit.aside = "your game is saved"
		u.items = append(u.items,
			item{label: "Change scenario", aside: "or take up another game", do: m.listGames},
			item{label: "Start afresh", aside: "with an empty notebook", next: m.afreshMenu})
	}
	u.items = append(u.items,
		item{
			label: "Choose a model", aside: "now " + cmp.Or(m.Link.Name(), "none"), do: m.listModels,
			detail: "A language model can play the people. This asks Ollama which it has; the game is complete without one.",
		},
		quit)
	return u
}

func (m *app) afreshMenu() *menu {
	return &menu{title: "Start " + m.view.Title + " afresh", items: []item{
		{label: "No, keep playing", do: func() tea.Cmd { return nil }},
		{label: "Yes, from the beginning", aside: "this game is kept, under Change scenario", do: func() tea.Cmd { return m.turnTo(m.Shelf.Afresh) }},
	}}
}

func (m *app) listGames() tea.Cmd {
	return m.start("Looking", func(context.Context, *session.Session) doneMsg {
		games, err := m.Shelf.List()
		return func() tea.Cmd {
			if err != nil {
				return m.fail("No games listed", err)
			}
			u := &menu{title: "Play"}
			for _, g := range games {
				u.items = append(u.items, item{label: g.Title, alias: g.Scenario, aside: g.About, detail: g.Save, do: func() tea.Cmd {
					return m.turnTo(func(ctx context.Context) (*session.Session, []string, error) { return m.Shelf.Open(ctx, g) })
				}})
			}
			m.menus = []*menu{m.gameMenu(), u}
			return nil
		}
	})
}

func (m *app) turnTo(open func(context.Context) (*session.Session, []string, error)) tea.Cmd {
	return m.start("Opening", func(ctx context.Context, _ *session.Session) doneMsg {
		s, notices, err := open(ctx)
		return func() tea.Cmd {
			if err != nil {
				return m.fail("Not opened", err)
			}
			return m.begin(s, notices)
		}
	})
}

func (m *app) fail(title string, err error) tea.Cmd {
	m.book = report(title, err.Error())
	return nil
}

func (m *app) listModels() tea.Cmd {
	return m.start("Asking Ollama", func(ctx context.Context, _ *session.Session) doneMsg {
		names, err := m.Link.List(ctx)
		return func() tea.Cmd {
			u := &menu{title: "Model"}
			switch {
			case err != nil:
				u.about = err.Error()
			case len(names) == 0:
				u.about = "Ollama has no models yet. Get one with: ollama pull " + models.Suggested
			}
			for _, name := range append([]string{""}, names...) {
				i := item{label: cmp.Or(name, "none"), do: func() tea.Cmd { return m.useModel(name) }}
				if name == m.Link.Name() {
					i.aside = "in use"
				}
				u.items = append(u.items, i)
			}
			m.menus = []*menu{m.gameMenu(), u}
			return nil
		}
	})
}

func (m *app) useModel(name string) tea.Cmd {
	return m.start("Choosing", func(_ context.Context, s *session.Session) doneMsg {
		err := m.Link.Choose(name)
		s.Planner.UseModel(m.Link.Model())
		return func() tea.Cmd {
			if err != nil {
				return m.fail("Chosen, but not remembered", err)
			}
			notice := "The people are now played by " + cmp.Or(name, "their written lines") + "."
			if m.story != nil {
				m.story.notices = []string{notice}
				return nil
			}
			return m.show(engine.Line{Kind: engine.LineNotice, Text: notice})
		}
	})
}
