package world

// The verbs of a scenario that has things, or conclusions to draw.
const (
	VerbExamine Verb = "examine" // Subject: thing; none to feel about in the dark
	VerbTake    Verb = "take"    // Subject: thing
	VerbDrop    Verb = "drop"    // Subject: thing
	VerbPut     Verb = "put"     // Subject: thing, Target
	VerbWear    Verb = "wear"    // Subject: thing
	VerbRemove  Verb = "remove"  // Subject: thing
	VerbShow    Verb = "show"    // Person, Subject: thing
	VerbDeduce  Verb = "deduce"  // Subject: facts, parted by spaces
)

// The events that come of them.
const (
	EventProp    EventKind = "thing"   // Subject: a thing that is seen, Rule: the thing that holds it
	EventStopped EventKind = "stopped" // Move: it was tried, and not done
	EventGuess   EventKind = "guess"   // facts led nowhere. Value: the tries left today
)

// A Prop is what the format calls a thing: something that can be examined, and perhaps carried.
type Prop struct {
	Thing
	Where  int   // the variable that says where it is, or None if it never moves
	Places []int // where one that never moves is; nil is everywhere
	When   *Expr // until it holds, it cannot be seen or named

	Text  Text  // read on examining it
	Teach []int // learned then
	Voice int   // what that costs
	Beat  bool  // whether it takes the rest of the beat

	Portable, Wearable  bool
	Holds               string // "on" or "in", if things can be put there
	Examine, Take, Drop []Response

	Topic  int   // asked about by its name, or None
	Proves []int // facts believed by whoever is shown it
}

// A Response follows what the player does with a thing; the first whose When holds is used.
type Response struct {
	Pos   Pos
	When  *Expr
	Stops bool // the thing stays where it is
	Effect
}

// An Exit is a way out of a place.
type Exit struct {
	Word      string
	Pos       Pos
	To        int // or None: it never opens
	When      *Expr
	Otherwise Text
	Beat      bool // whether it takes the rest of the beat
}

// Over reports whether the game is won or lost.
func (s *State) Over() bool { return s.Get(Won) != 0 || s.Get(Lost) != 0 }
