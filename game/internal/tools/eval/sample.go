package eval

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"countersign/engine/world"
)

// Sample puts one real reply to a model, and says how long it took and whether its answer could be used.
func Sample(ctx context.Context, model world.Model) (took time.Duration, usable bool, err error) {
	set := Tuning
	set.decisions = set.decisions[:1]
	failing := &firstFailure{Model: model}
	r, err := Run(ctx, failing, set, func(int, int) {})
	if err = cmp.Or(err, failing.err); err != nil {
		return 0, false, err
	}
	reply := r.Roles[set.decisions[0].role]
	return time.Duration(reply.P50) * time.Millisecond, reply.Fallbacks == 0, nil
}

// A firstFailure keeps the error that a Planner would play on through.
type firstFailure struct {
	world.Model
	err error
}

func (f *firstFailure) Answer(ctx context.Context, p world.Prompt) (json.RawMessage, error) {
	answer, err := f.Model.Answer(ctx, p)
	f.err = cmp.Or(f.err, err)
	return answer, err
}
