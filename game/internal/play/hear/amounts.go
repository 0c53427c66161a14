package hear

import (
	"math/big"
	"slices"
	"strings"
)

// An amount is a number in a line that could be a call's argument.
type amount struct {
	said          string   // its words, and any that put it in doubt
	value         *big.Rat // nil if it is in doubt
	before, after string   // the stems beside it, which may name a parameter
}

// A setting is what a tool lets a number be surrounded by.
type setting struct {
	senses  map[string]bool // all that its wordings, parameters and choices mention
	units   map[string]bool // the stems of its parameters' names, and those beside the numbers in its wordings
	choices []phrase        // a number in one of these names the choice, and is no amount
	small   bool            // a parameter could be a day or an hour
}

var (
	// These could multiply or divide a number, and not always by the same: a "mill" is also a thousandth.
	looseScales = set(`mill mills milli mils mm mio mln bil bill bills billions bln tn trn tril trillions t g gs thou thousands hundreds dozens
		grands large big lakh lakhs lac crore crores milliard score gross cent cents pence pennies p c`)
	// Anywhere in a line, these make a sum of it.
	arithmetic = set(`half halve halved minus negative plus less percent twice thrice double doubled triple tripled times multiplied divided
		squared cubed zeros zeroes noughts`)
	timesForm = lazily(`^x\d`)
	// Near a number, these make it a part or a guess.
	hedges = set("quarter quarters third thirds fifth fifths tenth tenths point dot cent couple few several")

	boundBefore = pattern(`\b<(more|less|fewer) than |at (least|most) |up to |(close|near) to |all but |(everything|anything) but |`,
		`(over|under|above|below|around|about|roughly|approximately|approx|nearly|almost|circa|between|except|less|not|extra) >(the )?$`)
	boundAfter = pattern(`^(, )?<(or|more|less|fewer|extra|short|over the|under|above|below|off the|each|apiece|odd|ish|max|min|at (least|most)|give or take|`,
		`and (a bit|a little|change|some|then some|up|over|more)) >`)
	proposal = pattern(`\b(how|what) about $`)

	// After these, a number says which, not how many.
	labels    = set("invoice bill number no ref reference account order item line page id code")
	months    = set("january february march april may june july august september october november december jan feb apr aug sept oct nov dec")
	dayForm   = lazily(`^([12]?\d|3[01])(st|nd|rd|th)?$`)
	durations = set("second seconds minute minutes min mins hour hours day days week weeks month months year years")

	beforeHour = set("at by until before after")

	// These, like glue, leave the number beside them as it is.
	harmless = set(`dollar dollars usd buck bucks pound pounds gbp quid euro euros eur won krw yen jpy crown crowns coin coins credits
		today tomorrow tonight asap immediately straight right away instead exactly precisely total flat per thanks thank cheers
		base sum amount figure worth whole full remaining another other first next directly across starting before after until within via
		ask asking offer take accept give make set try do hand move put`)
)

// amounts lists the numbers in a phrase that could be arguments. One has a
// value only if the words beside it are known to leave it alone: there is no
// listing all the ways to misspell "million".
func amounts(p phrase, in setting) []amount {
	words := p.words()
	all := quantities(words)
	sum := looseArithmetic(words, all, in)
	var list []amount
	for _, q := range all {
		if q.namesChoice(words, in) || !in.small && q.isWhen(words, in) {
			continue
		}
		from, to, plain := q.extent(words, in)
		a := amount{value: q.value, before: stemAt(words, q.from-1), after: stemAt(words, q.to)}
		if plain && sum >= 0 {
			from, to, plain = min(from, sum), max(to, sum+1), false
		}
		if !plain || q.suffix != "" && !in.allowsSuffix(q.suffix) {
			a.value = nil
		}
		a.said = quote(words[from:to])
		list = append(list, a)
	}
	return list
}

func stemAt(words []string, i int) string { return termOf(wordAt(words, i)).stem }

// quote gives words much as they were typed. A person's mark would mean nothing to the player.
func quote(words []string) string {
	words = slices.Clone(words)
	for i, w := range words {
		if isPerson(w) {
			words[i] = "…"
		}
	}
	return strings.NewReplacer(" , ", ", ", " . ", ". ", eitherSign, "- ").Replace(strings.Join(words, " "))
}

// looseArithmetic finds a scale or an operation that is part of no number, or returns -1.
func looseArithmetic(words []string, all []quantity, in setting) int {
	for i, w := range words {
		inNumber := slices.ContainsFunc(all, func(q quantity) bool { return q.from <= i && i < q.to })
		operates := arithmetic[w] || timesForm().MatchString(w)
		if !inNumber && (scales[w] > 0 || operates && !in.units[termOf(w).stem]) {
			return i
		}
	}
	return -1
}

// extent reports whether the words around a quantity leave it as it is. If not, it takes in those that do not.
func (q quantity) extent(words []string, in setting) (from, to int, plain bool) {
	before, after := join(words[:q.from]), join(words[q.to:])
	last, next := wordAt(words, q.from-1), wordAt(words, q.to)
	if _, bound, ok := before.cut(boundBefore); ok && !before.is(proposal) && !in.units[termOf(bound).stem] {
		return q.from - len(strings.Fields(bound)) - count(last == "the"), q.to, false
	}
	if _, bound, ok := after.cut(boundAfter); ok && !in.units[termOf(next).stem] {
		return q.from, q.to + len(strings.Fields(bound)) + count(next == pause), false
	}
	for i := max(0, q.from-3); i < min(len(words), q.to+3); i++ {
		if hedges[words[i]] && !in.units[termOf(words[i]).stem] {
			return min(q.from, i), max(q.to, i+1), false
		}
	}
	labelled := (labels[last] || months[last]) && !in.units[termOf(last).stem]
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

// allows reports whether a word beside a number is known to leave it alone.
func (in setting) allows(word string) bool {
	if word == "" || isMark(word) || isPerson(word) {
		return true
	}
	t := termOf(word)
	if t.sense == anyNumber {
		return timeForm().MatchString(word) || slices.Contains(in.choices, join([]string{word}))
	}
	return glue[word] || harmless[word] || in.senses[t.sense] || in.units[t.stem]
}

func (in setting) allowsSuffix(suffix string) bool {
	return !looseScales[suffix] && in.units[unitOf(suffix)]
}

func unitOf(suffix string) string {
	if suffix == "%" {
		return "percent"
	}
	return termOf(suffix).stem
}

func (q quantity) namesChoice(words []string, in setting) bool {
	return slices.ContainsFunc(in.choices, func(choice phrase) bool {
		n := len(choice.words())
		for from := max(0, q.to-n); from <= q.from && from+n <= len(words); from++ {
			if join(words[from:from+n]) == choice {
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
		return !in.units[termOf(next).stem]
	}
	if next == "of" {
		next = wordAt(words, q.to+1)
	}
	figure := words[q.from]
	if q.whole() {
		figure = q.value.RatString()
	}
	dated := months[last] || months[next]
	timed := beforeHour[last] && !in.units[termOf(last).stem]
	return dayForm().MatchString(figure) && (dated || timed)
}

func (q quantity) whole() bool { return q.value != nil && q.value.IsInt() && q.suffix == "" }

// unitsOf adds the stems that stand beside the numbers in an author's wording.
func unitsOf(p phrase, units map[string]bool) {
	words := p.words()
	for _, q := range quantities(words) {
		units[stemAt(words, q.from-1)], units[stemAt(words, q.to)] = true, true
		_, bound, _ := join(words[:q.from]).cut(boundBefore)
		units[termOf(bound).stem], units[unitOf(q.suffix)] = true, true
	}
}

// figures lists the numbers by which a claim could differ from another. "One" and hours are too common to tell.
func figures(p phrase) (counts, hours []string) {
	words := p.words()
	for _, q := range quantities(words) {
		hedged := slices.ContainsFunc(slices.Concat(words[max(0, q.from-3):q.from], words[q.to:min(len(words), q.to+3)]),
			func(w string) bool { return hedges[w] || arithmetic[w] })
		if !q.whole() || hedged || scales[wordAt(words, q.to)] > 0 {
			continue
		}
		switch value := q.value.RatString(); {
		case value == "1":
		case beforeHour[wordAt(words, q.from-1)] && len(value) <= 2:
			hours = append(hours, value)
		default:
			counts = append(counts, value)
		}
	}
	return counts, hours
}
