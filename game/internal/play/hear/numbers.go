package hear

import (
	"math/big"
	"strings"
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
	figureForm = lazily(`^(-?(?:\d{1,3}(?:[,_]\d{3})+|\d*)(?:\.\d+)?)(\pL*)$`)
	twoWays    = lazily(`\.\d{3}$`) // 51.000 is thousands in half the world
	timeForm   = lazily(`^\d{1,2}(?::\d\d|(?:[:.]\d\d)?[ap]m)$`)
	// Beside one of these, a number is not the amount itself.
	hedges  = set("half quarter quarters third thirds point minus negative percent twice double times couple few several plus")
	ofClock = set("am pm oclock")
)

// A quantity is a number in a line.
type quantity struct {
	value    string // in digits; as typed, if it could not be read
	exact    bool
	from, to int // the words that give it
}

// quantities finds the numbers in a line: 51,000,000, 51m, 1.5 million, fifty-one million.
func quantities(words []string) []quantity {
	var found []quantity
	for i := 0; i < len(words); i++ {
		_, spelled := numerals[words[i]]
		article := words[i] == "a" && i+1 < len(words) && scales[words[i+1]] > 0
		if !spelled && !article && !isFigure(words[i]) || timeForm().MatchString(words[i]) {
			continue
		}
		q := readQuantity(words, i)
		i = q.to - 1
		pronoun := q.to-q.from == 1 && words[q.from] == "one" &&
			(q.from > 0 && determinesOne[words[q.from-1]] || q.to < len(words) && afterIdleOne[words[q.to]])
		if !pronoun && (q.to == len(words) || !ofClock[words[q.to]]) {
			found = append(found, q)
		}
	}
	return found
}

// Beside these, "one" counts nothing: "that one", "in one go".
var (
	determinesOne = set("the that this which no any another other in as")
	afterIdleOne  = set("go lump single payment transfer piece shot time more last of moment thing way")
)

var (
	months  = set("january february march april may june july august september october november december jan feb apr aug sept oct nov dec")
	dayForm = lazily(`^([12]?\d|3[01])(st|nd|rd|th)?$`)
)

// isDate is true of the number in "1 April", "the 1st of April" and "April 1".
func (q quantity) isDate(words []string) bool {
	after := words[q.to:]
	if len(after) > 0 && after[0] == "of" {
		after = after[1:]
	}
	return dayForm().MatchString(q.value) && (len(after) > 0 && months[after[0]] || q.from > 0 && months[words[q.from-1]])
}

func readQuantity(words []string, from int) quantity {
	q := quantity{value: words[from], from: from, to: from + 1}
	group, ok := readFigure(words[from])
	if words[from] == "a" {
		group, ok = big.NewRat(1, 1), true
	}
	if !ok {
		return q
	}
	if from > 0 && words[from-1] == "half" && words[from] == "a" {
		q.from, group = from-1, big.NewRat(1, 2)
	}
	total, room := new(big.Rat), roomAfter(words[from]) // room bounds what may still be added
	for ; q.to < len(words); q.to++ {
		rest := words[q.to:]
		next, isNumber := readFigure(rest[0])
		switch scale := scales[rest[0]]; {
		case scale > 0 && group.Sign() != 0:
			if group.Mul(group, big.NewRat(scale, 1)); scale >= 1000 {
				total, group = total.Add(total, group), new(big.Rat)
			}
			room = scale
		case isNumber && next.Sign() > 0 && next.Cmp(big.NewRat(room, 1)) < 0:
			group, room = group.Add(group, next), roomAfter(rest[0])
		case len(rest) > 3 && join(rest[:3]) == "and a half " && scales[rest[3]] > 0:
			group.Add(group, big.NewRat(1, 2))
			q.to += 2
		case rest[0] == "and" && room >= 100 && len(rest) > 1 && (numerals[rest[1]] > 0 || isFigure(rest[1])):
		default:
			return q.worth(total.Add(total, group), words)
		}
	}
	return q.worth(total.Add(total, group), words)
}

func roomAfter(word string) int64 {
	if numerals[word] >= 20 {
		return 10
	}
	return 0
}

func (q quantity) worth(n *big.Rat, words []string) quantity {
	digits, _ := n.FloatPrec()
	q.value, q.exact = n.FloatString(digits), n.IsInt()
	for i := max(0, q.from-3); i < min(len(words), q.to+3); i++ {
		if (i < q.from || i >= q.to) && hedges[words[i]] {
			q.exact = false
		}
	}
	if q.to < len(words) && scales[words[q.to]] > 0 {
		q.exact = false
	}
	return q
}

func readFigure(word string) (*big.Rat, bool) {
	if n, ok := numerals[word]; ok {
		return big.NewRat(n, 1), true
	}
	m := figureForm().FindStringSubmatch(word)
	if m == nil || twoWays().MatchString(word) || m[2] != "" && scales[m[2]] == 0 {
		return nil, false
	}
	n, ok := new(big.Rat).SetString(strings.NewReplacer(",", "", "_", "").Replace(m[1]))
	if ok && m[2] != "" {
		n.Mul(n, big.NewRat(scales[m[2]], 1))
	}
	return n, ok
}
