package roles

import (
	"context"
	"errors"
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
	cue += `Answer from what you read, in one or two short sentences, as {"reply": "..."}.` + tongue(d)
	b := brief{domain: d, line: q.Line, stance: rules.Answers, allowed: read.text + spell(d.Spell(q.Call)), recalled: q.Asked}
	a := c.ask(ctx, &question{
		role: world.RoleAgent, person: d.People[q.Person].ID,
		messages: append(q.prompt(d, read), assistant(echo(d, args, q.Call, q.Plea)), user(cue)),
		form:     form{{Name: "reply", Most: utf8.RuneCountInString(q.Line) + mostPlea}},
		accept: func(a answer) error {
			return passes(tidy(a["reply"]), printable, b.plain, b.foreign, b.stutters, b.loses)
		},
	})
	reply := tidy(a["reply"])
	if reply != "" && b.leadsIn(reply) { // the line follows, which costs no second call and loses nothing
		return reply + " " + b.line
	}
	return reply
}

// leadsIn reports whether a reply is a remark of its own, and no attempt at the line.
func (b brief) leadsIn(reply string) bool {
	wanted := stems(b.line)
	kept := wanted.shared(stems(reply))
	return 4*kept < len(wanted) || 2*kept < len(wanted) && b.drops(reply)
}

// loses catches an attempt at the line that drops a name or a figure, or copies all of it but its "not".
func (b brief) loses(reply string) error {
	if b.leadsIn(reply) {
		return nil
	}
	wanted := stems(b.line)
	copied := wanted.shared(stems(reply)) == len(wanted)
	reversed := copied && denies(b.line) && !denies(reply)
	if reversed || b.drops(reply) {
		return errors.New("the words leave out part of your line; say all of it")
	}
	return nil
}
