// Package replay reads a game's journal back: as pages, as a script, or by
// playing it again.
package replay

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/rules"
	"countersign/oracle"
	"countersign/saves"
)

// A Report is what playing a journal again came to.
type Report struct {
	Steps      int    // in the journal, after the opening
	Hash       string // of the last state that the replay reached
	Divergence *Divergence
}

// A Divergence is the first step that went differently.
type Divergence struct {
	Step        world.Step // as journalled
	Rejected    string     // why the move can no longer be made, if so
	Differences []Difference
	Misfit      bool // a model's journalled answer was no longer accepted
}

// Verify plays a journal's commands on a scenario, with the journal's own
// answers in place of a model and an authenticator.
func Verify(ctx context.Context, j *saves.Journal, d *world.Domain) (Report, error) {
	return VerifyEach(ctx, j, d, func(engine.Result) {})
}

// VerifyEach is Verify, and gives each step as it is played again.
func VerifyEach(ctx context.Context, j *saves.Journal, d *world.Domain, each func(engine.Result)) (Report, error) {
	report := Report{Steps: j.Last()}
	var p *engine.Planner
	for n := range j.Last() + 1 {
		step, err := j.Step(n)
		if err != nil {
			return report, err
		}
		model := newTranscript(&step)
		p, err = play(ctx, p, d, &step, options(j.Header(), &step, model))
		rejection, rejected := errors.AsType[engine.Rejection](err)
		if err != nil && !rejected {
			return report, err
		}
		each(p.Last())
		report.Hash = p.State().Hash()
		events := differentEvents(step.Events, p.Last().Step.Events)
		switch {
		case rejected:
			report.Divergence = &Divergence{Step: step, Rejected: string(rejection)}
			return report, nil
		case report.Hash != step.Hash || events != nil:
			saved, err := j.At(n).Load()
			differences := slices.Concat(events, differentStates(saved, step.Hash, p.State()))
			report.Divergence = &Divergence{Step: step, Differences: differences, Misfit: model.misfit}
			return report, err
		case n%sumEvery == 0 || n == j.Last():
			if _, err := j.At(n).Load(); err != nil {
				return report, err
			}
		}
	}
	return report, nil
}

// sumEvery is how often Verify checks that the journalled changes add up, which
// is cheap while the Journal still has those steps unpacked.
const sumEvery = 100

func options(h saves.Header, step *world.Step, model *transcript) engine.Options {
	o := engine.Options{Seed: h.Seed, Unaided: h.Unaided, Oracle: oracle.Memory{}}
	if len(model.records) > 0 {
		o.Model = model
	}
	if step.Command.Subject == engine.MaskedCode {
		o.Factor = outcome(answer(step) == rules.HoldApproved)
	}
	return o
}

func play(ctx context.Context, p *engine.Planner, d *world.Domain, step *world.Step, o engine.Options) (*engine.Planner, error) {
	if p == nil {
		return engine.Open(ctx, d, o)
	}
	p = p.Fork(&o)
	_, err := p.Dispatch(ctx, step.Command)
	return p, err
}

func answerEvent(step *world.Step) world.Event {
	if i := slices.IndexFunc(step.Events, func(e world.Event) bool { return e.Kind == world.EventAnswer }); i >= 0 {
		return step.Events[i]
	}
	return world.Event{}
}

func answer(step *world.Step) string { return answerEvent(step).Rule }

// An outcome is a second factor that says what the real one said.
type outcome bool

func (o outcome) Verify(string) (bool, error) { return bool(o), nil }

// A transcript is a model that gives one step's journalled answers, each once.
type transcript struct {
	records []world.Record
	rules   int  // the version that played the step
	given   bool // an answer, to the question now being put
	misfit  bool
}

// newTranscript leaves out advice and hearing, which came before the command was settled.
func newTranscript(step *world.Step) *transcript {
	return &transcript{rules: step.Rules, records: slices.DeleteFunc(slices.Clone(step.Records), func(r world.Record) bool {
		return r.Role == "" || r.Role == world.RoleAdvisor || r.Role == world.RoleHear
	})}
}

var errNoAnswer = errors.New("the journal has no answer to that")

func (t *transcript) Answer(_ context.Context, p world.Prompt) (json.RawMessage, error) {
	if t.given { // the harness has turned the answer down, and the next is for another question
		t.misfit = true
		return nil, errNoAnswer
	}
	i := slices.IndexFunc(t.records, func(r world.Record) bool { return r.Role == p.Role && r.Person == p.Person })
	if i < 0 {
		return nil, errNoAnswer
	}
	answer := t.records[i].Answer
	if t.records = slices.Delete(t.records, i, i+1); answer == nil {
		return nil, errNoAnswer
	}
	t.given = true
	return answer, nil
}

// PlayedBy has the harness read the answers as that version of the rules wrote them.
func (t *transcript) PlayedBy() int { return t.rules }

// Judged is how the harness says that a question is over.
func (t *transcript) Judged(world.Record) { t.given = false }
