package soak

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"runtime/debug"
	"strings"
	"testing"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/scenario"
	"countersign/oracle"
)

func load(t testing.TB, name string) *world.Domain {
	t.Helper()
	d, _, err := scenario.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestTheBundledScenariosHaveNoViolations(t *testing.T) {
	for _, name := range scenario.Bundled() {
		r := Run(t.Context(), load(t, name), Options{Seed: 1, Games: 48, Days: 10})
		for _, v := range r.Violations {
			t.Fatalf("%s, seed %d: %s", name, v.Seed, v.What)
		}
		if r.Games != 48 || r.Steps < 48*10 || len(r.Endings) == 0 {
			t.Errorf("%s: too little was played: %+v", name, r)
		}
	}
}

func TestAGameDependsOnlyOnItsSeed(t *testing.T) {
	d := load(t, "high-water")
	whole := Run(t.Context(), d, Options{Seed: 15, Games: 3, Days: 4})
	parts := Report{Endings: map[string]int{}}
	for seed := range int64(3) {
		r := Run(t.Context(), d, Options{Seed: 15 + seed, Games: 1, Days: 4})
		parts.Games, parts.Steps = parts.Games+r.Games, parts.Steps+r.Steps
		for id, n := range r.Endings {
			parts.Endings[id] += n
		}
	}
	if !reflect.DeepEqual(whole, parts) {
		t.Errorf("three games together gave %+v, and one by one %+v", whole, parts)
	}
}

func TestAViolationsScriptReproducesIt(t *testing.T) {
	d, problems := scenario.Compile(scenario.Source{Files: []scenario.File{{Name: "a.yaml", Data: []byte(`
format: 1
story: {id: sums, title: Sums, opening: Sums., goal: Add up., start: hall, beats: [09:00, 10:00, 11:00]}
places: {hall: {}, yard: {}}
people: {ann: {plans: {stay: {route: hall}}}}
variables: {left: 0, share: 0}
scenes:
  divide: {place: yard, set: {share: 10 / left}}
endings: {over: {}}
`)}}})
	if d == nil {
		t.Fatal(problems)
	}
	r := Run(t.Context(), d, Options{Seed: 1, Games: 1, Days: 10})
	if len(r.Violations) != 1 || !strings.Contains(r.Violations[0].What, "a.yaml:8:") {
		t.Fatalf("violations: %+v", r.Violations)
	}
	p, err := engine.Open(t.Context(), d, engine.Options{Oracle: oracle.Memory{}})
	for _, c := range r.Violations[0].Script {
		if err == nil {
			_, err = p.Dispatch(t.Context(), c)
		}
	}
	if events := p.Last().Step.Events; err != nil || events[len(events)-1].Kind != world.EventFault {
		t.Errorf("the script ended in %+v, %v", events, err)
	}
}

// TestAFaultPlantedInTheRulesIsCaught rebuilds the engine with a line changed, and soaks that.
func TestAFaultPlantedInTheRulesIsCaught(t *testing.T) {
	file, err := filepath.Abs("../../../../internal/rules/meters.go")
	if err != nil {
		t.Fatal(err)
	}
	source, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	faulty := strings.Replace(string(source), "clamp(value+by, 0, meterLimit)", "value + by", 1)
	planted, overlay := filepath.Join(t.TempDir(), "meters.go"), filepath.Join(t.TempDir(), "overlay.json")
	replace, _ := json.Marshal(map[string]map[string]string{"Replace": {file: planted}})
	for path, data := range map[string][]byte{planted: []byte(faulty), overlay: replace} {
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	out, err := exec.CommandContext(t.Context(), "go", "test", "-vet=off", "-overlay", overlay, "-run", "TestTheBundled", ".").CombinedOutput()
	if err == nil || !strings.Contains(string(out), "from 0 to 100") {
		t.Errorf("a meter with no limits was not caught: %v\n%s", err, out)
	}
}

func TestSignedRowsAreHeldToShownRows(t *testing.T) {
	d := load(t, "../../../../internal/rules/testdata/tables.yaml")
	for _, v := range Run(t.Context(), d, Options{Seed: 1, Games: 15, Days: 4}).Violations {
		if !strings.Contains(v.What, "tables.yaml:") { // the story has faults, which are not the engine's
			t.Errorf("seed %d: %s", v.Seed, v.What)
		}
	}
	p, err := engine.Open(t.Context(), d, engine.Options{Oracle: oracle.Memory{}})
	if err != nil {
		t.Fatal(err)
	}
	pay := world.Command{Verb: world.VerbUse, Subject: "pay", Args: []world.Arg{{Name: "bill", Value: "b"}, {Name: "amount", Value: "9"}}}
	if _, err := p.Dispatch(t.Context(), pay); err != nil {
		t.Fatal(err)
	}
	held := p.State()
	signed, err := p.Dispatch(t.Context(), world.Command{Verb: world.VerbApprove})
	if err != nil {
		t.Fatal(err)
	}
	if err := newAuditor(d).signedRows(held, signed.Step.Events, p.State()); err != nil {
		t.Error(err)
	}
	if err := newAuditor(d).signedRows(held, signed.Step.Events, held); err == nil || !strings.Contains(err.Error(), "row b of bills") {
		t.Errorf("a signed row that was never written gave %v", err)
	}
}

func BenchmarkSoak(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(1000)) // as the command does
	d, steps := load(b, "high-water"), 0
	for seed := int64(1); b.Loop(); seed += chanceEvery {
		steps += Run(b.Context(), d, Options{Seed: seed, Games: chanceEvery, Days: 10}).Steps
	}
	b.ReportMetric(float64(steps)/b.Elapsed().Seconds(), "moves/s")
}
