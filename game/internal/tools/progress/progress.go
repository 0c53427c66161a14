// Package progress shows on a terminal how far a long command has come.
package progress

import (
	"fmt"
	"io"
	"strings"
	"time"
)

// Show redraws one line of ASCII ten times a second, until stop is called, which blanks it.
func Show(w io.Writer, line func() string) (stop func()) {
	tick := time.NewTicker(100 * time.Millisecond)
	stopShowing := show(w, tick.C, line)
	return func() {
		tick.Stop()
		stopShowing()
	}
}

func show(w io.Writer, ticks <-chan time.Time, line func() string) (stop func()) {
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for widest := 0; ; {
			select {
			case <-ticks:
				text := line()
				widest = max(widest, len(text))
				fmt.Fprintf(w, "\r%-*s", widest, text)
			case <-stopping:
				if widest > 0 {
					fmt.Fprintf(w, "\r%*s\r", widest, "")
				}
				return
			}
		}
	}()
	return func() {
		close(stopping)
		<-stopped
	}
}

// Bar draws a part of a whole.
func Bar(done, whole int64) string {
	const cells = 16
	return fmt.Sprintf("[%-*s]", cells, strings.Repeat("#", int(cells*min(done, whole)/max(whole, 1))))
}
