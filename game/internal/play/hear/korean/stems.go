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
		`에는 에도 엔 에선 에서는 에서도 에게는 에게도 한테는 한테도 로는 으로는 까지는 만은 만이 만을 만으로 이란 란 들 요 뿐 쯤 에나 에만 에다 에다가 로도 으로도 로만 으로만 까지만 부터는 이랑은 랑은 와는 과는 하고는 보다는 만큼 대로 씨 이라도 라도 이든 님 짜리 어치`
	copulas = `이다 입니다 입니까 이에요 예요 이야 야 이죠 인가 인가요 인데 인데요 인지 이라고 이라는 이라서 이었다 였다 이었어 였어 이었어요 였어요 이네 이네요 일까 일까요 이래 이래요 이잖아 이잖아요 이에요 에요 이라 이라던데 이라면서요 라면서요 이라니까 이랍니다 랍니다 이지 이고 이면 이니까 이던데 이었 이냐 이니 인거 임 이군요 이구나 이거든`
	endings = `다 ㄴ다 는다 습니다 ㅂ니다 습니까 ㅂ니까 ㅂ시다 읍시다 십시오 으십시오 세요 으세요 셨어요 으셨어요 셨나요 시나요 신가요 시죠 실래요 시겠어요 어 아 어요 아요 어라 아라 라 ` +
		`지 죠 지요 네 네요 나 나요 니 냐 는가 ㄴ가 은가 ㄴ가요 은가요 는지 ㄴ지 은지 ㄹ지 을지 ㄹ까 을까 ㄹ까요 을까요 ㄹ게 을게 ㄹ게요 을게요 ㄹ래 을래 ㄹ래요 을래요 ` +
		`고 고요 자 게 기 면 으면 려면 으려면 려고 으려고 러 으러 서 어서 아서 어도 아도 어야 아야 니까 으니까 니까요 으니까요 는데 ㄴ데 은데 는데요 ㄴ데요 은데요 지만 던 던데 더라 더라고요 ` +
		`다고 ㄴ다고 는다고 라고 으라고 냐고 다는 ㄴ다는 는다는 대 대요 ㄴ대 ㄴ대요 는대요 거든 거든요 잖아 잖아요 군요 구나 다가 도록 ` +
		`어야지 아야지 야지 어야죠 아야죠 야죠 면서 으면서 다면서 다면서요 다며 다던데 다던데요 던데요 다는데 다는데요 ㄴ다는데 ㄴ다는데요 답니다 ㄴ답니다 더군요 더라고 더니 길래 느라 으니 다니까 다니까요 다고요 ㄴ다고요 는구나 는군요 더라도 든지 는지요 음 습니다만 ` +
		`는거 ㄴ거 은거 ㄹ거 을거 는거야 ㄴ거야 ㄹ거야 을거야 는거예요 ㄴ거예요 ㄹ거예요 을거예요 는거죠 ㄴ거죠 ㄹ거죠 는건 ㄴ건 는게 ㄴ게 는걸 ㄴ걸 는건가요 ㄴ건가요 ㄴ건데 는건데 ㄹ수 을수 십니까 십니다 으십니까 으십니다 ` +
		`줘 줘요 주세요 어줘 아줘 어줘요 아줘요 어주세요 아주세요 주십시오 야해 야해요 야돼 야돼요 야합니다 어야해 아야해 어야해요 아야해요 어야돼 아야돼`
	tenses  = `었 았 겠 ㅆ 셨 으셨 으시 어야겠 아야겠 야겠`
	helpers = `보 주 두 놓 놔 드리 버리 있`  // which follow -어 and add little: 열어보, 지켜주
	makers  = `하 되 시키 한 할 된 될 함 됨` // which make a verb of a noun
	clauses = `(-ㅆ든|는데|은데|인데|던데|다가|면서|더니|길래|으니|니까|지만|어서|아서|해서|라서|-ㅆ고|[않없있말하되]고|으면|[하되이]면|[않없][는은던])$`
)

var (
	finals = strings.NewReplacer("ㄴ", "ᆫ", "ㄹ", "ᆯ", "ㅂ", "ᆸ", "ㅆ", "ᆻ")

	afterNoun = suffixes(particles + " " + copulas)
	afterAny  = suffixes(particles + " " + copulas + " " + endings)
	tense     = suffixes(tenses)
	maker     = suffixes(makers)
	helper    = suffixes(helpers + " 봐 줘 둬")
	link      = suffixes("어 아")

	// contractions are a stem's last vowel run together with 어 or 아.
	contractions = [][2]string{{"해", "하"}, {"돼", "되"}, {"ᅧ", "ᅵ"}, {"ᅪ", "ᅩ"}, {"ᅯ", "ᅮ"}}
	// nounEnds are suffixes that as often end a short noun: 엽서, 유조차.
	nounEnds   = set("서 나 니 조차 지 기 고 자 게 도 로 과 의 대 라 네 만 란 면 요 러 음 임 님 씨 대로 다가")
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
	if base, ok := irregular[word]; ok {
		return base
	}
	for _, rest := range without(word, helper()) {
		for _, verb := range append(without(rest, link()), verbStem(rest)) {
			if verb = verbStem(verb); verb != rest && listed(verb) && !listed(word) {
				return verb
			}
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
		if strings.HasSuffix(word, "밖에") && word != "밖에" {
			out = append(out, merely)
		}
		forbids := i+1 < len(words) && words[i+1] == "안" // 닫으면 안 돼
		if strings.HasSuffix(word, "으면") && !forbids && i+1 < len(words) && !grammar.IsMark(words[i+1]) && !is(words[i+1], wishes) {
			out = append(unsupposed(out), supposing)
		}
		isWithout := i > 0 && (words[i-1] == "안" || words[i-1] == "못") && strings.HasSuffix(word, "고") // 안 보고 실었다
		if (is(word, endsClause) || isWithout) && !forbids && i+1 < len(words) && !grammar.IsMark(words[i+1]) {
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

// irregular gives a verb's stem by what is left of its other forms.
var irregular = func() map[string]string {
	stems := map[string]string{}
	for pair := range strings.FieldsSeq(`뭐이:뭐 실:싣 실리:싣 골라:고르 고른:고르 고를:고르 달라:다르 다른:다르 다를:다르 따라:따르 따를:따르 빨라:빠르 일러:이르 눌러:누르 흘러:흐르 말라:마르 ` +
		`아파:아프 아픈:아프 바빠:바쁘 바쁜:바쁘 나빠:나쁘 나쁜:나쁘 꺼:끄 떠:뜨 뜬:뜨 뜰:뜨 잠가:잠그 어려우:어렵 어려운:어렵 무거우:무겁 무거운:무겁 두려우:두렵 그리우:그립 ` +
		`가까우:가깝 가까운:가깝 추우:춥 쉬우:쉽 낸:내 낼:내 탄:타 탈:타 쓴:쓰 쓸:쓰 만드:만들 만든:만들 힘드:힘들 힘든:힘들 사:살 주무:자 주무시:자 여쭈:묻 드시:먹`) {
		form, base, _ := strings.Cut(pair, ":")
		stems[form] = base
	}
	return stems
}()
