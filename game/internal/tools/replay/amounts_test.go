package replay

import (
	"strings"
	"testing"

	"countersign/engine/world"
	"countersign/game/internal/play/library"
	"countersign/game/internal/play/profile"
	"countersign/saves"
)

// Older saves may hold an amount that can no longer be typed.
func TestAJournalledLeadingZeroVerifiesAndExports(t *testing.T) {
	g, err := library.New(new(profile.Profile), new(library.Stories)).Open(t.Context(), library.Request{Scenario: "../../play/library/testdata/till.yaml", Save: t.TempDir() + "/a", Aside: true})
	check(t, err)
	_, err = g.Planner.Dispatch(t.Context(), world.Command{
		Verb: world.VerbRequest, Person: "clerk", Subject: "pay", Args: []world.Arg{{Name: "amount", Value: "0,050"}},
	})
	check(t, err)
	check(t, g.Close())
	j, err := saves.Read(g.Path)
	check(t, err)
	report, err := Verify(t.Context(), j, till(t))
	if check(t, err); report.Divergence != nil {
		t.Error(report.Divergence.Explain(true))
	}
	script, err := Export(j)
	if check(t, err); !strings.Contains(script.Text, "pay amount=50\n") {
		t.Errorf("exported as:\n%s", script.Text)
	}
}
