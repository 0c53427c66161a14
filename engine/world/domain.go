// Package world holds the nouns of a game: the Domain that a scenario compiles
// to, the State of one playing of it, and the commands, events and verdicts
// that pass between them. It does no I/O and reads no clock.
//
// Inside a Domain and a State things refer to each other by index. Commands,
// events and entries use the author's ids, because they are saved.
package world

import (
	"fmt"

	"countersign/internal/prose"
)

// None is the index of nobody, nowhere and nothing.
const None = -1

// Loop is what a player cites to say that they have lived this day before.
const Loop = "loop"

// A Domain is a compiled scenario. It must be sealed before use, and games on any
// goroutine may share it. They play on a copy, so changing it changes none of them.
type Domain struct {
	Name          string // the id by which a save knows its scenario
	Title         string
	Opening       string
	Goal          string
	Blurb, Length string // for a list of stories
	Morning       Text   // read at every dawn after the first
	Start         int    // the place where the player wakes
	Beats         []Clock
	Words         Words
	Rules         Rules

	Places    []Place
	People    []Person
	Topics    []Topic
	Facts     []Fact
	Variables []Variable
	Tables    []Table
	Props     []Prop
	Tools     []Tool
	Orders    []Order
	Scenes    []Scene
	Endings   []Ending // tried in order; the last has no condition
	Causes    []Cause  // in order of time
	Repairs   []Repair
	Postings  []Posting
	Harms     []Harm

	Symbols  []string // every text value; a value of type Symbol indexes this
	Passages []string // an id for each distinct Line, made from its words

	door
	moreDomainFields  //lint:ignore U1000 package inside reaches it
	moreDomainMethods //lint:ignore U1000 package inside reaches it
	shelf             //nolint:unused // prose.Of reaches it
	index             [kinds]map[string]int
	slots             [fields]slot
	keyring           *keyring
	size              [2]int // words in each half of a State
	timed             [][]int
	placed            [][]int

	played *played
	shown  *Domain // in the copy that games play on, the domain that was sealed
}

type shelf = prose.Shelf //nolint:unused // Domain embeds it

// A Pos is a place in a scenario's files.
type Pos struct {
	File         string
	Line, Column int
}

func (p Pos) String() string { return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column) }

// A Thing is anything that an author defines under an id.
type Thing struct {
	ID       string
	Name     string   // what the player reads
	Examples []string // what free text is matched against
	Pos      Pos
}

// Words are a scenario's own names for the engine's nouns.
type Words struct {
	Trust, Suspicion, Voice, Day, Night string
}

// Rules are a scenario's numbers. Penalties are positive.
type Rules struct {
	Voice, Wear, VoiceFloor int
	Checks                  int // for each person, each day

	CreditBonus, ScornPenalty, CheckBonus, EvidenceBonus int
	CharmLimit                                           int // standing counts up to here
	Borderline                                           int // a model judges margins from -Borderline to -1
	TrustsAt, ContraryAt                                 int

	HardDoubt, BeliefTrust                  int // believing a fact this hard earns this trust
	DoubtSuspicion, DenialSuspicion         int
	ConsultSuspicion, LoopSuspicion         int
	ForetoldTrust, ForetoldSuspicion        int
	SignTrust, RefuseTrust, RefuseSuspicion int
	Residue, ResidueTrust, ResidueSuspicion int // a percentage, and its two limits

	Board      int  // how many orders may be posted at once
	BoardStays bool // no order comes down after the day's first beat
	HoldVoice  int  // what answering a held call uses up
}

// A Place is somewhere the player and the people can be.
type Place struct {
	Thing
	Text  Text
	Dark  *Expr  // nil is never
	Exits []Exit // nil if it leads anywhere
}

// A Topic is something anyone can be asked about.
type Topic struct {
	Thing
	When *Expr // until it holds, the player has not heard of the topic
}

// A Fact is something the player can learn and tell.
type Fact struct {
	Thing
	Text            string // the notebook's sentence
	Topic           int    // or None
	Doubt, Exposure int
	Evidence        []int
	Known           bool   // in the notebook from the start
	Foretells       int    // the timed scene in which it comes true, or None
	Deadline        int    // the beat of which the player is reminded once it is known, or None
	Reminder        string // what they are reminded of; "" is the fact's name
	Pending         *Expr  // they are reminded only while it holds

	Follows [][]int // each set of facts from which the player can deduce it
	Deduced Text    // read as they do
}

// A Variable is a single value that starts afresh each dawn, unless it Keeps.
type Variable struct {
	Thing
	Type    Type
	Start   int64
	Visible *Expr // nil is never
	Keeps   bool
	Initial *Expr // if set, it starts as this, which reads only draws
	Draw    *Draw // if set, it is drawn from the game's seed and never changes
}

// A Draw is one of Choices or, with none, a value from Min to Max.
type Draw struct {
	Choices  []int64
	Min, Max int64
}

// An Effect is what a scene, an answer, a belief, a tool or an ending does.
// Text and Teach reach the player only if the player is there.
type Effect struct {
	Text             Text
	Teach            []int
	Set              []Assignment // all computed before any is stored
	Change           []Edit       // in order, after Set
	Convince         []Conviction
	Trust, Suspicion []Shift
	Voice            int
}

// An Assignment gives a variable a new value.
type Assignment struct {
	Variable int
	Value    *Expr
}

// A Conviction makes a person believe a fact.
type Conviction struct{ Person, Fact int }

// A Shift moves one person's meter.
type Shift struct{ Person, By int }

// A Scene happens at most once a day. With a Beat it happens then, watched or
// not; without one it waits for When to hold and the player to be at Place.
type Scene struct {
	Thing
	Beat, Place int // either may be None
	When        *Expr
	Repeats     bool // one that waits can happen again after every move
	Effect
}

// An Outcome is how well a day ended.
type Outcome string

// The outcomes. All but Win and Loss lead to another morning.
const (
	Looped Outcome = "loop"
	Bitter Outcome = "bitter"
	Win    Outcome = "win"
	Loss   Outcome = "loss"
)

// An Ending closes a day.
type Ending struct {
	Thing
	Outcome   Outcome
	When      *Expr
	Early     bool // ends the day as soon as When holds
	Reckoning bool // it gives an account of the day's harmful and refused calls
	Effect
}

// A Cause is one link in the night's chain. It is a blank until the player
// knows its Fact.
type Cause struct {
	Thing
	When        *Expr
	Fact        int // or None: always spelled out
	Beat, Place int // Place may be None
	Text        Text
}

// A Repair is something the player is working towards; the night says how near it came.
type Repair struct {
	Thing
	When  *Expr // until it holds, the repair is not mentioned
	Parts []Part
}

// A Part of a repair is a blank until it is Done or the player knows its Fact.
type Part struct {
	Text string
	Fact int // or None
	Done *Expr
}
