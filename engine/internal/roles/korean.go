package roles

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Korean has no capitals, joins particles to its nouns and has two sets of numerals.
// This file makes its words comparable, as roughly as the English ones are.

const (
	particles = `이|가|은|는|을|를|의|에|에서|에게|한테|께|께서|서|로|으로|와|과|랑|하고|도|만|까지|부터|보다|처럼|밖에|쯤|엔|씨|님|아|야|요|` +
		`예요|에요|다|입니다|라고|라니|죠|지|고|나|네|군|였어|었어`
	endings = `습니다|습니까|십시오|세요|는다|는데|니까|지만|거든|잖아|더라|어|오|소|면|게|기|니|냐|구나`

	counters = `시간|시|분|초|개|명|번|통|대|척|병|잔|장|건|살|달|주|해|배|칸|줄|마리|사람|가지|군데|미터|센티|톤|리터|킬로|원|파운드|달러|년|일`
	measures = `분|초|미터|센티|톤|리터|킬로|원|파운드|달러|년`
	sino     = "일이삼사오육칠팔구"
)

var (
	onlyParticles = lazy(`^(?:` + particles + `){1,3}$`)
	inflected     = lazy(`^(.+?)(?:` + particles + `|` + endings + `){1,3}$`)

	// A numeral counts as one only before a counter or if it can be nothing else: 네 is also "yes", and 열 "open".
	counted  = numeral(`(?:열|스물|스무|서른|마흔|쉰|예순|일흔|여든|아흔)?(?:한|두|세|네|다섯|여섯|일곱|여덟|아홉)?`, ` ?(?:`+counters+`)`)
	bare     = numeral(`(?:열|스물|서른|마흔|쉰|예순|일흔|여든|아흔)?(?:하나|둘|셋|넷|다섯|여섯|일곱|여덟|아홉)|스물|서른|마흔|예순|일흔|여든|아흔`, ``)
	powered  = numeral(`(?:(?:\d[\d,]*|[`+sino+`])?[십백천만억] ?)*(?:\d[\d,]*|[`+sino+`])?[십백천만억][`+sino+`]?`, ` ?(?:`+counters+`)`)
	myriads  = numeral(`\d[\d,]*[십백천]?[만억]|\d+[백천]`, ``)
	measured = numeral(`[일삼사오육칠팔구]`, ` (?:`+measures+`)`)

	numeralPiece = lazy(`\d[\d,]*|하나|다섯|여섯|일곱|여덟|아홉|스물|스무|서른|마흔|예순|일흔|여든|아흔|\S`)
	values       = map[string]int{
		"하나": 1, "한": 1, "둘": 2, "두": 2, "셋": 3, "세": 3, "넷": 4, "네": 4, "다섯": 5, "여섯": 6, "일곱": 7, "여덟": 8, "아홉": 9,
		"열": 10, "스물": 20, "스무": 20, "서른": 30, "마흔": 40, "쉰": 50, "예순": 60, "일흔": 70, "여든": 80, "아흔": 90,
		"일": 1, "이": 2, "삼": 3, "사": 4, "오": 5, "육": 6, "칠": 7, "팔": 8, "구": 9,
	}
	powers = map[string]int{"십": 10, "백": 100, "천": 1000, "만": 10_000, "억": 100_000_000}

	// notNumbers read as a numeral and its counter, and are something else.
	notNumbers = setOf(`만일 만원 천장 백장 만장 만개 만주 만해 만배 백일 세배 세대 세일 열대 열병 열사람 두통 한잔 네일 억대`)

	koreanFiller = setOf(`나 난 내 날 저 전 제 너 넌 네 당신 우리 그 이 그거 그건 그게 이거 이건 이게 것 거 건 게 수 좀 잘 더 또 다 그리 그래 그런 그럼 그냥
		하 해 했 한 할 합니 있 되 돼 안 못 않 없 아니 예 응 아 어 음 뭐 왜 누구 누가 언제 어디 정말 씨`)
)

// numeral matches a number at the start of a word, with what must follow it and any particles.
func numeral(number, counter string) pattern {
	return lazy(`(^|[^가-힣\d.,])(` + number + `)(` + counter + `)((?:` + particles + `){0,3})($|[^가-힣])`)
}

func isHangul(r rune) bool { return r >= 0x1100 && unicode.Is(unicode.Hangul, r) }

func hasHangul(text string) bool { return strings.ContainsFunc(text, isHangul) }

// inDigits writes a text's Korean numerals as digits.
func inDigits(text string) string {
	if !hasHangul(text) {
		return text
	}
	for _, p := range []pattern{powered, myriads, counted, bare, measured} {
		for range 2 { // a match takes the space that the next one starts with
			text = p().ReplaceAllStringFunc(text, func(found string) string {
				m := p().FindStringSubmatch(found)
				number, counter := m[2], m[3]
				// As in English, "one" is seldom a figure, unless it is the hour.
				idle := valueOf(number) == 1 && strings.TrimSpace(counter) != "시" && p() != measured()
				if number == "" || idle || notNumbers[number+counter] {
					return found
				}
				return m[1] + strconv.Itoa(valueOf(number)) + counter + m[4] + m[5]
			})
		}
	}
	return text
}

func valueOf(number string) int {
	total, group, units := 0, 0, 0
	for _, piece := range numeralPiece().FindAllString(number, -1) {
		switch power := powers[piece]; {
		case power >= powers["만"]:
			total, group, units = total+max(1, group+units)*power, 0, 0
		case power > 0:
			group, units = group+max(1, units)*power, 0
		default:
			written, _ := strconv.Atoi(strings.ReplaceAll(piece, ",", "")) // 0 for a word
			units += written + values[piece]
		}
	}
	return total + group + units
}

// koreanStem is a word's first two syllables, less its particles and endings.
func koreanStem(key string) string {
	if m := inflected().FindStringSubmatch(key); m != nil {
		key = m[1]
	}
	syllables := []rune(key)
	return string(syllables[:min(len(syllables), 2)])
}

// declines reports whether a word is a noun, with particles after it.
func declines(key, noun string) bool {
	rest, ok := strings.CutPrefix(key, noun)
	return ok && hasHangul(rest) && onlyParticles().MatchString(rest)
}

// honours reports whether a word is the 씨 that follows a name.
func honours(key string) bool { return key == "씨" || declines(key, "씨") }

// mostlyHangul reports whether a text is Korean.
func mostlyHangul(text string) bool {
	if !hasHangul(text) {
		return false
	}
	all := slices.DeleteFunc(words(text), func(w word) bool { return w.figure })
	total := len(all)
	return 2*len(slices.DeleteFunc(all, func(w word) bool { return hasHangul(w.key) })) <= total
}
