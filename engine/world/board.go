package world

import "countersign/internal/logbook"

// A Posting is an order that holds calls only while it is on the board. It is among
// the domain's Orders too, with that added to Broken, so an oracle need not know of boards.
type Posting struct {
	Thing
	Text   string // as it reads on the board
	Posted bool   // when the game begins
	When   *Expr  // until it holds, the player cannot see or post it
	Tests  []Test
}

// A Harm is something wrong that a call can do. The player is not told until they flag the call.
type Harm struct {
	Thing
	Tests []Test
	Teach []int // on flagging it
}

// A Test judges calls to some tools, which lay out their arguments alike. It sees the state after the call too.
type Test struct {
	Tools []int
	When  *Expr
	Cost  *Expr // only of a harm; nil is nothing
	Text  Text  // likewise: what it did
}

type book = logbook.Book //nolint:unused // State embeds it

func (s *State) appendLog(entries []Entry, notes bool) []Entry {
	logbook.Save(s, notes, func(key, value string) { entries = append(entries, Entry{key, value}) })
	return entries
}
