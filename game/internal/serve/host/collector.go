package host

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	heapRoom    = 700 << 20 // bytes; with the mapped saves, the process then stays under 1 GB
	heapReserve = 80 << 20  // more than the moves of one collection take
	mostGrowth  = 300       // per cent, for a heap that is far from heapRoom
	weighEvery  = 100 * time.Millisecond
)

// A heap is the process's, in bytes.
type heap struct {
	taken, spare  uint64 // from the system, and of that unused
	objects, live uint64 // now, and after the last collection
}

func weighHeap() heap {
	const class = "/memory/classes/"
	read := []metrics.Sample{
		{Name: class + "total:bytes"}, {Name: class + "heap/free:bytes"}, {Name: class + "heap/released:bytes"},
		{Name: class + "heap/objects:bytes"}, {Name: "/gc/heap/live:bytes"},
	}
	metrics.Read(read)
	nth := func(n int) uint64 { return read[n].Value.Uint64() }
	return heap{taken: nth(0), spare: nth(1) + nth(2), objects: nth(3), live: nth(4)}
}

func (h heap) isDue() bool {
	isFull := h.taken >= heapRoom && h.spare < heapReserve
	hasGarbage := h.objects > h.live+h.live/2 // or games that outgrew the room would be collected without a pause
	return isFull && hasGarbage
}

// PaceCollector collects garbage seldom, but before the heap's room is used up, until the context ends. Moves queue during a
// collection, and far longer if they must also take new pages from the system, as under Go's own pacing they often do.
func PaceCollector(ctx context.Context) {
	defer debug.SetGCPercent(debug.SetGCPercent(mostGrowth))
	for tick := time.Tick(weighEvery); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
			if weighHeap().isDue() {
				runtime.GC()
			}
		}
	}
}
