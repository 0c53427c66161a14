package tui

import (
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

// A button is a message, and what choosing it does.
type button struct {
	label string
	do    func() tea.Cmd
}

// A modal asks for a countersignature.
type modal struct {
	quiet  int // the timer that it waits for, or 0
	chosen int // nothing at first, so that Enter alone never answers
	field  field
	heard  session.Reading // of the field, or of a button that would not do
	rest   string          // what Tab would add

	dossier *dossier
	top     int // how far the whole of it is scrolled, or nothing while it is folded
}

// splitHold parts a move's lines into those that led up to a hold, and those that the modal repeats.
func splitHold(lines []engine.Line, h *engine.Hold) (before, hold []engine.Line) {
	end := len(lines)
	for i := end - 1; i >= 0 && repeats(h, lines[i]); i-- {
		if lines[i].Kind == engine.LineHold || lines[i].Plea {
			end = i
		}
	}
	return lines[:end:end], lines[end:]
}

// repeats reports whether the modal of a hold would say what a line does.
func repeats(h *engine.Hold, l engine.Line) bool {
	switch {
	case h == nil:
		return false
	case l.Kind == engine.LineHold || l.Kind == engine.LineNote || l.Plea:
		return true
	default:
		return slices.Contains(h.Shows, l.Text) || slices.ContainsFunc(h.Exchange, func(said engine.Line) bool { return said.Text == l.Text })
	}
}

// inModal reports whether a move only questioned or amended the held call, so that the modal can stay open.
func inModal(r *session.Reply, h *engine.Hold) bool {
	verb := r.Move.Command.Verb
	return (verb == world.VerbQuestion || verb == world.VerbAmend) && !slices.ContainsFunc(r.Lines, func(l engine.Line) bool { return !repeats(h, l) })
}

func (m *app) openModal() tea.Cmd {
	m.modal = &modal{field: newField(), chosen: nothing, top: nothing}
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

// buttons lists what can be done with the held call, and then what can be looked at.
func (m *app) buttons() (all []button) {
	h := m.view.Hold
	offer := func(can bool, label string, do func() tea.Cmd) {
		if can {
			all = append(all, button{label, do})
		}
	}
	types := func(line string) func() tea.Cmd { return func() tea.Cmd { return m.answer(line) } }
	offer(true, "modal.refuse", types(string(world.VerbRefuse)))
	offer(!h.Final, "modal.sign", types(string(world.VerbApprove)))
	// These are not typed, since their words would sign a call to a tool of the same name.
	offer(len(amendable(h)) > 0, "modal.amend", m.openAmend)
	offer(h.By != "", "modal.question", func() tea.Cmd { return m.play(m.Session.Of(world.Command{Verb: world.VerbQuestion})) })
	offer(m.view.Tables != nil, "rows.title", func() tea.Cmd { m.book = m.tables("", ""); return m.disarm() })
	offer(true, "modal.notebook", types(string(session.Notes)))
	offer(true, "modal.why", types(string(session.Why)))
	return all
}

// scrollModal moves through a call that does not fit, and reports whether the key did so.
// The first step down unfolds it, and a step up from its top folds it again.
func (m *app) scrollModal(key string) bool {
	d, whole := m.modal, m.dossier()
	page := max(whole.room-whole.pinned()-2, 1)
	by, scrolls := map[string]int{"up": -1, "down": 1, "pgup": -page, "pgdown": page, "home": -whole.height(), "end": whole.height()}[key]
	lines, rows := whole.hidden()
	switch movesCursor := (key == "home" || key == "end") && !d.field.empty(); {
	case !scrolls || movesCursor || lines+rows == 0 && d.top == nothing:
		return false
	case d.top == nothing && by < 0:
		return false
	case d.top == nothing && key != "end":
		d.top = 0
	case key == "home" || d.top == 0 && by < 0:
		d.top = nothing
	default:
		d.top = clamp(d.top+by, 0, whole.lastTop())
	}
	return true
}

// turnToAnswer scrolls to what the caller has just said, if folding left it out.
func (m *app) turnToAnswer() {
	if m.modal != nil && m.dossier().cut(rankExchange) {
		m.modal.top = m.dossier().lastTop()
	}
}

func (m *app) pressModal(msg tea.Msg) tea.Cmd {
	d, buttons, key := m.modal, m.buttons(), keyName(msg)
	switch {
	case m.scrollModal(key):
	case key == "up" || key == "down" || key == "pgup" || key == "pgdown":
		m.scroll(key)
	case !d.armed() && key == "enter": // it picks nothing, so tapping it need not keep the modal shut
		m.keep(msg)
	case !d.armed():
		m.keep(msg)
		return m.disarm()
	case key == "enter" && d.field.empty() && d.chosen == nothing:
		d.heard = session.Reading{Problem: m.theme.Say("modal.nothing_chosen")}
	case key == "enter" && d.field.empty():
		return buttons[d.chosen].do()
	case key == "enter":
		if d.heard.Command.Verb == "" || !m.tooSoon(d.field.spells(d.heard)) {
			return m.answer(d.field.Value())
		}
	case key == "esc":
		d.clear()
		d.chosen = nothing
	case key == "?" && d.field.empty():
		m.book = m.help()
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
		m.writeAnswer(msg)
	}
	return nil
}

func (m *app) writeAnswer(msg tea.Msg) {
	d := m.modal
	if keyName(msg) == "tab" {
		d.field.set(d.field.Value() + d.rest)
	} else {
		d.field.edit(msg)
	}
	line := d.field.Value()
	d.heard, d.rest = m.hearAnswer(line), ""
	if c := d.heard.Command; line != "" && c.Verb != world.VerbApprove {
		rest, moves := m.complete(line)
		if signs := slices.ContainsFunc(moves, func(c world.Command) bool { return c.Verb == world.VerbApprove }); !signs { // a signature is typed in full
			d.rest = rest
		}
	}
}

// hearAnswer reads what is typed in the modal.
func (m *app) hearAnswer(line string) session.Reading {
	if text.Line(line) == "" {
		return session.Reading{}
	}
	r := m.Session.Read(line)
	if r.Blank() {
		r.Problem = m.theme.Say("modal.not_understood")
	}
	return r
}

// answer is the one way out of the modal, for a button or a typed line.
func (m *app) answer(line string) tea.Cmd {
	d, h := m.modal, m.view.Hold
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
	d.heard, d.rest = session.Reading{}, ""
}
