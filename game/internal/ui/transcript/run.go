// Package transcript plays a script of moves, and prints what comes of each as text or as JSON.
package transcript

import (
	"context"

	"countersign/game/internal/play/profile"
	"countersign/game/internal/play/runner"
	"countersign/game/internal/play/session"
)

// Options are what a script is played with.
type Options struct {
	Session *session.Session
	Notices []string // that came of opening the game
	Script  *runner.Script
	Strict  bool // stop at a rejected move that is not expected
	JSON    bool
}

// Run plays the script to its end, or to the first line that fails.
func Run(ctx context.Context, p *profile.Profile, o Options) error {
	t := &transcript{out: p.Out, notices: p.Err, json: o.JSON, session: o.Session}
	if err := t.open(o.Notices); err != nil {
		return err
	}
	return o.Script.Play(ctx, o.Session, o.Strict, t.print)
}
