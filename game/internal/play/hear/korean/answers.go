package korean

import (
	"strings"
	"unicode"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

// An approval is known by the whole of its wording, so no word that is not listed here can be part of one.
const (
	yes     = `(네|넵|예|응|그래|좋아요?|좋습니다|좋다|알았어요?|알겠어요|알겠습니다|오케이|물론(이죠|이지|입니다)?|ㅇㅇ|ㅇㅋ)`
	signs   = `(승인|서명|허락|허가|동의|결재) (하기|함|해요?|한다|합니다|할게요?|하겠다|하겠어요?|하겠습니다|하죠|하지요|해 줄게요?|해 드릴게요|이요|입니다)?`
	goAhead = `(진행|실행|그렇게|그대로) (해요?|해라|하세요|하십시오|합시다|하자|하죠|해 (줘요?|주세요)|해도 (돼요?|됩니다|좋아요?|좋습니다))|진행`
	no      = `(아니|아니요|아니오|아뇨|아니야|아냐|ㄴㄴ)`
)

var (
	approves = loose(`^((`, yes, `|((그럼|그대로|이대로|이 호출을?|이건|그거) )?(`, signs, `|`, goAhead, `))[␣,.]*)+$`)
	signsFor = loose(`^(`, signs, `) ([,.] )?<.+>$|^<.+?>[을를에]? (, )?(`, signs, `)$`)
	agrees   = loose(`^(`, yes, `|`, signs, `)( [,.]|$)`)

	refuses = loose(`(^|[,.]␣)`, no, `(␣|$)|(거절|거부|반려|기각|불허|반대|취소|중단)( `, does, `|함|이야|이요|입니다|이에요)?( [,.]|$)|(^|␣)(싫어요?|싫다|싫습니다|그만(해요?|둬요?)?|멈춰요?)( [,.]|$)|`,
		`안 (돼요?|됩니다|된다|되겠[가-힣]+)( [,.]|$)|지 (마|마요|마라|마세요|마십시오|말아요|말아 주세요|말자)( [,.]|$)|`,
		`(승인|서명|허락|허가|동의)[은는을를]? ([안못] [하해합한할]|하지 (않|못)|(할|해 줄) 수[는가]? 없|불가)`)
	// These take a refusal back, or deny it.
	unrefuses = loose(`(거절|거부|반대|취소|중단|걱정)[은는을를]? ([안못]|하지|하면|할 수)|지 않으면 안|안 하면 안|괜찮|문제 없|(기다리|망설이)지`)

	amending = loose(`<amend|수정|변경|바꿔|바꾸|고쳐|줄여|줄이|낮춰|낮추|늘려|올려|대신|말고|보내|지급해>|\d[^␣]*(␣원)?<만>␣|<로> (해|하자|하세요|합시다|보내)|원<만>`)
	denying  = loose(`(^|␣)[안못](␣|[돼되해하])|지 (마|말|않)|\?`)
)

// answer reads a line as the answer to a held call. It has no verb if it is none.
func answer(typed, text string, call grammar.Call) grammar.Stock {
	asks := strings.Contains(text, grammar.Query) || is(text, enquires)
	approval := grammar.Stock{Move: world.Command{Verb: world.VerbApprove}, Sure: !wavers(typed)}
	switch {
	case namesCall(text, call):
		approval.Move.Subject = call.ID
		return approval
	case is(text, approves):
		return approval
	case is(text, refuses):
		endsAsking := is(text, enquires)
		return grammar.Stock{Move: world.Command{Verb: world.VerbRefuse}, Sure: !endsAsking && !is(text, unrefuses) && !is(text, agrees)}
	case is(text, agrees) && !asks:
		return grammar.Stock{Move: approval.Move}
	default:
		return grammar.Stock{}
	}
}

// namesCall is true of the tool's whole name, alone or beside a word for signing: the word that a critical call needs.
func namesCall(text string, call grammar.Call) bool {
	name := unspaced(tidy(call.Name))
	_, beside, _ := cut(text, signsFor)
	meansMore := is(text, refuses) || restated(text) != nil
	return name != "" && (unspaced(beside) == name || unspaced(text) == name && !meansMore)
}

// wavers is true of a line with a face, a sign or a trailing off, any of which can reverse it.
func wavers(typed string) bool {
	isPlain := func(r rune) bool {
		return unicode.In(r, unicode.L, unicode.M, unicode.N, unicode.Z) || strings.ContainsRune(`,.!:-"“”👍`, r)
	}
	return strings.Contains(typed, "..") || strings.ContainsFunc(typed, func(r rune) bool { return !isPlain(r) })
}

// amendment returns the words by which a line asks for a call to be changed, if it does.
func amendment(text string) []string {
	if _, cue, ok := cut(text, amending); ok && !is(text, denying) {
		return []string{cue}
	}
	return nil
}
