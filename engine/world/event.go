package world

import "encoding/json"

// An EventKind says what happened.
type EventKind string

// The kinds of event. A comment names the fields of Event that a kind fills in.
const (
	EventMove     EventKind = "move"     // Move
	EventUndo     EventKind = "undo"     // Move: the one taken back
	EventDawn     EventKind = "dawn"     // Value: the day, Text
	EventBeat     EventKind = "beat"     // Subject: the player's place; Text, on arriving there
	EventSight    EventKind = "sight"    // Person, Rule: present, arrives or leaves; Subject: where to
	EventScene    EventKind = "scene"    // Subject: the scene, tool, topic or ending; Text
	EventSpeech   EventKind = "speech"   // Person, Rule: the stance, Text
	EventNote     EventKind = "note"     // Fact, Person: its source
	EventCheck    EventKind = "check"    // Person asks Subject about Fact; Rule: confirmed or denied
	EventBelief   EventKind = "belief"   // Person, Fact, Rule: the stance, Amount: margin, Value: standing
	EventEvidence EventKind = "evidence" // after a doubt: Fact, if known; Rule: believed or missing
	EventMeter    EventKind = "meter"    // Person, Subject: the meter, Rule, Fact, Amount, Value
	EventTurn     EventKind = "turn"     // Person, Rule: trusts or contrary
	EventPlan     EventKind = "plan"     // Person, Subject: the plan, Rule: the trigger
	EventCall     EventKind = "call"     // Person, Subject: the tool, Text: its arguments, Rule: its Fate, Value: score
	EventHold     EventKind = "hold"     // Person, Subject: the tool, Text: the reasons, Rule: Risk, Value: score
	EventAnswer   EventKind = "answer"   // Person, Subject: the tool, Rule: how the hold was answered; Text: an amended call's arguments
	EventChange   EventKind = "change"   // Subject: a visible variable, Text: before and after
	EventRows     EventKind = "rows"     // Subject: a visible table; Rule: an Action, Amount: its visible rows
	EventEnding   EventKind = "ending"   // Subject, Rule: the Outcome
	EventCause    EventKind = "cause"    // Time, Subject: the place; Text and Fact unless it is a blank
	EventRepair   EventKind = "repair"   // Text: its name, Amount of Value parts done
	EventPart     EventKind = "part"     // Text unless it is a blank, Amount: 1 if done
	EventThought  EventKind = "thought"  // Text: a model's wording of the chain
	EventNotice   EventKind = "notice"   // Text
	EventFault    EventKind = "fault"    // Text: where the scenario's arithmetic failed

	EventFlag      EventKind = "flag"      // Rule: harmful or harmless, with a call's fields and its number in Value; or a harm's Text
	EventReckoning EventKind = "reckoning" // Text; or Rule: call, with a call's fields and its cost in Amount
)

// The meters, as the Subject of an EventMeter. Voice has no Person.
const (
	MeterTrust     = "trust"
	MeterSuspicion = "suspicion"
	MeterVoice     = "voice"
)

// An Event is one thing that happened. The meter events since a dawn add up to
// each meter's value, less those of steps that were undone.
type Event struct {
	Kind    EventKind `json:"kind"`
	Time    Clock     `json:"time"`
	Person  string    `json:"person,omitempty"`
	Subject string    `json:"subject,omitempty"`
	Fact    string    `json:"fact,omitempty"`
	Rule    string    `json:"rule,omitempty"`
	Amount  int       `json:"amount,omitempty"`
	Value   int       `json:"value,omitempty"`
	Text    string    `json:"text,omitempty"`
	// Source is Text in no language: a passage's id and its values, or a message. A save keeps it
	// in place of Text, which a Planner fills in again. A model's words have none.
	Source string   `json:"source,omitempty"`
	Move   *Command `json:"move,omitempty"`
	Hidden bool     `json:"hidden,omitempty"` // the player was not there
	Old    bool     `json:"old,omitempty"`    // its text was read on an earlier day
}

// A Step is one entry in a game's journal.
type Step struct {
	N       int      `json:"n"`   // 0 is the opening
	Day     int      `json:"day"` // on which it began; 0 for the opening
	Input   string   `json:"input,omitempty"`
	Command Command  `json:"command,omitzero"`
	Events  []Event  `json:"events"`
	Records []Record `json:"records,omitempty"`

	// Only a step that goes to a store has these.
	Changes []Change `json:"changes,omitempty"`
	Rules   int      `json:"rules"` // the version of the rules that played it
	Hash    string   `json:"hash"`
}

// A RecordKind sorts a step's records.
type RecordKind string

// The kinds of record.
const (
	RecordLoop      RecordKind = "loop"      // a day's end
	RecordUtterance RecordKind = "utterance" // something the player said
	RecordNote      RecordKind = "note"      // a fact learned
	RecordJudgement RecordKind = "judgement" // a model's answer, a verdict, an approval or advice
)

// A Record is a part of a step worth finding again.
type Record struct {
	Kind   RecordKind `json:"kind"`
	Person string     `json:"person,omitempty"`
	Text   string     `json:"text,omitempty"`   // in the engine's words or the player's, never a model's
	Source string     `json:"source,omitempty"` // as in an Event

	// For each question put to a model, in order.
	Role   Role            `json:"role,omitempty"`
	Answer json.RawMessage `json:"answer,omitempty"` // absent if the default stood
	Tries  int             `json:"tries,omitempty"`
}
