package world

// A Person is an agent with plans, trust and suspicion.
type Person struct {
	Thing
	About            string // shown to the player, so it holds no secret
	Manner           string // how they talk, for a model; holds no secret either
	Trust, Suspicion int
	Remembers        bool
	Believes         []int   // facts, at dawn
	Hides            []Gated // facts that they deny in a check while When holds
	Credits          []Gated // people
	CreditsLoop      bool
	Scorns           []int  // people whose name counts against a claim unless credited
	Reads            []int  // tables, for a model
	Plans            []Plan // in order of preference; the last has no condition
	Answers          map[int][]Answer
	Shown            map[int][]Answer // by thing
	Reactions        map[int]*Reaction
	Requests         map[int]*Request
	Lines            Lines
}

// A Gated index counts only while When holds.
type Gated struct {
	Index int
	When  *Expr
}

// A Plan is one way for a person to spend the day.
type Plan struct {
	Thing    // Name is what a model chooses by; the player never reads it
	When     *Expr
	Optional bool  // a model may pass it over for the next eligible plan
	Say      Text  // on turning to it, if the player can hear
	Route    []int // a place, or None, for every beat
	Calls    []Intent
}

// An Intent is a tool call in a plan.
type Intent struct {
	Beat int // or None: as soon as When holds, once a day
	When *Expr
	Tool int
	Args []*Expr // one for each of the tool's parameters
	Task []Piece // if there is one, a model gives the arguments, and the call is an errand
	Pos  Pos

	// These come before the tool's own.
	Plea, Amended, Refused Text
	Questioned             []Answer

	moreIntentFields //lint:ignore U1000 package inside reaches it
}

// An Answer is given to a question on a topic; the first whose When holds is used.
type Answer struct {
	Pos  Pos
	When *Expr
	Say  Text
	Effect
}

// A Reaction is a person's own response to one fact. Effect follows belief.
type Reaction struct {
	Believes, Doubts Text
	Effect
}

// A Request says when a person will call a tool for the player.
type Request struct {
	When             *Expr
	Maybe            *Expr // short of When, a model judges while this holds; nil is never
	Always           bool  // even when contrary, and even a call refused earlier
	Agrees, Declines Text
}

// Lines are what a person says when nothing more particular was written.
type Lines struct {
	Believes, Doubts        Text
	Shrugs, Chats           Text
	Agrees, Declines        Text
	Checks                  Text // narration, as they consult someone
	Confirms, Denies        Text
	Foretold, Loop          Text
	Trusts, Contrary        Text
	Plea, Approved, Refused Text
}
