package tui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"countersign/engine"
)

// inspector opens at the person named, or at a meter with the figure given, or else at whoever is here.
func inspector(v *engine.View, about string) *book {
	b := &book{title: "Why", aside: fmt.Sprintf("%s %d, %s", v.Words.Day, v.Day, v.Time), tabs: []tab{
		{"Moves", func(t *theme, w int) []string { return t.traces(v, w) }},
		{capital(v.Words.Voice), func(t *theme, w int) []string { return t.account(nil, "your "+v.Words.Voice, v.VoiceMeter, "", w) }},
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
			rows := t.account(nil, p.Name+"'s "+v.Words.Trust, p.Trust, fmt.Sprintf("at %d they take your word", p.Trust.Mark), w)
			return t.account(rows, p.Name+"'s "+v.Words.Suspicion, p.Suspicion, fmt.Sprintf("at %d they turn against you", p.Suspicion.Mark), w)
		}})
	}
	return b
}

// account adds every step that made a meter.
func (t *theme) account(rows []string, name string, m engine.Meter, aside string, w int) []string {
	rows = t.heading(rows, fmt.Sprintf("Why is %s %d?", name, m.Value), aside)
	for _, s := range m.Steps {
		lead := t.dim.on(s.Time.String()) + t.figure.on(fmt.Sprintf(" %+4d", s.Amount)) + t.dim.on(" → ") + bold.on(fmt.Sprintf("%3d  ", s.Value))
		rows = append(rows, hang(lead, bare, s.Why, w)...)
	}
	if m.Steps == nil {
		rows = append(rows, t.dim.on("Nothing has moved it."))
	}
	return rows
}

// traces lists today's moves, the latest first.
func (t *theme) traces(v *engine.View, w int) (rows []string) {
	for _, trace := range slices.Backward(v.Traces) {
		if rows != nil {
			rows = append(rows, "")
		}
		rows = append(rows, hang(t.dim.on(trace.Time.String())+" ", t.accent.and(bold), trace.Move, w)...)
		for _, step := range trace.Steps {
			kind, rest, ok := strings.Cut(step, ": ")
			if !ok || width(kind) > 10 {
				kind, rest = "", step
			}
			rows = append(rows, hang("      "+t.dim.on(fit(kind, 11)), bare, rest, w)...)
		}
	}
	if rows == nil {
		return hang("", t.dim, "No moves yet. Each will be here with its judgements, calls, verdicts and changes of plan.", w)
	}
	return rows
}
