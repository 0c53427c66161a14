package korean

import (
	"strings"

	"countersign/game/internal/play/hear/grammar"
)

const (
	// does is the ways to end 하다 that a player uses of their own move.
	does = `(하기|해|해요|해라|하자|한다|합니다|합시다|할게요?|할래요?|하겠다|하겠어요?|하겠습니다|하고 싶[가-힣]+|해 (줘요?|주세요)|해야겠[가-힣]+)`
	// wills is the same for a stem that ends in a vowel and does not change.
	wills  = `(기|자|겠다|겠어요?|겠습니다|야겠[가-힣]+|고 싶[가-힣]+)`
	looks  = `(보` + wills + `|봐요?|본다|봅니다|봅시다|볼게요?|볼래요?)`
	goes   = `((돌아|올라|내려|들어|걸어|달려|건너|찾아|나)?(가` + wills + `?|가요|간다|갑니다|갑시다|갈게요?|갈래요?|가 ` + looks + `)|(이동|향|출발|복귀) ` + does + `?)`
	please = `(줘요?|줄래요?|주(세요|십시오|시죠|게|라|겠[가-힣]+|시겠[가-힣]+|실래요)|(줄|주실) 수 (있|없)[가-힣]+|주(시)?면 (안 [돼되될][가-힣]*|좋겠[가-힣]+)|주(시)?지 않[가-힣]+)`
	asked  = `( \?)?$`
)

// frames give a line's act by its ending, and catch what it is about. The first that fits is used.
var frames = []struct {
	rule grammar.Rule
	act  grammar.Act
}{
	{loose(`^<.+?>에 (대|관)(해서?|하여|한)(␣.*|[가-힣]*( \?)?)$`), grammar.Asking},
	{loose(`^<.+?> (좀 )?((알려|설명해|말해|말씀해|얘기해|이야기해|가르쳐) (`, please, `|봐요?|보세요)|궁금[가-힣]+|알고 싶[가-힣]+|(얘기|이야기) (좀 )?(해 `, please, `|하자|해요))`, asked), grammar.Asking},
	{loose(`^<.+?[는다]> (거|것|걸|건) (알아요?|아세요|아십니까|알고 있[가-힣]+|알았어요?) \?$`), grammar.Telling},
	{loose(`^<.+?>(으로|로|에|까지) (다시 )?`, goes, `$|^<.+?>␣`, goes, `$|^(이동|가기|가자) (, )?<.+>$`), grammar.Going},
	{loose(`^<.+?> `, please, asked, `|^<.+?> 부탁[가-힣]*$`), grammar.Requesting},
}

var (
	preamble = loose(`^((아|어|음|자|저기요?|있잖아요?|잠깐만?요?|안녕하세요|안녕|네|예|아니요?|죄송하지만|미안하지만|들어 (봐요?|보세요)) [,.] |(그럼|그러면|그런데|근데|그리고|그래서|사실은?|혹시)␣)+`)

	enquires = loose(`\?$|(-ㅂ니까|나요|-ㄴ가요?|-ㄹ까요?|[가-힣]냐|(-ㅆ|[없하되])니|는지요?|어때요?)$|`,
		`(^|␣)(왜|뭐[가-힣]*|뭔[가-힣]*|뭘|무슨|무엇[가-힣]*|어떻게|어떤|언제[가-힣]*|어디[가-힣]*|어딨[가-힣]*|누구[가-힣]*|누가|얼마[가-힣]*|몇)(␣[^,.]*)?$`)
	indefinite = loose(`(뭐든|뭔가|언제나|언제든|어디든|어디에도|누구나|누구도|누구든|얼마␣(안|없|못))[^?]*$|(^|␣)누가.*다$`)
	proposes   = loose(`(-ㄹ래요?|는 게 어때요?|면 안 (될까요?|돼요?|되나요)) \?$`)
	urges      = loose(`(세요|십시오|-ㅂ시다|시죠|[아어해여]라|[하보가두우내닫열기오치루]자|야 (해요?|돼요?|합니다|됩니다|한다)|지 (마|마요|마라|말아요)|(^|␣)(닫아|열어|보내|불러|옮겨|끼워|가져와|데려와)요?|시켜요?)$`)
	intends    = loose(`(-ㄹ게요?|겠다|겠어요?|겠습니다|[하보내닫열치리우오키르주]기)$`)
	peers      = loose(`(살펴 |들여다 |둘러 |[을를]␣)`, looks, `$|(조사|관찰) `, does, `?$`)
	narrates   = loose(`-ㄴ다$`) // both "I shut it" and "it sticks"
	declares   = loose(`([다요죠야네대군]|-ㅆ어|없어|잖아|거든)$`)
)

// frame strips the words that only show a line's act, and gives the act.
func frame(text string) (string, grammar.Act) {
	if rest, _, _ := cut(text, preamble); rest != "" {
		text = rest
	}
	for _, f := range frames {
		_, about, ok := cut(text, f.rule)
		cracks := f.act == grammar.Going && is(about, ownSubject) // 금이 가요 is no walk
		if ok && !cracks {
			return about, f.act
		}
	}
	switch {
	case is(text, proposes):
		return text, grammar.Requesting
	case is(text, enquires) && !is(text, indefinite):
		if strings.Contains(text, " . ") {
			return text, grammar.Unmarked
		}
		return text, grammar.Asking
	case is(text, peers):
		return text, grammar.Examining
	case is(text, urges):
		return text, grammar.Requesting
	case is(text, intends), is(text, narrates) && !is(text, hasSubject):
		return text, grammar.Doing
	case is(text, declares):
		return text, grammar.Telling
	default:
		return text, grammar.Unmarked
	}
}

var (
	ownSubject = loose(`[가-힣\d][이가]$|(^|␣)[안못]$|@\d+[이가은는]␣`)
	hasSubject = loose(`([^내제나저][이가은는]|[은는])␣`)
	sentence   = loose(`[^.?]+\??`)
)

// parts lists a line's sentences, if it has several.
func parts(text string) (all []grammar.Part) {
	sentences := sentence().FindAllString(text, -1)
	if len(sentences) < 2 {
		return nil
	}
	for _, s := range sentences {
		rest, act := frame(strings.TrimSpace(s))
		all = append(all, grammar.Part{Act: act, Phrase: reduce(rest)})
	}
	return all
}

var (
	smallTalk = loose(`^((안녕[가-힣]*|반가[가-힣]+|반갑[가-힣]+|고마워요?|고맙[가-힣]+|감사(합니다|해요)?|수고[가-힣]*|좋은 (아침|하루|저녁)[가-힣]*|잘 (가|있어|자)요?|또 봐요?|알겠[가-힣]+|알았어요?|그렇군요?|그렇구나|정말|[ㅋㅎ]+)[␣,.?]*)+$`)
	feeling   = loose(`미안|죄송|고마워|고맙|감사|힘내|사랑해|바보|멍청|꺼져|닥쳐`)
	assent    = loose(`^(네|예|응|그래요?|좋아요?|맞아요?|아니요?|아뇨|아니야|싫어요?)$`)
	followsUp = loose(`^(왜요?|그래서요?|그리고요?|그게 (무슨|뭐|왜).*|(좀 )?더 (자세히|말해|얘기해|알려).*|자세히.*|정말요?|진짜요?)`, asked)
	personal  = loose(`(^|␣)(누구(세요|야|예요|십니까|신가요)|당신|너는|넌|자기 소개)`)
)
