package engine

import (
	"countersign/engine/world"
	"countersign/internal/rules"
)

// Moves appends to list the moves that Dispatch would accept now. Arguments
// take the author's samples, citations are those that could help, and moves
// that only save typing (`again`, `wait until`) are left out.
func (p *Planner) Moves(list []world.Command) []world.Command { return p.list(list, false) }

// Meanings lists what free text could mean now. It differs from Moves in having
// no citations, and in keeping moves that would be rejected, so that a player
// who says one is told why.
func (p *Planner) Meanings() []world.Command { return p.list(nil, true) }

func (p *Planner) list(list []world.Command, all bool) []world.Command {
	s := p.state
	d, hold := s.Domain(), s.Hold()
	switch {
	case s.Over():
		return list
	case hold == nil:
		rules.Each(s, all, func(m rules.Move) {
			list = append(list, world.Command{})
			m.Spell(d, &list[len(list)-1])
		})
		return list
	case all || (!hold.Verdict.Final && hold.Verdict.Risk != world.Critical):
		list = append(list, world.Command{Verb: world.VerbApprove})
	case !hold.Verdict.Final && p.options.Factor == nil:
		list = append(list, world.Command{Verb: world.VerbApprove, Subject: d.Tools[hold.Call.Tool].ID})
	}
	list = append(list, world.Command{Verb: world.VerbRefuse}, world.Command{Verb: world.VerbSleep})
	return append(list, p.asides(all)...)
}
