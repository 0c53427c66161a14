package present

import (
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
	case rules.ReckonHead, rules.ReckonGroup:
		w.add(Reckoning, w.Text(e))
	case rules.ReckonCall:
		w.put(Line{Kind: Reckoned, Label: w.Number(int64(e.Amount)), Text: w.Deed(e.Person, e.Subject, e.Text)})
	default:
		w.put(Line{Kind: Reckoned, Text: w.Harm(w.oneLine(e), e.Rule == rules.HarmDone)})
	}
}
