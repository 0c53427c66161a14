package tui

import (
	"fmt"
	"slices"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
)

const blank = "____________"

func (t *theme) night(v *engine.View, w int) []block {
	n := v.Night
	above, colour := fmt.Sprintf("%s %d", capital(v.Words.Night), n.Day), t.accent
	if n.Outcome == world.Bitter {
		above, colour = above+" · a bitter ending", t.warn
	}
	blocks := slices.Concat([]block{t.title(above, n.Name, colour, w)}, t.paragraphs(n.Story, w), []block{nil}, t.chain(v, w), t.repairs(n, w))

	learned := t.heading(block{}, "What was new", count(len(n.Learned), "fact"))
	if len(n.Learned) == 0 {
		learned = append(learned, hang("", bare, "Nothing. Try a place marked +, another answer to a request, or `hint`.", w)...)
	}
	for _, note := range n.Learned {
		learned = append(learned, hang(t.note.on("✎ "), bare, capital(note.Name), w)...)
	}
	stays := fmt.Sprintf("Your notebook, with %d of %d facts, and a little of how each person felt about you.", notedBefore(v), v.FactsTotal)
	return append(blocks, learned, append(t.heading(block{}, "What stays", ""), hang("", bare, stays, w)...))
}

// notedBefore counts the facts brought from earlier days. The view has this morning's as well.
func notedBefore(v *engine.View) int {
	return len(notesWhere(v, func(n engine.Note) bool { return !n.New }))
}

// chain draws the causes as links that lead down to the ending.
func (t *theme) chain(v *engine.View, w int) []block {
	n := v.Night
	if n.Chain == nil {
		return t.thought(n, w)
	}
	known := len(slices.DeleteFunc(slices.Clone(n.Chain), func(l engine.Line) bool { return l.Kind == engine.LineBlank }))
	head := t.heading(block{}, "How it came to this", fmt.Sprintf("you know %d of %s", known, count(len(n.Chain), "link")))
	if known < len(n.Chain) {
		head = append(head, hang("", t.dim, "A blank is something to find out, at that time and place.", w)...)
	}
	var blocks []block
	for _, l := range n.Chain {
		link := block{t.accent.on("● ") + bold.on(l.Label)}
		words := hang("", bare, l.Text, w-2)
		if l.Kind == engine.LineBlank {
			link, words = block{t.note.on("○ ") + bold.on(l.Label)}, block{t.note.on(blank)}
		} else if l.Label == "" && len(words) > 0 {
			link, words = block{t.accent.on("● ") + words[0]}, words[1:]
		}
		blocks, head = append(blocks, slices.Concat(head, link, indent(t.accent.on("┃ "), words))), nil
	}
	last := &blocks[len(blocks)-1]
	*last = append(*last, t.accent.on("▼ ")+bold.on(n.Name))
	return append(blocks, t.thought(n, w)...)
}

func (t *theme) thought(n *engine.Night, w int) []block {
	if n.Thought == "" {
		return nil
	}
	return []block{append(block{""}, hang("", italic, n.Thought, w)...)}
}

// repairs says how near each repair came.
func (t *theme) repairs(n *engine.Night, w int) (blocks []block) {
	for _, l := range n.Repairs {
		var rows block
		switch {
		case l.Kind == engine.LineRepair:
			blocks, rows = append(blocks, block{""}), hang("", t.accent.and(bold), l.Text, w)
		case l.Label == "done":
			rows = hang(t.good.on("[✓] "), bare, l.Text, w)
		case strings.Trim(l.Text, "_") == "":
			rows = block{t.dim.on("[ ] ") + t.note.on(blank)}
		default:
			rows = hang(t.dim.on("[ ] "), bare, l.Text, w)
		}
		blocks[len(blocks)-1] = append(blocks[len(blocks)-1], rows...)
	}
	return blocks
}

// ending tells the win, what brought it about, and what the whole game came to.
func (t *theme) ending(v *engine.View, w int) []block {
	n := v.Night
	blocks := slices.Concat([]block{t.title(v.Title, n.Name, t.good, w)}, t.paragraphs(n.Story, w), []block{nil}, t.chain(v, w), t.repairs(n, w), []block{nil})
	last := append(t.title(v.Title, "The end", t.good, w), "")
	for _, line := range []string{
		fmt.Sprintf("You won on %s %d, with %d %s to spare.", v.Words.Day, n.Day, v.Voice, v.Words.Voice),
		fmt.Sprintf("You learned %d of %s.", len(v.Notes), count(v.FactsTotal, "fact")),
		"", "Endings seen: " + strings.Join(v.Endings, " · "), "", "Thank you for playing.",
	} {
		for _, row := range wrap(line, w) {
			last = append(last, centre(row, w))
		}
	}
	return append(blocks, last)
}
