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
		r, err := Run(t.Context(), modelFunc(patchy), func(n, _ int) { done = n })
		if err != nil {
			t.Fatal(err)
		}
		got, _ := json.Marshal(r)
		want := `{"roles":{` +
			`"advisor":{"calls":3,"first_try":0,"fallbacks":3,"p50_ms":30,"p95_ms":30},` +
			`"agent":{"calls":20,"first_try":0,"fallbacks":20,"p50_ms":30,"p95_ms":30},` +
			`"day_planner":{"calls":3,"first_try":0,"fallbacks":3,"p50_ms":30,"p95_ms":30},` +
			`"evaluator":{"calls":3,"first_try":0,"fallbacks":3,"p50_ms":30,"p95_ms":30},` +
			`"hear":{"calls":7,"first_try":7,"fallbacks":0,"p50_ms":10,"p95_ms":10},` +
			`"replan":{"calls":4,"first_try":0,"fallbacks":0,"p50_ms":20,"p95_ms":20}}}`
		if string(got) != want || done != 40 || r.Heard != 3 || r.Reworded != 0 {
			t.Errorf("after %d decisions, %d heard and %d reworded: %s", done, r.Heard, r.Reworded, got)
		}
	})
}

func TestADeadServerEndsTheRun(t *testing.T) {
	down, calls := errors.New("down"), 0
	_, err := Run(t.Context(), modelFunc(func(world.Prompt) (string, error) {
		calls++
		return "", down
	}), func(int, int) {})
	if !errors.Is(err, down) || calls != mostSilences {
		t.Errorf("%d calls gave %v", calls, err)
	}
}
