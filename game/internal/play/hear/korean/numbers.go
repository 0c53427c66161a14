package korean

import (
	"math/big"
	"slices"
	"strings"

	"countersign/game/internal/play/hear/grammar"
)

const (
	digits   = "영일이삼사오육칠팔구"
	digit    = `[일이삼사오육칠팔구]`
	figure   = `\d([\d,.]*\d)?`
	power    = `[십백천만억조]`
	counters = `(원|달러|파운드|유로|개|명|통|대|건|장|칸|병|척|곳|줄|행|리터|톤|퍼센트|프로|시간|시|분|번째|번|일|년|월|배)`
	natives  = `(열|스물|스무|서른|마흔|쉰)?(하나|한|둘|두|셋|세|넷|네|다섯|여섯|일곱|여덟|아홉)?`
	// only is left as the counter of 9000만, which is both 90,000,000 and "only 9,000".
	only = "만"
	// trailer is what may follow a number in its word and leave it alone.
	trailer = `(만큼|어치|짜리|까지|부터|으로|이에요|예요|입니다|이야|이다|이요|이잖아요?|잖아요?|인데요?|이면|이라고|이지|이죠|이니까|이네요?|밖에|에나|야|[을를이가은는만로에의도요])*`
)

var (
	powers      = map[string]int64{"십": 10, "백": 100, "천": 1e3, "만": 1e4, "억": 1e8, "조": 1e12}
	nativeTens  = map[string]int64{"열": 10, "스물": 20, "스무": 20, "서른": 30, "마흔": 40, "쉰": 50}
	nativeUnits = map[string]int64{"하나": 1, "한": 1, "둘": 2, "두": 2, "셋": 3, "세": 3, "넷": 4, "네": 4, "다섯": 5, "여섯": 6, "일곱": 7, "여덟": 8, "아홉": 9}

	numeral = loose(`^[-±]?(\d|`, digit, `?`, power, `(`, digit, `|`, power, `|원))`)
	piece   = loose(`-?`, figure, `|.`)
	// A space may stand inside a number, and before its counter.
	spacedPower   = loose(`(^|␣)<-?(\d[\d,.]*|`, digit, `|`, power, `)*(\d|`, power, `)>␣<`, power, `+(원[가-힣]*)?>(␣|$)`)
	spacedGroup   = loose(`(^|␣)<-?(\d[\d,.]*|`, digit, `|`, power, `)*[백천만억]>␣<(`, figure, `|`, digit, `)(`, power, `|원|␣|$)>`)
	spacedCounter = loose(`(^|␣)<-?(\d[\d,.]*|`, digit, `|`, power, `)*(\d|`, power, `)|`, natives, `>␣<`, counters, trailer, `>(␣|$)`)

	inDigits  = loose(`^<-?`, figure, `(`, power, `+(`, figure, `|`, digit, power, `)?)*><.*?>`, trailer, `$`)
	inHangul  = loose(`^<(`, digit, `?`, power, `)+(`, digit, `)??><`, counters, `?>`, trailer, `$`)
	inNative  = loose(`^<`, natives, `><`, counters, `?>`, trailer, `$`)
	mayBeOnly = loose(`^[\d,일이삼사오육칠팔구십백천]+만$`)
	roundSum  = loose(`^[백천만](까지|으로)`)
	// "200 깎아" changes an amount by 200, and "200으로 깎아" to it.
	changesBy = loose(`^(깎|줄[여이]|낮[춰추]|늘[려리]|빼|남[기겨])`)
	changesTo = loose(`(로|까지)만?$`)
	lookalike = set("만일 만조 천사 이만 구조 일조 사조 만이 천이 백이 만사 백조 오만 십일조 조사 조이 만 천 백 십 억 조 한 두 세 네 열 쉰 하나")
)

// gatherNumbers writes each number as one word: its digits, and then its counter. One with no sure value begins with grammar.EitherSign.
func gatherNumbers(text string) string {
	for _, rule := range []grammar.Rule{spacedPower, spacedGroup, spacedGroup, spacedCounter} {
		text = rule().ReplaceAllStringFunc(text, func(found string) string {
			core := strings.TrimSpace(found)
			return strings.Replace(found, core, unspaced(core), 1)
		})
	}
	words := strings.Fields(text)
	for i, word := range words {
		words[i] = asFigure(word)
		isChange := i+1 < len(words) && is(words[i+1], changesBy) && !is(word, changesTo)
		if isChange && grammar.IsFigure(words[i]) && !strings.HasPrefix(words[i], grammar.EitherSign) {
			words[i] = grammar.EitherSign + words[i]
		}
	}
	return strings.Join(words, " ")
}

func asFigure(word string) string {
	if m := catch(word, inDigits); m != nil {
		if value := readNumber(m[1]); value != nil && is(word, mayBeOnly) {
			return decimal(value) + only
		} else if value != nil {
			return decimal(value) + m[2]
		}
		return grammar.EitherSign + word
	}
	if m := catch(word, inHangul); m != nil && (m[2] != "" && word != "만일" || !lookalike[m[1]] || is(word, roundSum)) {
		if value := readNumber(m[1]); value != nil && is(word, mayBeOnly) {
			return decimal(value) + only
		} else if value != nil {
			return decimal(value) + m[2]
		}
	}
	if m := catch(word, inNative); m != nil && (m[2] != "" || !lookalike[m[1]]) {
		if n, ok := native(m[1]); ok {
			return decimal(big.NewRat(n, 1)) + m[2]
		}
	}
	return word
}

// decimal has four places or none, since three would read as thousands.
func decimal(value *big.Rat) string {
	if value.IsInt() {
		return value.RatString()
	}
	places, _ := value.FloatPrec()
	if places == 3 {
		places++
	}
	return value.FloatString(places)
}

// native reads the numerals that count things and hours: 여섯, 열두.
func native(word string) (n int64, ok bool) {
	for ten, value := range nativeTens {
		if rest, ok := strings.CutPrefix(word, ten); ok {
			return value + nativeUnits[rest], rest == "" || nativeUnits[rest] > 0
		}
	}
	return nativeUnits[word], nativeUnits[word] > 0
}

// readNumber reads 300만, 5천1백만 and 삼백만. It returns nil unless the powers descend, as they do in one number.
func readNumber(word string) *big.Rat {
	const myriad = 10_000
	word, negative := strings.CutPrefix(word, "-")
	total, group := new(big.Rat), new(big.Rat)
	var pending *big.Rat
	lastSmall, lastLarge := int64(myriad), powers["조"]+1
	for _, p := range piece().FindAllString(word, -1) {
		power := powers[p]
		switch {
		case power == 0 && pending == nil:
			if pending = readDigits(p); pending == nil {
				return nil
			}
			continue
		case power == 0:
			return nil
		case power < lastSmall:
			if pending == nil {
				pending = big.NewRat(1, 1)
			}
			group.Add(group, pending.Mul(pending, big.NewRat(power, 1)))
			lastSmall = power
		case power >= myriad && power < lastLarge:
			if pending != nil {
				group.Add(group, pending)
			} else if group.Sign() == 0 {
				group.SetInt64(1)
			}
			total.Add(total, group.Mul(group, big.NewRat(power, 1)))
			group, lastSmall, lastLarge = new(big.Rat), myriad, power
		default:
			return nil
		}
		pending = nil
	}
	if pending != nil {
		group.Add(group, pending)
	}
	// In speech 1억 5천 is 150,000,000, and on paper 100,005,000.
	clipped := lastLarge > myriad && lastLarge <= powers["조"] && group.Sign() != 0
	overflows := total.Sign() != 0 && group.Cmp(big.NewRat(myriad, 1)) >= 0
	if clipped || overflows || word == "" {
		return nil
	}
	if total.Add(total, group); negative {
		total.Neg(total)
	}
	return total
}

func readDigits(word string) *big.Rat {
	if at := slices.Index([]rune(digits), []rune(word)[0]); at >= 0 {
		return big.NewRat(int64(at), 1)
	}
	if len(word) == 2 && word[0] == '0' { // as in 09:05
		word = word[1:]
	}
	value, _ := grammar.ReadFigure(word)
	return value
}
