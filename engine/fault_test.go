package engine_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/oracle"
)

const faulty = `
places: {desk: {text: "%s"}}
variables: {zero: 0, n: {start: 0, visible: %s}}
tools: {pay: {budget: 9, args: {price: {max: 60}}, set: {n: price}, %s}}
people: {bot: {plans: {p: {route: desk, calls: [
  %s]}}}}
%s
endings: {over: {}}`

type planted struct{ place, visible, tool, calls, more, want string }

func (f planted) story() string {
	if f.calls == "" {
		f.calls = `{tool: pay, at: "02:00", with: {price: 1}}`
	}
	if f.visible == "" {
		f.visible = "true"
	}
	return fmt.Sprintf(faulty, "A desk. "+f.place, f.visible, f.tool, f.calls, f.more)
}

func TestEveryFaultIsReportedOnceWithItsPlace(t *testing.T) {
	const at2 = `{tool: pay, at: "02:00", with: {price: `
	for name, f := range map[string]planted{
		"text":     {place: "{12 / zero} each", want: "a.yaml:3:33: `12 / zero` divides by zero"},
		"visible":  {visible: "1 % zero > 0", want: "a.yaml:4:45: `1 % zero` divides by zero"},
		"need":     {tool: "needs: [{when: 1 / zero > 0}]", want: "a.yaml:5:"},
		"when":     {more: "scenes: {s: {when: 9223372036854775807 + day > 0, text: x}}", want: "a.yaml:8:20: `9223372036854775807 + day` overflows"},
		"set":      {more: `scenes: {s: {at: "02:00", set: {zero: 1 / zero}}}`, want: "a.yaml:8:"},
		"order":    {more: "orders: {o: {tools: [pay], broken: 'after(percent_over(n, zero)) > 1', reason: x}}", want: "needs a limit above zero"},
		"range":    {calls: at2 + "n + 100}}", want: "a.yaml:7:3: bot's call to pay is dropped at 02:00: price comes to 100, and must be from 0 to 60"},
		"second":   {calls: at2 + "n + 1}},\n  " + at2 + "n + 2}}", want: "a.yaml:8:3: bot's call to pay is dropped at 02:00: they have already called it in this beat"},
		"chained":  {calls: at2 + "n + 1}, when: n == 0},\n  " + at2 + "n + 2}}", want: "a.yaml:8:3: bot's call to pay is dropped"},
		"untimed":  {calls: at2 + "1}},\n  {tool: pay, when: n > 0, with: {price: n + 2}}", want: "a.yaml:8:3: bot's call to pay is dropped at 02:00: they have already called it today"},
		"repeated": {calls: at2 + "1}},\n  " + at2 + "1}}", want: "a.yaml:8:3: bot's call to pay is dropped at 02:00: they have already made the very same call"},

		"made, and then out of range": {calls: at2 + "n + 50}}"},
		"made, and then undefined":    {calls: at2 + "10 / (10 - n) + 9}}"},
		"made once a day":             {calls: "{tool: pay, with: {price: n + 1}}"},
		"one or the other":            {calls: at2 + "n + 1}, when: n == 0}, " + at2 + "n + 2}, when: n == 0}"},
		"guarded":                     {visible: "zero == 0 or 1 / zero > 0"},
	} {
		for _, o := range []engine.Oracle{oracle.Memory{}, sandbox(t)} {
			p, err := engine.Open(t.Context(), compile(t, f.story()), engine.Options{Oracle: o})
			if err != nil {
				t.Fatal(err)
			}
			for range 2 {
				p.View()
				play(t, p, world.Command{Verb: world.VerbSleep})
			}
			got := inside.Of(p).Faults.Take()
			if len(got) != min(len(f.want), 1) || !strings.Contains(fmt.Sprint(got), f.want) {
				t.Errorf("%s: got %q, want %q", name, got, f.want)
			}
		}
	}
}

func sandbox(t *testing.T) *oracle.Sandbox {
	s := &oracle.Sandbox{}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func TestWhatForksTryIsNoFaultOfTheGame(t *testing.T) {
	p := open(t, planted{calls: `{tool: pay, at: "02:00", with: {price: 1 / zero}}`}.story())
	var forks sync.WaitGroup
	for range 4 {
		fork := p.Fork(nil)
		forks.Go(func() {
			if _, err := fork.Dispatch(t.Context(), wait); err != nil {
				t.Error(err)
			}
		})
	}
	forks.Wait()
	if got := inside.Of(p).Faults.Take(); got != nil {
		t.Errorf("forks reported %q", got)
	}
	fork := p.Fork(nil)
	play(t, fork, wait)
	play(t, p, wait)
	if got := fmt.Sprint(inside.Of(p).Faults.Take()); !strings.Contains(got, "price cannot be computed") || p.State().Hash() != fork.State().Hash() {
		t.Errorf("the game reported %s, with the hash %s and not %s", got, p.State().Hash(), fork.State().Hash())
	}
}
