// Package prove searches a scenario for its endings and facts, and a game for
// what to do next. It moves only by Planner.Dispatch, so that whatever it finds
// a player could do; docs/proving.md gives the method.
package prove

import (
	"context"
	"sync/atomic"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/oracle"
)

// A Report is what a proof found.
type Report struct {
	Endings []Ending // in the scenario's order
	Facts   []*Miss  // likewise; nil for each that was learned
	Pace    *Pace    // of the shortest win; nil without one
	Tried   int64    // moves
	Stopped bool     // by the context, before the search was over

	d *world.Domain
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

// Run searches for every ending and fact. If ctx ends first, it reports what it has.
func Run(ctx context.Context, d *world.Domain, progress *Progress) (*Report, error) {
	game, err := engine.Open(context.WithoutCancel(ctx), d, engine.Options{Seed: 1, Oracle: oracle.Memory{}})
	if err != nil {
		return nil, err
	}
	p := newProver(game, progress)
	p.run(ctx)
	p.approach(ctx)

	r := &Report{d: d, Endings: make([]Ending, len(d.Endings)), Facts: make([]*Miss, len(d.Facts))}
	ends := make([]*stop, len(d.Endings))
	parallel(len(ends), func(i int) {
		if found := p.found.endings[i]; found != nil {
			ends[i] = shorten(ctx, found, func(s *stop) bool { return s.ending == i })
		}
	})
	var win *stop
	for i, end := range ends {
		if r.Endings[i].Ending = &d.Endings[i]; end == nil {
			r.Endings[i].Miss = p.explain(goal{world.Endings, i})
			continue
		}
		if r.Endings[i].Days = days(end); d.Endings[i].Outcome == world.Win {
			win = sooner(win, end)
		}
	}
	if win != nil {
		r.Pace = p.pace(ctx, win)
	}
	for f, s := range p.found.facts {
		if s == nil {
			r.Facts[f] = p.explain(goal{world.Facts, f})
		}
	}
	r.Tried, r.Stopped = p.tried.Load(), ctx.Err() != nil
	return r, nil
}

func newProver(game *engine.Planner, progress *Progress) *prover {
	p := &prover{searcher: newSearcher(game, &progress.Tried)}
	p.found, p.wisest = newHaul(p.d), p.root
	p.tell = func(h *haul) {
		progress.Endings.Store(count(h.endings))
		progress.Facts.Store(count(h.facts))
	}
	consider := func(g goal) {
		if p.possible(p.root, p.term(g), true) {
			p.goals = append(p.goals, g)
		}
	}
	for i := range p.d.Endings {
		consider(goal{world.Endings, i})
	}
	for f := range p.d.Facts {
		if consider(goal{world.Facts, f}); game.State().Is(world.Knows, f) {
			p.found.facts[f] = p.root
		}
	}
	return p
}

func count(stops []*stop) (n int64) {
	for _, s := range stops {
		if s != nil {
			n++
		}
	}
	return n
}

// approach gets as near as it can to each ending that was not found, so that
// the terms still unmet there are the ones to blame.
func (p *prover) approach(ctx context.Context) {
	var aims []aim
	for i, s := range p.found.endings {
		if s == nil {
			aims = append(aims, aim{terms: []term{p.near[i]}})
		}
	}
	p.gather(newHaul(p.d), efforts[1], len(aims), func(i int) *haul { return p.search(ctx, p.wisest, aims[i], efforts[1], nil) })
}

// pace is nil if there was no time to measure it.
func (p *prover) pace(ctx context.Context, win *stop) *Pace {
	pace := &Pace{Ending: p.d.Endings[win.ending].ID, Voice: win.dusk.Get(world.Voice)}
	for _, s := range trail(win)[:win.moves] {
		if s.prev == nil || s.dusk != nil {
			pace.OnOffer, pace.Moves = append(pace.OnOffer, p.onOffer(ctx, s)), win.moves-s.moves
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	return pace
}

// days gives the moves that lead to a stop, a day at a time.
func days(end *stop) [][]world.Command {
	list := make([][]world.Command, end.day())
	for _, s := range trail(end)[1:] {
		list[s.day()-1] = append(list[s.day()-1], s.game.Last().Step.Command)
	}
	return list
}
