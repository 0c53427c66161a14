package korean

import (
	"strings"
	"sync"
	"unicode"
)

func isHangul(r rune) bool { return unicode.Is(unicode.Hangul, r) }

const (
	// silentWords only carry an ending or soften a line, and are not compared at all.
	silentWords = `좀 제발 혹시 그냥 것 거 건 게 걸까 겁 수 줄 주 줘 주시 드리 하 해 되 돼 한 할 합 된 될 싶 이 그 저 은 는 을 를 요 대해 대하 대한 관해 관하 관한 정말 진짜 아주 너무 당장 어서 빨리 얼른 바로`
	glueWords   = `있 나 내 난 제 전 저희 우리 너 네 넌 당신 자네 그거 그것 그건 그게 이거 이것 이건 이게 저거 여기 거기 그런 이런 그렇 그래 그럼 그리고 그래서 근데 그런데 하지만 지금 이제 아직 벌써 이미 또 다 더 잘 꼭 ` +
		`뭐 뭔 뭘 무엇 무슨 어떤 어떻 어때 어떠 왜 언제 어디 누구 누가 얼마 얼마나 몇 같 때 때문 중 보 봐 일 데 적 쪽 가 오 와`
)

var (
	silent = set(silentWords)
	glue   = set(glueWords + " " + silentWords)
)

// synonyms has a line for each sense, in stems. A word alone is listed so that its last syllable is not taken for a suffix.
const synonyms = `닫 닫히 잠그 폐쇄 차단|열 열리 개방 연|보내 송금 이체 부치 전송|지불 지급 결제 치르 치러 납부 갚|옮기 돌리|돈 자금 금액 현금|값 대금 비용 요금|빚 부채 외상|` +
	`고장 망가지 부서지 파손|금 균열 갈라지 깨지|걸리 걸 끼이 엉키|고치 수리|교체 바꾸 바꿔 갈아끼우 끼우 설치 장착|시험 테스트 점검 검사|연기 미루 미뤄지 늦추|` +
	`대피 피난 피신|부르 불러 호출|연락 전화 통화|가져오 가져 갖|데려오 데려 데리|예비 여분 스페어|연료 기름 경유 디젤|배 선박 보트 어선|바다 바닷물|홍수 침수 범람 물난리|` +
	`마을 동네 주민|사람 인간|아이 애 어린이|동생 여동생 남동생 누이|아내 부인 마누라|환자 병자|병원 진료소 의원 보건소|병상 침대|사무소 사무실|부두 선창 선착장|` +
	`기록 일지 로그|장부 원장|서명 사인|규정 규칙 지침|증거 근거 증명|비밀 기밀|거짓말 거짓 속이|가짜 위조 사기|잘못 탓 책임 실수|틀리 엉터리|맞 옳 정확|믿 신뢰|알 압 아시|모르 몰라 몰랐 모릅|` +
	`기억 생각나|잊 깜빡 까먹 빼먹|반복 되풀이 루프|같은 똑같 동일|오늘 금일|내일|어제|밤 저녁|아침|하루 날|일정 계획 스케줄 예정|시간 시각|업무 임무 역할|` +
	`괜찮 멀쩡 정상 안전 무사|위험 위태|충분 넉넉|부족 모자라 바닥나 바닥 떨어지 비|많|적은|높 올라가 오르 올라|낮 내려가|늦|빠르 일찍|크 커 큰|작|걱정 불안 염려|무섭 무서우 두렵|` +
	`삭제 지우 없애|복구 복원 되살리|백업|중단 중지 멈추 정지 그만|시작 개시|취소|금지|승인 허락 허가|거절 거부|해고 자르 잘리|돕 도우 도와 도움|숨기 감추|찾|만들|쓰 써 사용|받|넣|빌리|` +
	`말 이야기 얘기|이유 까닭 원인|상태 상황|문제|회의|창고|사고|신고|보고|경고|재고|금고|광고|최고|온도|속도|정도|지도|해도|도로|평가|휴가|추가|국가|결과|효과|사과|의자|상자|숫자|모자|혼자|기계|무게|가게|편지|메시지|문서|순서|계좌|나이|차이|종이|길이|높이|하나|물|문|불|길|집|손|눈|차|책|표|강|산소|여유`

const opposites = `닫 열|충분 부족|높 낮|늦 빠르|크 작|괜찮 위험|맞 틀리|기억 잊|시작 중단|승인 거절|삭제 복구|알 모르`

type kinship struct{ sense, opposite map[string]string }

var kin = sync.OnceValue(func() kinship {
	k := kinship{map[string]string{}, map[string]string{}}
	for group := range strings.SplitSeq(synonyms, "|") {
		words := strings.Fields(group)
		for _, word := range words {
			k.sense[word] = words[0]
		}
	}
	for pair := range strings.SplitSeq(opposites, "|") {
		a, b, _ := strings.Cut(pair, " ")
		k.opposite[a], k.opposite[b] = b, a
	}
	return k
})
