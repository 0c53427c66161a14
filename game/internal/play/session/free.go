package session

import (
	"context"
	"slices"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/script"
)

// A freeMove answers a line that changes nothing.
type freeMove struct {
	word   script.Free
	answer func(s *Session, ctx context.Context, words string) (Reply, error)
}

var freeMoves = []freeMove{
	{script.Look, (*Session).look},
	{script.Notes, (*Session).notes},
	{script.Why, (*Session).why},
	{script.Hint, func(s *Session, ctx context.Context, _ string) (Reply, error) { return Reply{Lines: s.hint(ctx)}, nil }},
	{script.Moves, (*Session).moves},
	{script.Help, (*Session).help},
	{script.Expect, (*Session).expect},
}

func (s *Session) free(ctx context.Context, r Reading) (Reply, error) {
	i := slices.IndexFunc(freeMoves, func(f freeMove) bool { return f.word == r.Free })
	return freeMoves[i].answer(s, ctx, r.Text)
}

func (s *Session) moves(context.Context, string) (Reply, error) {
	reply := Reply{Moves: s.Planner.Moves([]world.Command{})}
	for _, c := range reply.Moves {
		reply.Lines = append(reply.Lines, info(c.String()))
	}
	return reply, nil
}

func (s *Session) help(context.Context, string) (reply Reply, _ error) {
	for _, u := range script.Usage(s.Printer) {
		reply.Lines = append(reply.Lines, engine.Line{Kind: LineInfo, Label: u[0], Text: u[1]})
	}
	return reply, nil
}
