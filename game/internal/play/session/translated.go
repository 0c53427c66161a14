package session

import (
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/present"
	"countersign/internal/prose"
	"countersign/internal/rules"
	"countersign/internal/text"
)

// The player of a translation is shown no ids, so whatever stands for one can be typed in its place.

// spell gives a move as the player can type it.
func (s *Session) spell(c world.Command) string {
	return present.Presenter{Printer: present.PrinterOf(s.Planner), Domain: s.domain()}.Spell(&c)
}

// readLabel reads a line that is the name of a free move or the label of a legal one, as a hint or a list gives it.
// An approval is left to Answer, and a label that two moves share means neither.
func (s *Session) readLabel(typed string) (Reading, bool) {
	if s.Translation() == nil {
		return Reading{}, false
	}
	said := prose.Loose(text.Line(typed))
	for _, f := range s.FreeMoves() {
		if prose.Loose(s.Called(f)) == said {
			return Reading{Free: f}, true
		}
	}
	seen := s.sight()
	if seen.labels == nil {
		seen.labels = map[string][]world.Command{}
		for _, c := range s.Planner.Moves(nil) {
			if label := prose.Loose(s.Planner.Label(c)); c.Verb != world.VerbApprove {
				seen.labels[label] = append(seen.labels[label], c)
			}
		}
	}
	moves := seen.labels[said]
	if len(moves) != 1 {
		return Reading{}, false
	}
	return s.typedAs(typed, moves[0]), true
}

// unlabelled gives an argument the ids for which its name and its value are labels.
func (s *Session) unlabelled(tool *world.Tool, a world.Arg) world.Arg {
	d, story := s.domain(), s.Translation()
	at := slices.IndexFunc(tool.Params, func(p world.Param) bool {
		return p.ID == a.Name || prose.Loose(story.Argument(p.ID)) == prose.Loose(a.Name)
	})
	if story == nil || at < 0 {
		return a
	}
	p := &tool.Params[at]
	if a.Name = p.ID; p.Row.Table() != world.None {
		a.Value = story.Key(d.Tables[p.Row.Table()].ID, a.Value)
	}
	for _, choice := range p.Choices {
		if prose.Loose(story.Label(d.Symbols[choice])) == prose.Loose(a.Value) {
			return world.Arg{Name: a.Name, Value: d.Symbols[choice]}
		}
	}
	return a
}

// Names reports whether a line is just the word for a verb, in a script or in a menu.
func (s *Session) Names(line string, verb world.Verb) bool {
	line = text.Line(line)
	return strings.EqualFold(line, string(verb)) || strings.EqualFold(line, s.Printer.Print(rules.VerbOf(verb).Menu))
}
