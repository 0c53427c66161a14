package prove

import (
	"countersign/engine/world"
	"countersign/internal/rules"
)

// Trying every state is given up beyond these.
const (
	exhaustBytes = 128 << 20
	exhaustWork  = 3000 * millisecond
)

// exhaust tries every move in every state, a day at a time, until all that is
// missing is found or the states prove too many. It returns how many there are
// if it has tried them all, and otherwise 0.
func (p *prover) exhaust() (states int) {
	x := exhaustion{prover: p, likeness: newLikeness(p.d, p.sites, p.wish, p.blank), seen: map[digest]bool{}}
	x.wanted, x.stopAt = p.missing(p.allGoals()), work(p.spent.Load())+exhaustWork
	x.seen[x.digest(p.root)] = true
	for x.tomorrow = []position{p.root}; len(x.tomorrow) > 0; {
		x.today, x.tomorrow = x.tomorrow, nil
		for len(x.today) > 0 {
			from := x.today[0]
			x.today[0], x.today = position{}, x.today[1:]
			if !x.expand(from) {
				return 0
			}
		}
	}
	if x.flawed {
		return 0
	}
	return len(x.seen)
}

// An exhaustion is a breadth-first search of a whole game.
type exhaustion struct {
	*prover
	likeness
	seen            map[digest]bool
	today, tomorrow []position
	wanted          []goal
	stopAt          work
	flawed          bool // some state or move may have been passed over
}

// expand plays every move of one position, and reports whether to go on.
func (x *exhaustion) expand(from position) bool {
	x.flawed = x.flawed || x.ranOut(from.state())
	for _, move := range x.everyMove(from) {
		tooMany := len(x.seen) > x.gamesIn(exhaustBytes) || work(x.spent.Load()) > x.stopAt
		if tooMany || x.over() {
			return false
		}
		next, ok := x.step(from, move)
		if !ok {
			x.flawed = true
			continue
		}
		x.tried.Add(1)
		x.spend(perMove + x.copying())
		x.note(x.found, next)
		key := x.digest(next)
		if next.over || x.seen[key] {
			continue
		}
		x.seen[key], next.dusk = true, nil
		if next.endsDay() {
			x.tomorrow = append(x.tomorrow, next)
		} else {
			x.today = append(x.today, next)
		}
	}
	x.wanted = x.missing(x.wanted)
	return len(x.wanted) > 0
}

// everyMove adds to the listed moves the only others that can lead anywhere
// new, given the same arguments: tellings that cite someone scorned, and right deductions.
// It adds the amendments that a beam would try as well.
func (x *exhaustion) everyMove(from position) []world.Command {
	moves := from.game.Moves(nil)
	if from.held { // only the amendments that are not listed
		for _, move := range amendments(from.state())[len(rules.Amendments(from.state())):] {
			if _, ok := x.step(from, move); ok {
				moves = append(moves, move)
			}
		}
		return moves
	}
	for _, move := range moves {
		if move.Verb != world.VerbTell || move.Citing != "" {
			continue
		}
		for _, scorned := range x.d.People[x.d.Find(world.People, move.Person)].Scorns {
			move.Citing = x.d.People[scorned].ID
			if _, err := rules.Resolve(from.state(), &move); err == nil {
				moves = append(moves, move)
			}
		}
	}
	return append(moves, rules.Deductions(from.state())...)
}
