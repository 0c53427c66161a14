// Package session is what every front end plays through: it reads typed lines,
// answers the free moves, and passes the rest to the Planner.
package session

import (
	"context"
	"errors"
	"fmt"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/hear"
	"countersign/game/internal/play/script"
	"countersign/internal/lang"
	"countersign/internal/scenario"
)

// A Session is one game being played. It is for one goroutine at a time.
type Session struct {
	Planner    *engine.Planner
	Printer    *lang.Printer // nil is English
	ShowFaults bool          // the player is the scenario's author

	ear   *hear.Ear
	to    string // the person last spoken to
	view  *engine.View
	hints hints
}

// New starts a session on a game.
func New(p *engine.Planner) *Session {
	return &Session{Planner: p, ear: hear.New(p.State().Domain())}
}

// View returns the player's view. It is made once for each step, and must not be changed.
func (s *Session) View() *engine.View {
	if s.view == nil {
		s.view = new(s.Planner.View())
	}
	return s.view
}

// LineAdvice and LineHint are the kinds of line that a session adds to the engine's.
const (
	LineAdvice engine.LineKind = "advice"
	LineHint   engine.LineKind = "hint"
	LineInfo   engine.LineKind = "info" // the answer to any other free move
)

// An Outcome is what a line came to.
type Outcome struct {
	Lines    []engine.Line
	Rejected string          // why, if it was; it cost nothing
	Result   engine.Result   // set if the Planner played a move
	Moves    []world.Command // after `moves`
}

// ErrExpect is wrapped by the error for an `expect` that does not hold.
var ErrExpect = errors.New("expectation failed")

// Script plays one script line, in which free text needs `say` and advice is
// only a line of output. No model is asked what it meant, since the guess would
// be played unseen. An error means that the run cannot go on.
func (s *Session) Script(ctx context.Context, line string) (Outcome, error) {
	r, answers := s.answer(line)
	if !answers {
		parsed, err := script.Parse(line)
		if err != nil {
			return Outcome{Rejected: err.Error()}, nil
		}
		r = s.reading(line, parsed)
	}
	advice := ""
	if r.Problem == "" && r.Command.Verb != "" {
		advice = s.Planner.Advise(ctx, r.Command)
	}
	out, err := s.Play(ctx, r)
	if advice != "" && out.Rejected == "" {
		out.Lines = append([]engine.Line{{Kind: LineAdvice, Label: "Advisor", Text: advice}}, out.Lines...)
	}
	return out, err
}

// Play plays a reading. An error is a fault of the machine or a failed
// `expect`, and the move was not made.
func (s *Session) Play(ctx context.Context, r Reading) (Outcome, error) {
	switch {
	case r.Problem != "":
		return Outcome{Rejected: r.Problem}, nil
	case r.Free == script.Expect:
		return Outcome{}, s.expect(r.Text)
	case r.Free != "":
		return s.free(ctx, r.Free, r.Text), nil
	case r.Command.Verb == "":
		return Outcome{}, nil
	}
	result, err := s.Planner.Dispatch(ctx, r.Command)
	if rejection, ok := errors.AsType[engine.Rejection](err); ok {
		return Outcome{Rejected: string(rejection)}, nil
	}
	if err != nil {
		return Outcome{}, err
	}
	if result.Changed {
		s.view = nil
	}
	if r.Command.Person != "" {
		s.to = r.Command.Person
	}
	out := Outcome{Lines: append(s.faultLines(), result.Lines()...), Result: result}
	if r.Command.Verb == world.VerbSay {
		if r.Doubt != "" {
			out.Lines = append(out.Lines, engine.Line{Kind: LineInfo, Text: r.Doubt})
		}
		for _, c := range r.Candidates {
			out.Lines = append(out.Lines, engine.Line{Kind: LineInfo, Label: "Did you mean", Text: c.Command.String()})
		}
	}
	return out, nil
}

func (s *Session) expect(condition string) error {
	state := s.Planner.State()
	e, err := scenario.Condition(state.Domain(), condition)
	if err != nil {
		return fmt.Errorf("%w, as it cannot be read: %w", ErrExpect, err)
	}
	env := world.Env{State: state}
	if e.Holds(env) {
		return nil
	}
	return fmt.Errorf("%w: %s%s", ErrExpect, condition, found(e, env))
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
