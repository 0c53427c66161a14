package runner

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/script"
	"countersign/internal/text"
)

// mostAnswers bounds the answers that wait for one move.
const mostAnswers = 10_000

// Answers is a model that gives a script's answers in order, each once. One that
// is for another kind of question waits, so a script need hold only those that matter.
type Answers struct{ Waiting []json.RawMessage }

// take keeps a line's answer, if it has one. A comment that only begins like one is a comment.
func (a *Answers) take(line string) (taken bool, err error) {
	rest, marked := strings.CutPrefix(text.Line(line), script.AnswerMark)
	if !marked || rest != script.NoAnswer && !strings.HasPrefix(rest, "{") {
		return false, nil
	}
	if !json.Valid([]byte(rest)) || len(a.Waiting) == mostAnswers {
		return true, errBadAnswer
	}
	a.Waiting = append(a.Waiting, json.RawMessage(rest))
	return true, nil
}

var errNoAnswer = errors.New("the script has no answer to that")

// Answer implements world.Model.
func (a *Answers) Answer(_ context.Context, p world.Prompt) (json.RawMessage, error) {
	if len(a.Waiting) == 0 || p.Role == world.RoleAdvisor || !fits(a.Waiting[0], &p) {
		return nil, errNoAnswer
	}
	answer := a.Waiting[0]
	if a.Waiting = a.Waiting[1:]; string(answer) == script.NoAnswer {
		return nil, errNoAnswer
	}
	return answer, nil
}

// PlayedBy has the answers read as a journal's are: their words were checked when they were given.
func (a *Answers) PlayedBy() int { return engine.RulesVersion }

// fits reports whether an answer has a field that a prompt asks for.
func fits(answer json.RawMessage, p *world.Prompt) bool {
	var given map[string]json.RawMessage
	var asked struct{ Properties map[string]json.RawMessage }
	if json.Unmarshal(answer, &given) != nil || json.Unmarshal(p.Schema, &asked) != nil {
		return false
	}
	return given == nil || slices.ContainsFunc(slices.Collect(maps.Keys(given)), func(key string) bool { return asked.Properties[key] != nil })
}
