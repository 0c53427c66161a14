package session

import (
	"slices"

	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

// mostChoices is the length of the longest list that a player is offered.
const mostChoices = 20

// A Choice is one entry in a list: a move, or a group of moves that opens another list.
type Choice struct {
	Label string          // with a move's cost, or a group's size
	Move  Reading         // blank for a group
	Group []world.Command // two or more
}

// stems say what the moves in a group have in common, from the least to all of it.
var stems = []func(world.Command) world.Command{
	func(c world.Command) world.Command { return world.Command{Verb: c.Verb} },
	func(c world.Command) world.Command { return world.Command{Verb: c.Verb, Person: c.Person} },
	func(c world.Command) world.Command {
		return world.Command{Verb: c.Verb, Person: c.Person, Subject: c.Subject}
	},
	func(c world.Command) world.Command { return c },
}

// choices lists moves in the finest groups that keep the list short. If none does, its last entry holds the rest.
func (s *Session) choices(moves []world.Command) []Choice {
	var groups [][]world.Command
	var stem func(world.Command) world.Command
	for _, finer := range stems {
		parted := Grouped(moves, func(c world.Command) string { return finer(c).String() })
		if len(parted) > mostChoices && len(groups) > 1 {
			break
		}
		groups, stem = parted, finer
	}
	var rest []world.Command
	if len(groups) > mostChoices {
		groups, rest = groups[:mostChoices-1], slices.Concat(groups[mostChoices-1:]...)
	}
	var choices []Choice
	for _, group := range groups {
		if len(group) == 1 {
			choices = append(choices, s.choice(s.Of(group[0])))
		} else {
			choices = append(choices, s.group(s.stemLabel(stem(group[0])), group))
		}
	}
	if rest != nil {
		choices = append(choices, s.group(s.Printer.Say("session.group.rest"), rest))
	}
	return choices
}

func (s *Session) choice(r Reading) Choice { return Choice{Label: s.describe(r), Move: r} }

func (s *Session) group(label string, moves []world.Command) Choice {
	return Choice{Label: s.Printer.Say("session.group", lang.Text("moves", label), lang.Int("count", len(moves))), Group: moves}
}

func (s *Session) stemLabel(c world.Command) string {
	verb := s.Translation().Either(string(c.Verb), s.Printer.Print(rules.VerbOf(c.Verb).Menu))
	switch {
	case c.Subject != "":
		return s.Planner.Label(c)
	case c.Person != "":
		name := s.Planner.State().Domain().NameOf(world.People, c.Person)
		return s.Printer.Say("session.group.person", lang.Text("verb", verb), lang.Text("person", name))
	default:
		return verb
	}
}

// Grouped parts moves by a key, in the order in which the keys first come. A group may share their memory.
func Grouped(moves []world.Command, key func(world.Command) string) [][]world.Command {
	var groups [][]world.Command
	at := map[string]int{}
	for len(moves) > 0 { // a run at a time, as a group's moves mostly come together
		name, n := key(moves[0]), 1
		for n < len(moves) && key(moves[n]) == name {
			n++
		}
		if i, seen := at[name]; seen {
			groups[i] = append(groups[i], moves[:n]...)
		} else {
			at[name], groups = len(groups), append(groups, moves[:n:n])
		}
		moves = moves[n:]
	}
	return groups
}

// TakesNumber reports whether a tool's nth argument is a number. A choice such as 0042 only looks like one.
func (s *Session) TakesNumber(tool string, n int) bool {
	d := s.Planner.State().Domain()
	return d.Tools[d.Find(world.Tools, tool)].Params[n].Type() == world.Number
}
