package host

import (
	"context"
	"errors"
	"time"

	"countersign/engine"
	"countersign/internal/lang"
)

// A steward holds a visitor's session to the limits, whichever front end it is in.
type steward struct{ *Visitor }

func (s steward) Move(play func() error) error {
	if err := s.beginMove(); err != nil {
		return engine.Rejection(s.Printer().Explain(err))
	}
	defer s.host.moving.Done()
	defer context.AfterFunc(s.host.open, s.link.Skip)() // a host that is stopping cannot wait for a model
	err := play()
	if _, rejected := errors.AsType[engine.Rejection](err); rejected {
		return err
	}
	s.looker = false
	s.measureSave()
	return s.hide(err)
}

func (s steward) beginMove() error {
	h := s.host
	if err := s.room(h.limits.VisitorBytes, h.limits.DiskBytes); err != nil {
		return err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case !h.Healthy():
		return lang.M("host.stopping")
	case !s.tally.moves.Allow():
		return h.refuse(lang.M("host.too_fast"), s.address)
	}
	h.moving.Add(1)
	return nil
}

func (s steward) Search(ctx context.Context, search func(context.Context)) error {
	select {
	case s.host.hints <- struct{}{}:
	case <-ctx.Done():
		return lang.M("hint.cut_short")
	case <-time.After(hintWait):
		return s.host.refuse(lang.M("host.many_hints"), s.address)
	}
	defer func() { <-s.host.hints }()
	ctx, cancel := context.WithTimeout(ctx, longestHint)
	defer cancel()
	defer context.AfterFunc(s.host.open, cancel)()
	search(ctx)
	return nil
}
