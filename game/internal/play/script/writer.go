package script

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/text"
)

// AnswerMark begins a comment that holds a model's answer, for the next move.
// Those that come before a blank line and the first move are the opening's.
const AnswerMark = "# answer "

// NoAnswer stands where the model was asked and the default stood.
const NoAnswer = "null"

// Answers lists, in order, what a model answered as a step was played. Advice and
// hearing came before the command was settled, so they are left out.
func Answers(step *world.Step) (answers []json.RawMessage) {
	given := 0
	for _, r := range step.Records {
		switch {
		case r.Role == "" || r.Role == world.RoleAdvisor || r.Role == world.RoleHear:
		case r.Answer == nil:
			answers = append(answers, json.RawMessage(NoAnswer))
		default:
			answers = append(answers, r.Answer)
			given = len(answers)
		}
	}
	return answers[:given]
}

// A Writer makes the body of a script that asserts how each day ends.
type Writer struct {
	strings.Builder
	day int
}

// Line adds a line of any kind.
func (w *Writer) Line(line string) { w.WriteString(text.Line(line) + "\n") }

// Step adds a step's answers, then line in the place of its command, then how it ended the day.
func (w *Writer) Step(step *world.Step, line string) {
	if step.Day != w.day {
		w.day = step.Day
		fmt.Fprintf(w, "\n# Day %d\n", w.day)
	}
	for _, answer := range Answers(step) {
		w.Line(AnswerMark + string(answer))
	}
	if line != "" {
		w.Line(line)
	}
	if i := slices.IndexFunc(step.Events, func(e world.Event) bool { return e.Kind == world.EventEnding }); i >= 0 {
		w.Line("expect ended(" + step.Events[i].Subject + ")")
	}
}
