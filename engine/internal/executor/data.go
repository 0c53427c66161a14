package executor

import (
	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/rules"
)

// write makes an effect's assignments and changes, or none of them if a term cannot be computed.
func (p *Plan) write(e *world.Effect, args []int64, seen bool) (failed *world.Expr) {
	if len(e.Change) == 0 {
		return p.assign(e, args, seen)
	}
	before, events := p.Work.Draft(), len(p.Events)
	failed = p.assign(e, args, seen)
	for i := 0; failed == nil && i < len(e.Change); i++ {
		failed = inside.Methods(p.Work).Edit(&e.Change[i], args)
	}
	switch {
	case failed != nil:
		*p.Work, p.Events = *before, p.Events[:events]
	case seen:
		p.countRows(&before.State)
	}
	return failed
}

// countRows tells the player how many of the rows that they can see have changed.
func (p *Plan) countRows(before *world.State) {
	for table := range p.d.Tables {
		count := func(how world.Action, n int) {
			if n > 0 {
				p.emit(world.Event{Kind: world.EventRows, Subject: p.d.Tables[table].ID, Rule: string(how), Amount: n})
			}
		}
		_, changes := rules.ShownChanges(before, p.state(), table)
		inserted, updated, deleted := rules.Tally(changes)
		count(world.Insert, inserted)
		count(world.Update, updated)
		count(world.Delete, deleted)
	}
}

// kept returns, in order, the values of the variables that last the night.
func (p *Plan) kept() (values []int64) {
	for i := range p.d.Variables {
		if p.d.Variables[i].Keeps {
			values = append(values, p.Work.Cell(world.Value, i, 0))
		}
	}
	return values
}

// restart gives the variables and the tables their values at dawn.
func (p *Plan) restart(kept []int64, first bool) {
	for i := range p.d.Variables {
		v := &p.d.Variables[i]
		value := v.Start
		switch {
		case v.Keeps && !first:
			value, kept = kept[0], kept[1:]
		case v.Draw != nil:
			value = rules.Draw(p.Seed, v.ID, v.Draw)
		}
		p.Work.Put(world.Value, i, 0, value)
	}
	for i := range p.d.Variables { // once every draw has its value
		if v := &p.d.Variables[i]; v.Initial != nil && (first || !v.Keeps) {
			if value, ok := v.Initial.Eval(world.Env{State: p.state()}); ok {
				p.Work.Put(world.Value, i, 0, value)
			}
		}
	}
	for i := range p.d.Tables {
		if first || !p.d.Tables[i].Keeps {
			inside.Methods(p.Work).Restart(i)
		}
	}
}
