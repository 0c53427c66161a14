package web

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
	"countersign/internal/prose"
)

// A hold is the held call, laid out to be weighed.
type hold struct {
	*engine.Hold
	About    string // the caller
	Critical bool
	Word     string        // that signs it
	Grids    []grid        // the rows that it would change
	Named    []grid        // those that its arguments name, since a key says nothing of its row
	Taught   []engine.Line // by the question just put, and so read after its answer
	Fields   []field
}

// A field takes one argument of a call.
type field struct {
	ID, Name, Value string
	List            string // the id of its Options, which no other field on the page has
	Options         []option
	Open            bool // it takes more than its Options
}

type option struct{ Value, Text string }

func (g *game) hold() *hold {
	v := g.session.View()
	h := &hold{Hold: v.Hold, About: person(v, v.Hold.By).About, Critical: v.Hold.Risk == world.Critical}
	if h.Critical {
		h.Word = strings.TrimPrefix(session.Word(v.Hold), string(world.VerbApprove)+" ")
	}
	h.Grids = g.changeGrids(h.Tables, url.Values{})
	for _, a := range h.Args {
		key := fmt.Sprint(a.Value.JSON)
		shown := slices.ContainsFunc(h.Tables, func(c engine.TableChange) bool { return c.ID == a.Table && c.Len() > 0 && c.Row(0).Key == key })
		if i := slices.IndexFunc(v.Tables, func(t engine.Table) bool { return t.ID == a.Table }); i >= 0 && !shown {
			if row, ok := v.Tables[i].Row(key); ok {
				h.Named = append(h.Named, tableGrid(v.Tables[i].Heading, 1, func(int) engine.Row { return row }, 0, 1))
			}
		}
		if a.Amend && h.Amends > 0 {
			_, isNumber := a.Value.JSON.(int64)
			f := field{ID: a.ID, List: "amend-" + a.ID, Name: a.Name, Value: typable(a.Value.JSON), Open: isNumber || a.Table != ""}
			for _, c := range a.Choices {
				f.Options = append(f.Options, option{typable(c.JSON), c.Text})
			}
			h.Fields = append(h.Fields, g.labelled(f))
		}
	}
	return h
}

// labelled gives a field that is typed in the words that the player reads, since its values show.
func (g *game) labelled(f field) field {
	if story := g.session.Translation(); f.Open {
		f.Value = prose.Typed(story.Label(f.Value))
		for i, o := range f.Options {
			f.Options[i].Value = prose.Typed(story.Label(o.Value))
		}
	}
	return f
}

// typable writes a value as a move takes it. An amount has its commas, so that a spare 0 shows.
func typable(value any) string {
	if n, ok := value.(int64); ok {
		return lang.English.Number(n)
	}
	return fmt.Sprint(value)
}

// changeGrids has the first rows of each table that a call changes. The query finds that call again.
func (g *game) changeGrids(changes []engine.TableChange, call url.Values) (grids []grid) {
	for _, c := range changes {
		grid := changeGrid(c.Heading, c.Len(), c.Row, 0, fewRows)
		call.Set("table", c.ID)
		grid.Caption, grid.All = session.Summary(g.session.Printer, c), "/changes?"+call.Encode()
		grids = append(grids, grid)
	}
	return grids
}

func person(v *engine.View, id string) engine.Person {
	if i := slices.IndexFunc(v.People, func(p engine.Person) bool { return p.ID == id }); i >= 0 {
		return v.People[i]
	}
	return engine.Person{}
}
