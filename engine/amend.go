package engine

import (
	"context"
	"slices"

	"countersign/engine/internal/executor"
	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

// amend rehearses the amended call and holds it, whatever the verdict, so that what is signed has been seen.
func (d *dispatch) amend() error {
	was := d.state().Hold().Call
	if err := d.apply(executor.Step{Task: task(executor.Amend)}); err != nil {
		return err
	}
	verdict, rehearsed, err := d.preview()
	if err == nil {
		err = d.apply(executor.Step{Task: task(executor.Concede)})
	}
	if err != nil {
		return err
	}
	d.reword(func() string {
		asked := world.Command{Verb: world.Verb(d.state().Domain().Tools[was.Tool].ID), Args: d.state().Domain().Spell(was)}
		return "the countersigner amended your call from `" + asked.String() + "` to this, and it is held again: " + reasons(&verdict)
	})
	return d.apply(executor.Step{Task: task(executor.Hold), Verdict: &verdict, Rehearsed: rehearsed})
}

// question has the caller of the held call say why. The call waits on, as it was.
func (d *dispatch) question() error {
	authored := rules.Questioned(d.state(), d.state().Hold())
	if err := d.apply(executor.Step{Task: task(executor.Question)}); err != nil {
		return err
	}
	d.explain(authored)
	return nil
}

// asides lists the moves that leave a call held. With all, it lists what the player could mean.
func (p *Planner) asides(all bool) (moves []world.Command) {
	hold := p.state.Hold()
	// Where the author wrote no answer, a question is legal, and tells a search nothing.
	if all || hold.Call.Caller != world.None && rules.Questioned(p.state, hold) != nil {
		moves = append(moves, world.Command{Verb: world.VerbQuestion})
	}
	amendments := rules.Amendments(p.state)
	if !all {
		amendments = slices.DeleteFunc(amendments, func(c world.Command) bool {
			_, err := p.resolve(p.state, &c)
			return err != nil
		})
	}
	return append(moves, amendments...)
}

// wouldFail says why the call that an amendment makes could not run in a state, if it could not.
// It changes nothing, asks no oracle and no model, and reports no fault, since the call is not made.
func (p *Planner) wouldFail(s *world.State, m *rules.Move) error {
	fork := p.Fork(&Options{})
	fork.become(s)
	d := fork.newDispatch(context.Background())
	defer d.release()
	d.plan.Move = *m
	if err := d.apply(executor.Step{Task: task(executor.Amend)}); err != nil {
		return err
	}
	if need := rules.Unmet(d.state(), d.plan.Call); need != nil {
		line, env := rules.Pick(d.state(), need.Otherwise, m.Args, d.plan.Seed), world.Env{State: d.state(), Args: m.Args}
		text, _ := line.Render(env)
		return lang.M("amend.unmet", lang.Text("reason", p.presenter().Words(rules.Source(line, env), text)))
	}
	_, err := d.rehearse(d.state())
	if d.rehearsal.Work = nil; err != nil {
		return lang.M("amend.incomputable")
	}
	return nil
}

// resolve is rules.Resolve, and also turns down an amendment that would fail.
func (p *Planner) resolve(s *world.State, c *world.Command) (rules.Move, error) {
	m, err := rules.Resolve(s, c)
	if err == nil && m.Verb == world.VerbAmend {
		amendment := m // so that no other move need be on the heap
		err = p.wouldFail(s, &amendment)
	}
	return m, err
}
