package engine

import (
	"context"
	"sync"

	"countersign/engine/internal/executor"
	"countersign/engine/internal/roles"
	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

var mint = executor.Claim()

// mostTasks bounds one dispatch, so that no scenario can loop for ever.
const mostTasks = 2_000_000

// A dispatch builds a plan for one command and runs it on a working copy.
type dispatch struct {
	ctx       context.Context
	planner   *Planner
	plan      executor.Plan
	rehearsal executor.Plan
	cast      roles.Cast
	tasks     int
	plea      string // a model's, for the call being made
}

// dispatches keeps the plans' buffers from one move to the next.
var dispatches = sync.Pool{New: func() any { return new(dispatch) }}

func (p *Planner) newDispatch(ctx context.Context) *dispatch {
	d := dispatches.Get().(*dispatch)
	d.ctx, d.planner, d.cast, d.tasks = ctx, p, p.cast(), 0
	d.plan.Reset(p.state, p.options.Seed)
	d.plan.Terse = p.rights().Lent && p.options.Model == nil
	return d
}

func (d *dispatch) release() { dispatches.Put(d) }

func (d *dispatch) state() *world.State { return &d.plan.Work.State }

func (d *dispatch) apply(step executor.Step) error {
	return executor.Apply(mint(&d.plan), &d.plan, &step)
}

func task(do string) world.Task { return world.Task{Do: do, Person: world.None} }

// A move is rejected with a message, which becomes a Rejection when it is worded.
type rejected struct{ error }

// play runs one move.
func (d *dispatch) play(c *world.Command) error {
	m, err := d.planner.resolve(d.state(), c)
	if err != nil {
		return rejected{err}
	}
	switch m.Verb {
	case world.VerbAgain:
		return d.again(c, m.Until)
	case world.VerbUndo:
		return d.undo()
	default:
	}
	passed := false
	if m.Verb == world.VerbApprove {
		if passed, err = d.authorise(c); err != nil {
			return err
		}
	}
	d.plan.Command, d.plan.Move = c, m
	if err := d.do(task(executor.Begin)); err != nil {
		return err
	}
	switch m.Verb {
	case world.VerbWait:
		return d.wait(m.Until)
	case world.VerbSleep:
		return d.sleep()
	case world.VerbApprove:
		return d.approve(passed)
	case world.VerbRefuse:
		return d.refuse(rules.HoldRefused)
	case world.VerbAmend:
		return d.amend()
	case world.VerbQuestion:
		return d.question()
	default:
		return nil
	}
}

// do runs a task, and then the agenda to its end or to a hold.
func (d *dispatch) do(t world.Task) error {
	if err := d.step(t); err != nil {
		return err
	}
	return d.drain()
}

func (d *dispatch) drain() error {
	for t, ok := d.plan.Next(); ok; t, ok = d.plan.Next() {
		if d.tasks++; d.tasks > mostTasks {
			return lang.M("reject.endless", lang.Number("limit", mostTasks))
		}
		if err := d.step(t); err != nil {
			return err
		}
	}
	return nil
}

// step makes the choices that a task needs, and has the executor apply it.
func (d *dispatch) step(t world.Task) error {
	switch t.Do {
	case executor.Reply:
		return d.reply(t)
	case executor.Call:
		return d.call()
	case executor.Fill:
		return d.fill(t)
	case executor.Replan:
		return d.apply(executor.Step{Task: t, Plan: d.choosePlan(t)})
	default:
		day := d.plan.Dusk
		err := d.apply(executor.Step{Task: t})
		if d.plan.Dusk != day {
			d.evaluate()
		}
		return err
	}
}

// paused reports whether the player must be asked before any more time passes.
func (d *dispatch) paused() bool { return d.plan.Dusk != nil || d.state().Hold() != nil }

func (d *dispatch) wait(until int) error {
	for !d.paused() && d.state().Get(world.Beat) < until {
		if err := d.do(task(executor.Tick)); err != nil {
			return err
		}
	}
	return nil
}

func (d *dispatch) sleep() error {
	err := d.do(task(executor.Sleep))
	for err == nil && d.plan.Dusk == nil {
		if d.state().Hold() != nil {
			err = d.refuse(rules.HoldUnanswered)
		} else {
			err = d.do(task(executor.Tick))
		}
	}
	return err
}
