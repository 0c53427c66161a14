package rules

import (
	"crypto/sha256"
	"encoding/binary"

	"countersign/engine/world"
)

// Draw gives a draw's value in the game with a seed. It depends on nothing but
// the seed, the id and the range, and is promised never to change: players
// compare games by seed, and adding a draw to a story leaves the others alone.
func Draw(seed int64, id string, from *world.Draw) int64 {
	sum := sha256.Sum256(append(binary.BigEndian.AppendUint64(nil, uint64(seed)), id...))
	n := binary.BigEndian.Uint64(sum[:])
	if from.Choices != nil {
		return from.Choices[n%uint64(len(from.Choices))]
	}
	if span := uint64(from.Max-from.Min) + 1; span != 0 { // zero is every int64
		n %= span
	}
	return from.Min + int64(n)
}
