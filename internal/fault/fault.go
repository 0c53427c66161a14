// Package fault collects what goes wrong in a scenario as it is played, for its
// author. A log is no part of a game: no rule reads it, and nothing saves it.
package fault

import (
	"fmt"
	"sync"
)

// A Pos is a world.Pos. That package reports faults, and so cannot be imported here.
type Pos struct {
	File         string
	Line, Column int
}

// A Fault is a place in a scenario, and what went wrong there.
type Fault struct {
	Pos    Pos
	Reason string
}

func (f Fault) String() string {
	return fmt.Sprintf("%s:%d:%d: %s", f.Pos.File, f.Pos.Line, f.Pos.Column, f.Reason)
}

// A Log has one game's faults, the first at each place, so its scenario bounds
// it. Any goroutine may use it, and a nil one keeps nothing.
type Log struct {
	mu    sync.Mutex
	seen  map[Pos]bool
	fresh []Fault

	day     int
	origins []Pos // of that day's calls, in order; zero where no plan is known to have made one
}

// Report notes a fault.
func (l *Log) Report(at Pos, format string, args ...any) {
	if l == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.seen[at] {
		return
	}
	if l.seen == nil {
		l.seen = map[Pos]bool{}
	}
	l.seen[at], l.fresh = true, append(l.fresh, Fault{at, fmt.Sprintf(format, args...)})
}

// Take returns the faults that it has not returned before.
func (l *Log) Take() []Fault {
	if l == nil {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	fresh := l.fresh
	l.fresh = nil
	return fresh
}

// Attribute notes which line of a plan makes a day's nth call. A state does not
// say, and it is what tells a call that was dropped from one that was made.
func (l *Log) Attribute(day, n int, at Pos) {
	if l == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.day != day {
		l.day, l.origins = day, l.origins[:0]
	}
	for len(l.origins) < n {
		l.origins = append(l.origins, Pos{})
	}
	l.origins = append(l.origins[:n], at)
}

// Origin returns what Attribute noted. It knows nothing of a call that the
// player asked for, or that was made before the game was last opened.
func (l *Log) Origin(day, n int) (at Pos, known bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.day == day && n < len(l.origins) {
		at = l.origins[n]
	}
	return at, at != Pos{}
}
