package korean

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"countersign/game/internal/play/hear/grammar"
)

// Suffixes are compared as letters, since an ending may begin inside a syllable: 갑니다 is 가 and ㅂ니다.
const (
	particles = `이 가 은 는 을 를 의 에 에서 에게 한테 께 께서 에게서 한테서 로 으로 와 과 랑 이랑 하고 도 만 까지 부터 보다 처럼 밖에 마다 조차 이나 ` +
		`에는 에도 엔 에선 에서는 에서도 에게는 에게도 한테는 한테도 로는 으로는 까지는 만은 만이 만을 만으로 이란 란 들 요 뿐 쯤`
	copulas = `이다 입니다 입니까 이에요 예요 이야 야 이죠 인가 인가요 인데 인데요 인지 이라고 이라는 이라서 이었다 였다 이었어 였어 이었어요 였어요 이네 이네요 일까 일까요 이래 이래요 이잖아 이잖아요`
	endings = `다 ㄴ다 는다 습니다 ㅂ니다 습니까 ㅂ니까 ㅂ시다 읍시다 십시오 으십시오 세요 으세요 셨어요 으셨어요 셨나요 시나요 신가요 시죠 실래요 시겠어요 어 아 어요 아요 어라 아라 라 ` +
		`지 죠 지요 네 네요 나 나요 니 냐 는가 ㄴ가 은가 ㄴ가요 은가요 는지 ㄴ지 은지 ㄹ지 을지 ㄹ까 을까 ㄹ까요 을까요 ㄹ게 을게 ㄹ게요 을게요 ㄹ래 을래 ㄹ래요 을래요 ` +
		`고 고요 자 게 기 면 으면 려면 으려면 려고 으려고 러 으러 서 어서 아서 어도 아도 어야 아야 니까 으니까 니까요 으니까요 는데 ㄴ데 은데 는데요 ㄴ데요 은데요 지만 던 던데 더라 더라고요 ` +
		`다고 ㄴ다고 는다고 라고 으라고 냐고 다는 ㄴ다는 는다는 대 대요 ㄴ대 ㄴ대요 는대요 거든 거든요 잖아 잖아요 군요 구나 다가 도록 ` +
		`줘 줘요 주세요 어줘 아줘 어줘요 아줘요 어주세요 아주세요 주십시오 야해 야해요 야돼 야돼요 야합니다 어야해 아야해 어야해요 아야해요 어야돼 아야돼`
	tenses  = `었 았 겠 ㅆ`
	makers  = `하 되 시키 한 할 된 될 함 됨` // which make a verb of a noun
	clauses = `(는데|은데|인데|니까|지만|어서|아서|해서|라서|-ㅆ고|[않없있말하되]고|으면|[하되이]면|[않없][는은던])$`
)

var (
	finals = strings.NewReplacer("ㄴ", "ᆫ", "ㄹ", "ᆯ", "ㅂ", "ᆸ", "ㅆ", "ᆻ")

	afterNoun = suffixes(particles + " " + copulas)
	afterAny  = suffixes(particles + " " + copulas + " " + endings)
	tense     = suffixes(tenses)
	maker     = suffixes(makers)

	// contractions are a stem's last vowel run together with 어 or 아.
	contractions = [][2]string{{"해", "하"}, {"돼", "되"}, {"ᅧ", "ᅵ"}, {"ᅪ", "ᅩ"}, {"ᅯ", "ᅮ"}}
	// nounEnds are suffixes that as often end a short noun: 엽서, 유조차.
	nounEnds   = set("서 나 니 조차 지 기 고 자 게 도 로 과 의 대 라 네 만 란 면 요 러")
	endsClause = loose(clauses)
)

// suffixes decomposes a list, and puts the longest first.
func suffixes(list string) func() []string {
	return sync.OnceValue(func() []string {
		all := strings.Fields(norm.NFD.String(finals.Replace(list)))
		slices.SortStableFunc(all, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
		return all
	})
}

// without lists what is left of a word by each suffix that it has, the shortest first.
func without(word string, list []string) (stems []string) {
	letters := norm.NFD.String(word)
	for _, suffix := range list {
		if rest, ok := strings.CutSuffix(letters, suffix); ok && rest != "" {
			stems = append(stems, norm.NFC.String(rest))
		}
	}
	return stems
}

func listed(word string) bool { return kin().sense[word] != "" || glue[word] || negators[word] }

// stem takes off a word's particles or endings. With no dictionary it cannot tell 창고 from 닫고, so
// it goes on until a listed word or nothing more comes off: a noun is then cut alike whatever followed it.
func stem(word string) string {
	for !listed(word) {
		cuts := without(word, afterAny())
		if len(cuts) == 0 {
			return verbStem(word)
		}
		for _, rest := range slices.Backward(cuts) {
			if listed(rest) {
				return rest
			}
		}
		for _, rest := range cuts {
			if listed(verbStem(rest)) {
				return verbStem(rest)
			}
		}
		if mayBeNoun := syllables(cuts[0]) == 1 && nounEnds[strings.TrimPrefix(word, cuts[0])] && without(cuts[0], tense()) == nil; mayBeNoun {
			break
		}
		word = cuts[0]
	}
	return word
}

// verbStem undoes tense, contraction and 하다.
func verbStem(word string) string {
	for range 2 { // 었겠
		if cuts := without(word, tense()); len(cuts) > 0 && !listed(word) {
			word = cuts[0]
		}
	}
	for _, c := range contractions {
		if rest, ok := strings.CutSuffix(norm.NFD.String(word), norm.NFD.String(c[0])); ok && !listed(word) {
			word = norm.NFC.String(rest + c[1])
		}
	}
	if cuts := without(word, maker()); len(cuts) > 0 && !listed(word) && (syllables(cuts[0]) > 1 || listed(cuts[0])) {
		return cuts[0]
	}
	for _, rest := range without(word, []string{"ᆫ", "ᆯ"}) { // 걸린, 걸릴
		if kin().sense[rest] != "" && syllables(rest) > 1 && !listed(word) {
			return rest
		}
	}
	return word
}

// noun takes off one particle, unless that would leave too little to be sure of.
func noun(word string) string {
	for _, rest := range without(word, afterNoun()) {
		if !listed(word) && (syllables(rest) > 1 || listed(rest) || strings.HasSuffix(word, "를")) {
			return rest
		}
	}
	return word
}

var personWord = loose(`^@\d+`)

// reduce turns text into stems, with each number as one word, a pause
// after each clause, and every negation as one word before what it denies.
func reduce(text string) grammar.Phrase {
	var out []string
	words := strings.Fields(gatherNumbers(splitNegations(text)))
	for i, word := range words {
		switch base := stem(word); {
		case grammar.IsMark(word), grammar.IsFigure(word):
			out = append(out, word)
			continue
		case grammar.IsPerson(word):
			out = append(out, personWord().FindString(word))
		case word == "안" || word == "못":
			out = append(out, not)
		case deniesLast(word, base, words[:i]):
			at := len(out)
			for at > 0 && !grammar.IsMark(out[at-1]) && (at == len(out) || glue[out[at]]) {
				at--
			}
			out = slices.Insert(out, at, not)
		case !silent[base]:
			out = append(out, base)
		}
		forbids := i+1 < len(words) && words[i+1] == "안" // 닫으면 안 돼
		if is(word, endsClause) && !forbids && i+1 < len(words) && !grammar.IsMark(words[i+1]) {
			out = append(out, grammar.Pause)
		}
	}
	return grammar.Join(out...)
}

func termOf(word string) grammar.Term {
	switch {
	case grammar.IsPerson(word):
		return grammar.Term{Word: word, Stem: word, Sense: word}
	case grammar.IsFigure(word):
		return grammar.Term{Word: word, Stem: strings.TrimRightFunc(word, isHangul), Sense: grammar.AnyNumber}
	}
	base := stem(word)
	return grammar.Term{Word: word, Stem: base, Sense: cmp.Or(kin().sense[base], base), Glue: glue[base] || silent[base] || base == not}
}
