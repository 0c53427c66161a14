// Package lang holds every word that the game itself says to a player. Code
// names a whole message and its values, and a Printer words it from the
// catalogue in assets/lang.
package lang

// A Message is something to say, not yet in any language.
type Message struct {
	ID   string // a catalogue file's name, a dot, and a key in that file
	Args []Arg
}

// M makes a message. Write the id and each argument's name as literals, so that
// the catalogue's test can hold them to the catalogue.
func M(id string, args ...Arg) Message { return Message{id, args} }

// Error makes a message an error that Printer.Explain can word. By itself it is English.
func (m Message) Error() string { return English.Print(m) }

// An Arg fills the {name} in a message.
type Arg struct {
	name   string
	form   form
	text   string
	number int64
	nested []Message
	cause  error
}

type form uint8

const (
	asText form = iota
	asInt
	asNumber
	asNested
	asCause
)

// Text is a name or a passage, shown as it is. Braces in it mean nothing.
func Text(name, text string) Arg { return Arg{name: name, text: text} }

// Int is a small number, with no digit groups. One named "count" picks the plural form.
func Int(name string, n int) Arg { return Arg{name: name, form: asInt, number: int64(n)} }

// Number is an amount, with its digits grouped. One named "count" picks the plural form.
func Number(name string, n int64) Arg { return Arg{name: name, form: asNumber, number: n} }

// Nested is another message or, given several, a list of them.
func Nested(name string, m ...Message) Arg { return Arg{name: name, form: asNested, nested: m} }

// Cause is the error behind a message. errors.Is and errors.As see through to it.
func Cause(name string, err error) Arg { return Arg{name: name, form: asCause, cause: err} }

// Unwrap returns the message's Cause, if it has one.
func (m Message) Unwrap() error {
	for _, a := range m.Args {
		if a.form == asCause {
			return a.cause
		}
	}
	return nil
}

// Is makes messages with one id the same error, so that a message can be a sentinel.
func (m Message) Is(target error) bool {
	other, ok := target.(Message)
	return ok && other.ID == m.ID
}
