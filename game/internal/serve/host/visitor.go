package host

import (
	"cmp"
	"context"
	"errors"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/language"

	"countersign/game/internal/play/library"
	"countersign/game/internal/play/models"
	"countersign/game/internal/play/profile"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
)

// A Visitor is one player's games, of which one is open at a time. List, Open and Afresh make it a shelf for the app.
type Visitor struct {
	// Memo is the front end's own, from one Visit to the next. It is nil whenever a game has just been opened.
	Memo any

	host  *Host
	id    ID
	dir   string
	tally *tally
	turn  chan struct{} // the lock on all but the next group

	// Guarded by the host's lock.
	callers int
	seen    time.Time
	endStay context.CancelCauseFunc

	address   netip.Addr
	locale    language.Tag // the Caller's
	player    *profile.Profile
	library   *library.Library
	shelf     *library.Shelf
	link      *models.Link
	session   *session.Session // nil while no game is open
	bytes     int64            // of their folder, when it was last measured
	saveBytes int64            // and of the open save
	looker    bool             // their folder is new, and they have made no move
}

func (h *Host) newVisitor(id ID, t *tally) *Visitor {
	return &Visitor{host: h, id: id, dir: filepath.Join(h.dir, id.kind, id.digest), tally: t, turn: make(chan struct{}, 1)}
}

// Printer is in the visitor's language.
func (v *Visitor) Printer() *lang.Printer { return v.player.Printer }

// Link is the way to the host's model, if there is one. Every session has been joined to it.
func (v *Visitor) Link() *models.Link { return v.link }

// Resume returns the game that is open, or opens the one last played. If the host has only one story, that is
// a game of it, begun if need be. Otherwise the session is nil for one who has no game: offer them the Covers.
func (v *Visitor) Resume(ctx context.Context) (_ *session.Session, notices []string, _ error) {
	if v.session != nil {
		return v.session, nil, nil
	}
	latest := latestSave(v.dir)
	switch covers := v.host.Covers(v.player.Language); {
	case len(covers) == 1 && latest == "":
		return v.Begin(ctx, covers[0].Scenario, false)
	case len(covers) == 1:
		return v.request(ctx, library.Request{Scenario: covers[0].Scenario})
	case latest == "":
		return nil, nil, nil
	default:
		return v.Open(ctx, library.Choice{Save: latest})
	}
}

// Begin begins a game of a cover's Scenario, and keeps any others.
func (v *Visitor) Begin(ctx context.Context, scenario string, unaided bool) (_ *session.Session, notices []string, _ error) {
	if !slices.ContainsFunc(v.host.Covers(v.player.Language), func(c library.Cover) bool { return c.Scenario == scenario }) {
		return nil, nil, lang.M("host.no_story")
	}
	if err := v.roomForGame(); err != nil {
		return nil, nil, err
	}
	v.library.Unaided = unaided
	defer func() { v.library.Unaided = false }()
	return v.request(ctx, library.Request{Scenario: scenario, New: true})
}

// List has the visitor's other games, and then the stories that they have not begun. A Save is a name, and no path.
func (v *Visitor) List() ([]library.Choice, error) {
	choices, err := v.shelf.List()
	for i, c := range choices {
		if c.Save != "" {
			choices[i].Save = filepath.Base(c.Save)
		}
	}
	return choices, v.hide(err)
}

// Open turns to a game from the List. If it fails, the one being played stays open.
func (v *Visitor) Open(ctx context.Context, c library.Choice) (_ *session.Session, notices []string, _ error) {
	switch path := filepath.Join(v.dir, c.Save); {
	case c.Save == "":
		return v.Begin(ctx, c.Scenario, false)
	case !slices.ContainsFunc(savesIn(v.dir), func(f os.FileInfo) bool { return f.Name() == c.Save }):
		return nil, nil, lang.M("host.no_game")
	case path == v.shelf.Path():
		return v.session, nil, nil
	default:
		return v.request(ctx, library.Request{Save: path})
	}
}

// Afresh begins the story being played again, and keeps the old game.
func (v *Visitor) Afresh(ctx context.Context, unaided bool) (_ *session.Session, notices []string, _ error) {
	if v.session == nil {
		return nil, nil, lang.M("host.no_game")
	}
	if err := v.roomForGame(); err != nil {
		return nil, nil, err
	}
	return v.turnTo(v.shelf.Afresh(ctx, unaided))
}

// Save is the file of the game that is open, which `play --save` goes on with.
func (v *Visitor) Save() (name string, content []byte, err error) {
	if v.session == nil {
		return "", nil, lang.M("host.no_game")
	}
	content, err = os.ReadFile(v.shelf.Path()) // whole, since nothing moves during a visit but by its doing
	return filepath.Base(v.shelf.Path()), content, v.hide(err)
}

func (v *Visitor) request(ctx context.Context, r library.Request) (*session.Session, []string, error) {
	r.Aside, r.Seed, r.Model = true, cmp.Or(r.Seed, library.AnySeed), v.link.Model()
	if v.session == nil {
		_, err := os.Stat(v.dir)
		v.bytes, v.looker = sizeOf(v.dir), v.looker || errors.Is(err, os.ErrNotExist)
	}
	return v.turnTo(v.shelf.Request(ctx, r))
}

func (v *Visitor) turnTo(s *session.Session, notices []string, err error) (*session.Session, []string, error) {
	if err != nil {
		return nil, nil, v.hide(err)
	}
	v.session, v.Memo, s.Steward = s, nil, steward{v}
	s.Join(v.link, nil)
	v.touch(v.shelf.Path(), time.Now()) // so that it is the one to come back to
	v.touch(v.dir, time.Now())
	v.measure()
	v.host.Log.Info("game opened", "visitor", v.id.String(), "address", v.address, "save", filepath.Base(v.shelf.Path()))
	return s, slices.DeleteFunc(notices, func(notice string) bool {
		aboutFiles := strings.Contains(notice, v.id.digest)
		if aboutFiles {
			v.host.Log.Warn("notice withheld", "visitor", v.id.String(), "notice", notice)
		}
		return aboutFiles
	}), nil
}

// hide logs an error, and returns one that says nothing of the host's files.
func (v *Visitor) hide(err error) error {
	if err == nil {
		return nil
	}
	if !errors.Is(err, context.Canceled) {
		v.host.Log.Error("failed", "visitor", v.id.String(), "cause", err)
	}
	return errFailed
}

func (v *Visitor) close() {
	if v.shelf == nil || v.shelf.Path() == "" {
		return
	}
	v.session, v.Memo = nil, nil
	_ = v.hide(v.shelf.Close()) // every move is saved already
	v.host.Log.Info("game closed", "visitor", v.id.String())
	lastSeen := time.Now()
	if v.looker { // as a crawler is, so they are dated to go sooner
		lastSeen = lastSeen.Add(min(0, lookerLife-v.host.limits.GuestLife))
	}
	v.touch(v.dir, lastSeen)
}
