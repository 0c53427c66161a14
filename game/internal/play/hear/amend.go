package hear

import (
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

// amendment hears a line that asks for the held call to be changed. It reports false if the line gives nothing to change.
func (h *hearing) amendment(in grammar.Context) (heard Heard, ok bool) {
	index := h.domain.Find(world.Tools, h.Held)
	tool, params := h.subjects[h.first[world.Tools]+index], h.domain.Tools[index].Params
	h.line = strings.ReplaceAll(h.line, "=", " ")
	h.said = h.parser.Parse(h.withoutRows([]*subject{tool}), in).Plain
	described, phrase := h.describe(tool), h.said.Whole
	described.Wordings = append(described.Wordings, grammar.Join(h.cue...))

	move := world.Command{Verb: world.VerbAmend}
	give := func(p world.Param, value string, doubt error) {
		if move.Args = append(move.Args, world.Arg{Name: p.ID, Value: value}); heard.Doubt == nil {
			heard.Doubt = doubt
		}
	}
	alone := true
	for i, p := range params {
		switch table := p.Row.Table(); {
		case table != world.None && h.asksFor(p, tool):
			key, doubt := h.pickRow(p, tool)
			give(p, key, doubt)
		case p.Choices != nil:
			if value, plain := h.parser.Choice(phrase, described.Params[i]); value != "" {
				give(p, h.domain.Symbols[p.Choices[slices.Index(described.Params[i].Choices, value)]], nil)
				alone = alone && plain
			}
		}
	}
	if said := h.parser.Amounts(phrase, described); len(said) > 0 {
		meant := h.numbersMeant(params, phrase)
		for _, p := range meant {
			value, doubt := h.pickAmount(p, meant, said)
			give(p, value, doubt)
		}
	}
	if heard.Candidates = []world.Command{move}; alone && heard.Doubt == nil {
		heard.Move = move
	}
	return heard, move.Args != nil
}

// asksFor reports whether the line names a row for a parameter. One that is fixed must be named by
// its key, since its rows have the words of others: an invoice has its payee's.
func (h *hearing) asksFor(p world.Param, tool *subject) bool {
	n := h.name(h.domain.Tables[p.Row.Table()].ID, tool)
	return n.keys != nil && (p.Amend || slices.Contains(n.spent, n.keys[0]))
}

// numbersMeant lists the numbers that a phrase names or, if it names none, those that may be amended.
func (h *hearing) numbersMeant(params []world.Param, phrase grammar.Phrase) []world.Param {
	var all, named, open []world.Param
	for _, p := range params {
		if p.Type() != world.Number {
			continue
		}
		stem := h.Term(h.called(p)).Stem
		if all = append(all, p); slices.ContainsFunc(phrase.Words(), func(w string) bool { return h.Term(w).Stem == stem }) {
			named = append(named, p)
		} else if p.Amend {
			open = append(open, p)
		}
	}
	switch {
	case named != nil:
		return named
	case open != nil:
		return open
	default: // so that the player is told that it cannot be amended
		return all[:min(len(all), 1)]
	}
}
