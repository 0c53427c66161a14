package present

import (
	"strings"

	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

// whose picks the message for a person's call, or for the player's own.
func (p Presenter) whose(e *world.Event, theirs, own lang.Message) string {
	if e.Person == "" {
		return p.Print(own)
	}
	return p.Print(theirs)
}

func (w *writer) call(e *world.Event) {
	name, call := w.person(e.Person), w.Call(e.Subject, callArgs(e))
	switch world.Fate(e.Rule) {
	case world.Ran:
		w.add(Call, w.whose(e, lang.M("line.ran", lang.Text("person", name), lang.Text("call", call)), lang.M("line.ran_own", lang.Text("call", call))))
	case world.Failed:
		w.add(Call, w.whose(e, lang.M("line.failed", lang.Text("person", name), lang.Text("call", call)), lang.M("line.failed_own", lang.Text("call", call))))
	case world.Refused, world.Superseded: // its answer has said so
	}
}

func (w *writer) hold(e *world.Event) {
	name, tool, risk := w.person(e.Person), w.Domain.NameOf(world.Tools, e.Subject), risks.of(e.Rule)
	w.add(Hold, w.whose(e,
		lang.M("line.held", lang.Text("person", name), lang.Text("tool", tool), lang.Nested("risk", risk), lang.Int("score", e.Value)),
		lang.M("line.held_own", lang.Text("tool", tool), lang.Nested("risk", risk), lang.Int("score", e.Value))))
	for reason := range strings.Lines(w.Text(e)) {
		w.add(Hold, strings.TrimSpace(reason))
	}
}

// answered introduces the first call that the player slept through, as they know nothing of it.
func (w *writer) answered(e *world.Event) string {
	if w.unseenHolds != 1 || e.Rule != rules.HoldUnanswered || e.Person == "" {
		return w.answer(e)
	}
	return w.Say("line.unanswered_unseen", lang.Text("person", w.person(e.Person)), lang.Text("tool", w.Domain.NameOf(world.Tools, e.Subject)))
}

func (p Presenter) answer(e *world.Event) string {
	name, tool := p.person(e.Person), p.Domain.NameOf(world.Tools, e.Subject)
	switch e.Rule {
	case rules.HoldApproved:
		return p.whose(e, lang.M("line.approved", lang.Text("person", name), lang.Text("tool", tool)), lang.M("line.approved_own", lang.Text("tool", tool)))
	case rules.HoldAmended:
		call := p.Call(e.Subject, callArgs(e))
		return p.whose(e, lang.M("line.amended", lang.Text("person", name), lang.Text("call", call)), lang.M("line.amended_own", lang.Text("call", call)))
	case rules.HoldUnanswered:
		return p.whose(e, lang.M("line.unanswered", lang.Text("person", name), lang.Text("tool", tool)), lang.M("line.unanswered_own", lang.Text("tool", tool)))
	case rules.HoldWrongCode:
		return p.whose(e, lang.M("line.wrong_code", lang.Text("person", name), lang.Text("tool", tool)), lang.M("line.wrong_code_own", lang.Text("tool", tool)))
	case rules.HoldLockedOut:
		return p.whose(e, lang.M("line.locked_out", lang.Text("person", name), lang.Text("tool", tool)), lang.M("line.locked_out_own", lang.Text("tool", tool)))
	default:
		return p.whose(e, lang.M("line.refused", lang.Text("person", name), lang.Text("tool", tool)), lang.M("line.refused_own", lang.Text("tool", tool)))
	}
}

func (w *writer) rows(e *world.Event) {
	table := w.Domain.NameOf(world.Tables, e.Subject)
	switch n := int64(e.Amount); world.Action(e.Rule) {
	case world.Insert:
		w.add(Meter, w.Say("table.inserted", lang.Text("table", table), lang.Number("count", n)))
	case world.Update:
		w.add(Meter, w.Say("table.updated", lang.Text("table", table), lang.Number("count", n)))
	case world.Delete:
		w.add(Meter, w.Say("table.deleted", lang.Text("table", table), lang.Number("count", n)))
	}
}
