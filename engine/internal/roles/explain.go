package roles

import (
	"context"
	"unicode/utf8"

	"countersign/engine/world"
	"countersign/internal/rules"
)

// An Inquiry is the player's question about a held call, put to a caller who reads tables or had a task.
type Inquiry struct {
	Task
	Call   world.Call // as its caller made it
	Plea   string
	Status string // why it is held, and any amendment
	Asked  string // the player's words, if any
	Line   string // the author's answer, if it must be given
}

// Explain has a caller answer from what they read. It returns their words, or "" for the author's.
// Like a plea, they may be wrong about the rows, so no name or figure in them is checked.
func (c *Cast) Explain(ctx context.Context, s *world.State, q Inquiry) string {
	if c.Model == nil || tokens(q.Line) > lineTokens {
		return ""
	}
	d := s.Domain()
	query := q.Words
	if query == "" {
		query = spell(d.Spell(q.Call))
	}
	read := readRows(s, d.People[q.Person].Reads, query)
	args, _ := arguments(s, q.Tool, read)
	asked := "Why did you make this call?"
	if q.Asked != "" {
		asked = clip(q.Asked, wordsTokens)
	}
	cue := clip(q.Status, resultTokens) + "\nThe signer asks: \"" + asked + "\"\n"
	if q.Line != "" {
		cue += "Your line, to be given in fresh words: " + clip(q.Line, lineTokens) + "\n"
	}
	cue += `Answer from what you read, in one or two short sentences, as {"reply": "..."}.`
	b := brief{domain: d, line: q.Line, stance: rules.Answers}
	a := c.ask(ctx, &question{
		role: world.RoleAgent, person: d.People[q.Person].ID,
		messages: append(q.prompt(d, read), assistant(echo(d, args, q.Call, q.Plea)), user(cue)),
		form:     form{{Name: "reply", Most: utf8.RuneCountInString(q.Line) + mostPlea}},
		accept:   func(a answer) error { return passes(tidy(a["reply"]), printable, b.plain, b.stutters, b.loses) },
	})
	return b.spoken(tidy(a["reply"]))
}
