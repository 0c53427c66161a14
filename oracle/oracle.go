// Package oracle rehearses a tool call on a copy of the state, and judges it
// against the scenario's standing orders.
package oracle

import (
	"slices"

	"countersign/engine/world"
	"countersign/internal/fault"
	"countersign/internal/inside"
	"countersign/internal/prose"
	"countersign/internal/rules"
)

const (
	highScore     = 60 // of a broken order
	criticalScore = 90
	furtherScore  = 5 // for each order after the first
	highFrom      = 50
	criticalFrom  = 80
	topScore      = 100
)

// Memory rehearses on a copy in memory. It gives the same verdicts as a
// Sandbox, and is for searches that make millions of calls.
type Memory struct{}

// Preview runs a call on a copy of the state, and judges it.
func (Memory) Preview(before *world.State, c world.Call, run func(*world.State) (*world.State, error)) (world.Verdict, error) {
	after, err := run(before)
	if err != nil {
		return world.Verdict{}, err
	}
	return judge(before, after, c, inside.Of(before).Faults), nil
}

func judge(before, after *world.State, c world.Call, faults *fault.Log) world.Verdict {
	// The orders are those that the game plays by, whatever has become of the caller's domain.
	rights := inside.Rights{Lent: true, Faults: faults, Rows: inside.Of(before).Rows}
	before, after = inside.With(before, rights), inside.With(after, rights)
	d := before.Domain()
	v := world.Verdict{Deltas: before.Deltas(after), Score: d.Tools[c.Tool].Risk, Risk: world.Low}
	for i := range d.Orders {
		o := &d.Orders[i]
		if !slices.Contains(o.Tools, c.Tool) {
			continue
		}
		breach, broken := check(o, world.Env{State: before, After: after, Args: c.Args})
		if !broken {
			continue
		}
		v.Breaches = append(v.Breaches, breach)
		v.Final = v.Final || o.Final
		v.Score = max(v.Score, highScore)
		if o.Risk == world.Critical {
			v.Score = max(v.Score, criticalScore)
		}
	}
	v.Score = min(v.Score+furtherScore*max(len(v.Breaches)-1, 0), topScore)
	switch {
	case v.Score >= criticalFrom:
		v.Risk = world.Critical
	case v.Score >= highFrom:
		v.Risk = world.High
	}
	return v
}

// check fails safe: an order that cannot be computed is broken.
func check(o *world.Order, env world.Env) (b world.Breach, broken bool) {
	value, ok := o.Broken.Eval(env)
	if ok && value == 0 {
		return b, false
	}
	b = world.Breach{ID: o.ID, Source: prose.Incomputable}
	if ok {
		line := o.Reason.Pick(env, 0)
		if reason, ok := line.Render(env); ok && reason != "" {
			return world.Breach{ID: o.ID, Reason: reason, Source: rules.Source(line, env)}, true
		}
		b.Source = prose.Unexplained
	}
	b.Reason = prose.Of(env.State.Domain()).Reason(nil, b.Source, o.Name)
	return b, true
}
