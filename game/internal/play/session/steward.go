package session

import (
	"context"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/tools/prove"
)

// A Steward shares out a machine among its players. Each method runs the work that it is given, or says why not.
type Steward interface {
	// Move refuses with an engine.Rejection. Otherwise it returns play's error, or one that the player may see in its place.
	Move(play func() error) error
	// Search is for a hint.
	Search(ctx context.Context, search func(context.Context)) error
}

func (s *Session) stewarded(ctx context.Context, c world.Command) (result engine.Result, err error) {
	if s.Steward == nil {
		return s.Planner.Dispatch(ctx, c)
	}
	err = s.Steward.Move(func() (err error) {
		result, err = s.Planner.Dispatch(ctx, c)
		return err
	})
	return result, err
}

func (s *Session) search(ctx context.Context) (path []prove.Step, refused error) {
	if s.Steward == nil {
		return prove.Next(ctx, s.Planner), nil
	}
	refused = s.Steward.Search(ctx, func(ctx context.Context) { path = prove.Next(ctx, s.Planner) })
	return path, refused
}
