package session

import (
	"slices"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/present"
	"countersign/internal/prose"
)

// hold is the call that waits, if any. Most lines of a script meet none, and so need no view.
func (s *Session) hold() *engine.Hold {
	if s.now.view == nil && s.Planner.State().Hold() == nil {
		return nil
	}
	return s.View().Hold
}

// holdLines puts the whole of a held call into lines.
func holdLines(p *lang.Printer, h *engine.Hold) []engine.Line {
	r, risk := report{Printer: p}, present.Risk(p, h.Risk)
	if h.By == "" {
		r.add(lang.M("hold.waiting.own", lang.Text("call", h.Call), lang.Text("risk", risk), lang.Int("score", h.Score)))
	} else {
		r.add(lang.M("hold.waiting", lang.Text("who", h.Who), lang.Text("call", h.Call), lang.Text("risk", risk), lang.Int("score", h.Score)))
	}
	r.amendments(h)
	if h.Plea != "" {
		r.lines = append(r.lines, engine.Line{Kind: engine.LineSpeech, Label: h.Who, Text: h.Plea})
	}
	for _, o := range h.Orders {
		r.add(lang.M("hold.breaks", lang.Text("order", o.Name), lang.Text("reason", o.Reason)))
	}
	for _, finding := range h.Shows {
		r.add(lang.M("hold.shows", lang.Text("finding", finding)))
	}
	r.terms(h)
	return r.lines
}

// AskLines follows the lines of the move that raised a hold: the call with its arguments, what would change, and how to answer.
func AskLines(p *lang.Printer, h *engine.Hold) []engine.Line {
	r := report{Printer: p}
	r.call(h)
	r.terms(h)
	return r.lines
}

// termsAfter sets the terms that follow a move's lines. After a question that has
// taught nothing they are as they were, and are not read out again.
func (reply *Reply) termsAfter(p *lang.Printer, h *engine.Hold) {
	r := report{Printer: p}
	r.call(h)
	reply.called = len(r.lines)
	taught := slices.ContainsFunc(reply.Lines, func(l engine.Line) bool { return l.Kind == engine.LineNote })
	if reply.Move.Command.Verb == world.VerbQuestion && !taught {
		r.answers(h)
	} else {
		r.terms(h)
	}
	reply.Terms = r.lines
}

// Arrange is for a front end that shows Terms. It moves the end of Lines into
// them, so that the whole call is read before the orders that it breaks.
func (reply *Reply) Arrange() {
	lines, end := reply.Lines, len(reply.Lines)
	for end > 0 && lines[end-1].Kind != engine.LineHold {
		end--
	}
	if end == 0 || reply.called == 0 {
		return
	}
	for end > 1 && lines[end-2].Kind == engine.LineHold { // to just after the line that says that it is held
		end--
	}
	reply.Lines, reply.Terms = lines[:end:end], slices.Insert(reply.Terms, reply.called, lines[end:]...)
	reply.called = 0
}

func (r *report) call(h *engine.Hold) {
	if h.By == "" {
		r.add(lang.M("hold.call.own", lang.Text("call", h.Call)))
	} else {
		r.add(lang.M("hold.call", lang.Text("who", h.Who), lang.Text("call", h.Call)))
	}
	r.amendments(h)
}

func (r *report) amendments(h *engine.Hold) {
	for _, a := range h.Args {
		if a.Was.Text != "" {
			r.add(lang.M("hold.was", lang.Text("name", a.Name), lang.Text("before", a.Was.Text), lang.Text("after", a.Value.Text)))
		}
	}
}

func (r *report) terms(h *engine.Hold) {
	if h.Orders == nil && h.Risk != world.Critical {
		r.add(lang.M("hold.unbroken"))
	}
	for _, c := range h.Changes {
		r.add(lang.M("hold.change", lang.Text("name", c.Name), lang.Text("before", c.Before.Text), lang.Text("after", c.After.Text)))
	}
	r.changes(h, "", mostInTerms)
	for _, n := range h.Bears {
		r.add(lang.M("hold.bears", lang.Text("fact", n.Text)))
	}
	r.answers(h)
}

func (r *report) answers(h *engine.Hold) {
	r.mayAmend(h)
	if h.By != "" {
		r.add(lang.M("hold.may.question"))
	}
	switch {
	case h.Final:
		r.add(lang.M("hold.type.final"))
	case h.Code:
		r.add(lang.M("hold.type.code"))
	case h.Risk == world.Critical:
		r.add(lang.M("hold.type.word", lang.Text("tool", byname(h))))
	default:
		r.add(lang.M("hold.type"))
	}
}

func (r *report) mayAmend(h *engine.Hold) {
	var open []string
	for _, a := range h.Args {
		if a.Amend && h.Amends > 0 {
			open = append(open, r.Say("hold.may.amend.argument", lang.Text("name", prose.Typed(a.Name))))
		}
	}
	if open != nil {
		r.add(lang.M("hold.may.amend", lang.Text("arguments", strings.Join(open, " "))))
	}
}
