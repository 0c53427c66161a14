package session

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/present"
)

// LineAdvice and LineHint are the kinds of line that a session adds to the engine's.
const (
	LineAdvice engine.LineKind = "advice"
	LineHint   engine.LineKind = "hint"
	LineInfo   engine.LineKind = "info" // anything else that the session says
)

// A Reply is what an input came to. Its first fields are in the order in which they are read.
type Reply struct {
	Earlier  []engine.Line // what came of a question that the line did not answer, or of a reload
	Lines    []engine.Line
	Rejected string        // why, if it was; it cost nothing
	Choices  []Choice      // what may be picked next
	Notices  []string      // about the save or the model, and no part of the story
	Terms    []engine.Line // of a hold that is new to the player, for a front end that does not draw View's
	Spent    string        // that voice has just run out, for a front end with no meter in sight

	Move   Reading         // the one that was played, turned down or asked about
	Result engine.Result   // set if the Planner played it
	Moves  []world.Command // all that Lines or Choices lead to, if they list moves
	Rows   *Rows           // of a `show` of one table
	Advice string          // with ForAdvice: the Advisor's words alone

	Wait   Wait
	Ticket Ticket // to be handed back with the next input

	called int // how many of Terms give the call, where the move's own lines have the rest
}

// A Wait is what a session is waiting for.
type Wait uint8

// The states of a turn.
const (
	ForMove      Wait = iota
	ForAnswer         // to a held call
	ForConsent        // to a move that was heard in free text. A blank line gives it
	ForSignature      // the same, of an approval, which takes a yes
	ForAdvice         // whether to go ahead in spite of the Advisor
	Won               // or lost: only free moves are left
	Left              // the player has asked to quit
)

// Asks reports whether the session has put a question that takes yes or no.
func (w Wait) Asks() bool { return w == ForConsent || w == ForSignature || w == ForAdvice }

// A Ticket names what the player has been shown, so that an answer cannot land on
// anything else: after a reload, say, or from a page left open. It depends only on
// the game, so it is still good in a session that opens the same save.
type Ticket struct {
	Call     string // the held call, as of one step
	Question string // what a yes or a number would mean
}

// Ticket is for a front end that draws the whole View, and so needs no reply to start from.
func (s *Session) Ticket() (t Ticket) {
	hold, open := s.hold(), s.asked.wait.Asks() || s.offered != nil
	if hold == nil && !open {
		return t
	}
	step := s.View().Step
	if hold != nil && s.now.call == "" {
		s.now.call = digest(step, hold, holdLines(s.Printer, hold))
	}
	if t.Call = s.now.call; open {
		t.Question = digest(step, t.Call, s.asked.wait, s.asked.move.Command, s.offered)
	}
	return t
}

func digest(parts ...any) string {
	sum := sha256.New()
	_ = json.NewEncoder(sum).Encode(parts) // plain data, written to a hash, cannot fail
	return hex.EncodeToString(sum.Sum(nil)[:16])
}

// finish says what the session now waits for. It never hands out a ticket for a call that it has not shown.
func (s *Session) finish(r Reply, seen Ticket) Reply {
	r.Ticket = s.Ticket()
	hold := s.hold()
	switch {
	case hold == nil || r.Ticket.Call == seen.Call:
	case r.Result.Changed: // the move's own lines have begun it
		r.termsAfter(s.Printer, hold)
	default:
		r.Terms = holdLines(s.Printer, hold)
	}
	switch {
	case s.asked.wait.Asks():
		r.Wait = s.asked.wait
	case hold != nil:
		r.Wait = ForAnswer
	case s.Planner.State().Over():
		r.Wait = Won
	}
	return r
}

// notices takes what the model link has to report.
func (s *Session) notices() []string {
	if s.link == nil {
		return nil
	}
	if notice := s.link.Notice(); notice != "" {
		return []string{notice}
	}
	return nil
}

// Plain gives a line as plain text, in the session's language.
func (s *Session) Plain(l engine.Line) string {
	return present.Plain(s.Printer, string(l.Kind), l.Label, l.Text)
}

func info(text string) engine.Line { return engine.Line{Kind: LineInfo, Text: text} }
