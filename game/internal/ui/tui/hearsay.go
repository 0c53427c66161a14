package tui

import (
	"slices"

	"countersign/engine"
	"countersign/internal/lang"
	"countersign/internal/text"
)

// hearsay is what the player knows and what has been said, under the rehearsal.
func (m *app) hearsay(p pen) []part {
	h, known := m.view.Hold, m.known(p.w)
	if known == nil && h.Plea == "" && h.Exchange == nil {
		return nil
	}
	return []part{
		gap,
		p.passages("modal.known", rankKnown, known, 1, 2*len(known)),
		p.passages("modal.plea", rankPlea, p.plea(h, p.w), 1, 3),
		p.passages("", rankExchange, p.exchange(h, p.w), 0, m.h/4),
	}
}

// aside is the same, as a column.
func (m *app) aside() (rows []string) {
	t, h := m.theme, m.view.Hold
	add := func(label string, each [][]string) {
		for i, passage := range each {
			if rows != nil {
				rows = append(rows, "")
			}
			if i == 0 {
				rows = append(rows, t.dim.on(t.Say(label)))
			}
			rows = append(rows, passage...)
		}
	}
	add("modal.known", m.known(asideWidth))
	add("modal.plea", append(t.plea(h, asideWidth), t.exchange(h, asideWidth)...))
	return rows
}

// known is the facts that the hold has taught, and then those that bear on it.
func (m *app) known(w int) [][]string {
	var facts []string
	for _, l := range m.withheld {
		if l.Kind == engine.LineNote {
			facts = append(facts, l.Text)
		}
	}
	for _, n := range m.view.Hold.Bears {
		if !slices.Contains(facts, n.Text) {
			facts = append(facts, n.Text)
		}
	}
	return wrapEach(m.theme.note.on("✎ "), m.theme.note, facts, w)
}

func (t *theme) plea(h *engine.Hold, w int) [][]string {
	if h.Plea == "" {
		return nil
	}
	return [][]string{t.speech(h.Who, h.Plea, w)}
}

// speech is in quotes, under its speaker's name, so that none can pass for what the rehearsal found.
func (t *theme) speech(who, words string, w int) []string {
	if words = text.Line(words); who == "" {
		return hang("", italic, t.quoted(words), w)
	}
	return hang("", italic, t.Say("modal.says", lang.Text("who", who), lang.Text("words", words)), w)
}

func (t *theme) exchange(h *engine.Hold, w int) (each [][]string) {
	for _, l := range h.Exchange {
		switch l.Kind {
		case engine.LineYou, engine.LineNote: // an amendment is shown under the call, and a fact with what is known
		case engine.LineSpeech:
			each = append(each, t.speech(l.Label, l.Text, w))
		default:
			each = append(each, hang("", t.dim, t.plain(l), w))
		}
	}
	return each
}
