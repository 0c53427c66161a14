package korean

import (
	"slices"
	"strings"
	"unicode"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

// An answer to a hold is read a clause at a time. One clause that refuses is enough to
// refuse. To sign, every clause must be known to be harmless, since a list of the ways to
// doubt or to mock would never be complete.

const (
	yes = `(네+|넵|넹|예|응|웅|그래요?|그러세요|그러죠|그러자|그럽시다|그러시죠|좋아요?|좋습니다|좋다|좋네요?|알았어요?|알았다|알겠어요?|알겠습니다|오케이|오키|ok|콜|물론(이죠|이지|입니다)?|` +
		`당연하죠|당연하지|그렇지|그렇죠|옳지|(바로 )?그거(야|예요|죠|지)|ㅇㅇ|ㅇㅋ|ㄱㄱ|고고)`
	signs = `((서류|여기)에 )?(도장 (쾅+|꽝|꾹|찍(을게요?|는다|습니다|어 줄게요?))|(승인|서명|사인|싸인|허락|허가|허용|동의|결재|통과|수락|찬성) (완료|하기|함|해요?|한다|합니다|할게요?|하겠다|하겠어요?|하겠습니다|하겠네|하겠소|하마|하죠|하지요|하자|합시다|` +
		`해 (줄게요?|준다|주마|주죠)|(해 )?(드릴게요|드립니다|드리죠|드리겠습니다)|시켜( 줘| 주세요)?|시킬게요?|이요|요|입니다|이야|이에요)?)`
	bids    = `(해요?|해라|하세요|하십시오|하시죠|합시다|하자|하죠|할게요?|해 (줘요?|주세요|주십시오)|(해도|하셔도) (돼요?|됩니다|좋아요?|좋습니다))`
	goAhead = `((진행|실행|처리|그렇게|그대로|이대로|원하는 대로|말씀대로|계속) ` + bids + `|진행( 시켜)?|(해도|하셔도|해 (줘|드려)도) (돼요?|됩니다|좋아요?|좋습니다)|해 (줘요?|주세요|드려요?|드리세요)|하세요|하십시오)`
	no      = `(아니|아니요|아니오|아뇨|아니야|아냐|아닙니다|아니에요|아니지|아니죠|ㄴㄴ+|노노?|no)`
	softly  = `((네|예|응|그래|아|오|음|뭐|자|그럼|그러면|그렇다면|이제|이번엔|이번에는|이번만|이번 건은?|이번 한 번만|이건|이거|그건|그거|그대로|이대로|그냥|일단|어서|얼른|바로|기꺼이|믿고|전액|전부|모두|다|(이 |그 )?(호출|요청)[을은]?) )*`
	// found is the endings of a thing that is noticed, or given as a reason.
	found = `(네요?|군요?|구나|으?니까?요?|습니다|아요?|어요?|다|음)`
)

var (
	approves = loose(`^(`, softly, `(`, yes, `|`, signs, `|`, goAhead, `) )+$`)
	signsIt  = loose(signs)
	yesThen  = loose(`^(네|예|응|그래)␣`)
	bareYes  = loose(`^(`, yes, ` )+$`)
	// After a reason, "do so" may mean what the reason says and not what the call does.
	pointsBack = loose(`그렇게|대로|그거|그러[세죠자시]|^(해|하세요|하십시오)␣?(줘요?|주세요)?$`)
	because    = loose(`(니까요?|으니|다니)$`)
	signsFor   = loose(`^(`, signs, `) ([,.] )?<.+>$|^<.+?>[을를에]? (, )?(`, signs, `)$`)
	bidden     = loose(`^((`, yes, `|그럼|이|그)␣)*<.+?>␣(`, softly, `(`, signs, `|<`, goAhead, `>))$`)
	yesFirst   = loose(`^((`, yes, `|그럼|그대로|이대로|그냥|어서|얼른|바로|빨리|이제|전액|전부|다)␣)*`)
	commands   = loose(`([아어해내워려겨둬놔줘뤄](요|라|도 (돼요?|됩니다|좋아요?|좋습니다))?|세요|십시오|시죠|-ㅂ시다|[하내우루]자)$`)
	recounts   = loose(`-ㅆ|잖아|싶|으려$`)
	permits    = loose(`[아어해내워려겨]도$`)
	nounTail   = loose(`^(을|를|은|는|도|에|에게|한테|으?로|까지)?$`)

	// These may stand beside a yes, and are none themselves.
	courtesy = loose(`^`, softly, `(@\d+[아야]?|고마워요?|고맙습니다|감사(합니다|해요)?|수고(해요?|했어요?|하세요|하셨어요|하셨습니다|많[가-힣]+)?|잘 (했|하셨|고쳤)`, found, `|(잘 )?부탁(해요?|합니다|드려요|드립니다)|`,
		`((당신|너|@\d+)[을를]? |한번 )?믿(을게요?|어요?|습니다|겠습니다|는다|어 (볼게요?|보죠|보겠습니다))|(사정|이유)[이가] 있(겠죠|겠지요?|으시겠죠)|(어쩔|할) 수 없(죠|지요?|네요?|군요?)|`,
		`(별 )?(문제|이상) 없(`, found, `|어 보[여이][가-힣]*)|(이 정도면|그 정도면|그 정도야)? 괜찮(네요?|군요?|겠[네죠지]요?|아 보[여이][가-힣]*)|확인(했`, found, `| 완료|함)?|됐(네요?|군요?|다)|이제 됐(어요?|습니다)|(다음엔|다음부터는?|앞으로는?)? 조심(해요?|하세요|해 (줘요?|주세요))|이번만이[가-힣]+|이번뿐이[가-힣]+|완벽[가-힣]*|훌륭[가-힣]*)?$`)
	checksOut = loose(`^`, softly, `<([^␣]+␣){0,4}?>((맞|같|똑같)(`, found, `|지|죠)|일치(하`, found, `|해요?|합니다|함)?|정확하`, found, `|정상이`, found, `|(문제|이상) 없`, found, `)$`)
	// A reason is known by its ending: "메모에 그렇게 돼 있으니 승인".
	grounds = loose(`((적혀|돼|되어|써|쓰여|서명이?|메모가?) 있|(서명|합의|확인|복사|백업|통화)(했|됐|돼 있))`, found, `$|(니까요?|[으다라하]니|야(죠|지요?)|게 맞(지요?|죠|네요?|아요?)|괜찮겠[네죠지]요?)$`)

	refuses = loose(`^((이|그)건 (좀 )?)?`, no, `(␣|$)|^돌려보내|(거절|거부|반려|기각|불허|불가|반대|취소|중단|중지|보류|퇴짜|금지|스톱|스탑|패스)( `, does, `|함|이야|야|이?요|입니다|이에요|예요|이?다|하세요|하십시오|하죠|시켜.*)?$|`,
		`(^|␣)(싫어요?|싫다|싫습니다|싫은데요?|그만(해요?|둬요?|두세요|하세요)?|멈춰요?|멈추세요|관둬요?|치워|됐거든요?)$|안 (돼요?|돼지|됩니다|된다|된다고요?|됨|되[죠지]요?|되겠[가-힣]+|될 말[가-힣]*)(␣|$)|`,
		`지 (마|마요|마라|마세요|마십시오|마시죠|말아요|말아 (줘요?|주세요|주십시오)|말자|맙시다|말 것|말라[고니][가-힣]*)$|(어림|턱도) 없|꿈도 꾸지|곤란(해요?|합니다|한데요?)|말도 안|`,
		`(승인|서명|사인|허락|허가|허용|동의|결재|통과)[은는을를]? (절대 )?([안못] [하해합한할함시돼]|하지 (않|못)|(할|해 줄|해 드릴|시킬) 수[는가]? 없|불가|(하기 )?어렵)|`,
		`(^|␣)못 (해|합|하겠|한다|줘|줍|주겠|드[려립리]|보[내냅낸]|내|냅|건드|믿|미[뤄룹루]|열|지[워웁우]|옮|넘어)|(줄|드릴|보낼|낼|지울|미룰|옮길|들일) 수[는가]? 없|(^|␣)안 (해요?|합니다|할래요?|할게요?|보내요?|보냅니다|줘요?|줍니다|지워요?)$|`,
		`^(절대|절대로|전혀)$|(예정|원래|계획)대로 .*(세요|십시오|해요?|합시다)$|(그냥|그대로) (둬요?|두세요|놔둬요?|놔두세요)$|(복사|백업)(부터| 먼저)|먼저 (복사|백업)`)
	objects = loose(`틀렸|틀리잖|틀립니다|틀려|잘못(됐|된|이잖|이야)|너무 (많|크|커|큽|비싸|비쌉|길|깁|늦|위험)|엉뚱한|남의␣|취소(됐|된)|엉터리|위반|(사기|가짜|위조|중복|결항|불법|거짓말)([이입야예잖됐라니네다]|$)|(이미|벌써|아까) .*(냈|줬|보냈|지급했|지급됐|결제했)|`,
		`(다르|아니|없|됐)잖아|(달라요?|다릅니다|다른데요?|안 맞[가-힣]+)$|진짜 (사람|승객|손님)|실제 (사람|승객|손님)|배(잖아|나␣)|더 붙|상해요?$|상하잖|안 떠요?$|안 뜨|두 번[은이]? (내|냈|째)|방금 (냈|보냈)`)
	// These take a refusal back, or deny it.
	unrefuses = loose(`(거절|거부|반대|취소|중단|걱정|염려|신경|미안해|사과)[은는을를]? ([안못]|하지|쓰지|마|하면|할 수)|지 않으면 안|안 하면 안|괜찮|문제 없|(기다리|망설이|잊|늦|울|재촉하|서두르)지 마|이유[가는]? 없`)
	doubts    = loose(`(^|␣)[안못](␣|[돼되해하맞같])|않|없|아니|아닌|다르|다른|달라|척|리가|불일치|비정상|거절|거부|반려|보류|취소|중단|중지|멈[춰추]|고쳐|수정|바꿔|위험|수상|의심|이상하|망[하해했]|모르|몰라|나중|다음에|내일|전에|아직|먼저␣|다시`)
)

type verdict uint8

const (
	unknown verdict = iota
	harmless
	ground // a reason, which is harmless if it leads to a plain consent
	agreeing
	objecting
	refusing
	verdicts
)

// answer reads a line as the answer to a held call. It has no verb if it is none.
func (r *parser) answer(typed, text string, call grammar.Call) grammar.Stock {
	approval := grammar.Stock{Move: world.Command{Verb: world.VerbApprove}, Sure: !wavers(typed)}
	if namesCall(r.names.unaddressed(tidy(typed)), call) {
		approval.Move.Subject = call.ID
		return approval
	}
	var count [verdicts]int
	isGrounded := true
	for _, clause := range clausesOf(text) {
		v := r.judge(clause, call)
		if v == harmless && is(clause, yesThen) {
			v = agreeing
		}
		count[v]++
		concludes := v == agreeing && !is(clause, bareYes) && (is(clause, signsIt) || !is(clause, pointsBack))
		isGrounded = concludes || isGrounded && (v != ground || is(text, signsIt) && is(clause, because))
	}
	asks := strings.Contains(text, grammar.Query)
	switch {
	case count[refusing] > 0, count[objecting] > 0 && count[agreeing] == 0:
		isTakenBack := count[agreeing] > 0 && !is(text, onlyHeard) || is(text, unrefuses)
		return grammar.Stock{Move: world.Command{Verb: world.VerbRefuse}, Sure: !isTakenBack && !isQuestion(text)}
	case count[agreeing] > 0 && !asks:
		approval.Sure = approval.Sure && count[unknown]+count[objecting] == 0 && isGrounded
		return approval
	default:
		return grammar.Stock{}
	}
}

var onlyHeard = loose(`^(알겠|알았)[가-힣]+ [,.] (하지만|그래도|근데|그런데)`)

func (r *parser) judge(clause string, call grammar.Call) verdict {
	isSound := !is(strings.NewReplacer("문제 없", "", "문제없", "", "이상 없", "").Replace(clause), doubts) && !is(clause, objects) && !isQuestion(clause) && r.figuresWithin(clause, call)
	switch {
	case is(clause, approves):
		return agreeing
	case is(clause, courtesy):
		return harmless
	case is(clause, refuses):
		return refusing
	case is(clause, objects):
		return objecting
	case !isSound:
		return unknown
	case r.echoes(clause, call):
		return agreeing
	case r.checks(clause, call):
		return harmless
	case is(clause, grounds):
		return ground
	default:
		return unknown
	}
}

// checks reports whether a clause finds the call's own particulars right. "냉장실이 맞아요" may well be a correction.
func (r *parser) checks(clause string, call grammar.Call) bool {
	m := catch(clause, checksOut)
	return m != nil && r.within(slices.DeleteFunc(strings.Fields(m[1]), func(word string) bool { return is(word, particulars) || is(word, figureAlone) }), call)
}

var (
	particulars = loose(`^((금액|액수|숫자|계산|청구서|카드|번호|계좌|내용|라벨|메모|서류|서명|이름|자리|위치|말|말씀)(이?랑|하고|[이가은는도와과]|대로)?|다|딱|잘|모두|정확히|보니|확인해|이제)$`)
	figureAlone = loose(`^\d[\d,]*(번|원|파운드|시)?[이가]?$`) // which has been found in the call already
)

// echoes reports whether a clause only says the call over again: "열어 둬", "연기 허가합니다".
func (r *parser) echoes(clause string, call grammar.Call) bool {
	if m := catch(clause, bidden); m != nil {
		nouns := strings.Fields(m[1])
		// "시험 진행하세요" is no consent to putting the test off.
		namesDeed := m[2] == "" || r.isDeed(nouns[len(nouns)-1], call)
		if namesDeed && r.within(nouns, call) {
			return true
		}
	}
	rest, _, _ := cut(clause, yesFirst)
	words := strings.Fields(rest)
	at := slices.IndexFunc(words, func(word string) bool { return r.isDeed(word, call) && (is(word, commands) || is(word, permits)) })
	if at < 0 || !is(rest, commands) || is(rest, recounts) || slices.ContainsFunc(words[at+1:], func(word string) bool { return !is(word, helping) }) {
		return false
	}
	return r.within(words[:at], call)
}

var helping = loose(`^(드려요?|드리세요|버려요?|줘요?|주세요|주십시오|둬요?|두세요|놔요?|놓으세요|돼요?|됩니다|좋아요?|좋습니다)$`)

// isDeed reports whether a word is the verb in which at least two of the tool's wordings end. To "change it" is never consent.
func (r *parser) isDeed(word string, call grammar.Call) bool {
	sense, wordings := termOf(stem(word)).Sense, 0
	for _, wording := range call.Wordings {
		words := slices.DeleteFunc(wording.Words(), func(w string) bool { return grammar.IsMark(w) || w != not && r.term(w).Glue })
		if len(words) > 0 && !slices.Contains(words, not) && r.term(words[len(words)-1]).Sense == sense {
			wordings++
		}
	}
	return wordings >= 2 && sense != "교체" && sense != "고치"
}

// stated is the call's name and arguments, without what it would bring about.
func (r *parser) stated(call grammar.Call) []string {
	return reduce(r.names.mark(tidy(call.Name + " " + call.Terms[:strings.LastIndex(call.Terms, ")")+1]))).Words()
}

// within reports whether every word is a noun of the call's own.
func (r *parser) within(words []string, call grammar.Call) bool {
	own := r.stated(call)
	return !slices.ContainsFunc(words, func(word string) bool {
		base := stem(word)
		tail, isPlain := strings.CutPrefix(word, base)
		isOwn := r.isDeed(word, call) || slices.Contains(own, base) || base == "돈"
		return !isPlain || !is(tail, nounTail) || !isOwn
	})
}

// figuresWithin reports whether the call has every number that a clause gives.
func (r *parser) figuresWithin(clause string, call grammar.Call) bool {
	own := r.Figures(grammar.Join(r.stated(call)...))
	return !slices.ContainsFunc(r.Figures(reduce(clause)), func(f grammar.Figure) bool { return f.Value == "" || !slices.Contains(own, f) })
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
		return unicode.In(r, unicode.L, unicode.M, unicode.N, unicode.Z) || strings.ContainsRune(`,.!:-"“”👍£`, r)
	}
	isFace := func(r rune) bool { return strings.ContainsRune("ㅋㅎㅠㅜㅡ", r) }
	return strings.Contains(typed, "..") || strings.ContainsFunc(strings.ReplaceAll(typed, "ㅇㅋ", ""), isFace) ||
		strings.ContainsFunc(typed, func(r rune) bool { return !isPlain(r) })
}
