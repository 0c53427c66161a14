package replay

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/script"
	"countersign/internal/inside"
	"countersign/internal/rules"
	"countersign/internal/text"
	"countersign/saves"
)

// Shrinking is how far a Shrink has come. It may be read meanwhile.
type Shrinking struct{ steps, tries atomic.Int64 }

// Line says how far it has come.
func (p *Shrinking) Line() string {
	return fmt.Sprintf("shrinking: %d moves left, after %d tries", p.steps.Load(), p.tries.Load())
}

// A shrinker drops steps from a game for as long as it still comes to its goal.
type shrinker struct {
	*Shrinking
	ctx     context.Context
	goal    *world.Expr
	opening trial
	header  saves.Header
	best    []*world.Step // as they were played, with the answers that a model gave; the goal holds after the last
}

// A trial is a game as far as it has been played.
type trial struct {
	*engine.Planner
	ended int // the ending of the latest day to end, or None
}

// after returns the trial of a game that is one step on.
func (t trial) after(next *engine.Planner) trial {
	result := next.Last()
	if id, _, ok := result.Ending(); ok {
		return trial{next, next.State().Domain().Find(world.Endings, id)}
	}
	return trial{next, t.ended}
}

// Shrink writes a script after which a goal from scenario.Goal holds, and from which no
// one move can be dropped. If ctx ends first, it gives the shortest so far, with a warning.
func Shrink(ctx context.Context, j *saves.Journal, d *world.Domain, goal *world.Expr, progress *Shrinking) (Script, error) {
	s := shrinker{Shrinking: progress, ctx: ctx, goal: goal, header: j.Header()}
	if err := s.read(j, d); err != nil {
		return Script{}, err
	}
	first := len(s.best)
	for size := len(s.best) / 2; size > 2; size /= 2 {
		s.pass(dropping(size))
	}
	for changed := true; changed; {
		changed = false
		for _, e := range []edit{droppingTheDay, sleeping, dropping(2), dropping(1), plainer, unanswered} {
			changed = s.pass(e) || changed
		}
	}
	return s.script(first)
}

// read plays a journal up to the first step after which the goal holds.
func (s *shrinker) read(j *saves.Journal, d *world.Domain) error {
	game := trial{ended: world.None}
	duskDay := 0 // the first at whose dusk it held
	for n := 0; n == 0 || !s.holds(game, game.State()); n++ {
		if n > j.Last() {
			return neverHeld(s.goal, j.Last(), duskDay)
		}
		step, err := j.Step(n)
		if err != nil {
			return err
		}
		next, err := play(s.ctx, game.Planner, d, &step, options(s.header, &step, newTranscript(&step)))
		if err != nil {
			return fmt.Errorf("step %d cannot be played again: %w", n, err)
		}
		game = game.after(next)
		result := game.Last()
		if dusk := result.Dusk(); duskDay == 0 && dusk != nil && s.holds(game, dusk) {
			duskDay = step.Day
		}
		if n == 0 {
			s.opening = trial{game.Fork(nil), game.ended}
			inside.Of(s.opening.Planner).Lent = true
		} else if typed(&step) {
			s.best = append(s.best, &step)
		}
		s.steps.Store(int64(len(s.best)))
	}
	return nil
}

func neverHeld(goal *world.Expr, steps, duskDay int) error {
	if duskDay == 0 {
		return fmt.Errorf("`%s` held at no step of this game, which has %d", goal.Source, steps)
	}
	return fmt.Errorf("`%s` held at no step of this game, but only as day %d ended, and the morning undid it; try a --goal with ended(ENDING)",
		goal.Source, duskDay)
}

// typed gives an answer by code the form that a script has. It reports false for a wrong code that changed nothing.
func typed(step *world.Step) bool {
	if step.Command.Subject != engine.MaskedCode {
		return true
	}
	switch answer := answerEvent(step); answer.Rule {
	case rules.HoldApproved:
		step.Command = world.Command{Verb: world.VerbApprove, Subject: answer.Subject}
	case rules.HoldLockedOut:
		step.Command = world.Command{Verb: world.VerbRefuse}
	default:
		return false
	}
	return true
}

func (s *shrinker) holds(t trial, state *world.State) bool {
	return s.goal.Holds(world.Env{State: state, Args: []int64{int64(t.ended)}})
}

// An edit offers something simpler in place of the first few of some steps, or replaces none.
type edit func(steps []*world.Step) (with []*world.Step, replaces int)

func dropping(size int) edit {
	return func(steps []*world.Step) ([]*world.Step, int) { return nil, min(size, len(steps)) }
}

// today counts the steps that are on the same day as the first.
func today(steps []*world.Step) (n int) {
	for n < len(steps) && steps[n].Day == steps[0].Day {
		n++
	}
	return n
}

func droppingTheDay(steps []*world.Step) ([]*world.Step, int) { return nil, today(steps) }

func sleeping(steps []*world.Step) ([]*world.Step, int) {
	if n := today(steps); n > 1 {
		return []*world.Step{{Command: world.Command{Verb: world.VerbSleep}}}, n
	}
	return nil, 0
}

// plainer waits in place of going somewhere, and leaves out a citation or the player's own words.
func plainer(steps []*world.Step) ([]*world.Step, int) {
	plain := *steps[0]
	switch c := &plain.Command; {
	case c.Verb == world.VerbGo:
		*c = world.Command{Verb: world.VerbWait}
	case c.Words != "":
		c.Words = ""
	case c.Citing != "":
		c.Citing = ""
	default:
		return nil, 0
	}
	return []*world.Step{&plain}, 1
}

// unanswered does without a model's answers.
func unanswered(steps []*world.Step) ([]*world.Step, int) {
	if len(newTranscript(steps[0]).records) == 0 {
		return nil, 0
	}
	return []*world.Step{{Command: steps[0].Command}}, 1
}

// pass tries an edit all along the game, and reports whether it was ever kept.
func (s *shrinker) pass(e edit) (changed bool) {
	game := s.opening
	for i := 0; i < len(s.best) && s.ctx.Err() == nil; {
		with, replaces := e(s.best[i:])
		if replaces > 0 {
			s.tries.Add(1)
			if rest, ok := s.follow(game, slices.Concat(with, s.best[i+replaces:])); ok {
				s.best, changed = append(s.best[:i], rest...), true
				s.steps.Store(int64(len(s.best)))
				continue
			}
		}
		// A long run that cannot go is passed over whole, and a short one step by step.
		stride := 1
		if with == nil && replaces > 2 {
			stride = replaces
		}
		for range stride {
			game, _ = s.step(game, s.best[i])
			i++
		}
	}
	return changed
}

// follow plays steps up to the first after which the goal holds. It leaves out
// those that are rejected, which may have needed one that was dropped.
func (s *shrinker) follow(game trial, steps []*world.Step) (played []*world.Step, reached bool) {
	for _, step := range steps {
		next, ok := s.step(game, step)
		if !ok {
			continue
		}
		game, played = next, append(played, next.Last().Step)
		if s.holds(game, game.State()) {
			return played, true
		}
	}
	return nil, false
}

// step gives back the same game if the step is rejected.
func (s *shrinker) step(game trial, step *world.Step) (trial, bool) {
	next, err := play(s.ctx, game.Planner, nil, step, options(s.header, step, newTranscript(step)))
	if err != nil {
		return game, false
	}
	return game.after(next), true
}

// script plays the shortest game once more, to write it.
func (s *shrinker) script(first int) (Script, error) {
	var out Script
	if s.header.Watched {
		out.Warnings = append(out.Warnings, watchedWarning)
	}
	if s.ctx.Err() != nil {
		out.Warnings = append(out.Warnings, "it was stopped early, so there may be moves that are not needed")
	}
	s.ctx = context.WithoutCancel(s.ctx)
	var e exporter
	game := s.opening
	e.add(game.Last().Step)
	for _, step := range s.best {
		game, _ = s.step(game, step)
		e.add(game.Last().Step)
	}
	if !s.holds(game, game.State()) {
		return out, errors.New("the goal does not hold when this game is played as a script")
	}
	goal := text.Line(s.goal.Source)
	out.Text = fmt.Sprintf("# scenario %s, %s: %s, shrunk from %d moves to %d\n",
		text.Line(s.header.Story), script.Terms(s.header.Seed, s.header.Unaided), goal, first, len(s.best))
	for _, warning := range out.Warnings {
		out.Text += "# Warning: " + warning + ".\n"
	}
	if last := "expect " + goal + "\n"; !strings.HasSuffix(e.body.String(), last) {
		e.body.WriteString(last)
	}
	out.Text += e.body.String()
	return out, nil
}
