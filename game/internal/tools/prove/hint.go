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
	From, To Moment
	Learns   bool // a new fact
	Ends     bool // the day
	Wins     bool
}

// A Moment is where a game stands.
type Moment struct {
	Place, Beat int
	Held        bool
	key         uint64
}

// Now returns where a game stands. Two moments are equal only if no rule can tell their states apart.
func Now(s *world.State) Moment {
	return Moment{s.Get(world.Here), s.Get(world.Beat), s.Hold() != nil, fingerprint(world.Blank(s.Domain()), s)}
}

var hintLimits = limits{work: 2000 * millisecond, moves: 70_000, graphWork: 120 * millisecond, gameBytes: 4 << 20}

// Each stage of a hint stops at a percentage of the work, so that the next has some left.
const (
	shareToWin     = 65
	shareToExplore = 80
	shareToLearn   = 88
	shareToChoose  = 94
	shareToTrim    = 100
)

var (
	learningEffort = effort{width: 2, slack: 2 * utterance}
	winningEffort  = effort{width: 4, slack: 2 * utterance}
	widerEffort    = effort{width: 14, slack: 6 * utterance}
	lastEffort     = effort{width: 6, unguided: true}
)

// Next finds a path through the rest of today: to a win if it can, else to new
// facts, those that a win needs first, and else to the best morning. If the
// search for a win is too much work, the path goes as far towards one as the
// search did. It is nil if the game is won or ctx ends.
func Next(ctx context.Context, game *engine.Planner) []Step {
	return newHinter(ctx, game, hintLimits).next()
}

// A hinter looks for one path.
type hinter struct {
	*searcher
	total    work
	wins     []goal
	longTerm []term
	seen     *findings
	halfway  *node // towards a win, if the search for one was cut short and got somewhere
}

func newHinter(ctx context.Context, game *engine.Planner, l limits) *hinter {
	h := &hinter{searcher: newSearcher(ctx, game, nil, l, new(atomic.Int64)), total: l.work}
	h.allow(shareToWin)
	for i := range h.d.Endings {
		if g := (goal{world.Endings, i}); h.isWin(g) {
			h.wins = append(h.wins, g)
		}
	}
	h.wins, h.seen = h.possible(h.root, h.wins, true), newFindings(h.d)
	h.longTerm = h.termsOf(h.wins)
	if len(h.wins) == 0 { // there may still be facts to find
		h.longTerm = []term{h.yes}
	}
	return h
}

func (h *hinter) allow(percent work) { h.limit = h.total / 100 * percent }

func (h *hinter) next() []Step {
	if h.root.over {
		return nil
	}
	end := h.choose()
	if end == nil {
		return nil
	}
	h.allow(shareToTrim)
	var path []Step
	at, from := h.root, Now(h.root.state())
	for _, n := range h.trim(end).path()[1:] {
		var ok bool
		if at, ok = h.step(at, n.move); !ok {
			return nil
		}
		to := Now(at.state())
		path = append(path, Step{n.move, from, to, n.facts > n.parent.facts, n.endsDay(), n.won})
		from = to
	}
	return path
}

func (h *hinter) choose() *node {
	if n := h.win(h.root, winningEffort, h.seen); n != nil {
		return n
	}
	unfinished := h.over()
	if n := h.win(h.root, widerEffort, h.seen); n != nil {
		return n
	}
	h.allow(shareToExplore)
	if n := h.seen.closest; unfinished && n != nil && h.leftAt(n) < h.left(h.root) {
		h.halfway = n
		return n
	}
	h.seen.add(h.explore(h.root, learningEffort, h.longTerm))
	h.allow(shareToLearn)
	if n := h.newFact(); n != nil {
		return n
	}
	return h.bestMorning()
}

// bestMorning prefers one that needs no preparing to one that wears the voice.
func (h *hinter) bestMorning() *node {
	rested, ok := h.step(h.root, world.Command{Verb: world.VerbSleep})
	if !ok || rested.over || h.win(rested, winningEffort, newFindings(h.d)) != nil {
		return rested.node
	}
	if n := h.win(h.root, lastEffort, h.seen); n != nil {
		return n
	}
	h.allow(shareToTrim)
	if m := h.seen.mornings; len(m) > 0 && h.leftAt(m[0].node) < h.left(rested) {
		return m[0].node
	}
	return rested.node
}

func (h *hinter) win(from position, e effort, seen *findings) *node {
	for _, win := range h.possible(from, h.wins, false) {
		if h.over() {
			break
		}
		found := h.search(from, h.objectiveFor(win), e, h.longTerm)
		if seen.add(found); seen.of(win) != nil {
			return seen.of(win)
		}
		if seen.closest == nil {
			seen.closest = found.closest
		}
	}
	return nil
}

// newFact returns the best node at which something new is known, or nil.
func (h *hinter) newFact() *node {
	if i := slices.IndexFunc(h.seen.mornings, func(m position) bool { return m.facts > h.root.facts }); i >= 0 {
		return h.seen.mornings[i].node
	}
	open := h.cheaperThan(remote, h.root, unknownFacts(h.root.state()), false)
	for _, fact := range open {
		if h.seen.of(fact) == nil && !h.over() {
			h.seen.add(h.search(h.root, h.objectiveFor(fact), winningEffort, nil))
		}
		if n := h.seen.of(fact); n != nil && !h.over() && h.keepsAWinOpen(n) {
			return n
		}
	}
	cutShort := h.over()
	h.allow(shareToChoose)
	for _, fact := range open {
		if n := h.seen.of(fact); cutShort && n != nil && h.keepsAWinOpen(n) {
			return n
		}
	}
	return nil
}

func (h *hinter) keepsAWinOpen(n *node) bool {
	return !h.over() && h.leftAt(n) < h.left(h.root)+farthest/2
}

// left is what remains to be done for a win.
func (h *hinter) left(p position) cost {
	if p.over && !p.won {
		return never
	}
	g := h.borrow()
	defer h.giveBack(g)
	return g.remaining(p.state(), h.longTerm, world.None)
}

func (h *hinter) leftAt(n *node) cost {
	if p, ok := h.restore(n); ok {
		return h.left(p)
	}
	return never
}

// trim drops the moves that add nothing to what a path gains.
func (h *hinter) trim(end *node) *node {
	if end.won {
		return h.shorten(end, func(p position) bool { return p.won })
	}
	there, ok := h.restore(end)
	if !ok {
		return end
	}
	left := h.left(there)
	gained := slices.DeleteFunc(unknownFacts(h.root.state()), func(f goal) bool { return !there.state().Is(world.Knows, f.index) })
	onlyTeaches := !end.endsDay() && end != h.halfway
	return h.shorten(end, func(p position) bool {
		if slices.ContainsFunc(gained, func(f goal) bool { return !p.state().Is(world.Knows, f.index) }) {
			return false
		}
		return onlyTeaches || (p.endsDay() == end.endsDay() && h.left(p) <= left)
	})
}
