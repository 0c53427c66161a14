package english

import (
	"slices"

	"countersign/game/internal/play/hear/grammar"
)

// cues lists a line's words, its pairs of words and how each sentence opens, with no name or figure in them.
func cues(p grammar.Phrase, isHere func(person string) bool) []string {
	list, before := []string{"any"}, "^"
	opens := true
	for _, w := range append(p.Words(), "$") {
		switch {
		case grammar.IsPerson(w) && isHere(w):
			w = "@here"
		case grammar.IsPerson(w):
			w = "@away"
		case grammar.IsFigure(w):
			w = grammar.AnyNumber
		}
		list = append(list, w, before+" "+w)
		if opens && !grammar.IsMark(w) && w != "@here" {
			list, opens = append(list, "opens "+w), false
		}
		before, opens = w, opens || w == grammar.Stop || w == grammar.Query
	}
	slices.Sort(list)
	return slices.Compact(list)
}

func (r *parser) moveCues(p grammar.Phrase, in grammar.Context) []string {
	list := cues(p, func(who string) bool { return slices.Contains(in.Present, r.names.ID(grammar.PersonOf(who))) })
	if in.Listener == "" {
		list = append(list, "alone")
	}
	return list
}

// answerCues are the cues of a line at a hold, with the call's own verb and figures marked, and what its clauses come to.
func (r *parser) answerCues(p grammar.Phrase, call grammar.Call, verdicts []verdict) []string {
	words, terms := p.Words(), split(call.Terms)
	for i, w := range words {
		switch isContent := !glue[w] && !grammar.IsMark(w) && !grammar.IsPerson(w); {
		case grammar.IsFigure(w) && slices.Contains(terms, w):
			words[i] = "same#"
		case isContent && r.opens(w, call.Name) && !grammar.Join(w).Is(signs):
			words[i] = "deed#"
		}
	}
	list := cues(grammar.Join(words...), func(string) bool { return true })
	before := "^"
	for _, v := range slices.Concat(verdicts, []verdict{"$"}) {
		list, before = append(list, "clause "+string(v), "clauses "+before+" "+string(v)), string(v)
	}
	for name, holds := range map[string]bool{"form asks": p.Is(questioning), "form amends": amendment(p) != nil, "form short": len(words) < 5, "form long": len(words) > 12} {
		if holds {
			list = append(list, name)
		}
	}
	for i := range list {
		list[i] = "held " + list[i]
	}
	slices.Sort(list)
	return slices.Compact(list)
}
