package session

import (
	"context"
	"errors"
	"slices"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/lang"
)

// A question is a move that waits for a yes or a no.
type question struct {
	wait Wait
	move Reading
}

// Open returns what is read as a game starts or is taken up again.
func (s *Session) Open() Reply {
	s.last = s.finish(Reply{Lines: s.opening(), Notices: s.notices()}, s.Ticket())
	return s.last
}

// Script plays one script line, in which free text needs `say` and advice is
// only a line of output. No model is asked what it meant, since the guess would
// be played unseen. An error means that the run cannot go on.
func (s *Session) Script(ctx context.Context, line string) (Reply, error) {
	seen := s.Ticket()
	r, answers := s.answer(line)
	if !answers {
		r, answers = s.scriptWorld(line)
	}
	if !answers {
		if parsed, err := parse(line); err != nil {
			r.Problem = s.Printer.Explain(err)
		} else {
			s.labelsNamed(&parsed.Command)
			r = s.heed(ctx, true, func() Reading { return s.reading(line, parsed) })
		}
	}
	advice := s.advice(ctx, r)
	reply, err := s.play(ctx, r)
	if advice != "" && reply.Rejected == "" {
		reply.Lines = slices.Insert(reply.Lines, 0, s.adviceLine(advice))
	}
	if reply = s.finish(reply, seen); !Expects(line) {
		s.last = reply
	}
	return reply, err
}

// Pick plays a move that the player has seen, in a preview or a menu, once the
// Advisor has had its say. An error is a fault of the machine, and the move was not made.
func (s *Session) Pick(ctx context.Context, seen Ticket, r Reading) (Reply, error) {
	s.asked = question{}
	if s.unseen(seen, r) {
		return s.finish(s.changed(r), seen), nil
	}
	reply, err := s.advise(ctx, r)
	return s.finish(reply, seen), err
}

// Confirm answers the question that the last reply asked. Any other is dropped, as if it had never been put.
func (s *Session) Confirm(ctx context.Context, seen Ticket, yes bool) (Reply, error) {
	s.forgetUnseen(seen)
	reply, err := s.settle(ctx, yes)
	return s.finish(reply, seen), err
}

// Nearest offers what a previewed line may have meant, with the model's guess, if it has one, first.
func (s *Session) Nearest(ctx context.Context, r Reading) []Reading {
	guess := s.interpret(ctx, r)
	if guess.Candidates != nil {
		return r.Candidates
	}
	others := slices.DeleteFunc(slices.Clone(r.Candidates), func(c Reading) bool { return c.Forecast.Label == guess.Forecast.Label })
	return slices.Insert(others, 0, guess)
}

func (s *Session) forgetUnseen(seen Ticket) {
	if seen.Question != s.Ticket().Question {
		s.asked, s.offered = question{}, nil
	}
}

// unseen reports whether a move would answer a call that the player has not been shown.
func (s *Session) unseen(seen Ticket, r Reading) bool {
	return r.Command.Verb != "" && s.hold() != nil && seen.Call != s.Ticket().Call
}

func (s *Session) changed(r Reading) Reply {
	return Reply{Move: r, Rejected: s.Printer.Say("hold.changed")}
}

func (s *Session) ask(wait Wait, r Reading, line engine.Line) Reply {
	s.asked = question{wait, r}
	return Reply{Move: r, Lines: []engine.Line{line}}
}

func (s *Session) settle(ctx context.Context, yes bool) (Reply, error) {
	asked := s.asked
	s.asked = question{}
	switch r := asked.move; {
	case asked.wait == ForAdvice && yes:
		r.Command.Advice = world.Ignored
		return s.play(ctx, r)
	case asked.wait == ForAdvice:
		r.Command.Advice = world.Followed
		return s.play(ctx, r)
	case asked.wait.Asks() && yes:
		return s.advise(ctx, r)
	default:
		return Reply{Move: r, Lines: []engine.Line{info(s.Printer.Say("session.dropped"))}}, nil
	}
}

func (s *Session) advise(ctx context.Context, r Reading) (Reply, error) {
	advice := s.advice(ctx, r)
	if advice == "" {
		return s.play(ctx, r)
	}
	reply := s.ask(ForAdvice, r, s.adviceLine(advice))
	reply.Advice = advice
	return reply, nil
}

func (s *Session) advice(ctx context.Context, r Reading) string {
	if r.Problem != "" || r.Command.Verb == "" {
		return ""
	}
	return s.Planner.Advise(ctx, r.Command)
}

func (s *Session) adviceLine(advice string) engine.Line {
	return engine.Line{Kind: LineAdvice, Label: s.Printer.Say("session.advisor"), Text: advice}
}

// play is the end of every turn: nothing more is asked.
func (s *Session) play(ctx context.Context, r Reading) (reply Reply, err error) {
	switch {
	case r.Problem != "":
		reply.Rejected = r.Problem
	case r.Free == Debug:
		reply = s.debugReply(ctx, r.Text)
	case r.Deducing:
		reply = s.premiseList()
	case r.Free != "":
		reply, err = r.Free.row().answer(s, ctx, r.Text)
	case r.Command.Verb != "":
		reply, err = s.dispatch(ctx, r)
	}
	if reply.Rejected == "" && !r.Blank() {
		s.played = r
	}
	reply.Move, reply.Notices = r, s.notices()
	return reply, err
}

func (s *Session) dispatch(ctx context.Context, r Reading) (Reply, error) {
	c, voice := r.Command, s.voice()
	result, err := s.stewarded(ctx, c)
	if rejection, ok := errors.AsType[engine.Rejection](err); ok {
		return Reply{Rejected: string(rejection)}, nil
	}
	if err != nil {
		return Reply{}, err
	}
	if result.Changed {
		s.now, s.offered = moment{hash: result.Step.Hash}, nil
		s.noteDusk(result)
		if s.watcher != nil {
			s.watcher.Played(c)
		}
	}
	s.thinkAhead(c)
	if c.Person != "" || result.Changed {
		s.to = c.Person
	}
	reply := Reply{Lines: append(s.faultLines(), result.Lines()...), Result: result, Spent: s.voiceSpent(voice, result)}
	if c.Advice == world.Followed {
		reply.Lines = append(reply.Lines, engine.Line{Kind: engine.LineYou, Text: s.Printer.Say("session.held_back")})
	}
	// Words that fitted no move were small talk, which may not be what was meant.
	if r.isIdleTalk() {
		s.NoteUnheard(c.Words)
	}
	if r.Doubt != "" {
		reply.Lines = append(reply.Lines, info(r.Doubt))
	}
	if r.astray {
		reply.Lines = append(reply.Lines, s.whatToRaise(c.Person))
	}
	for _, near := range r.Candidates {
		reply.Lines = append(reply.Lines, info(s.Printer.Say("session.did_you_mean", lang.Text("move", s.spell(near.Command)))))
	}
	return reply, nil
}
