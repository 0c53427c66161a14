package tui

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/session"
	"countersign/internal/text"
)

// quiet is how long the keyboard must be still before a hold takes any key, so that none typed ahead can answer it.
const quiet = 700 * time.Millisecond

type quietMsg int

// The modal's buttons.
const (
	refuseButton   = "Refuse"
	signButton     = "Countersign"
	notebookButton = "Notebook"
	whyButton      = "Why"
)

// A modal asks for a countersignature.
type modal struct {
	quiet  int // the timer that it waits for, or 0
	chosen int // nothing at first, so that Enter alone never answers
	field  field
	heard  session.Reading // of the field, or of a button that would not do
	top    int             // of the request, if it is too tall
}

// splitHold parts a move's lines into those that led up to a hold, and those that the modal repeats.
func splitHold(lines []engine.Line, h *engine.Hold) (before, hold []engine.Line) {
	end := len(lines)
	for h != nil && end > 0 && lines[end-1].Kind == engine.LineHold {
		end--
	}
	if end < len(lines) && end > 0 && text.Line(lines[end-1].Text) == text.Line(h.Plea) {
		end--
	}
	return lines[:end:end], lines[end:]
}

func (m *app) openModal() tea.Cmd {
	m.modal = &modal{field: newField(), chosen: nothing}
	m.log.pinned, m.log.unread = false, false
	return m.disarm()
}

// approach opens the modal if all that is unread will show above it, and otherwise reads on.
func (m *app) approach() tea.Cmd {
	log, unread := m.log, m.log.below(m.paneHeight())
	if cmd := m.openModal(); unread <= m.paneHeight() {
		return cmd
	}
	m.log, m.modal = log, nil
	m.scroll("pgdown")
	return nil
}

// disarm makes the modal, if it is open, wait for a quiet keyboard.
func (m *app) disarm() tea.Cmd {
	if m.modal == nil {
		return nil
	}
	m.timers++
	m.modal.quiet = m.timers
	return m.after(quiet, quietMsg(m.timers))
}

func (d *modal) armed() bool { return d.quiet == 0 }

func buttonsFor(h *engine.Hold) []string {
	if h.Final {
		return []string{refuseButton, notebookButton, whyButton}
	}
	return []string{refuseButton, signButton, notebookButton, whyButton}
}

func (m *app) pressModal(msg tea.Msg) tea.Cmd {
	d, buttons := m.modal, buttonsFor(m.view.Hold)
	key := keyName(msg)
	request, room := m.request()
	switch {
	case (key == "up" || key == "down") && len(request) > room:
		d.top = clamp(d.top+map[string]int{"up": -1, "down": 1}[key], 0, len(request)-room)
	case key == "up" || key == "down" || key == "pgup" || key == "pgdown":
		m.scroll(key)
	case !d.armed() && key == "enter": // it picks nothing, so tapping it need not keep the modal shut
		m.keep(msg)
	case !d.armed():
		m.keep(msg)
		return m.disarm()
	case key == "enter" && d.field.empty() && d.chosen == nothing:
		d.heard = session.Reading{Problem: "Nothing is chosen yet. Press ← or →, or type your answer."}
	case key == "enter" && d.field.empty():
		return m.answer(buttons[d.chosen])
	case key == "enter":
		if d.heard.Command.Verb == "" || !m.tooSoon(d.field.spells(d.heard)) {
			return m.answer("")
		}
	case key == "esc":
		d.clear()
		d.chosen = nothing
	case key == "?" && d.field.empty():
		m.book = help(m.view)
	case d.field.empty() && key == "right":
		d.clear()
		d.chosen = clamp(d.chosen+1, 1, len(buttons)-1)
	case d.field.empty() && key == "tab":
		d.clear()
		d.chosen = (d.chosen + 1) % len(buttons)
	case d.field.empty() && (key == "left" || key == "shift+tab"):
		d.clear()
		d.chosen = max(d.chosen-1, 0)
	default:
		d.field.edit(msg)
		d.heard = m.hearAnswer(d.field.Value())
	}
	return nil
}

// hearAnswer reads what is typed in the modal.
func (m *app) hearAnswer(line string) session.Reading {
	if text.Line(line) == "" {
		return session.Reading{}
	}
	r := m.Session.Read(line)
	if r.Blank() {
		r.Problem = "Not understood; type refuse or approve, or Esc to clear."
	}
	return r
}

// answer is the one way out of the modal, for a button or a typed line.
func (m *app) answer(button string) tea.Cmd {
	d, h := m.modal, m.view.Hold
	line := d.field.Value()
	if d.field.empty() {
		line = map[string]string{refuseButton: "refuse", signButton: "approve", notebookButton: "notes", whyButton: "why"}[button]
	}
	r := m.hearAnswer(line)
	if open, _ := m.screenFor(line, r); open != nil {
		d.clear()
		return open()
	}
	if d.heard = r; r.Problem != "" {
		return nil
	}
	// An answer that came too early to count is of no use afterwards.
	if _, early := session.Answer(m.prompt.field.Value(), h); early {
		m.prompt.field.Reset()
	}
	m.prompt.stale = true
	return m.play(r)
}

func (d *modal) clear() {
	d.field.Reset()
	d.heard = session.Reading{}
}

// drawHeard says what Enter would do with the typed answer, or why it would not.
func (m *app) drawHeard() string {
	t, r, h := m.theme, m.modal.heard, m.view.Hold
	switch _, about := m.screenFor(m.modal.field.Value(), r); {
	case about != "":
		return t.good.on("→ " + about)
	case r.Command.Verb == world.VerbApprove && r.Problem != "" && h.Risk == world.Critical && !h.Final:
		return t.warn.on("A critical call takes more than a key or a yes.")
	case r.Problem != "":
		return t.warn.on(r.Problem)
	case r.Command.Verb == world.VerbApprove:
		return t.good.on("→ countersign it")
	case r.Command.Verb != "":
		return t.good.on("→ " + joined(" · ", r.Forecast.Label, r.Forecast.Cost))
	default:
		return ""
	}
}

func (m *app) modalWidth() int { return min(m.w-2, proseWidth+12) }

// titleMargin is the most that the modal's top edge needs beside the caller's name.
const titleMargin = 40

// request words the held call, and says how many of its rows there is room for.
func (m *app) request() (rows []string, room int) {
	t, h, w := m.theme, m.view.Hold, m.modalWidth()-4
	lead := func(word string) string { return t.dim.on(fit(word, 9)) }
	if width(h.Who) > w-titleMargin {
		rows = hang(lead("From"), bare, h.Who, w)
	}
	rows = append(rows, hang(lead("Call"), bold, h.Call, w)...)
	for _, c := range h.Changes {
		rows = append(rows, hang(lead("Changes"), bare, c.Name+": "+c.Before.Text+" → "+c.After.Text, w)...)
	}
	for _, o := range h.Orders {
		name := o.Name
		if o.Final {
			name += " (final)"
		}
		rows = append(rows, hang(lead("Breaks"), m.riskInk(), name+": "+o.Reason, w)...)
	}
	if room = m.h - 10; h.Plea == "" {
		return rows, room
	}
	plea := hang("", italic, "“"+text.Line(h.Plea)+"”", w)
	if len(plea)+1+len(rows) > room { // no plea may push the call out of sight
		return slices.Concat(rows, []string{""}, plea), room
	}
	return slices.Concat(plea, []string{""}, rows), room
}

func (m *app) riskInk() ink {
	if m.view.Hold.Risk == world.Critical {
		return m.theme.bad
	}
	return m.theme.warn
}

func (m *app) drawModal() (f frame, keys []string) {
	t, d, h, w := m.theme, m.modal, m.view.Hold, m.modalWidth()
	rows, room := m.request()
	gap := ""
	if len(rows) > room {
		top := min(d.top, len(rows)-room)
		gap = t.warn.on(fmt.Sprintf("↑↓ %d above, %d below", top, len(rows)-room-top))
		rows = window(rows, top, room)
	}
	gap = cmp.Or(m.drawHeard(), gap)
	chosen, others := d.chosen, bare
	if !d.field.empty() {
		chosen = nothing
	}
	if !d.armed() {
		chosen, others = nothing, t.dim
	}
	rows = append(rows, gap, t.buttons(buttonsFor(h), chosen, others))
	margin := spaces((m.w - w) / 2)
	ghost := ""
	if d.field.Value() == "" && h.Risk != world.Critical && !h.Final {
		ghost = t.dim.on("or type refuse or approve")
	}
	entry := d.field.draw(bare.on(m.asked()), ghost, w-4)
	if rows = append(rows, entry.rows...); d.armed() && m.job == nil {
		f.cursor = entry.cursor
		f.cursor.X, f.cursor.Y = f.cursor.X+len(margin)+2, len(rows)
	}
	who := h.Who
	if i := slices.IndexFunc(m.view.People, func(p engine.Person) bool { return p.ID == h.By }); i >= 0 {
		who = joined(", ", who, m.view.People[i].About)
	}
	edge, risk := m.riskInk(), fmt.Sprintf("%s risk %d", h.Risk, h.Score)
	title := edge.and(bold).on("COUNTERSIGN") + " " + bold.on(clip("for "+cmp.Or(who, "your own call"), w-len(risk)-22))
	f.rows = indent(margin, box(edge, title, edge.and(bold).on(risk), rows, w))
	if !d.armed() {
		return f, []string{"…", "a moment: keys count once the keyboard is still"}
	}
	return f, []string{"←→", "choose", "enter", "confirm", "type", screenWords, "↑↓", "scroll", "ctrl+n", "notebook", "ctrl+o", "why"}
}

// asked says what to type, if anything.
func (m *app) asked() string {
	switch h := m.view.Hold; {
	case h.Final:
		return "A final order: nobody can sign this. "
	case h.Code:
		return fmt.Sprintf("To sign, type your code (%d left to try): ", h.Tries)
	case h.Risk == world.Critical:
		return "To sign, type “" + session.Word(h) + "”: "
	default:
		return "> "
	}
}
