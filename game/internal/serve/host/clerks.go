package host

import (
	"context"
	"runtime"
)

// clerks are a few goroutines that requests are run on. A move needs a deep stack, and if each open connection grew
// one, every garbage collection would shrink them all, at a cost in time and in memory just when both are short.
type clerks struct {
	tasks chan func()
	idle  chan struct{} // which bounds those that are kept
}

func newClerks() clerks {
	return clerks{make(chan func()), make(chan struct{}, 2*runtime.GOMAXPROCS(0))}
}

// run returns when the task has. It never waits for a clerk, and they leave when the context ends.
func (c clerks) run(open context.Context, task func()) {
	done := make(chan struct{})
	told := func() { defer close(done); task() }
	select {
	case c.tasks <- told:
	default:
		go c.work(open, told)
	}
	<-done
}

func (c clerks) work(open context.Context, task func()) {
	for ; task != nil; task = c.next(open) {
		task()
	}
}

// next is nil for a clerk who is not needed.
func (c clerks) next(open context.Context) (task func()) {
	select {
	case c.idle <- struct{}{}:
		defer func() { <-c.idle }()
	default:
		return nil
	}
	select {
	case task = <-c.tasks:
	case <-open.Done():
	}
	return task
}
