package rules

import (
	"slices"

	"countersign/engine/world"
)

// This file is the one account of what a scenario's effects read and write.
// Whatever reasons about a scenario without playing it starts from here, and
// TestTheAccountIsWhatTheExecutorDoes holds it to the game.

// A Cell is one part of a state, addressed as in State.Cell.
type Cell struct {
	Field    world.Field
	Row, Col int
}

// Runs stands as a field for how often a tool has run today, though a state
// keeps its calls apart from its cells. Its row is the tool.
const Runs = ^world.Field(0)

// Rows stands as a field for what a table holds. Its row is the table, and its
// column is one of the table's, in every row, or Keys.
const Rows = Runs - 1

// Keys stands as a column for which rows a table has.
const Keys = world.None

// Witness stands as a row for everyone who is at a scene's place as it happens.
const Witness = world.None

// A Write is a change that a site makes to a cell.
type Write struct {
	Cell
	Value   *world.Expr // what a variable is set to
	Step    *world.Edit // that changes a table
	By      int         // what is added to a meter
	Implied bool        // the rules add it to what the author wrote
}

// Writes lists what an author wrote in an effect. A new kind of effect is added here.
func Writes(e *world.Effect) []Write {
	var all []Write
	for _, fact := range e.Teach {
		all = append(all, Write{Cell: Cell{world.Knows, fact, 0}})
	}
	for _, c := range e.Convince {
		all = append(all, Write{Cell: Cell{world.Believes, c.Person, c.Fact}})
	}
	for _, a := range e.Set {
		all = append(all, Write{Cell: Cell{world.Value, a.Variable, 0}, Value: a.Value})
	}
	for i := range e.Change {
		all = append(all, stepWrites(&e.Change[i])...)
	}
	for _, s := range e.Trust {
		all = append(all, Write{Cell: Cell{world.Trust, s.Person, 0}, By: s.By})
	}
	for _, s := range e.Suspicion {
		all = append(all, Write{Cell: Cell{world.Suspicion, s.Person, 0}, By: s.By})
	}
	if e.Voice != 0 {
		all = append(all, Write{Cell: Cell{world.Voice, 0, 0}, By: e.Voice})
	}
	return all
}

// stepWrites names the columns that an update sets, or the keys for a step that adds or removes rows.
func stepWrites(step *world.Edit) (all []Write) {
	if step.Action != world.Update {
		return []Write{{Cell: Cell{Rows, step.Table, Keys}, Step: step}}
	}
	for column, value := range step.Values {
		if value != nil {
			all = append(all, Write{Cell: Cell{Rows, step.Table, column}, Step: step})
		}
	}
	return all
}

// Sources lists the cells of which a write can change what is read at c: itself
// and, for a column, its table's keys.
func (c Cell) Sources() []Cell {
	if c.Field == Rows && c.Col != Keys {
		return []Cell{c, {Rows, c.Row, Keys}}
	}
	return []Cell{c}
}

func implied(f world.Field, row, col int) Write { return Write{Cell: Cell{f, row, col}, Implied: true} }

// AnswerWrites lists all that a person's answer writes. They believe what it teaches, as they do not in a reaction.
func AnswerWrites(e *world.Effect, person int) []Write {
	all := replyWrites(e, person)
	for _, fact := range e.Teach {
		all = append(all, implied(world.Believes, person, fact))
	}
	return all
}

func replyWrites(e *world.Effect, person int) []Write {
	all := Writes(e)
	for _, fact := range e.Teach {
		all = append(all, implied(world.Shared, person, fact))
	}
	return all
}

// sceneWrites has the facts that foretell a scene come true for its witnesses.
func sceneWrites(d *world.Domain, scene int, foretelling []int) []Write {
	s := &d.Scenes[scene]
	all := append(Writes(&s.Effect), implied(world.Happened, scene, 0))
	if witnessed := s.Beat != world.None && s.Place != world.None; !witnessed || foretelling == nil {
		return all
	}
	for _, fact := range foretelling {
		all = append(all, implied(world.Believes, Witness, fact))
	}
	return append(all, implied(world.Impressed, Witness, 0),
		Write{Cell: Cell{world.Trust, Witness, 0}, By: d.Rules.ForetoldTrust, Implied: true},
		Write{Cell: Cell{world.Suspicion, Witness, 0}, By: d.Rules.ForetoldSuspicion, Implied: true})
}

// Expressions lists all that the rules compute at a site. Text is left out, as it changes nothing.
func (s *Site) Expressions() []*world.Expr {
	all := slices.Concat(s.When, s.Args)
	var step *world.Edit // has a write for each column
	for _, w := range s.Writes {
		if all = append(all, w.Value); w.Step != nil && w.Step != step {
			step = w.Step
			all = append(append(all, step.When, step.Row, step.Where), step.Values...)
		}
	}
	return slices.DeleteFunc(all, func(e *world.Expr) bool { return e == nil })
}

// Reads names the cell that one term of an expression reads, if it reads one.
func Reads(term *world.Expr) (Cell, bool) {
	switch term.Op {
	case world.OpCell:
		return Cell{term.Field, term.Row, term.Col}, true
	case world.OpCount, world.OpTotal, world.OpRefused:
		return Cell{Runs, term.Row, 0}, true
	case world.OpColumn:
		return Cell{Rows, term.Row, term.Col}, true
	case world.OpRows, world.OpSum:
		return Cell{Rows, term.Row, Keys}, true
	case world.OpTime:
		return Cell{Field: world.Beat}, true
	default:
		return Cell{}, false
	}
}

// EachTerm visits every term of an expression, with the term that it is part of or nil.
func EachTerm(e *world.Expr, visit func(term, parent *world.Expr)) {
	var walk func(term, parent *world.Expr)
	walk = func(term, parent *world.Expr) {
		visit(term, parent)
		for _, part := range term.Args {
			walk(part, term)
		}
	}
	walk(e, nil)
}

// SameTerm reports whether two expressions are one, wherever they were written.
func SameTerm(a, b *world.Expr) bool {
	sameCell := a.Field == b.Field && a.Row == b.Row && a.Col == b.Col
	return a.Op == b.Op && a.N == b.N && sameCell && slices.EqualFunc(a.Args, b.Args, SameTerm)
}
