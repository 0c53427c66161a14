package session

import (
	"context"

	"countersign/game/internal/play/hear"
)

// An embedding Link may have a model that helps to hear free text.
type embedding interface {
	// Known never waits. all is nil if the model cannot help now.
	Known(examples func() []string, line string) (all map[string][]float32, vector []float32)
	Fetch(ctx context.Context, line string, patient bool) bool
}

// Wordings are the texts that such a model must embed before it can help.
func (s *Session) Wordings() []string {
	if s.wordings == nil {
		s.wordings = s.ear.Wordings()
	}
	return s.wordings
}

// embedded returns what is known of some words already, and notes them if the model could be asked.
func (s *Session) embedded(words string) hear.Embedded {
	link, able := s.link.(embedding)
	if !able || s.hold() != nil {
		return hear.Embedded{}
	}
	all, vector := link.Known(s.Wordings, words)
	if all != nil && vector == nil {
		s.unembedded = words
	}
	return hear.Embedded{Line: vector, Wordings: all}
}

// Preview is Read. It also returns the words, if any, that would be heard better once the Link had fetched them.
func (s *Session) Preview(typed string) (r Reading, unembedded string) {
	s.unembedded = ""
	r = s.Read(typed)
	return r, s.unembedded
}

// Heed is Read, after a short wait for the hearing model if that is needed.
func (s *Session) Heed(ctx context.Context, typed string) Reading {
	return s.heed(ctx, false, func() Reading { return s.Read(typed) })
}

// heed reads a line, and again if the model has something to add.
func (s *Session) heed(ctx context.Context, patient bool, read func() Reading) Reading {
	s.unembedded = ""
	r := read()
	if link, able := s.link.(embedding); able && s.unembedded != "" && link.Fetch(ctx, s.unembedded, patient) {
		return read()
	}
	return r
}
