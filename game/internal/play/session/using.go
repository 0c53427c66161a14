package session

import (
	"slices"
	"strings"

	"countersign/engine/world"
)

// using reads "use THING", once nothing else has: as the one tool of the player's own whose name has
// the thing in it or, failing that, as a look at the thing.
func (s *Session) using(typed string) (Reading, bool) {
	words, ok := strings.CutPrefix(plainLine(typed), string(world.VerbUse)+" ")
	if !ok {
		return Reading{}, false
	}
	d := s.domain()
	tools := slices.DeleteFunc(s.Planner.Meanings(), func(c world.Command) bool {
		return c.Verb != world.VerbUse || c.Args != nil || !strings.Contains(" "+noun(d.NameOf(world.Tools, c.Subject))+" ", " "+noun(words)+" ")
	})
	switch {
	case len(tools) == 1:
		r := s.typedAs(typed, tools[0])
		r.Heard = true
		return r, true
	case len(s.things(words)) > 0:
		return s.phrase(typed, world.VerbExamine, []string{words})
	default:
		return Reading{}, false
	}
}
