package host

import (
	"context"
	"hash/crc32"

	"countersign/game/internal/play/library"
	"countersign/game/internal/play/session"
)

// Glance is Resume for one who may only be looking. Where that would begin a game, this
// gives its opening, which is not to be played, and writes nothing.
func (v *Visitor) Glance(ctx context.Context) (_ *session.Session, notices []string, _ error) {
	scenario := v.unbegun()
	if scenario == "" {
		return v.Resume(ctx)
	}
	s, err := v.library.Glance(ctx, scenario, crc32.ChecksumIEEE([]byte(v.id.digest)))
	return s, nil, v.hide(err)
}

// Settle is Resume for one who has made a move. A game that it begins is the one that Glance showed.
func (v *Visitor) Settle(ctx context.Context) (_ *session.Session, notices []string, _ error) {
	scenario := v.unbegun()
	s, notices, err := v.Glance(ctx)
	if scenario == "" || err != nil {
		return s, notices, err
	}
	if err := v.roomForGame(); err != nil {
		return nil, nil, err
	}
	return v.request(ctx, library.Request{Scenario: scenario, New: true, Seed: s.View().Seed})
}

// unbegun is the host's only story, if the visitor has no game.
func (v *Visitor) unbegun() (scenario string) {
	if covers := v.host.Covers(v.player.Language); v.session == nil && len(covers) == 1 && !v.HasGames() {
		return covers[0].Scenario
	}
	return ""
}

// HasGames reports whether the visitor has a save.
func (v *Visitor) HasGames() bool { return v.Games() > 0 }

// Games counts the visitor's saves.
func (v *Visitor) Games() int { return len(savesIn(v.dir)) }
