package engine

import (
	"context"
	"errors"
	"slices"
	"strings"

	"countersign/engine/internal/executor"
	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

const (
	codeDigits = 6
	mostWrong  = 5
)

// MaskedCode stands for a second factor's code in the journal.
const MaskedCode = "******"

var errStale error = lang.M("reject.stale")

// call rehearses the call that is due, and runs it, fails it or holds it.
func (d *dispatch) call() error {
	if rules.Unmet(d.state(), d.plan.Call) != nil {
		return d.apply(executor.Step{Task: task(executor.Fail)})
	}
	verdict, rehearsed, err := d.preview()
	switch {
	case errors.Is(err, executor.ErrArithmetic):
		return d.apply(executor.Step{Task: task(executor.Fail)})
	case err != nil:
		return err
	case !verdict.Holds():
		return d.run(&verdict, rehearsed)
	}
	if err := d.apply(executor.Step{Task: task(executor.Plead)}); err != nil {
		return err
	}
	plea := d.reword(func() string { return "held for a countersignature: " + reasons(&verdict) })
	return d.apply(executor.Step{Task: task(executor.Hold), Verdict: &verdict, Rehearsed: rehearsed, Plea: plea})
}

func reasons(v *world.Verdict) string {
	var all []string
	for _, b := range v.Breaches {
		all = append(all, b.Reason)
	}
	return strings.Join(append(all, "the risk is "+string(v.Risk)), "; ")
}

// rehearse is the same executor, run on the oracle's copy.
func (d *dispatch) rehearse(snapshot *world.State) (*world.State, error) {
	plan := &d.rehearsal
	plan.Reset(d.planner.take(snapshot), d.plan.Seed)
	plan.Call, plan.Rehearsal = d.plan.Call, true
	err := executor.Apply(mint(plan), plan, &executor.Step{Task: task(executor.Run), Verdict: &world.Verdict{}})
	return &plan.Work.State, err
}

// rehearsed returns what the last rehearsal left. If the oracle made none, nothing was seen to change.
func (d *dispatch) rehearsed(before *world.State) *world.State {
	work := d.rehearsal.Work
	if d.rehearsal.Work = nil; work == nil {
		return &before.Draft().State
	}
	return &work.State
}

// foresee rehearses the call that waits in a game that has just been opened.
// What it would do to the tables is not saved, since it may never be done.
func (p *Planner) foresee(ctx context.Context) error {
	hold := p.state.Hold()
	if hold == nil || len(p.state.Domain().Tools[hold.Call.Tool].Change) == 0 {
		return nil
	}
	d := p.newDispatch(ctx)
	defer d.release()
	d.plan.Work.SetHold(nil)
	rules.Rewind(d.plan.Work, inside.Fields(hold).Since)
	d.plan.Call = hold.Call
	_, rehearsed, err := d.preview()
	held := p.state.Draft()
	inside.Methods(held).Foresee(rehearsed)
	p.become(&held.State)
	return err
}

func sameRows(a, b *world.State) bool {
	for table := range a.Domain().Tables {
		for range inside.Methods(a).ChangedRows(table, b) {
			return false
		}
	}
	return true
}

// run makes the call for real, and fails unless it does just what was previewed.
func (d *dispatch) run(v *world.Verdict, rehearsed *world.State) error {
	before := d.state().Draft()
	if err := d.apply(executor.Step{Task: task(executor.Run), Verdict: v}); err != nil {
		return errors.Join(errStale, err)
	}
	// What the player learns by watching is no part of the call.
	made := slices.DeleteFunc(before.Deltas(d.state()), func(c world.Delta) bool { return c.Field == world.Knows })
	if !slices.Equal(made, v.Deltas) || !sameRows(d.state(), rehearsed) {
		return errStale
	}
	d.reword(func() string { return "done" })
	return nil
}

// authorise checks the word or code of an approval, and masks a code. A wrong
// word is rejected; a wrong code is a move, because it is counted.
func (d *dispatch) authorise(c *world.Command) (passed bool, err error) {
	hold := d.state().Hold()
	tool, factor := d.state().Domain().Tools[hold.Call.Tool].ID, d.planner.options.Factor
	switch critical := hold.Verdict.Risk == world.Critical; {
	case critical && factor != nil:
		code := c.Subject
		if code != MaskedCode && (len(code) != codeDigits || strings.Trim(code, "0123456789") != "") {
			return false, rejected{lang.M("reject.code")}
		}
		c.Subject, c.Words, c.Typed = MaskedCode, "", "approve "+MaskedCode
		return factor.Verify(code)
	case c.Subject == tool || (!critical && c.Subject == ""):
		return true, nil
	case critical:
		return false, rejected{lang.M("reject.word", lang.Text("tool", tool))}
	default:
		return false, rejected{lang.M("reject.other_call", lang.Text("tool", tool))}
	}
}

func (d *dispatch) approve(passed bool) error {
	hold, foreseen := d.state().Hold(), inside.Methods(d.state()).Foreseen()
	if !passed {
		if hold.Wrong+1 >= mostWrong {
			return d.refuse(rules.HoldLockedOut)
		}
		return d.do(task(executor.Miss))
	}
	if err := d.apply(executor.Step{Task: task(executor.Sign)}); err != nil {
		return err
	}
	d.reword(func() string { return "countersigned" })
	if err := d.run(&hold.Verdict, foreseen); err != nil {
		return err
	}
	return d.do(world.Task{Do: executor.Reward, Person: hold.Call.Caller})
}

func (d *dispatch) refuse(how string) error {
	verdict := &d.state().Hold().Verdict
	if err := d.apply(executor.Step{Task: world.Task{Do: executor.Refuse, Person: world.None, Cause: how}}); err != nil {
		return err
	}
	d.reword(func() string { return "refused, so it did not run: " + reasons(verdict) })
	return d.drain()
}
