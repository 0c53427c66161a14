package roles

import (
	"cmp"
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
	recent []exchange // in the prompt
	older  []exchange // to be searched
	speaks bool       // false if a line is too long to be put in a prompt whole
}

// Speak is the Agent. It returns the option taken and the person's words, or
// "" for the author's.
func (c *Cast) Speak(ctx context.Context, s *world.State, t Turn) (option int, words string) {
	if c.Model == nil {
		return 0, ""
	}
	g, d := agent{Turn: t, state: s}, s.Domain()
	g.speaks = !slices.ContainsFunc(t.Options, func(o Option) bool { return o.Line == "" || tokens(o.Line) > lineTokens })
	if !g.speaks && len(t.Options) == 1 {
		return 0, ""
	}
	today := t.exchanges(d, "Today", t.Today, c.Cues)
	start := fitting(today)
	g.recent, g.older = today[start:], append(t.exchanges(d, "Yesterday", t.Earlier, nil), today[:start]...)
	g.question = question{role: world.RoleAgent, person: d.People[t.Person].ID, accept: g.check}
	g.messages, g.form = g.prompt(), g.shape()
	cue := g.messages[len(g.messages)-1].Text
	a := c.ask(ctx, &g.question)
	if a == nil {
		return 0, ""
	}
	option = g.chosen(a)
	b := g.brief(g.Options[option])
	opener := b.opener(tidy(a["opener"]))
	if words = b.spoken(tidy(a["reply"])); opener != "" {
		words = opener + " " + cmp.Or(words, b.line)
	}
	if len(g.Options) == 1 { // a line that was not chosen is not to be seen again
		said := cmp.Or(words, b.line)
		c.Cues = c.Cues.with(exchange{heard: heard(d, t.Move), said: said, cue: cue, answer: written(a["player_is"], opener, said)})
	}
	return option, words
}

// written is an answer as the examples lay it out, and so as a server will have it in its cache.
// It has only what was spoken, or words that were cut would come back.
func written(mood, opener, said string) string {
	if opener == "" {
		return `{"reply": ` + unbracket.Replace(quote(said)) + "}"
	}
	return unbracket.Replace(`{"player_is": ` + quote(mood) + `, "opener": ` + quote(opener) + "}")
}

// chosen is the option that an answer takes. Where there is only one, it need not say.
func (g *agent) chosen(a answer) int {
	return max(0, slices.IndexFunc(g.Options, func(o Option) bool { return o.Stance == a["stance"] }))
}

func (g *agent) tool(o Option) string {
	if o.Call == nil {
		return noTool
	}
	return g.state.Domain().Tools[o.Call.Tool].ID
}

// maySearch holds in small talk about the past, if there is more of it than the prompt holds,
// until the turn's one search is spent. Offered it at any other time, a small model takes it.
func (g *agent) maySearch() bool {
	recalling := g.Options[0].Stance == rules.Chats && g.looksBack()
	return g.speaks && recalling && len(g.older) > 0 && !g.searched
}

// reacts holds if there are words of the player's to meet, and an authored answer to follow.
// The model then writes only an opener: asked to reword the line too, a small one echoes it and spoils it.
func (g *agent) reacts() bool {
	return g.speaks && g.Move != nil && g.Move.Words != "" && !isStock(g.Options[0].Stance)
}

// shape asks only for what there is to decide, since each word costs a wait.
func (g *agent) shape() form {
	stance := field{Name: "stance", Unasked: len(g.Options) == 1}
	tool, args := field{Name: "tool", Unasked: !g.maySearch()}, field{Name: "args", Unasked: true}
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
	if g.reacts() { // naming the player's mood first turns the model from the line to them
		f = append(f, field{Name: "player_is", Most: leeway, Optional: true}, field{Name: "opener", Most: leeway, Optional: true})
	}
	if g.speaks {
		f = append(f, field{Name: "reply", Most: longest + leeway, Unasked: g.reacts()})
	}
	return f
}

// leeway is how many characters a reply may run past its line.
const leeway = 240

func (g *agent) check(a answer) error {
	o := g.Options[g.chosen(a)]
	switch tool := a["tool"]; {
	case tool == "" || tool == g.tool(o):
	case tool == world.SearchHistory && g.maySearch():
		g.searched = true
		found := search(slices.Concat(g.older, g.recent), a["reply"]+" "+g.Move.Words)
		g.messages = append(g.messages, assistant(clip(string(g.form.encode(a)), echoTokens)), user("You recall:\n"+found+"Now reply."))
		g.form = g.shape()
		return errAgain
	default:
		return errors.New("that tool does not go with that stance")
	}
	if !g.speaks {
		return nil
	}
	b := g.brief(o)
	if mood := a["player_is"]; mood != "" { // it is not spoken, but it is journalled
		if err := passes(mood, printable, b.reveals); err != nil {
			return err
		}
	}
	if opener := tidy(a["opener"]); opener != "" {
		if err := b.check(opener); err != nil || a["reply"] == "" {
			return err
		}
	}
	return passes(tidy(a["reply"]), b.check, g.forgets)
}

// brief says what a reply from this stance may and must hold.
func (g *agent) brief(o Option) brief {
	d := g.state.Domain()
	who := &d.People[g.Person]
	b := brief{domain: d, state: g.state, line: o.Line, stance: o.Stance, allowed: who.Name + ". " + who.About, recalled: who.Manner}
	b.stock = strings.Join(voice(d, who), " ")
	b.recalled += " " + b.stock
	for _, other := range g.Options {
		if other.Stance != o.Stance {
			b.hearsay += " " + other.Line
		}
	}
	for _, r := range g.Results {
		b.allowed += " " + r.Text + spell(r.Args)
	}
	if m := g.Move; m != nil {
		b.heard, b.allowed = m.Words, b.allowed+" "+gist(d, m)
		if b.recalled += " " + m.Words; guesses(d, g.Person, m.Words) && !g.looksBack() {
			b.hearsay, b.guessed = b.hearsay+" "+m.Words, true
			b.rumoured = b.chats() && gossip(d, g.Person, m.Words)
		}
	}
	for _, e := range slices.Concat(g.older, g.recent) {
		b.recalled += " " + e.String()
	}
	return b
}
