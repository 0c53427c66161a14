// Package suite runs scripts and saves as tests of a scenario.
package suite

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/library"
	"countersign/game/internal/play/runner"
	"countersign/game/internal/play/script"
	"countersign/game/internal/play/session"
	"countersign/game/internal/tools/replay"
)

const mostTests = 100_000

// A Result is how one test went.
type Result struct {
	Path    string
	Failure string // one line that begins with the path, or "" if it passed
	Took    time.Duration

	read map[string]bool // the passages that it showed, and the facts that it taught
}

// Find lists the tests at some paths. A file that is named is one whatever it is
// called; in a folder, they are the .play and .save files that are not hidden.
func Find(paths []string) (tests []string, err error) {
	for _, root := range paths {
		if info, err := os.Stat(root); err != nil {
			return nil, fmt.Errorf("cannot look for tests: %w", err)
		} else if !info.IsDir() {
			tests = append(tests, filepath.Clean(root))
			continue
		}
		err := fs.WalkDir(os.DirFS(root), ".", func(name string, e fs.DirEntry, err error) error {
			switch ext := strings.ToLower(filepath.Ext(name)); {
			case err != nil:
				return fmt.Errorf("cannot look for tests in %s: %w", root, err)
			case name != "." && e.Name()[0] == '.' && e.IsDir():
				return fs.SkipDir
			case len(tests) > mostTests:
				return errors.New("there are over 100,000 tests, which is the limit")
			case !e.IsDir() && e.Name()[0] != '.' && (ext == ".play" || ext == ".save"):
				tests = append(tests, filepath.Join(root, name))
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	slices.Sort(tests)
	return slices.Compact(tests), nil
}

// Run runs tests side by side, and counts in done those that have ended.
func Run(ctx context.Context, games *library.Library, d *world.Domain, tests []string, done *atomic.Int64) []Result {
	results, waiting := make([]Result, len(tests)), make(chan int, len(tests))
	for i := range tests {
		waiting <- i
	}
	close(waiting)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := range waiting {
				results[i] = runOne(ctx, *games, d, tests[i])
				done.Add(1)
			}
		})
	}
	workers.Wait()
	return results
}

func runOne(ctx context.Context, games library.Library, d *world.Domain, path string) Result {
	r, start := Result{Path: path, read: map[string]bool{}}, time.Now()
	var err error
	if strings.EqualFold(filepath.Ext(path), ".save") || library.IsSave(path) {
		err = r.save(ctx, d)
	} else {
		err = r.script(ctx, &games, d)
	}
	if r.Took = time.Since(start); err != nil {
		if r.Failure = strings.Join(strings.Fields(err.Error()), " "); !strings.HasPrefix(err.Error(), path) {
			r.Failure = path + ": " + r.Failure
		}
	}
	return r
}

func (r *Result) script(ctx context.Context, games *library.Library, d *world.Domain) error {
	file, err := os.Open(r.Path)
	if err != nil {
		return err
	}
	defer file.Close()
	s := runner.New(r.Path, file)
	comment, opening := s.Head()
	seed, unaided, err := script.ReadTerms(comment)
	if err != nil {
		return errors.New("the seed in its first comment is too big")
	}
	games.Unaided = unaided
	game, err := games.Unsaved(ctx, d, seed, opening)
	if err != nil {
		return err
	}
	defer game.Close()
	game.Planner.UseModel(nil)
	game.Open()
	r.note(game.Planner.Last())
	lines := 0
	err = s.Play(ctx, game.Session, true, func(_ string, reply session.Reply) error {
		if lines++; reply.Result.Step != nil {
			r.note(reply.Result)
		}
		return nil
	})
	if err == nil && lines == 0 {
		return errors.New("it has no move and no expectation, so it cannot fail")
	}
	return err
}

func (r *Result) save(ctx context.Context, d *world.Domain) error {
	j, err := library.Journal(r.Path)
	if err != nil {
		return err
	}
	if story := j.Header().Story; story != d.Name {
		return fmt.Errorf("it is a game of %s, not of %s", story, d.Name)
	}
	report, err := replay.VerifyEach(ctx, j, d, r.note)
	if err == nil && report.Divergence != nil {
		return errors.New(report.Divergence.Explain(true))
	}
	return err
}

func (r *Result) note(played engine.Result) {
	for _, e := range played.Step.Events {
		if e.Hidden {
			continue
		}
		for word := range strings.FieldsSeq(e.Source) {
			r.read[word] = true
		}
		if e.Kind == world.EventNote {
			r.read[factPath(e.Fact)] = true
		}
	}
}
