// Package soak plays a scenario at random, and checks the engine's invariants at every step.
package soak

import (
	"context"
	"fmt"
	"math/rand/v2"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/oracle"
)

// Options say how much to play. Game i has the seed Seed+i, and depends on nothing else.
type Options struct {
	Seed        int64
	Games, Days int
}

// A Report is what a soak found.
type Report struct {
	Games, Steps, Wins int
	Endings            map[string]int
	Violations         []Violation
}

// A Violation ends the game in which it is found.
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
	g := game{report: &r, auditor: newAuditor(d), chance: newChance()}
	for ; r.Games < o.Games && ctx.Err() == nil; r.Games++ {
		seed := o.Seed + int64(r.Games)
		if err := g.play(ctx, d, seed, o.Days); err != nil && ctx.Err() == nil {
			r.Violations = append(r.Violations, Violation{seed, err.Error(), g.script, seed%chanceEvery == 0})
			g.script = nil
		}
	}
	return r
}

// A game keeps its buffers from one playing to the next.
type game struct {
	report        *Report
	auditor       *auditor
	chance        *chance
	moves, script []world.Command
}

func (g *game) play(ctx context.Context, d *world.Domain, seed int64, days int) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the engine panicked: %v", cause)
		}
	}()
	dice := rand.New(rand.NewPCG(uint64(seed), 0))
	options := engine.Options{Seed: seed, Oracle: oracle.Memory{}}
	if seed%chanceEvery == 0 {
		g.chance.dice, options.Model = dice, g.chance
	}
	g.script = g.script[:0]
	p, err := engine.Open(ctx, d, options)
	if err != nil {
		return err
	}
	if err := g.auditor.check(nil, p.Last(), p.State()); err != nil {
		return err
	}
	for p.State().Get(world.Day) <= days && p.State().Get(world.Won) == 0 && len(g.script) < mostMoves*days {
		if err := g.move(ctx, p, dice); err != nil {
			return err
		}
	}
	return nil
}

func (g *game) move(ctx context.Context, p *engine.Planner, dice *rand.Rand) error {
	if g.moves = p.Moves(g.moves[:0]); len(g.moves) == 0 {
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
	return g.auditor.check(before, result, p.State())
}
