package tui

import (
	"cmp"
	"context"

	tea "charm.land/bubbletea/v2"

	"countersign/engine"
	"countersign/game/internal/play/models"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
)

func (m *app) gameMenu() *menu {
	u := &menu{title: m.theme.Say("menu.game"), items: []item{{label: m.theme.Say("menu.back"), do: func() tea.Cmd { return nil }}}}
	quit := item{label: m.theme.Say("menu.quit"), aside: m.theme.Say("menu.quit.unsaved"), do: func() tea.Cmd { return tea.Quit }}
	if m.Shelf != nil {
		quit.aside = m.theme.Say("menu.quit.saved")
		u.items = append(u.items,
			item{label: m.theme.Say("menu.games"), aside: m.theme.Say("menu.games.does"), do: m.listGames},
			item{label: m.theme.Say("menu.afresh"), aside: m.theme.Say("menu.afresh.does"), next: m.afreshMenu})
	}
	if shelf, ok := m.Shelf.(polyglot); ok {
		u.items = append(u.items, m.languageItem(shelf))
	}
	if m.Link.Borrowed() {
		u.items = append(u.items, quit)
		return u
	}
	u.items = append(u.items,
		item{
			label: m.theme.Say("menu.model"), aside: m.theme.Say("menu.model.now", lang.Text("model", cmp.Or(m.Link.Name(), m.theme.Say("menu.model.none")))), do: m.listModels,
			detail: m.theme.Say("menu.model.about"),
		})
	u.items = append(append(u.items, m.embedderItems()...), quit)
	return u
}

func (m *app) afreshMenu() *menu {
	afresh := func(unaided bool) func() tea.Cmd {
		return func() tea.Cmd {
			return m.turnTo(func(ctx context.Context) (*session.Session, []string, error) { return m.Shelf.Afresh(ctx, unaided) })
		}
	}
	otherwise := item{label: m.theme.Say("menu.afresh.unaided"), aside: m.theme.Say("menu.afresh.unaided.does"), do: afresh(true)}
	if m.view.Unaided {
		otherwise = item{label: m.theme.Say("menu.afresh.aided"), do: afresh(false)}
	}
	return &menu{title: m.theme.Say("menu.afresh.title", lang.Text("title", m.view.Title)), items: []item{
		{label: m.theme.Say("menu.afresh.no"), do: func() tea.Cmd { return nil }},
		{label: m.theme.Say("menu.afresh.yes"), aside: m.theme.Say("menu.afresh.kept"), do: afresh(m.view.Unaided)},
		otherwise,
	}}
}

func (m *app) listGames() tea.Cmd {
	return m.start(m.theme.Say("menu.games.busy"), func(context.Context, *session.Session) doneMsg {
		games, err := m.Shelf.List()
		return func() tea.Cmd {
			if err != nil {
				return m.fail(m.theme.Say("menu.games.failed"), err)
			}
			u := &menu{title: m.theme.Say("menu.games.title")}
			for _, g := range games {
				u.items = append(u.items, item{label: g.Title, alias: g.Scenario, aside: g.About, detail: cmp.Or(g.Save, g.Blurb), do: func() tea.Cmd {
					return m.turnTo(func(ctx context.Context) (*session.Session, []string, error) { return m.Shelf.Open(ctx, g) })
				}})
			}
			m.menus = []*menu{m.gameMenu(), u}
			return nil
		}
	})
}

func (m *app) turnTo(open func(context.Context) (*session.Session, []string, error)) tea.Cmd {
	return m.start(m.theme.Say("menu.open.busy"), func(ctx context.Context, _ *session.Session) doneMsg {
		s, notices, err := open(ctx)
		return func() tea.Cmd {
			if err != nil {
				return m.fail(m.theme.Say("menu.open.failed"), err)
			}
			return m.begin(s, notices)
		}
	})
}

func (m *app) fail(title string, err error) tea.Cmd {
	m.book = report(title, m.theme.Explain(err))
	return nil
}

func (m *app) listModels() tea.Cmd {
	return m.start(m.theme.Say("menu.model.busy"), func(ctx context.Context, _ *session.Session) doneMsg {
		names, err := m.Link.List(ctx)
		return func() tea.Cmd {
			u := &menu{title: m.theme.Say("menu.model.title")}
			switch {
			case err != nil:
				u.about = m.theme.Explain(err)
			case len(names) == 0:
				u.about = m.theme.Say("menu.model.empty", lang.Text("model", models.Suggested))
			}
			for _, name := range append([]string{""}, names...) {
				i := item{label: cmp.Or(name, m.theme.Say("menu.model.none")), do: func() tea.Cmd { return m.useModel(name) }}
				if models.SameModel(name, m.Link.Name()) {
					i.aside = m.theme.Say("menu.model.in_use")
				}
				u.items = append(u.items, i)
			}
			m.menus = []*menu{m.gameMenu(), u}
			return nil
		}
	})
}

func (m *app) useModel(name string) tea.Cmd {
	return m.start(m.theme.Say("menu.model.choosing"), func(_ context.Context, s *session.Session) doneMsg {
		err := m.Link.Choose(name)
		s.Planner.UseModel(m.Link.Model())
		return func() tea.Cmd {
			if err != nil {
				return m.fail(m.theme.Say("menu.model.forgotten"), err)
			}
			notice := m.theme.Say("menu.model.chosen.none")
			if name != "" {
				notice = m.theme.Say("menu.model.chosen", lang.Text("model", name))
			}
			if m.story != nil {
				m.story.notices = []string{notice}
				return nil
			}
			return m.show(engine.Line{Kind: engine.LineNotice, Text: notice})
		}
	})
}
