package prove

import (
	"cmp"
	"context"
	"slices"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/logbook"
	"countersign/internal/rules"
)

// A node is a path through a game, with what a search must know of its end. It
// holds no state, since a large scenario's takes megabytes.
type node struct {
	parent  *node
	move    world.Command
	moves   int
	day     int // on which the last move was made
	ending  int // that the last move came to, or None
	ended   int // the latest ending on the way here, or None
	facts   int // known
	won     bool
	over    bool // won or lost
	held    bool
	amended bool // the held call has been

	beat, place, voice, spent int

	score int64  // less is better
	key   uint64 // equal for nodes that are alike for the search's purpose
}

func (n *node) endsDay() bool { return n.ending != world.None }

// path lists the nodes on the way to this one: the node at i is that before move i.
func (n *node) path() []*node {
	nodes := make([]*node, n.moves+1)
	for ; n != nil; n = n.parent {
		nodes[n.moves] = n
	}
	return nodes
}

// days gives the moves that lead to a node, a day at a time.
func (n *node) days() [][]world.Command {
	list := make([][]world.Command, n.day)
	for _, step := range n.path()[1:] {
		list[step.day-1] = append(list[step.day-1], step.move)
	}
	return list
}

// A position is a node and, unless it was let go to save memory, the game there.
type position struct {
	*node
	game  *engine.Planner
	dusk  *world.State // if the last move ended a day
	rows  int64        // of tables, that the last move went through
	stays bool         // another has already gone on from here to the next beat
}

func (p position) state() *world.State { return p.game.State() }

// end is the state that the last move came to, before any night.
func (p position) end() *world.State { return cmp.Or(p.dusk, p.state()) }

func start(game *engine.Planner) position {
	n := &node{day: max(game.Last().Step.Day, 1), ending: world.None, ended: world.None, facts: knowledge(game.State())}
	n.read(game.State())
	return position{node: n, game: game}
}

func (n *node) read(s *world.State) {
	n.won, n.over, n.held = s.Get(world.Won) != 0, s.Over(), s.Hold() != nil
	n.amended = n.held && s.Hold().Amendments > 0
	n.beat, n.place, n.voice, n.spent = s.Get(world.Beat), s.Get(world.Here), s.Get(world.Voice), s.Get(world.Spent)
}

// play returns the position after a move, unless the move fails.
func (p position) play(ctx context.Context, move world.Command) (next position, ok bool) {
	game := p.game.Fork(nil)
	result, err := game.Dispatch(ctx, move)
	if err != nil {
		return position{}, false
	}
	n := &node{parent: p.node, move: move, moves: p.moves + 1, day: result.Step.Day, ending: world.None, ended: p.ended, facts: p.facts}
	n.read(game.State())
	next = position{node: n, game: game, dusk: result.Dusk()}
	if count := inside.Of(game).Rows; count != nil {
		next.rows = count.Load()
	}
	next.eachLearned(func(int) { n.facts++ })
	if id, _, ended := result.Ending(); ended {
		n.ending = game.State().Domain().Find(world.Endings, id)
		n.ended = n.ending
	}
	return next, true
}

// eachLearned visits the facts that the last move taught.
func (p position) eachLearned(visit func(fact int)) {
	events := p.game.Last().Step.Events
	for i := range events {
		if events[i].Kind == world.EventNote {
			visit(p.state().Domain().Find(world.Facts, events[i].Fact))
		}
	}
}

func better(a, b position) int {
	return cmp.Or(cmp.Compare(a.score, b.score), cmp.Compare(a.moves, b.moves), cmp.Compare(a.key, b.key))
}

// keep adds a position to a sorted list of the best few, in which no two are alike.
func keep(list []position, p position, most int) []position {
	at, _ := slices.BinarySearchFunc(list, p, better)
	twin := slices.IndexFunc(list, func(o position) bool { return o.key == p.key })
	twinIsAsGood := twin >= 0 && twin <= at && better(list[twin], p) <= 0
	switch {
	case at == most || twinIsAsGood:
		return list
	case twin >= 0:
		list = slices.Delete(list, twin, twin+1)
	case len(list) == most:
		list = list[:most-1]
	}
	return slices.Insert(list, at, p)
}

// situation is what tells states at one place apart, besides what the goal graph reads.
func situation(s *world.State) uint64 {
	key := mix(uint64(s.Get(world.Day)), uint64(len(s.Calls())))
	if h := s.Hold(); h != nil {
		key += callKey(h.Call) + uint64(h.Amendments)
	}
	for p := range s.Domain().People {
		key = mix(key, uint64(s.Of(world.Following, p))<<16+uint64(s.Of(world.Where, p)))
	}
	for table := range s.Domain().Tables {
		digest := inside.Methods(s).Digest(table)
		key = mix(key, digest[0]+digest[2])
	}
	return key
}

// fingerprint covers all of a state that a rule can read, far faster than its hash.
func fingerprint(blank, s *world.State) uint64 {
	key := situation(s)
	for _, c := range blank.Deltas(s) {
		key += mix(mix(uint64(c.Field)<<48+uint64(c.Row)<<24, uint64(c.Col)), uint64(c.After))
	}
	for _, a := range s.Calls() {
		key += mix(callKey(a.Call), uint64(a.Beat)<<8+uint64(len(a.Fate)))
	}
	for _, e := range logbook.Of(s) {
		if rules.Flaggable(e) {
			key += mix(uint64(e.N), uint64(len(e.Harms)))
		}
	}
	return key
}

func callKey(c world.Call) uint64 {
	key := mix(uint64(c.Caller), uint64(c.Tool))
	for _, arg := range c.Args {
		key = mix(key, uint64(arg))
	}
	return key
}
