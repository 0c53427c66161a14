package hear

import (
	"slices"
	"strings"

	"countersign/engine/world"
)

// fill gives a call the arguments that a line names, and reports whether it named
// them all beyond doubt. The rest keep their samples, so the call can still be offered.
func (h *hearing) fill(call world.Command, tool int) (filled world.Command, sure bool) {
	params := h.domain.Tools[tool].Params
	words := h.phrase.words()
	numbers := quantities(words)
	if !slices.ContainsFunc(params, func(p world.Param) bool { return p.Choices == nil && p.Max <= 31 }) { // none could be a day
		numbers = slices.DeleteFunc(numbers, func(q quantity) bool { return q.isDate(words) })
	}
	wanted := 0
	for _, p := range params {
		if p.Choices == nil {
			wanted++
		}
	}
	samples := sampleArgs(h.domain, tool)
	sure = wanted == 0 || len(numbers) <= wanted
	args := make([]world.Arg, len(params))
	for i, p := range params {
		args[i] = samples[i]
		if at := slices.IndexFunc(call.Args, func(a world.Arg) bool { return a.Name == p.ID }); at >= 0 {
			args[i] = call.Args[at]
		}
		var value string
		var plain bool
		if p.Choices == nil {
			value, plain = pickNumber(p, words, numbers, wanted)
		} else {
			value, plain = h.pickChoice(p)
		}
		if value != "" {
			args[i].Value = value
		}
		sure = sure && plain
	}
	if len(args) > 0 {
		call.Args = args
	}
	_, err := h.domain.Bind(tool, args)
	return call, sure && err == nil
}

func sampleArgs(d *world.Domain, tool int) []world.Arg {
	call := world.Call{Tool: tool}
	for _, p := range d.Tools[tool].Params {
		call.Args = append(call.Args, p.Samples[0])
	}
	return d.Spell(call)
}

// pickNumber takes the only number or, of several, the one beside the parameter's name.
func pickNumber(p world.Param, words []string, numbers []quantity, wanted int) (value string, plain bool) {
	if len(numbers) == 0 {
		return "", p.Min == p.Max
	}
	if len(numbers) == 1 && wanted == 1 {
		return numbers[0].value, numbers[0].exact
	}
	name := termOf(p.ID).stem
	var beside []quantity
	for _, q := range numbers {
		if q.from > 0 && termOf(words[q.from-1]).stem == name || q.to < len(words) && termOf(words[q.to]).stem == name {
			beside = append(beside, q)
		}
	}
	if len(beside) == 1 {
		return beside[0].value, beside[0].exact
	}
	return numbers[0].value, false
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

var beforeHour = set("at by until before after")

// sameFigures reports false if a line gives a number where a subject's wordings all give others.
func sameFigures(p phrase, s *subject) bool {
	words := p.words()
	said := slices.DeleteFunc(quantities(words), func(q quantity) bool {
		return !q.exact || q.value == "1" || q.from > 0 && beforeHour[words[q.from-1]] && len(q.value) <= 2
	})
	if len(said) == 0 {
		return true
	}
	differs := false
	for _, ex := range s.examples {
		for _, q := range quantities(ex.phrase.words()) {
			if slices.ContainsFunc(said, func(o quantity) bool { return o.value == q.value }) {
				return true
			}
			differs = differs || q.exact && q.value != "1"
		}
	}
	return !differs
}
