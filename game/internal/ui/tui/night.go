package tui

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/lang"
)

const blank = "____________"

func (t *theme) night(v *engine.View, w int) []block {
	n := v.Night
	above, colour := t.Say("story.night", lang.Text("night", v.Words.Night), lang.Int("number", n.Day)), t.accent
	if n.Outcome == world.Bitter {
		above, colour = t.Say("story.night.bitter", lang.Text("night", v.Words.Night), lang.Int("number", n.Day)), t.warn
	}
	blocks := slices.Concat([]block{t.title(lang.Capital(above), n.Name, colour, w)}, t.paragraphs(n.Story, w), []block{nil}, t.chain(v, w), t.repairs(n, w), t.reckoning(n, w))

	learned := t.heading(block{}, t.Say("story.learned"), t.Say("story.learned.count", lang.Int("count", len(n.Learned))))
	if len(n.Learned) == 0 {
		learned = append(learned, hang("", bare, t.Say("story.learned.nothing"), w)...)
	}
	for _, note := range n.Learned {
		learned = append(learned, hang(t.note.on("✎ "), bare, lang.Capital(note.Name), w)...)
	}
	stays := t.Say("story.stays.notebook", lang.Int("known", notedBefore(v)), lang.Int("total", v.FactsTotal))
	return append(blocks, learned, append(t.heading(block{}, t.Say("story.stays"), ""), hang("", bare, stays, w)...))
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
	head := t.heading(block{}, t.Say("story.chain"), t.Say("story.chain.known", lang.Int("known", known), lang.Int("count", len(n.Chain))))
	if known < len(n.Chain) {
		head = append(head, hang("", t.dim, t.Say("story.chain.blank"), w)...)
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
		blocks, head = append(blocks, slices.Concat(head, link, t.linked(words))), nil
	}
	last := &blocks[len(blocks)-1]
	*last = append(*last, t.accent.on("▼ ")+bold.on(n.Name))
	return append(blocks, t.thought(n, w)...)
}

// linked draws the chain down the side of some rows.
func (t *theme) linked(rows []string) []string {
	if len(rows) == 0 {
		return nil
	}
	return rowsOf(bordered(lipgloss.ThickBorder(), t.accent, false, false, false, true).PaddingLeft(1).Render(strings.Join(rows, "\n")))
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
			blocks, rows = append(blocks, block{""}), hang("", t.strong, l.Text, w)
		case l.Done:
			rows = hang(t.good.on("[✓] "), bare, l.Text, w)
		case l.Blank:
			rows = block{t.dim.on("[ ] ") + t.note.on(blank)}
		default:
			rows = hang(t.dim.on("[ ] "), bare, l.Text, w)
		}
		blocks[len(blocks)-1] = append(blocks[len(blocks)-1], rows...)
	}
	return blocks
}

// ending tells the win or the loss, what brought it about, and what the whole game came to.
func (t *theme) ending(v *engine.View, w int) []block {
	n := v.Night
	colour, result := t.good, t.Say("story.end.won", lang.Text("when", t.day(v, n.Day)), lang.Int("left", v.Voice), lang.Text("voice", v.Words.Voice))
	if v.Lost {
		colour, result = t.warn, t.Say("story.end.lost", lang.Text("when", t.day(v, n.Day)))
	}
	blocks := slices.Concat([]block{t.title(v.Title, n.Name, colour, w)}, t.paragraphs(n.Story, w), []block{nil}, t.chain(v, w), t.repairs(n, w), t.reckoning(n, w), []block{nil})
	last := append(t.title(v.Title, t.Say("story.end"), colour, w), "")
	for _, line := range []string{
		result,
		t.Say("story.end.learned", lang.Int("known", len(v.Notes)), lang.Int("count", v.FactsTotal)),
		"", t.Say("story.end.seen", lang.Text("endings", strings.Join(v.Endings, " · "))), "", t.Say("story.end.thanks"),
	} {
		for _, row := range wrap(line, w) {
			last = append(last, centre(row, w))
		}
	}
	return append(blocks, last)
}
