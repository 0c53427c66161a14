package prose

import "testing"

func TestAPassageIsFilledAndItsParticlesAgree(t *testing.T) {
	passages := Passages{"ko": "{1}이(가) {0}을(를) ‘{2}’(으)로", "en": "{{0} is {0} {1}(s), {{{2}} {3}"}
	for id, want := range map[string]string{"ko": "Wim이 9,002를 ‘서울’로", "en": "{0} is 9,002 Wim(s), {서울} {3}"} {
		if got := passages.Word(nil, id+` 9002 "Wim" ="서울"`); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
