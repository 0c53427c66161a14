package english

import (
	"slices"
	"strconv"
	"strings"

	"countersign/game/internal/play/hear/grammar"
)

var (
	// These could multiply or divide a number, and not always by the same: a "mill" is also a thousandth.
	looseScales = set(`mill mills milli mils mm mio mln bil bill bills billions bln tn trn tril trillions t g gs thou thousands hundreds dozens
		grands large big lakh lakhs lac crore crores milliard score gross cent cents pence pennies p c`)
	// Anywhere in a line, these make a sum of it.
	arithmetic = set(`half halve halved minus negative plus less percent twice thrice double doubled triple tripled times multiplied divided
		squared cubed zeros zeroes noughts`)
	timesForm = grammar.Regexp(`^x\d`)
	// Near a number, these make it a part or a guess.
	hedges = set("quarter quarters third thirds fifth fifths tenth tenths point dot cent couple few several")

	boundBefore = grammar.Pattern(`\b<(more|less|fewer) than |at (least|most) |up to |(close|near) to |all but |(everything|anything) but |`,
		`(over|under|above|below|around|about|roughly|approximately|approx|nearly|almost|circa|between|except|less|not|extra) >(the )?$`)
	boundAfter = grammar.Pattern(`^(, )?<(or|more|less|fewer|extra|short|over the|under|above|below|off the|each|apiece|odd|ish|max|min|at (least|most)|give or take|`,
		`and (a bit|a little|change|some|then some|up|over|more)) >`)
	proposal = grammar.Pattern(`\b(how|what) about $`)

	// After these, a number says which, not how many.
	labels    = set("invoice bill number no ref reference account order item line page id code")
	months    = set("january february march april may june july august september october november december jan feb apr aug sept oct nov dec")
	dayForm   = grammar.Regexp(`^([12]?\d|3[01])(st|nd|rd|th)?$`)
	durations = set("second seconds minute minutes min mins hour hours day days week weeks month months year years")

	beforeHour = set("at by until before after")

	// These, like glue, leave the number beside them as it is.
	harmless = set(`dollar dollars usd buck bucks pound pounds gbp quid euro euros eur won krw yen jpy crown crowns coin coins credits
		today tomorrow tonight asap immediately straight right away instead exactly precisely total flat per thanks thank cheers
		base sum amount figure worth whole full remaining another other first next directly across starting before after until within via
		ask asking offer take accept give make set try do hand move put use amend change correct say have says`)
)

// Amounts gives a number a value only if the words beside it are known to leave
// it alone: there is no listing all the ways to misspell "million".
func (r *parser) Amounts(p grammar.Phrase, tool grammar.Tool) []grammar.Amount {
	words, in := asAmounts(p.Words(), tool), r.setting(tool)
	all := quantities(words)
	sum := looseArithmetic(words, all, in)
	kept := slices.DeleteFunc(slices.Clone(all), func(q quantity) bool {
		return q.namesChoice(words, in) || !in.small && q.isWhen(words, in)
	})
	list := make([]grammar.Amount, len(kept))
	for i, q := range kept {
		from, to, plain := q.extent(words, in)
		if plain && sum >= 0 {
			from, to, plain = min(from, sum), max(to, sum+1), false
		}
		list[i] = grammar.Amount{Said: quote(words[from:to]), For: q.namedFor(words, kept, tool.Params)}
		if plain && (q.suffix == "" || in.allowsSuffix(q.suffix)) {
			list[i].Value = q.value
		}
	}
	return list
}

var hours = set("hour time until oclock")

// asAmounts writes a time as the number that a tool takes, if its one argument is an hour or a count of days.
func asAmounts(words []string, tool grammar.Tool) (plain []string) {
	if len(tool.Params) != 1 || tool.Params[0].Choices != nil {
		return words
	}
	param := tool.Params[0]
	for _, w := range words {
		isHour := hours[param.ID] && param.Max <= 24
		hour, err := strconv.ParseInt(strings.TrimSuffix(strings.TrimSuffix(w, "pm"), ":00"), 10, 8)
		if err != nil {
			hour = numerals[w]
		}
		switch {
		case w == "tomorrow" && termOf(param.ID).Stem == "day":
			w = "1"
		case isHour && (w == "oclock" || w == "pm"):
			continue
		case isHour && hour > 0 && hour < param.Min && hour+12 <= param.Max:
			w = strconv.FormatInt(hour+12, 10)
		case isHour && hour > 0 && hour <= 24:
			w = strconv.FormatInt(hour, 10)
		}
		plain = append(plain, w)
	}
	return plain
}

// namedFor returns the parameters whose names a quantity stands beside. One that
// lies between two names, as in "width 5 height 6", goes the way that the others go.
func (q quantity) namedFor(words []string, all []quantity, params []grammar.Param) []string {
	named := func(at int) (ids []string) {
		for _, p := range params {
			if p.Choices == nil && termOf(p.ID).Stem == stemAt(words, at) {
				ids = append(ids, p.ID)
			}
		}
		return ids
	}
	namesLead := !slices.ContainsFunc(all, func(o quantity) bool { return named(o.from-1) == nil })
	namesFollow := !slices.ContainsFunc(all, func(o quantity) bool { return named(o.to) == nil })
	switch before, after := named(q.from-1), named(q.to); {
	case after == nil, namesLead && !namesFollow:
		return before
	case before == nil, namesFollow && !namesLead:
		return after
	default:
		return nil
	}
}

func stemAt(words []string, i int) string { return termOf(wordAt(words, i)).Stem }

// quote gives words much as they were typed. A person's mark would mean nothing to the player.
func quote(words []string) string {
	words = slices.Clone(words)
	for i, w := range words {
		if grammar.IsPerson(w) {
			words[i] = "…"
		}
	}
	return strings.NewReplacer(" , ", ", ", " . ", ". ", grammar.EitherSign, "- ").Replace(strings.Join(words, " "))
}

// looseArithmetic finds a scale or an operation that is part of no number, or returns -1.
func looseArithmetic(words []string, all []quantity, in setting) int {
	for i, w := range words {
		inNumber := slices.ContainsFunc(all, func(q quantity) bool { return q.from <= i && i < q.to })
		operates := (arithmetic[w] || timesForm().MatchString(w)) && !in.units[termOf(w).Stem]
		if !inNumber && (scales[w] > 0 || operates) {
			return i
		}
	}
	return -1
}

// extent reports whether the words around a quantity leave it as it is. If not, it takes in those that do not.
func (q quantity) extent(words []string, in setting) (from, to int, plain bool) {
	before, after := grammar.Join(words[:q.from]...), grammar.Join(words[q.to:]...)
	last, next := wordAt(words, q.from-1), wordAt(words, q.to)
	if _, bound, ok := before.Cut(boundBefore); ok && !before.Is(proposal) && !in.units[termOf(bound).Stem] {
		return q.from - len(strings.Fields(bound)) - count(last == "the"), q.to, false
	}
	if _, bound, ok := after.Cut(boundAfter); ok && !in.units[termOf(next).Stem] {
		return q.from, q.to + len(strings.Fields(bound)) + count(next == grammar.Pause), false
	}
	for i := max(0, q.from-3); i < min(len(words), q.to+3); i++ {
		if hedges[words[i]] && !in.units[termOf(words[i]).Stem] {
			return min(q.from, i), max(q.to, i+1), false
		}
	}
	labelled := (labels[last] || months[last]) && !in.units[termOf(last).Stem]
	switch {
	case looseScales[next] || !in.allows(next):
		return q.from, q.to + 1, false
	case labelled || !in.allows(last):
		return q.from - 1, q.to, false
	default:
		return q.from, q.to, true
	}
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

func (q quantity) namesChoice(words []string, in setting) bool {
	return slices.ContainsFunc(in.choices, func(choice grammar.Phrase) bool {
		n := len(choice.Words())
		for from := max(0, q.to-n); from <= q.from && from+n <= len(words); from++ {
			if grammar.Join(words[from:from+n]...) == choice {
				return true
			}
		}
		return false
	})
}

// isWhen is true of the number in "the 1st of April", "April 1", "before 3" and "in 2 days".
func (q quantity) isWhen(words []string, in setting) bool {
	last, next := wordAt(words, q.from-1), wordAt(words, q.to)
	if durations[next] {
		return !in.units[termOf(next).Stem]
	}
	if next == "of" {
		next = wordAt(words, q.to+1)
	}
	figure := words[q.from]
	if q.whole() {
		figure = q.value.RatString()
	}
	dated := months[last] || months[next]
	timed := beforeHour[last] && !in.units[termOf(last).Stem]
	return dayForm().MatchString(figure) && (dated || timed)
}

func (q quantity) whole() bool { return q.value != nil && q.value.IsInt() && q.suffix == "" }

func (*parser) Figures(p grammar.Phrase) []grammar.Figure {
	words := p.Words()
	var list []grammar.Figure
	for _, q := range quantities(words) {
		var f grammar.Figure
		near := slices.Concat(words[max(0, q.from-3):q.from], words[q.to:min(len(words), q.to+3)])
		hedged := slices.ContainsFunc(near, func(w string) bool { return hedges[w] || arithmetic[w] })
		exact := q.whole() && !hedged && scales[wordAt(words, q.to)] == 0
		if exact && q.value.RatString() != "1" {
			f.Value = q.value.RatString()
			f.Hour = beforeHour[wordAt(words, q.from-1)] && len(f.Value) <= 2
		}
		list = append(list, f)
	}
	return list
}
