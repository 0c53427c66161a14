package models

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"countersign/engine/world"
)

func size(messages []world.Message) (n int) {
	for _, m := range messages {
		n += len(m.Text)
	}
	return n
}

func TestEachPromptOfATalkIsTheLastWithATurnAdded(t *testing.T) {
	answers := []string{`{"reply": "Forty short, I fear. Ask Bo."}`, `{"reply": "How kind."}`, `{"reply": "On the scales, asleep."}`, `{"reply": "You asked about the cat."}`}
	p, m := agentGame(t, answers...)
	for _, line := range []string{"ask ada about till", "say ada what a fine hat", "ask ada about cat", "say ada what did I just ask you?"} {
		play(t, p, line)
	}
	if len(m.prompts) != len(answers) {
		t.Fatalf("four lines took %d calls", len(m.prompts))
	}
	for i, next := range m.prompts[1:] {
		cached := append(slices.Clone(m.prompts[i].Messages), world.Message{From: "assistant", Text: answers[i]})
		fresh := next.Messages[len(next.Messages)-1:]
		if !slices.Equal(next.Messages, append(cached, fresh...)) || 3*size(fresh) > size(m.prompts[0].Messages) {
			t.Errorf("after %+v came %+v", cached, next.Messages)
		}
	}
}

func TestAPersonRemembersOnlyTodayAndOnlyTheirOwnTalk(t *testing.T) {
	p, m := agentGame(t)
	for _, line := range []string{"say bo a yesterday word", "sleep", "say ada a private word", "say bo a fine hat", "wait", "say bo well?"} {
		play(t, p, line)
	}
	if got := flatten(last(m.prompts)); !strings.Contains(got, "a fine hat") || strings.Contains(got, "private") || strings.Contains(got, "yesterday word") {
		t.Errorf("the prompt is\n%s", got)
	}
}

func TestALongTalkIsCutAndItsStartSeldomChanges(t *testing.T) {
	p, m := agentGame(t)
	cuts := 0
	for i := range 30 {
		play(t, p, fmt.Sprint("say ada here is a line about the weather, number ", i))
		if now := last(m.prompts).Messages; i > 1 && now[1] != m.prompts[i-1].Messages[1] {
			cuts++
		}
	}
	if strings.Contains(flatten(last(m.prompts)), world.SearchHistory) {
		t.Error("a search, and so a second call, was offered for a line that asks nothing of the past")
	}
	if got := last(m.prompts); cuts == 0 || cuts > 4 || size(got.Messages) > 3000 || !strings.Contains(flatten(got), "number 28") {
		t.Errorf("it was cut %d times, to\n%s", cuts, flatten(got))
	}
}

func TestWordsThatWereCutDoNotComeBack(t *testing.T) {
	p, m := agentGame(t, `{"reply": "How kind. Let me know if you need more."}`)
	play(t, p, "say ada what a fine hat")
	play(t, p, "say ada and fine boots")
	if got := flatten(last(m.prompts)); !strings.Contains(got, "How kind.") || strings.Contains(got, "need more") {
		t.Errorf("the prompt is\n%s", got)
	}
}

func TestARecallThatNamesNothingSaidIsSentBack(t *testing.T) {
	p, m := agentGame(t, `{"reply": "How kind."}`, `{"reply": "How kind, I said."}`, `{"reply": "You liked my hat."}`)
	play(t, p, "say ada what a fine hat")
	screen := shown(play(t, p, "say ada what did I just say?"))
	if len(m.prompts) != 3 || !strings.Contains(screen, "You liked my hat.") || !strings.Contains(flatten(m.prompts[1]), `were: "what a fine hat"`) {
		t.Errorf("%d calls gave\n%s", len(m.prompts), screen)
	}
}
