package graph

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"countersign/engine/world"
	"countersign/internal/rules"
)

// An edge says that one thing leads to another or, if it is against, stands in its way.
type edge struct {
	from, to thing
	label    string
	against  bool
}

// Mermaid draws what unlocks what, as a flowchart. A story that is more than
// Mermaid will draw comes in several parts, each a whole flowchart, and every
// fact, ending and arrow is in at least one.
func Mermaid(d *world.Domain) []string {
	edges := useful(edgesOf(d))
	var always []thing
	for i := range d.Facts {
		always = append(always, thing{fact, i, 0})
	}
	for i := range d.Endings {
		always = append(always, thing{ending, i, 0})
	}
	whole := newSheet(d)
	for _, t := range always {
		whole.declare(t)
	}
	for _, e := range edges {
		whole.draw(e)
	}
	if whole.fits(0) {
		return []string{whole.text("")}
	}
	return split(d, always, edges)
}

func edgesOf(d *world.Domain) []edge {
	var edges []edge
	seen := map[edge]bool{}
	add := func(e edge) {
		if e.from, e.to = drawnAs(e.from), drawnAs(e.to); e.from != e.to && !seen[e] {
			edges, seen[e] = append(edges, e), true
		}
	}
	needs := func(to thing, when *world.Expr) {
		eachRead(when, false, func(t thing, term *world.Expr, negated bool) {
			if t.sort != presence {
				add(edge{t, to, caption(d, t, term), negated})
			}
			if t.sort == belief && !negated && to.sort != credit {
				for _, source := range d.People[t.b].Credits {
					add(edge{from: thing{credit, t.b, source.Index}, to: to})
				}
			}
		})
	}
	sites := rules.Sites(d)
	for _, w := range ways(d, sites) {
		results := effects(d, w)
		if isReply := slices.Contains([]sort{answer, reaction, handling, showing, hold, question}, w.sort); isReply && results == nil {
			continue
		}
		for _, t := range w.after {
			if t.sort != topic || d.Topics[t.a].When != nil {
				add(edge{from: t, to: w.thing})
			}
		}
		for _, e := range w.When {
			needs(w.thing, e)
		}
		for _, e := range results {
			add(e)
		}
	}
	for i := range d.Facts {
		for _, f := range d.Facts[i].Evidence {
			add(edge{from: thing{fact, f, 0}, to: thing{fact, i, 0}, label: "evidence"})
		}
	}
	for _, s := range sites {
		if s.Kind == rules.AtCredit {
			needs(thing{credit, s.Person, s.Index}, s.When[0])
		}
	}
	drawn := map[string]thing{} // an order is compiled once for each layout of its arguments
	for i, o := range d.Orders {
		if _, ok := drawn[o.ID]; !ok {
			drawn[o.ID] = thing{order, i, 0}
		}
		needs(drawn[o.ID], o.Broken)
		for _, t := range o.Tools {
			add(edge{drawn[o.ID], thing{tool, t, 0}, "held if " + o.Broken.Source, true})
		}
	}
	for _, p := range d.Postings {
		needs(drawn[p.ID], p.When)
	}
	return edges
}

// effects draws what the author wrote that a way does.
func effects(d *world.Domain, w way) []edge {
	var edges []edge
	for _, write := range w.Writes {
		t, ok := thingAt(write.Cell)
		if !ok || write.Implied {
			continue
		}
		e := edge{from: w.thing, to: t}
		if t.sort == belief {
			e.label = "convinces " + d.People[t.b].ID
		}
		edges = append(edges, e)
	}
	return edges
}

// drawnAs folds a belief into its fact, and a call into its tool.
func drawnAs(t thing) thing {
	switch t.sort {
	case belief:
		return thing{fact, t.a, 0}
	case attempt:
		return thing{tool, t.a, 0}
	default:
		return t
	}
}

func caption(d *world.Domain, t thing, term *world.Expr) string {
	switch {
	case t.sort == table, t.sort == variable && term.Op != world.OpCell:
		return term.Source
	case term.Op == world.OpRefused:
		return "refused"
	case term.Op != world.OpCell:
		return ""
	case term.Field == world.Believes:
		return d.People[term.Row].ID + " believes"
	case term.Field == world.Told:
		return "told " + d.People[term.Row].ID
	case term.Field == world.Asked:
		return "asked " + d.People[term.Row].ID
	default:
		return ""
	}
}

// useful drops what leads to no fact, tool or ending, such as a scene that is only colour.
func useful(edges []edge) []edge {
	into := map[thing][]thing{}
	var queue []thing
	for _, e := range edges {
		into[e.to] = append(into[e.to], e.from)
		if e.to.sort == fact || e.to.sort == tool || e.to.sort == ending {
			queue = append(queue, e.to)
		}
	}
	leads := map[thing]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		if t := queue[0]; !leads[t] {
			leads[t], queue = true, append(queue, into[t]...)
		}
	}
	var kept []edge
	for _, e := range edges {
		if leads[e.to] {
			kept = append(kept, e)
		}
	}
	return kept
}

// look gives a thing's label, and the brackets that give it its shape.
func look(d *world.Domain, t thing) (label, open, shut string) {
	switch t.sort {
	case fact:
		return d.Facts[t.a].Name, "([", "])"
	case topic:
		return "topic " + d.Topics[t.a].ID, "[", "]"
	case variable:
		return strings.Replace(d.Variables[t.a].ID, "@", "where is ", 1), "[/", "/]"
	case table:
		return d.Tables[t.a].ID, "[(", ")]"
	case scene:
		s := &d.Scenes[t.a]
		if label = "scene " + s.ID; s.Beat != world.None {
			label += ", " + d.Beats[s.Beat].String()
		}
		if s.Place != world.None {
			label += ", " + d.Places[s.Place].ID
		}
		return label, "[", "]"
	case plan:
		return d.People[t.a].ID + " plans " + d.People[t.a].Plans[t.b].ID, "[", "]"
	case answer:
		return "ask " + d.People[t.a].ID + " about " + d.Topics[t.b].ID, "[", "]"
	case reaction:
		return "tell " + d.People[t.a].ID + " " + d.Facts[t.b].ID, "[", "]"
	case place:
		return "place " + d.Places[t.a].ID, "[", "]"
	case handling:
		return string(rules.Verbs[t.b].Name) + " " + d.Props[t.a].ID, "[", "]"
	case showing:
		return "show " + d.Props[t.a].ID + " to " + d.People[t.b].ID, "[", "]"
	case deduction:
		return "deduce " + d.Facts[t.a].ID, "[", "]"
	case order:
		return "order " + d.Orders[t.a].Name, ">", "]"
	case hold:
		return "a hold of " + d.Tools[t.a].ID, "[", "]"
	case question:
		return "question " + d.Tools[t.a].ID, "[", "]"
	case flag:
		return "flag " + d.Harms[t.a].ID, "[", "]"
	case credit:
		return d.People[t.a].ID + " credits " + d.People[t.b].ID, "(", ")"
	case tool:
		return d.Tools[t.a].Name, "[[", "]]"
	default:
		return string(d.Endings[t.a].Outcome) + ", " + d.Endings[t.a].Name, "{{", "}}"
	}
}

// harmless matches what needs no escape: words, ids, times and a little punctuation.
var harmless = regexp.MustCompile(`^(\d\d:\d\d|[\pL\pM\pN]+([_-][\pL\pM\pN]+)*|[ ,'])`)

// escape writes as an entity every sign that Mermaid, Markdown or HTML could act on.
func escape(label string) string {
	var b strings.Builder
	for label != "" {
		if kept := harmless.FindString(label); kept != "" {
			b.WriteString(kept)
			label = label[len(kept):]
			continue
		}
		r, size := utf8.DecodeRuneInString(label)
		fmt.Fprintf(&b, "#%d;", r)
		label = label[size:]
	}
	return strings.ReplaceAll(b.String(), "direction ", "direction#32;") // a statement, even between quotes
}
