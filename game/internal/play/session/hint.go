package session

import (
	"context"
	"fmt"
	"slices"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/tools/prove"
)

// How much a hint gives away.
const (
	nudge = iota
	pointer
	answer
)

// hints is the path that hints come from, and how far the last one went.
type hints struct {
	path  []prove.Step
	at    prove.Moment // at which it was given
	level int
}

func (s *Session) hint(ctx context.Context) []engine.Line {
	state := s.Planner.State()
	if state.Get(world.Won) != 0 {
		return hintLines("The game is won, and there is nothing left to do.")
	}
	h, now := &s.hints, prove.Now(state)
	followed := slices.IndexFunc(h.path, func(step prove.Step) bool { return step.To == now })
	path, level := h.path[followed+1:], nudge
	switch {
	case now == h.at:
		level = min(h.level+1, answer)
	case followed < 0:
		path = nil
	case h.level == answer:
		level = answer
	}
	if len(path) == 0 {
		if path = prove.Next(ctx, s.Planner); path == nil {
			return hintLines("The search for a hint was cut short; ask again.")
		}
	}
	*h = hints{path, now, level}

	c := clue{state.Domain(), path}
	switch hold := s.View().Hold; {
	case level == nudge:
		return hintLines(c.prospect()+" "+c.nudge(), "Ask for another hint to hear more.")
	case level == pointer:
		return hintLines(c.pointer(), "Ask for another hint to be told the move.")
	case path[0].Move.Verb == world.VerbApprove && hold.Code:
		return hintLines(c.prospect(), "Sign this call. It needs the six digits from your authenticator: type `approve` and then the code.")
	default:
		return hintLines(c.prospect()+" "+c.pointer(), "Try: "+path[0].Move.String())
	}
}

func hintLines(texts ...string) []engine.Line {
	var lines []engine.Line
	for _, text := range texts {
		lines = append(lines, engine.Line{Kind: LineHint, Text: text})
	}
	return lines
}

// A clue puts a path into words. It names only people, places and times, which
// are no secret, and never what is to be found.
type clue struct {
	d    *world.Domain
	path []prove.Step
}

func (c clue) prospect() string {
	switch {
	case c.path[len(c.path)-1].Wins:
		return fmt.Sprintf("This %s can still be won.", c.d.Words.Day)
	case slices.ContainsFunc(c.path, func(s prove.Step) bool { return s.Learns }):
		return fmt.Sprintf("This %s has more to teach you.", c.d.Words.Day)
	case !c.path[len(c.path)-1].Ends:
		return fmt.Sprintf("This %s can still bring you nearer to a win.", c.d.Words.Day)
	default:
		return fmt.Sprintf("Your best chance is the next %s.", c.d.Words.Day)
	}
}

// point is the first step that does more than pass the time, or that leads to a call.
func (c clue) point() prove.Step {
	for _, s := range c.path {
		if s.Learns || s.Ends || s.To.Held || (s.Move.Verb != world.VerbGo && s.Move.Verb != world.VerbWait) {
			return s
		}
	}
	return c.path[0]
}

func (c clue) nudge() string {
	switch s := c.point(); {
	case s.Move.Verb == world.VerbAsk:
		return "Someone has an answer, if you have the question."
	case s.Move.Verb == world.VerbTell:
		return "Someone should hear what is in your notebook."
	case s.Move.Verb == world.VerbRequest:
		return "Someone is waiting to be asked to act."
	case s.Move.Verb == world.VerbUse:
		return "There is something that you can do yourself."
	case s.From.Held:
		return "Think what each answer to this call would set going."
	case s.Ends:
		return "You have done what there was to do."
	case s.Learns:
		return "There is something to be seen, if you are there to see it."
	default:
		return "Think where you should be next."
	}
}

func (c clue) pointer() string {
	s := c.point()
	switch who := c.d.NameOf(world.People, s.Move.Person); {
	case s.Move.Verb == world.VerbAsk:
		return fmt.Sprintf("Put a question to %s, %s.", who, c.where(s.From))
	case s.Move.Verb == world.VerbTell:
		return fmt.Sprintf("Tell %s something that you know, %s.", who, c.where(s.From))
	case s.Move.Verb == world.VerbRequest:
		return fmt.Sprintf("Ask %s to do something, %s.", who, c.where(s.From))
	case s.Move.Verb == world.VerbUse:
		return fmt.Sprintf("Act for yourself, %s.", c.where(s.From))
	case s.Move.Verb == world.VerbApprove:
		return "This time, the way on is to sign."
	case s.Move.Verb == world.VerbRefuse:
		return "This time, the way on is not to sign."
	case s.Ends:
		return fmt.Sprintf("Let the %s run to its end.", c.d.Words.Day)
	default:
		return fmt.Sprintf("Be %s.", c.where(s.To))
	}
}

func (c clue) where(m prove.Moment) string {
	return fmt.Sprintf("at %s at %s", c.d.Places[m.Place].Name, c.d.Beats[m.Beat])
}
