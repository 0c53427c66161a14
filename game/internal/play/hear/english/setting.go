package english

import (
	"slices"
	"strings"

	"countersign/game/internal/play/hear/grammar"
)

// A setting is what a tool lets a number be surrounded by.
type setting struct {
	senses  map[string]bool  // all that its wordings, parameters and choices mention
	units   map[string]bool  // the stems of its parameters' names, and those beside the numbers in its wordings
	choices []grammar.Phrase // a number in one of these names the choice, and is no amount
	small   bool             // a parameter could be a day or an hour
}

// lastDay is the greatest number that could be a day of the month or an hour.
const lastDay = 31

func (r *parser) setting(tool grammar.Tool) setting {
	in := setting{senses: map[string]bool{}, units: map[string]bool{}}
	mention := func(words ...string) {
		for _, w := range words {
			in.senses[r.term(w).Sense] = true
		}
	}
	for _, wording := range tool.Wordings {
		mention(wording.Words()...)
		unitsOf(wording, in.units)
	}
	for _, p := range tool.Params {
		mention(split(p.ID)...)
		for _, choice := range p.Choices {
			words := split(choice)
			in.choices = append(in.choices, grammar.Join(words...))
			mention(append(words, strings.Join(words, ""))...)
		}
		if p.Choices == nil {
			in.small = in.small || p.Max <= lastDay
			for _, word := range split(p.ID) {
				in.units[r.term(word).Stem] = true
			}
		}
	}
	return in
}

// unitsOf adds the stems that stand beside the numbers in an author's wording.
func unitsOf(p grammar.Phrase, units map[string]bool) {
	words := p.Words()
	for _, q := range quantities(words) {
		units[stemAt(words, q.from-1)], units[stemAt(words, q.to)] = true, true
		_, bound, _ := grammar.Join(words[:q.from]...).Cut(boundBefore)
		units[termOf(bound).Stem], units[unitOf(q.suffix)] = true, true
	}
}

// allows reports whether a word beside a number is known to leave it alone.
func (in setting) allows(word string) bool {
	if word == "" || grammar.IsMark(word) || grammar.IsPerson(word) {
		return true
	}
	t := termOf(word)
	if t.Sense == grammar.AnyNumber {
		return timeForm().MatchString(word) || slices.Contains(in.choices, grammar.Join(word))
	}
	toolsOwn := in.senses[t.Sense] || in.units[t.Stem]
	return toolsOwn || glue[word] || harmless[word]
}

func (in setting) allowsSuffix(suffix string) bool {
	return !looseScales[suffix] && in.units[unitOf(suffix)]
}

func unitOf(suffix string) string {
	if suffix == "%" {
		return "percent"
	}
	return termOf(suffix).Stem
}
