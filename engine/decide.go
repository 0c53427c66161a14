package engine

import (
	"slices"

	"countersign/engine/internal/executor"
	"countersign/engine/internal/roles"
	"countersign/engine/world"
	"countersign/internal/prose"
	"countersign/internal/rules"
)

// reply has a person meet what the player said.
func (d *dispatch) reply(t world.Task) error {
	first, second := rules.Replies(d.state(), &d.plan.Move)
	words := ""
	if d.cast.Model != nil {
		turn := d.turn(t.Person, len(d.plan.Events))
		turn.Move, turn.Results = d.plan.Command, d.checkResult()
		turn.Options = []roles.Option{d.option(first)}
		if second.Stance != "" {
			turn.Options = append(turn.Options, d.option(second))
		}
		var option int
		if option, words = d.cast.Speak(d.ctx, d.state(), turn); option == 1 {
			first = second
		}
	}
	err := d.apply(executor.Step{Task: t, Reply: first})
	d.voice(words)
	return err
}

func (d *dispatch) option(r rules.Reply) roles.Option {
	s, m := d.state(), &d.plan.Move
	o := roles.Option{Stance: r.Stance}
	line, env := rules.Pick(s, r.Say, m.Args, d.plan.Seed), world.Env{State: s, Args: m.Args}
	if o.Line, _ = line.Render(env); prose.TranslationOf(s.Domain()) != nil {
		o.Line = prose.Say(s.Domain(), nil, s.Domain().ID(world.People, m.Person), rules.Source(line, env))
	}
	if r.Stance == rules.Agrees {
		o.Call = new(m.Call())
	}
	return o
}

// checkResult is what ask_third_party gives the listener, if they check.
func (d *dispatch) checkResult() []roles.Result {
	s, m := d.state(), &d.plan.Move
	if m.Verb != world.VerbTell {
		return nil
	}
	claim := rules.Weigh(s, m.Person, m.Subject, m.Cite)
	if !claim.Checked() {
		return nil
	}
	result := roles.Result{Tool: world.AskThirdParty, Text: rules.CheckDenied, Args: []world.Arg{
		{Name: "who", Value: s.Domain().People[m.Cite].Name},
		{Name: "claim", Value: s.Domain().Facts[m.Subject].Text},
	}}
	if claim.Backing == rules.Confirmed {
		result.Text = rules.CheckConfirmed
	}
	return []roles.Result{result}
}

// reword gives a caller the result of their call, and lets them put the line
// that they have just spoken in their own words. It returns its event, if there is one.
func (d *dispatch) reword(result func() string) *world.Event {
	if d.plan.Spoken == world.None {
		return nil
	}
	spoken := &d.plan.Events[d.plan.Spoken]
	switch {
	case d.cast.Model == nil:
	case filled(d.state().Domain(), d.plan.Agenda) != nil: // its plea came with it, and the rest is not worth a wait
		if spoken.Rule == rules.Pleads {
			d.voice(d.plea)
		}
	default:
		domain, call := d.state().Domain(), d.plan.Call
		turn := d.turn(call.Caller, d.plan.Spoken)
		turn.Options = []roles.Option{{Stance: spoken.Rule, Line: roles.Read(domain, spoken)}}
		turn.Results = []roles.Result{{Tool: domain.Tools[call.Tool].ID, Args: domain.Spell(call), Text: result()}}
		_, words := d.cast.Speak(d.ctx, d.state(), turn)
		d.voice(words)
	}
	return spoken
}

// voice puts a model's words in place of the line just spoken.
func (d *dispatch) voice(words string) {
	if words != "" && d.plan.Spoken != world.None {
		e := &d.plan.Events[d.plan.Spoken]
		if e.Text != words {
			e.Text, e.Source, e.Old = words, "", false
		}
	}
}

func (d *dispatch) choosePlan(t world.Task) int {
	if d.cast.Model == nil {
		return rules.DefaultPlan(d.state(), t.Person)
	}
	plans, role := rules.Plans(d.state(), t.Person), world.RoleReplan
	if len(plans) == 1 {
		return plans[0]
	}
	if t.Cause == rules.Morning {
		role = world.RoleDayPlanner
	}
	return d.cast.Plan(d.ctx, d.state(), role, t.Person, plans, t.Cause)
}

// evaluate lets a model word the chain of causes that code has just laid out.
func (d *dispatch) evaluate() {
	if d.cast.Model == nil {
		return
	}
	night := d.plan.Events[slices.IndexFunc(d.plan.Events, isEnding):]
	seen := slices.DeleteFunc(slices.Clone(night), func(e world.Event) bool { return e.Hidden })
	if words := d.cast.Evaluate(d.ctx, d.state(), seen); words != "" {
		d.plan.Events = append(d.plan.Events, world.Event{Kind: world.EventThought, Time: d.state().Clock(), Text: words})
	}
}
