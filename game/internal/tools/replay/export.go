package replay

import (
	"fmt"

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
	Warnings []string // such as why it may not reach the game's hash; they are comments in Text too
}

const watchedWarning = "this is an author's game from --watch, and no player's"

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
	if e.otherRules {
		s.Warnings = append(s.Warnings, "another version of the rules played this game, so the script may play differently")
	}
	h := j.Header()
	if h.Watched {
		s.Warnings = append(s.Warnings, watchedWarning)
	}
	head := fmt.Sprintf("# scenario %s, %s, final hash %s\n# countersign run SCENARIO SCRIPT %s --strict\n",
		text.Line(h.Story), script.Terms(h.Seed, h.Unaided), text.Line(e.hash), script.Flags(h.Seed, h.Unaided))
	for _, warning := range s.Warnings {
		head += "# Warning: " + warning + ".\n"
	}
	s.Text = head + e.body.String()
	return s, nil
}

type exporter struct {
	body       script.Writer
	hash       string
	otherRules bool
}

func (e *exporter) add(step *world.Step) {
	e.hash = step.Hash
	e.otherRules = e.otherRules || step.Rules != engine.RulesVersion
	e.body.Step(step, Typed(step))
}

// Typed gives a step's command as a script has it. A code from an authenticator
// cannot be given twice, so it becomes what it came to.
func Typed(step *world.Step) string {
	c := step.Command
	if c.Subject != engine.MaskedCode {
		c.Args = script.Unambiguous(c.Args)
		return c.String()
	}
	switch answer := answerEvent(step); answer.Rule {
	case rules.HoldApproved:
		return world.Command{Verb: world.VerbApprove, Subject: answer.Subject}.String()
	case rules.HoldLockedOut:
		return string(world.VerbRefuse) + " # the last wrong code"
	default:
		return "# a wrong code"
	}
}
