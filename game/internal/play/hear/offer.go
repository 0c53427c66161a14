package hear

import (
	"slices"

	"countersign/engine/world"
	"countersign/game/internal/play/script"
)

// offer lists the move heard, then the nearest others, then whatever else is in scope.
func (h *hearing) offer(heard Heard) []world.Command {
	var list []world.Command
	add := func(c world.Command) {
		if c.Verb == world.VerbApprove {
			c.Subject = "" // the word that a critical call needs is for the player to type
		}
		if len(list) < offered && !slices.ContainsFunc(list, func(o world.Command) bool { return o.String() == c.String() }) {
			list = append(list, c)
		}
	}
	if heard.Move.Verb != "" && heard.Move.Verb != world.VerbSay {
		add(heard.Move)
	}
	for _, c := range heard.Candidates {
		add(c)
	}
	for _, m := range h.ranked[:min(len(h.ranked), offered)] {
		move, _, _ := h.move(m.subject)
		add(move)
	}
	for i, c := range h.Moves {
		if len(list) < offered && c.Person == h.listener() {
			add(h.withoutAmounts(c, h.about[i]))
		}
	}
	for i, c := range h.Moves {
		if len(list) < offered {
			add(h.withoutAmounts(c, h.about[i]))
		}
	}
	return list
}

// withoutAmounts leaves unsaid the sample amounts of a call that is offered only to make up the number.
func (h *hearing) withoutAmounts(call world.Command, s *subject) world.Command {
	if s == nil || s.kind != world.Tools {
		return call
	}
	call.Args = slices.Clone(call.Args)
	for i, a := range call.Args {
		open := func(p world.Param) bool { return p.ID == a.Name && p.Choices == nil && p.Min != p.Max }
		if slices.ContainsFunc(h.domain.Tools[s.index].Params, open) {
			call.Args[i].Value = script.Unsaid
		}
	}
	return call
}
