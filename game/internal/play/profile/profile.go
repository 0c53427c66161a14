// Package profile is all that belongs to one player: folders, settings,
// environment, streams and language. Nothing below the command line takes these
// from the process, so one process can hold many players.
package profile

import (
	"io"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"countersign/internal/lang"
)

// A Profile is filled in once. Any goroutine may then call its methods.
type Profile struct {
	Data, Config Folder // for saves, and for settings and secrets
	Cache        Folder // for what can be made again
	Scratch      string // the folder in which calls are rehearsed

	Environ  []string // as NAME=value. Not nil, for which Bubble Tea would take the process's
	In       io.Reader
	Out, Err io.Writer
	Terminal Terminal

	Printer      *lang.Printer
	Language     language.Tag // for stories; the zero Tag is each as its author wrote it
	LanguageTold bool         // the player asked for it, so a story that lacks it says so

	OwnsProcess bool // nobody else plays in it, so the player may suspend it

	updating sync.Mutex // the settings
}

// A Folder may not exist yet.
type Folder struct {
	Path    string
	Missing error // why the player has none; then Path is ""
}

// A Terminal says which of the streams are one.
type Terminal struct {
	In, Out, Err  bool
	Width, Height int // of Out, when the profile was made
	// Resized is set for one that is no device of this machine's, and so is known only by Environ and this.
	Resized <-chan Size
}

// A Size is a terminal's, in cells.
type Size struct{ Width, Height int }

// Speak has stories, and the game's own words, come in a language as far as they can.
func (p *Profile) Speak(tongue language.Tag) { p.Language, p.Printer = tongue, lang.For(tongue) }

// Preferred is the language that was chosen in the game's menu, or else the locale's.
func (p *Profile) Preferred() language.Tag {
	settings, _ := p.Settings() // if they are unreadable, opening a game says so
	if tongue, ok := lang.Parse(settings.Language); ok {
		return tongue
	}
	return lang.OfLocale(p.Getenv)
}

// Getenv returns one of the player's variables, or "".
func (p *Profile) Getenv(name string) string {
	for _, entry := range slices.Backward(p.Environ) {
		if value, ok := strings.CutPrefix(entry, name+"="); ok {
			return value
		}
	}
	return ""
}

// HasScreen reports whether a front end can take over the whole terminal.
func (p *Profile) HasScreen() bool {
	return p.Terminal.In && p.Terminal.Out && p.Getenv("TERM") != "dumb"
}

// Find returns the folder's path.
func (f Folder) Find() (string, error) { return f.Path, f.Missing }
