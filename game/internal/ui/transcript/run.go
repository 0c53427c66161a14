// Package transcript plays a script of moves, and prints what comes of each as text or as JSON.
package transcript

import (
	"bufio"
	"context"
	"errors"
	"io"

	"countersign/game/internal/play/profile"
	"countersign/game/internal/play/script"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
	"countersign/internal/text"
)

// Options are what a script is played with.
type Options struct {
	Session *session.Session
	Notices []string // that came of opening the game
	Script  io.Reader
	Path    string // the script's, for errors
	Strict  bool   // stop at a rejected move
	JSON    bool
}

// Run plays the script to its end, or to the first line that fails.
func Run(ctx context.Context, p *profile.Profile, o Options) error {
	t := &transcript{out: p.Out, notices: p.Err, json: o.JSON, session: o.Session}
	if err := t.open(o.Notices); err != nil {
		return err
	}
	lines := bufio.NewScanner(text.Decode(o.Script))
	lines.Buffer(nil, script.MostBytes+len("\r\n"))
	n := 1
	for ; lines.Scan(); n++ {
		line := lines.Text()
		if word, _, err := script.Split(line); err == nil && word == "" {
			continue
		}
		out, err := t.session.Script(ctx, line)
		if errors.Is(err, session.ErrExpect) {
			out.Rejected = p.Printer.Explain(err)
		} else if err != nil {
			return lang.M("transcript.not_made", lang.Text("path", o.Path), lang.Int("line", n), lang.Cause("cause", err))
		}
		if err := t.print(text.Line(line), out); err != nil {
			return err
		}
		if err != nil || (o.Strict && out.Rejected != "") {
			return lang.M("transcript.stopped", lang.Text("path", o.Path), lang.Int("line", n), lang.Text("reason", out.Rejected))
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return lang.M("transcript.too_long", lang.Text("path", o.Path), lang.Int("line", n))
	}
	return lines.Err()
}
