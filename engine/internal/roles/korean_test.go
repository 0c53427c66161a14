package roles

import "testing"

func TestKoreanNumeralsBecomeDigits(t *testing.T) {
	for text, want := range map[string]string{
		"네 시에 닫아": "4 시에 닫아", "열한시, 열두 시": "11시, 12 시", "한 시에": "1 시에", "둘은 받았어": "2은 받았어", "스무 통": "20 통",
		"구십 톤": "90 톤", "오 미터": "5 미터", "만 이천오백 원": "12500 원", "5만 원이야": "50000 원이야", "3천": "3000", "마흔다섯이요": "45이요",
	} {
		if got := inDigits(text); got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
	for _, text := range []string{"네, 시작해요", "네 생각은?", "문을 열 수 없어", "한 번 봐", "만일 그렇다면", "이 분이 오셨어", "둘러봐", "세상에", "천천히", "4.1미터"} {
		if got := inDigits(text); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}
