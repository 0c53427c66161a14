package lang

import (
	"encoding/json"
	"errors"
)

// A saved message is how a journal keeps one: its id and values, in no language.
type (
	savedMessage struct {
		ID   string     `json:"id"`
		Args []savedArg `json:"args,omitempty"`
	}
	savedArg struct {
		Name   string    `json:"name"`
		Text   string    `json:"text,omitempty"`
		Int    *int64    `json:"int,omitempty"`
		Number *int64    `json:"number,omitempty"`
		Nested []Message `json:"nested,omitempty"`
	}
)

// MarshalJSON writes the message's id and values. A cause that is no message keeps only its text.
func (m Message) MarshalJSON() ([]byte, error) {
	saved := savedMessage{ID: m.ID}
	for _, a := range m.Args {
		arg := savedArg{Name: a.name, Text: a.text, Nested: a.nested}
		switch a.form {
		case asInt:
			arg.Int = &a.number
		case asNumber:
			arg.Number = &a.number
		case asCause:
			if cause, ok := errors.AsType[Message](a.cause); ok && cause.Error() == a.cause.Error() {
				arg.Nested = []Message{cause}
			} else {
				arg.Text = a.cause.Error()
			}
		case asText, asNested:
		}
		saved.Args = append(saved.Args, arg)
	}
	return json.Marshal(saved)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (m *Message) UnmarshalJSON(data []byte) error {
	var saved savedMessage
	err := json.Unmarshal(data, &saved)
	*m = Message{ID: saved.ID}
	for _, a := range saved.Args {
		arg := Text(a.Name, a.Text)
		switch {
		case a.Int != nil:
			arg.form, arg.number = asInt, *a.Int
		case a.Number != nil:
			arg = Number(a.Name, *a.Number)
		case a.Nested != nil:
			arg = Nested(a.Name, a.Nested...)
		}
		m.Args = append(m.Args, arg)
	}
	return err
}
