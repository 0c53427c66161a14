package korean

import (
	"cmp"
	"strconv"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
	"countersign/internal/rules"
)

// The moves that every story has are known by their whole wording, so that "기다려, 물이 차고 있어" does not pass the time.
const (
	lead    = `^((자|그럼|이제|일단|그냥|좋아|우선|그만|이만|나는|난|저는|여기서|좀|조금|잠깐|잠시|더|계속|다시|오늘은|그러면|이제는|가만히|조용히|앉아서|나도|저도|이번엔) (, )?)*`
	waits   = `(기다리` + wills + `|기다려요?|기다려 ` + looks + `|기다린다|기다립니다|기다립시다|기다릴게요?|기다릴래요?|기다림|대기 ` + does + `?|시간을? (좀 )?(보내` + wills + `?|보낸다|보냅니다|때우` + wills + `|때운다|넘기` + wills + `|넘겨|넘긴다)|넘기` + wills + `|넘겨( 줘)?|넘긴다|넘어 ` + goes + `|건너뛰` + wills + `?|건너뛴다|스킵|지켜 ` + looks + `)`
	thatDay = `어제|어젯밤|지난번|지난밤|저번|전날( 밤)?|\d{1,6} (일째|일 차|번째 (날|밤))`
	aTime   = `<(오늘 )?(오전|아침|새벽|오후|낮|저녁|밤)? ((\d+|` + natives + `) 시( 반| [^␣]+? 분)?( 정각|쯤)?|\d+:\d+)|정오|자정|저녁|해 질 녘>`
)

// stockPhrases has a row for each wording of a verb that needs no examples. What a rule catches is a time.
var stockPhrases = []struct {
	verb world.Verb
	rule grammar.Rule
}{
	{world.VerbQuestion, loose(`^질문|^(이유|설명|근거|사유|해명)[가-힣]*( 좀)?( `, please, `)?$|(이유|근거|사유)[를가]? (좀 )?(대|말|알려|설명)|(설명|해명)[을이]? (좀 )?(해|하|부탁|필요)|(말해|말씀해|알려|얘기해) (`, please, `|봐|보세요)|`,
		`궁금|이해가 안|(묻는다|물어본다|따진다|질문한다)$|\?␣`)},
	{world.VerbQuestion, enquires},
	{world.VerbSleep, loose(lead, `((잠을? )?(자`, wills, `|잔다|자요|잡니다|잡시다|잘게요?|잘래요?)|잠|잠들기|잠든다|취침|수면|잠이나 자[가-힣]*|(한숨|눈 좀) (자|붙)[가-힣]*|자러 `, goes, `|(.+␣)?자고 (다시|내일).*|(아침|내일|끝|다음 (날|밤))(까지|으?로) (쭉 |그냥 )?(`, waits, `|자`, wills, `|잔다|잘래요?|잘게요?)|잠자리에 (들`, wills, `|든다)|`,
		`(하루|오늘|근무|당직|(오늘 |이 |이번 )?밤)[을를은는]? (이만 |여기서 |그만 )?(여기까지|포기[가-힣]*|끝낼[게래]요?|끝내`, wills, `|끝낸다|마치`, wills, `|마친다|끝|(마무리|종료) `, does, `?)|퇴근 `, does, `?|다음 날(로 (넘어)?`, goes, `)?|내일까지 `, waits, `)$`)},
	{world.VerbWait, loose(lead, `((`, aTime, `(까지|로|[이가]? 될 때까지)|<[^␣]+ 시간( 반)?>(만| 동안)?) ((여기서|좀|더|그냥|쭉) )*)?`, waits, `$`)},
	{world.VerbWait, loose(lead, aTime, `(까지|[이가]? 될 때까지) (좀 )?(쉰다|쉬`, wills, `|쉴[게래]요?|있[는을][다게래]요?|진행)$`)},
	{world.VerbWait, loose(`^`, aTime, `까지$|^(다음( (호출|시간|건|거))?(으?로)?( `, goes, `| `, please, `)?|(계속( 진행)?|(일|근무|업무) 시작)( `, does, `)?)$`)},
	{world.VerbAgain, loose(lead, `((`, thatDay, `)(처럼|(이?랑|[와과]|하고) (똑같이|같이|같게)|( 한| 했던)? 대로|[을를])? )?(`, aTime, `까지 )?(어제처럼|어제대로|어젯밤처럼|똑같이|그대로|다시|반복|되풀이) (다시 |반복 |진행 )?`, does, `?( `, aTime, `까지)?$`)},
	{world.VerbAgain, loose(lead, `(`, thatDay, `)(처럼|( 한| 했던)? 대로|(이?랑|[와과]|하고) 똑같이) (`, aTime, `까지 )?((진행|반복) )?(`, does, `|`, goes, `)?$`)},
}

var dayNumber = loose(`<\d{1,6}> (일째|일 차|번째)`)

// stock lists the moves that a line is a stock phrase for.
func stock(text string, in grammar.Context) (moves []grammar.Stock) {
	for _, s := range stockPhrases {
		_, time, ok := cut(text, s.rule)
		if !ok || s.verb == world.VerbQuestion && is(text, enquires) && is(text, indefinite) {
			continue
		}
		move := world.Command{Verb: s.verb, Until: cmp.Or(readClock(in.Beats, time), readSpan(in.Now, time))}
		if _, day, ok := cut(text, dayNumber); ok && s.verb == world.VerbAgain {
			move.Day, _ = strconv.Atoi(day) // the rule takes only digits, and few
		}
		sure := time == "" || move.Until != ""
		if is(time, span) && move.Until == nextBeat(in) {
			move.Until = ""
		}
		moves = append(moves, grammar.Stock{Move: move, Sure: sure})
	}
	return moves
}

// nextBeat is the time that one wait would reach, or "".
func nextBeat(in grammar.Context) string {
	for i, beat := range in.Beats {
		if in.Now != nil && i+1 < len(in.Beats) && beat.String() == in.Now.String() {
			return in.Beats[i+1].String()
		}
	}
	return ""
}

const (
	hour world.Clock = 60
	noon             = 12 * hour
)

var (
	clockWords = loose(`^(오늘 )?<오전|아침|새벽|오후|낮|저녁|밤>? (<[^␣:]+?> 시 (<반>|<.+?> 분)?|<\d\d?>:<\d\d>)( 정각|쯤)?$`)
	span       = loose(`^<.+?> 시간 <반>?$`)
	dusk       = loose(`^(저녁|해 질 녘)$`)
	namedHours = map[string]string{"정오": "오후 12시", "자정": "오전 12시"}
)

// count reads a small whole number, in digits or in either kind of numeral.
func count(word string) (world.Clock, bool) {
	if n, ok := native(word); ok {
		return world.Clock(n), true
	}
	value := readNumber(unspaced(word))
	if value == nil || !value.IsInt() || value.Sign() < 0 || value.Num().BitLen() > 6 {
		return 0, false
	}
	return world.Clock(value.Num().Int64()), true
}

// readClock reads a time as it is spoken, or returns "".
func readClock(beats []world.Clock, spoken string) string {
	if len(beats) == 0 {
		return ""
	}
	if is(spoken, dusk) {
		return beats[len(beats)-1].String()
	}
	m := catch(cmp.Or(namedHours[spoken], spoken), clockWords)
	if m == nil {
		return ""
	}
	half, hourWord := m[1], cmp.Or(m[2], m[5])
	hours, isHour := count(hourWord)
	minutes, isMinute := count(cmp.Or(m[4], m[6], "0"))
	if m[3] != "" {
		minutes = hour / 2
	}
	if !isHour || !isMinute || hours > 23 || minutes >= hour {
		return ""
	}
	clock := hours*hour + minutes
	smallHours := half == "밤" && (hours == 12 || hours < 6)
	switch {
	case hours > 12, hourWord[0] == '0' && half == "":
	case half == "오전" || half == "아침" || half == "새벽" || smallHours:
		clock %= noon
	case half == "낮" && hours > 6:
	case half != "":
		clock = clock%noon + noon
	case rules.CrossesMidnight(beats):
		clock = rules.NightHour(beats, clock)
	case clock < min(beats[0], noon): // three is in the afternoon if the day begins after three in the morning
		clock += noon
	}
	return clock.String()
}

// readSpan reads "두 시간" as the time at which they end, or returns "".
func readSpan(now *world.Clock, spoken string) string {
	m := catch(spoken, span)
	if m == nil || now == nil {
		return ""
	}
	hours, ok := count(m[1])
	if !ok || hours == 0 || hours > 23 {
		return ""
	}
	end := *now + hours*hour
	if m[2] != "" {
		end += hour / 2
	}
	return (end % (2 * noon)).String()
}
