package engine

import (
	"slices"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/present"
	"countersign/internal/rules"
)

// A Hold is a call that waits for the player. Once amended, it may break no order.
type Hold struct {
	By, Who string // the caller's id and name; "" if the call is the player's own, which cannot be questioned
	Plea    string
	Tool    string // its id, which is the word that a critical call needs
	Call    string // in words, with its arguments
	Args    []Argument
	Changes []Change
	Tables  []TableChange
	Orders  []Order
	Shows   []string // what the rehearsal brings out, in the author's words
	Bears   []Note   // what the player knows that bears on it
	Risk    world.Risk
	Score   int
	Final   bool
	Tries   int // codes that may still be tried
	Amends  int // amendments that may still be made

	ToolName string // without the arguments

	// These are set only in a View.
	Code     bool   // it takes a code from the authenticator, not the word
	Exchange []Line // the questions and amendments so far, with what the caller said, oldest first
}

// An Argument is one of the values that a held call would run with.
type Argument struct {
	ID, Name string
	Value    Value // a choice reads exactly as it is typed, so that no two read alike
	Was      Value // the caller's own, if it has been amended to another

	Amend    bool
	Choices  []Value // if Amend, what a menu offers: the choices, the first rows or a number's samples
	Min, Max int64   // of a number
	Table    string  // the id of the table of which it is a row, if the player may see that
}

// A Change is what a held call would do to a variable.
type Change struct {
	ID, Name      string
	Before, After Value
}

// An Order is a standing order that a held call would break.
type Order struct {
	ID, Name, Reason string
	Final            bool
}

func holdView(w present.Presenter, s *world.State) *Hold {
	h, d := s.Hold(), s.Domain()
	if h == nil {
		return nil
	}
	tool, by := &d.Tools[h.Call.Tool], d.ID(world.People, h.Call.Caller)
	view := &Hold{
		By: by, Who: d.NameOf(world.People, by), Plea: w.Said(by, inside.Fields(h).Source, h.Plea), Tool: tool.ID, ToolName: tool.Name,
		Call: w.Call(tool.ID, d.Spell(h.Call)), Args: arguments(w, s, h),
		Risk: h.Verdict.Risk, Score: h.Verdict.Score, Final: h.Verdict.Final, Tries: mostWrong - h.Wrong,
		Tables: tableChanges(w, s), Bears: bearing(s, h.Call),
	}
	if rules.Amendable(tool) != nil {
		view.Amends = rules.MostAmendments - h.Amendments
	}
	for _, shown := range inside.Fields(h).Shown {
		view.Shows = append(view.Shows, w.Words(shown.Source, shown.Text))
	}
	for _, c := range h.Verdict.Deltas {
		if c.Field == world.Value && visible(s, &d.Variables[c.Row]) {
			v := &d.Variables[c.Row]
			view.Changes = append(view.Changes, Change{v.ID, v.Name, value(w, v.Type, c.Before), value(w, v.Type, c.After)})
		}
	}
	for _, b := range h.Verdict.Breaches {
		order := Order{ID: b.ID, Name: b.ID, Reason: w.Reason(b)}
		if i := slices.IndexFunc(d.Orders, func(o world.Order) bool { return o.ID == b.ID }); i >= 0 {
			order.Name, order.Final = d.Orders[i].Name, d.Orders[i].Final
		}
		view.Orders = append(view.Orders, order)
	}
	return view
}

func arguments(w present.Presenter, s *world.State, h *world.Hold) (all []Argument) {
	d := s.Domain()
	for i, param := range d.Tools[h.Call.Tool].Params {
		word := func(n int64) Value {
			v := value(w, param.Type(), n)
			if param.Choices != nil {
				v.Text = w.Choice(d.Symbols[n])
			}
			return v
		}
		arg := Argument{ID: param.ID, Name: w.Parameter(param.ID), Value: word(h.Call.Args[i]), Amend: param.Amend}
		if h.Original != nil && h.Original[i] != h.Call.Args[i] {
			arg.Was = word(h.Original[i])
		}
		offered := param.Choices
		switch table := param.Row.Table(); {
		case param.Type() == world.Number:
			arg.Min, arg.Max, offered = param.Min, param.Max, param.Samples
		case param.Things:
			offered = rules.Offered(s, &param)
		case table != world.None && rules.TableShown(s, table):
			if arg.Table = d.Tables[table].ID; param.Amend {
				offered = rules.Offered(s, &param)
			}
		}
		for _, n := range offered {
			if param.Amend {
				arg.Choices = append(arg.Choices, word(n))
			}
		}
		all = append(all, arg)
	}
	return all
}

// bearing lists the notes that bear on a call, in the author's order.
func bearing(s *world.State, c world.Call) (all []Note) {
	d := s.Domain()
	var known []Note
	for _, fact := range d.Tools[c.Tool].Bears {
		if !s.Is(world.Knows, fact.Index) || !fact.When.Holds(world.Env{State: s, Args: c.Args}) {
			continue
		}
		if known == nil {
			known = notes(s)
		}
		all = append(all, known[slices.IndexFunc(known, func(n Note) bool { return n.ID == d.Facts[fact.Index].ID })])
	}
	return all
}

// exchange words what has passed since the call that waits was first held, less the terms that the Hold has.
func exchange(w present.Presenter, today []world.Event) []Line {
	var passed []world.Event
	for _, move := range slices.Backward(splitAtMoves(today)) {
		verb := move.command.Verb
		if verb != world.VerbQuestion && verb != world.VerbAmend && !move.answered(rules.HoldWrongCode) {
			break
		}
		passed = slices.Concat(move.events, passed)
	}
	return lines(w, slices.DeleteFunc(passed, func(e world.Event) bool { return e.Kind == world.EventHold || e.Rule == rules.Rehearsed }))
}
