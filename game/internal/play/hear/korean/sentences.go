package korean

import (
	"strings"

	"countersign/game/internal/play/hear/grammar"
)

var (
	endsAsking   = loose(`(-ㅂ니까|나요|-ㄴ가요|-ㄹ까요)$`)
	endsSentence = loose(`([아어여해예에세네데게래지고군돼워와려져겨켜쳐봐줘가대든뤄라내]요|[가-힣]니다|[가-힣]죠|잖아|십시오|-ㅂ시다|거든|거야|-ㅆ어|겠다|-ㅆ다|[가-힣]하다|안돼|안되지|[가-힣]더라|[가-힣]지마)$|^마$`)
	auxiliary    = loose(`^(보[고자면니세]|봐|봤|볼|본|주[세고는]|줘|줄|준|두[고세]|둬|놓|놔|놨|있|가$|오$|하[고는더]|해|했|싶)`)
	endsReason   = loose(`(는데|은데|인데|던데|니까|으니|[다라]니|지만|야지|맞지|그렇지|[가-힣]이야|보자|[가-힣]리네|[했돼해]서|어서|아서|라서|[길많크늦기]고|^빼고|[있없맞같찮좋]네|없음|[줄할을]게|[가-힣]이네|맞아|맞음)$|^(아니|아냐|ㄴㄴ|안돼|싫어|거절)$`)
)

// punctuate puts in the stops that were left out between sentences.
func punctuate(text string) string {
	var out []string
	words := strings.Fields(text)
	for i, word := range words {
		out = append(out, word)
		switch {
		case i+1 == len(words), grammar.IsMark(words[i+1]):
		case is(word, endsAsking):
			out = append(out, grammar.Query)
		case is(word, endsSentence) && (strings.HasSuffix(word, "요") || !is(words[i+1], auxiliary)):
			out = append(out, grammar.Stop)
		}
	}
	return strings.Join(out, " ")
}

// clausesOf parts text at its marks and after each reason. A question keeps its mark.
func clausesOf(text string) (clauses []string) {
	var clause []string
	for word := range strings.FieldsSeq(text + " " + grammar.Stop) {
		if word == grammar.Query || !grammar.IsMark(word) {
			clause = append(clause, word)
		}
		if ends := grammar.IsMark(word) || is(word, endsReason); ends && clause != nil {
			clauses, clause = append(clauses, strings.Join(clause, " ")), nil
		}
	}
	return clauses
}

var (
	sentence    = loose(`[^.?]+\??`)
	endsAtComma = loose(`<[가-힣](요|니다|죠|줘|잖아)>␣,␣`)
	turnsToAsk  = loose(`(,|는데|은데|던데|인데|지만)␣<(그럼␣|그건␣)?(왜|뭐|뭘|무슨|어떻게|언제|어디|누구|누가|얼마)[^.?]*\?>$`)
	lastClause  = loose(`^.*([,.?]|니까|으니|-ㅆ고|는데)␣<.+>$`)
)

// parts lists the sentences of a line that has several, less any that are only polite.
func parts(text string) (all []grammar.Part) {
	if _, question, ok := cut(text, turnsToAsk); ok {
		text = strings.TrimRight(strings.TrimSuffix(text, question), " ,") + " . " + question
	}
	text = endsAtComma().ReplaceAllString(text, "$1 . ")
	sentences := sentence().FindAllString(text, -1)
	for _, s := range sentences {
		if s = strings.TrimSpace(s); len(sentences) > 1 && !is(s, smallTalk) {
			rest, act := frame(s)
			all = append(all, grammar.Part{Act: act, Phrase: reduce(rest), Feeling: is(s, feeling)})
		}
	}
	return all
}
