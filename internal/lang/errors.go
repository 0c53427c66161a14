package lang

import (
	"errors"
	"strings"
)

// Mark returns an error with the words of err, in which errors.Is and errors.As also find kind.
func Mark(err, kind error) error { return &marked{err, kind} }

type marked struct{ err, kind error }

func (m *marked) Error() string   { return m.err.Error() }
func (m *marked) Unwrap() []error { return []error{m.err, m.kind} }

// Explain words an error that is a Message, even if it has been marked or joined
// to others. Any other, such as the system's, keeps its own text.
func (p *Printer) Explain(err error) string {
	switch e := err.(type) { //nolint:errorlint // the words of whatever wraps a message must not be lost
	case Message:
		return p.Print(e)
	case *marked:
		return p.Explain(e.err)
	case interface{ Unwrap() []error }:
		if joined := errors.Join(e.Unwrap()...); joined != nil && joined.Error() == err.Error() {
			var lines []string
			for _, one := range e.Unwrap() {
				lines = append(lines, p.Explain(one))
			}
			return strings.Join(lines, "\n")
		}
	}
	return err.Error()
}
