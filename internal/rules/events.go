package rules

// What an event has in its Rule, besides a stance or why a meter moved. Journals keep these.

// Why a person re-plans.
const (
	Morning   = "morning"
	NewBeat   = "clock"
	NewBelief = "belief"
	Crossing  = "crossing"
	Checking  = "check"
	Refusal   = "refusal"
	Failure   = "failure"
)

// How a hold was answered.
const (
	HoldApproved   = "approved"
	HoldRefused    = "refused"
	HoldUnanswered = "unanswered"
	HoldWrongCode  = "wrong_code"
	HoldLockedOut  = "locked_out"
	HoldAmended    = "amended" // and held again
)

// Rehearsed marks narration that is one of a hold's findings.
const Rehearsed = "rehearsed"

// How the player sees someone as a beat opens.
const (
	Present = "present"
	Arrives = "arrives"
	Leaves  = "leaves"
)

// What a check came to, and where a piece of evidence stands.
const (
	CheckConfirmed   = "confirmed"
	CheckDenied      = "denied"
	EvidenceBelieved = "believed"
	EvidenceMissing  = "missing"
)

// Convinced is the stance of a belief that came from events and not from the player.
const Convinced = "convinced"

// The two turns that a person can take.
const (
	TurnsTrusting = "trusts"
	TurnsContrary = "contrary"
)
