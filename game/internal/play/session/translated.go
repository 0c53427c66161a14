package session

import (
	"slices"
	"strings"

	"golang.org/x/text/language"

	"countersign/engine/world"
	"countersign/game/internal/play/hear"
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

// hearWords uses the story's grammar, except for Korean typed at a story that has no Korean translation:
// the interface offers such lines in any story, and an author may have written in it.
func (s *Session) hearWords(words string, scope hear.Scope) hear.Heard {
	lastWord := words[strings.LastIndex(words, " ")+1:]
	if s.Translation() != nil || !s.Printer.Speaks(language.Korean) || !comesLast(lastWord) {
		return s.ear.Hear(words, scope)
	}
	if s.korean == nil {
		s.korean = hear.New(s.domain(), language.Korean)
	}
	scope.Embedded = hear.Embedded{} // a model's vectors are weighed for the other ear
	return s.korean.Hear(words, scope)
}

// readLabel reads a line that names a free move or `amend`, or is the label of a legal move as a hint or a list gives it.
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
	if h := s.hold(); h != nil && s.Names(typed, world.VerbAmend) {
		how := s.report()
		if how.mayAmend(h); how.lines != nil {
			return Reading{Problem: how.lines[0].Text}, true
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

// argumentsByName is for a complaint, which calls each as the player does.
func (s *Session) argumentsByName(args []world.Arg) []world.Arg {
	args = slices.Clone(args)
	for i, a := range args {
		args[i].Name = s.Translation().Argument(a.Name)
	}
	return args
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
