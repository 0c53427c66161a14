package game

import (
	"context"
	"os"
	"os/signal"
	"slices"
	"sync"
	"syscall"
	"time"

	"countersign/internal/draft"
)

var stopSignals = []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}

// grace is how long a command may take to wind down, and then a write to finish.
const grace = 5 * time.Second

// A stopper ends the process at a signal, whatever the command is doing, and
// leaves no draft behind.
type stopper struct {
	mu      sync.Mutex
	awaited []os.Signal // the command ends by itself at these
}

type stopperKey struct{}

// stopAtSignals watches until release is called.
func stopAtSignals(ctx context.Context) (_ context.Context, release func()) {
	s, signals, finished := new(stopper), make(chan os.Signal, 1), make(chan struct{})
	for _, sig := range stopSignals {
		if !signal.Ignored(sig) { // as under nohup
			signal.Notify(signals, sig)
		}
	}
	var watcher sync.WaitGroup
	watcher.Go(func() {
		select {
		case <-finished:
		case sig := <-signals:
			if !s.awaits(sig) || !closesInTime(finished) {
				die(sig)
			}
		}
	})
	return context.WithValue(ctx, stopperKey{}, s), func() {
		signal.Stop(signals)
		close(finished)
		watcher.Wait()
	}
}

func (s *stopper) awaits(sig os.Signal) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Contains(s.awaited, sig)
}

// windDownAt is for a command with a screen to restore or a result to report.
// From now on these signals end the context, and give the command time to return.
func windDownAt(ctx context.Context, signals ...os.Signal) (context.Context, context.CancelFunc) {
	signals = slices.DeleteFunc(slices.Clone(signals), func(sig os.Signal) bool { return sig == syscall.SIGHUP && signal.Ignored(sig) })
	ctx, stop := signal.NotifyContext(ctx, signals...)
	if s, ok := ctx.Value(stopperKey{}).(*stopper); ok {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.awaited = signals
	}
	return ctx, stop
}

func closesInTime(done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	case <-time.After(grace):
		return false
	}
}

// die ends the process by the signal itself, so that a shell's loop stops too.
func die(sig os.Signal) {
	tidy := make(chan struct{})
	go func() {
		draft.Abandon()
		close(tidy)
	}()
	closesInTime(tidy)
	signal.Reset(sig)
	if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(sig) == nil {
		time.Sleep(grace) // another thread may be the one to take it
	}
	number, _ := sig.(syscall.Signal)
	os.Exit(exitSignal + int(number)) // Windows cannot send one
}
