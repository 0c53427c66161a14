package prove

import (
	"slices"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/rules"
)

// fixtures are what one game has from its seed and never changes: its draws,
// and the columns and drawn variables that nothing writes.
type fixtures struct {
	state   *world.State // any of that game's
	written map[rules.Cell]bool
	any     bool // whether the scenario has draws or tables
}

func newFixtures(s *world.State, sites []rules.Site) fixtures {
	d := s.Domain()
	f := fixtures{state: s, written: map[rules.Cell]bool{}, any: len(d.Tables) > 0 || hasDraws(d)}
	for i := 0; f.any && i < len(sites); i++ {
		for _, w := range sites[i].Writes {
			f.written[w.Cell] = true
		}
	}
	return f
}

func hasDraws(d *world.Domain) bool {
	return slices.ContainsFunc(d.Variables, func(v world.Variable) bool { return v.Draw != nil })
}

// fold returns an expression with its fixtures replaced by their values.
func (f *fixtures) fold(e *world.Expr) *world.Expr {
	if !f.any || e == nil {
		return e
	}
	folded := *e
	folded.Args = nil
	for _, arg := range e.Args {
		folded.Args = append(folded.Args, f.fold(arg))
	}
	if f.isFixture(&folded) {
		if v, ok := folded.Eval(world.Env{State: f.state}); ok {
			return &world.Expr{Type: e.Type, N: v, Source: e.Source, Pos: e.Pos}
		}
	}
	return &folded
}

func (f *fixtures) isFixture(e *world.Expr) bool {
	at, _ := rules.Reads(e)
	switch {
	case e.Op == world.OpCell && e.Field == world.Value:
		v := &f.state.Domain().Variables[e.Row]
		return v.Draw != nil || (v.Initial != nil && !f.written[at])
	case e.Op == world.OpColumn:
		return e.Args[0].Op == world.OpConst && !slices.ContainsFunc(at.Sources(), func(c rules.Cell) bool { return f.written[c] })
	default:
		return false
	}
}

// atDawn returns the value with which a variable starts each day, unless it lasts the night.
func (f *fixtures) atDawn(variable int) (value int64, renews bool) {
	v := &f.state.Domain().Variables[variable]
	if v.Initial != nil {
		if value, ok := v.Initial.Eval(world.Env{State: f.state}); ok {
			return value, !v.Keeps
		}
	}
	return v.Start, !v.Keeps
}

// keeps are the variables and tables that play can change for good.
type keeps struct{ variables, tables []int }

func keepsOf(d *world.Domain) (k keeps) {
	for i := range d.Variables {
		if d.Variables[i].Keeps && d.Variables[i].Draw == nil {
			k.variables = append(k.variables, i)
		}
	}
	for i := range d.Tables {
		if d.Tables[i].Keeps {
			k.tables = append(k.tables, i)
		}
	}
	return k
}

func (k *keeps) differ(a, b *world.State) bool {
	return slices.ContainsFunc(k.variables, func(v int) bool { return a.Cell(world.Value, v, 0) != b.Cell(world.Value, v, 0) }) ||
		slices.ContainsFunc(k.tables, func(t int) bool { return inside.Methods(a).Digest(t) != inside.Methods(b).Digest(t) })
}
