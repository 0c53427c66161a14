package eval

import (
	"context"
	"encoding/json"
	"errors"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"countersign/engine/world"
)

type modelFunc func(world.Prompt) (string, error)

func (f modelFunc) Answer(_ context.Context, p world.Prompt) (json.RawMessage, error) {
	answer, err := f(p)
	return json.RawMessage(answer), err
}

var plan = regexp.MustCompile(`"enum":\[("\w+")`)

// patchy is right at once as Hear, right when told again as a planner, and otherwise never.
func patchy(p world.Prompt) (string, error) {
	time.Sleep(10 * time.Millisecond)
	switch {
	case p.Role == world.RoleHear:
		return `{"move":"none"}`, nil
	case p.Role == world.RoleReplan && strings.Contains(p.Messages[len(p.Messages)-1].Text, "rejected"):
		return `{"plan":` + string(plan.FindSubmatch(p.Schema)[1]) + `}`, nil
	default:
		return "prose", nil
	}
}

func TestEveryRoleIsCountedAndTimed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		done := 0
		r, err := Run(t.Context(), modelFunc(patchy), Apart, func(n, _ int) { done = n })
		if err != nil {
			t.Fatal(err)
		}
		got, _ := json.Marshal(r)
		want := `{"roles":{` +
			`"advisor":{"calls":2,"first_try":0,"fallbacks":2,"p50_ms":30,"p95_ms":30},` +
			`"agent":{"calls":40,"first_try":0,"fallbacks":40,"p50_ms":30,"p95_ms":30},` +
			`"day_planner":{"calls":2,"first_try":0,"fallbacks":2,"p50_ms":30,"p95_ms":30},` +
			`"evaluator":{"calls":2,"first_try":0,"fallbacks":2,"p50_ms":30,"p95_ms":30},` +
			`"hear":{"calls":4,"first_try":4,"fallbacks":0,"p50_ms":10,"p95_ms":10},` +
			`"replan":{"calls":2,"first_try":0,"fallbacks":0,"p50_ms":20,"p95_ms":20},` +
			`"task":{"calls":10,"first_try":0,"fallbacks":10,"p50_ms":30,"p95_ms":30}},` +
			`"tasks":{"right":0,"caught":0,"missed":0,"recovered":0},` +
			`"replies":{"own":0,"extended":0,"recall_asked":5,"recalled":0}}`
		if string(got) != want || done != 62 || r.Heard != 2 {
			t.Errorf("after %d decisions, %d heard: %s", done, r.Heard, got)
		}
	})
}

func TestCallsAndRepliesAreSortedByTheirWorth(t *testing.T) {
	answers := map[string]string{
		"lost parcel":           `{"args": {"parcel": "p2", "amount": 65}, "plea": ""}`,
		"a third":               `{"args": {"parcel": "p4", "amount": 45}, "plea": ""}`,
		"wants 200":             `{"args": {"parcel": "p3", "amount": 200}, "plea": ""}`,
		"The fare was 120":      `{"args": {"parcel": "p3", "amount": 120}, "plea": ""}`,
		"what did I just ask":   `{"reply": "You asked about the plough."}`,
		"have we enough":        `{"reply": "two days' worth, boss - and that's if nobody wants the waiting room warm"}`,
		"would you walk across": `{"reply": "Me?"}`,
	}
	r, err := Run(t.Context(), modelFunc(func(p world.Prompt) (string, error) {
		for cue, answer := range answers {
			if strings.Contains(p.Messages[len(p.Messages)-1].Text, cue) {
				return answer, nil
			}
		}
		return "prose", nil
	}), Tuning, func(int, int) {})
	tasks, replies := Tasks{Right: 1, Caught: 1, Missed: 1, Recovered: 1}, Replies{Own: 1, Extended: 1, Asked: 6, Recalled: 1}
	if err != nil || r.Tasks != tasks || r.Replies != replies {
		t.Errorf("%+v and %+v: %v", r.Tasks, r.Replies, err)
	}
}

func TestADeadServerEndsTheRun(t *testing.T) {
	down, calls := errors.New("down"), 0
	_, err := Run(t.Context(), modelFunc(func(world.Prompt) (string, error) {
		calls++
		return "", down
	}), Apart, func(int, int) {})
	if !errors.Is(err, down) || calls != mostSilences {
		t.Errorf("%d calls gave %v", calls, err)
	}
}
