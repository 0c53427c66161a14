package hear

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
	"countersign/game/internal/play/script"
	"countersign/internal/lang"
	"countersign/internal/prose"
)

// fill gives a call the arguments that a line names, and reports whether it
// named them all beyond doubt. So that the call can still be offered, a choice
// that it did not name keeps its sample. An amount is left unsaid, and doubt says why.
func (h *hearing) fill(call world.Command, s *subject) (filled world.Command, sure bool, doubt error) {
	params := h.domain.Tools[s.index].Params
	if len(params) == 0 {
		return call, true, nil
	}
	tool := h.describe(s)
	said := h.parser.Amounts(h.said.Phrase, tool)
	args := sampleArgs(h.domain, s.index)
	sure = true
	for i, p := range params {
		if p.Choices != nil {
			if at := slices.IndexFunc(call.Args, func(a world.Arg) bool { return a.Name == p.ID }); at >= 0 {
				args[i] = call.Args[at]
			}
			value, plain := h.parser.Choice(h.said.Phrase, tool.Params[i])
			if sure = sure && plain; value != "" {
				args[i].Value = h.domain.Symbols[p.Choices[slices.Index(tool.Params[i].Choices, value)]]
			}
			continue
		}
		var err error
		if p.Row.Table() != world.None {
			args[i].Value, err = h.pickRow(p, s)
		} else {
			args[i].Value, err = h.pickAmount(p, params, said)
		}
		if err != nil && doubt == nil {
			sure, doubt = false, err
		}
	}
	call.Args = args
	return call, sure, doubt
}

func (h *hearing) describe(s *subject) (tool grammar.Tool) {
	for _, ex := range s.examples {
		tool.Wordings = append(tool.Wordings, ex.phrase)
	}
	for _, p := range h.domain.Tools[s.index].Params {
		param := grammar.Param{ID: h.called(p), Min: p.Min, Max: p.Max}
		if p.Row.Table() != world.None {
			param.Choices = []string{} // it is no number, and its keys are found apart
		}
		for _, choice := range p.Choices {
			param.Choices = append(param.Choices, prose.TranslationOf(h.domain).Label(h.domain.Symbols[choice]))
		}
		tool.Params = append(tool.Params, param)
	}
	return tool
}

// called is the word by which a line would name a parameter.
func (h *hearing) called(p world.Param) string {
	if t := prose.TranslationOf(h.domain); t != nil && t.Arguments[p.ID] != "" {
		return strings.ToLower(t.Arguments[p.ID])
	}
	return p.ID
}

func sampleArgs(d *world.Domain, tool int) []world.Arg {
	params := d.Tools[tool].Params
	call := world.Call{Tool: tool, Args: make([]int64, len(params))}
	for i, p := range params {
		if p.Row.Table() == world.None {
			call.Args[i] = p.Samples[0]
		}
	}
	args := d.Spell(call)
	for i, p := range params {
		if p.Row.Table() != world.None {
			args[i].Value = script.Unsaid
		}
	}
	return args
}

func (h *hearing) argumentName(p world.Param) string {
	return prose.TranslationOf(h.domain).Argument(p.ID)
}

// pickAmount returns a parameter's value, or script.Unsaid and what to tell the player.
func (h *hearing) pickAmount(p world.Param, params []world.Param, said []grammar.Amount) (value string, doubt error) {
	name, example := h.argumentName(p), p.Samples[0]
	numeric := slices.DeleteFunc(slices.Clone(params), func(p world.Param) bool { return p.Type() != world.Number })
	mine := said
	if len(numeric) > 1 && len(said) <= len(numeric) {
		mine = slices.DeleteFunc(slices.Clone(said), func(a grammar.Amount) bool { return !slices.Contains(a.For, h.called(p)) })
	}
	switch {
	case len(mine) == 0 && p.Min == p.Max:
		return strconv.FormatInt(p.Min, 10), nil
	case len(said) == 0:
		doubt = lang.M("hear.amount_missing", lang.Text("name", name), lang.Number("example", example))
	case len(mine) != 1 && len(numeric) > 1:
		doubt = lang.M("hear.amount_unnamed", lang.Text("name", name), lang.Number("example", example))
	case len(mine) > 1:
		doubt = lang.M("hear.amount_several", lang.Text("name", name), lang.Number("example", example))
	case mine[0].Value == nil:
		doubt = lang.M("hear.amount_unclear", lang.Text("said", mine[0].Said), lang.Text("name", name), lang.Number("example", example))
	case !mine[0].Value.IsInt():
		doubt = lang.M("hear.amount_fraction", lang.Text("said", mine[0].Said), lang.Text("name", name), lang.Number("example", example))
	case mine[0].Value.Cmp(big.NewRat(p.Min, 1)) < 0:
		doubt = lang.M("hear.amount_low", lang.Text("said", mine[0].Said), lang.Text("name", name), lang.Number("least", p.Min))
	case mine[0].Value.Cmp(big.NewRat(p.Max, 1)) > 0:
		doubt = lang.M("hear.amount_high", lang.Text("said", mine[0].Said), lang.Text("name", name), lang.Number("most", p.Max))
	default:
		return mine[0].Value.RatString(), nil
	}
	return script.Unsaid, doubt
}
