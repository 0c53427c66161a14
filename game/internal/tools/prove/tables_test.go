package prove

import (
	"fmt"
	"strings"
	"testing"

	"countersign/internal/scenario"
)

// In stock, only the rows tell one state from another, and the seed says which crate is wanted.
const stock = `format: 1
story: {id: stock, title: Stock, opening: Crates., goal: Sort., start: shed, beats: ["23:00", "01:00"]}
places: {shed: {}}
draws: {wanted: {row: crates}, weight: {min: 2, max: 3}}
variables: {nights: {start: 0, keeps: true}, left: weight + 1}
tables:
  crates:
    visible: true
    columns: {turns: number}
    rows: {a: {turns: 0}, b: {turns: 0}, c: {turns: 0}}
tools:
  turn:
    use: true
    budget: 3
    args: {crate: {row: crates}}
    set: {left: left - 1}
    change: [{update: crates, row: crate, set: {turns: row.turns + 1}}]
  chalk: {use: true, set: {nights: "min(nights + 1, 3)"}}
endings:
  sorted: {outcome: win, when: WIN}
  off: {}
`

func TestTablesDrawsAndWhatKeepsAreSearched(t *testing.T) {
	const proof = "sorted cannot be reached"
	for win, want := range map[string]string{
		"wanted.turns == weight":                              "",
		"left == 1 and rows(crates, row.turns > 0) == weight": "",
		"nights == 3 and crates.c.turns == 2":                 "",
		"sum(crates, row.turns) == 4":                         proof,
		"nights > 3":                                          "It holds for seed",
	} {
		d, err := scenario.Build(written(strings.Replace(stock, "WIN", `"`+win+`"`, 1)))
		if err != nil {
			t.Fatal(err)
		}
		for seed := range int64(3) {
			r, err := Run(t.Context(), d, Options{Seed: seed}, new(Progress))
			if err != nil {
				t.Fatal(err)
			}
			if got := r.Misses(); !strings.Contains(got, want) || (got == "") != (want == "") {
				t.Errorf("%s, seed %d: want %q in:\n%s", win, seed, want, got)
			}
		}
	}
}

func TestAHintCountsTheRowsThatItGoesThrough(t *testing.T) {
	const rows = 100_000
	csv := []byte("id,turns\n")
	for i := range rows {
		csv = fmt.Appendf(csv, "r%d,0\n", i)
	}
	source := written(strings.NewReplacer(
		"WIN", `"sum(crates, row.turns) == 7"`, "{a: {turns: 0}, b: {turns: 0}, c: {turns: 0}}", "crates.csv",
	).Replace(stock))
	source.Files = append(source.Files, scenario.File{Name: "crates.csv", Data: csv})
	small := hintLimits
	small.work = 200 * millisecond
	h := newHinter(t.Context(), begin(t, source), small)
	path := h.next()
	if mostScans := int64(small.work / perRow / rows); path == nil || h.tried.Load() > mostScans {
		t.Errorf("a hint of %d moves tried %d, each of which reads every row, and may read them %d times", len(path), h.tried.Load(), mostScans)
	}
}
