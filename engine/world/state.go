package world

import (
	"math/bits"
	"slices"

	"countersign/internal/inside"
	"countersign/internal/rows"
)

// A State is one moment of a game. It never changes; a Draft makes the next one.
// Whatever its methods return is the caller's own.
type State struct {
	moreStateMethods //lint:ignore U1000 package inside reaches it
	door
	book   //nolint:unused // logbook.Of reaches it
	domain *Domain
	words  [2][]uint64 // the hashed fields, and the memo
	calls  []Attempt
	hold   *Hold

	tables   []rows.Set  // shared between states, so it is copied to be changed
	foreseen *[]rows.Set // the tables after the call that waits, if it has been rehearsed
}

type door = inside.Door

func (s *State) lent() bool { return inside.Behind(&s.door).Lent }

// A Hold is a call that waits for the player, with all that waits behind it.
type Hold struct {
	Call    Call
	Verdict Verdict
	Plea    string // the caller's own words
	Wrong   int    // wrong codes so far
	Agenda  []Task // the last is next

	Amendments int
	Original   []int64 // the caller's own arguments, once there has been an amendment

	moreHoldFields //lint:ignore U1000 package inside reaches it
}

// A Task is one step of a plan.
type Task struct {
	Do     string
	Person int // or None
	Cause  string
}

// Blank returns the state before the first dawn.
func Blank(d *Domain) *State {
	d = d.own()
	return &State{domain: d, tables: d.startingTables(), words: [2][]uint64{make([]uint64, d.size[0]), make([]uint64, d.size[1])}}
}

// Domain returns the scenario being played.
func (s *State) Domain() *Domain {
	if s.lent() || s.domain.shown == nil {
		return s.domain
	}
	return s.domain.shown
}

// Cell reads any cell.
func (s *State) Cell(f Field, row, col int) int64 {
	sl := &s.domain.slots[f]
	bit := uint((row*sl.cols + col) * sl.width)
	return int64(s.words[sl.half][sl.start+int(bit/64)]>>(bit%64)&sl.mask) - sl.bias
}

// Get reads a field that has one cell.
func (s *State) Get(f Field) int { return int(s.Cell(f, 0, 0)) }

// Of reads a field that has rows.
func (s *State) Of(f Field, row int) int { return int(s.Cell(f, row, 0)) }

// Is reads a field of truths that has rows.
func (s *State) Is(f Field, row int) bool { return s.Cell(f, row, 0) != 0 }

// Has reads a field of truths that has rows and columns.
func (s *State) Has(f Field, row, col int) bool { return s.Cell(f, row, col) != 0 }

// Clock returns the time of the current beat.
func (s *State) Clock() Clock { return s.domain.Beats[s.Get(Beat)] }

// Calls lists today's calls, oldest first.
func (s *State) Calls() []Attempt {
	if s.lent() {
		return s.calls
	}
	return inside.Copy(s.calls)
}

// Hold returns the call that waits, or nil.
func (s *State) Hold() *Hold {
	if s.lent() {
		return s.hold
	}
	return inside.Copy(s.hold)
}

// A Delta is a change to one cell.
type Delta struct {
	Field         Field
	Row, Col      int
	Before, After int64
}

// Deltas lists the hashed cells in which after differs from s.
func (s *State) Deltas(after *State) []Delta {
	var deltas []Delta
	f := Field(0)
	for w, word := range s.words[0] {
		if diff := word ^ after.words[0][w]; diff != 0 {
			for s.domain.slots[f].end <= w {
				f++
			}
			s.domain.slots[f].each(w, diff, func(row, col int) {
				deltas = append(deltas, Delta{f, row, col, s.Cell(f, row, col), after.Cell(f, row, col)})
			})
		}
	}
	return deltas
}

// each visits the cells of word w that have a bit set in set.
func (sl *slot) each(w int, set uint64, visit func(row, col int)) {
	for set != 0 {
		shift := bits.TrailingZeros64(set) &^ (sl.width - 1)
		set &^= sl.mask << shift
		cell := ((w-sl.start)*64 + shift) / sl.width
		visit(cell/sl.cols, cell%sl.cols)
	}
}

// A Draft is a working copy of a state. No Planner accepts one from outside,
// so making one changes no game.
type Draft struct {
	moreDraftMethods //lint:ignore U1000 package inside reaches it
	State
	// The first word of each half that is the draft's own. Any other half is copied
	// on first write: the memo, which seldom changes, or a State that was assigned to it.
	owned [2]*uint64
}

// Draft returns a working copy.
func (s *State) Draft() *Draft {
	d := &Draft{State: *s}
	d.own(0)
	return d
}

// Put writes a cell.
func (d *Draft) Put(f Field, row, col int, v int64) {
	sl := &d.domain.slots[f]
	if &d.words[sl.half][0] != d.owned[sl.half] {
		if d.Cell(f, row, col) == v {
			return
		}
		d.own(sl.half)
	}
	bit := uint((row*sl.cols + col) * sl.width)
	word := &d.words[sl.half][sl.start+int(bit/64)]
	*word = *word&^(sl.mask<<(bit%64)) | uint64(v+sl.bias)&sl.mask<<(bit%64)
}

func (d *Draft) own(half int) {
	if words := d.words[half]; len(words) > 0 && &words[0] != d.owned[half] {
		d.words[half] = slices.Clone(words)
		d.owned[half] = &d.words[half][0]
	}
}

// Record adds to today's calls.
func (d *Draft) Record(a Attempt) { d.calls = append(slices.Clip(d.calls), a) }

// SetHold makes a call wait or, with nil, ends the wait.
func (d *Draft) SetHold(h *Hold) {
	if d.hold = h; h == nil {
		d.foreseen = nil
	}
}

// Overnight clears all that lasts only a day, and what those who do not
// remember were asked, told and came to believe.
func (d *Draft) Overnight() {
	slots := &d.domain.slots
	d.own(0)
	clear(d.words[0][slots[firstDaily].start:])
	d.calls, d.hold, d.foreseen = nil, nil, nil
	for _, f := range [...]Field{Believes, Asked, Told} {
		sl := &slots[f]
		for w := sl.start; w < sl.end; w++ {
			sl.each(w, d.words[0][w], func(person, col int) {
				if !d.domain.People[person].Remembers {
					d.Put(f, person, col, 0)
				}
			})
		}
	}
	d.own(1)
	today := d.words[1][slots[ReadToday].start:slots[ReadToday].end]
	for i, word := range today {
		d.words[1][slots[ReadBefore].start+i] |= word
	}
	clear(today)
}
