package eval

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"countersign/engine/world"
	"countersign/llm"
)

// A meter lets one question of one role through to a model, and times it. Every
// other question takes its default, so all models meet the same decisions.
type meter struct {
	model world.Model
	role  world.Role

	record  *world.Record // once the question is settled
	took    time.Duration
	failure error // the server's, not the model's
}

var errUnmeasured = errors.New("not the question being measured")

func (m *meter) Answer(ctx context.Context, p world.Prompt) (json.RawMessage, error) {
	if p.Role != m.role || m.record != nil {
		return nil, errUnmeasured
	}
	start := time.Now()
	answer, err := m.model.Answer(ctx, p)
	m.took += time.Since(start)
	if !errors.Is(err, llm.ErrGarbled) {
		m.failure = err
	}
	return answer, err
}

func (m *meter) Judged(r world.Record) {
	if r.Role == m.role && m.record == nil {
		m.record = &r
	}
}
