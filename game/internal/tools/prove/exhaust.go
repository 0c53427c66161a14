package prove

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"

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
	x := exhaustion{prover: p, likeness: newLikeness(p.d, p.sites, p.blank), seen: map[digest]bool{}}
	x.wanted, x.stopAt = p.missing(p.allGoals()), work(p.budget.spent.Load())+exhaustWork
	x.seen[x.digest(p.root.state())] = true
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
		tooMany := len(x.seen) > x.gamesIn(exhaustBytes) || work(x.budget.spent.Load()) > x.stopAt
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
		x.found.note(next, x.requirements)
		key := x.digest(next.state())
		if next.won || x.seen[key] {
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
// new, given the same arguments: tellings that cite someone scorned.
func (x *exhaustion) everyMove(from position) []world.Command {
	moves := from.game.Moves(nil)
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
	return moves
}

type digest [sha256.Size]byte

// A likeness leaves out of a state all that can make no difference to what
// follows, without which no two days, and hardly any two moments, are the same.
type likeness struct {
	blankState *world.State
	read       map[rules.Cell]bool // by some expression, or by a plan that makes a call
	lastDay    int64               // later ones are all like it
}

// fewRuns is the largest budget that is counted when nothing else reads a tool's runs.
const fewRuns = 8

func newLikeness(d *world.Domain, sites []rules.Site, blank *world.State) likeness {
	l := likeness{blankState: blank, read: map[rules.Cell]bool{}}
	for i := range sites {
		if sites[i].Kind == rules.AtPlannedCall {
			l.read[rules.Cell{Field: rules.Runs, Row: sites[i].Intent(d).Tool}] = true
		}
		for _, e := range sites[i].Expressions() {
			rules.EachTerm(e, l.note)
		}
	}
	return l
}

func (l *likeness) note(term, parent *world.Expr) {
	cell, ok := rules.Reads(term)
	if !ok {
		return
	}
	if l.read[cell] = true; cell.Field != world.Day {
		return
	}
	const everyDayDiffers = 1 << 32
	last := int64(everyDayDiffers)
	if compared := parent != nil && parent.Op >= world.OpEq && parent.Op <= world.OpGe; compared {
		for _, side := range parent.Args {
			if side.Op == world.OpConst {
				last = min(side.N, everyDayDiffers) + 1
			}
		}
	}
	l.lastDay = max(l.lastDay, last)
}

func (l *likeness) callsAreRead(tool int) bool {
	return l.read[rules.Cell{Field: rules.Runs, Row: tool}]
}

// ranOut reports whether a budget that is not counted has been used up, so that
// a state taken to be alike may have had a move that this one has not.
func (l *likeness) ranOut(s *world.State) bool {
	return slices.ContainsFunc(s.Calls(), func(a world.Attempt) bool {
		counted := l.callsAreRead(a.Tool) || s.Domain().Tools[a.Tool].Budget <= fewRuns
		return !counted && !rules.InBudget(s, a.Tool)
	})
}

func (l *likeness) digest(s *world.State) digest {
	var data []byte
	for _, c := range l.blankState.Deltas(s) {
		onlyForConditions := c.Field == world.Asked || c.Field == world.Told
		if onlyForConditions && !l.read[rules.Cell{Field: c.Field, Row: c.Row, Col: c.Col}] {
			continue
		}
		if c.Field == world.Day {
			c.After = min(c.After, l.lastDay)
		}
		data = appendNumbers(data, int64(c.Field), int64(c.Row), int64(c.Col), c.After)
	}
	for _, call := range l.calls(s) {
		data = append(appendNumbers(data, -1), call...)
	}
	if h := s.Hold(); h != nil {
		data = appendCall(appendNumbers(data, -2), h.Call)
		for _, task := range h.Agenda {
			data = append(appendNumbers(data, int64(task.Person)), task.Do+" "+task.Cause+" "...)
		}
	}
	return sha256.Sum256(data)
}

// calls lists what matters of today's calls, in an order of its own.
func (l *likeness) calls(s *world.State) []string {
	var calls []string
	for _, a := range s.Calls() {
		switch {
		case l.callsAreRead(a.Tool):
		case a.Fate == world.Ran && s.Domain().Tools[a.Tool].Budget <= fewRuns:
			a = world.Attempt{Call: world.Call{Tool: a.Tool}, Fate: a.Fate}
		case a.Fate == world.Refused && a.Caller != world.None: // they will not make it again
			a.Beat = 0
		default:
			continue
		}
		calls = append(calls, string(appendCall(appendNumbers(nil, int64(a.Beat)), a.Call))+string(a.Fate))
	}
	slices.Sort(calls)
	return calls
}

func appendCall(data []byte, c world.Call) []byte {
	return appendNumbers(appendNumbers(data, int64(c.Caller), int64(c.Tool), int64(len(c.Args))), c.Args...)
}

func appendNumbers(data []byte, numbers ...int64) []byte {
	for _, n := range numbers {
		data = binary.AppendVarint(data, n)
	}
	return data
}

// sampledTools lists the tools that the player can call, or ask for, with arguments that no search tries.
func sampledTools(d *world.Domain, sites []rules.Site) []string {
	var ids []string
	for i := range sites {
		if s := &sites[i]; s.Kind == rules.AtUse || s.Kind == rules.AtRequest {
			if !samplesCover(d.Tools[s.Index].Params) {
				ids = append(ids, d.Tools[s.Index].ID)
			}
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func samplesCover(params []world.Param) bool {
	calls := 1
	for _, p := range params {
		distinct := len(slices.Compact(slices.Sorted(slices.Values(p.Samples))))
		all := distinct == len(p.Choices) || (p.Choices == nil && p.Max-p.Min == int64(distinct-1))
		if calls *= len(p.Samples); !all || calls > mostSamples {
			return false
		}
	}
	return true
}
