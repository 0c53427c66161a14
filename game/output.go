package game

import (
	"errors"
	"sync"

	"github.com/charmbracelet/x/term"
)

// An output is a stream that remembers its first failed write, so that the
// command fails even if whatever was writing did not look.
type output struct {
	term.File

	mu     sync.Mutex
	failed error
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	n, err := o.File.Write(p)
	if o.failed == nil {
		o.failed = err
	}
	return n, err
}

// addFailure adds the failed write, if there was one, to a command's error.
func (o *output) addFailure(err error) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch {
	case o.failed == nil || errors.Is(err, o.failed):
		return err
	case errors.Is(err, errReported):
		return o.failed
	default:
		return errors.Join(err, o.failed)
	}
}
