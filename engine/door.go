package engine

import (
	"reflect"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/present"
)

type door = inside.Door

func (p *Planner) rights() *inside.Rights { return inside.Behind(&p.door) }

// take gives a state the rights that the rules need.
func (p *Planner) take(s *world.State) *world.State {
	return inside.With(s, inside.Rights{Lent: true, Faults: p.rights().Faults, Rows: p.rights().Rows})
}

// become makes a state the game's.
func (p *Planner) become(s *world.State) {
	if p.state = p.take(s); !p.rights().Lent {
		p.shown = inside.With(p.state, inside.Rights{})
	}
}

// State returns the whole state, secrets and all, for searches and tests. What
// a player is shown comes from View.
func (p *Planner) State() *world.State {
	if p.rights().Lent {
		return p.state
	}
	// One pointer serves until the next move, unless its holder has assigned to it.
	if fresh := inside.With(p.state, inside.Rights{}); !reflect.DeepEqual(fresh, p.shown) {
		return fresh
	}
	return p.shown
}

func (p *Planner) handOut(step *world.Step) *world.Step {
	if p.rights().Lent {
		return step
	}
	return inside.Copy(step)
}

// preview has the oracle judge the call that is due. An oracle may be anyone's,
// so it shares nothing with the game but the log of faults.
func (d *dispatch) preview() (verdict world.Verdict, rehearsed *world.State, err error) {
	oracle, rights := d.planner.options.Oracle, *d.planner.rights()
	if rights.Lent {
		verdict, err = oracle.Preview(d.state(), d.plan.Call, d.rehearse)
		return verdict, d.rehearsed(d.state()), err
	}
	// It may keep its function, which must not then reach a dispatch that has gone back to the pool.
	aside := &dispatch{planner: d.planner}
	aside.plan.Seed, aside.plan.Call = d.plan.Seed, d.plan.Call
	verdict, err = oracle.Preview(inside.With(d.state(), rights), inside.Copy(d.plan.Call), func(s *world.State) (*world.State, error) {
		after, err := aside.rehearse(s)
		return inside.With(after, rights), err
	})
	verdict = inside.Copy(verdict)
	for i, b := range verdict.Breaches {
		if (present.Presenter{Domain: d.state().Domain()}).AuthorsReason(b) != b.Reason { // the oracle has put it in its own words
			verdict.Breaches[i].Source = ""
		}
	}
	return verdict, aside.rehearsed(d.state()), err
}
