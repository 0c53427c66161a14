package engine_test

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"countersign/engine"
)

func TestAHoldShowsItsCallerAndEveryArgumentAsItIs(t *testing.T) {
	for _, choice := range []string{"0042", "a_b", "1_000", "51000"} {
		p := open(t, fmt.Sprintf(`
places: {desk: {}}
tools: {pay: {risk: 80, args: {paid_to: {choices: ["%[1]s", "42"]}, amount: {}}}}
people: {bot: {plans: {p: {route: desk, calls: [{tool: pay, at: "02:00", with: {paid_to: '"%[1]s"', amount: 9990}}]}}}}
endings: {won: {outcome: win}}`, choice))
		hold := play(t, p, wait).Status().Hold
		want := []engine.Argument{
			{ID: "paid_to", Name: "paid to", Value: engine.Value{Text: choice, JSON: choice}},
			{ID: "amount", Name: "amount", Value: engine.Value{Text: "9,990", JSON: int64(9990)}, Max: math.MaxInt64},
		}
		if hold.By != "bot" || !reflect.DeepEqual(hold.Args, want) {
			t.Errorf("the hold is by %q, with %v", hold.By, hold.Args)
		}
		words := "pay (paid to " + choice + ", amount 9,990)"
		if lines := fmt.Sprint(play(t, p, approve).Lines()); hold.Call != words || !strings.Contains(lines, words) {
			t.Errorf("want %q in %q and in %q", words, hold.Call, lines)
		}
	}
}
