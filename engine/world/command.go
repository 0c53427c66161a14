package world

import (
	"strconv"
	"strings"
)

// A Verb is a kind of move. The set is closed.
type Verb string

// The verbs. A comment names the fields of Command that a verb reads.
const (
	VerbGo       Verb = "go"      // Subject: place
	VerbWait     Verb = "wait"    // Until, if any
	VerbAsk      Verb = "ask"     // Person, Subject: topic
	VerbTell     Verb = "tell"    // Person, Subject: fact, Citing
	VerbRequest  Verb = "request" // Person, Subject: tool, Args
	VerbSay      Verb = "say"     // Person, Words. Small talk, which changes nothing
	VerbUse      Verb = "use"     // Subject: tool, Args
	VerbApprove  Verb = "approve" // Subject: the word or code, if any
	VerbRefuse   Verb = "refuse"
	VerbAmend    Verb = "amend"    // Args: those that change
	VerbQuestion Verb = "question" // Words, if any
	VerbSleep    Verb = "sleep"
	VerbAgain    Verb = "again" // Day and Until, if any
	VerbUndo     Verb = "undo"

	VerbPost   Verb = "post"   // Subject: board order, Instead
	VerbUnpost Verb = "unpost" // Subject: board order
	VerbFlag   Verb = "flag"   // Subject: a logged call's number
)

// A Command is a move, in the author's ids.
type Command struct {
	Verb    Verb   `json:"verb"`
	Person  string `json:"person,omitempty"`
	Subject string `json:"subject,omitempty"`
	Target  string `json:"target,omitempty"` // the thing on or in which another is put
	Citing  string `json:"citing,omitempty"` // a person, or Loop
	Args    []Arg  `json:"args,omitempty"`
	Day     int    `json:"day,omitempty"`
	Until   string `json:"until,omitempty"`
	Instead string `json:"instead,omitempty"` // the board order to take down

	Words  string `json:"words,omitempty"`  // what the player said, if it was free text
	Typed  string `json:"-"`                // the line as typed, for the journal
	Advice Advice `json:"advice,omitempty"` // the player's answer to the Advisor
}

// An Arg is one argument of a call, as typed.
type Arg struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Advice is an answer to the Advisor.
type Advice string

// The answers. A command whose advice was Followed is journalled and not played.
const (
	Followed Advice = "followed"
	Ignored  Advice = "ignored"
)

// String returns the command as a script line.
func (c Command) String() string {
	words := []string{string(c.Verb)}
	add := func(prefix, word string) {
		if word != "" {
			words = append(words, prefix+word)
		}
	}
	if c.Verb == VerbShow {
		add("", c.Subject)
		add("to ", c.Person)
		return strings.Join(words, " ")
	}
	add("", c.Person)
	switch c.Verb {
	case VerbAsk:
		add("about ", c.Subject)
	case VerbSay, VerbQuestion:
		add("", c.Words)
	default:
		add("", c.Subject)
	}
	add("on ", c.Target)
	add("citing ", c.Citing)
	add("instead of ", c.Instead)
	for _, a := range c.Args {
		add(a.Name+"=", a.Value)
	}
	if c.Day != 0 {
		add("day ", strconv.Itoa(c.Day))
	}
	add("until ", c.Until)
	return strings.Join(words, " ")
}
