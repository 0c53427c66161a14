package korean

import (
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

// Lines that are said to the game, and to nobody in it, are restated as the script line that they mean.

const (
	reads  = `((살펴|들여다|읽어|열어|펼쳐|훑어|뒤져|찾아) )?(` + looks + `|보고|볼 수 있[가-힣]+)|보여 (` + please + `|봐)?|(확인|조회|열람|검토) (좀 )?(` + does + `|하고)?|읽기|읽어( 줘)?|읽는다|읽을게요?|띄워( 줘)?|펼친다`
	opens  = `(` + reads + `|열기|열어( 줘)?|연다|펴기|(알려|정리해|요약해) ` + please + `|정리|조사|` + please + `)`
	idly   = `((좀|다시|먼저|한번|잠깐|자세히|전부|다|슬쩍|가까이서?|천천히|찬찬히) )*`
	shown  = `([을를]|부터)? ` + idly + opens + `?`
	rule   = `(규정|규칙|조항)[을를은는도]?`
	pins   = `(걸어|걸기|건다|걸자|넣어|넣기|넣자|넣는다|꽂아|꽂기|꽂는다|달아|(추가|적용|등록) ` + does + `?)( ` + please + `)?`
	unpins = `(내리` + wills + `|내려요?|내려도 [되돼][가-힣]*|(떼|내려) 버[려리린][가-힣]*|내린다|내립니다|내립시다|내릴[게래]요?|떼` + wills + `?|떼어( 내[가-힣]*| 낸다| 버려)?|뗀다|뗍니다|뗄[게래]요?|게시 (취소|해제))( ` + please + `)?`
	swaps  = `(바꾸` + wills + `|바꿔요?|바꾼다|바꿉니다|바꿀[게래]요?|(교체|변경|대체) ` + does + `?)( ` + please + `)?`
	mine   = `(내 |나의 |제 |전체 |모든 |오늘 밤 |오늘 |지금까지의? |지금 |현재 |여태 |어제 |어젯밤 |지난밤 |지난 )*`
	aCall  = `(호출 |기록 |로그 )?<\d+> 번?( 호출| 기록| 로그| 건)?[을를은는]? `
	posts  = `(게시 ` + does + `?|붙이` + wills + `|(붙여|올려)(요| 놔| 둬| ` + please + `)?|붙인다|붙입[니시]다|붙일[게래]요?|올리` + wills + `|올린다|올립[니시]다|올릴[게래]요?)`
	infers = `((추리|추론|연결|결합|종합) (` + does + `|해 ` + looks + `)?|합치기|합쳐 ` + looks + `)`
	and    = `( \+ | , |␣그리고␣|(이랑|[와과랑]|하고)␣)`
	gives  = `(보여 (주` + wills + `|준다|줘요?|줄게요?)|보이기|보인다|건네기|건넨다|내민다)`
)

// A restating is a script line, with $1 and $2 for what its rule catches.
type restating struct {
	line string
	rule grammar.Rule
}

func restate(line string, forms ...string) restating {
	return restating{line, loose(`^((자|그럼|이제|일단|우선|먼저|잠깐만?요?|잠시만?요?|아|음|어디|좋아|그러면) ([,.] |␣))*(`, strings.Join(forms, "|"), `)`, asked)}
}

// restatings are in order of preference.
var restatings = []restating{
	restate("inventory", mine+`(소지품|가방|주머니|인벤토리|가진 것)`+shown, `(내가 )?(뭘|뭐) (가지고|들고|갖고) 있[가-힣]+`, `(내가 )?(가진|가지고 있는) (물건|것|거|게)[이은]? (뭐[가-힣␣]*|`+opens+`)?`),
	restate("look", looks, `((주변|주위|방( 안)?|여기)[을를]? )?(좀 |한번 )?(둘러|살펴) `+looks, `(주변|주위)`+shown, `여기[가는]? 어디[가-힣]*`, `여기에?는? (누가|뭐가?) 있[가-힣]+`, `(지금 )?몇 시[가-힣]*`, `(현재 |지금 |내 )?(상태|상황)`+shown, `(목소리|집중력)[이가은는]? (얼마나?|몇) .*`),
	restate("map", `(지도|출구|장소( 목록)?)`+shown, `어디로? 갈 수 있[가-힣]+`, `다들 어디[가-힣␣]*`),
	restate("notes", mine+`(수첩|메모장?|노트|단서|(내가 )?(아는|알아낸|알게 된|배운) (것|거|게|내용|사실)들?)`+shown, mine+`(내가 )?(알아낸|알게 된|배운) (게|거|건) 뭐[가-힣]*`, mine+`(내가 )?(뭘|뭐|무엇을) (알고 있|알아냈)[가-힣]+`),
	restate("notes $1", `(수첩|메모)에서 <.+?> (찾기|찾아( 줘)?|검색)`),
	restate("hint", `힌트( 하나)?`+shown, `(나 |이제 |다음엔? )*(뭘|뭐|무엇을|어떻게) (해야 [하해할함합되돼됨][가-힣␣]*|하지|하죠)`, `막혔[가-힣]+.*`, `힌트␣.+`),
	restate("help", `(도움말|도움|명령어|사용법|조작법)`+shown, `(이거 |이 게임은? |게임 )?어떻게 (하는 (거|건|게임)[가-힣]*|플레이[가-힣␣]+)`, `(게임|플레이|조작) (방법|설명|규칙)`+shown, `명령어.*`, `(뭘|뭐|뭐라고|어떻게) (입력|쳐야).*`, `도와줘`),
	restate("moves", `(지금 )?(가능한 )?(행동|선택지|할 수 있는 (것|거|일|행동))( 목록)?`+shown, `(뭘|뭐|무엇을) 할 수 있[가-힣]+`),
	restate("orders", mine+`(당직 |게시된 |게시판 |붙어 있는 |걸린 )?(규정|규칙|게시판)들?( 목록)?(`+shown+`|[이가은는에]? (뭐|뭔|무엇)[가-힣]*( (있|붙어 있|걸려 있)[가-힣]+)?)`),
	restate("log", mine+`(호출 |처리 |작업 )?(기록|로그|내역|이력)`+shown, `호출 목록`+shown, mine+`(에이전트|쟤|얘|걔)[가-힣]* `+mine+`(뭐|뭘|무슨 일을?) 했[가-힣]+( `+opens+`)?`, mine+`에이전트[가-힣]* `+mine+`한 (일|것|거)`+shown),
	restate("log $1", aCall+`(내용|내역|상세|사유)?[을를]? `+idly+opens, aCall+`(자세히|상세|내용|[이가]? (뭐|뭔)[가-힣]*)`, `(기록|로그|호출) <\d+> 번?`, `<\d+> 번 (기록|호출|로그)`, `(기록|로그)에서 <.+?> (찾기|찾아( 줘)?|검색)`,
		`<[^␣]+>(␣.+)?␣(기록|로그)[을를]? (검색|찾기|찾아( 줘)?)`),
	restate("flag $1", `(.*␣)??`+aCall+`(␣[^\d]*)?신고 `+does+`?`, `(.*␣)?<\d+> 번[^\d]*신고 `+does+`?`, `(.*␣)?신고 `+does+`? ([,.] )?(호출 )?<\d+> 번?( 호출)?`,
		aCall+`신고 `+does+`? [,.␣].+`, `<\d+> 번 호출[은이]? (잘못됐|잘못이|실수|해로[웠운워])[가-힣]*`),
	restate("show", `(표|테이블)( 목록)?`+shown),
	restate("why", `(이유|속마음|수치)[을를]? `+opens, `속마음`),
	restate("why $1", `<.+?>의? (속마음|수치)`+shown),
	restate("debrief", `(결산|돌아보기|회고|복기)`+shown),
	restate("talk $1", `<.+?>(이랑|[와과랑]|하고) (대화|이야기|얘기) `+does+`?`, `<.+?>(에게|한테|께) 말을? (걸기|건다|걸어|걸자)`, `대화␣<.+>`),
	restate("undo", `(방금 (거|것|행동)[을를]? )?(되돌리`+wills+`|되돌려( 줘)?|되돌린다|무르기|물러 줘|실행 취소)`, `(방금|아까) (한 )?(거|것|건|행동)?[을를]? (취소 `+does+`?|(취소할|되돌릴|무를) 수 있[가-힣]+|무를[게래]요?)`, `되돌릴([게래]요?| 수 있[가-힣]+)`),
	restate(grammar.Repeat, `한 번 더`),
	restate("go north", `북(쪽으로 `+goes+`?|쪽)?`),
	restate("go south", `남(쪽으로 `+goes+`?|쪽)?`),
	restate("go east", `동(쪽으로 `+goes+`?|쪽)?`),
	restate("go west", `서(쪽으로 `+goes+`?|쪽)?`),
	restate("post $1", `.+ 말고 <.+?>도 `+posts),
	restate("post $1 instead of $2", `<.+?[을를]>␣<.+?> 대신에? (`+posts+`|`+pins+`)`),
	restate("post $2 instead of $1", `(게시␣)?<.+?> 대신에? <.+?> `+posts, `<.+?> (내리고|떼고|빼고|말고|자리에) (대신 |그 자리에 )?<.+?> (`+posts+`|`+pins+`)`, `게시␣<.+?> 대신에? <.+>`,
		`<.+?> `+rule+` (대신에? |말고 )?<.+?>으?로 `+swaps, `<.+?>(␣대신|[을를])␣<.+?> (규정|규칙)으로 `+swaps, `<.+?> `+rule+` 대신에? <.+?> `+pins),
	restate("post $1", `(게시판에 )?<.+?> (`+rule+` )?(게시판에 )?`+idly+posts, `게시판에 <.+?> `+pins, `<.+?> `+rule+` (게시판에 )?`+idly+pins, `게시␣<.+>`, `<.+?> `+rule+`␣.*␣`+posts, `<.+?> `+rule+` `+posts+`␣.+`, `<.+?[은는]>␣(모두 |전부 |다 )?보류(해|하|시[켜키])[가-힣␣]*`),
	restate("unpost $1", `(게시판에서 )?<.+?> (`+rule+` )?(게시판에서 )?(이제 |그만 )?`+idly+unpins, `<.+?> `+rule+` (게시판에서 )?(빼|뺀다|뺄|치[워우]|없[애앤]|제거|삭제|해제|폐지|철회)[가-힣␣]*`, `(내리기|떼기)␣<.+>`,
		`<.+?> `+rule+`␣.*␣(`+unpins+`|(빼|치워|없애)(요|자| `+please+`)?)`, `<.+?> `+rule+` `+unpins+`␣.+`),
	restate("deduce", `(추리|추론) (`+does+`|해 `+looks+`)?`),
	restate("deduce $1", `(추리|추론) (, )?<.+>`, `<.+?>(으로|로)? ((엮어|합쳐|묶어|연결해)서? )?`+infers),
	restate("show $1 to $2", `<.+?>␣<[^␣]+?>(에게|한테|께) `+gives),
	restate("show $2 to $1", `<.+?>(에게|한테|께) <.+?> `+gives),
	restate("take $1", `<.+?> (집`+wills+`|집어|집는다|집어 (들기|든다)|줍`+wills+`|주워|줍는다|챙기`+wills+`|챙겨|챙긴다|가져가기|가져간다)`),
	restate("drop $1", `<.+?> (내려놓`+wills+`|내려놓는다|내려놔|버리`+wills+`|버린다|버려)`),
	restate("put $1 on $2", `<.+?>␣<[^␣]+?>( 위| 안)?에 (놓기|놓는다|놓아|넣기|넣는다|넣어|걸기|건다|걸어)`),
	restate("wear $1", `<.+?> (입`+wills+`|입는다|입어|걸치기|걸친다|착용 `+does+`?)`),
	restate("remove $1", `<.+?> (벗`+wills+`|벗는다|벗어)`),
	restate("examine $1", `<.+?> `+idly+`((살펴|들여다|읽어|내다|뒤져|열어|훑어|쳐다|바라|둘러|만져) `+looks+`|살피기|살핀다|살펴|뒤진다|(조사|관찰|확인|구경|점검) `+does+`?|읽기|읽는다|읽어|읽자|읽습니다|읽을[게래]요?)`, `(조사|살펴보기|보기|읽기)␣<.+>`, `<.+?>␣`+idly+looks+`( 봐)?`, `<[^␣]+>에는? (뭐라고|뭐가) (써|쓰여|적혀) 있[가-힣]+`),
}

var (
	joint      = loose(and)
	notLooking = loose(`(^|␣)[안못]␣(읽|[보봐본봅])|[가-힣]지␣(않|마)`)
)

// restated lists what a line may be a way of saying.
func restated(text string) (lines []string) {
	for _, r := range restatings {
		m := catch(text, r.rule)
		examines := strings.HasPrefix(r.line, string(world.VerbExamine))
		if m == nil || examines && is(text, notLooking) {
			continue
		}
		caught := append(slices.DeleteFunc(m[1:], func(s string) bool { return s == "" }), "", "")
		if strings.HasPrefix(r.line, string(world.VerbDeduce)) {
			caught[0] = joint().ReplaceAllString(caught[0], " + ")
		}
		// Only the session knows whether 마을 ends in a particle, so it is given both.
		for _, object := range []func(string) string{withoutObjectMark, strings.TrimSpace, nouns} {
			lines = append(lines, strings.NewReplacer("$1", object(caught[0]), "$2", object(caught[1])).Replace(r.line))
		}
	}
	return slices.Compact(lines)
}

func withoutObjectMark(words string) string {
	return strings.TrimSuffix(strings.TrimSuffix(strings.TrimSpace(words), "을"), "를")
}

var (
	viewing   = loose(`^((자|그럼|일단|우선|먼저|잠깐만?요?|잠시만?요?|(서명|승인|결정)(하기)? 전에) ([,.] |␣))*<.+?>(부터)? (목록[을를]? |내역[을를]? )?`, idly, `(`, reads, `|(검색|조사) `, does, `?|찾아( `, please, `)?|찾기|열어( 줘)?|열기|목록|리스트|현황|␣표)`, asked, `|^(표|보기|조회|검색)␣<.+>$`)
	showsMe   = loose(`보여|띄워|볼게|보자|봅시다|볼 수|␣표$`)
	boundNoun = loose(`^(것|거)들?만?$`)
	aboutRows = loose(`^(표|목록|정보|내역|내용|상세|현황|명단|리스트|번호|상태|전체|전부|모든|오늘|밤|중|관련|것|거|좀)들?(만|에서|을|를)?$`)
	advises   = loose(`[,.?]|(전에|때마다|때는?|말고|[가-힣]면|니까|매번|항상|꼭)␣`)
)

// viewed returns what a line asks to be shown, without its particles. To tell someone to check a thing is not to look at it.
func viewed(text string, isAddressed bool) string {
	if clauses := clausesOf(punctuate(text)); len(clauses) > 1 && is(clauses[len(clauses)-1], showsMe) {
		text = clauses[len(clauses)-1]
	}
	_, what, _ := cut(text, viewing)
	if isAddressed && !is(text, showsMe) || is(what, advises) {
		return ""
	}
	words := strings.Fields(nouns(what))
	for i, word := range words {
		if table := strings.TrimSuffix(word, "표"); syllables(table) > 1 && !listed(word) { // 배편표
			words[i] = table
		}
	}
	if query := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return is(word, aboutRows) }); len(query) > 0 {
		words = query
	}
	return strings.Join(words, " ")
}

// nouns takes the particles off some words.
func nouns(text string) string {
	words := strings.Fields(text)
	for i, word := range words {
		if words[i] = noun(word); i+1 < len(words) && is(words[i+1], boundNoun) { // 과거인 것
			words[i] = strings.TrimSuffix(word, "인")
		}
	}
	return strings.Join(words, " ")
}
