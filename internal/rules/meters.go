// Package rules is the game's arithmetic, and says what is legal. It reads a
// state and never changes one.
package rules

import "countersign/engine/world"

// Version goes up whenever the same commands could give another state, so that
// a replay can tell a change of rules from damage.
const Version = 1

// Why a meter moved. These are saved in events.
const (
	ByStart     = "start"
	ByResidue   = "residue"
	ByMemory    = "memory"
	ByWear      = "wear"
	BySpeaking  = "spoke"
	ByBelief    = "believed"
	ByDoubt     = "doubted"
	ByExposure  = "exposure"
	ByDenial    = "denied"
	ByConsult   = "consulted"
	ByForetell  = "foretold"
	ByLoop      = "loop"
	BySigning   = "signed"
	ByRefusing  = "refused"
	ByTheStory  = "story"
	meterLimit  = 100
	voiceLimit  = 9999
	percentFull = 100
)

// Shifted moves trust or suspicion within its range.
func Shifted(value, by int) int { return clamp(value+by, 0, meterLimit) }

// Voiced moves voice within its range.
func Voiced(value, by int) int { return clamp(value+by, 0, voiceLimit) }

// Wake gives a person's meters at dawn from those at dusk. Residue is anchored
// to the authored values, so that bad days do not add up to a lost game.
func Wake(r *world.Rules, p *world.Person, duskTrust, duskSuspicion int) (trust, suspicion int) {
	if p.Remembers {
		return duskTrust, duskSuspicion / 2
	}
	residue := func(authored, dusk, limit int) int {
		return authored + clamp((dusk-authored)*r.Residue/percentFull, -limit, limit)
	}
	return residue(p.Trust, duskTrust, r.ResidueTrust), residue(p.Suspicion, duskSuspicion, r.ResidueSuspicion)
}

// Worn gives the voice that is lost tomorrow, from that lost and spent today.
func Worn(r *world.Rules, worn, spent int) int {
	if 2*spent <= r.Voice-worn {
		return 0
	}
	return clamp(worn+r.Wear, 0, max(r.Voice-r.VoiceFloor, 0))
}

// Trusts reports whether a person trusts the player.
func Trusts(s *world.State, person int) bool {
	return s.Of(world.Trust, person) >= s.Domain().Rules.TrustsAt
}

func clamp(v, low, high int) int { return min(max(v, low), high) }
