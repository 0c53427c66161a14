// Package roles holds the points at which a model may choose. Code has already
// worked out the legal options; the first is the default, and with no model, or
// no usable answer, it stands.
package roles

import "countersign/engine/world"

// A Cast puts questions to a model for one dispatch or query.
type Cast struct {
	Model   world.Model // may be nil
	Seed    int64
	Records []world.Record // one judgement for each question put
	Cues    Cues
}

// A Turn is a moment at which a person speaks.
type Turn struct {
	Person  int
	Move    *world.Command // what the player has just said to them; nil if they speak of a call of their own
	Options []Option
	Results []Result      // of the calls that they have just made
	Today   []world.Event // before this line, with small talk and hidden events too
	Earlier []world.Event // yesterday's, if they remember it
}

// An Option is a stance that a person may take.
type Option struct {
	Stance string
	Line   string      // the author's words for it
	Call   *world.Call // the call that goes with it, if any
}

// A Result is what a tool, the oracle or the player gave back for a call.
type Result struct {
	Tool string
	Args []world.Arg
	Text string
}
