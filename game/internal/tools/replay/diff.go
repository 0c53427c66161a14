package replay

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/text"
)

// A Diff says how two games, or two days of one, differ.
type Diff struct {
	Differs bool
	lines   []string
}

func (d *Diff) String() string { return strings.Join(d.lines, "\n") + "\n" }

func (d *Diff) say(format string, args ...any) {
	d.lines = append(d.lines, text.Clean(fmt.Sprintf(format, args...)))
}

// A stretch is the steps of a game from first to last.
type stretch struct {
	Game
	name        string
	first, last int
}

// step returns nil past the stretch's end.
func (s stretch) step(i int) (*world.Step, error) {
	if s.first+i > s.last {
		return nil, nil
	}
	step, err := s.Journal.Step(s.first + i)
	return &step, err
}

// DiffGames finds where two games part, and compares them at the end of that day and at their last steps.
func DiffGames(ctx context.Context, one, other Game) (*Diff, error) {
	d := &Diff{}
	a, b := stretch{one, "A", 0, one.Journal.Last()}, stretch{other, "B", 0, other.Journal.Last()}
	d.introduce(a)
	d.introduce(b)
	if !slices.Equal(one.Journal.Scenario(), other.Journal.Scenario()) {
		d.say("Their scenarios' files differ.")
	}
	day, err := d.part(a, b, deedsOf, true)
	if err != nil || !d.Differs {
		return d, err
	}
	endings := [2][]string{}
	for i, s := range []stretch{a, b} {
		if endings[i], err = s.endings(); err != nil {
			return nil, err
		}
	}
	d.say("\nEndings")
	d.lines = append(d.lines, compareEndings(endings[0], endings[1], "A", "B")...)
	thatDayA, thatDayB := a.until(day), b.until(day)
	if err := d.closing(ctx, thatDayA, thatDayB); err != nil || thatDayA == a && thatDayB == b {
		return d, err
	}
	return d, d.closing(ctx, a, b)
}

func (d *Diff) introduce(s stretch) {
	h, notes := s.Journal.Header(), ""
	if h.Unaided {
		notes += ", unaided"
	}
	if h.Watched {
		notes += ", an author's game from --watch"
	}
	d.say("%s is %s: seed %d%s, last step %d.", s.name, text.Line(s.Path), h.Seed, notes, s.last)
}

// until cuts a stretch at the end of a day.
func (s stretch) until(day int) stretch {
	s.last = min(s.last, firstOf(s.Journal, day+1)-1)
	return s
}

// Days returns how many days of a game have a move in them.
func (g Game) Days() int {
	if g.Journal.Last() == 0 {
		return 0
	}
	return dayOf(g.Journal, g.Journal.Last())
}

func (g Game) day(n int) stretch {
	return stretch{g, fmt.Sprintf("day %d", n), max(firstOf(g.Journal, n), 1), firstOf(g.Journal, n+1) - 1}
}

// DiffDays compares two of a game's Days: at dawn, where they part, and at dusk.
func DiffDays(ctx context.Context, g Game, one, other int) (*Diff, error) {
	d, a, b := &Diff{}, g.day(one), g.day(other)
	if _, err := d.part(a, b, deedsOfADay, false); err != nil {
		return nil, err
	}
	dawnA, lostA := g.after(a.first - 1)
	dawnB, lostB := g.after(b.first - 1)
	endedA, unreadA := a.endings()
	endedB, unreadB := b.endings()
	if err := cmp.Or(lostA, lostB, unreadA, unreadB); err != nil {
		return nil, err
	}
	d.say("\nEndings\n  %s %s, %s %s", a.name, endingOn(endedA, 0), b.name, endingOn(endedB, 0))
	d.say("\nAt dawn")
	d.states(a.name, b.name, dawnA, dawnB)
	return d, d.closing(ctx, a, b)
}

// deedsOfADay leaves out what two days differ in however they are played:
// what is new to the notebook, the level that a meter began at, and the next morning.
func deedsOfADay(events []world.Event) []world.Event {
	done := slices.DeleteFunc(deedsOf(beforeDawn(events)), func(e world.Event) bool { return e.Kind == world.EventNote })
	for i := range done {
		if done[i].Kind == world.EventMeter || done[i].Kind == world.EventBelief {
			done[i].Value = 0
		}
	}
	return done
}

// bareMove is a step's move without the words that it was said or signed in.
func bareMove(step *world.Step) string {
	c := step.Command
	if c.Words = ""; c.Verb == world.VerbApprove {
		c.Subject = ""
	}
	return c.String()
}

// part reports the first steps that differ, and returns the day of them.
func (d *Diff) part(a, b stretch, deeds func([]world.Event) []world.Event, byHash bool) (day int, _ error) {
	for i := 0; ; i++ {
		one, lostA := a.step(i)
		other, lostB := b.step(i)
		if err := cmp.Or(lostA, lostB); err != nil {
			return 0, err
		}
		if one == nil && other == nil {
			d.say("They have the same moves, with the same results.")
			return 0, nil
		}
		var events []Difference
		if one != nil && other != nil && bareMove(one) == bareMove(other) {
			events = differentEvents(deeds(one.Events), deeds(other.Events))
			if events == nil && (!byHash || one.Hash == other.Hash) {
				continue
			}
		}
		d.Differs, day = true, max(cmp.Or(one, other).Day, 1)
		if byHash {
			d.say("They part at step %d, on day %d.", i, day)
		} else {
			d.say("They part at move %d of the day.", i+1)
		}
		d.move(a, one)
		d.move(b, other)
		for _, e := range events {
			d.say("  The first event to differ\n    %s: %s\n    %s: %s", a.name, e.Expected, b.name, e.Found)
		}
		return day, nil
	}
}

func (d *Diff) move(s stretch, step *world.Step) {
	if step == nil {
		d.say("  %s has no more moves", s.name)
	} else {
		d.say("  %s, step %d: %s", s.name, step.N, clip(cmp.Or(step.Command.String(), "the opening")))
	}
}

// endings lists how each day of a stretch ended.
func (s stretch) endings() (ids []string, _ error) {
	for n := s.first; n <= s.last; n++ {
		step, err := s.Journal.Step(n)
		if err != nil {
			return nil, err
		}
		if id := endingOf(step.Events); id != "" {
			ids = append(ids, id)
		}
	}
	return ids, nil
}

// close returns the state in which a stretch ends, at dusk if it has one, and says when that is.
func (s stretch) close(ctx context.Context) (state *world.State, when string, _ error) {
	step, err := s.Journal.Step(s.last)
	if err == nil {
		state, err = s.dusk(ctx, &step)
	}
	if err != nil || state != nil {
		return state, fmt.Sprintf("at dusk on day %d, in step %d", step.Day, step.N), err
	}
	state, err = s.after(s.last)
	return state, fmt.Sprintf("after step %d", step.N), err
}

func (d *Diff) closing(ctx context.Context, a, b stretch) error {
	one, whenA, lostA := a.close(ctx)
	other, whenB, lostB := b.close(ctx)
	if err := cmp.Or(lostA, lostB); err != nil {
		return err
	}
	if a.Journal == b.Journal {
		d.say("\nAt the end: %s; and %s", whenA, whenB)
	} else {
		d.say("\n%s %s; %s %s", a.name, whenA, b.name, whenB)
	}
	d.states(a.name, b.name, one, other)
	return nil
}
