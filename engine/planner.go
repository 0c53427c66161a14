// Package engine is the Planner: the one way to change a game, and the one
// source of what its player may see.
package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"countersign/engine/internal/executor"
	"countersign/engine/internal/roles"
	"countersign/engine/world"
	"countersign/internal/fault"
	"countersign/internal/inside"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

// RulesVersion is the version of the rules that this engine plays by.
const RulesVersion = rules.Version

// An Oracle rehearses a call: it has run apply it to a copy of the state, and judges the result.
type Oracle interface {
	Preview(before *world.State, c world.Call, run func(*world.State) (*world.State, error)) (world.Verdict, error)
}

// A Store keeps one game.
type Store interface {
	// Load returns the latest state, or nil if the game has not begun.
	Load() ([]world.Entry, error)
	// Day returns the steps that began on a day, in order. Day 0 is the opening.
	Day(n int) ([]world.Step, error)
	// Commit keeps a step and the state after it, both or neither.
	Commit(Commit) error
}

// A Factor is a second factor for critical calls.
type Factor interface {
	// Verify reports whether a code is good, and spends it if so.
	Verify(code string) (bool, error)
}

// Options are what a Planner plays with. Only the Oracle is required.
type Options struct {
	Seed   int64
	Oracle Oracle
	Store  Store
	Model  world.Model
	Factor Factor

	// Unaided begins a game with no forecasts or checklists. One that has begun stays as it is.
	Unaided bool
}

// A Commit is a step to be saved. Only a Planner can fill one in.
type Commit struct {
	moreCommitMethods //lint:ignore U1000 package inside reaches it
	step              *world.Step
	outline           []world.Entry
	state             *world.State
}

// Contents returns the step and the state after it. It fails for a Commit that no Planner made.
func (c Commit) Contents() (world.Step, []world.Entry, error) {
	step, entries, err := commitMethods{&c}.Outline()
	if err == nil && len(c.state.Domain().Tables) > 0 {
		entries = c.state.Entries()
	}
	return step, entries, err
}

type (
	moreCommitMethods = inside.MoreMethods[commitMethods]
	commitMethods     struct{ Of *Commit }
)

// Outline is Contents less the rows of tables, whose keys begin "row/". A store
// that keeps those up from each step's Changes writes only the rows that changed.
func (m commitMethods) Outline() (world.Step, []world.Entry, error) {
	c := m.Of
	if c.step == nil {
		return world.Step{}, nil, errors.New(`this commit did not come from Planner.Dispatch ` +
			`(docs/architecture.md, "Nothing runs but through the Planner")`)
	}
	return inside.Copy(*c.step), slices.Clone(c.outline), nil
}

// A Rejection is the error for a move that the rules do not allow. It cost
// nothing, and its text is for the player.
type Rejection string

func (r Rejection) Error() string { return string(r) }

// A Planner plays one game. It is for one goroutine at a time; forks are
// independent. It keeps copies of what it is given, and hands out copies of what it keeps.
type Planner struct {
	door
	setting
	morePlannerMethods //lint:ignore U1000 package inside reaches it
	options            *Options
	past               Store         // where days before the log are found; a fork reads it and never writes
	state              *world.State  // lent, and with the Planner's log of faults
	shown              *world.State  // the public's copy of it
	entries            []world.Entry // the outline of state, if there is a store
	log                *link
	pending            []world.Record // judgements that wait for a step to be journalled with
	cues               roles.Cues
}

// A link is a step and those before it. Links never change, so forks share them.
type link struct {
	world.Step
	prev   *link
	before *world.State // for an undo; nil in a step that is in a store, whose Changes serve
}

// Open continues the game in the store or, if there is none, begins one.
func Open(ctx context.Context, d *world.Domain, o Options) (*Planner, error) {
	if o.Oracle == nil {
		return nil, errors.New("a Planner needs an Oracle")
	}
	p := &Planner{options: &o, past: o.Store}
	p.rights().Faults = new(fault.Log)
	p.become(world.Blank(d))
	if o.Store != nil {
		entries, err := o.Store.Load()
		if err != nil {
			return nil, err
		}
		if entries != nil {
			return p, p.resume(ctx, entries)
		}
	}
	run := p.newDispatch(ctx)
	defer run.release()
	run.plan.Unaided = o.Unaided
	if err := run.do(world.Task{Do: executor.Dawn, Person: world.None}); err != nil {
		return nil, err
	}
	_, err := p.commit(run, &world.Command{})
	return p, err
}

// resume reads the state, and the steps from the one in which today dawned.
func (p *Planner) resume(ctx context.Context, entries []world.Entry) error {
	state, err := world.Restore(p.state.Domain(), entries)
	if err != nil {
		return err
	}
	p.become(state)
	p.entries = slices.DeleteFunc(slices.Clone(entries), func(e world.Entry) bool { return isRow(e.Key) })
	if err := p.foresee(ctx); err != nil {
		return err
	}
	day := p.state.Get(world.Day)
	for n := day - 1; n <= day; n++ {
		steps, err := p.saved(n)
		if err != nil {
			return err
		}
		if n < day && len(steps) == 0 {
			return fmt.Errorf("the journal has no steps for day %d", n)
		}
		for _, step := range steps {
			p.log = p.log.then(step)
		}
	}
	return nil
}

// Dispatch plays a command to its end, or to a hold, and commits that whole or
// not at all. A move that the rules do not allow gives a Rejection.
func (p *Planner) Dispatch(ctx context.Context, c world.Command) (Result, error) {
	c.Args = slices.Clone(c.Args)
	if c.Advice == world.Followed {
		p.note(judgement("", lang.M("record.followed", lang.Text("move", c.String()))))
		return p.result(&world.Step{N: p.log.N}), nil
	}
	run := p.newDispatch(ctx)
	defer run.release()
	if err := run.play(&c); err != nil {
		if why, ok := errors.AsType[rejected](err); ok {
			err = Rejection(p.presenter().Explain(why.error))
		}
		return Result{}, err
	}
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	if c.Verb == world.VerbSay {
		p.remember(&c, run)
		return p.result(&world.Step{N: p.log.N, Events: slices.Clone(run.plan.Events)}), nil
	}
	return p.commit(run, &c)
}

func (p *Planner) commit(run *dispatch, c *world.Command) (Result, error) {
	next := p.log.then(world.Step{
		Day: p.state.Get(world.Day), Input: c.Typed, Command: *c,
		Events: slices.Clone(run.plan.Events), Rules: rules.Version,
	})
	if !p.searching() && p.options.Store == nil {
		next.before = p.state
	}
	if p.log != nil {
		next.N = p.log.N + 1
	}
	if len(p.pending)+len(run.cast.Records) > 0 {
		next.Records = slices.Concat(p.pending, run.cast.Records)
	}
	state := &run.plan.Work.State
	if store := p.options.Store; store != nil {
		entries, hash := inside.Methods(state).HashedOutline()
		next.Records = append(next.Records, records(&next.Step)...)
		next.Changes, next.Hash = slices.Concat(world.Changes(p.entries, entries), inside.Methods(p.state).RowChanges(state)), hash
		if err := store.Commit(Commit{step: &next.Step, outline: entries, state: state}); err != nil {
			return Result{}, err
		}
		p.entries = entries
		if run.plan.Dusk != nil { // the store has the rest
			next.prev = next.prev.since(next.Day)
		}
	}
	p.become(state)
	p.log, p.pending, p.cues = next, nil, run.cast.Cues
	result := p.result(&next.Step)
	result.Changed, result.dusk = true, run.plan.Dusk
	return result, nil
}

// since copies the links from the start of a day on.
func (l *link) since(day int) *link {
	if l == nil || l.Day < day {
		return nil
	}
	return &link{Step: l.Step, prev: l.prev.since(day)}
}

func (p *Planner) note(records ...world.Record) {
	p.pending = append(slices.Clip(p.pending), records...)
}

func (p *Planner) cast() roles.Cast {
	return roles.Cast{Model: p.options.Model, Seed: p.options.Seed, Cues: p.cues}
}

// Fork returns an independent game from this point on. With nil options it
// plays on as this fork or game does; either way it keeps the seed, and saves nothing.
func (p *Planner) Fork(o *Options) *Planner {
	fork := &Planner{setting: p.setting, options: p.options, past: p.past, log: p.log}
	if p.options.Model != nil { // so that the fork's prompts are this game's
		fork.pending, fork.cues = p.pending, p.cues
	}
	fork.rights().Lent = p.rights().Lent
	if p.searching() {
		fork.rights().Rows = new(atomic.Int64)
	}
	fork.become(p.state) // with no log: what a search tries has not happened
	if o == nil && p.options.Store == nil {
		return fork
	}
	if o == nil {
		o = p.options
	}
	fork.options = &Options{Seed: p.options.Seed, Oracle: o.Oracle, Model: o.Model, Factor: o.Factor}
	return fork
}

// Last returns the latest step.
func (p *Planner) Last() Result { return p.result(&p.log.Step) }

// UseModel changes who answers the roles' questions from now on; nil is nobody.
func (p *Planner) UseModel(m world.Model) {
	options := *p.options
	options.Model = m
	p.options = &options
}
