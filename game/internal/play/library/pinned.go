package library

import (
	"fmt"
	"slices"

	"countersign/internal/lang"
	"countersign/internal/scenario"
)

// formsOfAStory may be in use at once: its languages, and its older versions in saves.
const formsOfAStory = 6

// room is how many stories are kept compiled.
func (s *Stories) room() int { return mostStories + formsOfAStory*len(s.pinned) }

// A pinned story is its files as they were once read. Its source's Origin is the only name that it has.
type pinned struct {
	id     string
	source scenario.Source
}

// Pin returns Stories that hold only those named, or with no names all that are on offer, as they now are.
// They read no file again, so no name can lead to one, and no save of theirs says where a story was.
// A story that does not compile is an error if it was named, and is otherwise passed over.
func (s *Stories) Pin(names []string) (_ *Stories, passedOver []error, err error) {
	named, fixed := len(names) > 0, new(Stories)
	if !named {
		offers, err := s.offers()
		if err != nil {
			passedOver = append(passedOver, err)
		}
		for _, o := range offers {
			names = append(names, o.Scenario)
		}
	}
	for _, name := range names {
		if err := fixed.pin(s, name); err != nil && named {
			return nil, nil, err
		} else if err != nil {
			passedOver = append(passedOver, err)
		}
	}
	return fixed, passedOver, nil
}

func (s *Stories) pin(from *Stories, name string) error {
	d, source, err := from.Load(name)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(s.pinned, func(p pinned) bool { return p.id == d.Name }) {
		return Usage(lang.M("stories.same_id", lang.Text("path", name), lang.Text("id", d.Name)))
	}
	if !source.IsBundled() {
		if source.Origin = d.Name; source.IsBundled() { // an edited copy must not pass for the story that is built in
			source.Origin += zipExtension
		}
	}
	s.pinned = append(s.pinned, pinned{d.Name, source})
	return nil
}

// isBundled reports whether a name leads straight to a story that is built in.
func (s *Stories) isBundled(name string) bool {
	return s.pinned == nil && slices.Contains(scenario.Bundled(), name)
}

// files reads what a name stands for.
func (s *Stories) files(name string) (scenario.Source, error) {
	if s.pinned == nil {
		return scenario.Read(name)
	}
	for _, p := range s.pinned {
		if p.source.Origin == name {
			return p.source, nil
		}
	}
	return scenario.Source{}, fmt.Errorf("%w: %q", scenario.ErrNotFound, name)
}
