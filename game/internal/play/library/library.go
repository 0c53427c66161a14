// Package library finds, opens and begins the player's games.
package library

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"sync"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/profile"
	"countersign/game/internal/play/session"
	"countersign/internal/inside"
	"countersign/internal/lang"
	"countersign/internal/present"
	"countersign/internal/scenario"
	"countersign/internal/squeeze"
	"countersign/internal/text"
	"countersign/oracle"
	"countersign/saves"
)

const firstScenario = "high-water"

// ErrUsage is wrapped by the error for a request that is wrong in itself.
var ErrUsage = errors.New("wrong usage")

// Usage marks an error as wrong usage.
func Usage(err error) error { return lang.Mark(err, ErrUsage) }

// A Library is one player's games.
type Library struct {
	Unaided bool // of the games that it begins

	player  *profile.Profile
	stories *Stories
}

// New returns a player's library. Any number may share the stories.
func New(player *profile.Profile, stories *Stories) *Library {
	return &Library{player: player, stories: stories}
}

// A Request says which game to open. With no Save, it is the latest game of
// Scenario; with neither, the last game played. If there is none, one is begun.
type Request struct {
	Scenario, Save string
	New            bool        // begin a game even so
	Authenticator  bool        // a new game's critical calls take a code
	Aside          bool        // do not remember it as the last game
	Seed           int64       // of a new game, or AnySeed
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

	library *Library
	store   *saves.Store
	sandbox *oracle.Sandbox
}

// Close lets go of the save.
func (g *Game) Close() error {
	if g.store == nil {
		return g.sandbox.Close()
	}
	return errors.Join(g.store.Close(), g.sandbox.Close())
}

func (l *Library) game(path string) *Game {
	return &Game{Path: path, library: l, sandbox: l.stories.sandboxIn(l.player.Scratch)}
}

func (g *Game) notice(m lang.Message) {
	g.Notices = append(g.Notices, text.Line(g.library.player.Printer.Print(m)))
}

// Unsaved begins a game that is not kept. The model may be nil.
func (l *Library) Unsaved(ctx context.Context, d *world.Domain, seed int64, model world.Model) (*Game, error) {
	g := l.game("")
	if err := g.start(ctx, d, engine.Options{Seed: seed, Model: model, Unaided: l.Unaided}); err != nil {
		return nil, errors.Join(err, g.Close())
	}
	return g, nil
}

func (g *Game) start(ctx context.Context, d *world.Domain, o engine.Options) error {
	o.Oracle = g.sandbox
	p, err := engine.Open(ctx, d, o)
	if err == nil {
		g.Session = session.New(p)
		g.ShareEar(g.library.stories.ear(d))
		g.Printer = g.library.player.Printer
		if g.library.player.OwnsProcess {
			g.Keep = keep
		}
		if g.store != nil {
			g.KeepUnheard = inside.Methods(g.store).KeepUnheard
		}
		present.SetPrinter(p, g.Printer)
		for _, m := range g.library.LanguageNotices(d) {
			g.notice(m)
		}
	}
	return err
}

// Open continues a game or begins one. It never overwrites a save.
func (l *Library) Open(ctx context.Context, r Request) (*Game, error) {
	g := l.game(r.Save)
	if err := g.open(ctx, r); err != nil {
		return nil, errors.Join(err, g.Close())
	}
	if g.store.Header().Watched { // which is never the game that a player continues unasked
		g.notice(lang.M("debug.marked"))
	} else if !r.Aside {
		g.remember()
	}
	return g, nil
}

// Afresh begins another game of the scenario inside g's save, with no authenticator.
// With AnySeed, a story that has no draws keeps g's seed. g stays open.
func (g *Game) Afresh(ctx context.Context, seed int64, unaided bool) (*Game, error) {
	if g == nil || g.store == nil {
		return nil, lang.M("library.unsaved")
	}
	next, h := g.library.game(""), g.store.Header()
	h.Seed = seedFor(g.Planner.State().Domain(), seed, h.Seed)
	if h.Unaided, h.Watched = unaided, false; h.Authenticator != nil {
		h.Authenticator = nil
		next.notice(lang.M("library.afresh_unenrolled"))
	}
	if err := next.begin(ctx, Request{}, g.Planner.State().Domain(), h, g.store.Scenario()); err != nil {
		return nil, errors.Join(err, next.Close())
	}
	next.remember()
	return next, nil
}

func (g *Game) remember() {
	if err := g.library.player.Update(func(s *profile.Settings) { s.LastSave = absolute(g.Path) }); err != nil {
		g.notice(lang.M("library.not_remembered", lang.Cause("cause", err)))
	}
}

func (g *Game) open(ctx context.Context, r Request) (err error) {
	r.Scenario = g.library.stories.locate(r.Scenario)
	if r.Save == "" && r.Scenario == "" && !r.New {
		g.Path = g.lastGame()
	}
	if g.Path != "" && exists(g.Path) {
		if r.New {
			return Usage(lang.M("library.new_exists", lang.Text("path", g.Path)))
		}
		return g.resume(ctx, r)
	}
	r.Scenario = cmp.Or(r.Scenario, firstScenario)
	read := sync.OnceValues(func() (scenario.Source, error) { return g.library.readToBegin(r.Scenario) })
	if g.Path == "" && !r.New {
		if g.Path, err = g.library.latestOf(r.Scenario, read); err != nil {
			return err
		} else if g.Path != "" {
			return g.resume(ctx, r)
		}
	}
	source, err := read()
	if err != nil {
		return err
	}
	packed := kept(source, g.library.player.Language).Pack()
	go squeeze.Story(packed) // for the save, while the story compiles
	d, err := g.library.stories.build(source, g.library.player.Language)
	if err != nil {
		return err
	}
	h := saves.Header{Story: d.Name, Title: authorsTitle(d), Origin: g.library.stories.origin(r.Scenario), Seed: seedFor(d, r.Seed, 1)}
	h.Unaided = g.library.Unaided
	return g.begin(ctx, r, d, h, packed)
}

func (g *Game) lastGame() string {
	s, _ := g.library.player.Settings() // if they are unreadable, Open says so when it updates them
	if s.LastSave != "" && !exists(s.LastSave) {
		g.notice(lang.M("library.last_gone", lang.Text("path", s.LastSave)))
		return ""
	}
	return s.LastSave
}

func (g *Game) begin(ctx context.Context, r Request, d *world.Domain, h saves.Header, packed []byte) (err error) {
	if g.Path == "" {
		g.Path, err = g.library.freshPath(d.Name)
	} else {
		err = checkFolder(g.Path)
	}
	if err != nil {
		return err
	}
	o := engine.Options{Seed: h.Seed, Model: r.Model, Unaided: h.Unaided}
	if r.Authenticator {
		if h.Authenticator, err = g.library.enrol(d.Name, r.Enrol); err != nil {
			return err
		}
		o.Factor = factor{g.library.player, h.Authenticator, g.Path}
		g.notice(lang.M("library.enrolled", lang.Text("path", g.Path)))
	}
	g.store = saves.Create(g.Path, h, packed)
	o.Store = g.store
	return g.start(ctx, d, o)
}

func (g *Game) resume(ctx context.Context, r Request) (err error) {
	if g.store, err = saves.Open(g.Path); err != nil {
		if r.Save == "" {
			err = lang.M("library.or_begin_anew", lang.Cause("cause", err))
		}
		return err
	}
	inside.Of(g.store).Lent = true // the Planner words its steps
	h := g.store.Header()
	now, err := g.compare(r.Scenario, h)
	if err != nil {
		return err
	}
	if r.Authenticator && h.Authenticator == nil {
		return Usage(lang.M("library.enrol_too_late", lang.Text("path", g.Path)))
	}
	if r.Seed != h.Seed && r.Seed != 0 && r.Seed != 1 && r.Seed != AnySeed {
		g.notice(lang.M("library.seed_kept", lang.Text("seed", strconv.FormatInt(h.Seed, 10))))
	}
	if g.library.Unaided && !h.Unaided {
		g.notice(lang.M("library.aided_kept"))
	}
	d, err := g.library.stories.saved(g.Path, g.store.Scenario(), g.library.player.Language, now)
	if err != nil {
		return err
	}
	o := engine.Options{Seed: h.Seed, Model: r.Model, Store: g.store}
	if h.Authenticator != nil {
		f := factor{g.library.player, h.Authenticator, g.Path}
		if _, err := f.load(); err != nil {
			g.notice(lang.M("library.take_care", lang.Cause("cause", err)))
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
		return Usage(lang.M("library.no_folder", lang.Text("folder", dir), lang.Text("file", filepath.Base(path))))
	}
	return nil
}
