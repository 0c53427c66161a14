package lang

import (
	"errors"
	"io/fs"
	"math"
	"testing"
	"testing/fstest"

	"golang.org/x/text/language"
)

func TestPrinterFillsInWholeMessages(t *testing.T) {
	p := New(language.English, fstest.MapFS{"t.yaml": {Data: []byte(`
pays: "{who} pays {sum} on day {day}"
rows: {one: one row, other: "{count} rows"}
both: "costs {costs} {unknown}"
failed: "cannot save: {cause}"
`)}})
	rows := func(n int64) Message { return M("t.rows", Number("count", n)) }
	for want, m := range map[string]Message{
		"{sum} pays -51,000,000 on day 1000":      M("t.pays", Text("who", "{sum}"), Number("sum", -51_000_000), Int("day", 1000)),
		"one row":                                 rows(1),
		"0 rows":                                  rows(0),
		"10,000,001 rows":                         rows(10_000_001),
		"-9,223,372,036,854,775,808 rows":         rows(math.MinInt64),
		"costs one row, 2 rows, 3 rows {unknown}": M("t.both", Nested("costs", rows(1), rows(2), rows(3))),
		"cannot save: 2 rows":                     M("t.failed", Cause("cause", rows(2))),
		"t.missing":                               M("t.missing"),
	} {
		if got := p.Print(m); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAMessageIsAnErrorThatKeepsItsCause(t *testing.T) {
	var err error = M("t.failed", Cause("cause", fs.ErrNotExist))
	if !errors.Is(err, fs.ErrNotExist) || !errors.Is(err, M("t.failed")) || errors.Is(err, M("t.other")) {
		t.Errorf("%#v is not what it was made from", err)
	}
}
