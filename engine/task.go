package engine

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"countersign/engine/internal/executor"
	"countersign/engine/internal/roles"
	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/rules"
)

// mostCalls is how many calls a person may make for one task.
const mostCalls = 3

// An errand is a planned call with a task, and the calls that a model has made for it. It
// waits on the agenda behind each of those, and so is saved with a hold.
type errand struct {
	*world.Intent
	person int
	tries  []try
}

// A try is a call as the model gave it, and where its fate is among today's calls.
type try struct {
	call world.Call
	at   int
}

// cause spells an errand for the agenda: "purser.pay.1 4,i103,125000".
func (e *errand) cause(d *world.Domain) string {
	text := []string{inside.Fields(d).Errands[inside.Fields(e).Errand-1]}
	for _, t := range e.tries {
		values := []string{strconv.Itoa(t.at)}
		for _, arg := range d.Spell(t.call) {
			values = append(values, arg.Value)
		}
		text = append(text, strings.Join(values, ","))
	}
	return strings.Join(text, " ")
}

// readErrand undoes cause. It returns nil for any other task.
func readErrand(d *world.Domain, t world.Task) *errand {
	id, tries, _ := strings.Cut(t.Cause, " ")
	if t.Do != executor.Fill || t.Person == world.None {
		return nil
	}
	e := &errand{Intent: intent(&d.People[t.Person], 1+slices.Index(inside.Fields(d).Errands, id)), person: t.Person}
	if e.Intent == nil {
		return nil
	}
	for text := range strings.FieldsSeq(tries) {
		values, params := strings.Split(text, ","), d.Tools[e.Tool].Params
		if len(values) != 1+len(params) {
			return nil
		}
		var typed []world.Arg
		for i, p := range params {
			typed = append(typed, world.Arg{Name: p.ID, Value: values[1+i]})
		}
		at, errAt := strconv.ParseUint(values[0], 10, 31)
		args, errArgs := d.Bind(e.Tool, typed)
		if errors.Join(errAt, errArgs) != nil {
			return nil
		}
		e.tries = append(e.tries, try{world.Call{Caller: t.Person, Tool: e.Tool, Args: args}, int(at)})
	}
	return e
}

func intent(who *world.Person, errand int) *world.Intent {
	for _, plan := range who.Plans {
		for i := range plan.Calls {
			if in := &plan.Calls[i]; inside.Fields(in).Errand == errand && in.Task != nil {
				return in
			}
		}
	}
	return nil
}

// filled returns the errand of the call that an agenda waits behind, if a model made that call.
func filled(d *world.Domain, agenda []world.Task) *errand {
	if len(agenda) == 0 {
		return nil
	}
	return readErrand(d, agenda[len(agenda)-1])
}

// task is an errand as its person is given it.
func (e *errand) task(s *world.State) roles.Task {
	t := roles.Task{Person: e.person, Tool: e.Tool}
	t.Words, _ = (&world.Line{Pieces: e.Task}).Render(world.Env{State: s})
	for _, a := range s.Calls() {
		if a.Fate == world.Refused && a.Caller == e.person {
			t.Spent = append(t.Spent, a.Call)
		}
	}
	return t
}

// fill has a person fill in the call that is due or, once it has met its fate, try again.
func (d *dispatch) fill(t world.Task) error {
	s := d.state()
	e := readErrand(s.Domain(), t)
	switch {
	case e == nil:
		return nil
	case len(e.tries) > 0:
		return d.retry(e)
	case d.cast.Model == nil:
		return d.call()
	}
	if f, ok := d.cast.Fill(d.ctx, s, e.task(s)); ok {
		return d.attempt(e, f)
	}
	justRefused := func(a world.Attempt) bool {
		return a.Fate == world.Refused && a.Beat == s.Get(world.Beat) && a.Equal(d.plan.Call)
	}
	if slices.ContainsFunc(s.Calls(), justRefused) {
		return nil
	}
	return d.call()
}

// retry tells a person why their call was not made as they gave it. With no usable answer, they let it go.
func (d *dispatch) retry(e *errand) error {
	s := d.state()
	if d.cast.Model == nil || len(e.tries) >= mostCalls || d.plan.Asleep() || !rules.InBudget(s, e.Tool) {
		return nil
	}
	last := e.tries[len(e.tries)-1]
	if made := last.fate(s); made == nil || made.Fate == world.Ran && made.Equal(last.call) {
		return nil
	}
	t := e.task(s)
	for _, try := range e.tries {
		made := try.fate(s)
		if made == nil {
			continue
		}
		outcome, err := d.outcome(try.call, made)
		if err != nil {
			return err
		}
		t.Tries = append(t.Tries, roles.Try{Call: try.call, Outcome: outcome, Ran: made.Fate == world.Ran})
		t.Spent = append(t.Spent, try.call, made.Call)
	}
	if f, ok := d.cast.Fill(d.ctx, s, t); ok {
		return d.attempt(e, f)
	}
	return nil
}

// fate is the call as it was last put, amended or not, and what became of it.
func (t try) fate(s *world.State) *world.Attempt {
	calls := s.Calls()
	if t.at < len(calls) && calls[t.at].Fate == world.Superseded {
		t.at++
	}
	if t.at >= len(calls) || calls[t.at].Caller != t.call.Caller || calls[t.at].Tool != t.call.Tool {
		return nil
	}
	return &calls[t.at]
}

// outcome says what came of a call, and why. Reasons are worked out again, so that no save need keep them.
func (d *dispatch) outcome(given world.Call, made *world.Attempt) (string, error) {
	text := "That call"
	if !made.Equal(given) {
		text = "The signer amended that call to " + roles.Arguments(d.state().Domain(), made.Call) + ", and it"
	}
	switch made.Fate {
	case world.Ran:
		return text + " has now been made.", nil
	case world.Refused:
		d.plan.Call = made.Call
		verdict, _, err := d.preview()
		if errors.Is(err, executor.ErrArithmetic) || len(verdict.Breaches) == 0 && err == nil {
			return text + " was refused.", nil
		}
		text += " was refused:"
		for _, b := range verdict.Breaches { // and not the risk, which scares a small model off
			text += " " + strings.TrimSuffix(b.Reason, ".") + "."
		}
		return text, err
	default:
		return text + " failed. " + d.failure(made.Call), nil
	}
}

// failure gives only a reason that the player has heard, since the caller may repeat it.
func (d *dispatch) failure(c world.Call) string {
	s := d.state()
	need := rules.Unmet(s, c)
	if need == nil || !rules.With(s, c.Caller) {
		return "It cannot be done with those arguments."
	}
	text, _ := rules.Pick(s, need.Otherwise, c.Args, d.plan.Seed).Render(world.Env{State: s, Args: c.Args})
	return text
}

// attempt makes a model's call, which is rehearsed like any other.
func (d *dispatch) attempt(e *errand, f roles.Filling) error {
	t := world.Task{Do: executor.Demur, Person: e.person}
	if f.Call == nil {
		return d.apply(executor.Step{Task: t, Words: f.Plea})
	}
	e.tries = append(e.tries, try{*f.Call, len(d.state().Calls())})
	t.Do, t.Cause = executor.Attempt, e.cause(d.state().Domain())
	if err := d.apply(executor.Step{Task: t, Call: *f.Call, Words: f.Plea}); err != nil {
		return err
	}
	d.plea = f.Plea
	defer func() { d.plea = "" }()
	return d.call()
}
