package prove

import (
	"slices"

	"countersign/engine/world"
)

// shorten drops and simplifies moves for as long as the path still gets to a
// position that is good. The last day of a win is lived, and not slept through.
func (s *searcher) shorten(end *node, good func(position) bool) *node {
	for changed := true; changed; {
		changed = false
		for i := end.moves - 1; i >= 0 && !s.over(); i-- {
			if n := s.simpler(end.path(), min(i, end.moves-1), good); n != nil {
				end, changed = n, true
			}
		}
	}
	return end
}

// simpler tries to do without move i.
func (s *searcher) simpler(path []*node, i int, good func(position) bool) *node {
	from, ok := s.restore(path[i])
	if !ok {
		return nil
	}
	var moves []world.Command
	for _, n := range path[1:] {
		moves = append(moves, n.move)
	}
	try := func(with []world.Command, rest int) *node {
		return s.follow(from, slices.Concat(with, moves[rest:]), path[len(moves)].day, good)
	}
	tomorrow := i + 1
	for tomorrow < len(moves) && !path[tomorrow].endsDay() {
		tomorrow++
	}
	var n *node
	if tomorrow > i+1 && !path[tomorrow].over {
		n = try([]world.Command{{Verb: world.VerbSleep}}, tomorrow)
	}
	if n == nil {
		n = try(nil, i+1)
	}
	if answered := i+1 < len(moves) && path[i+1].held; n == nil && answered {
		n = try(nil, i+2)
	}
	plainer := moves[i]
	if plainer.Citing = ""; plainer.Verb == world.VerbGo {
		plainer = world.Command{Verb: world.VerbWait}
	}
	if n == nil && plainer.String() != moves[i].String() {
		n = try([]world.Command{plainer}, i+1)
	}
	return n
}

// follow plays moves up to the first position that is good, or gives nil.
func (s *searcher) follow(p position, moves []world.Command, lastDay int, good func(position) bool) *node {
	for _, move := range moves {
		var ok bool
		if p, ok = s.step(p, move); !ok || p.day > lastDay || s.over() {
			return nil
		}
		if good(p) {
			return p.node
		}
	}
	return nil
}
