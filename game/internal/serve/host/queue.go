package host

import (
	"context"
	"runtime"
	"runtime/metrics"
	"sync"
	"time"
)

const (
	lookEvery   = 2 * time.Millisecond  // for an idle core, by the first in the queue
	longestTurn = 80 * time.Millisecond // after which a move is taken to be waiting for a model, and gives up its place
	fewWaiting  = 2                     // goroutines, as when timers end together on an idle machine
)

// A queue has one move worked on for each core, in the order that they came. When the cores fall behind, a move
// then waits once, and not behind all the others at every step of its way.
type queue struct {
	first, places chan struct{}
	busy          func() bool
}

func newQueue() queue {
	return queue{make(chan struct{}, 1), make(chan struct{}, runtime.GOMAXPROCS(0)), coresAreBusy}
}

func coresAreBusy() bool {
	waiting := []metrics.Sample{{Name: "/sched/goroutines/runnable:goroutines"}}
	metrics.Read(waiting)
	return waiting[0].Value.Uint64() > fewWaiting
}

func (q queue) join(ctx context.Context) (leave func(), _ error) {
	select {
	case q.first <- struct{}{}:
		defer func() { <-q.first }()
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	for {
		select {
		case q.places <- struct{}{}:
			yield := sync.OnceFunc(func() { <-q.places })
			overdue := time.AfterFunc(longestTurn, yield)
			return func() { overdue.Stop(); yield() }, nil
		case <-time.After(lookEvery):
			if !q.busy() { // so those ahead are waiting for a slow disk
				return func() {}, nil
			}
		}
	}
}

// Queue waits until a move may be worked on. Call leave when it has been.
func (h *Host) Queue(ctx context.Context) (leave func(), _ error) { return h.queue.join(ctx) }
