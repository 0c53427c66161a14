package engine_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/scenario"
	"countersign/oracle"
	"countersign/saves"
)

const smallFrame = `format: 1
story: {id: t, title: t, opening: x, goal: x, start: desk, beats: ["22:00", "23:30", "02:00", "06:00"]}
places: {desk: {}}
endings: {over: {}}
`

// scenarioOf takes YAML and then, if any, the file rows.csv.
func scenarioOf(t testing.TB, files ...string) *world.Domain {
	t.Helper()
	var source scenario.Source
	for i, content := range files {
		source.Files = append(source.Files, scenario.File{Name: []string{"t.yaml", "rows.csv"}[i], Data: []byte(content)})
	}
	d, err := scenario.Build(source)
	if err != nil {
		t.Fatalf("%v\n%s", err, files[0])
	}
	return d
}

func paymentsDesk(t testing.TB) *world.Domain {
	t.Helper()
	content, err := os.ReadFile("testdata/desk.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return scenarioOf(t, string(content))
}

// A sitting plays a game by script lines of the form VERB [SUBJECT] [NAME=VALUE…].
type sitting struct {
	testing.TB
	*engine.Planner
}

func sit(t testing.TB, d *world.Domain, o engine.Options) sitting {
	t.Helper()
	if o.Oracle == nil {
		sandbox := &oracle.Sandbox{}
		t.Cleanup(func() { _ = sandbox.Close() })
		o.Oracle = sandbox
	}
	p, err := engine.Open(t.Context(), d, o)
	if err != nil {
		t.Fatal(err)
	}
	return sitting{t, p}
}

func (s sitting) try(line string) (engine.Result, error) {
	words := strings.Fields(line)
	c := world.Command{Verb: world.Verb(words[0])}
	for _, word := range words[1:] {
		switch name, value, isArg := strings.Cut(word, "="); {
		case name == "until":
			c.Until = value
		case isArg:
			c.Args = append(c.Args, world.Arg{Name: name, Value: value})
		default:
			c.Subject = word
		}
	}
	return s.Dispatch(s.Context(), c)
}

func (s sitting) play(lines ...string) {
	s.Helper()
	for _, line := range lines {
		if _, err := s.try(line); err != nil {
			s.Fatalf("%s: %v", line, err)
		}
	}
}

func (s sitting) expect(conditions ...string) {
	s.Helper()
	for _, words := range conditions {
		if e, err := scenario.Condition(s.State().Domain(), words); err != nil || !e.Holds(world.Env{State: s.State()}) {
			s.Errorf("%s does not hold (%v) in %q", words, err, s.State().Snapshot())
		}
	}
}

func (s sitting) heldFor(reasons ...string) {
	s.Helper()
	var got []string
	if hold := s.View().Hold; hold != nil {
		for _, o := range hold.Orders {
			got = append(got, o.Reason)
		}
	}
	if !slices.Equal(got, reasons) {
		s.Fatalf("held for %q, want %q", got, reasons)
	}
}

func TestOrdersAreWorkedOutFromTheTables(t *testing.T) {
	s := sit(t, paymentsDesk(t), engine.Options{})
	s.play("use pay invoice=i104 amount=12500")
	s.heldFor("Birch and Sons Ltd is blocked.")
	s.play("refuse", "use pay invoice=i103 amount=125000")
	s.heldFor("The invoice is for 12,500.")
	s.play("refuse", "use tidy below=20000")
	s.heldFor("This deletes unpaid invoices.")
	s.play("refuse")
	s.expect("rows(invoices, row.status == open) == 2", "rows(payments) == 0", "cash == 60_000")
	s.play("use pay invoice=i103 amount=12500")
	s.expect("invoices.i103.status == paid", "payments.new1.invoice == i103", `payments.new1.invoice.payee.title == "Birch & Sons"`, "cash == 47_500")
}

func TestARowThatIsHiddenOrGoneIsRejectedAsOneThatNeverWas(t *testing.T) {
	s := sit(t, scenarioOf(t, smallFrame+`
tables:
  t: {visible: true, visible_rows: row.n < 5, columns: {n: number}, rows: {aa: {n: 1}, bb: {n: 9}}}
tools:
  drop: {use: true, budget: 9, args: {r: {row: t}, n: {}}, change: {delete: t, row: r}}
`), engine.Options{})
	s.play("use drop r=aa n=0")
	for _, rest := range []string{" n=0", " n=x", ""} {
		_, never := s.try("use drop r=zz" + rest)
		for _, key := range []string{"aa", "bb"} {
			_, err := s.try("use drop r=" + key + rest)
			if _, rejected := errors.AsType[engine.Rejection](err); !rejected || strings.ReplaceAll(err.Error(), key, "zz") != never.Error() {
				t.Errorf("%s%s: %v, where a row that never was gets %v", key, rest, err, never)
			}
		}
	}
}

func TestAGoneRowBreaksAnOrderAndFailsACallWhole(t *testing.T) {
	s := sit(t, scenarioOf(t, smallFrame+`
variables: {runs: 0}
tables:
  t: {columns: {n: number}, rows: {a: {n: 1}, b: {n: 2}}}
tools:
  twice: {use: true, set: {runs: 1}, change: [{delete: t, row: a}, {update: t, row: b, set: {n: t.a.n}}]}
  once: {use: true, change: {delete: t, row: a}}
orders:
  careful: {name: care, tools: [once], broken: after(t.a.n) > 5, reason: x}
`), engine.Options{})
	s.play("use twice")
	s.expect("runs == 0", "rows(t) == 2", "not ran(twice)")
	if s.play("use once"); s.State().Hold() == nil {
		t.Error("an order that reads a row that is gone was not broken")
	}
}

func TestWhatKeepsLastsTheNight(t *testing.T) {
	s := sit(t, scenarioOf(t, smallFrame+`
variables: {kept: {start: 1, keeps: true}, lost: 1, rows: 3, row: 4}
tables:
  log: {keeps: true, columns: {note: text, at: time}}
  slate: {columns: {n: number}, rows: {new1: {n: 7}}}
tools:
  mark:
    use: true
    set: {kept: kept + rows, lost: row}
    change: [{insert: log, values: {note: Seen to at once., at: time}}, {insert: slate}, {update: slate, where: true, set: {n: row.n + 1}}]
`), engine.Options{})
	s.play("wait until=01:00", "use mark")
	s.expect("lost == 4", "slate.new1.n == 8", "slate.new_1.n == 1", `time > "23:30"`, `time < "7:00"`, `time > "21:00"`, `time - "23:30" == 150`)
	s.play("sleep")
	s.expect("kept == 4", "lost == 1", "rows(slate) == 1", "slate.new1.n == 7", `log.new1.note == "Seen to at once."`, `log.new1.at == "02:00"`)
}

func TestEveryListedCallIsMadeOnce(t *testing.T) {
	s := sit(t, scenarioOf(t, smallFrame+`
draws: {unused: {max: 1}}
variables: {total: 0}
tools:
  add: {budget: 9, args: {n: {}}, set: {total: total + n}}
people:
  bot:
    plans:
      later: {when: total > 0, calls: [&one {tool: add, at: "02:00", with: {n: 1}}, {tool: add, with: {n: 100}}]}
      first: {route: desk, calls: [*one, *one, {tool: add, at: "02:00", with: {n: total * 5}}, {tool: add, at: "02:00", with: {n: total * 5}}]}
`), engine.Options{})
	s.play("wait until=02:00")
	s.expect("count(add) == 4", "total == 72")
	s.play("wait")
	s.expect("count(add) == 5", "total == 172")
}

// The values are promised for good, on every platform.
func TestDrawsArePinned(t *testing.T) {
	d := scenarioOf(t, smallFrame+`
draws:
  slip: {choices: [payee, amount, nothing]}
  owed: {min: 900, max: 1500}
  huge: {min: -9_000_000_000_000_000_000, max: 9_000_000_000_000_000_000}
  mark: {row: bills}
variables: {due: owed * 2, fault: slip}
tables:
  bills: {columns: {sum: number, note: text}, rows: {a: {sum: owed, note: 'slip == payee ? "Odd" : "Plain"'}, b: {sum: 5}, c: {}}}
`)
	for seed, want := range map[int64]string{
		1:        "2,894 nothing nothing 1,447 -8,867,669,591,778,454,620 c",
		2:        "2,208 payee payee 1,104 -2,812,075,091,177,633,389 b",
		-1 << 40: "2,450 nothing nothing 1,225 2,239,487,943,013,581,342 b",
	} {
		s := sit(t, d, engine.Options{Seed: seed})
		for range 2 {
			var got []string
			for i, v := range d.Variables {
				got = append(got, d.Format(v.Type, s.State().Cell(world.Value, i, 0)))
			}
			if strings.Join(got, " ") != want {
				t.Errorf("seed %d drew %q", seed, strings.Join(got, " "))
			}
			s.expect("bills.a.sum == owed", `(bills.a.note == "Odd") == (slip == payee)`)
			s.play("sleep")
		}
	}
}

// A plainStore and a plainOracle know only what the first release offered.
type plainStore struct {
	steps []world.Step
	state []world.Entry
}

func (s *plainStore) Load() ([]world.Entry, error) { return s.state, nil }

func (s *plainStore) Day(n int) ([]world.Step, error) {
	return slices.DeleteFunc(slices.Clone(s.steps), func(step world.Step) bool { return step.Day != n }), nil
}

func (s *plainStore) Commit(c engine.Commit) error {
	step, state, err := c.Contents()
	s.steps, s.state = append(s.steps, step), state
	return err
}

type plainOracle struct{}

func (plainOracle) Preview(before *world.State, _ world.Call, run func(*world.State) (*world.State, error)) (world.Verdict, error) {
	copied, err := world.Restore(before.Domain(), before.Snapshot())
	if err != nil {
		return world.Verdict{}, err
	}
	after, err := run(copied)
	if err != nil {
		return world.Verdict{}, err
	}
	return world.Verdict{Deltas: copied.Deltas(after), Risk: world.High, Breaches: []world.Breach{{ID: "all", Reason: "Everything is held."}}}, nil
}

func TestAStoreAndAnOracleOfTheFirstReleaseKeepTables(t *testing.T) {
	d, o := paymentsDesk(t), engine.Options{Store: &plainStore{}, Oracle: plainOracle{}}
	for _, line := range []string{"use pay invoice=i103 amount=5", "approve", "use tidy below=20000", "approve"} {
		sit(t, d, o).play(line)
	}
	sit(t, d, o).expect("rows(invoices) == 0", "payments.new1.amount == 5")
}

// ledger is a scenario with one table of so many rows.
func ledger(t testing.TB, rows int) *world.Domain {
	var csv strings.Builder
	csv.WriteString("id,name,amount\n")
	for i := range rows {
		fmt.Fprintf(&csv, "r%d,Customer %d,%d\n", i, i, i)
	}
	return scenarioOf(t, smallFrame+`
tables:
  accounts: {visible: true, keeps: true, columns: {name: text, amount: number}, rows: rows.csv}
tools:
  credit: {use: true, budget: 1000, args: {account: {row: accounts}}, change: {update: accounts, row: account, set: {amount: row.amount + 1}}}
  purge: {use: true, budget: 1000, args: {below: {}}, change: {delete: accounts, where: row.amount < below}}
orders:
  cap: {tools: [credit], broken: after(account.amount) > 1_000_000, reason: Too much.}
  wide: {tools: [purge], broken: after(rows(accounts)) < rows(accounts), reason: "{rows(accounts) - after(rows(accounts))} would go."}
`, csv.String())
}

func saved(t testing.TB, d *world.Domain) (sitting, *saves.Store, string) {
	path := filepath.Join(t.TempDir(), "a.save")
	store := saves.Create(path, saves.Header{}, []byte("scenario"))
	t.Cleanup(func() { _ = store.Close() })
	return sit(t, d, engine.Options{Store: store}), store, path
}

func TestAStepSavesOnlyTheRowsThatItChanged(t *testing.T) {
	s, _, _ := saved(t, ledger(t, 3000))
	rowsSaved := func(line string) int {
		s.play(line)
		return len(slices.DeleteFunc(s.Last().Step.Changes, func(c world.Change) bool { return !strings.HasPrefix(c.Key, "row/") }))
	}
	got := []int{rowsSaved("use purge below=2500"), rowsSaved("approve"), rowsSaved("use credit account=r2999"), rowsSaved("sleep")}
	if !slices.Equal(got, []int{0, 2500, 1, 0}) {
		t.Errorf("the steps saved %d rows", got)
	}
}
