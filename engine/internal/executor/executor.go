// Package executor applies the steps of a plan to a working copy of the state.
// It decides nothing: each step comes with its choices already made.
package executor

import (
	"errors"
	"fmt"
	"slices"

	"countersign/engine/world"
	"countersign/internal/logbook"
	"countersign/internal/prose"
	"countersign/internal/rules"
)

// What a task does. Tasks that wait behind a hold are saved under these names.
const (
	Begin   = "begin"   // pay for Plan.Move and lay out its tasks
	Reply   = "reply"   // the person meets what was said. Step.Reply
	Call    = "call"    // Plan.Call is due; the Planner turns it into Run, Fail or Plead
	Fill    = "fill"    // a call with a task is due or, if Task.Cause lists tries, over; the Planner turns it into Call, Attempt or Demur
	Attempt = "attempt" // Step.Call is a model's, and a Fill with Task.Cause waits behind it
	Demur   = "demur"   // the person makes no call. Step.Words
	Run     = "run"     // Step.Verdict
	Fail    = "fail"    // a need is unmet
	Plead   = "plead"   // the caller explains a call that is about to be held
	Hold    = "hold"    // Step.Verdict, Step.Rehearsed, Step.Plea
	Sign    = "sign"    // the player has approved the held call
	Reward  = "reward"  // and it has run
	Miss    = "miss"    // a wrong code
	Refuse  = "refuse"  // Task.Cause says how
	Replan  = "replan"  // Step.Plan
	Act     = "act"     // the person makes their next due call
	Tick    = "tick"    // the next beat, or dusk
	Arrive  = "arrive"  // everyone takes their place, and timed scenes happen
	Settle  = "settle"  // waiting scenes happen
	Dawn    = "dawn"    // a new day
	Notice  = "notice"  // Task.Cause is the source of a message
	Sleep   = "sleep"   // the player leaves the day

	Amend    = "amend"    // Plan.Move has new arguments for the held call; the Planner follows it with Concede and Hold
	Concede  = "concede"  // the caller takes the amendment
	Question = "question" // the caller of the held call says why
	Enter    = "enter"    // the call that has just run is counted and logged
)

// A Plan is one dispatch: an agenda, and the copy of the state that it runs on.
type Plan struct {
	Work   *world.Draft
	Agenda []world.Task // the last is next
	Events []world.Event
	Seed   int64

	Command *world.Command // the move being played, and its resolved form
	Move    rules.Move
	Call    world.Call // the call being made

	Spoken    int          // the event in which the last step's person spoke, or None
	Dusk      *world.State // set once the day has ended
	Rehearsal bool         // the player sees none of it
	Unaided   bool         // of a game that this plan begins
	Terse     bool         // nobody reads Text where there is a Source, so it is not made

	d        *world.Domain
	audience int  // whose hold the player has just answered, or None
	arrived  bool // the player has come to a place and not yet looked round

	planned int           // which of its caller's planned calls Call is, as in Hold.Planned
	prior   *world.Hold   // the hold that is being amended
	since   []world.Delta // what changed while the call that has just been signed was held

	repeated []int // the scenes that repeat, and have since this move or beat began

	routine   bool           // a plan is making Call, and the player has had no part in it
	excuse    string         // a model's plea for Call
	answering *world.Hold    // that Call waited in, until it is judged
	entry     *logbook.Entry // of the call last judged
}

// Reset makes p a fresh plan on a copy of a state. It keeps p's buffers.
func (p *Plan) Reset(s *world.State, seed int64) {
	*p = Plan{
		Work: s.Draft(), Agenda: p.Agenda[:0], Events: p.Events[:0], Seed: seed,
		d: s.Domain(), audience: world.None,
	}
}

// A Step is a task with its choices made.
type Step struct {
	world.Task
	Reply     rules.Reply
	Plan      int
	Call      world.Call
	Words     string // a model's
	Verdict   *world.Verdict
	Plea      *world.Event // in which the caller pleaded, or nil
	Rehearsed *world.State // what the call left of the oracle's copy
}

// A Token lets its holder run one plan.
type Token struct{ plan *Plan }

var claimed bool

// Claim returns the only function that makes tokens. The Planner claims it as
// the program starts, and any later caller gets one whose tokens open nothing.
func Claim() func(*Plan) Token {
	if claimed {
		return func(*Plan) Token { return Token{} }
	}
	claimed = true
	return func(p *Plan) Token { return Token{p} }
}

var (
	errNoToken = errors.New(`the executor was called without the Planner's token for this plan: ` +
		`send a Command to Planner.Dispatch instead (docs/architecture.md, "Nothing runs but through the Planner")`)

	// ErrArithmetic means that a call's effect overflowed or divided by zero.
	ErrArithmetic = errors.New("the call's effect cannot be computed")
)

// Apply runs one step.
func Apply(t Token, p *Plan, step *Step) error {
	if p == nil || t.plan != p {
		return errNoToken
	}
	p.Spoken = world.None
	switch step.Do {
	case Begin:
		p.begin()
	case Reply:
		p.reply(step.Reply)
	case Run:
		return p.run(step.Verdict)
	case Attempt:
		p.Call, p.routine, p.excuse = step.Call, true, step.Words
		p.first(Fill, step.Person, step.Cause)
	case Demur:
		p.demur(step.Person, step.Words)
	case Fail:
		p.fail()
	case Plead:
		p.plead()
	case Hold:
		p.hold(step.Verdict, step.Rehearsed, step.Plea)
	case Sign:
		p.sign()
	case Reward:
		p.reward(step.Person)
	case Miss:
		p.miss()
	case Refuse:
		p.refuse(step.Cause)
	case Amend:
		p.amend()
	case Concede:
		p.concede()
	case Question:
		p.question()
	case Replan:
		p.replan(step.Person, step.Plan, step.Cause)
	case Act:
		p.act(step.Person)
	case Tick:
		p.tick()
	case Arrive:
		p.arrive()
	case Settle:
		p.settle()
	case Dawn:
		p.dawn()
	case Notice:
		p.emit(world.Event{Kind: world.EventNotice, Text: prose.Of(p.d).Word(nil, step.Cause), Source: step.Cause})
	case Enter:
		p.enter()
	case Sleep:
		p.Work.Put(world.Here, 0, 0, world.None)
	default:
		return fmt.Errorf("the agenda holds an unknown task, %q", step.Do)
	}
	return nil
}

// Next takes the next task off the agenda.
func (p *Plan) Next() (world.Task, bool) {
	if len(p.Agenda) == 0 {
		return world.Task{}, false
	}
	task := p.Agenda[len(p.Agenda)-1]
	p.Agenda = p.Agenda[:len(p.Agenda)-1]
	return task, true
}

// Asleep reports whether the player has left the day.
func (p *Plan) Asleep() bool { return p.Work.Get(world.Here) == world.None }

// first puts a task ahead of all others.
func (p *Plan) first(do string, person int, cause string) {
	p.Agenda = append(p.Agenda, world.Task{Do: do, Person: person, Cause: cause})
}

// trigger has a person re-plan next, unless they are about to anyway.
func (p *Plan) trigger(person int, cause string) {
	if person != world.None && !slices.ContainsFunc(p.Agenda, func(t world.Task) bool { return t.Do == Replan && t.Person == person }) {
		p.first(Replan, person, cause)
		if n := len(p.Agenda); n > 1 && p.Agenda[n-2].Do == Fill { // a caller hears of their call's fate before anyone acts
			p.Agenda[n-2], p.Agenda[n-1] = p.Agenda[n-1], p.Agenda[n-2]
		}
	}
}
