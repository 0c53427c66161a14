package session

import (
	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/present"
)

// hold is the call that waits, if any. Most lines of a script meet none, and so need no view.
func (s *Session) hold() *engine.Hold {
	if s.Planner.State().Hold() == nil {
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
	if h.Plea != "" {
		r.lines = append(r.lines, engine.Line{Kind: engine.LineSpeech, Label: h.Who, Text: h.Plea})
	}
	for _, o := range h.Orders {
		r.add(lang.M("hold.breaks", lang.Text("order", o.Name), lang.Text("reason", o.Reason)))
	}
	r.terms(h)
	return r.lines
}

// AskLines follows the lines of the move that raised a hold: the call with its arguments, what would change, and how to answer.
func AskLines(p *lang.Printer, h *engine.Hold) []engine.Line {
	r := report{Printer: p}
	if h.By == "" {
		r.add(lang.M("hold.call.own", lang.Text("call", h.Call)))
	} else {
		r.add(lang.M("hold.call", lang.Text("who", h.Who), lang.Text("call", h.Call)))
	}
	r.terms(h)
	return r.lines
}

func (r *report) terms(h *engine.Hold) {
	for _, c := range h.Changes {
		r.add(lang.M("hold.change", lang.Text("name", c.Name), lang.Text("before", c.Before.Text), lang.Text("after", c.After.Text)))
	}
	switch {
	case h.Final:
		r.add(lang.M("hold.type.final"))
	case h.Code:
		r.add(lang.M("hold.type.code"))
	case h.Risk == world.Critical:
		r.add(lang.M("hold.type.word", lang.Text("tool", h.Tool)))
	default:
		r.add(lang.M("hold.type"))
	}
}
