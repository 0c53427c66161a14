package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/script"
	"countersign/game/internal/text"
)

// quiet is how long the keyboard must be still before a hold can be answered. It
// is longer than the usual wait before a held key repeats.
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
	armed   bool // the keyboard has been quiet since it came into view
	timer   int
	chosen  int
	field   field
	problem string
	top     int // of the request, if it is too tall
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
	m.modal = &modal{field: newField()}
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
	m.modal.armed, m.modal.timer = false, m.timers
	return m.after(quiet, quietMsg(m.timers))
}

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
	case !d.armed:
		m.keep(msg)
		return m.disarm()
	case key == "enter" && msg.(tea.KeyPressMsg).IsRepeat: // some terminals say so, however slow the repeat
	case key == "enter":
		return m.answer(buttons[d.chosen])
	case key == "esc":
		d.field.Reset()
		d.chosen, d.problem = 0, ""
	case key == "?" && d.field.empty():
		m.book = help(m.view)
	case d.field.empty() && (key == "right" || key == "tab"):
		d.chosen, d.problem = min(d.chosen+1, len(buttons)-1), ""
	case d.field.empty() && (key == "left" || key == "shift+tab"):
		d.chosen, d.problem = max(d.chosen-1, 0), ""
	default:
		d.field.edit(msg)
		d.problem = ""
	}
	return nil
}

// answer is the one way out of the modal, for a button or a typed line.
func (m *app) answer(button string) tea.Cmd {
	d, h := m.modal, m.view.Hold
	line := strings.ToLower(text.Line(d.field.Value()))
	switch {
	case line == "" && button == signButton && h.Risk == world.Critical:
		d.problem = "This call is critical, so a key is not enough."
		return nil
	case line == "":
		line = map[string]string{refuseButton: "refuse", signButton: "approve", notebookButton: "notes", whyButton: "why"}[button]
	default:
		line = spelled(line, h)
	}
	parsed, err := script.Parse(line)
	if open, _ := m.screenFor(line, m.Session.Read(line)); open != nil {
		d.field.Reset()
		return open()
	}
	if err != nil || parsed.Blank() || parsed.Free == script.Expect {
		d.problem = "That is no answer. Esc clears it."
		return nil
	}
	r := m.Session.Read(line)
	if d.problem = capital(r.Problem); d.problem != "" {
		return nil
	}
	// An answer that came too early to count is of no use afterwards.
	if early, _, _ := strings.Cut(strings.ToLower(text.Line(m.prompt.field.Value())), " "); early != "" {
		if c, _ := script.Parse(spelled(early, h)); c.Command.Verb == world.VerbApprove || c.Command.Verb == world.VerbRefuse {
			m.prompt.field.Reset()
		}
	}
	return m.play(r)
}

// spelled writes out the short ways of answering a hold.
func spelled(line string, h *engine.Hold) string {
	verb, rest, _ := strings.Cut(line, " ")
	switch {
	case strings.ReplaceAll(line, " ", "_") == h.Tool:
		return "approve " + h.Tool
	case h.Code && strings.Trim(line, "0123456789 ") == "":
		return "approve " + line
	case line == "no":
		return "refuse"
	case line == "yes":
		return "approve"
	case verb == "sign" || verb == "countersign":
		return strings.TrimSpace("approve " + rest)
	default:
		return line
	}
}

func (m *app) modalWidth() int { return min(m.w-2, proseWidth+12) }

// request words the held call, and says how many of its rows there is room for.
func (m *app) request() (rows []string, room int) {
	t, h, w := m.theme, m.view.Hold, m.modalWidth()-4
	if h.Plea != "" {
		rows = append(hang("", italic, "“"+text.Line(h.Plea)+"”", w), "")
	}
	lead := func(word string) string { return t.dim.on(fit(word, 9)) }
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
	return rows, m.h - 10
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
	if d.problem != "" {
		gap = t.bad.on(d.problem)
	}
	chosen, others := d.chosen, bare
	if !d.field.empty() {
		chosen = -1
	}
	if !d.armed {
		chosen, others = -1, t.dim
	}
	rows = append(rows, gap, t.buttons(buttonsFor(h), chosen, others))
	margin := spaces((m.w - w) / 2)
	ghost := ""
	if d.field.Value() == "" && h.Risk != world.Critical && !h.Final {
		ghost = t.dim.on("or type refuse or approve")
	}
	entry := d.field.draw(bare.on(m.asked()), ghost, w-4)
	if rows = append(rows, entry.rows...); d.armed && m.job == nil {
		f.cursor = entry.cursor
		f.cursor.X, f.cursor.Y = f.cursor.X+len(margin)+2, len(rows)
	}
	who := h.Who
	if i := slices.IndexFunc(m.view.People, func(p engine.Person) bool { return p.Name == h.Who }); i >= 0 {
		who = joined(", ", who, m.view.People[i].About)
	}
	edge, risk := m.riskInk(), fmt.Sprintf("%s risk %d", h.Risk, h.Score)
	title := edge.and(bold).on("COUNTERSIGN") + " " + bold.on(clip("for "+cmp.Or(who, "your own call"), w-len(risk)-22))
	f.rows = indent(margin, box(edge, title, edge.and(bold).on(risk), rows, w))
	if !d.armed {
		return f, []string{"…", "a moment: keys count once the keyboard is still"}
	}
	return f, []string{"←→", "choose", "enter", "confirm", "↑↓", "scroll", "ctrl+n", "notebook", "ctrl+o", "why"}
}

// asked says what to type, if anything.
func (m *app) asked() string {
	switch h := m.view.Hold; {
	case h.Final:
		return "A final order: nobody can sign this. "
	case h.Code:
		return fmt.Sprintf("To sign, type your code (%d left to try): ", h.Tries)
	case h.Risk == world.Critical:
		return "To sign, type " + h.Tool + ": "
	default:
		return "> "
	}
}
