// Package runner plays a script on a session, for `run`, `test` and `play --from`.
package runner

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"strings"

	"countersign/engine/world"
	"countersign/game/internal/play/script"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
	"countersign/internal/text"
)

var errBadAnswer = lang.M("transcript.bad_answer")

// A Script is lines to be played.
type Script struct {
	Path string // for errors

	lines   *bufio.Scanner
	n       int      // of the last line given out
	ahead   []string // read by Head, and not yet played
	answers Answers  // for the next move
	begun   bool     // a move has been played
}

// New reads nothing yet, so a program on a pipe can wait for the opening.
func New(path string, from io.Reader) *Script {
	s := &Script{Path: path, lines: bufio.NewScanner(text.Decode(from))}
	s.lines.Buffer(nil, script.MostBytes+len("\r\n"))
	return s
}

func isMove(line string) bool {
	word, _, err := script.Split(line)
	return err != nil || word != ""
}

// mostHead is how many lines are looked at before the game is opened.
const mostHead = 1_000

// Head reads up to the first move. It returns the first comment, and the answers of the opening, if there are any.
func (s *Script) Head() (comment string, opening world.Model) {
	var pending Answers
	for len(s.ahead) < mostHead && s.lines.Scan() {
		line := s.lines.Text()
		if s.ahead = append(s.ahead, line); isMove(line) {
			break
		}
		switch taken, _ := pending.take(line); { // a bad one is reported as it is played
		case taken:
		case strings.TrimSpace(line) == "" && pending.Waiting != nil && opening == nil:
			opening = &Answers{pending.Waiting}
			clear(s.ahead) // they are all comments, and now spent
		case comment == "":
			comment = text.Line(line)
		}
	}
	return comment, opening
}

func (s *Script) next() (line string, ok bool) {
	switch {
	case len(s.ahead) > 0:
		line, s.ahead = s.ahead[0], s.ahead[1:]
	case s.lines.Scan():
		line = s.lines.Text()
	default:
		return "", false
	}
	s.n++
	return line, true
}

func (s *Script) failed(line int, why string) error {
	return lang.M("transcript.stopped", lang.Text("path", s.Path), lang.Int("line", line), lang.Text("reason", why))
}

// Play plays the script to its end, or to an expectation that fails. Strictly, it
// also stops at a rejection, unless the next line expects one. each is given every reply.
func (s *Script) Play(ctx context.Context, game *session.Session, strict bool, each func(line string, r session.Reply) error) error {
	var rejection error // of the last line, if that must now be expected
	for line, ok := s.next(); ok && ctx.Err() == nil; line, ok = s.next() {
		if !isMove(line) {
			if err := s.comment(game, line); err != nil {
				return err
			}
			continue
		}
		if rejection != nil && !session.ExpectsRejection(line) {
			return rejection
		}
		reply, err := s.play(ctx, game, line)
		unmet := errors.Is(err, session.ErrExpect)
		if unmet {
			reply.Rejected = game.Printer.Explain(err)
		} else if err != nil {
			return lang.M("transcript.not_made", lang.Text("path", s.Path), lang.Int("line", s.n), lang.Cause("cause", err))
		}
		if err := each(text.Line(line), reply); err != nil {
			return err
		}
		if rejection = nil; unmet {
			return s.failed(s.n, reply.Rejected)
		} else if strict && reply.Rejected != "" {
			rejection = s.failed(s.n, reply.Rejected)
		}
	}
	if rejection == nil && errors.Is(s.lines.Err(), bufio.ErrTooLong) {
		return lang.M("transcript.too_long", lang.Text("path", s.Path), lang.Int("line", s.n+1))
	}
	return cmp.Or(rejection, s.lines.Err(), ctx.Err())
}

func (s *Script) comment(game *session.Session, line string) error {
	if _, err := s.answers.take(line); err != nil {
		return s.failed(s.n, game.Printer.Explain(err))
	}
	// Only a script on a pipe gets here with the opening's answers, and that is over.
	if strings.TrimSpace(line) == "" && s.answers.Waiting != nil && !s.begun {
		return s.failed(s.n-1, game.Printer.Say("transcript.opening_answers"))
	}
	return nil
}

// play lends the answers that wait to one move, in the model's place.
func (s *Script) play(ctx context.Context, game *session.Session, line string) (session.Reply, error) {
	if s.begun = true; s.answers.Waiting == nil || session.Expects(line) {
		return game.Script(ctx, line)
	}
	defer game.Understudy(&Answers{s.answers.Waiting})()
	s.answers.Waiting = nil
	return game.Script(ctx, line)
}
