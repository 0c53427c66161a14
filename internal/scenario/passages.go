package scenario

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"countersign/engine/world"
	"countersign/internal/prose"
)

func passageID(words string) string {
	sum := sha256.Sum256([]byte(words))
	return hex.EncodeToString(sum[:6])
}

// line makes one alternative of a text, and notes its passage under an id made from its words.
func (c *compiler) line(words string, pieces []world.Piece) world.Line {
	id := passageID(words)
	i, ok := c.passages[id]
	if !ok {
		i = len(c.d.Passages)
		c.passages[id] = i
		c.d.Passages, c.prose = append(c.d.Passages, id), append(c.prose, pieces)
	}
	return world.Line{Pieces: pieces, Passage: i}
}

// shelve gives the domain all the words that a journal refers to by id.
func (c *compiler) shelve() {
	all := make(prose.Passages, len(c.prose))
	for i, pieces := range c.prose {
		parts := make([]string, 0, 8)
		for n, piece := range pieces {
			if parts = append(parts, prose.Fixed(piece.Words)); piece.Value != nil {
				parts = append(parts, prose.Slot(n))
			}
		}
		all[c.d.Passages[i]] = strings.Join(parts, "")
	}
	for _, r := range c.d.Repairs {
		all[prose.RepairID(r.ID)] = prose.Fixed(r.Name)
		for n, part := range r.Parts {
			all[prose.PartID(r.ID, n)] = prose.Fixed(part.Text)
		}
	}
	prose.Shelve(c.d, all)
}
