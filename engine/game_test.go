package engine_test

import (
	"strings"
	"testing"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/scenario"
	"countersign/oracle"
)

const heading = `format: 1
story: {id: t, title: t, opening: x, goal: x, start: desk, beats: ["01:00", "02:00", "03:00"]}
`

// compile reads a story whose first line is the third of a.yaml.
func compile(t *testing.T, story string) *world.Domain {
	t.Helper()
	d, problems := scenario.Compile(scenario.Source{Files: []scenario.File{{Name: "a.yaml", Data: []byte(heading + strings.TrimSpace(story))}}})
	if d == nil {
		t.Fatal(problems)
	}
	return d
}

func open(t *testing.T, story string) *engine.Planner {
	t.Helper()
	p, err := engine.Open(t.Context(), compile(t, story), engine.Options{Oracle: oracle.Memory{}})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func play(t *testing.T, p *engine.Planner, c world.Command) engine.Result {
	t.Helper()
	r, err := p.Dispatch(t.Context(), c)
	if err != nil {
		t.Fatalf("%s: %v", c, err)
	}
	return r
}

var (
	wait    = world.Command{Verb: world.VerbWait}
	approve = world.Command{Verb: world.VerbApprove, Subject: "pay"}
)
