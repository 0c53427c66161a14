package models

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"time"

	"countersign/engine/world"
)

const (
	aheadPause = time.Second // a player who is not reading is not asked ahead for
	mostAhead  = 4           // prompts, between one move and the next
	mostKept   = 16          // answers that have not been used yet
)

// A forethought is a prompt that was put before play came to it. Play is given its answer
// only for the very same prompt and seed, so asking ahead changes nothing but the wait.
type forethought struct {
	server *server
	prompt world.Prompt
	done   chan struct{} // closed once the rest is set
	answer json.RawMessage
	err    error
}

// Ahead has play try likely moves, on forks, while the player reads. The model that it is
// given keeps its answers for the real move. It ends any earlier Ahead, and returns at once.
func (l *Link) Ahead(play func(context.Context, world.Model)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.stopAhead(); !l.asksAhead || l.server.Name == "" || l.health.rest > 0 {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	l.cancelAhead = cancel
	go func(s *server) {
		defer cancel()
		select {
		case <-time.After(aheadPause):
			play(ctx, &scout{link: l, server: s, stop: cancel})
		case <-ctx.Done():
		}
	}(l.server)
}

func (l *Link) stopAhead() {
	if l.cancelAhead != nil {
		l.cancelAhead()
	}
}

func (l *Link) foreseen(s *server, p world.Prompt) int {
	return slices.IndexFunc(l.thought, func(f *forethought) bool { return f.server == s && reflect.DeepEqual(f.prompt, p) })
}

// A scout is the model of the forks. Its failures say nothing of the server's health, and only end the scouting.
type scout struct {
	link   *Link
	server *server
	stop   context.CancelFunc
	asked  int
}

func (s *scout) Answer(ctx context.Context, p world.Prompt) (json.RawMessage, error) {
	f, fresh := s.claim(ctx, p)
	if f == nil {
		s.stop()
		return nil, errAway
	}
	if fresh {
		if f.answer, f.err = s.server.askPatiently(ctx, p, s.link.timeout); f.err != nil {
			s.link.forget(f)
		}
		close(f.done)
	}
	if <-f.done; f.err != nil {
		s.stop()
	}
	return f.answer, f.err
}

// claim returns a prompt's forethought, and whether it is still to be asked. It returns nil if no more may be.
func (s *scout) claim(ctx context.Context, p world.Prompt) (f *forethought, fresh bool) {
	l := s.link
	l.mu.Lock()
	defer l.mu.Unlock()
	if i := l.foreseen(s.server, p); i >= 0 {
		return l.thought[i], false
	}
	if s.asked++; ctx.Err() != nil || s.asked > mostAhead {
		return nil, false
	}
	f = &forethought{server: s.server, prompt: p, done: make(chan struct{})}
	l.thought = append(l.thought[max(0, len(l.thought)+1-mostKept):], f)
	return f, true
}

func (l *Link) forget(f *forethought) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.thought = slices.DeleteFunc(l.thought, func(other *forethought) bool { return other == f })
}

// ask gives play the answer that was asked for ahead, if there is one. If not, the server is play's alone.
func (l *Link) ask(ctx context.Context, s *server, p world.Prompt) (json.RawMessage, error) {
	var f *forethought
	l.mu.Lock()
	if i := l.foreseen(s, p); i >= 0 {
		f = l.thought[i]
	} else {
		l.stopAhead()
	}
	l.mu.Unlock()
	if f == nil {
		return s.askPatiently(ctx, p, l.timeout)
	}
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-f.done:
	}
	if l.forget(f); errors.Is(f.err, context.Canceled) {
		return s.askPatiently(ctx, p, l.timeout)
	}
	return f.answer, f.err
}
