package session

import (
	"context"
	"errors"
	"fmt"

	"countersign/engine/world"
	"countersign/internal/scenario"
)

// ErrExpect is wrapped by the error for an `expect` that does not hold. Only testers see it.
var ErrExpect = errors.New("expectation failed")

func (s *Session) expect(_ context.Context, condition string) (Reply, error) {
	state := s.Planner.State()
	e, err := scenario.Condition(state.Domain(), condition)
	if err != nil {
		return Reply{}, fmt.Errorf("%w, as it cannot be read: %w", ErrExpect, err)
	}
	env := world.Env{State: state}
	if e.Holds(env) {
		return Reply{}, nil
	}
	return Reply{}, fmt.Errorf("%w: %s%s", ErrExpect, condition, found(e, env))
}

// found gives the value that made a comparison false.
func found(e *world.Expr, env world.Env) string {
	if e.Op == world.OpAnd {
		for _, term := range e.Args {
			if !term.Holds(env) {
				return found(term, env)
			}
		}
	}
	if e.Op < world.OpEq || e.Op > world.OpGe || e.Args[0].Source == "" {
		return ""
	}
	side := e.Args[0]
	v, ok := side.Eval(env)
	if !ok || side.Source == e.Source || (side.Type == world.Symbol && int(v) >= len(env.State.Domain().Symbols)) {
		return ""
	}
	return fmt.Sprintf(" (%s is %s)", side.Source, env.State.Domain().Format(side.Type, v))
}
