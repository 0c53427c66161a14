package library

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/runner"
	"countersign/game/internal/play/script"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
	"countersign/internal/scenario"
	"countersign/saves"
)

// A Watcher plays the same moves on each new version of a scenario.
type Watcher struct {
	origin string
	from   string // the script that is played first, if any
	shelf  *Shelf
	seen   string // the files as last read, or why they could not be
	good   version

	moves []world.Command
	stood int // how many of them the game has played. The rest wait for a version that allows them
}

// A version is the watched files as they once were.
type version struct {
	domain *world.Domain
	source scenario.Source
	script []byte
}

// Watch opens a game of a scenario's files that is not kept, and follows them.
// It begins where the script at from ends, if one is named, and follows that too.
func (s *Shelf) Watch(ctx context.Context, origin, from string) (w *Watcher, _ *session.Session, notices []string, _ error) {
	w = &Watcher{origin: origin, from: from, shelf: s}
	w.Changed()
	if _, _, err := w.Reload(ctx); err != nil {
		return nil, nil, nil, err
	}
	return w, s.current.Session, append(s.current.Notices, s.library.player.Printer.Say("debug.offer")), nil
}

// Changed reports each change once, and may be called during the other methods.
// It compares contents, since an editor can save twice within a file system's tick.
func (w *Watcher) Changed() bool {
	source, unread := w.shelf.library.stories.Read(w.origin)
	lines, err := w.readScript()
	now := string(source.Pack()) + string(lines)
	if err = errors.Join(unread, err); err != nil {
		now = err.Error()
	}
	changed := now != w.seen
	w.seen = now
	return changed
}

// mostScript bounds a script, which is read again several times a second.
const mostScript = 4 << 20

func (w *Watcher) readScript() ([]byte, error) {
	if w.from == "" {
		return nil, nil
	}
	switch info, err := os.Stat(w.from); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, Usage(lang.M("transcript.no_script", lang.Text("path", w.from)))
	case err == nil && (!info.Mode().IsRegular() || info.Size() > mostScript):
		return nil, Usage(lang.M("debug.from_unfit", lang.Text("path", w.from)))
	}
	return os.ReadFile(w.from)
}

// Played notes a move that changed the game.
func (w *Watcher) Played(c world.Command) {
	w.moves = append(w.moves[:w.stood], c)
	w.stood++
}

// Reload plays the script and the moves so far on the files as they are now.
func (w *Watcher) Reload(ctx context.Context) (_ *session.Session, notices string, err error) {
	var v version
	if v.domain, v.source, err = w.shelf.library.Load(w.origin); err != nil {
		return nil, "", err
	}
	if v.script, err = w.readScript(); err != nil {
		return nil, "", err
	}
	g := w.shelf.library.game("")
	if err := w.begin(ctx, g, v); err != nil {
		return nil, "", errors.Join(err, g.Close())
	}
	stood, notice := len(w.moves), lang.M("library.reloaded", lang.Int("moves", len(w.moves)))
	for i, c := range w.moves {
		err := g.Redo(ctx, c)
		if _, ok := errors.AsType[engine.Rejection](err); ok {
			stood, notice = i, lang.M("library.reloaded_partly", lang.Int("number", i+1), lang.Int("moves", len(w.moves)), lang.Text("move", c.String()), lang.Cause("cause", err))
			break
		} else if err != nil {
			return nil, "", errors.Join(err, g.Close())
		}
	}
	w.stood, w.good = stood, v
	g.ShowFaults = true
	g.View() // making it may fail too
	g.Notices = append(g.Notices, g.Faults()...)
	notices = strings.Join(append([]string{g.Printer.Print(notice)}, g.Notices...), "\n")
	s, _, err := w.shelf.turnTo(g, nil)
	return s, notices, err
}

// begin starts a game of a version, kept if it has a path, and plays the script. One
// that stops early is only a notice, since that is where its author wants to look.
func (w *Watcher) begin(ctx context.Context, g *Game, v version) (err error) {
	h := saves.Header{Story: v.domain.Name, Title: authorsTitle(v.domain), Origin: g.library.stories.origin(w.origin), Watched: true}
	lines := runner.New(w.from, bytes.NewReader(v.script))
	comment, opening := lines.Head()
	if h.Seed, h.Unaided, err = script.ReadTerms(comment); err != nil {
		return lang.M("debug.from_seed", lang.Text("path", w.from))
	}
	if w.from == "" || w.shelf.seed != AnySeed {
		w.shelf.seed = seedFor(v.domain, w.shelf.seed, 1) // once, so that a reload plays the same game
		h.Seed = w.shelf.seed
	}
	if h.Unaided = h.Unaided || g.library.Unaided; g.Path == "" {
		err = g.start(ctx, v.domain, engine.Options{Seed: h.Seed, Unaided: h.Unaided, Model: opening})
	} else {
		err = g.begin(ctx, Request{Model: opening}, v.domain, h, kept(v.source, g.library.player.Language).Pack())
	}
	if err != nil || w.from == "" {
		return err
	}
	g.Planner.UseModel(nil)
	keep := g.Keep
	g.Keep = func(string, []byte) error { return nil } // or a `debrief FILE` would fail at each reload
	defer func() { g.Keep = keep }()
	g.Open() // which an `expect shown` may ask about
	if stop := lines.Play(ctx, g.Session, true, func(string, session.Reply) error { return nil }); stop != nil {
		g.notice(lang.M("debug.from_stopped", lang.Cause("cause", stop)))
	} else {
		g.notice(lang.M("debug.from_played", lang.Text("path", w.from)))
	}
	return ctx.Err()
}

// Save plays the game so far into a new save, which is marked as an author's.
func (w *Watcher) Save(ctx context.Context, path string) (hash string, err error) {
	if exists(path) {
		return "", lang.M("debug.save_exists", lang.Text("path", path))
	}
	g := w.shelf.library.game(path)
	defer func() { err = errors.Join(err, g.Close()) }()
	if err := w.begin(ctx, g, w.good); err != nil {
		return "", err
	}
	for _, c := range w.moves[:w.stood] {
		err := g.Redo(ctx, c)
		if _, ok := errors.AsType[engine.Rejection](err); ok { // it took a model's answer to get there
			break
		} else if err != nil {
			return "", err
		}
	}
	return g.Hash(), nil
}
