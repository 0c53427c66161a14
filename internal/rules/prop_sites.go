package rules

import (
	"maps"
	"slices"

	"countersign/engine/world"
	"countersign/internal/inside"
)

// This file accounts for things, exits and deductions. What the rules ask before
// a move is written out as conditions, which may ask less than the rules do but never more.

func (l *siteList) world() {
	for from := range l.d.Places {
		for _, e := range l.d.Places[from].Exits {
			if e.To != world.None {
				l.add(AtExit, e.To, e.Pos, e.When).Place = from
			}
		}
		if dark := l.d.Places[from].Dark; dark != nil {
			l.add(AtDarkness, from, l.d.Places[from].Pos, dark)
		}
	}
	for prop := range l.d.Props {
		l.handlings(prop)
	}
	for l.person = range l.d.People {
		l.showings()
	}
	l.person = world.None
	for fact := range l.d.Facts {
		f := &l.d.Facts[fact]
		for nth, way := range f.Follows {
			s := l.add(AtDeduction, fact, f.Pos)
			s.Nth, s.Writes = nth, []Write{{Cell: Cell{world.Knows, fact, 0}}}
			for _, premise := range way {
				source := "knows(" + l.d.Facts[premise].ID + ")"
				s.When = append(s.When, &world.Expr{Op: world.OpCell, Type: world.Truth, Field: world.Knows, Row: premise, Source: source, Pos: f.Pos})
			}
		}
	}
}

// A handling is one thing that the player can do with a thing.
type handling struct {
	verb      world.Verb
	needs     []*world.Expr
	responses []world.Response
	writes    []Write // unless it is stopped
}

func (l *siteList) handlings(prop int) {
	p := &l.d.Props[prop]
	l.handling(prop, handling{world.VerbExamine, nil, p.Examine, Writes(&world.Effect{Teach: p.Teach})})
	if !p.Portable {
		return
	}
	moveTo := func(value *world.Expr) []Write { return []Write{{Cell: Cell{world.Value, p.Where, 0}, Value: value}} }
	to := func(at Spot) []Write { return moveTo(l.symbol(at)) }
	has := joined(world.OpOr, "has("+p.ID+")", p.Pos, l.lies(prop, Carried, "has("+p.ID+")"), l.lies(prop, Donned, "has("+p.ID+")"))
	here := &world.Expr{Op: world.OpCell, Type: world.Number, Field: world.Here}
	floor := &world.Expr{Op: world.OpAdd, Type: world.Symbol, Args: []*world.Expr{l.symbol(Spot{world.Places, 0}), here}}

	l.handling(prop, handling{world.VerbTake, []*world.Expr{not(has)}, p.Take, to(Carried)})
	l.handling(prop, handling{world.VerbDrop, []*world.Expr{has}, p.Drop, moveTo(floor)})
	for holder := range l.d.Props {
		if l.d.Props[holder].Holds != "" {
			first := len(l.sites)
			l.handling(prop, handling{world.VerbPut, append(l.atHand(holder), has), p.Drop, to(Spot{world.Props, holder})})
			for i := first; i < len(l.sites); i++ {
				l.sites[i].Nth, l.sites[i].Place = holder, l.onlyPlace(holder)
			}
		}
	}
	if p.Wearable {
		l.handling(prop, handling{world.VerbWear, []*world.Expr{not(has)}, p.Take, to(Donned)})
		l.handling(prop, handling{world.VerbWear, []*world.Expr{l.lies(prop, Carried, "has("+p.ID+")")}, nil, to(Donned)})
		l.handling(prop, handling{world.VerbRemove, []*world.Expr{l.lies(prop, Donned, "wearing("+p.ID+")")}, nil, to(Carried)})
	}
}

// handling adds a site for each response, and one for there being none.
func (l *siteList) handling(prop int, h handling) {
	when := append(l.atHand(prop), h.needs...)
	add := func(pos world.Pos, own *world.Expr, writes []Write) {
		s := l.add(AtHandling, prop, pos, append(slices.Clone(when), own)...)
		s.Verb, s.Place, s.Writes = h.verb, l.onlyPlace(prop), writes
	}
	for i := range h.responses {
		r := &h.responses[i]
		writes := Writes(&r.Effect)
		if !r.Stops {
			writes = slices.Concat(h.writes, writes)
		}
		add(r.Pos, r.When, writes)
		if r.When == nil {
			return
		}
		when = append(when, not(r.When))
	}
	add(l.d.Props[prop].Pos, nil, h.writes)
}

func (l *siteList) showings() {
	who := &l.d.People[l.person]
	add := func(prop int, pos world.Pos, writes []Write, when ...*world.Expr) {
		s := l.add(AtShowing, prop, pos, append(l.atHand(prop), when...)...)
		s.Verb, s.Place, s.Writes = world.VerbShow, l.onlyPlace(prop), writes
	}
	for _, prop := range slices.Sorted(maps.Keys(who.Shown)) {
		var passedOver []*world.Expr
		for i := range who.Shown[prop] {
			a := &who.Shown[prop][i]
			add(prop, a.Pos, AnswerWrites(&a.Effect, l.person), append(slices.Clone(passedOver), a.When)...)
			if a.When == nil {
				break
			}
			passedOver = append(passedOver, not(a.When))
		}
	}
	for prop := range l.d.Props {
		var proved []Write
		for _, fact := range l.d.Props[prop].Proves {
			proved = append(proved, Write{Cell: Cell{world.Believes, l.person, fact}})
		}
		if proved != nil {
			add(prop, l.d.Props[prop].Pos, proved)
		}
	}
}

// atHand lists what must hold for a thing to be named. It follows one that moves no further than where it starts.
func (l *siteList) atHand(prop int) []*world.Expr {
	p := &l.d.Props[prop]
	when := []*world.Expr{p.When}
	if p.Where == world.None {
		if len(p.Places) == 1 {
			when = append(when, not(l.d.Places[p.Places[0]].Dark))
		}
		return when
	}
	var there []*world.Expr
	start := spotOf(l.d, l.d.Variables[p.Where].Start)
	switch start.Kind {
	case world.Places:
		there = []*world.Expr{not(l.d.Places[start.Index].Dark), l.here(start.Index)}
	case world.Props:
		there = append(l.atHand(start.Index), l.here(l.onlyPlace(start.Index)))
	default:
	}
	moved := not(l.lies(prop, start, p.ID+" is where it starts"))
	for _, e := range there {
		if e != nil {
			when = append(when, joined(world.OpOr, e.Source, e.Pos, moved, e))
		}
	}
	if start == Away {
		when = append(when, moved)
	}
	return when
}

// onlyPlace is where a thing is sure to be, or None.
func (l *siteList) onlyPlace(prop int) int {
	p := &l.d.Props[prop]
	if p.Where == world.None && len(p.Places) == 1 {
		return p.Places[0]
	}
	return world.None
}

// here asks that the player be at a place, unless it is None or any place is one move away.
func (l *siteList) here(place int) *world.Expr {
	if place == world.None || !inside.Fields(l.d).HasExits {
		return nil
	}
	p := &l.d.Places[place]
	return joined(world.OpEq, "here("+p.ID+")", p.Pos,
		&world.Expr{Op: world.OpCell, Type: world.Number, Field: world.Here}, &world.Expr{Op: world.OpConst, Type: world.Number, N: int64(place)})
}

func (l *siteList) symbol(at Spot) *world.Expr {
	return &world.Expr{Op: world.OpConst, Type: world.Symbol, N: at.Symbol(l.d)}
}

func (l *siteList) lies(prop int, at Spot, source string) *world.Expr {
	p := &l.d.Props[prop]
	where := &world.Expr{Op: world.OpCell, Type: world.Symbol, Field: world.Value, Row: p.Where, Source: source, Pos: p.Pos}
	return joined(world.OpEq, source, p.Pos, where, l.symbol(at))
}

func joined(op world.Op, source string, pos world.Pos, parts ...*world.Expr) *world.Expr {
	return &world.Expr{Op: op, Type: world.Truth, Args: parts, Source: source, Pos: pos}
}

// not negates a condition that may be absent, as darkness is, and then asks nothing.
func not(e *world.Expr) *world.Expr {
	if e == nil {
		return nil
	}
	return joined(world.OpNot, "not ("+e.Source+")", e.Pos, e)
}
