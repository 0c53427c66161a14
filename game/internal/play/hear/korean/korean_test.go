package korean

import (
	"iter"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

type vocabulary struct{ grammar.Grammar }

func (v vocabulary) Wordings() iter.Seq2[world.Kind, grammar.Phrase] {
	return func(yield func(world.Kind, grammar.Phrase) bool) {
		p, _ := v.Wording("압력계 밸브 손잡이를 닫아 주세요")
		yield(world.Tools, p)
	}
}

func testParser() grammar.Parser {
	g := New([]world.Person{{Thing: world.Thing{ID: "mina", Name: "미나"}}, {Thing: world.Thing{ID: "jun", Name: "준"}}})
	return g.Parser(vocabulary{g})
}

var atHold = grammar.Context{Held: grammar.Call{ID: "shut_valve", Name: "밸브 닫기", Wordings: []grammar.Phrase{"밸브 닫 ", "밸브 손잡이 닫 "}}, Beats: []world.Clock{9 * 60, 18 * 60}, Now: new(world.Clock(10 * 60))}

func each(list string) []string { return strings.Split(list, "|") }

func sureStock(r grammar.Parser, line string) world.Command {
	if all := r.Parse(line, atHold).Plain.Stock; len(all) > 0 && all[0].Sure {
		return all[0].Move
	}
	return world.Command{}
}

func TestFormsOfAWordShareAStem(t *testing.T) {
	for _, forms := range []string{
		"닫다 닫아 닫아요 닫습니다 닫았어요 닫는다 닫으세요 닫을게요 닫기", "걸리다 걸려 걸렸어요 걸립니다 걸린다 걸린",
		"대피 대피하다 대피해요 대피했습니다 대피시켜 대피합시다", "마을 마을을 마을이 마을에서는", "냉장고 냉장고가 냉장고에 냉장고예요",
	} {
		words := strings.Fields(forms)
		for _, word := range words {
			if stem(word) != stem(words[0]) {
				t.Errorf("%s is %s, and %s is %s", word, stem(word), words[0], stem(words[0]))
			}
		}
	}
}

func TestSpacingAndCompositionChangeNothing(t *testing.T) {
	r := testParser()
	want := r.Parse("미나, 밸브 손잡이를 닫지 마", atHold).Plain
	for _, line := range []string{"미나,밸브손잡이를닫지마", "미나야 밸브 손잡이 닫지마세요", norm.NFD.String("미나 씨, 밸브 손잡이를 닫지 마")} {
		if got := r.Parse(line, atHold).Plain; got.Phrase != want.Phrase || got.To != "mina" {
			t.Errorf("%s: %q to %q, not %q", line, got.Phrase, got.To, want.Phrase)
		}
	}
}

func TestEndingsGiveTheAct(t *testing.T) {
	r := testParser()
	for act, lines := range map[grammar.Act]string{
		grammar.Asking:     "밸브가 닫혔나요|밸브가 닫혔습니까|밸브 닫혔어?|밸브는 어디 있어|밸브에 대해 알려 줘|준에게 밸브를 물어본다",
		grammar.Telling:    "밸브가 닫혔어요|밸브가 닫혔습니다|밸브가 닫혔어|밸브가 샌다|준에게 밸브가 샌다고 말한다|벽에 금이 가요",
		grammar.Requesting: "밸브를 닫아 줘|밸브를 닫으세요|밸브를 닫아라|밸브 닫아 주실래요?|밸브를 닫아야 해요|준에게 밸브를 닫으라고 한다",
		grammar.Doing:      "밸브를 닫을게|밸브를 닫겠습니다|밸브를 닫는다|밸브 닫기",
		grammar.Going:      "창고로 가자|창고에 갑니다|창고로 이동",
	} {
		for _, line := range each(lines) {
			if got := r.Parse(line, atHold).Plain.Act; got != act {
				t.Errorf("%s: act %d, not %d", line, got, act)
			}
		}
	}
}

func TestNegation(t *testing.T) {
	r := testParser()
	for negative, lines := range map[bool]string{
		true:  "밸브 안 닫아|밸브 안닫아|밸브 못 닫아|밸브를 닫지 않았다|밸브를 닫지 못했다|밸브 닫지 마|밸브닫지마세요|밸브 닫으면 안 돼|밸브를 닫을 수 없다|밸브를 닫은 게 아니다",
		false: "밸브를 닫아|안전하게 밸브를 닫아|창고 안에서 닫아|밸브를 닫지 않으면 안 돼|밸브를 잘못 닫았다",
	} {
		for _, line := range each(lines) {
			c := r.Clauses(r.Parse(line, atHold).Plain.Phrase, world.Tools)[0]
			if c.Negative != negative || negative && c.Denied != "닫" {
				t.Errorf("%s: %+v", line, c)
			}
		}
	}
}

func TestAmounts(t *testing.T) {
	r := testParser()
	for said, want := range map[string]string{
		"300만": "3000000", "5천1백만 원을": "51000000", "삼백만": "3000000", "삼백만 원만": "3000000", "5,100만원": "51000000", "5천 1백만 원": "51000000",
		"300 만 원": "3000000", "1억 2천만": "120000000", "1.5억": "150000000", "만 원": "10000", "만 오천 원": "15000", "1,200을": "1200", "５００원만": "500",
		"여섯 통": "6", "열두 개를": "12", "이십오 원": "25", "3시에 500원": "500", "만일 500원": "500",
		"약 300만": "?", "300만 정도": "?", "300만쯤": "?", "300만 원 이상": "?", "500 더": "?", "1억 5천": "?", "5천 6천": "?", "1.000": "?", "1/2": "?", "5%": "?",
		"3~4만": "?", "500씩": "?", "두 배": "?", "삼사백만": "", "수백만": "", "천천히": "", "한번": "",
	} {
		var got []string
		for _, a := range r.Amounts(r.Parse(said+" 보내 줘", atHold).Plain.Phrase, grammar.Tool{}) {
			if got = append(got, "?"); a.Value != nil {
				got[len(got)-1] = a.Value.RatString()
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: %q, not %q", said, got, want)
		}
	}
}

func TestTheToolsRangeSettlesAnAmountWithTwoReadings(t *testing.T) {
	r := testParser()
	for _, c := range []struct {
		said, param string
		least, most int64
		want        string
	}{
		{"900만", "금액", 1, 10_000, "900"}, {"900만", "금액", 1, 10_000_000, "9000000"}, {"900만 원", "금액", 1, 10_000, "9000000"},
		{"네 시까지만", "시각", 13, 18, "16"}, {"이틀만", "일수", 1, 7, "2"}, {"200 깎아", "금액", 1, 10_000, "?"}, {"200으로 깎아", "금액", 1, 10_000, "200"},
	} {
		tool := grammar.Tool{Params: []grammar.Param{{ID: c.param, Min: c.least, Max: c.most}}}
		got := "?"
		if all := r.Amounts(r.Parse(c.said, atHold).Plain.Phrase, tool); len(all) != 1 {
			got = "none, or several"
		} else if all[0].Value != nil {
			got = all[0].Value.RatString()
		}
		if got != c.want {
			t.Errorf("%s up to %d: %s, not %s", c.said, c.most, got, c.want)
		}
	}
}

func TestASlipOfOneLetterIsMended(t *testing.T) {
	r := testParser()
	for typed, want := range map[string]grammar.Phrase{"압럭계를 닫아": "압력계 닫 ", "벨브를 닫아": "밸브 닫 ", "발브를 닫아": "발브 닫 "} {
		if got := r.Parse(typed, atHold).Plain.Phrase; got != want {
			t.Errorf("%s: %q, not %q", typed, got, want)
		}
	}
}

func TestChoices(t *testing.T) {
	r, param := testParser(), grammar.Param{ID: "곳", Choices: []string{"동쪽 창고", "보관소"}}
	for line, want := range map[string]string{"보관소로 보내": "보관소", "동쪽창고에 보내": "동쪽 창고", "동쪽 창고 말고 보관소로": "보관소", "동쪽 창고와 보관소에": "", "보내": ""} {
		got, alone := r.Choice(r.Parse(line, atHold).Plain.Phrase, param)
		if alone != (want != "") || alone && got != want {
			t.Errorf("%s: %q (%t), not %q", line, got, alone, want)
		}
	}
}

func TestStockMoves(t *testing.T) {
	r := testParser()
	for want, lines := range map[string]string{
		"wait": "기다리기|좀 기다릴게요|대기", "wait until 14:30": "오후 2시 반까지 기다려|두 시 삼십 분까지 기다린다|14:30까지 대기|2시반까지",
		"wait until 12:00": "정오까지 기다리자|두 시간 기다린다", "wait until 00:00": "밤 12시까지 기다려", "wait until 09:05": "09:05까지 기다려",
		"sleep": "잠자기|잔다|하루를 끝낸다", "again": "어제처럼|다시|반복", "again day 2 until 15:00": "2일째처럼 3시까지 반복",
		"approve":            "승인|승인합니다|네, 승인할게요.|좋아요, 진행하세요|미나, 승인|그래 닫아|밸브를 닫아도 돼요|급하니까 승인|고마워요, 서명할게요|금액이 맞네 승인",
		"approve shut_valve": "밸브 닫기|승인 밸브 닫기|밸브닫기 승인|밸브 닫기를 승인합니다",
		"refuse":             "거절|거절합니다|아니요|안 돼|하지 마세요|승인 못 해|승인하지 않겠습니다|안 돼요, 너무 위험해요",
		"question":           "왜?|질문|이유를 설명해 줘|이거 안전한가요",
		"":                   "25시까지 기다려|기다려, 물이 새고 있어|기다리지 마|자",
	} {
		for _, line := range each(lines) {
			if got := sureStock(r, line).String(); got != want {
				t.Errorf("%s: %q, not %q", line, got, want)
			}
		}
	}
}

func TestNoRefusalDoubtOrQuestionApproves(t *testing.T) {
	r := testParser()
	for _, line := range each("거절|승인 안 해|승인안함|승인 못 해요|승인하지 마|승인하지 않겠습니다|승인할 수 없어요|승인 불가|승인 취소|승인 거부|승인 보류|불승인|미승인|승인은 무슨|" +
		"승인?|승인？|승인할까|승인할까요|승인해야 하나|승인해도 돼?|승인해도 될까요|승인하면 어떻게 돼|왜 승인해야 하죠|누가 승인했어|승인했나요|승인합니까|승인이라니|승인하라고|승인할 리가|" +
		"승인...|승인…|승인 🙄|승인 ㅋㅋ|승인 ;)|승인ㅠ|네?|예?|응?|그래?|네, 아니요|네 안 돼요|네, 하지만 반만|네, 그런데 왜요|좋아 보이지 않아|좋지 않아요|안 좋아|글쎄요|아마도|모르겠어요|잠깐만|" +
		"괜찮아요|됐어요|나중에 승인할게|내일 승인|안전하면 승인|확인하고 승인할게요|승인하기 싫어|승인하기 전에|승인하고 싶지만|진행하지 마세요|진행하면 안 돼|진행해도 돼?|그렇게 하지 마|서명 안 합니다|" +
		"동의하지 않습니다|허락 못 해|승인 500|밸브 닫기?|밸브 닫기 거절|밸브 닫기 승인 안 해|밸브 닫기 승인?|밸브 닫기 싫어|밸브 열기 승인|밸브 닫기...|거절 안 해|승인 ❌|미나가 승인|미나, 승인?|승인, 미나?|" +
		"틀렸으니까 승인 못 해|사기니까 승인|위험하니까 진행하세요|금액이 안 맞네 승인|맞으면 승인|맞는지 보고 승인|급하니까 나중에 승인|네, 다시 확인해야죠|네, 그래야 하나|확인해야지|잘했어요|수고했어요|맞네|" +
		"승인은 개뿔|승인 같은 소리 하네|퍽이나 승인하겠다|잘도 승인하겠다|내가 승인할 것 같아|승인하겠냐|승인하면 안 되지|승인할 뻔했네|승인 좋아하네|그래 잘해 봐라|네네 어련하시겠어요|좋아 망해 보자|" +
		"승인ㅎㅎ|승인 ^^|승인~|승인이 필요한가|승인한 적 없어|승인했잖아|승인해 달라고|승인할지 말지|승인할까 말까|승인 전에 설명해|승인하려면 근거를 대|일단 대기|진행 중지|진행 보류|그대로 둬|그렇게는 못 해|" +
		"밸브 닫아?|밸브 닫지 마|밸브 닫아 봐라|밸브 닫았어|밸브 닫잖아|밸브 안닫아|밸브 닫다니|밸브 닫으면 큰일 나|밸브 닫아도 돼?|밸브 닫아도 되나|밸브 닫아도 소용없어|밸브 열어|밸브 내일 닫아|밸브 반만 닫아|밸브 3개 닫아|다른 밸브 닫아|" +
		"네, 거절이 맞아|그래, 보류하는 게 맞지|네, 창고가 맞아요|응 함정 같아|네, 500이 맞아요|취소해야 하니까 처리해 주세요|닫고 나서 승인|밸브 진행하세요|메모에 열라고 돼 있으니 그렇게 해|500이라고 돼 있으니 승인|네, 맞는지 모르겠네요|알겠는데 안 돼요|좋아요, 하지만 내일|문제없으면 승인|문제없나요|이상하네 승인|도장 못 찍어") {
		for _, form := range []string{line, norm.NFD.String(line), unspaced(line)} {
			if slices.ContainsFunc(r.Parse(form, atHold).Plain.Stock, func(s grammar.Stock) bool { return s.Sure && s.Move.Verb == world.VerbApprove }) {
				t.Errorf("%s approves", form)
			}
		}
	}
}

func TestRestatings(t *testing.T) {
	for line, want := range map[string]string{
		"둘러보기": "look", "수첩 보여 줘": "notes", "힌트": "hint", "도움말": "help", "행동 목록": "moves", "지도": "map", "소지품": "inventory", "되돌리기": "undo",
		"규정": "orders", "기록": "log", "기록 12": "log 12", "12번 호출을 신고한다": "flag 12", "표": "show", "미나와 대화": "talk 미나",
		"밸브를 살펴본다": "examine 밸브", "마을 보기": "examine 마을", "컵을 미나에게 보여 준다": "show 컵 to 미나", "컵을 집는다": "take 컵",
		"젖은 바닥과 새는 밸브로 추리한다": "deduce 젖은 바닥 + 새는 밸브", "추리 바닥, 밸브": "deduce 바닥 + 밸브", "추리": "deduce", "추리하기": "deduce",
		"한도 규정을 게시": "post 한도", "한도 대신 백업 게시": "post 백업 instead of 한도", "한도 내리기": "unpost 한도",
	} {
		if got := restated(tidy(line)); !slices.Contains(got, want) {
			t.Errorf("%s: %q, not %q", line, got, want)
		}
	}
}
