package session

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/text"
)

// Line takes a line from a player who has had no preview of it. Free text is read
// back before it costs anything, and lists are picked from by number. A line that
// is no answer to a question means no, and is the next move.
func (s *Session) Line(ctx context.Context, seen Ticket, typed string) (Reply, error) {
	typed = text.Line(typed)
	s.forgetUnseen(seen)
	var earlier []engine.Line
	if s.asked.wait.Asks() {
		yes, answered := consent(typed, s.asked.wait)
		reply, err := s.settle(ctx, yes)
		if answered || err != nil {
			return s.finish(reply, seen), err
		}
		earlier = reply.Lines
		for _, notice := range reply.Notices {
			earlier = append(earlier, engine.Line{Kind: engine.LineNotice, Text: notice})
		}
	}
	if Leaves(typed) {
		return Reply{Earlier: earlier, Wait: Left, Ticket: seen}, nil
	}
	earlier = append(earlier, s.follow(ctx)...)
	reply, err := s.hear(ctx, seen, typed)
	reply.Earlier = earlier
	return s.finish(reply, seen), err
}

func consent(typed string, to Wait) (yes, answered bool) {
	if typed == "" {
		return to == ForConsent, true
	}
	word := strings.ToLower(typed)
	yes = slices.Contains(yeses, word)
	return yes, yes || slices.Contains(noes, word)
}

// follow takes up a watched scenario's files, if they have changed.
func (s *Session) follow(ctx context.Context) []engine.Line {
	if s.watcher == nil || !s.watcher.Changed() {
		return nil
	}
	notice, err := s.Reload(ctx)
	if err != nil {
		notice = s.Printer.Say("session.not_reloaded", lang.Cause("cause", err))
	}
	return []engine.Line{{Kind: engine.LineNotice, Text: notice}}
}

func (s *Session) hear(ctx context.Context, seen Ticket, typed string) (Reply, error) {
	if n, err := strconv.Atoi(typed); err == nil && n >= 1 && n <= len(s.offered) {
		return s.choose(ctx, s.offered[n-1])
	}
	switch r := s.interpret(ctx, s.Heed(ctx, typed)); {
	case s.unseen(seen, r):
		return s.changed(r), nil
	case r.Command.Verb == "" && r.Candidates != nil:
		s.NoteUnheard(typed)
		return s.offerNearest(r), nil
	case r.Problem != "" && r.Forecast.Label != "":
		return Reply{Move: r, Rejected: s.Printer.Say("session.move_problem", lang.Text("move", r.Forecast.Label), lang.Text("problem", r.Problem))}, nil
	case r.Problem != "" || r.Blank():
		return Reply{Move: r, Rejected: r.Problem}, nil
	case r.Heard && r.Command.Verb != world.VerbSay && r.Command.Verb != world.VerbQuestion: // those cost nothing
		return s.readBack(r), nil
	default:
		reply, err := s.advise(ctx, r)
		if reply.Moves != nil {
			s.offerMoves(&reply)
			s.offerAsides(&reply)
		} else if r.Free == Show && r.Text == "" {
			s.offerTables(&reply)
		}
		return reply, err
	}
}

func (s *Session) choose(ctx context.Context, c Choice) (Reply, error) {
	if c.Group != nil {
		reply := Reply{Moves: c.Group}
		s.offerMoves(&reply)
		return reply, nil
	}
	s.offered = nil
	return s.advise(ctx, c.Move)
}

func (s *Session) readBack(r Reading) Reply {
	wait := ForConsent
	if r.Command.Verb == world.VerbApprove {
		wait = ForSignature
	}
	return s.ask(wait, r, info(s.Printer.Say("session.heard_as", lang.Text("move", s.describe(r)))))
}

// offerMoves turns a reply's flat list of moves into a short one to pick from.
func (s *Session) offerMoves(reply *Reply) {
	var moves []world.Command
	reply.Lines = nil
	for _, c := range reply.Moves {
		if c.Verb == world.VerbApprove {
			reply.Lines = append(reply.Lines, s.howToSign(c))
		} else {
			moves = append(moves, c)
		}
	}
	s.offered = s.choices(moves)
	reply.Choices = s.offered
}

// offerAsides adds to the answers to a hold what else a player can do with it.
func (s *Session) offerAsides(reply *Reply) {
	h := s.hold()
	if h == nil || reply.Move.Free != Moves {
		return
	}
	if h.By != "" && !slices.ContainsFunc(reply.Moves, func(c world.Command) bool { return c.Verb == world.VerbQuestion }) {
		s.offered = append(s.offered, s.choice(s.Of(world.Command{Verb: world.VerbQuestion})))
	}
	if h.Tables != nil {
		s.offered = append(s.offered, Choice{Label: s.Printer.Say("show.choice.changes"), Move: Reading{Free: Show, Text: heldRows}})
	}
	r := report{Printer: s.Printer, lines: reply.Lines}
	r.mayAmend(h)
	reply.Lines, reply.Choices = r.lines, s.offered
}

// offerTables makes a list of the tables to pick from.
func (s *Session) offerTables(reply *Reply) {
	s.offered = nil
	for _, t := range s.View().Tables[:min(len(s.View().Tables), mostChoices)] {
		s.offered = append(s.offered, Choice{Label: s.Printer.Say("show.choice.table", lang.Text("table", t.Name)), Move: Reading{Free: Show, Text: t.ID}})
	}
	reply.Choices = s.offered
}

func (s *Session) offerNearest(r Reading) Reply {
	reply := Reply{Move: r}
	if r.Doubt != "" {
		reply.Lines = append(reply.Lines, info(r.Doubt))
	}
	reply.Lines = append(reply.Lines, info(s.Printer.Say("session.unsure")))
	for _, c := range r.Candidates {
		if c.Command.Verb == world.VerbApprove && c.Problem == "" {
			reply.Lines = append(reply.Lines, s.howToSign(c.Command))
		} else {
			reply.Choices = append(reply.Choices, s.choice(c))
		}
	}
	s.offered = reply.Choices
	return reply
}

// howToSign stands in a list for an approval, which is spelled out and never picked by number.
func (s *Session) howToSign(c world.Command) engine.Line {
	if h := s.hold(); c.Subject == h.Tool && byname(h) != h.Tool {
		return info(s.Printer.Say("hold.spell_out", lang.Text("move", Word(h))))
	}
	line := c.String()
	if label := s.Planner.Label(c); slices.Contains(signings, label) {
		line = label
	}
	return info(s.Printer.Say("hold.spell_out", lang.Text("move", line)))
}

// describe words a move with its cost and outlook, or with why it cannot be made.
func (s *Session) describe(r Reading) string {
	p, f := s.Printer, r.Forecast
	switch {
	case r.Problem != "":
		return p.Say("session.forecast.barred", lang.Text("move", f.Label), lang.Text("problem", r.Problem))
	case f.Outlook != "":
		return p.Say("session.forecast.outlook", lang.Text("move", f.Label), lang.Text("cost", f.Cost), lang.Text("outlook", f.Outlook))
	default:
		return p.Say("session.forecast", lang.Text("move", f.Label), lang.Text("cost", f.Cost))
	}
}
