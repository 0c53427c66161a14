package hear

import (
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"countersign/engine/world"
	"countersign/game/internal/play/script"
	"countersign/internal/lang"
)

// fill gives a call the arguments that a line names, and reports whether it
// named them all beyond doubt. So that the call can still be offered, a choice
// that it did not name keeps its sample. An amount is left unsaid, and doubt says why.
func (h *hearing) fill(call world.Command, s *subject) (filled world.Command, sure bool, doubt error) {
	params := h.domain.Tools[s.index].Params
	if len(params) == 0 {
		return call, true, nil
	}
	said := amounts(h.phrase, h.setting(s))
	args := sampleArgs(h.domain, s.index)
	sure = true
	for i, p := range params {
		if p.Choices != nil {
			if at := slices.IndexFunc(call.Args, func(a world.Arg) bool { return a.Name == p.ID }); at >= 0 {
				args[i] = call.Args[at]
			}
			value, plain := h.pickChoice(p)
			if sure = sure && plain; value != "" {
				args[i].Value = value
			}
			continue
		}
		var err error
		if args[i].Value, err = pickAmount(p, params, said); err != nil && doubt == nil {
			sure, doubt = false, err
		}
	}
	call.Args = args
	return call, sure, doubt
}

func sampleArgs(d *world.Domain, tool int) []world.Arg {
	call := world.Call{Tool: tool}
	for _, p := range d.Tools[tool].Params {
		call.Args = append(call.Args, p.Samples[0])
	}
	return d.Spell(call)
}

// withoutAmounts leaves unsaid the sample amounts of a call that is offered only to make up the number.
func (h *hearing) withoutAmounts(call world.Command, s *subject) world.Command {
	if s == nil || s.kind != world.Tools {
		return call
	}
	call.Args = slices.Clone(call.Args)
	for i, a := range call.Args {
		if slices.ContainsFunc(h.domain.Tools[s.index].Params, func(p world.Param) bool { return p.ID == a.Name && p.Choices == nil && p.Min != p.Max }) {
			call.Args[i].Value = script.Unsaid
		}
	}
	return call
}

// lastDay is the greatest number that could be a day of the month or an hour.
const lastDay = 31

func (h *hearing) setting(s *subject) setting {
	in := setting{senses: maps.Clone(s.senses), units: map[string]bool{}}
	for _, ex := range s.examples {
		unitsOf(ex.phrase, in.units)
	}
	for _, p := range h.domain.Tools[s.index].Params {
		for _, word := range split(p.ID) {
			in.senses[termOf(word).sense] = true
			if p.Choices == nil {
				in.units[termOf(word).stem] = true
			}
		}
		in.small = in.small || p.Choices == nil && p.Max <= lastDay
		for _, choice := range p.Choices {
			words := split(h.domain.Symbols[choice])
			in.choices = append(in.choices, join(words))
			for _, word := range append(words, strings.Join(words, "")) {
				in.senses[termOf(word).sense] = true
			}
		}
	}
	return in
}

// pickAmount returns a parameter's value, or script.Unsaid and what to tell the player.
func pickAmount(p world.Param, params []world.Param, said []amount) (value string, doubt error) {
	name, example := strings.ReplaceAll(p.ID, "_", " "), p.Samples[0]
	numeric := slices.DeleteFunc(slices.Clone(params), func(p world.Param) bool { return p.Choices != nil })
	mine := said
	if len(numeric) > 1 && len(said) <= len(numeric) {
		mine = namedFor(p, numeric, said)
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
	case mine[0].value == nil:
		doubt = lang.M("hear.amount_unclear", lang.Text("said", mine[0].said), lang.Text("name", name), lang.Number("example", example))
	case !mine[0].value.IsInt():
		doubt = lang.M("hear.amount_fraction", lang.Text("said", mine[0].said), lang.Text("name", name), lang.Number("example", example))
	case mine[0].value.Cmp(big.NewRat(p.Min, 1)) < 0:
		doubt = lang.M("hear.amount_low", lang.Text("said", mine[0].said), lang.Text("name", name), lang.Number("least", p.Min))
	case mine[0].value.Cmp(big.NewRat(p.Max, 1)) > 0:
		doubt = lang.M("hear.amount_high", lang.Text("said", mine[0].said), lang.Text("name", name), lang.Number("most", p.Max))
	default:
		return mine[0].value.RatString(), nil
	}
	return script.Unsaid, doubt
}

// namedFor returns the amounts that stand beside a parameter's name. One that
// lies between two names, as in "width 5 height 6", goes the way that the others go.
func namedFor(p world.Param, numeric []world.Param, said []amount) []amount {
	isName := func(stem string) bool {
		return slices.ContainsFunc(numeric, func(p world.Param) bool { return termOf(p.ID).stem == stem })
	}
	namesLead := !slices.ContainsFunc(said, func(a amount) bool { return !isName(a.before) })
	namesFollow := !slices.ContainsFunc(said, func(a amount) bool { return !isName(a.after) })
	name := termOf(p.ID).stem
	return slices.DeleteFunc(slices.Clone(said), func(a amount) bool {
		byLast := a.before == name && (!isName(a.after) || namesLead && !namesFollow)
		byNext := a.after == name && (!isName(a.before) || namesFollow && !namesLead)
		return !byLast && !byNext
	})
}

// pickChoice takes the choice that the line names best: after the parameter's
// own name ("to acme"), or else whole, or else by its first word.
func (h *hearing) pickChoice(p world.Param) (value string, plain bool) {
	line := " " + string(h.phrase)
	best, named := 0, 0
	for _, choice := range p.Choices {
		words := h.names.mark(split(h.domain.Symbols[choice]))
		if len(words) == 0 {
			continue
		}
		name, fit := string(join(words)), 0
		switch {
		case strings.Contains(line, " not "+name) || strings.Contains(line, " not "+p.ID+" "+name):
		case strings.Contains(line, " "+p.ID+" "+name) && !strings.Contains(line, name+"and ") && !strings.Contains(line, name+"or "):
			fit = 3
		case strings.Contains(line, " "+name) || strings.Contains(line, " "+strings.Join(words, "")+" "):
			fit = 2
		case !glue[words[0]] && strings.Contains(line, " "+words[0]+" "):
			fit = 1
		}
		if fit > best {
			best, named, value = fit, 1, h.domain.Symbols[choice]
		} else if fit == best {
			named++
		}
	}
	return value, named == 1
}

// sameFigures reports false if a line gives a number where a subject's wordings all give others.
func sameFigures(p phrase, s *subject) bool {
	said, _ := figures(p)
	if len(said) == 0 {
		return true
	}
	var written []string
	for _, ex := range s.examples {
		counts, hours := figures(ex.phrase)
		written = slices.Concat(written, counts, hours)
	}
	return len(written) == 0 || shared(said, written) > 0
}
