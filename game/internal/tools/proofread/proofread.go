// Package proofread sets the whole text of a story as one Markdown document.
package proofread

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"countersign/engine/world"
	"countersign/internal/scenario"
	"countersign/internal/text"
)

// A chapter is all that one speaker says, or all the passages of one sort.
type chapter struct {
	title           string // in Markdown
	entries         []scenario.Passage
	passages, words int // of those that the author wrote
}

func (c *chapter) add(p scenario.Passage) {
	if c.entries = append(c.entries, p); !p.Stock {
		c.passages++
		c.words += countWords(p.Words)
	}
}

var expression = regexp.MustCompile(`\{[^{}]*\}`)

// countWords counts what is between spaces and has a letter or a digit. An expression is one word.
func countWords(passage string) (n int) {
	for word := range strings.FieldsSeq(expression.ReplaceAllString(passage, "0")) {
		if strings.ContainsFunc(word, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }) {
			n++
		}
	}
	return n
}

func chapters(d *world.Domain, passages []scenario.Passage) []*chapter {
	names := &chapter{title: "Names and labels"}
	bySort := map[scenario.Sort]*chapter{
		scenario.Narration: {title: "Narration"},
		scenario.Speech:    {title: "Whoever calls a tool"},
		scenario.Statement: {title: "The opening, the notebook and other statements"},
		scenario.Examples:  {title: "Examples of what a player might type"},
		scenario.Name:      names, scenario.Label: names, scenario.Argument: names,
	}
	all, byPerson := []*chapter{bySort[scenario.Narration]}, map[string]*chapter{}
	for _, person := range d.People {
		byPerson[person.ID] = &chapter{title: fmt.Sprintf("%s (%s)", text.Markdown(person.Name), text.Markdown(person.ID))}
		all = append(all, byPerson[person.ID])
	}
	for _, whole := range slices.DeleteFunc(slices.Clone(passages), func(p scenario.Passage) bool { return p.Optional() }) {
		for _, p := range bySpeaker(d, whole) {
			if c := byPerson[p.Speaker]; c != nil {
				c.add(p)
			} else {
				bySort[p.Sort].add(p)
			}
		}
	}
	all = append(all, bySort[scenario.Speech], bySort[scenario.Statement], names, bySort[scenario.Examples])
	return slices.DeleteFunc(all, func(c *chapter) bool { return c.entries == nil })
}

// bySpeaker parts narration into what the narrator says of it, and what each person does.
func bySpeaker(d *world.Domain, whole scenario.Passage) (parts []scenario.Passage) {
	if whole.Sort != scenario.Narration {
		return []scenario.Passage{whole}
	}
	for paragraph := range strings.SplitSeq(whole.Words, "\n") {
		part := whole
		part.Words = paragraph
		if id, words, ok := strings.Cut(paragraph, ": "); ok && d.Find(world.People, id) != world.None {
			part.Speaker, part.Words = id, words
		}
		if i := slices.IndexFunc(parts, func(p scenario.Passage) bool { return p.Speaker == part.Speaker }); i >= 0 {
			parts[i].Words += "\n" + part.Words
		} else {
			parts = append(parts, part)
		}
	}
	return parts
}

// Document gives the word counts, and then each speaker's passages.
func Document(d *world.Domain, passages []scenario.Passage) string {
	var b strings.Builder
	figure := func(n int) string { return d.Format(world.Number, int64(n)) }
	all, total := chapters(d, passages), chapter{title: "**In all**"}
	for _, c := range all {
		total.passages, total.words = total.passages+c.passages, total.words+c.words
	}
	fmt.Fprintf(&b, "# %s\n\n| Speaker | Passages | Words |\n| --- | ---: | ---: |\n", text.Markdown(d.Title))
	for _, c := range append(slices.Clip(all), &total) {
		fmt.Fprintf(&b, "| %s | %s | %s |\n", c.title, figure(c.passages), figure(c.words))
	}
	b.WriteString("\nStock words are those that the game supplies where the story has none. They are not counted.\n")
	for _, c := range all {
		fmt.Fprintf(&b, "\n## %s\n", c.title)
		for _, p := range c.entries {
			writePassage(&b, &p)
		}
	}
	return b.String()
}

func writePassage(b *strings.Builder, p *scenario.Passage) {
	about := []string{code(fmt.Sprintf("%s:%d", filepath.Base(p.Pos.File), p.Pos.Line)), code(p.Path)}
	for _, gate := range p.When {
		word, condition, _ := strings.Cut(gate, " ")
		about = append(about, word+" "+code(condition))
	}
	if p.Stock {
		about = append(about, "stock")
	}
	paragraphs := strings.Split(p.Words, "\n")
	for i, paragraph := range paragraphs {
		paragraphs[i] = "> " + text.Markdown(paragraph)
	}
	fmt.Fprintf(b, "\n%s\n\n%s\n", strings.Join(about, " · "), strings.Join(paragraphs, "\n>\n"))
}
