package lang

import (
	"errors"
	"fmt"
	"io/fs"
	"testing"
	"testing/fstest"

	"golang.org/x/text/language"
)

func TestExplainSeesThroughMarksAndJoinsAndLosesNoWords(t *testing.T) {
	p := New(language.Und, fstest.MapFS{"t.yaml": {Data: []byte("gone: weg\n")}})
	gone := Mark(M("t.gone"), fs.ErrNotExist)
	for want, err := range map[string]error{
		"weg":               gone,
		"weg\nother":        errors.Join(gone, errors.New("other")),
		"t.gone and t.gone": fmt.Errorf("%w and %w", gone, gone),
	} {
		if got := p.Explain(err); got != want || !errors.Is(err, fs.ErrNotExist) || !errors.Is(err, M("t.gone")) {
			t.Errorf("got %q, not %q, or lost a kind", got, want)
		}
	}
}
