package engine

import (
	"slices"

	"countersign/engine/world"
	"countersign/internal/present"
)

// A LineKind says how a line should look.
type LineKind string

// The kinds of line. A comment says what a kind has in Label, if anything.
const (
	LineDay       LineKind = present.Day   // a heading
	LinePlace     LineKind = present.Place // a heading; the time
	LineNarration LineKind = present.Narration
	LineSight     LineKind = present.Sight  // who is here, comes and goes
	LineYou       LineKind = present.You    // what the player did
	LineSpeech    LineKind = present.Speech // the speaker
	LineNote      LineKind = present.Note   // a new fact. Only the engine writes these
	LineMeter     LineKind = present.Meter
	LineReason    LineKind = present.Reason // a belief, a check, a change of plan
	LineCall      LineKind = present.Call
	LineHold      LineKind = present.Hold
	LineEnding    LineKind = present.Ending // a heading
	LineCause     LineKind = present.Cause  // the time and place, if it has them
	LineBlank     LineKind = present.Blank  // a cause not yet found; the time and place
	LineRepair    LineKind = present.Repair
	LinePart      LineKind = present.Part    // of a repair; "done" or "to do"
	LineThought   LineKind = present.Thought // a model's wording of the night
	LineNotice    LineKind = present.Notice
	LineReckoning LineKind = present.Reckoning // its title, with the seed; or with no Label, the total for one kind of call
	LineReckoned  LineKind = present.Reckoned  // a call, and its cost; or with no Label, the harm of the call above
)

// A Line is one short thing for the player to read.
type Line struct {
	Kind  LineKind
	Label string
	Text  string
	Old   bool // it was read on an earlier day
	Plea  bool // it is speech for a call that is about to be held
	Done  bool // it is a part of a repair that was done
	Blank bool // it is a cause or a part that has not been found out
}

// String gives the line as plain text.
func (l Line) String() string { return present.Plain(nil, string(l.Kind), l.Label, l.Text) }

// lines words what the player saw of some events.
func lines(w present.Presenter, events []world.Event) []Line {
	worded := w.Lines(events)
	all := slices.Grow([]Line(nil), len(worded))
	for _, l := range worded {
		all = append(all, Line{LineKind(l.Kind), l.Label, l.Text, l.Old, l.Plea, l.Done, l.Blank})
	}
	return all
}

type setting = present.Setting

func (p *Planner) presenter() present.Presenter {
	return present.Presenter{Printer: present.PrinterOf(p), Domain: p.state.Domain()}
}
