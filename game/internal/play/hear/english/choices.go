package english

import (
	"strings"

	"countersign/game/internal/play/hear/grammar"
)

// How well a line names a choice, worst first.
const (
	unnamed = iota
	byFirstWord
	inFull
	afterParam // "to acme", for a parameter called "to"
)

func (r *parser) Choice(p grammar.Phrase, param grammar.Param) (choice string, alone bool) {
	best, rivals := unnamed, 0
	for _, c := range param.Choices {
		words := r.names.mark(split(c))
		if len(words) == 0 {
			continue
		}
		if fit := naming(p, param.ID, words); fit > best {
			best, rivals, choice = fit, 1, c
		} else if fit == best {
			rivals++
		}
	}
	return choice, rivals == 1
}

func naming(p grammar.Phrase, param string, choice []string) int {
	p = grammar.Phrase(strings.ReplaceAll(string(p), " "+grammar.Owner+" ", " "))
	has := func(s string) bool { return strings.Contains(" "+string(p), s) }
	name := string(grammar.Join(choice...))
	denied := has(" not "+name) || has(" not "+param+" "+name)
	oneOfSeveral := has(name+"and ") || has(name+"or ")
	switch {
	case denied:
		return unnamed
	case has(" "+param+" "+name) && !oneOfSeveral:
		return afterParam
	case has(" "+name) || has(" "+strings.Join(choice, "")+" "):
		return inFull
	case !glue[choice[0]] && has(" "+choice[0]+" "):
		return byFirstWord
	default:
		return unnamed
	}
}
