package host

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// fullQueue has one place, which is taken.
func fullQueue(t *testing.T, busy bool) (_ queue, leave func()) {
	q := queue{make(chan struct{}, 1), make(chan struct{}, 1), func() bool { return busy }}
	leave, err := q.join(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return q, leave
}

func TestOnBusyCoresMovesGoInTheOrderThatTheyCame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, leave := fullQueue(t, true)
		went := make(chan int, 3)
		for n := range cap(went) {
			go func() {
				leave, _ := q.join(t.Context())
				went <- n
				leave()
			}()
			synctest.Wait()
		}
		if time.Sleep(longestTurn / 2); len(went) > 0 {
			t.Error("a move went while the place was taken")
		}
		leave()
		if order := []int{<-went, <-went, <-went}; !slices.IsSorted(order) {
			t.Errorf("they went as %v", order)
		}
	})
}

func TestAMoveThatIsWaitingKeepsNobodyBackForLong(t *testing.T) {
	for busy, want := range map[bool]time.Duration{true: longestTurn, false: lookEvery} {
		synctest.Test(t, func(t *testing.T) {
			q, late := fullQueue(t, busy)
			start := time.Now() // on the bubble's clock
			leave, err := q.join(t.Context())
			if err != nil || time.Since(start) != want {
				t.Fatalf("with busy cores %v, the next waited %v: %v", busy, time.Since(start), err)
			}
			late()
			if leave(); len(q.places) > 0 {
				t.Error("a place is still taken")
			}
		})
	}
}

func TestAVisitorWhoGoesAwayLeavesTheQueue(t *testing.T) {
	q := newQueue()
	q.first <- struct{}{}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := q.join(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("joining gave %v", err)
	}
}

// The bubble fails if a task waits for another, or if a clerk outlasts the host.
func TestNoRequestWaitsForAClerkAndFewAreKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newClerks()
		var begun, ended sync.WaitGroup
		begun.Add(3 * cap(c.idle))
		for range 3 * cap(c.idle) {
			ended.Go(func() { c.run(t.Context(), func() { begun.Done(); begun.Wait() }) })
		}
		ended.Wait()
		if synctest.Wait(); len(c.idle) != cap(c.idle) {
			t.Errorf("%d are kept, and not %d", len(c.idle), cap(c.idle))
		}
	})
}

func TestGarbageIsCollectedBeforeTheRoomIsUsedUp(t *testing.T) {
	const mb = 1 << 20
	for _, c := range []struct {
		name string
		heap
		due bool
	}{
		{"still growing", heap{taken: 400 * mb, objects: 350 * mb, live: 100 * mb}, false},
		{"with pages to spare", heap{taken: 750 * mb, spare: 200 * mb, objects: 460 * mb, live: 300 * mb}, false},
		{"down to the reserve", heap{taken: 750 * mb, spare: 70 * mb, objects: 560 * mb, live: 300 * mb}, true},
		{"outgrown, and just collected", heap{taken: 900 * mb, objects: 750 * mb, live: 700 * mb}, false},
		{"outgrown, with garbage", heap{taken: 1200 * mb, objects: 1100 * mb, live: 700 * mb}, true},
	} {
		if c.isDue() != c.due {
			t.Errorf("a heap that is %s: due is %v", c.name, !c.due)
		}
	}
	runtime.GC()
	if h := weighHeap(); h.live == 0 || h.objects == 0 || h.taken < h.spare+h.objects {
		t.Errorf("this heap is %+v", h)
	}
}
