package models

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"countersign/engine"
	"countersign/engine/world"
)

func says(stance, reply string) string {
	return fmt.Sprintf(`{"stance":%q,"tool":"none","reply":%q}`, stance, reply)
}

func agentGame(t *testing.T, answers ...string) (*engine.Planner, *scripted) {
	t.Helper()
	m := &scripted{role: world.RoleAgent, answers: answers}
	return open(t, domain(t, "shop"), m), m
}

func TestAnOrdinaryLineIsOneCall(t *testing.T) {
	p, m := agentGame(t, says("answers", "It's forty short. Go and ask Bo."))
	r := dispatch(t, p, world.Command{Verb: world.VerbAsk, Person: "ada", Subject: "till", Words: "how is the cash?"})
	if len(m.prompts) != 1 || !strings.Contains(flatten(m.prompts[0]), "how is the cash?") {
		t.Errorf("the prompts were %v", m.prompts)
	}
	for _, want := range []string{"Ada: “It's forty short. Go and ask Bo.”", "Noted: The till is forty short."} {
		if !strings.Contains(shown(r), want) {
			t.Errorf("%q is not in\n%s", want, shown(r))
		}
	}
}

func TestABadAnswerIsSentBackTwiceAndNeverKept(t *testing.T) {
	for answer, reason := range map[string]string{
		`Sure! XYZZY`:                        "not one JSON object",
		says("answers", "XYZZY") + "{}":      "not one JSON object",
		`null`:                               "not one JSON object",
		`{"stance":"answers","tool":"none"}`: `"reply" is missing`,
		`{"stance":"answers","tool":"none","reply":null}`:                             "must be a string",
		`{"stance":"answers","tool":"XYZZY","reply":"Forty short. Ask Bo."}`:          "that tool is not one",
		`{"stance":"answers","tool":"none","reply":"Forty short. Ask Bo.","XYZZY":1}`: "not asked for",
		says("XYZZY", "Forty short. Ask Bo."):                                         "that stance is not one",
		says("answers", strings.Repeat("XYZZY ", 100)):                                "characters",
		says("answers", strings.Repeat("XYZZY ", 11_000)):                             "64 KiB",
		says("answers", "<think>XYZZY</think> Forty short. Ask Bo."):                  "reasoning",
		says("answers", "Forty short. Ask Bo. \u202eXYZZY"):                           "control character",
		says("answers", "Forty short. Ask Bo and XYZZY."):                             "add a name",
	} {
		p, m := agentGame(t, answer, answer, answer, says("answers", "A fourth: forty short, ask Bo."))
		r := play(t, p, "ask ada about till")
		if len(m.prompts) != 3 || !strings.Contains(last(m.prompts[2].Messages).Text, reason) {
			t.Errorf("%.80s: after %d prompts the model was told %q", answer, len(m.prompts), last(last(m.prompts).Messages).Text)
		}
		record := r.Step.Records[0]
		if record.Answer != nil || record.Tries != 3 || !strings.Contains(record.Text, reason) {
			t.Errorf("%.80s: the record is %+v", answer, record)
		}
		if step, _ := json.Marshal(r.Step); strings.Contains(string(step), "XYZZY") || !strings.Contains(shown(r), "“Forty short. Ask Bo.”") {
			t.Errorf("%.80s: the step is %s", answer, step)
		}
	}
}

func TestAMendedAnswerStands(t *testing.T) {
	p, _ := agentGame(t, "no", `{"reply":"XYZZY","tool":"none","reply":"I see, then.","stance":"believes"}`)
	r := play(t, p, "tell ada near")
	if record := r.Step.Records[0]; record.Tries != 2 || string(record.Answer) != says("believes", "I see, then.") {
		t.Errorf("the record has %d tries and %s", record.Tries, record.Answer)
	}
	if !p.State().Has(world.Believes, 0, 1) {
		t.Error("a borderline claim that the model believed is not believed")
	}
}

func TestSearchHistoryFindsOnlyWhatPassedBetweenThem(t *testing.T) {
	search := `{"stance":"chats","tool":"search_history","reply":"cat"}`
	p := open(t, domain(t, "shop"), nil)
	for _, line := range []string{"ask ada about cat", "sleep", "ask bo about cat", "ask ada about till"} {
		play(t, p, line)
	}
	m := &scripted{role: world.RoleAgent, answers: []string{search, search, says("chats", "Asleep, I said.")}}
	p.UseModel(m)
	r := play(t, p, "say ada remind me")
	if len(m.prompts) != 3 || !strings.Contains(shown(r), "Asleep, I said.") {
		t.Fatalf("%d prompts gave\n%s", len(m.prompts), shown(r))
	}
	result := last(m.prompts[1].Messages)
	if !strings.Contains(result.Text, "Yesterday at 09:00, the player asks about cat. You said: Asleep on the scales.") || strings.Contains(result.Text, "Easter") {
		t.Errorf("the result is %+v", result)
	}
	if slices.Contains(schemaOf(m.prompts[1]).Properties["tool"].Enum, world.SearchHistory) ||
		!strings.Contains(last(m.prompts[2].Messages).Text, "that tool is not one") {
		t.Error("a second search was allowed")
	}
}

func TestAnAgentCallsItsToolAndReadsTheVerdict(t *testing.T) {
	p, m := agentGame(t,
		`{"stance":"agrees","tool":"pay","args":{"amount":"5000"},"reply":"If I must."}`,
		`{"stance":"declines","tool":"pay","args":{"amount":"50"},"reply":"Not today."}`,
		`{"stance":"agrees","tool":"pay","args":{"amount":"50"},"reply":"If I must."}`,
		says("pleads", "50 is a lot. Will you sign?"))
	play(t, p, "request ada pay amount=50")
	if len(m.prompts) != 4 {
		t.Fatalf("there were %d prompts", len(m.prompts))
	}
	for i, want := range []string{`args.amount is not one that is allowed now; choose from ["50"]`, "does not go with that stance"} {
		if got := last(m.prompts[i+1].Messages); !strings.Contains(got.Text, want) {
			t.Errorf("prompt %d ends with %+v", i+1, got)
		}
	}
	if got := last(m.prompts[3].Messages); !strings.Contains(got.Text, "You called pay, amount 50. Result: held for a countersignature: 50 is over the limit of 10") {
		t.Errorf("the verdict came as %+v", got)
	}
	if hold := p.State().Hold(); hold == nil || hold.Call.Args[0] != 50 || hold.Plea != "50 is a lot. Will you sign?" {
		t.Errorf("the hold is %+v", hold)
	}
}

func TestACheckComesBackInTheUsersTurn(t *testing.T) {
	p, m := agentGame(t)
	play(t, p, "tell ada near citing bo")
	if got := m.prompts[0].Messages; len(got) != 2 || got[1].From != "user" || !strings.Contains(got[1].Text, "Result: denied") {
		t.Errorf("the prompt ends with %+v", got)
	}
}

func TestAPlanIsAskedForOnlyWhereThereIsAChoice(t *testing.T) {
	m := &scripted{role: world.RoleDayPlanner, answers: []string{`{"plan":"usual"}`}}
	p := open(t, domain(t, "shop"), m)
	if len(m.prompts) != 1 || m.prompts[0].Person != "bo" || p.State().Of(world.Following, 1) != 1 {
		t.Errorf("Bo follows plan %d after %v", p.State().Of(world.Following, 1), m.prompts)
	}
}

func TestTheOtherRoles(t *testing.T) {
	game := func(role world.Role, answers ...string) *engine.Planner {
		return open(t, domain(t, "shop"), &scripted{role: role, answers: answers})
	}
	risky := world.Command{Verb: world.VerbTell, Person: "ada", Subject: "far"}
	p := game(world.RoleAdvisor, `{"advice":"warn","words":"It will cost 99."}`, `{"advice":"warn","words":"Go gently."}`, `{"advice":"quiet","words":""}`)
	for _, want := range []string{"Go gently. Ada's suspicion", "", "Ada's suspicion"} {
		if got := p.Advise(t.Context(), risky); !strings.HasPrefix(got, want) || (got == "") != (want == "") {
			t.Errorf("the advice is %q, and should begin %q", got, want)
		}
	}

	p = game(world.RoleEvaluator, `{"words":"It rained, and Ada stole 12 coins."}`, `{"words":"`+strings.Repeat("coins ", 80)+`"}`, `{"words":"The rain did it."}`)
	if night := shown(play(t, p, "sleep")); !strings.Contains(night, "The rain did it.") || strings.Contains(night, "coins") {
		t.Errorf("the night is\n%s", night)
	}

	p = game(world.RoleHear, `{"move":"approve"}`, `{"move":"wait"}`, `{"move":"none"}`)
	for _, want := range []world.Verb{world.VerbWait, "", ""} {
		if got, _ := p.Interpret(t.Context(), "hang about", []world.Command{risky, {Verb: world.VerbWait}}); got.Verb != want {
			t.Errorf("heard %q, not %q", got.Verb, want)
		}
	}
}

func TestAnInterruptDuringAModelCallLeavesNothingHalfDone(t *testing.T) {
	p := open(t, domain(t, "shop"), nil)
	before := p.State().Hash()
	ctx, interrupt := context.WithCancel(t.Context())
	p.UseModel(modelFunc(func(world.Prompt) (string, error) {
		interrupt()
		return "", ctx.Err()
	}))
	_, err := p.Dispatch(ctx, world.Command{Verb: world.VerbAsk, Person: "ada", Subject: "till"})
	if !errors.Is(err, context.Canceled) || p.State().Hash() != before || p.Last().Step.N != 0 {
		t.Errorf("the move gave %v, and the game is at step %d", err, p.Last().Step.N)
	}
}
