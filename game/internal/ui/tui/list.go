package tui

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/list"
	tea "charm.land/bubbletea/v2"

	"countersign/internal/lang"
)

// FilterValue is what typing in a menu is matched against.
func (i item) FilterValue() string { return i.label + " " + i.alias }

// An itemDrawer draws the rows of a menu's list.
type itemDrawer struct {
	*theme
	column int // the width of the labels
	picked bool
}

func (itemDrawer) Height() int                         { return 1 }
func (itemDrawer) Spacing() int                        { return 0 }
func (itemDrawer) Update(tea.Msg, *list.Model) tea.Cmd { return nil }

func (d itemDrawer) Render(w io.Writer, l list.Model, n int, listed list.Item) {
	i, _ := listed.(item)
	edge, pointer, label := " ", "  ", bare
	switch row := n % l.Paginator.PerPage; {
	case row == l.Paginator.PerPage-1 && !l.Paginator.OnLastPage():
		edge = d.dim.on("↓")
	case row == 0 && n > 0:
		edge = d.dim.on("↑")
	}
	if d.picked && n == l.Index() {
		pointer, label = d.strong.on("▸ "), d.strong
	}
	if !i.enabled() {
		label = d.dim
	}
	name := label.on(clip(i.label, d.column-3))
	if i.more {
		name += d.note.and(bold).on(" +")
	}
	_, _ = io.WriteString(w, edge+pointer+fit(name, d.column)+d.dim.on(i.aside)) // to a strings.Builder
}

// newList makes a list that is only its rows: a menu has its own title, filter and footer.
func newList() *list.Model {
	l := list.New(nil, itemDrawer{}, 0, 0)
	l.SetShowTitle(false)
	l.SetFilteringEnabled(false)
	l.SetShowStatusBar(false)
	l.SetShowPagination(false)
	l.SetShowHelp(false)
	return &l
}

// drawList draws the page of a menu that has its cursor.
func (m *app) drawList(u *menu, shown []item, h int) []string {
	if len(shown) == 0 {
		return []string{"   " + m.theme.dim.on(m.theme.Say("menu.no_match"))}
	}
	items, column, aside := make([]list.Item, len(shown)), 0, 0
	for n, i := range shown {
		items[n], column, aside = i, max(column, width(i.label)+4), max(aside, width(i.aside))
	}
	if m.list == nil {
		m.list = newList()
	}
	m.list.SetDelegate(itemDrawer{m.theme, min(column, m.w-3-min(aside, m.w/3)), u.picked})
	m.list.SetSize(m.w, h)
	m.list.SetItems(items)
	m.list.Select(u.at)
	rows := rowsOf(m.list.View())
	for n, row := range rows {
		rows[n] = strings.TrimRight(row, " ") // a short row need not be measured again
	}
	return rows
}

func (m *app) drawMenu() (f frame, keys []key.Binding) {
	t, u := m.theme, m.menus[len(m.menus)-1]
	shown, h := u.shown(), clamp(len(u.items), 3, m.h/2-3)

	lead := " " + bold.on(clip(u.title, m.w/2)) + t.accent.on(" › ")
	ghost, place := u.ghost, ""
	if u.filter != "" {
		ghost = ""
	} else if ghost == "" && !u.spendsLine {
		ghost = t.Say("menu.filter")
	}
	if len(shown) > h && u.picked {
		place = t.dim.on(t.Say("menu.place", lang.Int("at", u.at+1), lang.Int("total", len(shown)))) + " "
	}
	f.cursor = tea.NewCursor(min(width(lead+u.filter), m.w-1), 0)
	f.cursor.Shape = tea.CursorBar

	detail := m.drawDetail(u, shown)
	f.rows = slices.Concat([]string{spread(lead+bare.on(u.filter)+t.dim.on(ghost), place, m.w)},
		window(m.drawList(u, shown, h), 0, h), window(detail, 0, clamp(len(detail), 2, 3)))
	more := t.bind("+", "keys.more")
	more.SetEnabled(slices.ContainsFunc(shown, func(i item) bool { return i.more }))
	return f, []key.Binding{t.bind("↑↓", "keys.choose"), t.bind("enter", "keys.pick"), t.bind("←", "keys.back"), t.bind("esc", "keys.close"), more}
}

// drawDetail says more of the item that is picked.
func (m *app) drawDetail(u *menu, shown []item) []string {
	switch t := m.theme; {
	case len(shown) == 0:
		return nil
	case !u.picked:
		return hang("   ", italic, cmp.Or(u.about, t.Say("menu.pick")), m.w-1)
	case shown[u.at].move != nil && shown[u.at].next == nil:
		return t.forecast(*shown[u.at].move, m.w)
	default:
		return hang("   ", italic, cmp.Or(shown[u.at].detail, u.about), m.w-1)
	}
}
