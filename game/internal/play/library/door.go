package library

import (
	"cmp"
	"context"
	"slices"

	"golang.org/x/text/language"

	"countersign/game/internal/play/session"
	"countersign/internal/scenario"
)

// doorOrder is the bundled stories that a newcomer is offered first.
var doorOrder = []string{"night-desk", firstScenario}

// A Cover is a story that a newcomer can begin.
type Cover struct {
	Scenario string
	scenario.Cover
	Untranslated bool // into the language asked for, if that is not English
}

// Door lists the stories, if a request leaves the choice open and the player has no game to continue. It compiles none.
func (s *Shelf) Door(r Request) []Cover {
	if r.Scenario != "" || r.Save != "" || r.New || r.Authenticator {
		return nil
	}
	l := s.library
	settings, _ := l.player.Settings() // if anything is unreadable, opening a game says so
	if games, err := l.files(settings.LastSave); err != nil || len(games) > 0 || settings.LastSave != "" {
		return nil
	}
	return l.stories.Covers(l.player.Language)
}

// Covers lists the stories as a newcomer is offered them. It compiles none.
func (s *Stories) Covers(tongue language.Tag) (covers []Cover) {
	offers, _ := s.offers()                                                    // those that can be listed will do
	place := func(o Offer) uint { return uint(slices.Index(doorOrder, o.ID)) } // any other comes last
	slices.SortStableFunc(offers, func(a, b Offer) int { return cmp.Compare(place(a), place(b)) })
	base, _ := tongue.Base()
	inEnglish := base.String() == "en"
	for _, o := range offers {
		source, _ := s.Read(o.Scenario)
		cover := source.Cover(tongue)
		cover.Title = cmp.Or(cover.Title, o.ID)
		_, translated := source.Translation(tongue)
		covers = append(covers, Cover{o.Scenario, cover, !translated && !inEnglish})
	}
	return covers
}

// Begin begins a story from the Door, with what else the request asks for.
func (s *Shelf) Begin(ctx context.Context, r Request, c Cover, unaided bool) (_ *session.Session, notices []string, _ error) {
	r.Scenario, s.library.Unaided = c.Scenario, unaided
	return s.Request(ctx, r)
}
