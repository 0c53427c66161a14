package models

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/script"
	"countersign/internal/scenario"
	"countersign/oracle"
)

const shop = `
format: 1
story: {id: shop, title: Shop, opening: A shop., goal: Mind it., start: floor, beats: [09:00, 10:00, 11:00]}
places: {floor: {}}
topics: {till: {}, cat: {}}
facts:
  short: {text: The till is forty short.}
  near: {text: The van is late., known: true, doubt: 35}
  far: {text: The roof will fall., known: true, doubt: 90, exposure: 25}
variables: {paid: 0}
people:
  ada:
    name: Ada
    trust: 30
    suspicion: 0
    remembers: true
    credits: [bo]
    plans: {usual: {route: floor}}
    answers:
      till: {say: Forty short. Ask Bo., teach: short}
      cat: Asleep on the scales.
    requests:
      pay: {when: false, maybe: true, agrees: If I must., declines: Not today.}
    lines: {believes: I see., doubts: Hardly., chats: Busy.}
  bo:
    name: Bo
    plans:
      idle: {optional: true, route: floor}
      usual: {route: floor}
    answers: {cat: Mine since Easter.}
tools:
  pay: {args: {amount: {min: 1, samples: [5, 50]}}, budget: 3, set: {paid: paid + amount}, plea: It is a lot. Sign?}
orders:
  limit: {tools: [pay], broken: amount > 10, reason: "{amount} is over the limit of 10"}
endings: {shut: {}}
causes:
  rain: {at: 09:00, text: It rained.}
`

func domain(t *testing.T, name string) *world.Domain {
	t.Helper()
	source := scenario.Source{Files: []scenario.File{{Name: "shop.yaml", Data: []byte(shop)}}}
	if name != "shop" {
		var err error
		if source, err = scenario.Read(name); err != nil {
			t.Fatal(err)
		}
	}
	d, err := scenario.Build(source)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func open(t *testing.T, d *world.Domain, m world.Model) *engine.Planner {
	t.Helper()
	p, err := engine.Open(t.Context(), d, engine.Options{Seed: 1, Oracle: oracle.Memory{}, Model: m})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func dispatch(t *testing.T, p *engine.Planner, c world.Command) engine.Result {
	t.Helper()
	result, err := p.Dispatch(t.Context(), c)
	if err != nil {
		t.Fatalf("%s: %v", c, err)
	}
	return result
}

func play(t *testing.T, p *engine.Planner, line string) engine.Result {
	t.Helper()
	parsed, err := script.Parse(line)
	if err != nil {
		t.Fatal(err)
	}
	return dispatch(t, p, parsed)
}

func shown(r engine.Result) string {
	var b strings.Builder
	for _, line := range r.Lines() {
		b.WriteString(line.String() + "\n")
	}
	return b.String()
}

// wander picks a legal move, mostly speech, so that days are full.
func wander(r *rand.Rand, p *engine.Planner) (world.Command, bool) {
	byVerb := map[world.Verb][]world.Command{}
	moves := p.Moves(nil)
	for _, c := range moves {
		byVerb[c.Verb] = append(byVerb[c.Verb], c)
	}
	verbs := []world.Verb{
		world.VerbAsk, world.VerbAsk, world.VerbTell, world.VerbTell, world.VerbRequest,
		world.VerbUse, world.VerbGo, world.VerbWait, world.VerbApprove, world.VerbRefuse,
	}
	for len(moves) > 0 {
		if some := byVerb[verbs[r.IntN(len(verbs))]]; some != nil {
			return some[r.IntN(len(some))], true
		}
	}
	return world.Command{}, false
}

type modelFunc func(world.Prompt) (string, error)

func (f modelFunc) Answer(_ context.Context, p world.Prompt) (json.RawMessage, error) {
	answer, err := f(p)
	return json.RawMessage(answer), err
}

var errMute = errors.New("mute")

// scripted gives its answers in turn to one role, and keeps the prompts.
type scripted struct {
	role    world.Role
	answers []string
	prompts []world.Prompt
}

func (s *scripted) Answer(_ context.Context, p world.Prompt) (json.RawMessage, error) {
	if p.Role != s.role {
		return nil, errMute
	}
	if s.prompts = append(s.prompts, p); len(s.prompts) > len(s.answers) {
		return nil, errMute
	}
	return json.RawMessage(s.answers[len(s.prompts)-1]), nil
}

func flatten(p world.Prompt) string {
	text := string(p.Schema)
	for _, m := range p.Messages {
		text += "\n" + m.Text
	}
	return text
}

func last[T any](list []T) T { return list[len(list)-1] }

type schema struct {
	Enum       []string
	Properties map[string]schema
}

func schemaOf(p world.Prompt) (s schema) {
	_ = json.Unmarshal(p.Schema, &s) // a bad schema has no properties, which fails the test that reads them
	return s
}
