package rules

import (
	"slices"

	"countersign/engine/world"
)

// Backing is what a citation came to.
type Backing uint8

// The backings.
const (
	Bare        Backing = iota // nobody cited, or nobody who counts
	Scorned                    // a name that counts against the claim
	Credited                   // a credited name, with no check left
	Confirmed                  // checked, and confirmed
	Denied                     // checked, and denied
	LoopTaken                  // the loop, to someone who accepts it
	LoopScoffed                // the loop, to anyone else
)

// A Claim is everything that bears on whether one telling is believed.
type Claim struct {
	Trust, Suspicion int
	Backing          Backing
	Doubt, Exposure  int
	Evidence         int // pieces already believed
}

// Checked reports whether the listener consults the person cited.
func (c Claim) Checked() bool { return c.Backing == Confirmed || c.Backing == Denied }

// Bonus is what a backing adds to the player's standing.
func (b Backing) Bonus(r *world.Rules) int {
	switch b {
	case Scorned:
		return -r.ScornPenalty
	case Credited, Denied:
		return r.CreditBonus
	case Confirmed:
		return r.CreditBonus + r.CheckBonus
	case LoopTaken:
		return r.CheckBonus
	default:
		return 0
	}
}

// Standing is how much the player's word is worth.
func (c Claim) Standing(r *world.Rules) int { return c.Trust - c.Suspicion + c.Backing.Bonus(r) }

// Counted is as much of a standing as counts towards a margin.
func Counted(r *world.Rules, standing int) int { return min(standing, r.CharmLimit) }

// Margin is by how much the claim clears its doubt.
func (c Claim) Margin(r *world.Rules) int {
	return Counted(r, c.Standing(r)) - c.Doubt + c.Evidence*r.EvidenceBonus
}

// StandingNeeded is the least standing at which a fact is believed by someone who
// believes so many pieces of its evidence, and whether any standing is enough.
func StandingNeeded(r *world.Rules, f *world.Fact, pieces int) (standing int, enough bool) {
	best := BestClaim(r, f)
	best.Evidence = pieces
	margin := best.Margin(r)
	return best.Standing(r) - margin, margin >= 0
}

// BestClaim is the strongest that can be made for a fact: all its evidence, and all the standing that counts.
func BestClaim(r *world.Rules, f *world.Fact) Claim {
	return Claim{Trust: r.CharmLimit, Doubt: f.Doubt, Exposure: f.Exposure, Evidence: len(f.Evidence)}
}

// A Leaning is how far the numbers settle a decision.
type Leaning uint8

// The leanings. Only Torn leaves anything to a model; with none, it is Against.
const (
	Against Leaning = iota
	Torn
	Sure
)

// Leaning says whether the claim is believed.
func (c Claim) Leaning(r *world.Rules) Leaning {
	switch margin := c.Margin(r); {
	case c.Backing == Denied || margin < -r.Borderline:
		return Against
	case margin < 0:
		return Torn
	default:
		return Sure
	}
}

// A Consequence is a change to one of the listener's meters.
type Consequence struct {
	Meter world.Field
	By    int // zero where the rule does not apply
	Rule  string
}

// Consequences lists what a telling does to the listener, once it is settled.
func (c Claim) Consequences(r *world.Rules, believed bool) [5]Consequence {
	when := func(applies bool, by int) int {
		if applies {
			return by
		}
		return 0
	}
	exposed := c.Backing == Bare || c.Backing == Scorned || c.Backing == LoopScoffed
	return [...]Consequence{
		{world.Trust, when(believed && c.Doubt >= r.HardDoubt, r.BeliefTrust), ByBelief},
		{world.Suspicion, when(!believed, r.DoubtSuspicion), ByDoubt},
		{world.Suspicion, when(exposed, c.Exposure), ByExposure},
		{world.Suspicion, when(c.Backing == Denied, r.DenialSuspicion), ByDenial},
		{world.Suspicion, when(c.Backing == LoopScoffed, r.LoopSuspicion), ByLoop},
	}
}

// CiteLoop stands where a cited person would.
const CiteLoop = -2

// Weigh gathers the claim that telling a person a fact would make. It holds the
// result of any check, which the player must not see beforehand.
func Weigh(s *world.State, person, fact, cite int) Claim {
	f := &s.Domain().Facts[fact]
	c := Claim{
		Trust: s.Of(world.Trust, person), Suspicion: s.Of(world.Suspicion, person),
		Backing: backing(s, person, fact, cite), Doubt: f.Doubt, Exposure: f.Exposure,
	}
	for _, e := range f.Evidence {
		if s.Has(world.Believes, person, e) {
			c.Evidence++
		}
	}
	return c
}

func backing(s *world.State, person, fact, cite int) Backing {
	d := s.Domain()
	p := &d.People[person]
	switch {
	case cite == world.None:
		return Bare
	case cite == CiteLoop && (p.CreditsLoop || Trusts(s, person)):
		return LoopTaken
	case cite == CiteLoop:
		return LoopScoffed
	case !Credits(s, person, cite) && slices.Contains(p.Scorns, cite):
		return Scorned
	case !Credits(s, person, cite):
		return Bare
	case s.Of(world.Checked, person) >= d.Rules.Checks:
		return Credited
	case s.Has(world.Believes, cite, fact) && !listed(s, d.People[cite].Hides, fact):
		return Confirmed
	default:
		return Denied
	}
}

// Impressible reports whether a prediction that comes true would still earn a person's trust today.
func Impressible(s *world.State, person int) bool {
	return !s.Is(world.Impressed, person) && !s.Domain().People[person].Remembers
}

// Credits reports whether a person takes another's word.
func Credits(s *world.State, person, other int) bool {
	return listed(s, s.Domain().People[person].Credits, other)
}

func listed(s *world.State, list []world.Gated, index int) bool {
	for _, g := range list {
		if g.Index == index && g.When.Holds(world.Env{State: s}) {
			return true
		}
	}
	return false
}

// Mark is how a doubted margin is kept in the Doubted field: never zero.
func Mark(margin int) int64 { return int64(clamp(128+margin, 1, 255)) }

// futile reports whether a fact was doubted today and would fare no better now.
func futile(s *world.State, person, fact, cite int) bool {
	mark := s.Cell(world.Doubted, person, fact)
	if mark == 0 {
		return false
	}
	c := Weigh(s, person, fact, cite)
	return !c.Checked() && Mark(c.Margin(&s.Domain().Rules)) <= mark
}
