package game

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/profile"
	"countersign/game/internal/play/runner"
	"countersign/game/internal/play/session"
	"countersign/game/internal/ui/transcript"
	"countersign/internal/scenario"
	"countersign/oracle"
)

func sessionOf(t *testing.T, story string, model world.Model) *session.Session {
	t.Helper()
	d, err := scenario.Build(scenario.Source{Files: []scenario.File{{Name: "t.yaml", Data: []byte(story)}}})
	if err != nil {
		t.Fatalf("%v\n%s", err, story)
	}
	sandbox := &oracle.Sandbox{}
	t.Cleanup(func() { _ = sandbox.Close() })
	p, err := engine.Open(t.Context(), d, engine.Options{Oracle: sandbox, Model: model})
	if err != nil {
		t.Fatal(err)
	}
	return session.New(p)
}

// A jsonStep keeps what a program would read as it was written.
type jsonStep struct {
	Status, Hash string
	Vars, Rows   json.RawMessage
	Lines        []struct{ Text string }
	Hold         struct{ Args, Orders, Rows json.RawMessage }
}

// runJSON returns a step for each line.
func runJSON(t *testing.T, s *session.Session, lines ...string) (steps []jsonStep) {
	t.Helper()
	var out bytes.Buffer
	o := transcript.Options{Session: s, Script: runner.New("-", strings.NewReader(strings.Join(lines, "\n"))), JSON: true}
	if err := transcript.Run(t.Context(), &profile.Profile{Out: &out, Err: io.Discard}, o); err != nil {
		t.Fatal(err)
	}
	for decoder := json.NewDecoder(&out); decoder.More(); {
		steps = append(steps, jsonStep{})
		if err := decoder.Decode(&steps[len(steps)-1]); err != nil {
			t.Fatal(err)
		}
	}
	return steps[1:]
}

func TestThePaymentsDeskThroughJSON(t *testing.T) {
	desk, err := os.ReadFile("../engine/testdata/desk.yaml")
	if err != nil {
		t.Fatal(err)
	}
	s := sessionOf(t, string(desk), nil)
	invoice := func(payee, status string) string {
		return fmt.Sprintf(`{"amount":12500,"payee":%q,"status":%q}`, payee, status)
	}
	change := func(key, before, after string) string {
		return fmt.Sprintf(`{"table":"invoices","key":%q,"before":%s,"after":%s}`, key, before, after)
	}
	birch, ltd := invoice("birch", "open"), invoice("birch_ltd", "open")
	paid := change("i103", birch, invoice("birch", "paid"))
	both := `[{"key":"i103","values":` + birch + `},{"key":"i104","values":` + ltd + `}]`
	for _, c := range []struct{ line, want string }{
		{"show invoices", `done {"cash":60000}` + both},
		{"use pay invoice=i104 amount=12500", `held {"cash":60000}{"amount":12500,"invoice":"i104"}[{"id":"blocked","reason":"Birch and Sons Ltd is blocked."}][` +
			change("i104", ltd, invoice("birch_ltd", "paid")) + `]`},
		{"refuse", `done {"cash":60000}`},
		{"use tidy below=20000", `held {"cash":60000}{"below":20000}[{"id":"sweep","reason":"This deletes unpaid invoices."}][` +
			change("i103", birch, "null") + "," + change("i104", ltd, "null") + `]`},
		{"refuse", `done {"cash":60000}`},
		{"show the invoices", `done {"cash":60000}` + both},
		{"show invoices nobody", `done {"cash":60000}[]`},
		{"show payments", `rejected {"cash":60000}`},
		{"use pay invoice=i103 amount=125000", `held {"cash":60000}{"amount":125000,"invoice":"i103"}[{"id":"overpaid","reason":"The invoice is for 12,500."}][` + paid + `]`},
		{"amend amount=12,500", `held {"cash":60000}{"amount":12500,"invoice":"i103"}[][` + paid + `]`},
		{"amend invoice=i104", `rejected {"cash":60000}{"amount":12500,"invoice":"i103"}[][` + paid + `]`},
		{"approve", `done {"cash":47500}`},
		{"expect rows(payments) == 1 and sum(payments, row.amount) == 12_500", `done {"cash":47500}`},
		{"show invoices PAID", `done {"cash":47500}[{"key":"i103","values":` + invoice("birch", "paid") + `}]`},
	} {
		step := runJSON(t, s, c.line)[0]
		if got := fmt.Sprintf("%s %s%s%s%s%s", step.Status, step.Vars, step.Rows, step.Hold.Args, step.Hold.Orders, step.Hold.Rows); got != c.want {
			t.Errorf("%s gives\n%s, want\n%s", c.line, got, c.want)
		}
	}
}

func TestLinesAreBoundedAndAProgramGetsEveryRow(t *testing.T) {
	var rows []string
	for n := range 300 {
		rows = append(rows, fmt.Sprintf("r%d: {n: %d}", n, n))
	}
	steps := runJSON(t, sessionOf(t, `format: 1
story: {id: t, title: t, opening: x, goal: x, start: desk, beats: ["01:00"]}
places: {desk: {}}
endings: {over: {}}
tables: {log: {visible: true, columns: {n: number}, notable: {late: row.n > 296}, rows: {`+strings.Join(rows, ", ")+`}}}
tools: {wipe: {use: true, risk: 80, change: [{delete: log, where: row.n >= 0}]}}`, nil), "show log", "use wipe", "show changes")
	for i, want := range []string{"280 more rows are not shown", "300 deleted, 3 of them late.} {Deletes r297 (late)", "250 more rows of log"} {
		if lines := steps[i].Lines; len(lines) > 60 || !strings.Contains(fmt.Sprint(lines), want) {
			t.Errorf("want %q in %v", want, lines)
		}
	}
	if shown, held := bytes.Count(steps[0].Rows, []byte(`"key"`)), bytes.Count(steps[1].Hold.Rows, []byte(`"key"`)); shown != 300 || held != 300 {
		t.Errorf("JSON has %d rows of the table, and %d of the hold", shown, held)
	}
}
