package session

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/tools/prove"
	"countersign/internal/lang"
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
		return s.hintLines(lang.M("hint.won"))
	}
	if state.Over() {
		return s.hintLines(lang.M("hint.lost"))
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
		var refused error
		if path, refused = s.search(ctx); refused != nil {
			return []engine.Line{{Kind: LineHint, Text: s.Printer.Explain(refused)}}
		} else if path == nil {
			return s.hintLines(lang.M("hint.cut_short"))
		}
	}
	*h = hints{path, now, level}

	c := clue{state.Domain(), path, s.View(), s.Printer}
	switch first := path[0].Move; {
	case level == nudge:
		return s.hintLines(c.withProspect(c.nudge()), lang.M("hint.more"))
	case level == pointer:
		return s.hintLines(c.pointer(), lang.M("hint.more.move"))
	case first.Verb == world.VerbApprove && s.View().Hold.Code:
		return s.hintLines(c.prospect(), lang.M("hint.code"))
	default:
		return s.hintLines(c.withProspect(c.pointer()), lang.M("hint.move", lang.Text("move", s.spell(first))))
	}
}

func (s *Session) hintLines(messages ...lang.Message) []engine.Line {
	var lines []engine.Line
	for _, m := range messages {
		lines = append(lines, engine.Line{Kind: LineHint, Text: s.Printer.Print(m)})
	}
	return lines
}

// A clue puts a path into words. It names only people, known places, notes and times, which
// are no secret, and never what is to be found.
type clue struct {
	d    *world.Domain
	path []prove.Step
	v    *engine.View
	p    *lang.Printer
}

func (c clue) withProspect(advice lang.Message) lang.Message {
	return lang.M("hint.with_prospect", lang.Nested("prospect", c.prospect()), lang.Nested("advice", advice))
}

func (c clue) prospect() lang.Message {
	switch last, day := c.path[len(c.path)-1], c.d.Words.Day; {
	case last.Wins:
		return lang.M("hint.prospect.win", lang.Text("day", day))
	case slices.ContainsFunc(c.path, func(s prove.Step) bool { return s.Learns }):
		return lang.M("hint.prospect.learn", lang.Text("day", day))
	case !last.Ends:
		return lang.M("hint.prospect.nearer", lang.Text("day", day))
	default:
		return lang.M("hint.prospect.tomorrow", lang.Text("day", day))
	}
}

func passesTime(s prove.Step) bool {
	return slices.Contains([]world.Verb{world.VerbGo, world.VerbWait, world.VerbSleep}, s.Move.Verb)
}

// point is the first step that does more than pass the time, or that leads to a call.
func (c clue) point() prove.Step {
	for _, s := range c.path {
		if eventful := s.Learns || s.Ends || s.To.Held; eventful || !passesTime(s) {
			return s
		}
	}
	return c.path[0]
}

func (c clue) nudge() lang.Message {
	switch s := c.point(); {
	case s.Move.Verb == world.VerbAsk:
		return lang.M("hint.nudge.ask")
	case s.Move.Verb == world.VerbTell:
		return lang.M("hint.nudge.tell")
	case s.Move.Verb == world.VerbRequest:
		return lang.M("hint.nudge.request")
	case s.Move.Verb == world.VerbDeduce:
		return lang.M("deduce.hint.nudge")
	case s.Move.Verb == world.VerbExamine:
		return lang.M("thing.hint.nudge")
	case s.Move.Verb == world.VerbFlag:
		return lang.M("hint.nudge.flag")
	case s.Move.Verb == world.VerbPost, s.Move.Verb == world.VerbUnpost:
		return lang.M("hint.nudge.board")
	case s.From.Held:
		return lang.M("hint.nudge.hold")
	case s.Move.Person != "":
		return lang.M("hint.nudge.speak")
	case !passesTime(s):
		return lang.M("hint.nudge.act")
	case s.Ends:
		return lang.M("hint.nudge.end")
	case s.Learns:
		return lang.M("hint.nudge.watch")
	default:
		return lang.M("hint.nudge.go")
	}
}

func (c clue) pointer() lang.Message {
	s := c.point()
	switch who, place, time := c.d.NameOf(world.People, s.Move.Person), c.place(s.From), c.time(s.From); {
	case s.Move.Verb == world.VerbAsk:
		return lang.M("hint.pointer.ask", lang.Text("person", who), lang.Text("place", place), lang.Text("time", time))
	case s.Move.Verb == world.VerbTell:
		return lang.M("hint.pointer.tell", lang.Text("person", who), lang.Text("place", place), lang.Text("time", time))
	case s.Move.Verb == world.VerbRequest:
		return lang.M("hint.pointer.request", lang.Text("person", who), lang.Text("place", place), lang.Text("time", time))
	case s.Move.Verb == world.VerbDeduce:
		return lang.M("deduce.hint.pointer", lang.Text("fact", c.d.NameOf(world.Facts, strings.Fields(s.Move.Subject)[0])))
	case s.Move.Verb == world.VerbExamine:
		return lang.M("thing.hint.pointer", lang.Text("place", place), lang.Text("time", time))
	case s.Move.Verb == world.VerbFlag:
		return lang.M("hint.pointer.flag")
	case s.Move.Verb == world.VerbPost:
		return lang.M("hint.pointer.post", lang.Text("time", time))
	case s.Move.Verb == world.VerbUnpost:
		return lang.M("hint.pointer.unpost", lang.Text("time", time))
	case s.Move.Verb == world.VerbAmend:
		return lang.M("hint.pointer.amend")
	case s.Move.Verb == world.VerbQuestion:
		return lang.M("hint.pointer.question")
	case s.Move.Verb == world.VerbApprove:
		return lang.M("hint.pointer.approve")
	case s.Move.Verb == world.VerbRefuse:
		return lang.M("hint.pointer.refuse")
	case s.Move.Person != "":
		return lang.M("hint.pointer.speak", lang.Text("person", who), lang.Text("place", place), lang.Text("time", time))
	case !passesTime(s):
		return lang.M("hint.pointer.act", lang.Text("place", place), lang.Text("time", time))
	case s.Ends:
		return lang.M("hint.pointer.end", lang.Text("day", c.d.Words.Day))
	default:
		return lang.M("hint.pointer.go", lang.Text("place", c.place(s.To)), lang.Text("time", c.time(s.To)))
	}
}

func (c clue) place(m prove.Moment) string {
	return cmp.Or(placeName(c.v, c.d.Places[m.Place].ID), c.p.Say("map.somewhere_new"))
}

func (c clue) time(m prove.Moment) string { return c.d.Beats[m.Beat].String() }
