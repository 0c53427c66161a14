package engine

import (
	"errors"
	"slices"

	"countersign/engine/internal/executor"
	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/lang"
	"countersign/internal/prose"
	"countersign/internal/rules"
)

// A played move is a command and all that came of it.
type played struct {
	command world.Command
	time    world.Clock
	events  []world.Event
}

func (m played) answered(how string) bool {
	return slices.ContainsFunc(m.events, func(e world.Event) bool { return e.Kind == world.EventAnswer && e.Rule == how })
}

func splitAtMoves(events []world.Event) []played {
	var moves []played
	start := 0
	for i, e := range events {
		if e.Kind == world.EventMove {
			moves, start = append(moves, played{command: *e.Move, time: e.Time}), i
		}
		if len(moves) > 0 {
			moves[len(moves)-1].events = events[start : i+1]
		}
	}
	return moves
}

// again relives an earlier day's moves from this point in the day.
func (d *dispatch) again(c *world.Command, until int) error {
	moves, day, err := d.toRelive(c.Day)
	if err != nil {
		return err
	}
	var stop error // a message
	count := 0
	for _, old := range moves {
		if until != world.None && d.state().Get(world.Beat) >= until {
			break
		}
		if stop, err = d.relive(old, until); err != nil {
			if illegal, ok := errors.AsType[rejected](err); ok {
				stop = lang.M("reject.again.illegal", lang.Text("move", d.planner.presenter().Spell(&old.command)), lang.Cause("reason", illegal.error))
				break
			}
			return err
		}
		if count++; stop != nil || d.plan.Dusk != nil {
			break
		}
	}
	switch {
	case stop == nil || d.plan.Dusk != nil:
		return nil
	case count == 0:
		return rejected{lang.M("reject.again.at_once", lang.Int("day", day), lang.Cause("reason", stop))}
	default:
		notice := prose.Message(lang.M("reject.again.stopped", lang.Cause("reason", stop)))
		return d.apply(executor.Step{Task: world.Task{Do: executor.Notice, Cause: notice}})
	}
}

// toRelive returns the moves of a day that lie ahead of this moment.
func (d *dispatch) toRelive(day int) ([]played, int, error) {
	today, now := d.state().Get(world.Day), d.state().Clock()
	if day == 0 {
		day = today - 1
	}
	if day < 1 || day >= today {
		return nil, day, rejected{lang.M("reject.again.no_day")}
	}
	events, err := d.planner.day(day)
	if err != nil {
		return nil, day, err
	}
	moves := splitAtMoves(events)
	for i := range moves {
		if moves[i].answered(rules.HoldLockedOut) {
			moves[i].command = world.Command{Verb: world.VerbRefuse}
		}
	}
	moves = slices.DeleteFunc(moves, func(m played) bool {
		last := m.events[len(m.events)-1].Time
		spansNow := m.command.Verb == world.VerbSleep || m.command.Until != "" && last > now
		return m.time < now && !spansNow || m.answered(rules.HoldWrongCode) || m.command.Verb == world.VerbDeduce || lasts(m.command)
	})
	// Moves of this beat that have been made today already are not made twice.
	for _, made := range splitAtMoves(d.planner.events(today)) {
		if at := slices.IndexFunc(moves, func(m played) bool {
			return made.time == now && m.time == now && sameMove(m.command, made.command)
		}); at >= 0 {
			moves = slices.Delete(moves, at, at+1)
		}
	}
	// Nothing waits now, so any answer at the head was to a call that is past.
	for len(moves) > 0 && isAnswer(moves[0].command) {
		moves = moves[1:]
	}
	if len(moves) == 0 {
		return nil, day, rejected{lang.M("reject.again.no_moves", lang.Int("day", day))}
	}
	return moves, day, nil
}

func isAnswer(c world.Command) bool {
	v := rules.VerbOf(c.Verb)
	return v != nil && v.Answers
}

func lasts(c world.Command) bool {
	v := rules.VerbOf(c.Verb)
	return v != nil && v.Lasts
}

func sameMove(a, b world.Command) bool { return a.String() == b.String() }

// relive plays one old move, and says why to stop there, if there is a reason.
func (d *dispatch) relive(old played, until int) (stop, err error) {
	c := old.command
	c.Advice = ""
	if c.Verb == world.VerbApprove {
		return lang.M("reject.again.signature"), nil
	}
	whole := old.time == d.state().Clock()
	if until != world.None && (c.Verb == world.VerbSleep || c.Verb == world.VerbWait && c.Until != "") {
		limit := d.state().Domain().Beats[until]
		if end, _ := world.ParseClock(c.Until); c.Verb == world.VerbSleep || inside.Methods(d.state().Domain()).InOrder(end) > limit {
			c, whole = world.Command{Verb: world.VerbWait, Until: limit.String()}, false
		}
	}
	start := len(d.plan.Events)
	if err := d.play(&c); err != nil {
		return nil, err
	}
	fresh := d.plan.Events[start:]
	switch {
	case slices.ContainsFunc(fresh, func(e world.Event) bool { return e.Kind == world.EventNote }):
		return lang.M("reject.again.learned"), nil
	case whole && !slices.Equal(outcome(old.events), outcome(fresh)):
		return lang.M("reject.again.differs"), nil
	default:
		return nil, nil
	}
}

// outcome is what the player saw come of a move, less its wording and its
// figures. Scenes count only through what they cause, since many are written
// for a first visit alone.
func outcome(events []world.Event) [][4]string {
	var seen [][4]string
	for _, e := range events {
		switch e.Kind {
		case world.EventEnding:
			return seen
		case world.EventSight, world.EventCheck, world.EventBelief, world.EventTurn, world.EventCall, world.EventHold:
			if !e.Hidden && e.Rule != rules.Convinced {
				seen = append(seen, [4]string{string(e.Kind), e.Person, e.Subject, e.Rule})
			}
		default:
		}
	}
	return seen
}
