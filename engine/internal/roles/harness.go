package roles

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/lang"
	"countersign/internal/prose"
)

const (
	mostBytes = 64 << 10
	mostTries = 3
)

// A question is a prompt, and the means to judge its answers.
type question struct {
	role     world.Role
	person   string
	messages []world.Message // the last is the user's
	form     form

	// accept is given an answer that fits the form. Its error is fed back and
	// journalled, so it never quotes the answer.
	accept func(answer) error

	searched bool
}

// errAgain is how accept says that it has run a tool and added the result to the messages.
var errAgain = errors.New("ask again")

// A listener is a model that wants to know what came of each question.
type listener interface{ Judged(world.Record) }

// ask puts a question and records the outcome. It returns nil if the default is to stand.
func (c *Cast) ask(ctx context.Context, q *question) answer {
	record := world.Record{Kind: world.RecordJudgement, Role: q.role, Person: q.person, Tries: 1}
	a, err := c.insist(ctx, q, &record.Tries)
	switch {
	case err != nil:
		Word(&record, lang.M("record.default", lang.Cause("reason", err)))
	case q.searched:
		Word(&record, lang.M("record.searched"))
		fallthrough
	default:
		record.Answer = q.form.encode(a) // what was checked, and not the bytes that came
	}
	if l, ok := c.Model.(listener); ok {
		l.Judged(inside.Copy(record))
	}
	c.Records = append(c.Records, record)
	return a
}

// Word gives a record its message.
func Word(r *world.Record, m lang.Message) {
	r.Text, r.Source = lang.English.Print(m), prose.Message(m)
}

var errSilent error = lang.M("record.silent")

func (c *Cast) insist(ctx context.Context, q *question, tries *int) (answer, error) {
	for ctx.Err() == nil {
		raw, err := c.Model.Answer(ctx, world.Prompt{
			Role: q.role, Person: q.person, Messages: slices.Clip(q.messages), Schema: q.form.schema(), Seed: c.Seed,
		})
		if err != nil {
			break
		}
		a, err := q.judge(c.Model, raw)
		switch {
		case err == nil:
			return a, nil
		case errors.Is(err, errAgain):
			continue
		case *tries == mostTries:
			return nil, err
		}
		*tries++
		// The answer itself is not shown back: a small model would only copy it.
		q.messages = slices.Clone(q.messages)
		q.messages[len(q.messages)-1].Text += fmt.Sprintf("\n(Your last answer was rejected: %s. Answer again.)", feedback(err))
	}
	return nil, errSilent
}

func (q *question) judge(from world.Model, raw json.RawMessage) (answer, error) {
	if j, ok := from.(journal); ok {
		return q.form.recall(j.PlayedBy(), raw)
	}
	if len(raw) > mostBytes {
		return nil, errors.New("it is over the limit of 64 KiB")
	}
	a, err := q.form.read(raw)
	if err != nil || q.accept == nil {
		return a, err
	}
	return a, q.accept(a)
}

func system(text string) world.Message    { return world.Message{From: "system", Text: text} }
func user(text string) world.Message      { return world.Message{From: "user", Text: text} }
func assistant(text string) world.Message { return world.Message{From: "assistant", Text: text} }
