package session

import (
	"context"

	"countersign/engine"
)

type hints struct{}

func (s *Session) hint(context.Context) []engine.Line { _ = s.hints; return nil }
