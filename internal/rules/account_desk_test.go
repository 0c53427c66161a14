package rules_test

import (
	"slices"
	"strconv"

	"countersign/engine/world"
	"countersign/internal/logbook"
	"countersign/internal/rules"
)

// playedAtDesk is played, for the sites of the board, the harms and the log.
func (x *turn) playedAtDesk(s *rules.Site) (times int) {
	day := x.before.Get(world.Day)
	entered := logbook.Since(x.after, day)[len(logbook.Since(x.before, day)):]
	count := func(did bool) {
		if did {
			times++
		}
	}
	switch s.Kind {
	case rules.AtPosting:
		id := x.d.Postings[s.Index].ID
		count(rules.VerbOf(x.move.Verb).Subject == world.Postings && (x.move.Subject == id || x.move.Instead == id))
	case rules.AtHarm:
		for _, e := range entered {
			count(e.Fate == string(world.Ran) && slices.Contains(e.Harms, x.d.Harms[s.Index].ID))
		}
	case rules.AtFlag:
		for _, e := range logbook.Of(x.before) {
			count(x.move.Verb == world.VerbFlag && x.move.Subject == strconv.Itoa(e.N) && slices.Contains(e.Harms, x.d.Harms[s.Index].ID))
		}
	case rules.AtAnswered:
		times = x.after.Get(world.Holds) - x.before.Get(world.Holds)
	default:
	}
	return times
}
