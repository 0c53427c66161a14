package prove

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/logbook"
	"countersign/internal/rules"
)

type digest [sha256.Size]byte

// A likeness leaves out of a state all that can make no difference to what
// follows, without which no two days, and hardly any two moments, are the same.
type likeness struct {
	blankState *world.State
	read       map[rules.Cell]bool // by some expression, or by a plan that makes a call
	endings    bool                // whether the wish asks how the last day ended
	lastDay    int64               // later ones are all like it
}

// fewRuns is the largest budget that is counted when nothing else reads a tool's runs.
const fewRuns = 8

func newLikeness(d *world.Domain, sites []rules.Site, wish *world.Expr, blank *world.State) likeness {
	l := likeness{blankState: blank, read: map[rules.Cell]bool{}}
	for i := range sites {
		if sites[i].Kind == rules.AtPlannedCall {
			l.read[rules.Cell{Field: rules.Runs, Row: sites[i].Intent(d).Tool}] = true
		}
		for _, e := range sites[i].Expressions() {
			rules.EachTerm(e, l.noteRead)
		}
	}
	if wish != nil {
		rules.EachTerm(wish, l.noteRead)
		rules.EachTerm(wish, func(e, _ *world.Expr) { l.endings = l.endings || endingIn(e) != world.None })
	}
	return l
}

func (l *likeness) noteRead(term, parent *world.Expr) {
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

func (l *likeness) digest(p position) digest {
	var data []byte
	s := p.state()
	if l.endings {
		data = appendNumbers(data, int64(p.ended))
	}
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
	for table := range s.Domain().Tables {
		for _, word := range inside.Methods(s).Digest(table) {
			data = binary.BigEndian.AppendUint64(data, word)
		}
	}
	for _, call := range l.calls(s) {
		data = append(appendNumbers(data, -1), call...)
	}
	for _, e := range logbook.Of(s) {
		if rules.Flaggable(e) {
			data = append(appendNumbers(data, -3, int64(s.Get(world.Day)-e.Day)), strings.Join(e.Harms, " ")...)
		}
	}
	if h := s.Hold(); h != nil {
		data = appendCall(appendNumbers(data, -2), h.Call)
		data = appendNumbers(appendNumbers(data, int64(inside.Fields(h).Planned), int64(h.Amendments)), h.Original...)
		for _, c := range inside.Fields(h).Since {
			data = appendNumbers(data, int64(c.Field), int64(c.Row), int64(c.Col), c.Before)
		}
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
