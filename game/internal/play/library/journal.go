package library

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"countersign/internal/inside"
	"countersign/internal/lang"
	"countersign/internal/scenario"
	"countersign/saves"
)

// Journal reads the whole of a save.
func Journal(path string) (*saves.Journal, error) {
	if !exists(path) {
		return nil, Usage(lang.M("library.no_save", lang.Text("path", path)))
	}
	j, err := saves.Read(path)
	if err == nil {
		inside.Of(j).Lent = true // a Planner words its steps
	}
	return j, err
}

// IsSave reports whether a file is a save, sound or not, and so no scenario.
func IsSave(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	if _, _, _, err := saves.Peek(path); !errors.Is(err, saves.ErrDamaged) {
		return true
	}
	_, _, err := salvage(path)
	return err == nil || filepath.Ext(path) == extension
}

// Source returns the scenario's files inside a save, even a damaged one.
func Source(path string) (scenario.Source, error) {
	j, _, err := salvage(path)
	if err != nil {
		return scenario.Source{}, err
	}
	saved, err := scenario.Unpack(j.Scenario())
	if now, _ := new(Stories).originalFiles(j.Header()); now.IsBundled() && sameStory(saved, now) {
		return now, err // with the translations that the save had no need of
	}
	return saved, err
}

func salvage(path string) (j *saves.Journal, damaged bool, err error) {
	if j, err = Journal(path); !errors.Is(err, saves.ErrDamaged) {
		return j, false, err
	}
	for tried, forms := 0, 1; err != nil && tried < forms; tried++ {
		j, err = saves.Salvage(path, func(h saves.Header) []byte {
			source, _ := new(Stories).originalFiles(h) // Salvage takes only the very same files
			all := keptForms(source)
			forms = len(all)
			return all[tried%forms].Pack()
		})
	}
	return j, true, err
}

// A Forked says what Fork made.
type Forked struct {
	Step          int
	Salvaged      bool // the original is damaged
	Authenticator bool // the original has one, which the fork has not
}

// LastSound is the step at which Fork takes all that it can.
const LastSound = -1

// Fork makes a new save of a game as it stood after a step.
func Fork(from, to string, step int) (Forked, error) {
	taken := Usage(lang.M("library.fork_exists", lang.Text("path", to)))
	if _, err := os.Lstat(to); err == nil {
		return Forked{}, taken
	}
	if err := checkFolder(to); err != nil {
		return Forked{}, err
	}
	j, damaged, err := salvage(from)
	switch {
	case err != nil:
		return Forked{}, err
	case step == LastSound:
		step = j.Last()
	case step > j.Last() && damaged:
		return Forked{}, lang.Mark(lang.M("library.step_lost", lang.Text("path", from), lang.Int("last", j.Last())), saves.ErrDamaged)
	case step > j.Last():
		return Forked{}, Usage(lang.M("library.no_step", lang.Text("path", from), lang.Int("step", step), lang.Int("last", j.Last())))
	}
	if err = j.Fork(to, step); errors.Is(err, fs.ErrExist) {
		err = taken
	}
	return Forked{step, damaged, j.Header().Authenticator != nil}, err
}
