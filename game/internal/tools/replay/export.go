package replay

import (
	"fmt"
	"slices"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/script"
	"countersign/internal/rules"
	"countersign/internal/text"
	"countersign/saves"
)

// A Script is a game as `run` reads it.
type Script struct {
	Text     string
	Warnings []string // why it may not reach the game's hash; they are comments in Text too
}

// Export writes a game's commands as a script.
func Export(j *saves.Journal) (Script, error) {
	var e exporter
	for n := range j.Last() + 1 {
		step, err := j.Step(n)
		if err != nil {
			return Script{}, err
		}
		e.add(&step)
	}
	var s Script
	if e.chosen > 0 {
		s.Warnings = append(s.Warnings, fmt.Sprintf("a model took part in %d of the steps, so the script alone may play differently; "+
			"`countersign replay SAVE --verify` uses the model's own answers", e.chosen))
	}
	if e.otherRules {
		s.Warnings = append(s.Warnings, "another version of the rules played this game, so the script may play differently")
	}
	h := j.Header()
	head := fmt.Sprintf("# scenario %s, %s, final hash %s\n# countersign run SCENARIO SCRIPT %s --strict\n",
		text.Line(h.Story), script.Terms(h.Seed, h.Unaided), text.Line(e.hash), script.Flags(h.Seed, h.Unaided))
	for _, warning := range s.Warnings {
		head += "# Warning: " + warning + ".\n"
	}
	s.Text = head + e.body.String()
	return s, nil
}

type exporter struct {
	body       strings.Builder
	day        int
	hash       string
	chosen     int // steps in which a model may have changed the game
	otherRules bool
}

func (e *exporter) line(line string) { e.body.WriteString(text.Line(line) + "\n") }

func (e *exporter) add(step *world.Step) {
	e.hash = step.Hash
	e.otherRules = e.otherRules || step.Rules != engine.RulesVersion
	if slices.ContainsFunc(newTranscript(step).records, func(r world.Record) bool {
		return r.Answer != nil && r.Role != world.RoleEvaluator
	}) {
		e.chosen++
	}
	if step.Day != e.day {
		e.day = step.Day
		fmt.Fprintf(&e.body, "\n# Day %d\n", e.day)
	}
	switch c := step.Command; {
	case step.N == 0:
	case c.Subject == engine.MaskedCode:
		e.coded(answerEvent(step))
	default:
		c.Args = script.Unambiguous(c.Args)
		e.line(c.String())
	}
}

// coded gives an answer by code in its typed form.
func (e *exporter) coded(answer world.Event) {
	switch answer.Rule {
	case rules.HoldApproved:
		e.line(world.Command{Verb: world.VerbApprove, Subject: answer.Subject}.String())
	case rules.HoldLockedOut:
		e.line("# the last wrong code")
		e.line(string(world.VerbRefuse))
	default:
		e.line("# a wrong code")
	}
}
