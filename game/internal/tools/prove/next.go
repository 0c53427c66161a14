package prove

import (
	"context"
	"slices"
	"sync/atomic"

	"countersign/engine"
	"countersign/engine/world"
)

// A Step is one move of a path, and what comes of it.
type Step struct {
	Move     world.Command
	From, To *world.State
	Learns   bool // a new fact
	Ends     bool // the day
	Wins     bool
}

// hintWork bounds the moves tried for one path. A clock would not give the same answer twice.
const hintWork = 70_000

var (
	glance   = effort{width: 2, slack: 2 * utterance}
	attempts = []effort{{width: 4, slack: 2 * utterance}, {width: 14, slack: 6 * utterance}}
	lastTry  = effort{width: 6, blind: true}
)

// Next finds a path through the rest of today: to a win if it can, else to new
// facts, those that a win needs first, and else to the best morning. It is nil
// if the game is won or ctx ends.
func Next(ctx context.Context, game *engine.Planner) []Step {
	if game.State().Get(world.Won) != 0 {
		return nil
	}
	g := guide{searcher: newSearcher(game, new(atomic.Int64))}
	g.limit, g.seen = hintWork, newHaul(g.d)
	for i, e := range g.d.Endings {
		if e.Outcome == world.Win && g.possible(g.root, g.endings[i], true) {
			g.wins, g.outlook = append(g.wins, goal{world.Endings, i}), append(g.outlook, g.endings[i])
		}
	}
	if g.wins == nil { // there may still be facts to find
		g.outlook = []term{g.yes}
	}
	end := g.choose(ctx)
	if end == nil || ctx.Err() != nil {
		return nil
	}
	var path []Step
	for _, s := range trail(g.trim(ctx, end))[1:] {
		from, to := s.prev.state(), s.state()
		path = append(path, Step{s.game.Last().Step.Command, from, to, knowledge(to) > knowledge(from), s.dusk != nil, won(s)})
	}
	if ctx.Err() != nil {
		return nil
	}
	return path
}

// A guide looks for one path.
type guide struct {
	*searcher
	wins    []goal
	outlook []term
	seen    *haul
}

func won(s *stop) bool { return s.state().Get(world.Won) != 0 }

func (g *guide) choose(ctx context.Context) *stop {
	for _, e := range attempts {
		if s := g.win(ctx, g.root, e, g.seen); s != nil {
			return s
		}
	}
	g.seen.add(g.explore(ctx, g.root, glance, g.outlook))
	if s := g.lesson(ctx); s != nil {
		return s
	}
	// A morning that needs no preparing is better than one that wears the voice.
	rested := g.root.play(ctx, world.Command{Verb: world.VerbSleep})
	if rested == nil || won(rested) {
		return rested
	}
	ready := g.win(ctx, rested, attempts[0], newHaul(g.d)) != nil
	if !ready {
		if s := g.win(ctx, g.root, lastTry, g.seen); s != nil {
			return s
		}
	}
	if m := g.seen.mornings; !ready && len(m) > 0 && g.left(m[0]) < g.left(rested) {
		return m[0]
	}
	return rested
}

func (g *guide) win(ctx context.Context, from *stop, e effort, seen *haul) *stop {
	for _, win := range g.wins {
		if g.possible(from, g.term(win), false) {
			if seen.add(g.search(ctx, from, g.aimAt(win), e, g.outlook)); seen.of(win) != nil {
				return seen.of(win)
			}
		}
	}
	return nil
}

// lesson returns the best stop at which something new is known, or nil.
func (g *guide) lesson(ctx context.Context) *stop {
	facts := knowledge(g.root.state())
	if i := slices.IndexFunc(g.seen.mornings, func(s *stop) bool { return knowledge(s.state()) > facts }); i >= 0 {
		return g.seen.mornings[i]
	}
	for f, t := range g.facts {
		if g.root.state().Is(world.Knows, f) || !g.possible(g.root, t, false) {
			continue
		}
		if g.seen.facts[f] == nil {
			g.seen.add(g.search(ctx, g.root, g.aimAt(goal{world.Facts, f}), attempts[0], nil))
		}
		if s := g.seen.facts[f]; s != nil && g.left(s) < g.left(g.root)+farthest/2 {
			return s
		}
	}
	return nil
}

// left is what remains to be done for a win.
func (g *guide) left(s *stop) cost {
	gauge := g.gauges.Get().(*gauge)
	defer g.gauges.Put(gauge)
	return gauge.remaining(s.state(), g.outlook, world.None)
}

// trim drops the moves that add nothing to what a path gains.
func (g *guide) trim(ctx context.Context, end *stop) *stop {
	if won(end) {
		return shorten(ctx, end, won)
	}
	left := g.left(end)
	return shorten(ctx, end, func(s *stop) bool {
		for f := range g.d.Facts {
			if end.state().Is(world.Knows, f) && !s.state().Is(world.Knows, f) {
				return false
			}
		}
		return end.dusk == nil || (s.dusk != nil && g.left(s) <= left)
	})
}
