package korean

import (
	"strings"

	"countersign/game/internal/play/hear/grammar"
)

const (
	// does is the ways to end 하다 that a player uses of their own move.
	does = `(하기|해|해요|해라|하자|한다|합니다|합시다|할게요?|할래요?|하겠다|하겠어요?|하겠습니다|하고 싶[가-힣]+|해 (줘요?|주세요)|해야겠[가-힣]+|해야지|함|하세요|하죠|하십시오|해 봐야[가-힣]+|해 (보자|볼게요?|본다|봅니다|보기|볼까))`
	// wills is the same for a stem that ends in a vowel and does not change.
	wills  = `(기|자|겠다|겠어요?|겠습니다|야겠[가-힣]+|야지|죠|고 싶[가-힣]+)`
	looks  = `(보` + wills + `|봐요?|본다|봅니다|봅시다|볼게요?|볼래요?|볼까요?|봄|봐야[겠지][가-힣]*)`
	goes   = `((돌아|올라|내려|들어|걸어|달려|건너|찾아|뛰어|따라|나)?(가` + wills + `?|가요|간다|갑니다|갑시다|갈게요?|갈래요?|갈까|감|가 ` + looks + `)|들르` + wills + `|들른다|들러( ` + looks + `)?|ㄱㄱ+|고고|(다녀|갔다|보고|둘러보고) (오` + wills + `|올게요?|온다|올까)|(이동|향|출발|복귀|방문) ` + does + `?)`
	please = `(줘요?|줄래요?|주(세요|십시오|시죠|게|라|겠[가-힣]+|시겠[가-힣]+|실래요)|(줄|주실) 수 (있|없)[가-힣]+|주(시)?면 (안 [돼되될][가-힣]*|좋겠[가-힣]+)|주(시)?지 않[가-힣]+)`
	asked  = `( \?)?$`
)

// frames give a line's act by its ending, and catch what it is about. The first that fits is used.
var frames = []struct {
	rule grammar.Rule
	act  grammar.Act
}{
	{loose(`^<.+?>에 (대|관)(해서?|하여|한)(␣.*|[가-힣]*( \?)?)$`), grammar.Asking},
	{loose(`^<.+?> (좀 )?((알려|설명( 좀)? 해|말( 좀)? 해|말씀( 좀)? 해|얘기해|이야기해|가르쳐|들려|브리핑 (좀 )?해) (`, please, `|봐요?|보세요)|(현황|상황) (좀 )?보고(해|하세요|해 `, please, `)?|궁금[가-힣]+|(설명|조언) (좀|부탁[가-힣]*)|알고 싶[가-힣]+|(얘기|이야기) (좀 )?(해 `, please, `|하자|해요))`, asked), grammar.Asking},
	{loose(`^<.+?[는다]> (거|것|걸|건) (알아요?|아세요|아십니까|알고 있[가-힣]+|알았어요?) \?$`), grammar.Telling},
	{loose(`^<.+?>(쪽으로|으로|로|에|까지) (다시 |좀 |잠깐 |한번 )*`, goes, `$|^<.+?>␣(좀 )?`, goes, `$|^(이동|가기|가자) (, )?<.+>$`), grammar.Going},
	{loose(`^<[^␣]+(␣[^␣]+)??>(으로|로|에)?␣가서␣.*(야지|야겠[가-힣]+|-ㄹ게요?|-ㄹ래요?|자|-ㄴ다|기|볼까)$|^.+러␣<[^␣]+?(␣[^␣]+?)??>으?로$`), grammar.Going},
	{loose(`^<.+?> `, please, asked, `|^<.+?> 부탁[가-힣]*$`), grammar.Requesting},
}

var (
	preamble = loose(`^((아|어|음|자|저기요?|있잖아요?|잠깐만?요?|안녕하세요|안녕|네|예|아니요?|죄송하지만|미안하지만|(둘 다 |셋 다 |다들 |모두 |잘 |내 말 )*들어( 봐요?| 보세요|요)?|알아 둬요?) [,.] |(잘 들어|알아 둬|명심해|조심해)␣|(그럼|그러면|그런데|근데|그리고|그래서|사실은?|혹시)␣)+`)

	// What a player says or means to do before setting off.
	scene = loose(`^.*([,.]|[가-힣]러|니까|으니|[하보먹시치놓내들]고|[아어해]서)␣`)

	enquires = loose(`\?$|(-ㅂ니까|나요|-ㄴ가요?|-ㄹ까요?|[가-힣]냐|(-ㅆ|[없하되])[니나]|는지요?|건지요?|거 맞(지|죠)|어때요?|어쩌[고죠지]요?)$|`,
		`(^|␣)(왜|뭐[가-힣]*|뭔[가-힣]*|뭘|무슨|무엇[가-힣]*|어떻[가-힣]+|어떡[가-힣]+|어떤[가-힣]*|어때|어땠[가-힣]+|어떠[가-힣]+|어쩌다가?|어째서|어느|왜[요죠]|며칠[가-힣]*|누군[가-힣]+|언제[가-힣]*|어디[가-힣]*|어딨[가-힣]*|누구[가-힣]*|누가|얼마[가-힣]*|몇[가-힣]*)(␣[^,.]*)?$`)
	indefinite = loose(`(뭐든|뭔가|누군가|어딘가|어떻게든|얼마든|언제나|언제든|어디든|어디에도|누구나|누구도|누구든|얼마␣(안|없|못))[^?]*$|(^|␣)누가.*([^니]다|습니다|같아요?|놨어요?|거야|거예요|잖아요?)$|^뭐␣.*겠[죠지]요?$|[는은인]지␣([^?]*␣)?(확인[가-힣␣]*|보세요|봐|봤어요?|알아)$`)
	proposes   = loose(`(-ㄹ래요?|는 게 어때요?|면 안 (될까요?|돼요?|되나요)) \?$`)
	urges      = loose(`(세요|십시오|-ㅂ시다|시죠|[아어해여]라|[하보가두우내닫열기오치루]자|야 (해요?|돼요?|합니다|됩니다|한다)|지 (마|마요|마라|말아요)|(^|␣)(닫아|열어|보내|불러|옮겨|끼워|가져와|데려와)요?|시켜요?)$`)
	intends    = loose(`(-ㄹ게요?|겠다|겠어요?|겠습니다|[하보내닫열치리우오키르주]기)$`)
	peers      = loose(`(살펴 |들여다 |둘러 |내다 |뒤져 |훑어 |[을를]␣)`, looks, `$|(조사|관찰|구경) `, does, `?$`)
	narrates   = loose(`-ㄴ다$`) // both "I shut it" and "it sticks"
	declares   = loose(`([다요죠야네대군]|-ㅆ[어음지]|없[어음]|잖아|거든|아님|더라|던데|[는은]데|같아|[이거]임|래|-ㅆ다고|다니까)$`)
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
			if place, _, _ := cut(about, scene); f.act == grammar.Going && place != "" {
				about = place
			}
			return about, f.act
		}
	}
	switch {
	case is(text, proposes):
		return text, grammar.Requesting
	case isQuestion(text):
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
	hasSubject = loose(`([^내제나저][이가은는]|[은는]|^너|^넌)␣`)
)

var (
	followsUp = loose(`^(왜요?|왜죠|어째서요?|그래서요?|그리고요?|(그게|그건|그거) (무슨|뭐|뭔|왜|어떻).*|무슨 (뜻|말|소리).*|(좀 )?더 (자세히|말해|얘기해|알려).*|자세히.*|계속 (말|얘기)?해.*|정말요?|진짜요?|확실해요?)`, asked)
	personal  = loose(`(^|␣)(누구(세요|야|예요|십니까|신가요)|당신[은이]?|너는|넌|자기 소개)`)
)

func isQuestion(text string) bool { return is(text, enquires) && !is(text, indefinite) }
