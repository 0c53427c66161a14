package session

import (
	"context"
	"slices"
	"strconv"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/lang"
)

// Search finds calls in the log by their words. For a call's number it gives them all, and that call's place among them; otherwise the place is -1.
func (s *Session) Search(words string) (calls []engine.Logged, at int) {
	if n, err := strconv.Atoi(words); err == nil {
		calls = s.Planner.Log("")
		if at = slices.IndexFunc(calls, func(c engine.Logged) bool { return c.N == n }); at >= 0 {
			return calls, at
		}
	}
	return s.Planner.Log(words), -1
}

func (s *Session) log(_ context.Context, words string) (Reply, error) {
	if !s.Has(world.VerbFlag) {
		return Reply{Rejected: s.Printer.Say("board.log.none")}, nil
	}
	r := s.report()
	switch calls, at := s.Search(words); {
	case at >= 0:
		r.logged(calls[at])
	case calls == nil && words == "":
		r.add(lang.M("board.log.empty"))
	case calls == nil:
		r.add(lang.M("board.log.no_match"))
	default:
		for i, c := range calls {
			if i == 0 || calls[i-1].Day != c.Day {
				r.lines = append(r.lines, info(lang.Capital(r.Say("board.log.day", lang.Text("day", r.v.Words.Day), lang.Int("number", c.Day)))))
			}
			r.indent(r.logEntry(c))
		}
		r.add(lang.M("board.log.how"))
	}
	return Reply{Lines: r.lines}, nil
}

// Marks says what became of a logged call, unless it simply ran, and what flagging it found.
func Marks(p *lang.Printer, c engine.Logged) (marks []string) {
	switch {
	case c.Fate == world.Refused:
		marks = append(marks, p.Say("board.log.refused"))
	case c.Fate == world.Failed:
		marks = append(marks, p.Say("board.log.failed"))
	case c.Fate == world.Superseded:
		marks = append(marks, p.Say("board.log.amended"))
	case c.Held:
		marks = append(marks, p.Say("board.log.signed"))
	}
	switch {
	case c.Harmful:
		marks = append(marks, p.Say("board.log.harmful"))
	case c.Flagged:
		marks = append(marks, p.Say("board.log.harmless"))
	}
	return marks
}

// RowsHeading introduces the rows of a logged call, or says that there are none.
func RowsHeading(c engine.Logged) lang.Message {
	switch ran := c.Fate == world.Ran; {
	case c.Tables == nil && (ran || c.Fate == world.Failed):
		return lang.M("board.log.no_rows")
	case c.Tables == nil:
		return lang.M("board.log.would_no_rows")
	case ran:
		return lang.M("board.log.changed")
	default:
		return lang.M("board.log.would_change")
	}
}

func (r *report) logEntry(c engine.Logged) string {
	if marks := Marks(r.Printer, c); marks != nil {
		return r.Say("board.log.entry.marked", lang.Int("number", c.N), lang.Text("time", c.Time), lang.Text("call", c.Call), lang.Text("marks", r.List(marks)))
	}
	return r.Say("board.log.entry", lang.Int("number", c.N), lang.Text("time", c.Time), lang.Text("call", c.Call))
}

func (r *report) logged(c engine.Logged) {
	r.lines = append(r.lines, info(r.logEntry(c)))
	if c.Plea != "" {
		r.add(lang.M("board.log.plea", lang.Text("plea", c.Plea)))
	}
	r.add(RowsHeading(c))
	for _, t := range c.Tables {
		r.lines = append(r.lines, info(lang.Capital(Summary(r.Printer, t))))
		for n := range t.Len() {
			r.rowChange(t.Heading, t.Row(n))
		}
		if t.Len() < t.Inserted+t.Updated+t.Deleted {
			r.add(lang.M("board.log.kept", lang.Int("count", t.Len())))
		}
	}
	for _, harm := range c.Harms {
		r.lines = append(r.lines, info(harm))
	}
}
