package lang

import (
	"testing"
	"testing/fstest"

	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

func TestAParticleAgreesWithTheWordBeforeIt(t *testing.T) {
	for want, words := range map[[2]string][]string{
		{"가", "로"}: {
			"민서", norm.NFD.String("민서"), "2", "1,004", "59", "3,000,000,000,000", "14:00", "30%",
			"Ada", "Acme", "Kate", "Mark", "Peter", "Ruth", "José", "CFO", "B", "INV-12", "“민서”", "(민서)", "민서 (3명)", "민서?",
		},
		{"이", "으로"}: {
			"은행", norm.NFD.String("은행"), "0", "3", "16", "20", "51,000,000", "14:32", "09:05",
			"Wim", "Jane", "Jerome", "King", "Jack", "Pip", "Matt", "Bob", "IBM", "n", "‘은행’", "「은행」", "송금 (금액 (원) 2)",
		},
		{"이", "로"}: {"서울", norm.NFD.String("서울"), "1", "17", "1,008", "Bill", "Dale", "Noble", "URL", "HR"},
	} {
		for _, word := range words {
			if got := [2]string{Agree(word, "이(가)"), Agree(word, "(으)로")}; got != want {
				t.Errorf("%s takes %s, not %s", word, want, got)
			}
		}
	}
}

func TestEachWayToWriteAParticle(t *testing.T) {
	for written, want := range map[string][2]string{
		"이(가) 와요": {"이 와요", "가 와요"}, "가(이)": {"이", "가"}, "(이/가)": {"이", "가"}, "(이)가": {"이", "가"},
		"은(는)": {"은", "는"}, "는(은)": {"은", "는"}, "을(를)": {"을", "를"}, "(를/을)": {"을", "를"},
		"와(과)": {"과", "와"}, "과(와)는": {"과는", "와는"}, "아(야)!": {"아!", "야!"},
		"(으)로는": {"으로는", "로는"}, "으로(로)": {"으로", "로"}, "로(으로)": {"으로", "로"},
		"이에요(예요).": {"이에요.", "예요."}, "예요(이에요)": {"이에요", "예요"}, "(이)에요": {"이에요", "예요"}, "(이)었다": {"이었다", "였다"},
		"(이)라고": {"이라고", "라고"}, "이라고(라고)": {"이라고", "라고"}, "”은(는)": {"”은", "”는"}, norm.NFD.String("을(를)"): {"을", "를"},
	} {
		if got := [2]string{Agree("은행", written), Agree("민서", written)}; got != want {
			t.Errorf("%s gives %q, not %q", written, got, want)
		}
	}
}

func TestWhatIsNoParticleOrCannotBeJudgedStays(t *testing.T) {
	for _, c := range [][2]string{
		{"Ada", "(s) left"}, {"Ada", " 이(가)"}, {"민서", "이(가"}, {"민서", "(서기)"}, {"민서", "(예/아니요)"}, {"민서", "에게"}, {"민서", ""},
		{"", "이(가)"}, {"?", "이(가)"}, {"倉庫", "을(를)"},
	} {
		if got := Agree(c[0], c[1]); got != c[1] {
			t.Errorf("after %q, %q became %q", c[0], c[1], got)
		}
	}
}

func TestAMessagesParticlesAgreeAndAValuesAreLeftAlone(t *testing.T) {
	p := New(language.Korean, fstest.MapFS{"t.yaml": {Data: []byte(`says: "{who}이(가) “{words}”(이)라고 {sum}을(를)"`)}})
	got := p.Print(M("t.says", Text("who", "Wim"), Text("words", "을(를) 써"), Number("sum", 1002)))
	if want := "Wim이 “을(를) 써”라고 1,002를"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDaysAreCountedWithTheirOwnCounter(t *testing.T) {
	p := New(language.Korean, fstest.MapFS{"t.yaml": {Data: []byte(`over: "{n}번째 {day}이(가) 끝났고, 다음 {day}"`)}})
	for day, want := range map[string]string{"날": "2일째가 끝났고, 다음 날", "회의": "2번째 회의가 끝났고, 다음 회의"} {
		if got := p.Print(M("t.over", Int("n", 2), Text("day", day))); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
