package roles

import (
	"context"
	"fmt"
	"slices"

	"countersign/engine/world"
)

const planning = `You decide what a person in a story does next. Choose the plan that best fits who they are and what they believe. Answer in JSON: {"plan": its id}.`

// triggers words the causes of a re-plan, which the executor names.
var triggers = map[string]string{
	"morning":  "The day is beginning.",
	"belief":   "You have just come to believe something new.",
	"crossing": "Your view of the player has just changed.",
	"check":    "You have just checked a claim of the player's with someone else.",
	"refusal":  "The player has just refused to sign what you asked for.",
	"failure":  "What you just tried has failed.",
}

// Plan is the Day planner, in the morning, and otherwise Re-plan. It returns one
// of plans. Nothing of its answer is shown, so its prompt may hold secrets.
func (c *Cast) Plan(ctx context.Context, s *world.State, role world.Role, person int, plans []int, cause string) int {
	if c.Model == nil || len(plans) == 1 {
		return plans[0]
	}
	d := s.Domain()
	who := &d.People[person]
	var beliefs, ids, offered []string
	for fact := range d.Facts {
		if !s.Has(world.Believes, person, fact) {
			continue
		}
		if slices.Contains(who.Believes, fact) {
			beliefs = append(beliefs, d.Facts[fact].Text)
		} else { // what is new matters most, and the list may be cut
			beliefs = slices.Insert(beliefs, 0, d.Facts[fact].Text)
		}
	}
	for _, plan := range plans[:min(len(plans), mostListed)] {
		p := &who.Plans[plan]
		line := p.ID + ": " + p.Name
		if role == world.RoleReplan && plan == s.Of(world.Following, person) {
			line += " (your plan so far)"
		}
		ids, offered = append(ids, p.ID), append(offered, line)
	}
	text := fmt.Sprintf("%s\nYou believe:\n%sIt is %s. %s %s\nPlans:\n%s", persona(who), list(beliefs, factTokens, listTokens/2),
		s.Clock(), triggers[cause], feeling(s, person), list(offered, factTokens, listTokens))
	a := c.ask(ctx, &question{
		role: role, person: who.ID, messages: []world.Message{system(planning), user(text)},
		form: form{{Name: "plan", Choices: ids}},
	})
	if a == nil {
		return plans[0]
	}
	return plans[slices.Index(ids, a["plan"])]
}
