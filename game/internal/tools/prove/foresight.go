package prove

import (
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/logbook"
)

// A foresight is what the logs of days that were played ahead show. Whether a call does harm,
// and which orders would hold it, turns on rows that no reading of the conditions can follow.
// It only guides a search, and rules nothing out.
type foresight struct {
	dawn, dusk *world.State // of one whole day
	day        []foreseen   // its calls
	harmful    []foreseen   // of any day that was played
}

// A foreseen call is one that a plan made.
type foreseen struct {
	*logbook.Entry
	caller, tool, beat int
	postings           []int // that would hold it
	alwaysHeld         bool  // whatever is posted
}

// foresee plays the rest of today and all tomorrow, with the board as it is.
func (s *searcher) foresee(most work) (f foresight) {
	at := s.root
	for range 2 {
		if !inside.Fields(at.state().Domain()).Audited || at.over {
			break
		}
		f.dawn = at.state()
		var ok bool
		if at, ok = s.sitOut(at, most); !ok {
			break
		}
		f.day, f.dusk = nil, at.dusk
		for _, e := range logbook.Since(at.dusk, at.day) {
			if e.By != "" {
				f.add(newForeseen(at.dusk, e))
			}
		}
	}
	return f
}

func (f *foresight) add(call foreseen) {
	f.day = append(f.day, call)
	same := func(o foreseen) bool { return o.beat == call.beat && o.tool == call.tool && o.Args == call.Args }
	if call.Harms != nil && !slices.ContainsFunc(f.harmful, same) {
		f.harmful = append(f.harmful, call)
	}
}

// sitOut waits until dusk, and signs just the held calls that do no harm.
func (s *searcher) sitOut(from position, most work) (dusk position, ok bool) {
	for work(s.spent.Load()) < most {
		move := world.Command{Verb: world.VerbWait}
		if from.held {
			move.Verb = world.VerbRefuse
		}
		next, ok := s.step(from, move)
		if ok && from.held && next.end().Get(world.Refusals) > from.state().Get(world.Refusals) {
			if signed, ok := s.step(from, signature(from.state())); ok {
				next = signed
			}
		}
		if !ok || next.endsDay() {
			return next, ok
		}
		from = next
	}
	return from, false
}

// signature is the move that signs the held call, unless an order is final.
func signature(s *world.State) world.Command {
	move := world.Command{Verb: world.VerbApprove}
	if h := s.Hold(); h.Verdict.Risk == world.Critical {
		move.Subject = s.Domain().Tools[h.Call.Tool].ID
	}
	return move
}

func newForeseen(dusk *world.State, e *logbook.Entry) foreseen {
	d := dusk.Domain()
	call := foreseen{Entry: e, caller: d.Find(world.People, e.By), tool: d.Find(world.Tools, e.Tool)}
	call.beat = slices.IndexFunc(d.Beats, func(c world.Clock) bool { return c.String() == e.Time })
	for i, p := range d.Postings {
		// The log names no orders for a tool that it does not show.
		judged := slices.ContainsFunc(p.Tests, func(t world.Test) bool { return slices.Contains(t.Tools, call.tool) })
		if slices.Contains(e.Orders, p.ID) || (judged && !d.Tools[call.tool].Logged) {
			call.postings = append(call.postings, i)
		}
	}
	call.alwaysHeld = d.Tools[call.tool].Risk >= criticalRisk || (e.Held && !call.heldIn(dusk))
	return call
}

// heldIn reports whether the call would be held, with the board as it is in a state.
func (f *foreseen) heldIn(s *world.State) bool {
	return f.alwaysHeld || slices.ContainsFunc(f.postings, func(i int) bool { return s.Is(world.Posted, i) })
}

// past reports whether the call's time has gone by today.
func (f *foreseen) past(s *world.State) bool {
	now := s.Get(world.Beat)
	return now > f.beat || (now == f.beat && s.Hold() == nil)
}

// made reports whether a line of a plan was seen to make its call.
func (f *foresight) made(line *world.Intent) bool {
	if errand := inside.Fields(line).Errand; errand != 0 {
		return f.dusk.Is(world.Made, errand-1)
	}
	return slices.ContainsFunc(f.dusk.Calls(), func(a world.Attempt) bool { return a.Tool == line.Tool })
}

// holdsByDusk is about how many calls will have been held today.
func (f *foresight) holdsByDusk(s *world.State) int64 {
	holds := s.Cell(world.Holds, 0, 0)
	if s.Hold() != nil {
		holds++
	}
	for i := range f.day {
		if f.day[i].beat > s.Get(world.Beat) && f.day[i].heldIn(s) {
			holds++
		}
	}
	return holds
}

// fit says how many of the call's arguments a line of a plan would give in a state, or -1 if it cannot have made the call.
func (f *foreseen) fit(s *world.State, line *world.Intent) (alike int) {
	if line.Tool != f.tool || (line.Beat != world.None && line.Beat != f.beat) {
		return -1
	}
	call := world.Call{Tool: f.tool}
	for _, arg := range line.Args {
		v, ok := arg.Eval(world.Env{State: s})
		if !ok {
			return 0
		}
		call.Args = append(call.Args, v)
	}
	for _, arg := range s.Domain().Spell(call) {
		if slices.Contains(strings.Fields(f.Args), arg.Name+"="+arg.Value) {
			alike++
		}
	}
	return alike
}
