package tui

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/paginator"
	tea "charm.land/bubbletea/v2"

	"countersign/engine"
	"countersign/internal/lang"
)

// A story is a screen that is read a page at a time.
type story struct {
	kind    storyKind
	page    int
	notices []string
}

type storyKind int

const (
	morning storyKind = iota
	night
	ending
)

// A block is rows that belong on one page. A nil block starts a new page.
type block = []string

func paginate(blocks []block, h int) (pages [][]string) {
	var page []string
	turn := func() {
		if page != nil {
			pages, page = append(pages, page), nil
		}
	}
	for _, b := range blocks {
		if b == nil || (len(page)+len(b) > h && len(b) <= h) {
			turn()
		}
		for _, row := range b {
			if len(page) == h {
				turn()
			}
			if row != "" || page != nil {
				page = append(page, row)
			}
		}
	}
	turn()
	return pages
}

func (m *app) storyWidth() int { return min(m.w-6, proseWidth-4) }

func (m *app) pages() [][]string {
	t, v, w := m.theme, m.view, m.storyWidth()
	var blocks []block
	switch m.story.kind {
	case morning:
		blocks = t.morning(v, w)
	case night:
		blocks = t.night(v, w)
	case ending:
		blocks = t.ending(v, w)
	}
	for _, notice := range m.story.notices {
		blocks = append(blocks, append(block{""}, hang(t.warn.on("* "), t.warn, notice, w)...))
	}
	return paginate(blocks, m.h-3)
}

func (m *app) nightfall() {
	m.view, m.dusk, m.story = m.dusk, nil, &story{kind: night}
	if m.view.Over() {
		m.story.kind = ending
	}
}

func (m *app) pressStory(msg tea.Msg) tea.Cmd {
	s, last := m.story, len(m.pages())-1
	s.page = min(s.page, last)
	key := keyName(msg)
	m.prompt.stale = m.prompt.stale || key == "enter"
	switch {
	case key == "left" || key == "up" || key == "pgup":
		s.page = max(s.page-1, 0)
	case key == "right" || key == "down" || key == "pgdown":
		s.page = min(s.page+1, last)
	case key == "?":
		m.book = m.help()
	case key == "esc" || (key == "enter" && s.page == last && s.kind == ending):
		m.menus = []*menu{m.gameMenu()}
	case key != "enter" && (key != "space" || !m.prompt.field.empty()):
		m.keep(msg)
	case s.page < last:
		s.page++
	case s.kind == night:
		m.story = &story{kind: morning}
	case s.kind == morning:
		m.story = nil
		m.wake()
		return m.present()
	}
	return nil
}

func (m *app) drawStory() frame {
	t, s, pages := m.theme, m.story, m.pages()
	at := min(s.page, len(pages)-1)
	next := [...]string{morning: "keys.begin", night: "keys.wake", ending: "keys.what_next"}[s.kind]
	if at < len(pages)-1 {
		next = "keys.read_on"
	}
	keys := []key.Binding{t.bind("enter", next)}
	if at > 0 {
		keys = append(keys, t.bind("←", "keys.back"))
	}
	if s.kind != morning || m.view.Day > 1 {
		keys = append(keys, t.typing("keys.screens"), t.shortcuts.notebook)
	}
	below := frame{rows: []string{centre(m.footer(keys), m.w), ""}}
	if len(pages) > 1 {
		dots := paginator.Model{Type: paginator.Dots, Page: at, TotalPages: len(pages), ActiveDot: "●", InactiveDot: "○"}
		below.rows[1] = centre(t.dim.on(dots.View()), m.w)
	}
	if !m.prompt.field.empty() {
		below.rows[1] = t.strong.on(" > ") + bare.on(m.prompt.field.Value())
	}
	if m.menus != nil {
		below = over([]string{t.line(m.w, "")}, m.drawBelow())
	}
	h := m.h - len(below.rows)
	rows := append(make([]string, max((h-len(pages[at]))*2/5, min(h-len(pages[at]), 1), 0)), indent(spaces((m.w-m.storyWidth())/2), pages[at])...)
	return over(window(rows, 0, h), below)
}

// title sets a heading in the middle, under a smaller one.
func (t *theme) title(above, words string, i ink, w int) block {
	var rows block
	if above != "" {
		rows = append(rows, centre(t.dim.on(above), w))
	}
	for _, row := range wrap(strings.ToUpper(words), w) {
		rows = append(rows, centre(i.and(bold).on(row), w))
	}
	return append(rows, centre(stroke(i, min(width(words)+4, w)), w))
}

// paragraphs sets lines with a blank row before each passage of prose.
func (t *theme) paragraphs(lines []engine.Line, w int) (blocks []block) {
	for _, l := range lines {
		rows := hang("", bare, t.plain(l), w)
		if l.Old {
			rows = hang("", t.dim, t.plain(l), w)
		} else if l.Kind == engine.LineNote {
			rows = t.entry(l, w, false)
		}
		blocks = append(blocks, append(block{""}, rows...))
	}
	return blocks
}

func (t *theme) morning(v *engine.View, w int) []block {
	goal := append(block{""}, hang(t.note.and(bold).on(t.Say("app.goal"))+"  ", t.note, v.Goal, w)...)
	if v.Day == 1 {
		var opening []engine.Line
		for paragraph := range strings.Lines(v.Opening) {
			opening = append(opening, engine.Line{Text: strings.TrimSpace(paragraph)})
		}
		return slices.Concat([]block{t.title("", v.Title, t.accent, w)}, t.paragraphs(opening, w), []block{goal})
	}
	var prose []engine.Line
	var stayed block
	for _, l := range v.Morning {
		if l.Kind == engine.LineMeter {
			stayed = append(stayed, hang(t.figure.on("± "), bare, l.Text, w)...)
		} else if l.Kind != engine.LineDay {
			prose = append(prose, l)
		}
	}
	tip := t.Say("story.tip.again", lang.Text("day", v.Words.Day), lang.Text("time", v.Beats[len(v.Beats)/2].String()))
	again := append(block{""}, hang(t.dim.on(t.Say("story.tip"))+"   ", t.dim, tip, w)...)
	kept := t.Say("story.kept", lang.Int("known", notedBefore(v)), lang.Int("total", v.FactsTotal))
	if n := len(notesWhere(v, func(n engine.Note) bool { return n.Foretellable })); n > 0 {
		kept = t.Say("story.kept.foretellable", lang.Int("known", notedBefore(v)), lang.Int("total", v.FactsTotal), lang.Int("count", n))
	}
	return slices.Concat([]block{t.title(v.Title, t.day(v, v.Day), t.accent, w)}, t.paragraphs(prose, w),
		[]block{slices.Concat(t.heading(block{}, t.Say("story.stayed"), ""), hang(t.note.on("✎ "), bare, kept, w), stayed), goal, again})
}
