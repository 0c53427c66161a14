package rules

import (
	"testing"

	"countersign/engine/world"
)

// These tests follow the rules in docs/playing.md, one by one, with the default numbers.
var numbers = &world.Rules{
	Voice: 12, CreditBonus: 15, ScornPenalty: 15, CheckBonus: 40, EvidenceBonus: 20, CharmLimit: 50,
	Borderline: 14, TrustsAt: 60, ContraryAt: 60, HardDoubt: 20, BeliefTrust: 5, DoubtSuspicion: 5,
	DenialSuspicion: 15, LoopSuspicion: 25, Residue: 25, ResidueTrust: 10, ResidueSuspicion: 5,
}

func TestStandingAndMargin(t *testing.T) {
	for name, tc := range map[string]struct {
		claim            Claim
		standing, margin int
	}{
		"trust less suspicion":       {Claim{Trust: 35, Suspicion: 10, Doubt: 20}, 25, 5},
		"a credited name, unchecked": {Claim{Trust: 35, Suspicion: 10, Backing: Credited, Doubt: 45}, 40, -5},
		"a confirmed check":          {Claim{Trust: 5, Suspicion: 20, Backing: Confirmed, Doubt: 40}, 40, 0},
		"a scorned name":             {Claim{Trust: 35, Suspicion: 10, Backing: Scorned}, 10, 10},
		"the loop, when trusted":     {Claim{Trust: 60, Suspicion: 55, Backing: LoopTaken, Doubt: 45}, 45, 0},
		"the loop, when not":         {Claim{Trust: 30, Backing: LoopScoffed, Doubt: 45}, 30, -15},
		"charm stops at 50":          {Claim{Trust: 100, Backing: Confirmed, Doubt: 65}, 155, -15},
		"evidence goes past it":      {Claim{Trust: 100, Doubt: 65, Evidence: 1}, 100, 5},
		"each piece counts":          {Claim{Trust: 35, Suspicion: 10, Doubt: 65, Evidence: 2}, 25, 0},
	} {
		if s, m := tc.claim.Standing(numbers), tc.claim.Margin(numbers); s != tc.standing || m != tc.margin {
			t.Errorf("%s: standing %d and margin %d, want %d and %d", name, s, m, tc.standing, tc.margin)
		}
	}
}

func TestTheMarginDecides(t *testing.T) {
	for margin, want := range map[int]Leaning{1: Sure, 0: Sure, -1: Torn, -14: Torn, -15: Against} {
		if got := (Claim{Doubt: -margin}).Leaning(numbers); got != want {
			t.Errorf("margin %d: leaning %d, want %d", margin, got, want)
		}
	}
	if got := (Claim{Trust: 100, Backing: Denied}).Leaning(numbers); got != Against {
		t.Errorf("a denied claim has leaning %d", got)
	}
}

func TestWhatTellingCosts(t *testing.T) {
	for name, tc := range map[string]struct {
		claim            Claim
		believed         bool
		trust, suspicion int
	}{
		"an easy fact earns nothing":   {Claim{Doubt: 19}, true, 0, 0},
		"a hard one earns trust":       {Claim{Doubt: 20}, true, 5, 0},
		"doubt":                        {Claim{Doubt: 20}, false, 0, 5},
		"exposure":                     {Claim{Exposure: 12}, true, 0, 12},
		"a credited name covers it":    {Claim{Exposure: 12, Backing: Credited}, true, 0, 0},
		"a scorned name does not":      {Claim{Exposure: 12, Backing: Scorned}, true, 0, 12},
		"a denial":                     {Claim{Exposure: 12, Backing: Denied}, false, 0, 20},
		"the loop, from a stranger":    {Claim{Exposure: 3, Backing: LoopScoffed}, false, 0, 33},
		"the loop, from a trusted one": {Claim{Exposure: 3, Backing: LoopTaken}, true, 0, 0},
	} {
		sums := map[world.Field]int{}
		for _, c := range tc.claim.Consequences(numbers, tc.believed) {
			sums[c.Meter] += c.By
		}
		if sums[world.Trust] != tc.trust || sums[world.Suspicion] != tc.suspicion {
			t.Errorf("%s: trust %+d and suspicion %+d, want %+d and %+d",
				name, sums[world.Trust], sums[world.Suspicion], tc.trust, tc.suspicion)
		}
	}
}

func TestMetersStayInRange(t *testing.T) {
	for _, tc := range [][3]int{{50, 10, 60}, {95, 10, 100}, {5, -10, 0}} {
		if got := Shifted(tc[0], tc[1]); got != tc[2] {
			t.Errorf("%d%+d = %d, want %d", tc[0], tc[1], got, tc[2])
		}
	}
}

func TestWaking(t *testing.T) {
	for name, tc := range map[string]struct {
		remembers  bool
		dusk, dawn [2]int
	}{
		"an even day":            {false, [2]int{40, 10}, [2]int{40, 10}},
		"a quarter stays":        {false, [2]int{60, 22}, [2]int{45, 13}},
		"rounded towards anchor": {false, [2]int{33, 3}, [2]int{39, 9}},
		"up to a limit":          {false, [2]int{100, 100}, [2]int{50, 15}},
		"either way":             {false, [2]int{0, 0}, [2]int{30, 8}},
		"one who remembers":      {true, [2]int{90, 75}, [2]int{90, 37}},
	} {
		p := &world.Person{Trust: 40, Suspicion: 10, Remembers: tc.remembers}
		if trust, suspicion := Wake(numbers, p, tc.dusk[0], tc.dusk[1]); [2]int{trust, suspicion} != tc.dawn {
			t.Errorf("%s: woke at %d/%d, want %v", name, trust, suspicion, tc.dawn)
		}
	}
}

func TestVoiceWearsAndRecovers(t *testing.T) {
	r := &world.Rules{Voice: 10, Wear: 1, VoiceFloor: 8}
	for name, tc := range map[string][3]int{
		"half is quiet":         {0, 5, 0},
		"over half wears":       {0, 6, 1},
		"half of what you had":  {1, 5, 2},
		"down to the floor":     {2, 8, 2},
		"a quiet day mends all": {2, 4, 0},
	} {
		if got := Worn(r, tc[0], tc[1]); got != tc[2] {
			t.Errorf("%s: worn %d, want %d", name, got, tc[2])
		}
	}
	if got := Worn(numbers, 0, 12); got != 0 {
		t.Errorf("with no wear set, worn %d", got)
	}
}

func TestOnlyAWinEndsTheLoop(t *testing.T) {
	for outcome, want := range map[world.Outcome]bool{world.Looped: true, world.Bitter: true, world.Win: false} {
		if got := Loops(outcome); got != want {
			t.Errorf("after %s, Loops = %v", outcome, got)
		}
	}
}
