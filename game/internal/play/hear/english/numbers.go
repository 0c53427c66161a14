package english

import (
	"math/big"
	"strings"

	"countersign/game/internal/play/hear/grammar"
)

var (
	numerals = func() map[string]int64 {
		values := map[string]int64{}
		for i, w := range strings.Fields(`zero one two three four five six seven eight nine ten
			eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen`) {
			values[w] = int64(i)
		}
		for i, w := range strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety") {
			values[w] = int64(20 + 10*i)
		}
		return values
	}()
	scales = map[string]int64{
		"dozen": 12, "hundred": 100, "k": 1e3, "thousand": 1e3, "grand": 1e3,
		"m": 1e6, "mn": 1e6, "mil": 1e6, "million": 1e6, "millions": 1e6, "b": 1e9, "bn": 1e9, "billion": 1e9, "trillion": 1e12,
	}
	timeForm = grammar.Regexp(`^\d{1,2}(?::\d\d|(?:[:.]\d\d)?[ap]m)$`)
	ofClock  = set("am pm oclock")
	negative = set("minus negative")

	// Beside these, "one" counts nothing: "that one", "in one go".
	determinesOne = set("the that this which no any another other in as")
	afterIdleOne  = set("go lump single payment transfer piece shot time more last of moment thing way")
)

// A quantity is a number in a line.
type quantity struct {
	value    *big.Rat // nil if it has no one value
	suffix   string   // what is written against its digits, if that is no scale: the "kg" of "5kg"
	from, to int      // the words that give it
}

// quantities finds the numbers in a line: 51,000,000, 51m, 1.5 million, fifty-one million.
func quantities(words []string) []quantity {
	var found []quantity
	for i := 0; i < len(words); i++ {
		r := numberReader{words: words, at: i}
		if !r.opensNumber() {
			continue
		}
		q := r.quantity()
		i = q.to - 1
		bareOne := q.to-q.from == 1 && words[q.from] == "one"
		pronoun := bareOne && (determinesOne[wordAt(words, q.from-1)] || afterIdleOne[wordAt(words, q.to)])
		if !pronoun && !ofClock[wordAt(words, q.to)] {
			found = append(found, q)
		}
	}
	return found
}

// wordAt returns "" beyond either end.
func wordAt(words []string, i int) string {
	if i < 0 || i >= len(words) {
		return ""
	}
	return words[i]
}

// A numberReader reads one number, and stops at the first word that cannot
// continue it. So "two fifty" and "5 million and 6 million" are two numbers each, and never a sum.
type numberReader struct {
	words  []string
	at     int
	suffix string // of the figure just read, until it is taken as a scale
}

func (r *numberReader) peek(ahead int) string { return wordAt(r.words, r.at+ahead) }

func (r *numberReader) opensNumber() bool {
	_, spelled := numerals[r.peek(0)]
	article := r.peek(0) == "a" && scales[r.peek(1)] > 0
	figure := grammar.IsFigure(r.peek(0)) && !timeForm().MatchString(r.peek(0))
	return spelled || article || figure
}

func (r *numberReader) quantity() quantity {
	q := quantity{from: r.at}
	half := r.peek(-1) == "half" && r.peek(0) == "a"
	q.value = r.number()
	q.to, q.suffix = r.at, r.suffix
	if q.value == nil {
		return q
	}
	if half {
		q.from--
		q.value.Mul(q.value, big.NewRat(1, 2))
	}
	if negative[wordAt(r.words, q.from-1)] && q.value.Sign() > 0 {
		q.from--
		q.value.Neg(q.value)
	}
	return q
}

// number reads groups with ever smaller scales: "two million, five hundred thousand and six", less its comma.
func (r *numberReader) number() *big.Rat {
	total, scale := r.scaledGroup()
	for total != nil && total.Sign() > 0 && scale >= 1000 {
		next := *r
		_, spelled := numerals[next.peek(1)]
		joined := next.peek(0) == "and" && spelled
		if joined {
			next.at++
		}
		if !next.opensNumber() {
			break
		}
		part, partScale := next.scaledGroup()
		smaller := part != nil && partScale < scale && part.Cmp(big.NewRat(scale, 1)) < 0
		if !smaller || part.Sign() <= 0 {
			break
		}
		// "A million two" is as often 1,200,000 as 1,000,002.
		fillsThousand := scale == 1000 && part.Cmp(big.NewRat(100, 1)) >= 0
		if partScale == 1 && !joined && !fillsThousand {
			break
		}
		*r, scale = next, partScale
		total.Add(total, part)
	}
	return total
}

// scaledGroup reads "two hundred and five thousand", and returns its scale too, which is 1 if it is under a thousand.
func (r *numberReader) scaledGroup() (value *big.Rat, scale int64) {
	if value = r.small(); value == nil {
		return nil, 1
	}
	andAHalf := r.peek(0) == "and" && r.peek(1) == "a" && r.peek(2) == "half"
	if andAHalf && r.suffix == "" && scales[r.peek(3)] > 0 {
		r.at += 3
		value.Add(value, big.NewRat(int64(value.Sign()), 2))
	}
	if by := r.nextScale(); by == scales["dozen"] || by == scales["hundred"] {
		r.takeScale(value)
		if by == scales["hundred"] && value.Sign() > 0 {
			r.addTens(value)
		}
	}
	if scale = r.nextScale(); scale < 1000 {
		return value, 1
	}
	r.takeScale(value)
	return value, scale
}

// small reads a figure, "a", or a number in words under a hundred.
func (r *numberReader) small() *big.Rat {
	word := r.peek(0)
	r.at++
	n, spelled := numerals[word]
	switch {
	case word == "a":
		n = 1
	case !spelled:
		var value *big.Rat
		value, r.suffix = grammar.ReadFigure(word)
		return value
	}
	if units := numerals[r.peek(0)]; n >= 20 && units > 0 && units < 10 {
		n += units
		r.at++
	}
	return big.NewRat(n, 1)
}

// addTens adds the "and five" of "two hundred and five".
func (r *numberReader) addTens(value *big.Rat) {
	next := *r
	if next.peek(0) == "and" {
		next.at++
	}
	if numerals[next.peek(0)] == 0 {
		return
	}
	if tens := next.small(); next.nextScale() != scales["hundred"] {
		*r = next
		value.Add(value, tens)
	}
}

// nextScale returns 0 if no scale comes next.
func (r *numberReader) nextScale() int64 {
	if r.suffix != "" {
		return scales[r.suffix]
	}
	return scales[r.peek(0)]
}

func (r *numberReader) takeScale(value *big.Rat) {
	value.Mul(value, big.NewRat(r.nextScale(), 1))
	if r.suffix == "" {
		r.at++
	}
	r.suffix = ""
}
