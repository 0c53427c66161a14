package library

import (
	"math"
	"math/rand/v2"
	"slices"

	"countersign/engine/world"
)

// AnySeed stands for a seed that the player has not chosen.
const AnySeed int64 = math.MinInt64

// mostSeed keeps a fresh seed short enough to read out.
const mostSeed = 999_999

// seedFor gives a new game the seed that was chosen. With none, a story that has draws gets a fresh one, and any other the usual.
func seedFor(d *world.Domain, chosen, usual int64) int64 {
	switch {
	case chosen != AnySeed:
		return chosen
	case hasDraws(d):
		return 2 + rand.Int64N(mostSeed-1) //nolint:gosec // it keeps no secret
	default:
		return usual
	}
}

func hasDraws(d *world.Domain) bool {
	return slices.ContainsFunc(d.Variables, func(v world.Variable) bool { return v.Draw != nil })
}
