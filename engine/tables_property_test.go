package engine_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/oracle"
	"countersign/saves"
)

// The plain model: one table of two numbers, as a map from each row's key.
type (
	modelRow   struct{ a, b int64 }
	modelTable struct {
		rows     map[string]modelRow
		inserted int
	}
	// A term is an expression beside what it should come to. It fails as the engine's does.
	term struct {
		source string
		value  func(t *modelTable, row modelRow, x int64) (int64, bool)
	}
	modelStep struct {
		source string
		apply  func(t *modelTable, x int64) bool
	}
)

func (t modelTable) clone() *modelTable { return &modelTable{maps.Clone(t.rows), t.inserted} }

func randomTerm(dice *rand.Rand, size, depth int, atRow bool) term {
	switch pick := dice.IntN(7); {
	case pick == 0 && atRow:
		return term{"row.a", func(_ *modelTable, r modelRow, _ int64) (int64, bool) { return r.a, true }}
	case pick == 1 && atRow:
		return term{"row.b", func(_ *modelTable, r modelRow, _ int64) (int64, bool) { return r.b, true }}
	case pick == 2:
		key := fmt.Sprint("k", dice.IntN(size))
		return term{"t." + key + ".b", func(t *modelTable, _ modelRow, _ int64) (int64, bool) { r, ok := t.rows[key]; return r.b, ok }}
	case pick == 3 && depth > 0:
		left, right := randomTerm(dice, size, depth-1, atRow), randomTerm(dice, size, depth-1, atRow)
		return term{"(" + left.source + " + " + right.source + ") % 10", func(t *modelTable, r modelRow, x int64) (int64, bool) {
			a, okA := left.value(t, r, x)
			b, okB := right.value(t, r, x)
			return (a + b) % 10, okA && okB
		}}
	case pick == 4 && depth > 0:
		each := randomTerm(dice, size, depth-1, true)
		return term{"sum(t, " + each.source + ", row.a < x) % 7", func(t *modelTable, _ modelRow, x int64) (sum int64, ok bool) {
			for _, r := range t.rows {
				if v, ok := each.value(t, r, x); r.a < x && !ok {
					return 0, false
				} else if r.a < x {
					sum += v
				}
			}
			return sum % 7, true
		}}
	case pick == 5:
		return term{"rows(t) % 9", func(t *modelTable, _ modelRow, _ int64) (int64, bool) { return int64(len(t.rows) % 9), true }}
	default:
		return term{"x", func(_ *modelTable, _ modelRow, x int64) (int64, bool) { return x, true }}
	}
}

func randomStep(dice *rand.Rand, size int) modelStep {
	action := []string{"insert", "update", "update", "delete"}[dice.IntN(4)]
	a, b := randomTerm(dice, size, 2, action != "insert"), randomTerm(dice, size, 2, action != "insert")
	write := func(t, before *modelTable, key string, x int64) bool {
		if action == "delete" {
			delete(t.rows, key)
			return true
		}
		newA, okA := a.value(before, before.rows[key], x)
		newB, okB := b.value(before, before.rows[key], x)
		t.rows[key] = modelRow{newA, newB}
		return okA && okB
	}
	values := map[string]string{"insert": ", values: ", "update": ", set: "}[action]
	if values != "" {
		values += fmt.Sprintf("{a: %q, b: %q}", a.source, b.source)
	}
	if action == "insert" {
		return modelStep{"{insert: t, when: x > 1" + values + "}", func(t *modelTable, x int64) bool {
			if x <= 1 {
				return true
			}
			t.inserted++
			return write(t, t.clone(), fmt.Sprint("new", t.inserted), x)
		}}
	}
	if key := fmt.Sprint("k", dice.IntN(size)); dice.IntN(3) == 0 {
		return modelStep{"{" + action + ": t, row: " + key + values + "}", func(t *modelTable, x int64) bool {
			_, there := t.rows[key]
			return there && write(t, t.clone(), key, x)
		}}
	}
	match := randomTerm(dice, size, 1, true)
	return modelStep{fmt.Sprintf("{%s: t, where: %q%s}", action, "row.a == "+match.source, values), func(t *modelTable, x int64) bool {
		before := t.clone()
		for key, r := range before.rows {
			if v, ok := match.value(before, r, x); !ok || r.a == v && !write(t, before, key, x) {
				return false
			}
		}
		return true
	}}
}

func randomTables(dice *rand.Rand) (source string, start *modelTable, tools [][]modelStep) {
	size := 1 + dice.IntN(70)
	start = &modelTable{rows: map[string]modelRow{}}
	source = smallFrame + "tables:\n  t:\n    columns: {a: number, b: number}\n    rows:\n"
	for i := range size {
		r := modelRow{dice.Int64N(10), dice.Int64N(10)}
		start.rows[fmt.Sprint("k", i)] = r
		source += fmt.Sprintf("      k%d: {a: %d, b: %d}\n", i, r.a, r.b)
	}
	source += "orders:\n  o: {tools: [t0, t1, t2], broken: \"after(sum(t, row.a)) != sum(t, row.a)\", reason: x}\ntools:\n"
	for i := range 3 {
		var steps []modelStep
		var written []string
		for range 1 + dice.IntN(3) {
			steps = append(steps, randomStep(dice, size))
			written = append(written, steps[len(steps)-1].source)
		}
		tools = append(tools, steps)
		source += fmt.Sprintf("  t%d: {use: true, budget: 99, args: {x: {}}, change: [%s]}\n", i, strings.Join(written, ", "))
	}
	return source, start, tools
}

func rowsOf(s *world.State) map[string]modelRow {
	rows := map[string]modelRow{}
	for id := range s.Rows(0, nil) {
		cells := s.Row(0, id)
		rows[s.Domain().Tables[0].Key(id)] = modelRow{cells[0], cells[1]}
	}
	return rows
}

func (t *modelTable) sumOfA() (sum int64) {
	for _, r := range t.rows {
		sum += r.a
	}
	return sum
}

func TestTablesAgreeWithAPlainModelUnderBothOracles(t *testing.T) {
	fates := map[string]int{}
	for seed := range uint64(40) {
		dice := rand.New(rand.NewPCG(seed, 0))
		source, start, tools := randomTables(dice)
		d := scenarioOf(t, source)
		onDisk, store, path := saved(t, d)
		inMemory := sit(t, d, engine.Options{Oracle: oracle.Memory{}})
		model, history := start, []*modelTable{start}
		agree := func(line string, want *modelTable) {
			t.Helper()
			onDisk.play(line)
			inMemory.play(line)
			model, history = want, append(history, want)
			if got := rowsOf(onDisk.State()); !maps.Equal(got, want.rows) || onDisk.State().Hash() != inMemory.State().Hash() {
				t.Fatalf("seed %d, after %s:\n got %v\nwant %v\n%s", seed, line, got, want.rows, source)
			}
		}
		for move := range 12 {
			tool, x := dice.IntN(len(tools)), dice.Int64N(10)
			line, after := fmt.Sprintf("use t%d x=%d", tool, x), model.clone()
			failed := slices.ContainsFunc(tools[tool], func(s modelStep) bool { return !s.apply(after, x) })
			switch {
			case move == 8:
				agree("sleep", start)
			case failed:
				fates["failed"]++
				agree(line, model)
			case after.sumOfA() == model.sumOfA():
				fates["ran"]++
				agree(line, after)
			default:
				agree(line, model)
				onDisk = sit(t, d, engine.Options{Store: store}) // a hold outlasts its process
				for _, s := range []sitting{onDisk, inMemory} {
					if !maps.Equal(rowsOf(inside.Methods(s.State()).Foreseen()), after.rows) {
						t.Fatalf("seed %d: the rehearsal of %s is not what the call does\n%s", seed, line, source)
					}
				}
				answer := []string{"approve", "refuse"}[dice.IntN(2)]
				fates[answer]++
				agree(answer, map[string]*modelTable{"approve": after, "refuse": model}[answer])
			}
		}
		if err := store.Close(); err != nil {
			t.Fatal(err)
		}
		forksAgree(t, d, path, history, dice.IntN(len(history)))
	}
	if len(fates) != 4 {
		t.Errorf("some fate was never met: %v", fates)
	}
}

// forksAgree holds a fork of the journal, and one of what salvage finds, to the model at a step.
func forksAgree(t *testing.T, d *world.Domain, path string, history []*modelTable, step int) {
	t.Helper()
	read, err := saves.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	salvaged, err := saves.Salvage(path, nil)
	if err != nil {
		t.Fatal(err)
	}
	for i, j := range []*saves.Journal{read, salvaged} {
		fork := fmt.Sprint(path, i)
		if err := j.Fork(fork, step); err != nil {
			t.Fatal(err)
		}
		store, err := saves.Open(fork)
		if err != nil {
			t.Fatal(err)
		}
		if got := rowsOf(sit(t, d, engine.Options{Store: store}).State()); !maps.Equal(got, history[step].rows) {
			t.Errorf("a fork at step %d has %v, want %v", step, got, history[step].rows)
		}
		if err := store.Close(); err != nil {
			t.Fatal(err)
		}
	}
}
