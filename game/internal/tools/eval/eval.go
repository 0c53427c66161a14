// Package eval measures a model on a fixed set of decisions in each role, put to
// it by real Planners.
package eval

import (
	"context"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"time"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/script"
	"countersign/internal/scenario"
	"countersign/oracle"
)

//go:embed halt.yaml
var halt []byte

// Roles are the roles that are measured, in order.
var Roles = []world.Role{
	world.RoleAgent, world.RoleDayPlanner, world.RoleReplan, world.RoleAdvisor, world.RoleEvaluator, world.RoleHear,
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
	Roles    map[world.Role]*Figures `json:"roles"`
	Reworded int                     `json:"-"` // of the Agent's replies, those that were not the authored line
	Heard    int                     `json:"-"` // of Hear's lines, those taken for what they meant
}

// Run measures a model, calling progress before each decision and at the end.
// It stops with the model's error if the server is of no use at all.
func Run(ctx context.Context, model world.Model, progress func(done, total int)) (Report, error) {
	d, err := scenario.Build(scenario.Source{Files: []scenario.File{{Name: "halt.yaml", Data: halt}}})
	if err != nil {
		return Report{}, err
	}
	r := Report{Roles: map[world.Role]*Figures{}}
	for _, role := range Roles {
		r.Roles[role] = &Figures{}
	}
	silences := 0
	for i, one := range decisions {
		progress(i, len(decisions))
		m := &meter{model: model, role: one.role}
		if err := r.decide(ctx, d, one, m); err != nil {
			return Report{}, fmt.Errorf("decision %d: %w", i+1, err)
		}
		if silences++; m.failure == nil {
			silences = 0
		} else if silences == mostSilences {
			return Report{}, m.failure
		}
		r.Roles[one.role].add(m.record, m.took)
	}
	progress(len(decisions), len(decisions))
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

func (r *Report) decide(ctx context.Context, d *world.Domain, one decision, m *meter) error {
	p, err := engine.Open(ctx, d, engine.Options{Seed: 1, Oracle: oracle.Memory{}})
	if err != nil {
		return err
	}
	for line := range strings.SplitSeq(one.after, ";") {
		if line != "" {
			if _, err := p.Dispatch(ctx, command(line)); err != nil {
				return err
			}
		}
	}
	authored, move := p.Fork(nil), command(one.move)
	if one.words != "" {
		move.Words = one.words
	}
	p.UseModel(m)
	switch one.role {
	case world.RoleAdvisor:
		p.Advise(ctx, move)
	case world.RoleHear:
		var candidates []world.Command
		for _, line := range nearest {
			candidates = append(candidates, command(line))
		}
		if heard, _ := p.Interpret(ctx, one.words, candidates); heard.String() == one.move && m.record.Answer != nil {
			r.Heard++
		}
	default:
		result, err := p.Dispatch(ctx, move)
		if err != nil {
			return err
		}
		if plain, err := authored.Dispatch(ctx, move); err == nil && one.role == world.RoleAgent && reworded(result, plain) {
			r.Reworded++
		}
	}
	if m.record == nil {
		return fmt.Errorf("the %s was asked nothing", one.role)
	}
	return ctx.Err()
}

// reworded reports whether someone took the default's stance in other words.
func reworded(with, without engine.Result) bool {
	for i, e := range with.Step.Events[:min(len(with.Step.Events), len(without.Step.Events))] {
		if plain := without.Step.Events[i]; e.Kind == world.EventSpeech && e.Rule == plain.Rule && e.Text != plain.Text {
			return true
		}
	}
	return false
}

func command(line string) world.Command {
	c, _ := script.Parse(line) // a bad line is a blank command, which Dispatch rejects
	return c
}
