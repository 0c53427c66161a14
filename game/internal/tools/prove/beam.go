package prove

import (
	"cmp"
	"context"
	"slices"

	"countersign/engine"
	"countersign/engine/world"
)

// A stop is a game, and the way that the search came to it.
type stop struct {
	game   *engine.Planner
	prev   *stop
	moves  int
	dusk   *world.State // if the last move ended a day
	ending int
	stays  bool   // another has already gone on from here to the next beat
	score  int64  // less is better
	key    uint64 // equal for stops that are alike for the search's purpose
}

func (s *stop) state() *world.State { return s.game.State() }

// day is that on which the last move was made.
func (s *stop) day() int { return max(s.game.Last().Step.Day, 1) }

// play returns the stop after a move, or nil if the move fails.
func (s *stop) play(ctx context.Context, move world.Command) *stop {
	game := s.game.Fork(nil)
	result, err := game.Dispatch(ctx, move)
	if err != nil {
		return nil
	}
	next := &stop{game: game, prev: s, moves: s.moves + 1, dusk: result.Dusk(), ending: world.None}
	if next.dusk != nil {
		id, _, _ := result.Ending()
		next.ending = next.dusk.Domain().Find(world.Endings, id)
	}
	return next
}

func (s *stop) script() []world.Command {
	moves := make([]world.Command, s.moves)
	for ; s.prev != nil; s = s.prev {
		moves[s.moves-1] = s.game.Last().Step.Command
	}
	return moves
}

func better(a, b *stop) int {
	return cmp.Or(cmp.Compare(a.score, b.score), cmp.Compare(a.moves, b.moves), cmp.Compare(a.key, b.key))
}

// keep adds a stop to a sorted list of the best few, in which no two are alike.
func keep(list []*stop, s *stop, most int) []*stop {
	at, _ := slices.BinarySearchFunc(list, s, better)
	twin := slices.IndexFunc(list, func(o *stop) bool { return o.key == s.key })
	switch {
	case at == most || (twin >= 0 && twin <= at && better(list[twin], s) <= 0):
		return list
	case twin >= 0:
		list = slices.Delete(list, twin, twin+1)
	case len(list) == most:
		list = list[:most-1]
	}
	return slices.Insert(list, at, s)
}

// An effort is how hard to look.
type effort struct {
	width    int  // stops kept for each beat, voice spent and place
	mornings int  // kept from one day to the next
	slack    cost // how much dearer than the best a way may be, and still be tried
	blind    bool // try every move, and tell every state apart
}

// A beam searches what is left of one day.
type beam struct {
	*searcher
	effort
	aim
	outlook []term // what tomorrow is for; nil if no mornings are wanted

	haul    *haul
	today   map[slot][]*stop
	next    map[slot][]*stop // at the next beat
	visited map[visit]int    // at this beat: the most voice with which each was tried
	scores  [][]int64        // at this beat: those tried at each place, in order
}

// A visit is a key at a place or, for None, at whichever came first.
type visit struct {
	key   uint64
	place int
}

// A slot holds stops that compete. Keeping them apart by time, voice and place
// lets a stop that has only walked somewhere outlive one that has got further.
type slot struct {
	spent, place int
	held         bool
}

func (b *beam) run(ctx context.Context, from *stop) *haul {
	b.haul = newHaul(b.d)
	start := *from // other searches may begin there at the same time
	b.today, b.next = map[slot][]*stop{{}: {&start}}, map[slot][]*stop{}
	for len(b.today) > 0 {
		b.visited, b.scores = map[visit]int{}, make([][]int64, len(b.d.Places))
		var best *stop
		for len(b.today) > 0 {
			if ctx.Err() != nil || b.haul.reached != nil || b.tired() {
				return b.haul
			}
			wave := b.wave()
			for _, s := range wave {
				if best == nil || better(s, best) < 0 {
					best = s
				}
			}
			b.advance(ctx, wave, b.choices)
		}
		// A day that cannot be finished may still leave a better morning.
		if best != nil && b.outlook != nil {
			b.advance(ctx, []*stop{best}, func(*gauge, *stop) []world.Command { return []world.Command{{Verb: world.VerbSleep}} })
		}
		b.today, b.next = b.next, b.today
	}
	return b.haul
}

// wave takes the stops with the least voice spent.
func (b *beam) wave() []*stop {
	least := -1
	for at := range b.today {
		if least < 0 || at.spent < least {
			least = at.spent
		}
	}
	var wave []*stop
	for place := range b.d.Places {
		for _, held := range []bool{false, true} {
			at := slot{least, place, held}
			for _, s := range b.today[at] {
				if !b.fresh(s, place) || (!held && !b.leads(s, place)) {
					continue
				}
				voice := s.state().Get(world.Voice)
				// Stops that differ only in place have the same places to go on to.
				if s.stays = !b.blind && !b.fresh(s, world.None); !s.stays {
					b.visited[visit{s.key, world.None}] = voice
				}
				b.visited[visit{s.key, place}] = voice
				wave = append(wave, s)
			}
			delete(b.today, at)
		}
	}
	return wave
}

// leads reports whether a stop is among the best at its place, counting those
// that had spent less. If not, its extra words have bought nothing.
func (b *beam) leads(s *stop, place int) bool {
	at, _ := slices.BinarySearch(b.scores[place], s.score)
	if at >= b.width && !b.blind {
		return false
	}
	b.scores[place] = slices.Insert(b.scores[place], at, s.score)
	return true
}

func (b *beam) fresh(s *stop, place int) bool {
	voice, seen := b.visited[visit{s.key, place}]
	return !seen || s.state().Get(world.Voice) > voice
}

// advance plays the moves of each stop on all cores, and files the results in
// order, so that the number of cores makes no difference.
func (b *beam) advance(ctx context.Context, wave []*stop, choices func(*gauge, *stop) []world.Command) {
	const batch = 64 // bounds the stops that wait to be filed
	for part := range slices.Chunk(wave, batch) {
		children := make([][]*stop, len(part))
		parallel(len(part), func(i int) {
			g := b.gauges.Get().(*gauge)
			defer b.gauges.Put(g)
			for _, move := range choices(g, part[i]) {
				if child := part[i].play(ctx, move); child != nil {
					b.judge(g, child)
					children[i] = append(children[i], child)
				}
			}
		})
		for _, list := range children {
			b.tried.Add(int64(len(list)))
			for _, child := range list {
				b.file(child)
			}
		}
	}
}

func (b *beam) judge(g *gauge, s *stop) {
	switch state := s.state(); {
	case s.dusk == nil:
		s.score = b.score(g, state)
		s.key = g.key + whereabouts(state)
		if b.blind {
			s.key = fingerprint(state)
		}
	case b.outlook != nil && state.Get(world.Won) == 0:
		s.score, s.key = g.promise(state, b.outlook), fingerprint(state)
	default:
		s.score = hopeless
	}
}

func (b *beam) file(s *stop) {
	b.haul.note(s)
	state := s.state()
	switch {
	case b.met(s):
		if b.haul.reached == nil || s.moves < b.haul.reached.moves {
			b.haul.reached = s
		}
		return
	case s.score == hopeless:
		return
	case s.dusk != nil:
		b.haul.mornings = keep(b.haul.mornings, s, mostMornings)
		return
	}
	slots := b.next
	if state.Get(world.Beat) == s.prev.state().Get(world.Beat) {
		if slots = b.today; !b.fresh(s, state.Get(world.Here)) {
			return
		}
	}
	at := slot{state.Get(world.Spent), state.Get(world.Here), state.Hold() != nil}
	slots[at] = keep(slots[at], s, b.width)
}

// whereabouts is what tells stops at one place apart, besides what the chart reads.
func whereabouts(s *world.State) uint64 {
	key := mix(uint64(s.Get(world.Day)), uint64(len(s.Calls())))
	if h := s.Hold(); h != nil {
		key += callKey(h.Call)
	}
	for p := range s.Domain().People {
		key = mix(key, uint64(s.Of(world.Following, p))<<16+uint64(s.Of(world.Where, p)))
	}
	return key
}

// fingerprint covers all of a state that a rule can read, far faster than its hash.
func fingerprint(s *world.State) uint64 {
	key := whereabouts(s)
	for _, c := range world.Blank(s.Domain()).Deltas(s) {
		key += mix(mix(uint64(c.Field)<<48+uint64(c.Row)<<24, uint64(c.Col)), uint64(c.After))
	}
	for _, a := range s.Calls() {
		key += mix(callKey(a.Call), uint64(a.Beat)<<8+uint64(len(a.Fate)))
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
