package engine

import (
	"errors"
	"slices"
	"strings"

	"countersign/engine/internal/executor"
	"countersign/engine/world"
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
	verdict, err := d.preview()
	switch {
	case errors.Is(err, executor.ErrArithmetic):
		return d.apply(executor.Step{Task: task(executor.Fail)})
	case err != nil:
		return err
	case !verdict.Holds():
		return d.run(&verdict)
	}
	if err := d.apply(executor.Step{Task: task(executor.Plead)}); err != nil {
		return err
	}
	plea := d.reword(func() string { return "held for a countersignature: " + reasons(&verdict) })
	return d.apply(executor.Step{Task: task(executor.Hold), Verdict: &verdict, Plea: plea})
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

// run makes the call for real, and fails unless it does just what was previewed.
func (d *dispatch) run(v *world.Verdict) error {
	before := d.state().Draft()
	if err := d.apply(executor.Step{Task: task(executor.Run), Verdict: v}); err != nil {
		return errors.Join(errStale, err)
	}
	// What the player learns by watching is no part of the call.
	made := slices.DeleteFunc(before.Deltas(d.state()), func(c world.Delta) bool { return c.Field == world.Knows })
	if !slices.Equal(made, v.Deltas) {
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
	hold := d.state().Hold()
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
	if err := d.run(&hold.Verdict); err != nil {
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
