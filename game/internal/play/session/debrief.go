package session

import (
	"context"
	"path/filepath"
	"strings"

	"countersign/engine"
	"countersign/internal/lang"
	"countersign/internal/text"
)

// A passage of a debrief is a heading and what stands under it.
type passage struct {
	depth   int
	heading string
	lines   []engine.Line
}

func (s *Session) debriefed() (all []passage) {
	p := s.Printer
	for _, day := range s.Planner.Debrief() {
		heading := lang.Capital(p.Say("debrief.day", lang.Text("day_word", s.View().Words.Day), lang.Int("day", day.Day)))
		all = append(all, passage{depth: 2, heading: heading})
		add := func(heading string, lines []engine.Line) {
			if len(lines) == 0 {
				lines = []engine.Line{info(p.Say("debrief.nothing"))}
			}
			all = append(all, passage{3, heading, lines})
		}
		add(p.Say("debrief.said"), day.Said)
		add(p.Say("debrief.signed"), day.Signed)
		if day.Ending != nil {
			add(p.Say("debrief.missed"), day.Missed)
			add(p.Say("debrief.ended"), day.Ending)
		}
	}
	return all
}

func namesMarkdown(_ *Session, words string) bool {
	return strings.EqualFold(filepath.Ext(words), ".md")
}

func (s *Session) debrief(_ context.Context, file string) (reply Reply, _ error) {
	p, passages := s.Printer, s.debriefed()
	switch {
	case passages == nil:
		reply.Rejected = p.Say("debrief.too_soon")
	case file == "":
		for _, part := range passages {
			kind := map[int]engine.LineKind{2: engine.LineDay, 3: engine.LineRepair}[part.depth]
			reply.Lines = append(append(reply.Lines, engine.Line{Kind: kind, Text: part.heading}), part.lines...)
		}
		if s.Keep != nil {
			reply.Lines = append(reply.Lines, info(p.Say("debrief.to_keep")))
		}
	case !namesMarkdown(s, file):
		reply.Rejected = p.Say("debrief.not_markdown", lang.Text("file", file))
	case s.Keep == nil:
		reply.Rejected = p.Say("debrief.no_files")
	default:
		if err := s.Keep(file, s.Markdown()); err != nil {
			reply.Rejected = p.Explain(err)
		} else {
			reply.Lines = []engine.Line{info(p.Say("debrief.kept", lang.Text("file", file)))}
		}
	}
	return reply, nil
}

// Markdown returns the debrief as a document.
func (s *Session) Markdown() []byte {
	var b strings.Builder
	b.WriteString("# " + text.Markdown(text.Line(s.View().Title)) + "\n")
	if s.watcher != nil {
		b.WriteString("\n" + text.Markdown(s.Printer.Say("debug.marked")) + "\n")
	}
	for _, part := range s.debriefed() {
		b.WriteString("\n" + strings.Repeat("#", part.depth) + " " + text.Markdown(text.Line(part.heading)) + "\n")
		for _, line := range part.lines {
			b.WriteString("\n" + text.Markdown(text.Line(s.Plain(line))) + "\n")
		}
	}
	return []byte(b.String())
}
