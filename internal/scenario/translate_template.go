package scenario

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"countersign/engine/world"
	"countersign/internal/po"
	"countersign/internal/text"
)

// mostUses of one passage are described to its translator.
const mostUses = 4

// UpdateTranslation returns the PO file for a language, made afresh or brought
// up to date with the story. Its error is Problems.
func UpdateTranslation(src Source, tongue language.Tag) (File, Progress, error) {
	c, passages := listPassages(src)
	if c.errors > 0 {
		return File{}, Progress{}, c.sorted().Errors()
	}
	f := File{Name: langFolder + "/" + tongue.String() + ".po"}
	if found, ok := src.Translation(tongue); ok {
		if tag, _ := languageOf(found); tag == tongue {
			f = found
		}
	}
	old, faults := readPO(f)
	if len(faults) > 0 { // writing the file again would lose those entries
		unread := &report{}
		for _, fault := range faults {
			unread.errorf(world.Pos{File: src.Path(f), Line: fault.Line, Column: 1}, "%s", fault.Message)
		}
		return File{}, Progress{}, unread.problems
	}
	entries := po.Merge(c.template(passages), old)
	if entries[0].Text == "" {
		entries[0].Text = header(c.d.Name, tongue)
	}
	f.Data = po.Format(entries)
	return f, c.readTranslation(f, passages).survey(f.Name, passages), nil
}

func header(story string, tongue language.Tag) string {
	return "Project-Id-Version: " + story + "\nPO-Revision-Date: \nLast-Translator: \nLanguage-Team: \n" +
		"Language: " + strings.ReplaceAll(tongue.String(), "-", "_") + "\n" +
		"MIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\n"
}

// template has a blank header, and then an entry for each passage that differs from those before it.
func (c *compiler) template(passages []Passage) []po.Entry {
	entries, index := make([]po.Entry, 1, len(passages)+1), map[po.Key]int{}
	for _, p := range passages {
		i, listed := index[p.key()]
		if !listed {
			i, index[p.key()] = len(entries), len(entries)
			entries = append(entries, po.Entry{Key: p.key(), Hints: c.advice(&p)})
		}
		e := &entries[i]
		if place := fmt.Sprintf("%s:%d", filepath.Base(p.Pos.File), p.Pos.Line); len(e.Places) < mostUses {
			e.Places = append(e.Places, place)
			e.Hints = append(e.Hints, text.Line(strings.Join(append([]string{p.Path}, p.When...), ", ")))
		}
	}
	for i := range entries {
		entries[i].Places = slices.Compact(entries[i].Places)
	}
	return entries
}

// advice tells a translator what a passage is, and who speaks it.
func (c *compiler) advice(p *Passage) (hints []string) {
	speakers := []string{p.Speaker}
	switch {
	case p.Optional():
		return []string{"Optional: other ways in which a player might name this, one to a line."}
	case p.Sort == Examples:
		return []string{"Ways a player might type it, one to a line. Write as many as your language needs."}
	case p.Sort == Name && !strings.HasPrefix(p.Path, "words.") && p.owner != aPlan:
		return []string{"A name, as it reads within a sentence."}
	case p.Sort == Narration:
		speakers = slices.Compact(slices.Sorted(slices.Values(c.speakersIn(p.Words))))
	}
	for _, id := range speakers {
		if i := c.find(world.People, id); i != world.None {
			person := &c.d.People[i]
			hints = append(hints, strings.TrimSpace(fmt.Sprintf("Speaker: %s (%s). %s", person.Name, id, person.Manner)))
		}
	}
	switch {
	case p.Sort != Narration:
		return append(hints, p.About)
	case hints != nil:
		return append(hints, "Narration. Keep the id and the colon that start a speaker's paragraph.")
	default:
		return []string{"Narration."}
	}
}
