package prove

import (
	"cmp"
	"maps"
	"slices"

	"countersign/engine/world"
	"countersign/internal/inside"
)

// An effort is how hard to look.
type effort struct {
	width    int  // positions kept for each beat, voice spent and place
	mornings int  // kept from one day to the next
	slack    cost // how much dearer than the best a way may be, and still be tried
	unguided bool // try every move, and tell every state apart
}

// A beam searches what is left of one day.
type beam struct {
	*searcher
	effort
	objective
	longTerm []term // what tomorrow is for; nil if no mornings are wanted
	start    position

	found   *findings
	today   map[slot][]position
	next    map[slot][]position // at the next beat
	visited map[visit]int       // at this beat: the most voice with which each was tried
	scores  [][]int64           // at this beat: those tried at each place, in order
	spoilt  []position          // at this beat: some that cannot reach the goal today, but have changed what lasts the night
	filed   int                 // at this beat: how many positions the slots have gained
}

// A visit is a key at a place or, for None, at whichever came first.
type visit struct {
	key   uint64
	place int
}

// A slot holds positions that compete. Keeping them apart by time, voice and place
// lets one that has only walked somewhere outlive one that has got further.
type slot struct {
	spent, place  int
	held, amended bool
}

func (b *beam) run() *findings {
	b.found = newFindings(b.d)
	b.today, b.next = map[slot][]position{{}: {b.start}}, map[slot][]position{}
	for len(b.today) > 0 {
		b.visited, b.scores, b.filed = map[visit]int{}, make([][]int64, len(b.d.Places)), 0
		var best position
		for len(b.today) > 0 {
			if b.found.reached != nil || b.outOfMoves() || b.over() {
				return b.found
			}
			wave := b.wave()
			for _, p := range wave {
				if best.node == nil || better(p, best) < 0 {
					best = p
				}
			}
			b.expand(wave, b.choices)
		}
		// A day that cannot be finished may still leave a better morning.
		if best.node != nil && b.longTerm != nil {
			b.expand(append(b.spoilt, best), func(*estimator, position) []world.Command { return []world.Command{{Verb: world.VerbSleep}} })
		}
		b.today, b.next, b.spoilt = b.next, b.today, nil
	}
	return b.found
}

// wave takes the positions with the least voice spent.
func (b *beam) wave() []position {
	slots := slices.SortedFunc(maps.Keys(b.today), slot.compare)
	b.spend(work(len(slots)) * perEvent)
	var wave []position
	for _, at := range slots {
		if at.spent != slots[0].spent {
			break
		}
		for _, p := range b.today[at] {
			if !b.fresh(p.node, at.place) || (!at.held && !b.leads(p.node, at.place)) {
				continue
			}
			// Positions that differ only in place have the same places to go on to, unless there are exits.
			if p.stays = !b.unguided && !inside.Fields(b.d).HasExits && !b.fresh(p.node, world.None); !p.stays {
				b.visited[visit{p.key, world.None}] = p.voice
			}
			b.visited[visit{p.key, at.place}] = p.voice
			wave = append(wave, p)
		}
		delete(b.today, at)
	}
	return wave
}

func (s slot) compare(o slot) int {
	return cmp.Or(cmp.Compare(s.spent, o.spent), cmp.Compare(s.place, o.place), cmp.Compare(s.stage(), o.stage()))
}

func (s slot) stage() int {
	switch {
	case s.amended:
		return 2
	case s.held:
		return 1
	default:
		return 0
	}
}

// leads reports whether a node is among the best at its place, counting those
// that had spent less. If not, its extra words have bought nothing.
func (b *beam) leads(n *node, place int) bool {
	at, _ := slices.BinarySearch(b.scores[place], n.score)
	if at >= b.width && !b.unguided {
		return false
	}
	b.scores[place] = slices.Insert(b.scores[place], at, n.score)
	return true
}

func (b *beam) fresh(n *node, place int) bool {
	voice, seen := b.visited[visit{n.key, place}]
	return !seen || n.voice > voice
}

// An edge is a move that is yet to be played.
type edge struct {
	from *position
	move *world.Command
}

// expand plays the moves of each position on all cores, and files the results
// in order, so that the number of cores makes no difference.
func (b *beam) expand(wave []position, choices func(*estimator, position) []world.Command) {
	const mostParents = 32
	for part := range slices.Chunk(wave, min(b.batch, mostParents)) {
		if b.over() {
			return
		}
		moves := make([][]world.Command, len(part))
		b.inParallel(len(part), func(g *estimator, i int) {
			if b.revive(g, &part[i]) {
				moves[i] = choices(g, part[i])
			}
		})
		var edges []edge
		for i := range part {
			for j := range moves[i] {
				edges = append(edges, edge{&part[i], &moves[i][j]})
			}
		}
		for batch := range slices.Chunk(edges, b.batch) {
			if !b.over() {
				b.playAll(batch)
			}
		}
		clear(part) // their games are not needed again
	}
}

// revive gets back a game that was let go.
func (b *beam) revive(g *estimator, p *position) bool {
	if p.game != nil {
		return true
	}
	again, took, ok := b.replay(b.start, p.node)
	p.game = again.game
	g.work += took
	return ok
}

func (b *beam) playAll(edges []edge) {
	children := make([]position, len(edges))
	var signed []position // for a child that was amended
	if slices.ContainsFunc(edges, func(e edge) bool { return e.move.Verb == world.VerbAmend }) {
		signed = make([]position, len(edges))
	}
	b.inParallel(len(edges), func(g *estimator, i int) {
		child := b.try(g, *edges[i].from, *edges[i].move)
		// An amendment changes nothing until it is signed, so that is what it is judged by.
		if children[i] = child; child.node != nil && edges[i].move.Verb == world.VerbAmend && child.held {
			signed[i] = b.try(g, child, signature(child.state()))
			if after := signed[i]; after.node != nil && !after.endsDay() {
				child.score = min(child.score, after.score)
			}
		}
	})
	for _, child := range append(children, signed...) {
		if child.node != nil {
			b.tried.Add(1)
			b.file(child)
		}
	}
}

// try plays a move and judges where it leads. If the move fails, the position has no node.
func (b *beam) try(g *estimator, from position, move world.Command) position {
	child, ok := from.play(b.ctx, move)
	if ok {
		g.work += b.moveWork(from.state(), child)
		b.judge(g, child)
	}
	return child
}

func (b *beam) judge(g *estimator, p position) {
	switch state := p.state(); {
	case !p.endsDay():
		p.score = b.score(g, state)
		p.key = g.key + situation(state)
		if b.unguided {
			p.key = fingerprint(b.blank, state)
			g.work += b.copying()
		}
	case b.longTerm != nil && !p.over:
		p.score, p.key = g.scoreMorning(state, b.longTerm), fingerprint(b.blank, state)
	default:
		p.score = deadEnd
	}
}

func (b *beam) file(p position) {
	b.note(b.found, p)
	switch {
	case b.met(p, b.found):
		if b.found.reached == nil || p.moves < b.found.reached.moves {
			b.found.reached = p.node
		}
		return
	case p.score == deadEnd:
		if b.longTerm != nil && !p.endsDay() && b.keeps.differ(b.start.state(), p.state()) {
			b.spoilt = keep(b.spoilt, p, min(b.width, b.mostGames))
		}
		return
	case p.endsDay():
		b.found.keepMorning(p.node)
		return
	}
	if best := b.found.closest; best == nil || p.score < best.score {
		b.found.closest = p.node
	}
	slots := b.next
	if p.beat == p.parent.beat {
		if slots = b.today; !b.fresh(p.node, p.place) {
			return
		}
	}
	at := slot{p.spent, p.place, p.held, p.amended}
	before := len(slots[at])
	if before == 0 && b.filed >= 2*mostNodes {
		return
	}
	if b.filed >= b.mostGames {
		p.game = nil
	}
	slots[at] = keep(slots[at], p, b.width)
	b.filed += len(slots[at]) - before
}
