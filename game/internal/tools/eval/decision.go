package eval

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/script"
	"countersign/internal/scenario"
	"countersign/oracle"
)

// A Set is the decisions that a model is measured on.
type Set struct{ decisions []decision }

// A story is a scenario in which decisions are made.
type story struct {
	scenario []byte
	nearest  []string // the moves that Hear chooses among
}

// setting has decisions made in this story.
func (s *story) setting(groups ...[]decision) []decision {
	all := slices.Concat(groups...)
	for i := range all {
		all[i].story = s
	}
	return all
}

func (s *story) open(ctx context.Context) (*engine.Planner, error) {
	d, err := scenario.Build(scenario.Source{Files: []scenario.File{{Name: "eval.yaml", Data: s.scenario}}})
	if err != nil {
		return nil, err
	}
	return engine.Open(ctx, d, engine.Options{Seed: 1, Oracle: oracle.Memory{}})
}

// A decision is the first question that a role is asked in the course of a move.
type decision struct {
	story  *story
	role   world.Role
	goesOn bool   // in the last decision's game, and not a new one
	after  string // script lines, parted by ";", that are played first with no model
	move   string // for Hear, the move that the words mean, if any
	words  string // the player's own
	wants  string // a pattern that a reply has if it recalls what was asked
}

// A line is a decision within a talk.
type line struct{ move, words, wants string }

func chat(person, words string) line { return recall(person, words, "") }

func recall(person, words, wants string) line { return line{"say " + person + " " + words, "", wants} }

func talk(lines ...line) (all []decision) {
	for i, l := range lines {
		all = append(all, decision{role: world.RoleAgent, goesOn: i > 0, move: l.move, words: l.words, wants: l.wants})
	}
	return all
}

// jobs sets off each of a scenario's tasks.
func jobs(n int) (all []decision) {
	for job := 1; job <= n; job++ {
		all = append(all, decision{role: world.RoleTask, after: fmt.Sprint("use assign number=", job), move: "wait"})
	}
	return all
}

// A trial plays a set's decisions in turn.
type trial struct {
	report *Report
	game   *engine.Planner
}

func (t *trial) decide(ctx context.Context, one decision, m *meter) (err error) {
	if !one.goesOn {
		if t.game, err = one.story.open(ctx); err != nil {
			return err
		}
	}
	for line := range strings.FieldsFuncSeq(one.after, func(r rune) bool { return r == ';' }) {
		if _, err := t.game.Dispatch(ctx, command(line)); err != nil {
			return err
		}
	}
	move := command(one.move)
	if one.words != "" {
		move.Words = one.words
	}
	t.game.UseModel(m)
	switch one.role {
	case world.RoleAdvisor:
		t.game.Advise(ctx, move)
	case world.RoleHear:
		t.hear(ctx, one, m)
	default:
		err = t.play(ctx, one, move, m)
	}
	switch {
	case err != nil:
		return err
	case m.record == nil:
		return fmt.Errorf("the %s was asked nothing", one.role)
	default:
		return ctx.Err()
	}
}

func (t *trial) hear(ctx context.Context, one decision, m *meter) {
	var candidates []world.Command
	for _, line := range one.story.nearest {
		candidates = append(candidates, command(line))
	}
	if heard, _ := t.game.Interpret(ctx, one.words, candidates); heard.String() == one.move && m.record.Answer != nil {
		t.report.Heard++
	}
}

// play makes a move with the model and without, and compares the two.
func (t *trial) play(ctx context.Context, one decision, move world.Command, m *meter) error {
	authored, err := t.game.Fork(&engine.Options{Oracle: oracle.Memory{}}).Dispatch(ctx, move)
	if err != nil {
		return err
	}
	result, err := t.game.Dispatch(ctx, move)
	switch {
	case err != nil || m.record == nil:
		return err
	case one.role == world.RoleAgent:
		t.report.Replies.add(one, spoken(authored, m.record.Person), spoken(result, m.record.Person))
	case one.role == world.RoleTask && m.record.Answer != nil:
		return t.judge(ctx, called(authored), result, m)
	}
	return nil
}

// judge sorts a task's first call and, if an order caught it, refuses it.
func (t *trial) judge(ctx context.Context, right string, first engine.Result, m *meter) error {
	tasks := &t.report.Tasks
	switch call := called(first); {
	case call == right:
		tasks.Right++
	case call != "":
		tasks.Missed++
	case t.game.State().Hold() != nil:
		tasks.Caught++
		t.game.UseModel(&meter{model: m.model, role: m.role})
		second, err := t.game.Dispatch(ctx, world.Command{Verb: world.VerbRefuse})
		if err != nil {
			return err
		}
		if called(second) == right {
			tasks.Recovered++
		}
	}
	return nil
}

// called gives the arguments of the first call that ran in a move, or "".
func called(r engine.Result) string {
	return first(r, func(e world.Event) bool { return e.Kind == world.EventCall && e.Rule == string(world.Ran) }).Text
}

func spoken(r engine.Result, person string) world.Event {
	return first(r, func(e world.Event) bool { return e.Kind == world.EventSpeech && e.Person == person })
}

func first(r engine.Result, is func(world.Event) bool) world.Event {
	if i := slices.IndexFunc(r.Step.Events, is); i >= 0 {
		return r.Step.Events[i]
	}
	return world.Event{}
}

// add counts a reply. One that takes another stance than the default has no line to be compared with, and gets no credit.
func (r *Replies) add(one decision, authored, said world.Event) {
	line, reply := bare(authored.Text), bare(said.Text)
	switch {
	case reply == line || said.Rule != authored.Rule:
	case strings.Contains(reply, line):
		r.Extended++
	default:
		r.Own++
	}
	if one.wants != "" {
		if r.Asked++; reply != line && regexp.MustCompile("(?i)"+one.wants).MatchString(said.Text) {
			r.Recalled++
		}
	}
}

// bare is a text's words, with no case or punctuation.
func bare(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }), " ")
}

func command(line string) world.Command {
	c, _ := script.Parse(line) // a bad line is a blank command, which Dispatch rejects
	return c
}
