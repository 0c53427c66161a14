package models

import (
	"context"
	"encoding/json"
	"time"

	"countersign/engine/world"
)

const (
	loadTimeouts = 10              // how many times as long as an answer a model may take to load
	staysLoaded  = 5 * time.Minute // Ollama's default, and the least that a server is likely to keep one
)

type answered struct {
	answer json.RawMessage
	err    error
}

// askPatiently stops waiting at the limit or when play does, but may leave the
// request running: a server gives up loading a model when its client goes, so
// one that loads slowly would never finish. At most one request is left so.
func (s *server) askPatiently(ctx context.Context, p world.Prompt, limit time.Duration) (json.RawMessage, error) {
	request, abandon := context.WithCancel(context.WithoutCancel(ctx))
	done, timer := make(chan answered, 1), time.NewTimer(limit)
	defer timer.Stop()
	go func() {
		defer abandon()
		answer, err := s.ask(request, p, loadTimeouts*limit)
		done <- answered{answer, err}
	}()
	err := errSlow
	select {
	case a := <-done:
		return a.answer, a.err
	case <-timer.C:
	case <-ctx.Done():
		err = ctx.Err()
	}
	if s.warm() || !s.loading.CompareAndSwap(false, true) {
		abandon()
	} else {
		context.AfterFunc(request, func() { s.loading.Store(false) })
	}
	return nil, err
}

func (s *server) warm() bool {
	last := s.lastAnswer.Load()
	return last != nil && time.Since(*last) < staysLoaded
}
