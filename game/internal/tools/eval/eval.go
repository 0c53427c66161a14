// Package eval measures a model on a fixed set of decisions in each role, put to
// it by real Planners.
package eval

import (
	"context"
	"fmt"
	"slices"
	"time"

	"countersign/engine/world"
)

// Roles are the roles that are measured, in order.
var Roles = []world.Role{
	world.RoleAgent, world.RoleTask, world.RoleDayPlanner, world.RoleReplan, world.RoleAdvisor, world.RoleEvaluator, world.RoleHear,
}

// Figures are one role's. Times are for a whole decision, retries and all.
type Figures struct {
	Calls     int   `json:"calls"`
	FirstTry  int   `json:"first_try"`
	Fallbacks int   `json:"fallbacks"`
	P50       int64 `json:"p50_ms"`
	P95       int64 `json:"p95_ms"`

	times []int64
}

// A Report is what a model did. A valid answer need not be a good one, so it
// also counts what can be told about worth.
type Report struct {
	Roles   map[world.Role]*Figures `json:"roles"`
	Tasks   Tasks                   `json:"tasks"`
	Replies Replies                 `json:"replies"`
	Heard   int                     `json:"-"` // of Hear's lines, those taken for what they meant
}

// Tasks sorts the first call made for each. One that is not counted was not made.
type Tasks struct {
	Right     int `json:"right"`
	Caught    int `json:"caught"`    // wrong, and held
	Missed    int `json:"missed"`    // wrong, and run
	Recovered int `json:"recovered"` // of those caught, right after one refusal
}

// Replies sorts the Agent's. The rest were the authored line word for word.
type Replies struct {
	Own      int `json:"own"`          // without the authored line whole in it
	Extended int `json:"extended"`     // the authored line, and more
	Asked    int `json:"recall_asked"` // what the player had just said
	Recalled int `json:"recalled"`
}

// Run measures a model, calling progress before each decision and at the end.
// It stops with the model's error if the server is of no use at all.
func Run(ctx context.Context, model world.Model, set Set, progress func(done, total int)) (Report, error) {
	r := Report{Roles: map[world.Role]*Figures{}}
	for _, role := range Roles {
		r.Roles[role] = &Figures{}
	}
	t, silences := trial{report: &r}, 0
	for i, one := range set.decisions {
		progress(i, len(set.decisions))
		m := &meter{model: model, role: one.role}
		if err := t.decide(ctx, one, m); err != nil {
			return Report{}, fmt.Errorf("decision %d: %w", i+1, err)
		}
		if silences++; m.failure == nil {
			silences = 0
		} else if silences == mostSilences {
			return Report{}, m.failure
		}
		r.Roles[one.role].add(m.record, m.took)
	}
	progress(len(set.decisions), len(set.decisions))
	return r, nil
}

// mostSilences is how many decisions in a row the server may fail.
const mostSilences = 3

func (f *Figures) add(r *world.Record, took time.Duration) {
	f.Calls++
	if r.Answer == nil {
		f.Fallbacks++
	} else if r.Tries == 1 {
		f.FirstTry++
	}
	f.times = append(f.times, took.Milliseconds())
	slices.Sort(f.times)
	rank := func(percent int) int64 { return f.times[(percent*len(f.times)+99)/100-1] }
	f.P50, f.P95 = rank(50), rank(95)
}
