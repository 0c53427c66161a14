package tui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"countersign/engine"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
)

// inspector opens at the person named, or at a meter with the figure given, or else at whoever is here.
func (m *app) inspector(about string) *book {
	t, v := m.theme, m.view
	voice := t.Say("book.why.voice", lang.Text("voice", v.Words.Voice), lang.Int("value", v.VoiceMeter.Value))
	b := &book{title: t.Say("book.why"), aside: t.Say("book.why.when", lang.Text("day", t.day(v, v.Day)), lang.Text("time", v.Time.String())), tabs: []tab{
		{t.Say("book.why.moves"), func(t *theme, w int) []string { return t.traces(v, w) }},
		{lang.Capital(v.Words.Voice), func(t *theme, w int) []string { return t.account(nil, voice, v.VoiceMeter, "", w) }},
	}}
	best := 0
	if about == strconv.Itoa(v.Voice) {
		b.at, best = 1, 2
	}
	for _, p := range v.People {
		fit := 0
		if p.Present {
			fit++
		}
		if slices.Contains([]string{p.ID, strings.ToLower(p.Name), strconv.Itoa(p.Trust.Value), strconv.Itoa(p.Suspicion.Value)}, strings.ToLower(about)) {
			fit += 2
		}
		if fit > best {
			b.at, best = len(b.tabs), fit
		}
		b.tabs = append(b.tabs, tab{p.Name, func(t *theme, w int) []string {
			why := func(word string, meter engine.Meter) string {
				return t.Say("book.why.meter", lang.Text("person", p.Name), lang.Text("meter", word), lang.Int("value", meter.Value))
			}
			rows := t.account(nil, why(v.Words.Trust, p.Trust), p.Trust, t.Say("book.why.trust_mark", lang.Int("mark", p.Trust.Mark)), w)
			return t.account(rows, why(v.Words.Suspicion, p.Suspicion), p.Suspicion, t.Say("book.why.suspicion_mark", lang.Int("mark", p.Suspicion.Mark)), w)
		}})
	}
	return b
}

// account adds every step that made a meter.
func (t *theme) account(rows []string, question string, m engine.Meter, aside string, w int) []string {
	rows = t.heading(rows, question, aside)
	var steps []term
	for _, s := range m.Steps {
		lead := t.dim.on(s.Time.String()) + t.figure.on(fmt.Sprintf(" %+4d", s.Amount)) + t.dim.on(" → ") + bold.on(flushRight(s.Value, 3))
		steps = append(steps, term{lead, bare, s.Why})
	}
	if m.Steps == nil {
		rows = append(rows, t.dim.on(t.Say("book.why.unmoved")))
	}
	return append(rows, terms(steps, w)...)
}

// traces lists today's moves, the latest first.
func (t *theme) traces(v *engine.View, w int) (rows []string) {
	const kindWidth = 9 // at the least, so that the moves line up
	for _, trace := range slices.Backward(session.Traces(v)) {
		if rows != nil {
			rows = append(rows, "")
		}
		rows = append(rows, hang(t.dim.on(trace.Time.String())+" ", t.strong, trace.Move, w)...)
		var steps []term
		for _, step := range trace.Details {
			steps = append(steps, term{t.dim.on(step.Kind) + spaces(kindWidth-width(step.Kind)), bare, step.Text})
		}
		rows = append(rows, indent("      ", terms(steps, w-6))...)
	}
	if rows == nil {
		return hang("", t.dim, t.Say("book.why.no_moves"), w)
	}
	return rows
}
