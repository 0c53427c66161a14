package listen

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"countersign/game/internal/play/hear"
	"countersign/game/internal/play/profile"
	"countersign/internal/scenario"
)

func hearing(t *testing.T, input string) (answers []string, complaints string) {
	t.Helper()
	var out, errs strings.Builder
	d, _, err := scenario.Load("audit")
	if err == nil {
		l := Listener{Ear: hear.New(d, hear.LanguageOf(d)), Scope: hear.Everything(d)}
		err = l.Run(t.Context(), &profile.Profile{In: strings.NewReader(input), Out: &out, Err: &errs})
	}
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n"), errs.String()
}

func TestHearReadsLinesHoweverTheyWereSaved(t *testing.T) {
	const windows = "pay acme 5\r\n  pay acme 6"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	if err != nil {
		t.Fatal(err)
	}
	for _, input := range []string{windows, "\ufeff" + windows, wide} {
		answers, _ := hearing(t, input)
		if got := strings.Join(answers, ";"); got != "request clerk transfer to=acme amount=5;request clerk transfer to=acme amount=6" {
			t.Errorf("%q is heard as %q", input, got)
		}
	}
}

func TestHearAnswersOnceForAnOverlongLineAndGoesOn(t *testing.T) {
	for _, padding := range []int{500, 200_000} {
		long := "pay acme 5" + strings.Repeat("!", padding)
		answers, complaints := hearing(t, long+"\nwait\n"+long)
		if len(answers) != 3 || !strings.HasPrefix(answers[0], "(not understood)") || answers[1] != "wait" {
			t.Errorf("with %d characters more, the answers are %q", padding, answers)
		}
		if !strings.Contains(complaints, "line 3 is over the limit of 500 characters") {
			t.Errorf("the limit is not named in %q", complaints)
		}
	}
}
