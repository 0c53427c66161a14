package engine

import (
	"countersign/engine/internal/roles"
	"countersign/engine/world"
	"countersign/internal/rules"
)

// explain lets a model word the answer that the caller of the held call has just given.
// authored is nil if the author wrote none.
func (d *dispatch) explain(authored *world.Answer) {
	if d.cast.Model == nil || d.plan.Spoken == world.None {
		return
	}
	s := d.state()
	domain, hold, spoken := s.Domain(), s.Hold(), d.plan.Events[d.plan.Spoken]
	q := roles.Inquiry{Task: roles.Task{Person: hold.Call.Caller, Tool: hold.Call.Tool}, Call: hold.Call, Plea: hold.Plea, Asked: d.plan.Command.Words}
	if q.Status = "It is held: " + reasons(&hold.Verdict) + "."; hold.Original != nil {
		q.Call.Args, q.Status = hold.Original, "The signer amended it to "+roles.Arguments(domain, hold.Call)+". "+q.Status
	}
	e := filled(domain, hold.Agenda)
	if e == nil && domain.People[q.Person].Reads == nil {
		turn := d.turn(q.Person, d.plan.Spoken)
		turn.Move, turn.Options = d.plan.Command, []roles.Option{{Stance: rules.Answers, Line: roles.Read(domain, &spoken)}}
		turn.Results = []roles.Result{{Tool: domain.Tools[q.Tool].ID, Args: domain.Spell(q.Call), Text: q.Status}}
		_, words := d.cast.Speak(d.ctx, s, turn)
		d.voice(words)
		return
	}
	if e != nil {
		q.Task = e.task(s)
	}
	// The author wrote for the author's arguments, so a model's call needs that answer only for what it teaches.
	if authored != nil && (e == nil || len(authored.Teach) > 0) {
		q.Line = roles.Read(domain, &spoken)
	}
	d.voice(d.cast.Explain(d.ctx, s, q))
}
