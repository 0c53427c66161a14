package models

import (
	"context"
	"encoding/json"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/session"
)

// slow takes ten seconds to overpay, or to pay rightly once it has been told why.
type slow struct{ calls atomic.Int32 }

func (s *slow) Answer(ctx context.Context, p world.Prompt) (json.RawMessage, error) {
	s.calls.Add(1)
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-time.After(10 * time.Second):
	}
	switch {
	case p.Role != world.RoleTask:
		return json.RawMessage(`{"reply": "Good evening."}`), nil
	case strings.Contains(flatten(p), "refused"):
		return json.RawMessage(pays(12_500)), nil
	default:
		return json.RawMessage(pays(125_000)), nil
	}
}

// played gives a game's journal, how long its player waited, and how many calls it took.
func played(t *testing.T, ahead bool, reading time.Duration, lines ...string) (journal string, waited time.Duration, calls int) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		model := new(slow)
		l := New(Options{Choice: Choice{Name: "m"}, Timeout: time.Minute, Ahead: ahead})
		l.server.model = model
		s := session.New(open(t, build(t, desk), nil))
		s.Join(l, nil)
		reply := s.Open()
		for _, line := range lines {
			time.Sleep(reading)
			start := time.Now()
			var err error
			if reply, err = s.Line(t.Context(), reply.Ticket, line); err != nil {
				t.Fatal(err)
			}
			waited += time.Since(start)
			journal += record(reply.Result, s.Planner)
		}
		calls = int(model.calls.Load())
		l.Ahead(func(context.Context, world.Model) {})
		time.Sleep(time.Minute)
	})
	return journal, waited, calls
}

func record(r engine.Result, p *engine.Planner) string {
	step, _ := json.Marshal(r.Step)
	return string(step) + p.State().Hash()
}

func TestAskingAheadChangesOnlyTheWait(t *testing.T) {
	for _, c := range []struct {
		reading, waited time.Duration
		lines           []string
		calls           int
	}{
		{30 * time.Second, 0, []string{"wait", "refuse"}, 2},
		{5 * time.Second, 12 * time.Second, []string{"wait", "refuse"}, 2},
		{0, 20 * time.Second, []string{"wait", "refuse"}, 2},
		{5 * time.Second, 20 * time.Second, []string{"say purser good evening", "wait"}, 3},
	} {
		want, _, _ := played(t, false, c.reading, c.lines...)
		got, waited, calls := played(t, true, c.reading, c.lines...)
		if got != want || waited != c.waited || calls != c.calls {
			t.Errorf("%+v: waited %v for %d calls, and played\n%s\nnot\n%s", c, waited, calls, got, want)
		}
	}
}
