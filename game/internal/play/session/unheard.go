package session

import (
	"countersign/engine/world"
	"countersign/game/internal/play/hear"
	"countersign/internal/text"
)

// NoteUnheard keeps a line that was not understood, for the story's author.
// A failure is not the player's loss, and a save that cannot be written says so at their next move.
func (s *Session) NoteUnheard(line string) {
	if line = text.Line(line); s.KeepUnheard == nil || line == "" || hear.TooLong(line) {
		return
	}
	keep := func() error { return s.KeepUnheard(line) }
	if s.Steward == nil {
		_ = keep()
	} else {
		_ = s.Steward.Move(keep) // a write counts against a visitor's limits
	}
}

// isIdleTalk is true of words that are played as small talk only because no move fitted them.
func (r Reading) isIdleTalk() bool {
	return r.astray || r.Command.Verb == world.VerbSay && r.Candidates != nil
}
