package library

import (
	"slices"

	"countersign/engine/world"
	"countersign/game/internal/play/hear"
)

type ear struct {
	story *world.Domain
	*hear.Ear
}

// ear is one for all the games of a story, so that its examples are learned once.
func (s *Stories) ear(d *world.Domain) *hear.Ear {
	wanted := ear{d, hear.New(d, hear.LanguageOf(d))}
	s.mu.Lock()
	defer s.mu.Unlock()
	if at := slices.IndexFunc(s.ears, func(e ear) bool { return e.story == d }); at >= 0 {
		wanted = s.ears[at]
		s.ears = slices.Delete(s.ears, at, at+1)
	} else if len(s.ears) == s.room() {
		s.ears = slices.Delete(s.ears, 0, 1)
	}
	s.ears = append(s.ears, wanted)
	return wanted.Ear
}
