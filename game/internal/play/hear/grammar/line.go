package grammar

import "countersign/engine/world"

// An Act is the kind of thing that a line does, going by its form. It is known
// before the subject is, and says which kind of subject to look for.
type Act uint8

// The acts.
const (
	Unmarked   Act = iota // a fragment, or a mixture
	Asking                // about a topic
	Telling               // a fact
	Requesting            // a call of someone else's
	Doing                 // a call of the player's own
	Going                 // to a place
	Examining             // a thing, which is the session's to find, unless a tool is worded so
)

// A Context is the conversation that a line belongs to: what its pronouns and times can point at.
type Context struct {
	Listener string        // who is spoken to unless the line names another; "" if the player is alone
	Beats    []world.Clock // the times of the story's day
	Now      *world.Clock  // nil outside a game
	Present  []string      // who can hear. A name that is not among them is more likely spoken of than to
	Named    string        // who was last spoken of, and so "her" or "him"; "" if nobody was
	Held     Call
}

// A Call is the one that waits for an answer, so that "yes, put it off" can be told from "yes, put it back".
type Call struct {
	ID, Name string // the tool's; "" if none waits
	Terms    string // the call in words, and what it would bring about
	Plea     string
	Wordings []Phrase // the tool's
}

// Repeat is what a line is restated as if it asks for the last move over again.
const Repeat = "g"

// A Line is the ways to take what was typed. Only scores can choose between them.
type Line struct {
	Plain Utterance
	Cited *Utterance // the claim alone, if the line seems to say whose word it rests on
	Walk  *Walk      // set if the line seems to be about going to a person

	Wait *Wait // set if the line seems to be about waiting for someone or something

	// Cues are its words and their order, as names whose weights are fitted. A grammar need give none.
	Cues      []string
	MayRefuse bool // its form allows cues to make it a refusal of a held call

	Viewed string // what it asks to be shown, as typed, if it has that form
	// Restated are script lines that it may be a way of saying, best first, with their objects
	// as typed: "examine the iron door", "inventory", "flag 12". The session knows if they name anything.
	Restated []string
	// Closing is how the line's last clause would be taken alone, as in "that will do, skip to morning". It counts only if the whole means nothing.
	Closing Closing
}

// A Closing is what the end of a line may be a way of saying.
type Closing struct {
	Stock    []Stock
	Wait     *Wait
	Restated []string
}

// An Utterance is one way to take a line. People are given by id.
type Utterance struct {
	Act    Act
	Phrase Phrase // what it is about: Whole, less the words that only show the act
	Whole  Phrase // the line, less whom it addresses and cites
	To     string // the person addressed by name, if any
	Citing string // a person or world.Loop, if any

	Reported bool // the line names its act: "ask her…", "tell him…"

	Stock   []Stock // best first
	Chat    bool    // it is all greetings, thanks and the like
	Feeling bool    // it is kind, sorry or rude, which is small talk unless an example says much the same
	TakesUp bool    // it opens with a yes, or a "please do"
	Assent  bool    // it is a bare yes or no, which is small talk while nothing waits for an answer

	Amending []string // the words by which it asks for a call to be changed, if it has that form
	Offers   []Offer  // its clauses that neither deny nor ask, any of which may give a held call another value

	// These narrower phrases are tried if Phrase is a poor fit. Each may be empty.
	Personal Phrase // a question with the listener's mark for each "you"
	FirstAct Phrase // the call in a line that both acts and speaks
	Heading  Phrase // where a line that narrates a walk says it leads
	Parts    []Part // its sentences, if it has several

	FollowsUp bool // it leans on what was just said: "why?", "tell me more", "is that bad?"
}

// An Offer is a clause that may give a value.
type Offer struct {
	Phrase Phrase
	Bare   bool // it says little else
}

// A Part is one sentence of a longer line.
type Part struct {
	Act     Act
	Phrase  Phrase
	Feeling bool
}

// A Wait is "wait for Maud" or "wait for the meeting". It has one of the two.
type Wait struct {
	Person string
	Event  Phrase
}

// A Stock is a move that every story has, known by its whole wording and not by
// examples. The grammar names the verb, so one that it learns needs nothing of the scoring.
type Stock struct {
	Move world.Command
	Sure bool // false if the verb is clear and the rest, such as a time, is not
}

// A Walk is "go and find Maud".
type Walk struct {
	Person     string
	Place      Phrase // where, if the line says
	OnlyIfAway bool   // "go and talk to Maud" is speech if she is here
}

// A Clause is a stretch of a phrase that is affirmed or denied as a whole.
type Clause struct {
	Senses   []string // of the words that carry meaning
	Glue     []string
	Negative bool
	Either   bool   // it agrees with both polarities: "forgot to oil it"
	Denied   string // the sense that the negation bears on

	// To deny that a thing is sound is to report a fault, however the author worded the fault.
	Vouches     bool // it affirms that something works, is safe or is enough
	Reassures   bool // and says little else: "the wheel is fine"
	DeniesSound bool // it denies that
}
