package session

import (
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

// This file has what a player is offered for a line that a script would have rejected.

// startDeducing reads a deduction that names no notes as a wish to see them.
func (s *Session) startDeducing(r Reading) Reading {
	switch v := s.View(); {
	case !s.Has(world.VerbDeduce) || v.Over():
		return r
	case len(v.Notes) < rules.FewestPremises:
		return Reading{Problem: s.Printer.Say("deduce.menu.few")}
	case v.Guesses == 0:
		return Reading{Problem: s.Printer.Say("deduce.spent", lang.Text("day", v.Words.Day))}
	default:
		return Reading{Free: Notes, Deducing: true}
	}
}

// premiseList gives each note under the name that a deduction takes.
func (s *Session) premiseList() Reply {
	r := s.report()
	for _, n := range r.v.Notes {
		r.lines = append(r.lines, engine.Line{Kind: LineInfo, Label: r.story.Either(n.ID, n.Name), Text: n.Text})
	}
	r.add(lang.M("deduce.how", lang.Int("fewest", rules.FewestPremises), lang.Int("most", rules.MostPremises)))
	return Reply{Lines: r.lines}
}

// outlastsDay reports whether a command waits for a time to which no beat leads.
func (s *Session) outlastsDay(c world.Command) bool {
	d := s.domain()
	until, err := world.ParseClock(c.Until)
	return c.Verb == world.VerbWait && err == nil && inside.Methods(d).InOrder(until) > d.Beats[len(d.Beats)-1]
}

// sleepInstead offers sleep for such a wait. It counts as heard, to be read back, since sleep stops for no call.
func (s *Session) sleepInstead(typed string, wait Reading) Reading {
	sleep := s.typedAs(typed, world.Command{Verb: world.VerbSleep})
	if sleep.Problem != "" || s.hold() != nil {
		return wait
	}
	sleep.Heard = true
	return sleep
}

// tableInstead shows the rows that a line asks to examine, if they are no thing.
func (s *Session) tableInstead(examine Reading) Reading {
	what := examine.Command.Subject
	if len(s.things(what)) > 0 {
		return examine
	}
	if r, ok := s.viewing(strings.Fields(what)); ok {
		return r
	}
	words := strings.Join(s.ear.Meaningful(what), " ")
	for _, t := range s.View().Tables {
		if count, _ := t.Rows(words); count > 0 && words != "" {
			return s.showing(t.ID, words)
		}
	}
	return examine
}
