package session

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/game/internal/play/script"
	"countersign/internal/scenario"
	"countersign/internal/text"
)

const expectWord Free = "expect"

// ErrExpect is wrapped by the error for an `expect` that does not hold. Only testers see it.
var ErrExpect = errors.New("expectation failed")

// Expects reports whether a script's line is an `expect`.
func Expects(line string) bool {
	word, _, _ := script.Split(line)
	return Free(word) == expectWord
}

// ExpectsRejection reports whether a script's line is one that a rejection may come before.
func ExpectsRejection(line string) bool {
	_, condition, _ := script.Split(line)
	return Expects(line) && strings.Contains(strings.ToLower(strings.ReplaceAll(condition, " ", "")), "rejected()")
}

// Understudy has another model answer, until the function that it returns is called.
func (s *Session) Understudy(m world.Model) (leave func()) {
	s.Planner.UseModel(m)
	return func() {
		if s.Planner.UseModel(nil); s.link != nil {
			s.Planner.UseModel(s.link.Model())
		}
	}
}

// past is what an expectation can know beside the state.
func (s *Session) past() scenario.Past {
	past := scenario.Past{Rejected: s.last.Rejected != ""}
	for _, line := range slices.Concat(s.last.Lines, s.last.Terms) {
		past.Shown += text.Line(s.Plain(line)) + " "
	}
	if past.Shown += text.Line(s.last.Rejected); s.View().Night != nil {
		past.Ended = s.View().Night.ID
	}
	return past
}

func (s *Session) expect(_ context.Context, condition string) (Reply, error) {
	state := s.Planner.State()
	e, err := scenario.Expectation(state.Domain(), condition, s.past)
	if err != nil {
		return Reply{}, fmt.Errorf("%w, as it cannot be read: %w", ErrExpect, err)
	}
	env := world.Env{State: state}
	if e.Holds(env) {
		return Reply{}, nil
	}
	if values := s.found(e, env); values != nil {
		condition += " (" + strings.Join(values, ", ") + ")"
	}
	return Reply{}, fmt.Errorf("%w: %s", ErrExpect, condition)
}

// found gives the values that made a condition false.
func (s *Session) found(e *world.Expr, env world.Env) (values []string) {
	switch name, _, _ := strings.Cut(strings.ToLower(e.Source), "("); {
	case e.Op == world.OpConst:
		return s.foundBefore(strings.TrimSpace(name))
	case e.Op == world.OpAnd && len(e.Args) > 0 && e.Args[0].Source != e.Source:
		unmet := e.Args[slices.IndexFunc(e.Args, func(term *world.Expr) bool { return !term.Holds(env) })]
		if values = s.found(unmet, env); values == nil {
			return []string{unmet.Source + " does not hold"}
		}
	case e.Op == world.OpOr:
		for _, term := range e.Args {
			values = append(values, s.found(term, env)...)
		}
	case e.Op >= world.OpEq && e.Op <= world.OpGe:
		for _, side := range e.Args {
			if side.Op != world.OpConst && side.Source != e.Source {
				values = append(values, side.Source+" "+valueOf(side, env))
			}
		}
	}
	return slices.Compact(values)
}

func valueOf(e *world.Expr, env world.Env) string {
	if v, ok := e.Eval(env); ok {
		return "is " + env.State.Domain().Format(e.Type, v)
	}
	return "cannot be computed"
}

// foundBefore says what one of the functions that read the past found there.
func (s *Session) foundBefore(function string) []string {
	const mostShown = 300
	switch past := s.past(); {
	case function == "ended" && past.Ended == "":
		return []string{"no day has ended"}
	case function == "ended":
		return []string{"the latest day ended as " + past.Ended}
	case function == "shown":
		return []string{fmt.Sprintf("the last line printed %.*q", mostShown, past.Shown)}
	case function == "rejected":
		return []string{"the last line was played"}
	default:
		return nil
	}
}
