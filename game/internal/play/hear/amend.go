package hear

import (
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
	"countersign/internal/rules"
)

// orAmendment is the change that a line asks of the held call, if it asks for one.
func (h *hearing) orAmendment(otherwise Heard, line grammar.Line, in grammar.Context) Heard {
	said, wantsChange := line.Plain, answerChances(line)["amend"] >= sureToAmend
	index := h.domain.Find(world.Tools, h.Held)
	tool, open := h.subjects[h.first[world.Tools]+index], rules.Amendable(&h.domain.Tools[index]) != nil
	h.cue, h.line = said.Amending, strings.ReplaceAll(h.line, "=", " ")
	h.said = h.parser.Parse(h.withoutRows([]*subject{tool}), in).Plain
	asked, isAsked := h.amendment(tool, h.said.Whole, true)
	if otherwise.Move.Verb != "" && h.changesNothing(asked.Move) {
		return otherwise
	}
	if isAsked = isAsked && h.cue != nil; isAsked && asked.Move.Verb != "" && open {
		return asked
	}
	if offered, ok := h.offered(tool, otherwise.Move.Verb); ok && said.Offers != nil { // a row's name may have taken a question mark with it
		return offered
	}
	if other, ok := h.otherChoice(tool); ok && wantsChange && otherwise.Move.Verb != world.VerbApprove {
		return Heard{Move: other, Candidates: []world.Command{other}}
	}
	// "No, make it less" is still a refusal of a call that cannot be amended.
	if isAsked && (open || otherwise.Move.Verb == "") {
		return asked
	}
	return otherwise
}

// changesNothing is true of "yes, pay Birch", if it is Birch who would be paid.
func (h *hearing) changesNothing(amend world.Command) bool {
	return amend.Args != nil && !slices.ContainsFunc(amend.Args, func(a world.Arg) bool { return !slices.Contains(h.Args, a) })
}

// otherChoice is the amendment to a call that can be amended in only one way.
func (h *hearing) otherChoice(tool *subject) (amend world.Command, ok bool) {
	amend.Verb = world.VerbAmend
	for _, p := range h.domain.Tools[tool.index].Params {
		if p.Amend && p.Choices == nil {
			return amend, false
		}
		for _, choice := range p.Choices {
			if a := (world.Arg{Name: p.ID, Value: h.domain.Symbols[choice]}); p.Amend && !slices.Contains(h.Args, a) {
				amend.Args = append(amend.Args, a)
			}
		}
	}
	return amend, len(amend.Args) == 1
}

// offered finds the one new value in "four, and no later" or "not that much, 500".
func (h *hearing) offered(tool *subject, otherwise world.Verb) (heard Heard, ok bool) {
	params := h.domain.Tools[tool.index].Params
	isNoChange := func(a world.Arg) bool {
		return slices.Contains(h.Args, a) || !slices.ContainsFunc(params, func(p world.Param) bool { return p.ID == a.Name && p.Amend })
	}
	for _, offer := range h.said.Offers {
		isReason := otherwise == world.VerbRefuse && !offer.Bare // "no, the limit is 500"
		this, _ := h.amendment(tool, offer.Phrase, false)
		if this.Move.Args = slices.DeleteFunc(this.Move.Args, isNoChange); isReason || len(this.Move.Args) == 0 {
			continue
		}
		if ok && !slices.Equal(this.Move.Args, heard.Move.Args) {
			return heard, false
		}
		heard, ok = Heard{Move: this.Move, Candidates: []world.Command{this.Move}}, true
	}
	return heard, ok && otherwise != world.VerbApprove
}

// amendment reads a phrase as changes to the held call. It reports false if that gives nothing to change.
func (h *hearing) amendment(tool *subject, phrase grammar.Phrase, withRows bool) (heard Heard, ok bool) {
	params, described := h.domain.Tools[tool.index].Params, h.describe(tool)
	described.Wordings = append(described.Wordings, grammar.Join(h.cue...))
	terms, _ := h.grammar.Wording(h.Terms)
	described.Wordings = append(described.Wordings, terms)

	move := world.Command{Verb: world.VerbAmend}
	give := func(p world.Param, value string, doubt error) {
		if move.Args = append(move.Args, world.Arg{Name: p.ID, Value: value}); heard.Doubt == nil {
			heard.Doubt = doubt
		}
	}
	alone := true
	for i, p := range params {
		switch table := p.Row.Table(); {
		case table != world.None && withRows && h.asksFor(p, tool):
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
