package tui

import (
	"context"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
	"countersign/internal/text"
)

// A prompt is the input line.
type prompt struct {
	field   field
	reading session.Reading // of the field
	read    string          // the text that reading is of
	rest    string          // what Tab would add

	unembedded, awaited string // words that the hearing model has not seen, and those last timed for it

	history []string
	back    int    // how far back in the history the field is
	draft   string // what was in the field before that
	sent    string // the line being played
	stale   bool   // the field holds a line that Enter did not play, so typing begins another
}

func newPrompt() prompt { return prompt{field: newField()} }

// send moves the line into the history.
func (p *prompt) send() {
	p.sent = text.Line(p.field.Value())
	if n := len(p.history); p.sent != "" && (n == 0 || p.history[n-1] != p.sent) {
		p.history = append(p.history, p.sent)
	}
	p.field.Reset()
	p.unembedded = ""
	p.back, p.reading, p.read, p.rest, p.stale = 0, session.Reading{}, "", "", false
}

// shelve clears the line, and leaves it in the history.
func (p *prompt) shelve() {
	p.send()
	p.sent = ""
}

// write edits the line.
func (p *prompt) write(msg tea.Msg) {
	if p.stale && typed(msg) != "" && !p.field.empty() {
		sent := p.sent
		p.shelve()
		p.sent = sent
	}
	p.stale = false
	p.field.edit(msg)
}

// giveBack returns a line that was not played.
func (p *prompt) giveBack() {
	if p.field.empty() {
		p.field.set(p.sent)
	}
	p.sent = ""
}

func (p *prompt) recall(by int) {
	if p.back == 0 {
		p.draft = p.field.Value()
	}
	if p.back = clamp(p.back+by, 0, len(p.history)); p.back == 0 {
		p.field.set(p.draft)
	} else {
		p.field.set(p.history[len(p.history)-p.back])
	}
}

// keep saves the text of a key that must do nothing else.
func (m *app) keep(msg tea.Msg) {
	switch key := keyName(msg); {
	case typed(msg) != "" || key == "backspace":
		m.prompt.write(msg)
	case key == "enter":
		m.prompt.stale = true
	}
	if m.job == nil {
		m.preview()
	}
}

// preview reads the line as it stands.
func (m *app) preview() {
	p := &m.prompt
	p.reading, p.read, p.rest, p.unembedded = session.Reading{}, p.field.Value(), "", ""
	if !p.field.empty() {
		p.reading, p.unembedded = m.Session.Preview(p.read)
		p.rest, _ = m.complete(p.read)
	}
}

// waiting reports whether Enter is needed to go on, so that no line can be played.
func (m *app) waiting() bool { return m.dusk != nil || m.view.Hold != nil }

func (m *app) pressScene(msg tea.Msg) tea.Cmd {
	p := &m.prompt
	key := keyName(msg)
	below := slices.Contains([]string{"down", "enter", "space"}, key) && m.log.below(m.paneHeight()) > 0
	p.stale = p.stale || (key == "enter" && m.waiting())
	switch {
	case key == "pgup" || key == "pgdown" || key == "shift+up" || key == "shift+down":
		m.scroll(key)
	case (key == "up" && (m.waiting() || m.log.unread)) || (key == "down" && below && p.back == 0):
		m.scroll(key)
	case key == "enter" && m.view.Hold != nil:
		return m.approach()
	case below && (key == "enter" && m.waiting() || (key == "enter" || key == "space") && p.field.empty()):
		m.scroll("pgdown")
	case key == "enter" && m.dusk != nil:
		m.nightfall()
	case key == "?" && p.field.empty():
		m.book = m.help()
	case m.waiting():
		m.keep(msg)
	case p.field.empty() && (key == "enter" || key == "tab" || key == "down" && p.back == 0):
		m.openMoves()
	case key == "enter":
		return m.enter()
	default:
		m.edit(key, msg)
	}
	return nil
}

func (m *app) edit(key string, msg tea.Msg) {
	p := &m.prompt
	switch {
	case key == "up":
		p.recall(1)
	case key == "down":
		p.recall(-1)
	case key == "tab":
		m.tab()
	case key == "esc" && !p.field.empty():
		p.shelve()
	case key == "esc" && m.log.pinned:
		m.log.scroll(len(m.log.rows), m.paneHeight())
	case key == "esc":
		m.menus = []*menu{m.gameMenu()}
	default:
		p.write(msg)
	}
	p.stale = false
	if p.field.Value() != p.read && !m.burst.more {
		m.preview()
	}
}

func (m *app) scroll(key string) {
	h := m.paneHeight()
	page := max(h-2, 1)
	m.log.scroll(map[string]int{"pgup": -page, "pgdown": page, "up": -1, "down": 1, "shift+up": -1, "shift+down": 1}[key], h)
}

// enter plays the line, or offers the nearest moves.
func (m *app) enter() tea.Cmd {
	r, line := m.prompt.reading, m.prompt.field.Value()
	if open, _ := m.screenFor(line, r); open != nil {
		m.prompt.shelve()
		return open()
	}
	if m.prompt.unheardYet() {
		return m.enterEmbedded()
	}
	if r.Candidates != nil {
		m.Session.NoteUnheard(line)
	}
	switch {
	case r.Candidates != nil && m.Link.Name() != "":
		return m.start(m.theme.Say("turn.doing.hear"), func(ctx context.Context, s *session.Session) doneMsg {
			r.Candidates = s.Nearest(ctx, r)
			return func() tea.Cmd {
				m.ahead = slices.DeleteFunc(m.ahead, func(msg tea.Msg) bool { return keyName(msg) == "enter" })
				m.menus = []*menu{m.nearestMenu(r, line)}
				return nil
			}
		})
	case r.Candidates != nil:
		m.menus = []*menu{m.nearestMenu(r, line)}
	case r.Problem != "":
		m.prompt.shelve()
		return m.show(engine.Line{Kind: engine.LineNotice, Text: m.theme.Say("turn.line_problem", lang.Text("line", clip(text.Line(line), 60)), lang.Text("problem", r.Problem))})
	case r.Command.Verb != "" && m.tooSoon(m.prompt.field.spells(r)):
		m.prompt.stale = true
	case !r.Blank():
		m.prompt.send()
		return m.play(r)
	}
	return nil
}

// screenFor returns what a line opens, if it asks for a screen and not for a move.
func (m *app) screenFor(line string, r session.Reading) (open func() tea.Cmd, about string) {
	opens := func(b func() *book) func() tea.Cmd { return func() tea.Cmd { m.book = b(); return m.disarm() } }
	line = strings.ToLower(text.Line(line))
	figure, why := strings.CutPrefix(strings.TrimSuffix(line, "?"), "why ")
	if _, err := strconv.Atoi(figure); why && err == nil {
		r.Free, r.Text = session.Why, figure
	}
	if desk, about := m.deskFor(r); desk != nil {
		return opens(desk), about
	}
	switch {
	case r.Free == session.Debug:
		return func() tea.Cmd { return m.debug(r.Text) }, m.theme.Say("debug.opens")
	case session.Leaves(line):
		return func() tea.Cmd { return tea.Quit }, m.theme.Say("turn.opens.quit")
	case session.OpensMenu(line):
		return func() tea.Cmd { m.menus = []*menu{m.gameMenu()}; return m.disarm() }, m.theme.Say("turn.opens.menu")
	case r.Deducing:
		return opens(m.deducePage), m.theme.Say("deduce.menu.does")
	case r.Free == session.Notes || line == "notebook":
		return opens(func() *book { return m.notebook(r.Text) }), m.theme.Say("turn.opens.notes")
	case r.Free == session.Show && m.view.Tables != nil:
		return opens(func() *book { return m.shown(r.Text) }), m.theme.Say("rows.does")
	case m.Session.Names(line, world.VerbAmend) && r.Command.Verb != world.VerbApprove && len(amendable(m.view.Hold)) > 0:
		return m.openAmend, m.theme.Say("modal.amend.does")
	case r.Free == session.Map:
		return opens(m.atlas), m.theme.Say("map.opens")
	case r.Free == session.Why:
		return opens(func() *book { return m.inspector(r.Text) }), m.theme.Say("turn.opens.why")
	case r.Free == session.Help || line == "?":
		return opens(m.help), m.theme.Say("turn.opens.help")
	case r.Free == session.Moves && m.view.Hold == nil:
		return func() tea.Cmd { m.openMoves(); return nil }, m.theme.Say("turn.opens.moves")
	default:
		return nil, ""
	}
}

// drawPrompt draws the input line and what it would do.
func (m *app) drawPrompt() frame {
	t, p := m.theme, &m.prompt
	ghost := t.dim.on(p.rest)
	switch line := p.field.Value(); {
	case m.job != nil || p.field.Position() < len([]rune(line)):
		ghost = ""
	case line == "" && m.log.pinned:
		ghost = t.dim.on(m.theme.Say("turn.ghost.read_on"))
	case line == "":
		ghost = t.dim.on(m.theme.Say("turn.ghost"))
	}
	f := p.field.draw(t.strong.on(" > "), ghost, m.w)
	if p.stale && !p.field.empty() {
		f.rows[0] = t.strong.on(" > ") + reverse.on(clip(p.field.Value(), m.w-5))
	}
	heard := m.drawReading()
	f.rows = append(f.rows, window(heard, 0, clamp(len(heard), 2, 4))...)
	return f
}

func (m *app) drawReading() []string {
	t, r := m.theme, m.prompt.reading
	if m.job != nil || m.prompt.field.empty() {
		return nil
	}
	if _, about := m.screenFor(m.prompt.read, r); about != "" {
		return hang("   ", t.good, about, m.w)
	}
	switch {
	case r.Doubt != "":
		return hang("   ", t.warn, r.Doubt, m.w-1)
	case r.Candidates != nil:
		var labels []string
		for _, c := range r.Candidates {
			labels = append(labels, c.Forecast.Label)
		}
		return []string{"   " + t.warn.on(m.theme.Say("turn.unsure")) + t.dim.on(" "+m.theme.Say("turn.unsure.next")), "   " + t.dim.on(strings.Join(labels, " · "))}
	case r.Free != "":
		return hang("   ", t.good, m.theme.Say("turn.free", lang.Text("move", m.Session.Called(r.Free))), m.w)
	default:
		return t.forecast(r, m.w)
	}
}

// forecast words a move, its cost and how it is likely to go.
func (t *theme) forecast(r session.Reading, w int) []string {
	f := r.Forecast
	if r.Problem != "" {
		return hang("   ", t.warn, joined(": ", f.Label, r.Problem), w-1)
	}
	if r.Command.Verb == "" {
		return nil
	}
	if r.Command.Verb == world.VerbSay {
		f.Outlook = t.Say("turn.small_talk")
	}
	rows := hang(t.good.on(" → "), t.good, joined(" · ", f.Label, f.Cost), w-1)
	if f.Warning != "" {
		f.Outlook = t.Say("turn.backfire", lang.Text("outlook", f.Outlook))
	}
	if f.Outlook != "" {
		rows = append(rows, hang("   ", italic, f.Outlook, w-1)...)
	}
	return rows
}
