package present

import (
	"strings"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

// nameWorld fills in the names of a move with a thing, by an exit or among facts.
func (p Presenter) nameWorld(n *rules.Names) {
	d := p.Domain
	n.Holder, n.Inside = p.holder(n.Target)
	n.ByExit = n.Verb == world.VerbGo && inside.Fields(d).HasExits && d.Find(world.Places, n.Subject) == world.None
	if n.Verb == world.VerbDeduce {
		var names []string
		for id := range strings.FieldsSeq(n.Subject) {
			names = append(names, d.NameOf(world.Facts, id))
		}
		n.What = strings.Join(names, " + ") // a fact's name may hold a comma
	}
}

func (p Presenter) holder(id string) (name string, inside bool) {
	i := p.Domain.Find(world.Props, id)
	return p.Domain.NameOf(world.Props, id), i != world.None && p.Domain.Props[i].Holds == "in"
}

func (w *writer) prop(e *world.Event) {
	switch e.Kind {
	case world.EventStopped: // in place of the line that said it was done
		if last := len(w.lines) - 1; last >= 0 && w.lines[last].Kind == You {
			w.lines = w.lines[:last]
		}
		w.add(You, w.Say("thing.stopped", lang.Text("move", w.Label(e.Move))))
	case world.EventGuess:
		if e.Value == 0 {
			w.add(Reason, w.Say("deduce.wrong_last", lang.Text("day", w.Domain.Words.Day)))
		} else {
			w.add(Reason, w.Say("deduce.wrong", lang.Int("count", e.Value), lang.Text("day", w.Domain.Words.Day)))
		}
	default:
		w.add(Sight, w.lying(e))
	}
}

func (p Presenter) lying(e *world.Event) string {
	name := p.Domain.NameOf(world.Props, e.Subject)
	switch holder, inside := p.holder(e.Rule); {
	case e.Rule == "":
		return p.Say("thing.lies", lang.Text("thing", name))
	case inside:
		return p.Say("thing.lies_in", lang.Text("thing", name), lang.Text("holder", holder))
	default:
		return p.Say("thing.lies_on", lang.Text("thing", name), lang.Text("holder", holder))
	}
}
