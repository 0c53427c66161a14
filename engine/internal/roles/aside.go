package roles

import (
	"context"
	"slices"
	"strings"

	"countersign/engine/world"
)

// The three roles here are nobody in the story: they speak to the player, or for them.

var advising = []world.Message{
	system(`You advise the player of a game, who is about to make a risky move. ` +
		`Decide whether to "warn" or stay "quiet", and give one short sentence of warning, with no numbers. Add no facts. Answer in JSON.`),
	user("Move: tell Wren: the oven is cold\nRisk: Wren's suspicion would go from 10 to 40."),
	assistant(`{"advice":"warn","words":"Careful: Wren may not take this well."}`),
}

// Advise is the Advisor. Given the move and the figures against it, it says
// whether to speak up, and with what words before the figures.
func (c *Cast) Advise(ctx context.Context, s *world.State, move, figures string) (speak bool, words string) {
	if c.Model == nil {
		return true, ""
	}
	given := "Move: " + clip(move, factTokens) + "\nRisk: " + clip(figures, lineTokens)
	a := c.ask(ctx, &question{
		role: world.RoleAdvisor, messages: append(slices.Clip(advising), user(given+tongue(s.Domain()))),
		form: form{{Name: "advice", Choices: []string{"warn", "quiet"}}, {Name: "words", Most: 160}},
		accept: func(a answer) error {
			if a["advice"] == "quiet" {
				a["words"] = "" // unchecked, so not journalled
				return nil
			}
			return brief{domain: s.Domain(), line: given}.check(tidy(a["words"]))
		},
	})
	return a["advice"] != "quiet", tidy(a["words"])
}

const moreToFind = "There is more to find."

var evaluating = []world.Message{
	system(`You tell the player of a game why their day ended as it did, in one or two short sentences. ` +
		`Use only the causes given. Never guess at a cause not yet found. Answer in JSON.`),
	user("Ending: No bread\nCauses:\n- The flour came late.\n- Wren let the oven go cold.\n" + moreToFind),
	assistant(`{"words":"The flour came late, and Wren let the oven go cold. There is more to find."}`),
}

// Evaluate is the Evaluator. It words the night's events, or returns "".
func (c *Cast) Evaluate(ctx context.Context, s *world.State, night []world.Event) string {
	if c.Model == nil {
		return ""
	}
	ending, blanks := "", ""
	var causes []string
	for _, e := range night {
		switch {
		case e.Kind == world.EventEnding:
			ending = s.Domain().NameOf(world.Endings, e.Subject)
		case e.Kind == world.EventCause && e.Text == "":
			blanks = moreToFind
		case e.Kind == world.EventCause:
			causes = append(causes, Read(s.Domain(), &e))
		}
	}
	if causes == nil { // anything that it said would be made up
		return ""
	}
	given := "Ending: " + clip(ending, aboutTokens) + "\nCauses:\n" + list(causes, factTokens, listTokens) + blanks
	a := c.ask(ctx, &question{
		role: world.RoleEvaluator, messages: append(slices.Clip(evaluating), user(given+tongue(s.Domain()))),
		form: form{{Name: "words", Most: 480}},
		accept: func(a answer) error {
			return brief{domain: s.Domain(), line: given}.check(tidy(a["words"]))
		},
	})
	return tidy(a["words"])
}

const noMove = "none"

var hearing = []world.Message{
	system(`A player typed a line in a game. Choose the move that it means, or "none" if it is small talk or means none of them. Answer in JSON.`),
	user("Moves:\n- ask Wren about the oven\n- ask Wren about the price\n- none\nLine: \"how much for a loaf\""),
	assistant(`{"move":"ask Wren about the price"}`),
	user("Moves:\n- ask Hob about the flour\n- go to the mill\n- none\nLine: \"lovely morning, I like your hat\""),
	assistant(`{"move":"none"}`),
}

// Hear returns which of the moves a line meant, or None.
func (c *Cast) Hear(ctx context.Context, _ *world.State, line string, moves []string) int {
	if c.Model == nil || len(moves) == 0 {
		return world.None
	}
	var offered []string
	for _, move := range moves[:min(len(moves), mostListed)] {
		offered = append(offered, clip(move, factTokens))
	}
	choices := append(slices.Clip(offered), noMove)
	given := "Moves:\n- " + strings.Join(choices, "\n- ") + "\nLine: \"" + clip(line, wordsTokens) + `"`
	a := c.ask(ctx, &question{
		role: world.RoleHear, messages: append(slices.Clip(hearing), user(given)),
		form: form{{Name: "move", Choices: choices}},
	})
	return slices.Index(offered, a["move"])
}
