package grammar

import (
	"slices"

	"countersign/engine/world"
)

// A Cast is a story's people, by id. A phrase gives them by index, and an Utterance by id.
type Cast []string

// CastOf keeps the order of the people.
func CastOf(people []world.Person) (cast Cast) {
	for _, p := range people {
		cast = append(cast, p.ID)
	}
	return cast
}

// ID returns "" for world.None.
func (c Cast) ID(person int) string {
	if person == world.None {
		return ""
	}
	return c[person]
}

// Index returns world.None for an id that is nobody's.
func (c Cast) Index(id string) int {
	if person := slices.Index(c, id); person >= 0 {
		return person
	}
	return world.None
}
