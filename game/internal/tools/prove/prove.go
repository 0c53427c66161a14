// Package prove searches a scenario for its endings and facts, and a game for
// what to do next. It moves only by Planner.Dispatch, so that whatever it finds
// a player could do; docs/proving.md gives the method.
package prove

import (
	"context"
	"slices"
	"sync/atomic"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/oracle"
)

// Options say which game to search.
type Options struct {
	Seed    int64
	Unaided bool
	Goal    *world.Expr // if set, the search is for this alone; it comes from scenario.Goal
}

// A Report is what a proof found.
type Report struct {
	Endings  []Ending // in the scenario's order
	Facts    []*Miss  // likewise; nil for each that was learned
	Pace     *Pace    // of the shortest win; nil without one
	Goal     *Goal    // in place of those three, if the search was for one
	Tried    int64    // moves
	Stopped  bool     // by the context, before the search was over
	Unguided bool     // the scenario was too large to read backwards
	States   int      // that play can come to, if every one was tried; otherwise 0
	Sampled  []string // the tools of which some arguments were not tried

	d       *world.Domain
	first   *engine.Planner // the game before any move
	seed    int64
	unaided bool
}

// An Ending has the moves that reach it, or the reason why none were found.
type Ending struct {
	*world.Ending
	Days [][]world.Command
	Miss *Miss
}

// Pace is how a win unfolds.
type Pace struct {
	Ending  string
	OnOffer []int // for each of its days, the new facts that could have been learned
	Moves   int   // on the last day
	Voice   int   // left at the end
}

// Progress is how far a proof has come. It may be read while the proof runs.
type Progress struct {
	Endings, Facts atomic.Int64 // found
	Tried          atomic.Int64 // moves
}

// Run searches for every ending and fact, or for the goal. If ctx ends first, it reports what it has.
func Run(ctx context.Context, d *world.Domain, o Options, progress *Progress) (*Report, error) {
	game, err := engine.Open(context.WithoutCancel(ctx), d, engine.Options{Seed: o.Seed, Unaided: o.Unaided, Oracle: oracle.Memory{}})
	if err != nil {
		return nil, err
	}
	p := newProver(ctx, game, o.Goal, progress)
	unguided := p.tooBig && ctx.Err() == nil
	p.run()
	r := &Report{d: d, Unguided: unguided, States: p.states, Sampled: p.sampledTools(), first: p.root.game, seed: o.Seed, unaided: o.Unaided}
	if o.Goal != nil {
		p.reportGoal(r)
	} else {
		p.reportEndings(r)
		p.explainMisses(r)
	}
	r.Tried, r.Stopped = p.tried.Load(), ctx.Err() != nil
	return r, nil
}

func (p *prover) reportEndings(r *Report) {
	p.approach()
	r.Endings = make([]Ending, len(p.d.Endings))
	ends := slices.Clone(p.found.endings)
	parallel(len(ends), func(i int) {
		if ends[i] != nil {
			ends[i] = p.shorten(ends[i], func(at position) bool { return at.ending == i })
		}
	})
	var win *node
	for i, end := range ends {
		if r.Endings[i].Ending = &p.d.Endings[i]; end == nil {
			continue
		}
		if r.Endings[i].Days = end.days(); end.won {
			win = sooner(win, end)
		}
	}
	if win != nil {
		r.Pace = p.pace(win)
	}
}

var proofLimits = limits{work: unlimited, graphWork: 800 * millisecond, gameBytes: 16 << 20}

func newProver(ctx context.Context, game *engine.Planner, wish *world.Expr, progress *Progress) *prover {
	p := &prover{searcher: newSearcher(ctx, game, wish, proofLimits, &progress.Tried)}
	p.found, p.bestInformed = newFindings(p.d), p.root.node
	p.tell = func(h *findings) {
		progress.Endings.Store(count(h.endings))
		progress.Facts.Store(count(h.facts))
	}
	for i := range p.d.Endings {
		p.requirements = append(p.requirements, requirements(p.d, i))
	}
	for f := range p.d.Facts {
		if game.State().Is(world.Knows, f) {
			p.found.facts[f] = p.root.node
		}
	}
	if p.grants(p.root.node, p.root.state()) {
		p.found.wish = p.root.node
	}
	p.goals = p.possible(p.root, p.allGoals(), true)
	return p
}

func count(nodes []*node) (found int64) {
	for _, n := range nodes {
		if n != nil {
			found++
		}
	}
	return found
}

// approach gets as near as it can to each ending that was not found, so that
// the terms still unmet there are the ones to blame.
func (p *prover) approach() {
	var objectives []objective
	for i, n := range p.found.endings {
		if n == nil {
			objectives = append(objectives, objective{terms: []term{p.near[i]}})
		}
	}
	if from, ok := p.restore(p.bestInformed); ok {
		p.gather(newFindings(p.d), efforts[1], len(objectives), func(i int) *findings { return p.search(from, objectives[i], efforts[1], nil) })
	}
}

// pace is nil if there was no time to measure it.
func (p *prover) pace(win *node) *Pace {
	pace := &Pace{Ending: p.d.Endings[win.ending].ID, Voice: win.voice}
	for _, n := range win.path()[:win.moves] {
		if n.parent == nil || n.endsDay() {
			pace.OnOffer, pace.Moves = append(pace.OnOffer, p.onOffer(n)), win.moves-n.moves
		}
	}
	if p.over() {
		return nil
	}
	return pace
}
