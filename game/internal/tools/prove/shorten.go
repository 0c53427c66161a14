package prove

import (
	"context"
	"slices"

	"countersign/engine/world"
)

// shorten drops and simplifies moves for as long as the way still gets to a
// stop that is good. The last day of a win is lived, and not slept through.
func shorten(ctx context.Context, end *stop, good func(*stop) bool) *stop {
	for changed := true; changed; {
		changed = false
		for i := end.moves - 1; i >= 0 && ctx.Err() == nil; i-- {
			if s := simpler(ctx, trail(end), min(i, end.moves-1), good); s != nil {
				end, changed = s, true
			}
		}
	}
	return end
}

// trail lists the stops on the way to one: the stop at i is that before move i.
func trail(end *stop) []*stop {
	stops := make([]*stop, end.moves+1)
	for s := end; s != nil; s = s.prev {
		stops[s.moves] = s
	}
	return stops
}

// simpler tries to do without move i.
func simpler(ctx context.Context, stops []*stop, i int, good func(*stop) bool) *stop {
	end := stops[len(stops)-1]
	moves := end.script()
	try := func(with []world.Command, from int) *stop {
		s := stops[i]
		for _, move := range slices.Concat(with, moves[from:]) {
			if s = s.play(ctx, move); s == nil || s.day() > end.day() {
				return nil
			}
			if good(s) {
				return s
			}
		}
		return nil
	}
	tomorrow := i + 1
	for tomorrow < len(moves) && stops[tomorrow].dusk == nil {
		tomorrow++
	}
	var s *stop
	if tomorrow > i+1 && stops[tomorrow].state().Get(world.Won) == 0 {
		s = try([]world.Command{{Verb: world.VerbSleep}}, tomorrow)
	}
	if s == nil {
		s = try(nil, i+1)
	}
	if s == nil && i+1 < len(moves) && stops[i+1].state().Hold() != nil {
		s = try(nil, i+2)
	}
	plainer := moves[i]
	if plainer.Citing = ""; plainer.Verb == world.VerbGo {
		plainer = world.Command{Verb: world.VerbWait}
	}
	if s == nil && plainer.String() != moves[i].String() {
		s = try([]world.Command{plainer}, i+1)
	}
	return s
}
