package library

import (
	"cmp"
	"context"
	"slices"

	"countersign/game/internal/play/session"
	"countersign/internal/scenario"
)

// doorOrder is the bundled stories that a newcomer is offered first.
var doorOrder = []string{"night-desk", firstScenario}

// A Cover is a story that a newcomer can begin.
type Cover struct {
	Scenario string
	scenario.Cover
}

// Door lists the stories, if a request leaves the choice open and the player has no game to continue. It compiles none.
func (s *Shelf) Door(r Request) (covers []Cover) {
	if r.Scenario != "" || r.Save != "" || r.New || r.Authenticator {
		return nil
	}
	l := s.library
	settings, _ := l.player.Settings() // if anything is unreadable, opening a game says so
	if games, err := l.files(settings.LastSave); err != nil || len(games) > 0 || settings.LastSave != "" {
		return nil
	}
	bundled := scenario.Bundled()
	place := func(id string) uint { return uint(slices.Index(doorOrder, id)) } // any other comes last
	slices.SortStableFunc(bundled, func(a, b string) int { return cmp.Compare(place(a), place(b)) })
	add := func(id, name string) {
		source, _ := l.stories.Read(name)
		cover := source.Cover(l.player.Language)
		cover.Title = cmp.Or(cover.Title, id)
		covers = append(covers, Cover{name, cover})
	}
	for _, id := range bundled {
		add(id, id)
	}
	installed, _ := l.stories.Installed()
	for _, id := range installed {
		add(id, l.stories.installedPath(id))
	}
	return covers
}

// Begin begins a story from the Door, with what else the request asks for.
func (s *Shelf) Begin(ctx context.Context, r Request, c Cover, unaided bool) (_ *session.Session, notices []string, _ error) {
	r.Scenario, s.library.Unaided = c.Scenario, unaided
	return s.Request(ctx, r)
}
