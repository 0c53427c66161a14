// Package session runs the turn for every front end: it hears a line, asks what
// must be asked, passes the move to the Planner, and replies with what to show and
// what it is waiting for. It reads and writes nothing itself.
package session

import (
	"context"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/hear"
	"countersign/game/internal/tools/inspect"
	"countersign/internal/inside"
	"countersign/internal/lang"
	"countersign/internal/prose"
)

// A Session is one game being played. It is for one goroutine at a time.
type Session struct {
	Planner    *engine.Planner
	Printer    *lang.Printer // nil is English
	ShowFaults bool          // the player is the scenario's author
	// Keep writes a file that the player names. It is nil for one who is not at this machine.
	Keep func(name string, content []byte) error
	// KeepUnheard saves a line that was not understood. It is nil if the game has no save.
	KeepUnheard func(line string) error
	// Steward has a say in costly work. It is nil for a player with the machine to themselves.
	Steward Steward

	link    Link
	watcher Watcher

	ear    *hear.Ear
	korean *hear.Ear // for a story that is not translated into it, once it is needed
	to     string    // the person spoken to by the last move, if any
	played Reading   // the move last played
	now    moment
	seen   *sight
	hints  hints
	last   Reply // to the opening or to a script's last line, for `expect`
	dusk   inspect.Dusk

	examples map[string]bool // the author's, once they are needed

	wordings   []string // the ear's, once they are needed
	unembedded string   // words just heard, of which the hearing model had no vector

	asked   question // open only until the next input
	offered []Choice // what a number would pick, until the game changes
}

// A Link is the way to a model, if one is chosen.
type Link interface {
	Model() world.Model
	// Notice reports each outage once.
	Notice() string
}

// A Watcher follows a scenario's files.
type Watcher interface {
	// Changed reports each change once. It may be called during the others.
	Changed() bool
	Played(world.Command)
	// Reload plays the moves so far on the files as they are now.
	Reload(context.Context) (s *Session, notice string, err error)
	// Save plays them into a new save, which is marked as an author's.
	Save(ctx context.Context, path string) (hash string, err error)
}

// New starts a session on a game.
func New(p *engine.Planner) *Session {
	d := p.State().Domain()
	return &Session{Planner: p, ear: hear.New(d, hear.LanguageOf(d))}
}

// ShareEar has the session hear with an Ear that other games of its story use too.
func (s *Session) ShareEar(e *hear.Ear) { s.ear = e.Share() }

// Translation has the labels of the story's choices and arguments. It is nil for the author's own words.
func (s *Session) Translation() *prose.Translation {
	return prose.TranslationOf(s.Planner.State().Domain())
}

// Join gives a session its model and its watcher. Either may be nil.
func (s *Session) Join(link Link, watcher Watcher) {
	if s.link, s.watcher = link, watcher; link != nil {
		s.Planner.UseModel(link.Model())
		s.thinkAhead(world.Command{})
	}
}

// Reload goes on with the watched scenario as its files now are. If it fails, the game is as it was.
func (s *Session) Reload(ctx context.Context) (notice string, err error) {
	fresh, notice, err := s.watcher.Reload(ctx)
	if err != nil {
		return "", err
	}
	fresh.Join(s.link, s.watcher)
	*s = *fresh
	return notice, nil
}

// A moment is what is worked out at most once for each step, when it is first wanted.
type moment struct {
	view       *engine.View
	hash, call string // of the state, and the Ticket's
}

// View returns the player's view, less its Traces. It is made once for each step, and must not be changed.
func (s *Session) View() *engine.View {
	if s.now.view == nil {
		s.now.view = new(inside.Methods(s.Planner).Glance())
	}
	return s.now.view
}

// Traces says how each of the day's moves was carried out, as far as a session's view goes.
func Traces(v *engine.View) []engine.Trace { return inside.Methods(v).Traces() }

// Moved reports whether there are any.
func Moved(v *engine.View) bool { return inside.Methods(v).Moved() }

// Hash identifies the game's state, and gives none of it away.
func (s *Session) Hash() string {
	if s.now.hash == "" {
		s.now.hash = s.Planner.State().Hash()
	}
	return s.now.hash
}
