package host

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"runtime"
	"runtime/debug"
	"time"

	"golang.org/x/text/language"

	"countersign/internal/lang"
)

// A Caller is who has come, as a front end knows them.
type Caller struct {
	ID       ID
	Address  netip.Addr
	Language language.Tag
}

// Visit runs one request of a visitor's, after any other of theirs. Their game stays open for the next until they
// have been idle. The Visitor, and its session, may be used only until do returns. A panic in do ends only this visit.
func (h *Host) Visit(ctx context.Context, c Caller, do func(*Visitor) error) error {
	v, err := h.admit(c, nil)
	if err != nil {
		return err
	}
	defer h.release(v)
	h.clerks.run(h.open, func() { err = v.attend(ctx, c, do) })
	return err
}

// Stay is a Visit that lasts as long as a connection, and closes the game after it. Its context ends, with a cause that
// may be shown, when the same visitor comes again or the host closes. A guest cannot come again, so their games are removed.
func (h *Host) Stay(ctx context.Context, c Caller, do func(context.Context, *Visitor) error) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	v, err := h.admit(c, cancel)
	if err != nil {
		return err
	}
	defer h.release(v)
	return v.attend(ctx, c, func(v *Visitor) error {
		defer v.close()
		if v.id.IsGuest() {
			defer v.remove()
		}
		return do(ctx, v)
	})
}

// admit finds room for a visitor, if need be by closing games that have been left for a while.
func (h *Host) admit(c Caller, end context.CancelCauseFunc) (*Visitor, error) {
	v, err := h.enter(c, end)
	if errors.Is(err, lang.M("host.full")) && h.closeIdle(time.Now().Add(-crowdedIdle)) > 0 {
		return h.enter(c, end)
	}
	return v, err
}

func (h *Host) enter(c Caller, end context.CancelCauseFunc) (*Visitor, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	v, t := h.visitors[c.ID], h.tallyOf(c.Address)
	switch {
	case !h.Healthy():
		return nil, refusal(lang.M("host.stopping"))
	case !t.requests.Allow():
		return nil, h.refuse(lang.M("host.too_fast"), c.Address)
	case v != nil: // who goes on counting where they first came from
	case h.limits.PerAddress > 0 && t.visitors >= h.limits.PerAddress:
		return nil, h.refuse(lang.M("host.many_visitors"), c.Address)
	case len(h.visitors) >= h.limits.Visitors:
		return nil, h.refuse(lang.M("host.full"), c.Address)
	default:
		v = h.newVisitor(c.ID, t)
		h.visitors[c.ID] = v
		t.visitors++
	}
	if end != nil {
		v.turnOut(lang.M("host.elsewhere"))
		v.endStay = end
	}
	v.callers++
	h.visiting.Add(1)
	return v, nil
}

// turnOut needs the host's lock.
func (v *Visitor) turnOut(why error) {
	if v.endStay != nil {
		v.endStay(why)
	}
}

// release forgets a visitor who has no game open, so that looking at the stories takes nobody's place.
func (h *Host) release(v *Visitor) {
	defer h.visiting.Done()
	h.mu.Lock()
	defer h.mu.Unlock()
	v.callers--
	if v.seen = time.Now(); v.callers == 0 && v.session == nil {
		delete(h.visitors, v.id)
		v.tally.visitors--
	}
}

func (v *Visitor) attend(ctx context.Context, c Caller, do func(*Visitor) error) (err error) {
	select {
	case v.turn <- struct{}{}:
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	defer func() { <-v.turn }()
	defer func() {
		if cause := recover(); cause != nil {
			v.host.Panicked(cause)
			v.close() // what is in memory cannot be trusted, and the save is whole
			err = errFailed
		}
	}()
	v.address, v.locale = c.Address, c.Language
	v.speak(c.Language)
	return do(v)
}

// Panicked logs a panic that was recovered. Only the runtime's own words are sure to hold nothing that was typed.
func (h *Host) Panicked(cause any) {
	what := fmt.Sprintf("%T", cause)
	if fault, ok := cause.(runtime.Error); ok {
		what = fault.Error()
	}
	h.Log.Error("panic", "cause", what, "stack", string(debug.Stack()))
}

// closeIdle closes the games of those not seen since a time, and says how many.
func (h *Host) closeIdle(since time.Time) int {
	var idle []*Visitor
	h.mu.Lock()
	for _, v := range h.visitors {
		if v.callers == 0 && !v.seen.After(since) {
			v.turn <- struct{}{} // which is free, as nobody is calling
			v.callers++
			h.visiting.Add(1)
			idle = append(idle, v)
		}
	}
	h.mu.Unlock()
	for _, v := range idle {
		v.close()
		<-v.turn
		h.release(v)
	}
	return len(idle)
}
