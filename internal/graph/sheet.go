package graph

import (
	"fmt"
	"slices"
	"strings"

	"countersign/engine/world"
)

// What Mermaid draws unless told otherwise: its maxEdges and maxTextSize.
const (
	mostEdges = 500
	mostText  = 50_000 // characters, of which there are never more than bytes
)

// longestLabel keeps one arrow and its two ends within a sheet, even if every character is escaped.
const longestLabel = 1_000

// A sheet is one flowchart.
type sheet struct {
	d             *world.Domain
	names         map[thing]string
	nodes, arrows []string
	size          int // of all those lines
}

const heading = "flowchart LR\n"

func newSheet(d *world.Domain) *sheet {
	return &sheet{d: d, names: map[thing]string{}, size: len(heading)}
}

func (s *sheet) declare(t thing) {
	if s.names[t] != "" {
		return
	}
	// Numbered, since an author's id could be one of Mermaid's keywords.
	s.names[t] = fmt.Sprint("n", len(s.names)+1)
	label, open, shut := look(s.d, t)
	s.write(&s.nodes, fmt.Sprintf("  %s%s%s%s\n", s.names[t], open, quoted(label), shut))
}

func (s *sheet) draw(e edge) {
	s.declare(e.from)
	s.declare(e.to)
	arrow := "-->"
	if e.against {
		arrow = "-.->"
	}
	if e.label != "" {
		arrow += "|" + quoted(e.label) + "|"
	}
	s.write(&s.arrows, fmt.Sprintf("  %s %s %s\n", s.names[e.from], arrow, s.names[e.to]))
}

func (s *sheet) write(lines *[]string, line string) {
	*lines = append(*lines, line)
	s.size += len(line)
}

func quoted(label string) string {
	if runes := []rune(label); len(runes) > longestLabel {
		label = string(runes[:longestLabel]) + "…"
	}
	return `"` + escape(label) + `"`
}

func (s *sheet) fits(more int) bool { return len(s.arrows) <= mostEdges && s.size+more <= mostText }

func (s *sheet) text(note string) string {
	return heading + note + strings.Join(s.nodes, "") + strings.Join(s.arrows, "")
}

// split fills one sheet after another. Each says which part it is.
func split(d *world.Domain, always []thing, edges []edge) []string {
	const noteBytes = 100
	sheets, drawn := []*sheet{newSheet(d)}, map[thing]bool{}
	add := func(put func(*sheet)) {
		last := sheets[len(sheets)-1]
		nodes, arrows := len(last.nodes), len(last.arrows)
		if put(last); !last.fits(noteBytes) {
			last.nodes, last.arrows = last.nodes[:nodes], last.arrows[:arrows]
			sheets = append(sheets, newSheet(d))
			put(sheets[len(sheets)-1])
		}
	}
	for _, e := range causesFirst(always, edges) {
		add(func(s *sheet) { s.draw(e) })
		drawn[e.from], drawn[e.to] = true, true
	}
	for _, t := range always {
		if !drawn[t] {
			add(func(s *sheet) { s.declare(t) })
		}
	}
	parts := make([]string, len(sheets))
	for i, s := range sheets {
		parts[i] = s.text(fmt.Sprintf("  part>%s]\n", quoted(fmt.Sprintf("part %d of %d of this story", i+1, len(sheets)))))
	}
	return parts
}

// causesFirst orders edges so that what leads to a thing is drawn near it, starting from the endings.
func causesFirst(always []thing, edges []edge) []edge {
	into := map[thing][]edge{}
	for _, e := range edges {
		into[e.to] = append(into[e.to], e)
	}
	var ordered []edge
	var trace func(t thing)
	trace = func(t thing) {
		causes := into[t]
		delete(into, t)
		for _, e := range causes {
			trace(e.from)
		}
		ordered = append(ordered, causes...)
	}
	for _, t := range slices.DeleteFunc(slices.Clone(always), func(t thing) bool { return t.sort != ending }) {
		trace(t)
	}
	for _, e := range edges {
		trace(e.to)
	}
	return ordered
}
