package plain

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/session"
	"countersign/internal/scenario"
	"countersign/oracle"
)

// paying begins a game whose first call is held.
func paying(t *testing.T, amount int) *session.Session {
	t.Helper()
	d, problems := scenario.Compile(scenario.Source{Files: []scenario.File{{Name: "a.yaml", Data: fmt.Appendf(nil, `format: 1
story: {id: t, title: t, opening: x, goal: x, start: desk, beats: ["01:00", "02:00"]}
places: {desk: {}}
tools: {pay: {risk: 80, args: {amount: {}}}}
people: {bot: {plans: {p: {route: desk, calls: [{tool: pay, at: "01:00", with: {amount: %d}}]}}}}
endings: {won: {outcome: win}}`, amount)}}})
	if d == nil {
		t.Fatal(problems)
	}
	p, err := engine.Open(t.Context(), d, engine.Options{Oracle: oracle.Memory{}})
	if err != nil {
		t.Fatal(err)
	}
	return session.New(p)
}

// An edit is a Watcher whose files change once.
type edit struct {
	to   *session.Session
	seen bool
}

func (e *edit) Changed() bool        { defer func() { e.seen = true }(); return !e.seen }
func (e *edit) Played(world.Command) {}
func (e *edit) Save(context.Context, string) (string, error) {
	return "", errors.ErrUnsupported
}

func (e *edit) Reload(context.Context) (*session.Session, string, error) {
	return e.to, "Reloaded.", nil
}

func TestAReloadNeverChangesWhatIsBeingSigned(t *testing.T) {
	for _, c := range []struct {
		amount       int
		typed, shows string
		step         int
	}{
		{5, "pay\n", "You countersign", 1},
		{900, "pay\n", "the call has changed", 0},
		{900, "pay\npay\n", "would pay (amount 900)", 1},
	} {
		var out strings.Builder
		o := Options{Session: paying(t, 5), Watcher: &edit{to: paying(t, c.amount)}}
		err := Run(t.Context(), o, strings.NewReader(c.typed), &out)
		if err != nil || o.Session.View().Step != c.step || !strings.Contains(out.String(), c.shows) {
			t.Errorf("%+v: %v\n%s", c, err, &out)
		}
	}
}

func TestATerminalsLinesAreBrokenBetweenWords(t *testing.T) {
	printed := func(width int) string {
		var out strings.Builder
		if err := Run(t.Context(), Options{Session: paying(t, 5), Width: width}, strings.NewReader(""), &out); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	whole, broken := printed(0), printed(30)
	if whole == broken || !slices.Equal(strings.Fields(whole), strings.Fields(broken)) {
		t.Errorf("whole:\n%s\nbroken:\n%s", whole, broken)
	}
	for line := range strings.SplitSeq(broken, "\n") {
		if utf8.RuneCountInString(line) > 30 {
			t.Errorf("%q is too long", line)
		}
	}
}
