package session

import (
	"countersign/engine"
	"countersign/internal/inside"
)

// Faults returns what has gone wrong in the scenario since it was last asked, each with its file and line.
func (s *Session) Faults() (all []string) {
	for _, f := range inside.Of(s.Planner).Faults.Take() {
		all = append(all, f.String())
	}
	return all
}

// faultLines are for an author who is playing. They go first, as a night's pages take up all that follows its ending.
func (s *Session) faultLines() (lines []engine.Line) {
	if !s.ShowFaults {
		return nil
	}
	s.View() // making it may fail too
	for _, f := range s.Faults() {
		lines = append(lines, engine.Line{Kind: engine.LineNotice, Text: f})
	}
	return lines
}
