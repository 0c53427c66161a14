package session

import (
	"context"
	"slices"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/lang"
)

// Partner returns the id of whom `talk` names or, with no words, of the one person here.
func (s *Session) Partner(words string) string {
	if words != "" {
		return s.person(strings.TrimPrefix(strings.TrimPrefix(strings.ToLower(words), "to "), "with "))
	}
	here := slices.DeleteFunc(slices.Clone(s.View().People), func(p engine.Person) bool { return !p.Present })
	if len(here) != 1 {
		return ""
	}
	return here[0].ID
}

func (s *Session) isPartner(words string) bool { return s.Partner(words) != "" }

// talk lists what can be raised with someone. Whatever is said next is said to them.
func (s *Session) talk(_ context.Context, words string) (reply Reply, _ error) {
	person := s.Partner(words)
	if person == "" {
		return Reply{Rejected: s.Printer.Say("free.talk.whom")}, nil
	}
	if problem := s.Of(world.Command{Verb: world.VerbSay, Person: person}).Problem; problem != "" {
		return Reply{Rejected: problem}, nil
	}
	s.to = person
	reply.Moves = slices.DeleteFunc(s.Planner.Moves([]world.Command{}), func(c world.Command) bool { return c.Person != person })
	for _, c := range reply.Moves {
		reply.Lines = append(reply.Lines, engine.Line{Kind: LineInfo, Label: s.Translation().Either(c.String(), ""), Text: s.describe(s.Of(c))})
	}
	if len(reply.Moves) == 0 {
		return Reply{Lines: []engine.Line{info(s.Printer.Say("free.talk.nothing", lang.Text("voice", s.View().Words.Voice), lang.Int("left", s.View().Voice)))}}, nil
	}
	return reply, nil
}
