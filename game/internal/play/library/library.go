// Package library finds, opens and begins the player's games.
package library

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/session"
	"countersign/game/internal/play/settings"
	"countersign/internal/text"
	"countersign/oracle"
	"countersign/saves"
)

const firstScenario = "high-water"

// ErrUsage is wrapped by the error for a request that is wrong in itself.
var ErrUsage = errors.New("wrong usage")

type usageError struct{ error }

func (usageError) Is(target error) bool { return target == ErrUsage }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// A Request says which game to open. With no Save, it is the latest game of
// Scenario; with neither, the last game played. If there is none, one is begun.
type Request struct {
	Scenario, Save string
	New            bool        // begin a game even so
	Authenticator  bool        // a new game's critical calls take a code
	Aside          bool        // do not remember it as the last game
	Seed           int64       // of a new game
	Model          world.Model // may be nil

	// Enrol shows a QR code and a secret, and returns the code that the player
	// then types. It is called again after a wrong one.
	Enrol func(qr, secret string) (code string, err error)
}

// A Game is a session, and the save that it writes to.
type Game struct {
	*session.Session
	Path    string   // "" if nothing is kept
	Notices []string // for the player to read once

	store   *saves.Store
	sandbox oracle.Sandbox
}

// Close lets go of the save.
func (g *Game) Close() error {
	if g.store == nil {
		return g.sandbox.Close()
	}
	return errors.Join(g.store.Close(), g.sandbox.Close())
}

func (g *Game) notice(format string, args ...any) {
	g.Notices = append(g.Notices, text.Line(fmt.Sprintf(format, args...)))
}

// Unsaved begins a game that is not kept. The model may be nil.
func Unsaved(ctx context.Context, d *world.Domain, seed int64, model world.Model) (*Game, error) {
	g := &Game{}
	if err := g.start(ctx, d, engine.Options{Seed: seed, Model: model}); err != nil {
		return nil, errors.Join(err, g.Close())
	}
	return g, nil
}

func (g *Game) start(ctx context.Context, d *world.Domain, o engine.Options) error {
	o.Oracle = &g.sandbox
	p, err := engine.Open(ctx, d, o)
	if err == nil {
		g.Session = session.New(p)
	}
	return err
}

// Open continues a game or begins one. It never overwrites a save.
func Open(ctx context.Context, r Request) (*Game, error) {
	g := &Game{Path: r.Save}
	if err := g.open(ctx, r); err != nil {
		return nil, errors.Join(err, g.Close())
	}
	if !r.Aside {
		g.remember()
	}
	return g, nil
}

// Afresh begins another game of the scenario inside g's save, with the same seed
// and no authenticator. g stays open.
func (g *Game) Afresh(ctx context.Context) (*Game, error) {
	if g.store == nil {
		return nil, errors.New("this game has no save to begin again from")
	}
	next, h := &Game{}, g.store.Header()
	if h.Authenticator != nil {
		h.Authenticator = nil
		next.notice("This game has no authenticator; `countersign play --new --authenticator` begins one that has.")
	}
	if err := next.begin(ctx, Request{}, g.Planner.State().Domain(), h, g.store.Scenario()); err != nil {
		return nil, errors.Join(err, next.Close())
	}
	next.remember()
	return next, nil
}

func (g *Game) remember() {
	if err := settings.Update(func(s *settings.Settings) { s.LastSave = absolute(g.Path) }); err != nil {
		g.notice("This game is saved, but will not be remembered as your last: %v.", err)
	}
}

func (g *Game) open(ctx context.Context, r Request) (err error) {
	if r.Save == "" && r.Scenario == "" && !r.New {
		g.Path = g.lastGame()
	}
	if g.Path != "" && exists(g.Path) {
		if r.New {
			return usagef("%s already exists, and no save is ever overwritten; leave out --new to continue it, or name another file", g.Path)
		}
		return g.resume(ctx, r)
	}
	r.Scenario = cmp.Or(r.Scenario, firstScenario)
	d, source, broken := load(r.Scenario)
	if g.Path == "" && !r.New {
		if g.Path, err = latest(d, origin(r.Scenario)); err != nil {
			return cmp.Or(broken, err)
		} else if g.Path != "" {
			return g.resume(ctx, r)
		}
	}
	if broken != nil {
		return broken
	}
	h := saves.Header{Story: d.Name, Title: d.Title, Origin: origin(r.Scenario), Seed: r.Seed}
	return g.begin(ctx, r, d, h, source.Pack())
}

func (g *Game) lastGame() string {
	s, _ := settings.Load() // if they are unreadable, Open says so when it updates them
	if s.LastSave != "" && !exists(s.LastSave) {
		g.notice("Your last game is no longer at %s. If you moved it, open it with `countersign play --save FILE`.", s.LastSave)
		return ""
	}
	return s.LastSave
}

func (g *Game) begin(ctx context.Context, r Request, d *world.Domain, h saves.Header, packed []byte) (err error) {
	if g.Path == "" {
		g.Path, err = freshPath(d.Name)
	} else {
		err = checkFolder(g.Path)
	}
	if err != nil {
		return err
	}
	o := engine.Options{Seed: h.Seed, Model: r.Model}
	if r.Authenticator {
		if h.Authenticator, err = enrol(d.Name, r.Enrol); err != nil {
			return err
		}
		o.Factor = factor{h.Authenticator, g.Path}
		g.notice("Your authenticator is enrolled. If you ever lose it, `countersign fork %s NEW` makes a copy of the game that needs none.", g.Path)
	}
	g.store = saves.Create(g.Path, h, packed)
	o.Store = g.store
	return g.start(ctx, d, o)
}

func (g *Game) resume(ctx context.Context, r Request) (err error) {
	if g.store, err = saves.Open(g.Path); err != nil {
		if r.Save == "" {
			err = fmt.Errorf("%w.\nTo begin another game instead, run `countersign play --new`", err)
		}
		return err
	}
	h := g.store.Header()
	if err := g.compare(r.Scenario, h); err != nil {
		return err
	}
	if r.Authenticator && h.Authenticator == nil {
		return usagef("%s began without an authenticator, and only a new game can take one; add --new, or name another save", g.Path)
	}
	if r.Seed != h.Seed && r.Seed != 0 && r.Seed != 1 {
		g.notice("This game keeps the seed that it began with, %d.", h.Seed)
	}
	d, err := Build(g.Path, g.store.Scenario())
	if err != nil {
		return err
	}
	o := engine.Options{Seed: h.Seed, Model: r.Model, Store: g.store}
	if h.Authenticator != nil {
		f := factor{h.Authenticator, g.Path}
		if _, err := f.load(); err != nil {
			g.notice("Take care: %v.", err)
		}
		o.Factor = f
	}
	return g.start(ctx, d, o)
}

func absolute(path string) string {
	whole, _ := filepath.Abs(path)
	return cmp.Or(whole, path)
}

// exists errs towards yes, so that opening the file reports what is wrong.
func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

func checkFolder(path string) error {
	if dir := filepath.Dir(path); !exists(dir) {
		return usagef("there is no folder %s to keep %s in; make it, or choose another", dir, filepath.Base(path))
	}
	return nil
}
