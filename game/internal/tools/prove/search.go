package prove

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/rules"
	"countersign/oracle"
)

const (
	mostDays     = 60
	mostMornings = 24     // that one day's search hands on
	mostNodes    = 20_000 // at one beat of one search
	scansPerMove = 16     // of every table, that a batch allows for
	mostBatch    = 512    // moves played side by side
)

// limits are what a proof or a hint may use.
type limits struct {
	work      work
	moves     int64 // or 0 for any number. Only for searches run one at a time
	graphWork work  // to build the goal graph, which bounds its memory too
	gameBytes int   // for the games that one search keeps at a beat, and again for a batch
}

// A searcher runs the searches of one proof or one hint.
type searcher struct {
	*goalGraph
	*budget
	scale
	sites        []rules.Site
	root         position
	blank        *world.State
	keeps        keeps
	requirements [][]requirement // by ending; nil if near misses are of no interest
	estimators   sync.Pool
	tried        *atomic.Int64 // moves, in all
	mostMoves    int64
	mostGames    int
	batch        int
}

func newSearcher(ctx context.Context, game *engine.Planner, wish *world.Expr, l limits, tried *atomic.Int64) *searcher {
	game = game.Fork(&engine.Options{Oracle: oracle.Memory{}})
	inside.Of(game).Lent = true
	d := game.State().Domain()
	if len(d.Tables) > 0 {
		inside.Of(game).Rows = new(atomic.Int64)
	}
	s := &searcher{
		budget: &budget{ctx: ctx, limit: l.work}, sites: rules.Sites(d), blank: world.Blank(d), tried: tried, mostMoves: l.moves,
		root: start(game),
	}
	building := &budget{ctx: ctx, limit: l.graphWork}
	s.scale = measure(game.State(), s.sites)
	s.goalGraph = newGoalGraph(game.State(), s.sites, wish, s.foresee(l.graphWork), building)
	s.keeps = keepsOf(d)
	s.spend(work(building.spent.Load()))
	s.mostGames = s.gamesIn(l.gameBytes)
	// A batch is short, since the budget is looked at only between batches.
	dearest := perMove + s.copying() + work(len(s.vertices))*perRead + s.expressions*perTerm + s.rows*perRow*scansPerMove
	s.batch = max(min(mostBatch, s.mostGames, int(50*millisecond/dearest)), 2)
	s.estimators.New = func() any { return s.estimator() }
	return s
}

func (s *searcher) outOfMoves() bool { return s.mostMoves > 0 && s.tried.Load() >= s.mostMoves }

// borrow lends an estimator, which must be given back.
func (s *searcher) borrow() *estimator {
	g := s.estimators.Get().(*estimator)
	g.budget, g.work = s.budget, 0
	return g
}

func (s *searcher) giveBack(g *estimator) {
	s.spend(g.work)
	s.estimators.Put(g)
}

// inParallel runs one batch on all cores, and spends its work when all is done.
func (s *searcher) inParallel(n int, do func(g *estimator, i int)) {
	var done atomic.Int64
	parallel(n, func(i int) {
		if s.ctx.Err() == nil {
			g := s.borrow()
			do(g, i)
			done.Add(int64(g.work))
			s.estimators.Put(g)
		}
	})
	s.spend(work(done.Load()))
}

// step plays one move outside a batch.
func (s *searcher) step(from position, move world.Command) (position, bool) {
	next, ok := from.play(s.ctx, move)
	if ok {
		s.spend(s.moveWork(from.state(), next))
	}
	return next, ok
}

// replay gets back the game at a node from that at an ancestor. It fails only if the context ends.
func (s *searcher) replay(from position, to *node) (p position, took work, ok bool) {
	p = from
	for _, n := range to.path()[from.moves+1:] {
		before := p.state()
		if p, ok = p.play(s.ctx, n.move); !ok {
			return p, took, false
		}
		took += s.moveWork(before, p)
		p.node = n
	}
	return p, took, true
}

// restore replays a node from the root, outside a batch.
func (s *searcher) restore(n *node) (position, bool) {
	p, took, ok := s.replay(s.root, n)
	s.spend(took)
	return p, ok
}

// possible keeps the goals to which the goal graph leaves a way: today, or on any day.
// Once the budget is spent it rules nothing out.
func (s *searcher) possible(from position, goals []goal, anyDay bool) []goal {
	return s.cheaperThan(never, from, goals, anyDay)
}

func (s *searcher) cheaperThan(limit cost, from position, goals []goal, anyDay bool) []goal {
	g := s.borrow().look(from.state(), nil, anyDay)
	defer s.giveBack(g)
	return slices.DeleteFunc(slices.Clone(goals), func(x goal) bool { return g.cost(s.term(x)) >= limit && !g.spent() })
}

func (s *searcher) search(from position, a objective, e effort, longTerm []term) *findings {
	if s.over() {
		return newFindings(s.d)
	}
	e.width = max(min(e.width, mostNodes/(len(s.d.Places)*(s.d.Rules.Voice+1))), 1)
	e.unguided = e.unguided || s.tooBig
	g := s.borrow()
	a.pruning = g.prune(from.state(), a.terms)
	s.giveBack(g)
	b := beam{searcher: s, effort: e, objective: a, longTerm: longTerm, start: from}
	return b.run()
}

// explore spends the rest of a day learning what the long-term goals most need.
func (s *searcher) explore(from position, e effort, longTerm []term) *findings {
	const mostRetries = 3
	learn := func(from position) (*findings, []int) {
		g := s.borrow()
		a, useful := g.learningObjective(from.state(), longTerm)
		s.giveBack(g)
		return s.search(from, a, e, longTerm), useful
	}
	h, useful := learn(from)
	// A fact that takes the whole day's care can lose out to many easy ones.
	missed := slices.DeleteFunc(useful, func(f int) bool { return h.facts[f] != nil })
	for _, f := range missed[:min(len(missed), mostRetries)] {
		if h.facts[f] != nil || s.outOfMoves() {
			continue
		}
		retry := s.search(from, s.objectiveFor(goal{world.Facts, f}), e, longTerm)
		h.add(retry)
		switch got := retry.reached; {
		case got == nil:
		case !got.endsDay():
			if there, ok := s.restore(got); ok {
				rest, _ := learn(there)
				h.add(rest)
			}
		case got.score != deadEnd:
			h.keepMorning(got)
		}
	}
	return h
}

// parallel calls do for each number below n, on all cores.
func parallel(n int, do func(i int)) { parallelOn(runtime.GOMAXPROCS(0), n, do) }

func parallelOn(cores, n int, do func(i int)) {
	var next atomic.Int64
	worker := func() {
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			do(i)
		}
	}
	var others sync.WaitGroup
	for range min(cores, n) - 1 {
		others.Go(worker)
	}
	worker()
	others.Wait()
}
