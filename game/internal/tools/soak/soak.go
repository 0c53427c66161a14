// Package soak plays a scenario at random, and checks the engine's invariants at every step.
package soak

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/fault"
	"countersign/internal/inside"
	"countersign/internal/rules"
	"countersign/oracle"
)

// Options say how much to play. Game i has the seed Seed+i, and depends on nothing else.
type Options struct {
	Seed        int64
	Games, Days int
	Progress    *Progress // may be nil
}

// A Report is what a soak found.
type Report struct {
	Games, Steps, Wins int
	Endings            map[string]int
	Violations         []Violation
	Faults             []fault.Fault // of the scenario: the first at each place
}

// A Violation is the first thing to go wrong in a game: a broken invariant, which
// ends it, or a fault of the scenario.
type Violation struct {
	Seed   int64
	What   string
	Script []world.Command // the last line is the one at fault
	Chance bool            // choices were made in a model's place, so the script alone may play differently
}

const (
	// chanceEvery is how rare the games are in which chance takes a model's
	// place. They build every prompt, which takes far longer than the moves.
	chanceEvery = 16
	// mostMoves ends a game whose scenario has a free tool that never runs out.
	mostMoves = 10_000
	// wakeful is how many times sleep must be drawn, on average, to be taken.
	// Without it few days would reach their afternoon.
	wakeful = 4
)

// Run plays the games one after another, until they are done or ctx is.
func Run(ctx context.Context, d *world.Domain, o Options) Report {
	r := Report{Endings: map[string]int{}}
	g := game{report: &r, auditor: newAuditor(d), chance: newChance(), glances: fallibleView(d)}
	for ; r.Games < o.Games && ctx.Err() == nil; r.Games++ {
		g.seed, g.violated = o.Seed+int64(r.Games), false
		if err := g.play(ctx, d, o.Days); err != nil && ctx.Err() == nil {
			g.violate(err.Error())
		}
		o.Progress.note(&r)
	}
	return r
}

// A game keeps its buffers from one playing to the next.
type game struct {
	report        *Report
	auditor       *auditor
	chance        *chance
	glances       bool
	moves, script []world.Command
	seed          int64
	violated      bool
}

func (g *game) violate(what string) {
	if !g.violated {
		g.report.Violations = append(g.report.Violations, Violation{g.seed, what, slices.Clone(g.script), g.seed%chanceEvery == 0})
	}
	g.violated = true
}

// look lists the moves, and takes the faults that have been met so far. The game
// goes on, so that one fault does not hide the rest.
func (g *game) look(p *engine.Planner) {
	if g.moves = append(p.Moves(g.moves[:0]), rules.Deductions(p.State())...); g.glances {
		glance(p.State())
	}
	for _, f := range inside.Of(p).Faults.Take() {
		g.violate(f.String())
		if !slices.ContainsFunc(g.report.Faults, func(known fault.Fault) bool { return known.Pos == f.Pos }) {
			g.report.Faults = append(g.report.Faults, f)
		}
	}
}

func (g *game) play(ctx context.Context, d *world.Domain, days int) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the engine panicked: %v", cause)
		}
	}()
	dice := rand.New(rand.NewPCG(uint64(g.seed), 0))
	options := engine.Options{Seed: g.seed, Oracle: oracle.Memory{}}
	if g.seed%chanceEvery == 0 {
		g.chance.dice, options.Model = dice, g.chance
	}
	g.script = g.script[:0]
	p, err := engine.Open(ctx, d, options)
	if err != nil {
		return err
	}
	inside.Of(p).Lent = true
	g.look(p)
	if err := g.auditor.check(nil, p.Last(), p.State()); err != nil {
		return err
	}
	for p.State().Get(world.Day) <= days && !p.State().Over() && len(g.script) < mostMoves*days {
		if err := g.move(ctx, p, dice); err != nil {
			return err
		}
	}
	return nil
}

func (g *game) move(ctx context.Context, p *engine.Planner, dice *rand.Rand) error {
	if len(g.moves) == 0 {
		return fmt.Errorf("no move is listed on day %d", p.State().Get(world.Day))
	}
	c := &g.moves[dice.IntN(len(g.moves))]
	for c.Verb == world.VerbSleep && dice.IntN(wakeful) != 0 {
		c = &g.moves[dice.IntN(len(g.moves))]
	}
	g.script = append(g.script, *c)
	before := p.State()
	result, err := p.Dispatch(ctx, *c)
	if err != nil {
		return fmt.Errorf("a listed move was not accepted: %w", err)
	}
	g.report.Steps++
	if id, outcome, ok := result.Ending(); ok {
		g.report.Endings[id]++
		if outcome == world.Win {
			g.report.Wins++
		}
	}
	g.look(p)
	return g.auditor.check(before, result, p.State())
}
