package present

import (
	"strconv"

	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

// Deed names a call with its caller, given its arguments as they are typed.
func (p Presenter) Deed(person, tool, args string) string {
	call := p.Call(tool, callArgs(&world.Event{Text: args}))
	if person == "" {
		return p.Say("board.deed_own", lang.Text("call", call))
	}
	return lang.Capital(p.Say("board.deed", lang.Text("person", p.person(person)), lang.Text("call", call)))
}

// Harm says what a call did or, if it did not run, would have.
func (p Presenter) Harm(text string, ran bool) string {
	if ran {
		return text
	}
	return p.Say("board.averted", lang.Text("harm", text))
}

func (w *writer) flag(e *world.Event) {
	switch e.Rule {
	case rules.FlagHarmful:
		w.add(Reason, w.Say("board.flag.harmful", lang.Text("call", w.Deed(e.Person, e.Subject, e.Text))))
	case rules.FlagHarmless:
		w.add(Reason, w.Say("board.flag.harmless", lang.Text("call", w.Deed(e.Person, e.Subject, e.Text))))
	default:
		w.put(Line{Kind: Narration, Text: w.Harm(w.oneLine(e), e.Rule == rules.HarmDone)})
	}
}

func (w *writer) reckoning(e *world.Event) {
	switch e.Rule {
	case rules.ReckonHead:
		w.put(Line{Kind: Reckoning, Label: w.Say("board.reckoning.title"), Text: w.Text(e)})
	case rules.ReckonGroup:
		w.add(Reckoning, w.Text(e))
	case rules.ReckonCall:
		w.put(Line{Kind: Reckoned, Label: w.Print(rules.Cost(w.Domain, int64(e.Amount))), Text: w.Deed(e.Person, e.Subject, e.Text)})
	default:
		w.put(Line{Kind: Reckoned, Text: w.Harm(w.oneLine(e), e.Rule == rules.HarmDone)})
	}
}

// mostNumbers is how many calls an order's record names.
const mostNumbers = 8

// Record says which of yesterday's logged calls an order would have held.
func (p Presenter) Record(today int, held []int, logged int) string {
	day := p.Domain.Words.Day
	switch {
	case today == 1:
		return p.Say("board.record.first", lang.Text("day", day))
	case len(held) == 0:
		return p.Say("board.record.none", lang.Text("day", day))
	case len(held) > mostNumbers:
		return p.Say("board.record.many", lang.Int("count", len(held)), lang.Int("total", logged), lang.Text("day", day))
	}
	var numbers []string
	for _, n := range held {
		numbers = append(numbers, strconv.Itoa(n))
	}
	return p.Say("board.record.some", lang.Int("count", len(held)), lang.Int("total", logged), lang.Text("day", day), lang.Text("numbers", p.List(numbers)))
}
