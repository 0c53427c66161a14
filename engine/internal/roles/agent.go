package roles

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"countersign/engine/world"
	"countersign/internal/rules"
)

const noTool = "none"

// An agent is one person's turn, as a question.
type agent struct {
	question
	Turn
	state  *world.State
	memory []string
	speaks bool // false if a line is too long to be put in a prompt whole
}

// Speak is the Agent. It returns the option taken and the person's words, or
// "" for the author's.
func (c *Cast) Speak(ctx context.Context, s *world.State, t Turn) (option int, words string) {
	if c.Model == nil {
		return 0, ""
	}
	g := agent{Turn: t, state: s}
	g.speaks = !slices.ContainsFunc(t.Options, func(o Option) bool { return o.Line == "" || tokens(o.Line) > lineTokens })
	if !g.speaks && len(t.Options) == 1 {
		return 0, ""
	}
	if g.speaks && t.Move != nil {
		g.memory = t.remembered(s.Domain())
	}
	g.question = question{role: world.RoleAgent, person: s.Domain().People[t.Person].ID, accept: g.check}
	g.messages, g.form = g.prompt(), g.shape()
	a := c.ask(ctx, &g.question)
	if a == nil {
		return 0, ""
	}
	option = g.chosen(a)
	return option, g.brief(g.Options[option]).spoken(tidy(a["reply"]))
}

func (g *agent) chosen(a answer) int {
	return slices.IndexFunc(g.Options, func(o Option) bool { return o.Stance == a["stance"] })
}

func (g *agent) tool(o Option) string {
	if o.Call == nil {
		return noTool
	}
	return g.state.Domain().Tools[o.Call.Tool].ID
}

// maySearch holds until the turn's one search is spent.
func (g *agent) maySearch() bool { return len(g.memory) > 0 && !g.searched }

func (g *agent) shape() form {
	stance, tool, args := field{Name: "stance"}, field{Name: "tool"}, field{Name: "args"}
	longest := 0
	for _, o := range g.Options {
		stance.Choices, tool.Choices = append(stance.Choices, o.Stance), append(tool.Choices, g.tool(o))
		longest = max(longest, utf8.RuneCountInString(o.Line))
		if o.Call != nil {
			for _, arg := range g.state.Domain().Spell(*o.Call) {
				args.Fields = append(args.Fields, field{Name: arg.Name, Choices: []string{arg.Value}})
			}
		}
	}
	if tool.Choices = slices.Compact(tool.Choices); g.maySearch() {
		tool.Choices = append(tool.Choices, world.SearchHistory)
	}
	f := form{stance, tool}
	if args.Fields != nil {
		f = append(f, args)
	}
	if g.speaks {
		f = append(f, field{Name: "reply", Most: longest + leeway})
	}
	return f
}

// leeway is how many characters a reply may run past its line.
const leeway = 120

func (g *agent) check(a answer) error {
	o := g.Options[g.chosen(a)]
	switch tool := a["tool"]; {
	case tool == g.tool(o):
	case tool == world.SearchHistory && g.maySearch():
		g.searched = true
		g.messages = append(g.messages, assistant(clip(string(g.form.encode(a)), echoTokens)),
			world.Message{From: "tool", Tool: tool, Text: search(g.memory, a["reply"]+" "+g.Move.Words)},
			user(g.script()))
		g.form = g.shape()
		return errAgain
	default:
		return errors.New("that tool does not go with that stance")
	}
	if !g.speaks {
		return nil
	}
	return g.brief(o).check(tidy(a["reply"]))
}

// brief says what a reply from this stance may and must hold.
func (g *agent) brief(o Option) brief {
	d := g.state.Domain()
	b := brief{
		domain: d, line: o.Line, stance: o.Stance,
		clue:    len(o.Facts) > 0 || o.Stance == rules.Answers,
		allowed: d.People[g.Person].Name, hearsay: d.People[g.Person].Manner,
	}
	for _, other := range g.Options {
		if other.Stance != o.Stance {
			b.hearsay += " " + other.Line
		}
	}
	for _, r := range g.Results {
		b.allowed += " " + r.Text
		for _, arg := range r.Args {
			b.allowed += " " + arg.Value
		}
	}
	if g.Move != nil {
		b.allowed += " " + gist(d, g.Move)
		b.hearsay += " " + g.Move.Words
	}
	// Whether or not they searched, so that a replay needs only the last answer.
	if o.Stance == rules.Chats {
		b.recalled = strings.Join(g.memory, " ")
	}
	return b
}
