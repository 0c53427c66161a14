package korean

import (
	"cmp"
	"math/big"
	"slices"
	"strings"

	"countersign/game/internal/play/hear/grammar"
)

var (
	plainCounters = set("원 달러 파운드 유로 개 명 통 대 건 장 칸 병 척 곳 줄 행")
	// These count something else, unless the tool's own examples count in them.
	otherCounters = set("시 분 시간 번 번째 일 월 년 호")
	unitOf        = map[string]string{"시각": "시", "일수": "일", "날수": "일", "기간": "일"}
	dayCounts     = map[string]string{"하루": "1일", "내일": "1일", "이틀": "2일", "모레": "2일", "사흘": "3일", "나흘": "4일", "닷새": "5일", "일주일": "7일"}
	hedges        = set("약 대략 최소 최대 적어 최소한 거의 정도 쯤 가량 이상 이하 미만 초과 넘 더 덜 추가 절반 반 씩 마이너스 빼 또 아니면 혹")
)

func (r *parser) Figures(p grammar.Phrase) (all []grammar.Figure) {
	for _, word := range p.Words() {
		if !grammar.IsFigure(word) {
			continue
		}
		value, counter := grammar.ReadFigure(word)
		f := grammar.Figure{Hour: counter == "시" || strings.Contains(word, ":")}
		if value != nil && value.Cmp(big.NewRat(1, 1)) != 0 { // 한 is as often "a"
			f.Value = value.RatString()
		}
		all = append(all, f)
	}
	return all
}

func (r *parser) Amounts(p grammar.Phrase, tool grammar.Tool) (all []grammar.Amount) {
	own := map[string]bool{"": true}
	for _, wording := range tool.Wordings {
		for _, word := range wording.Words() {
			if value, counter := grammar.ReadFigure(word); value != nil && counter != "시" {
				own[counter] = true
			}
		}
	}
	for _, param := range tool.Params {
		if counter, ok := unitOf[param.ID]; ok {
			own[counter] = true
		}
	}
	words := slices.Concat([]string{""}, p.Words(), []string{""})
	for i, word := range words {
		if days, ok := dayCounts[word]; ok && own["일"] {
			word = days
		}
		value, counter := grammar.ReadFigure(word)
		isChoice := slices.ContainsFunc(tool.Params, func(p grammar.Param) bool { return slices.Contains(p.Choices, word) })
		if !grammar.IsFigure(word) || isChoice || otherCounters[counter] && !own[counter] || strings.Contains(word, ":") {
			continue
		}
		amount := grammar.Amount{Said: strings.TrimPrefix(word, grammar.EitherSign)}
		if value = inRange(value, counter, tool); counter == only {
			amount.Said, counter = strings.TrimSuffix(amount.Said, only), ""
		}
		before, after := words[i-1], words[i+1]
		switch {
		case hedges[before]:
			amount.Said = before + " " + amount.Said
		case hedges[after]:
			amount.Said += " " + after
		case before != not && (own[counter] || plainCounters[counter]):
			amount.Value = value
		}
		for _, param := range tool.Params {
			if name := reduce(tidy(param.ID)).Words(); len(name) > 0 && (name[len(name)-1] == before || param.ID == counter) {
				amount.For = append(amount.For, param.ID)
			}
		}
		all = append(all, amount)
	}
	return all
}

// inRange settles a number with two readings by which of them the tool can take: 9000만, and the 4시 that is 16:00.
func inRange(value *big.Rat, counter string, tool grammar.Tool) *big.Rat {
	takes := func(v *big.Rat) bool {
		return v.IsInt() && slices.ContainsFunc(tool.Params, func(p grammar.Param) bool {
			return p.Choices == nil && v.Cmp(big.NewRat(p.Min, 1)) >= 0 && v.Cmp(big.NewRat(p.Max, 1)) <= 0
		})
	}
	other := value
	switch {
	case value == nil || takes(value):
		return value
	case counter == only:
		other = new(big.Rat).Quo(value, big.NewRat(powers[only], 1))
	case counter == "시":
		other = new(big.Rat).Add(value, big.NewRat(int64(noon/hour), 1))
	}
	if takes(other) {
		return other
	}
	return value
}

func (r *parser) Choice(p grammar.Phrase, param grammar.Param) (choice string, alone bool) {
	const byFirstWord, inFull = 1, 2
	senses := func(p grammar.Phrase) string {
		words := p.Words()
		for i, word := range words {
			words[i] = cmp.Or(kin().sense[word], word)
		}
		return " " + string(grammar.Join(words...))
	}
	has := func(words grammar.Phrase) bool { return strings.Contains(senses(p), senses(words)) }
	best, rivals := 0, 0
	for _, c := range param.Choices {
		name := reduce(r.names.mark(tidy(c)))
		words := name.Words()
		var fit int
		switch {
		case len(words) == 0 || has(grammar.Join(not, words[len(words)-1])): // X 말고
			continue
		case has(name) || has(grammar.Join(strings.Join(words, ""))):
			fit = inFull
		case !glue[words[0]] && has(grammar.Join(words[0])):
			fit = byFirstWord
		default:
			continue
		}
		if fit > best {
			best, rivals, choice = fit, 1, c
		} else if fit == best {
			rivals++
		}
	}
	return choice, rivals == 1
}
