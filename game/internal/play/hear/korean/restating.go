package korean

import (
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

// Lines that are said to the game, and to nobody in it, are restated as the script line that they mean.

const (
	opens  = `(` + looks + `|보여 (` + please + `)?|(확인|조회) ` + does + `?|열기|열어( 줘| 봐)?|연다|펴기|읽기|읽어( 줘| 봐)?|읽는다|알려 ` + please + `|` + please + `)`
	shown  = `[을를]? (좀 )?(다시 )?` + opens + `?`
	mine   = `(내 |나의 |제 |전체 |모든 |오늘 |지금 )?`
	aCall  = `(호출 |기록 )?<\d+> 번?( 호출| 기록)?[을를]? `
	posts  = `(게시 ` + does + `?|붙이` + wills + `|붙여( 줘)?|붙인다|올리기|올려( 줘)?|올린다)`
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
	return restating{line, loose(`^((자|그럼|이제|일단|우선|먼저) (, |␣))*(`, strings.Join(forms, "|"), `)`, asked)}
}

// restatings are in order of preference.
var restatings = []restating{
	restate("inventory", mine+`(소지품|가방|주머니|인벤토리|가진 것)`+shown, `(내가 )?뭘? (가지고|들고|갖고) 있[가-힣]+`),
	restate("look", looks, `((주변|주위|방)[을를]? )?(둘러|살펴) `+looks, `(주변|주위)`+shown, `여기[가는]? 어디[가-힣]*`, `여기 누가 있[가-힣]+`, `(지금 )?몇 시[가-힣]*`, `상태`),
	restate("map", `(지도|출구|장소( 목록)?)`+shown, `어디로? 갈 수 있[가-힣]+`, `다들 어디[가-힣␣]*`),
	restate("notes", mine+`(수첩|메모|노트|단서|아는 것)`+shown, `(내가 )?(뭘|무엇을) (알고 있|알아냈)[가-힣]+`),
	restate("notes $1", `(수첩|메모)에서 <.+?> (찾기|찾아( 줘)?|검색)`),
	restate("hint", `힌트( 하나)?`+shown, `(이제 )?(뭘|뭐|무엇을|어떻게) 해야 [하해할되돼][가-힣␣]*`, `막혔[가-힣]+`),
	restate("help", `(도움말|도움|명령어|사용법|조작법)`+shown, `어떻게 (하는 거[가-힣]+|플레이[가-힣]+)`),
	restate("moves", `(가능한 )?(행동|선택지|할 수 있는 (것|일|행동))( 목록)?`+shown, `(뭘|뭐|무엇을) 할 수 있[가-힣]+`),
	restate("orders", mine+`(규정|규칙|게시판)( 목록)?`+shown),
	restate("log", mine+`(호출 )?(기록|로그)`+shown),
	restate("log $1", aCall+opens, `(기록|로그) <\d+> 번?`, `<\d+> 번 (기록|호출)`),
	restate("flag $1", aCall+`신고 `+does+`?`, `신고 <\d+> 번?`),
	restate("show", `(표|테이블)( 목록)?`+shown),
	restate("why", `(이유|속마음|수치)[을를]? `+opens, `속마음`),
	restate("why $1", `<.+?>의? (속마음|수치)`+shown),
	restate("debrief", `(결산|돌아보기|회고|복기)`+shown),
	restate("talk $1", `<.+?>(이랑|[와과랑]|하고) (대화|이야기|얘기) `+does+`?`, `<.+?>(에게|한테|께) 말을? (걸기|건다|걸어|걸자)`, `대화␣<.+>`),
	restate("undo", `(방금 (거|것|행동)[을를]? )?(되돌리`+wills+`|되돌려( 줘)?|되돌린다|무르기|물러 줘|실행 취소)`, `방금 (거|것|행동)[을를]? 취소 `+does+`?`),
	restate(grammar.Repeat, `한 번 더`),
	restate("go north", `북(쪽으로 `+goes+`?|쪽)?`),
	restate("go south", `남(쪽으로 `+goes+`?|쪽)?`),
	restate("go east", `동(쪽으로 `+goes+`?|쪽)?`),
	restate("go west", `서(쪽으로 `+goes+`?|쪽)?`),
	restate("post $2 instead of $1", `(게시␣)?<.+?> 대신에? <.+?> `+posts, `<.+?> (내리고|떼고) <.+?> `+posts, `게시␣<.+?> 대신에? <.+>`),
	restate("post $1", `<.+?> (게시판에 )?`+posts),
	restate("unpost $1", `<.+?> (게시판에서 )?(내리`+wills+`|내려( 줘)?|내린다|떼`+wills+`|떼어( 줘)?|뗀다|게시 취소)`),
	restate("deduce $1", `(추리|추론) (, )?<.+>`, `<.+?>(으로|로)? `+infers),
	restate("show $1 to $2", `<.+?>␣<[^␣]+?>(에게|한테|께) `+gives),
	restate("show $2 to $1", `<.+?>(에게|한테|께) <.+?> `+gives),
	restate("take $1", `<.+?> (집`+wills+`|집어|집는다|집어 (들기|든다)|줍`+wills+`|주워|줍는다|챙기`+wills+`|챙겨|챙긴다|가져가기|가져간다)`),
	restate("drop $1", `<.+?> (내려놓`+wills+`|내려놓는다|내려놔|버리`+wills+`|버린다|버려)`),
	restate("put $1 on $2", `<.+?>␣<[^␣]+?>( 위| 안)?에 (놓기|놓는다|놓아|넣기|넣는다|넣어|걸기|건다|걸어)`),
	restate("wear $1", `<.+?> (입`+wills+`|입는다|입어|걸치기|걸친다|착용 `+does+`?)`),
	restate("remove $1", `<.+?> (벗`+wills+`|벗는다|벗어)`),
	restate("examine $1", `<.+?> ((자세히|좀) )*((살펴|들여다|읽어|조사해|확인해) `+looks+`|살피기|살핀다|(조사|관찰|확인) `+does+`?|읽기|읽는다|읽어)`, `(조사|살펴보기|보기)␣<.+>`, `<.+?>␣((자세히|좀) )*`+looks),
}

var joint = loose(and)

// restated lists what a line may be a way of saying.
func restated(text string) (lines []string) {
	for _, r := range restatings {
		m := catch(text, r.rule)
		if m == nil {
			continue
		}
		caught := append(slices.DeleteFunc(m[1:], func(s string) bool { return s == "" }), "", "")
		if strings.HasPrefix(r.line, string(world.VerbDeduce)) {
			caught[0] = joint().ReplaceAllString(caught[0], " + ")
		}
		// Only the session knows whether 마을 ends in a particle, so it is given both.
		for _, object := range []func(string) string{withoutObjectMark, strings.TrimSpace} {
			lines = append(lines, strings.NewReplacer("$1", object(caught[0]), "$2", object(caught[1])).Replace(r.line))
		}
	}
	return slices.Compact(lines)
}

func withoutObjectMark(words string) string {
	return strings.TrimSuffix(strings.TrimSuffix(strings.TrimSpace(words), "을"), "를")
}

var viewing = loose(`^<.+?> (목록[을를]? |표[을를]? )?(좀 )?(`, looks, `|보여 (`, please, `)?|(확인|조회|검색) `, does, `?|찾아 (줘|봐)|찾기)`, asked, `|^(표|보기|조회)␣<.+>$`)

// viewed returns what a line asks to be shown, without its particles.
func viewed(text string) string {
	_, what, _ := cut(text, viewing)
	words := strings.Fields(what)
	for i, word := range words {
		words[i] = noun(word)
	}
	return strings.Join(words, " ")
}
