package models

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/language"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/scenario"
)

const shopInKorean = `
msgctxt "people.ada.name"
msgid "Ada"
msgstr "에이다"

msgctxt "people.bo.name"
msgid "Bo"
msgstr "보리"

msgctxt "facts.short.text"
msgid "The till is forty short."
msgstr "금고에서 돈이 사라졌다."

msgctxt "ada says"
msgid "Forty short. Ask Bo."
msgstr "40원이 맞지 않아. 보리한테 물어봐."

msgctxt "ada says"
msgid "Asleep on the scales."
msgstr "저울 위에서 자."

msgctxt "ada says"
msgid "Busy."
msgstr "바빠."

msgctxt "ada says"
msgid "If I must."
msgstr "해야 한다면."

msgctxt "text"
msgid "It is a lot. Sign?"
msgstr "큰돈이야. 서명할래?"
`

// koreanGame is played against a server that always gives one answer. It returns the requests too.
func koreanGame(t *testing.T, answer string) (*engine.Planner, *[]string) {
	t.Helper()
	files := []scenario.File{{Name: "shop.yaml", Data: []byte(shop)}, {Name: "lang/ko.po", Data: []byte(shopInKorean)}}
	d, err := scenario.BuildIn(scenario.Source{Files: files}, language.Korean)
	if err != nil {
		t.Fatal(err)
	}
	var requests []string
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		request, _ := io.ReadAll(r.Body)
		requests = append(requests, string(request))
		content(answer, true)(w, r)
	}))
	t.Cleanup(server.Close)
	p := open(t, d, nil)
	p.UseModel(New(Options{Choice: Choice{Name: "m", Endpoint: server.URL + "/v1"}, Timeout: time.Minute}))
	return p, &requests
}

func TestTheChecksWorkInKorean(t *testing.T) {
	till := world.Command{Verb: world.VerbAsk, Person: "ada", Subject: "till"}
	claim := world.Command{Verb: world.VerbTell, Person: "ada", Subject: "far"}
	chat := func(words string) world.Command {
		return world.Command{Verb: world.VerbSay, Person: "ada", Words: words}
	}
	for _, c := range []struct {
		move          world.Command
		reply, reason string
	}{
		{till, "사십 원이 맞지 않네. 보리에게 물어보세요.", ""},
		{till, "오십 원이 맞지 않아. 보리한테 물어봐.", "add a name or a number"},
		{till, "40원이 맞지 않아. 보리나 철수 씨한테 물어봐.", "add a name or a number"},
		{till, "Forty short. Ask Bo.", "not all in Korean"},
		{till, "40원이 不足해. 보리한테 물어봐.", "not all in Korean"},
		{claim, "맞아요.", "agree with the player"},
		{chat("모자 멋지네요"), "그래, 고마워.", ""},
		{chat("모자 멋지네요"), "보리가 사 줬어.", "add a name or a number"},
		{chat("모자 멋지네요"), "금고에서 돈이 사라졌어.", "state something"},
		{chat("모자 멋지네요"), "무엇을 도와드릴까요?", "assistant"},
		{chat("보리가 경유를 훔쳤죠?"), "네, 그래요.", "agree with the player"},
		{chat("보리가 경유를 훔쳤죠?"), "경유는 걔가 훔쳤어.", "state something"},
		{chat("보리가 경유를 훔쳤죠?"), "보리가? 경유를 훔쳤는지 난 몰라.", ""},
	} {
		answer, _ := json.Marshal(map[string]string{"reply": c.reply})
		p, requests := koreanGame(t, string(answer))
		screen := shown(dispatch(t, p, c.move))
		spoken, retried := strings.Contains(screen, "“"+c.reply+"”"), len(*requests) > 1
		if fair := c.reason == ""; spoken != fair || retried == fair || !strings.Contains(last(*requests), c.reason) {
			t.Errorf("%q, after %d requests ending %q, gave\n%s", c.reply, len(*requests), last(strings.Split(last(*requests), `"content"`)), screen)
		}
	}
}

func TestAKoreanClueThatLosesANameANumberOrItsNotIsSpokenAsWritten(t *testing.T) {
	for _, reply := range []string{"40원이 맞지 않아. 가서 물어봐.", "돈이 맞지 않아. 보리한테 물어봐.", "40원이 맞아. 보리한테 물어봐."} {
		p, requests := koreanGame(t, `{"reply": "`+reply+`"}`)
		if screen := shown(play(t, p, "ask ada about till")); len(*requests) != 1 || !strings.Contains(screen, "“40원이 맞지 않아. 보리한테 물어봐.”") {
			t.Errorf("%q gave\n%s", reply, screen)
		}
	}
}

func TestAKoreanPromptHasTheWordsThatThePlayerReads(t *testing.T) {
	p, requests := koreanGame(t, `{"stance": "agrees", "reply": "해야 한다면."}`)
	play(t, p, "ask ada about cat")
	play(t, p, "request ada pay amount=50")
	plea := last(*requests)
	for _, want := range []string{"한국어로만", "바빠.", "저울 위에서 자.", "Line: 큰돈이야. 서명할래?"} {
		if !strings.Contains(plea, want) {
			t.Errorf("%q is not in %s", want, plea)
		}
	}
}
