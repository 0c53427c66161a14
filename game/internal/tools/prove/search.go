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
	"countersign/oracle"
)

const (
	mostDays     = 60
	mostMornings = 24     // that one day's search hands on
	mostStops    = 20_000 // at one beat of one search, which bounds memory
)

// A searcher runs the searches of one proof or one hint.
type searcher struct {
	*chart
	root   *stop
	gauges sync.Pool
	tried  *atomic.Int64 // moves, in all
	limit  int64         // on those, or 0. Only for searches run one at a time
}

func newSearcher(p *engine.Planner, tried *atomic.Int64) *searcher {
	p = p.Fork(&engine.Options{Oracle: oracle.Memory{}})
	inside.Of(p).Lent = true
	s := &searcher{
		tried: tried,
		chart: newChart(p.State().Domain()),
		root:  &stop{game: p, ending: world.None},
	}
	s.gauges.New = func() any { return s.gauge() }
	return s
}

func (s *searcher) tired() bool { return s.limit > 0 && s.tried.Load() >= s.limit }

// possible reports whether the chart leaves a way to a term: today or, if patient, ever.
func (s *searcher) possible(from *stop, t term, patient bool) bool {
	g := s.gauges.Get().(*gauge)
	defer s.gauges.Put(g)
	return g.look(from.state(), nil, patient).cost(t) != never
}

func (s *searcher) search(ctx context.Context, from *stop, a aim, e effort, outlook []term) *haul {
	e.width = max(min(e.width, mostStops/(len(s.d.Places)*(s.d.Rules.Voice+1))), 1)
	g := s.gauges.Get().(*gauge)
	a.focus = g.focusOn(from.state(), a.terms)
	s.gauges.Put(g)
	b := beam{searcher: s, effort: e, aim: a, outlook: outlook}
	return b.run(ctx, from)
}

// explore spends the rest of a day learning what the outlook most needs.
func (s *searcher) explore(ctx context.Context, from *stop, e effort, outlook []term) *haul {
	const mostErrands = 3
	gather := func(from *stop) (*haul, []int) {
		g := s.gauges.Get().(*gauge)
		a, useful := g.curiosity(from.state(), outlook)
		s.gauges.Put(g)
		return s.search(ctx, from, a, e, outlook), useful
	}
	h, useful := gather(from)
	// A fact that takes the whole day's care can lose out to many easy ones.
	missed := slices.DeleteFunc(useful, func(f int) bool { return h.facts[f] != nil })
	for _, f := range missed[:min(len(missed), mostErrands)] {
		if h.facts[f] != nil || s.tired() {
			continue
		}
		errand := s.search(ctx, from, s.aimAt(goal{world.Facts, f}), e, outlook)
		h.add(errand)
		switch got := errand.reached; {
		case got == nil:
		case got.dusk == nil:
			rest, _ := gather(got)
			h.add(rest)
		case got.score != hopeless:
			h.mornings = keep(h.mornings, got, mostMornings)
		}
	}
	return h
}

// A haul is what a search came across.
type haul struct {
	reached  *stop   // its goal
	facts    []*stop // the soonest at which each was learned, or nil
	endings  []*stop
	misses   []miss // the dusk nearest to each ending
	mornings []*stop
}

type miss struct {
	*stop
	unmet, facts int
}

func newHaul(d *world.Domain) *haul {
	return &haul{facts: make([]*stop, len(d.Facts)), endings: make([]*stop, len(d.Endings)), misses: make([]miss, len(d.Endings))}
}

func (h *haul) of(g goal) *stop {
	if g.kind == world.Endings {
		return h.endings[g.index]
	}
	return h.facts[g.index]
}

func sooner(best, s *stop) *stop {
	if best == nil || (s != nil && (s.day() < best.day() || s.day() == best.day() && s.moves < best.moves)) {
		return s
	}
	return best
}

func nearer(best, m miss) miss {
	if best.stop == nil || (m.stop != nil && (m.unmet < best.unmet || m.unmet == best.unmet && m.facts > best.facts)) {
		return m
	}
	return best
}

func (h *haul) note(s *stop) {
	d, events := s.state().Domain(), s.game.Last().Step.Events
	for i := range events {
		if events[i].Kind == world.EventNote {
			f := d.Find(world.Facts, events[i].Fact)
			h.facts[f] = sooner(h.facts[f], s)
		}
	}
	if s.dusk == nil {
		return
	}
	h.endings[s.ending] = sooner(h.endings[s.ending], s)
	facts := knowledge(s.dusk)
	for i := range h.misses {
		if h.endings[i] == nil {
			h.misses[i] = nearer(h.misses[i], miss{s, len(unmet(s.dusk, i)), facts})
		}
	}
}

func unmet(dusk *world.State, ending int) []requirement {
	return slices.DeleteFunc(requirements(dusk.Domain(), ending), func(r requirement) bool {
		return r.Holds(world.Env{State: dusk}) == r.want
	})
}

func (h *haul) add(o *haul) {
	for f, s := range o.facts {
		h.facts[f] = sooner(h.facts[f], s)
	}
	for i, s := range o.endings {
		h.endings[i], h.misses[i] = sooner(h.endings[i], s), nearer(h.misses[i], o.misses[i])
	}
	for _, s := range o.mornings {
		h.mornings = keep(h.mornings, s, mostMornings)
	}
}

// parallel calls do for each number below n, on all cores.
func parallel(n int, do func(i int)) { parallelOn(runtime.GOMAXPROCS(0), n, do) }

func parallelOn(cores, n int, do func(i int)) {
	var next atomic.Int64
	work := func() {
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			do(i)
		}
	}
	var others sync.WaitGroup
	for range min(cores, n) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
}
