package korean

import (
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

// not stands in a phrase for every negation.
const not = "않"

// These stand for endings with which a clause neither affirms nor denies.
const (
	merely    = "뿐"  // 20분밖에 없다
	supposing = "만약" // 닫으면
)

var (
	// These follow what they deny.
	negators = set("않 없 없이 아니 아냐 아닌 아닙 아녜 아님 아니래 아니라")
	// These undo an act, and are ordinary words in a claim.
	cancellers = set("취소 중단 금지 거절")
	// These agree with a denial: to forget to oil it is not to oil it.
	lapses = set("잊 무시 누락")
	// To deny one of these is to report a fault, however the author worded the fault.
	soundness = set("괜찮 충분 맞 작동")

	forbidding = loose(`^(마|마요|마라|마세요|마십시오|말아.*|말자|말고|말라.*|말 것|말기|맙시다|말게.*)$`)
	joinedNot  = loose(`(^|␣)<안><[돼되됩된됐될해하했할합한와왔갔맞믿닫열걸움보좋]>|(^|␣)<못><[가-힣]>|<[가-힣]지[는도]?><않|못|마$|마␣|마[요세라십]|말[아자고라]|맙>|<[가-힣]><없>|<[가-힣]면><안><[돼되됩된]>`)
	wishes     = loose(`^(좋|하|해|합|했|[돼되됩된])`)
	longCannot = loose(`지[는도]?␣못␣?[하해했합한할]`)
)

// splitNegations makes a word of a negation that was typed without its space.
func splitNegations(text string) string {
	text = joinedNot().ReplaceAllStringFunc(text, func(joined string) string {
		pieces := slices.DeleteFunc(catch(joined, joinedNot)[1:], func(s string) bool { return s == "" })
		return joined[:len(joined)-len(strings.TrimLeft(joined, " "))] + strings.Join(pieces, " ")
	})
	return longCannot().ReplaceAllString(text, "지 않")
}

// unsupposed takes the negation out of a phrase's last clause, which is a condition: "안 닫으면 큰일 나" denies nothing.
func unsupposed(words []string) []string {
	start := len(words)
	for start > 0 && !grammar.IsMark(words[start-1]) {
		start--
	}
	return append(words[:start], slices.DeleteFunc(words[start:], func(word string) bool { return word == not })...)
}

// deniesLast is true of -지 않다, -지 마, 없다, 아니다 and 말고.
func deniesLast(word, base string, before []string) bool {
	afterVerb := len(before) > 0 && strings.HasSuffix(strings.TrimRight(before[len(before)-1], "는도"), "지")
	return negators[base] || strings.HasPrefix(word, "않") || strings.HasPrefix(word, "없") && base != "없애" || word == "말고" || afterVerb && is(word, forbidding)
}

func (r *parser) Clauses(p grammar.Phrase, of world.Kind) []grammar.Clause {
	var list []grammar.Clause
	for words := range strings.FieldsFuncSeq(string(p), func(c rune) bool { return strings.ContainsRune(",.?", c) }) {
		list = append(list, r.clause(strings.Fields(words), of))
	}
	return list
}

func (r *parser) clause(words []string, of world.Kind) (c grammar.Clause) {
	for _, word := range words {
		switch t := r.term(word); {
		case word == not, cancellers[t.Sense] && of == world.Tools:
			c.Negative, c.Denied = !c.Negative, ""
		case t.Glue:
			c.Glue, c.Either = append(c.Glue, word), c.Either || word == merely || word == supposing
		default:
			c.Senses, c.Either = append(c.Senses, t.Sense), c.Either || lapses[t.Sense]
			if c.Negative && c.Denied == "" {
				c.Denied = t.Sense
			}
		}
	}
	if len(c.Senses) == 0 {
		return c
	}
	last := c.Senses[len(c.Senses)-1]
	if c.Negative && c.Denied == "" { // 닫으면 안 돼
		c.Denied = last
	}
	c.DeniesSound = soundness[c.Denied]
	c.Vouches = !c.Negative && slices.ContainsFunc(c.Senses, func(s string) bool { return soundness[s] })
	c.Reassures = !c.Negative && soundness[last] && (len(c.Senses) == 2 || len(c.Senses) == 3)
	return c
}
