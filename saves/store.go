// Package saves keeps each game in one bbolt file: its scenario, its state and
// a journal of every step. docs/saves.md describes the format.
package saves

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"
	"unique"

	bolt "go.etcd.io/bbolt"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/lang"
)

// A Store is a save that is open for play, and is an engine.Store. It keeps
// other processes out until it is closed.
type Store struct {
	moreMethods //lint:ignore U1000 package inside reaches it
	wording
	path     string
	head     head
	scenario unique.Handle[string] // one copy for all the open games of a story

	db      *bolt.DB // nil until a new game's first commit
	file    *os.File
	opened  fs.FileInfo
	damaged error // once set, nothing more is written
}

// Create returns the store for a new game. Its file appears, whole, with the
// first commit, which fails with fs.ErrExist rather than replace anything.
func Create(path string, h Header, scenario []byte) *Store {
	return &Store{path: path, head: head{header: headerBody{h, digest(scenario)}}, scenario: unique.Make(string(scenario))}
}

// Open opens a save to go on with it. Opening writes nothing.
func Open(path string) (*Store, error) {
	s := &Store{path: path}
	err := inspect(path, false, func(tx *bolt.Tx) error {
		h, err := readHead(tx)
		if err == nil {
			var scenario []byte
			scenario, err = readScenario(tx, h.header)
			s.scenario = unique.Make(string(scenario))
		}
		if err == nil {
			err = h.checkRows(tx)
		}
		return err
	})
	if err == nil {
		err = s.lock()
	}
	if err != nil {
		return nil, explain(path, err)
	}
	return s, nil
}

// lock opens the file for writing. It reads the head afresh, since another
// process may have played a move while nobody held the file.
func (s *Store) lock() (err error) {
	s.file, s.opened, err = openFile(s.path, os.O_RDWR)
	if err == nil && s.opened.Mode()&0o222 == 0 { // which does not stop an administrator
		err = errors.Join(fs.ErrPermission, s.file.Close())
	}
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) {
		return errReadOnly
	} else if err != nil {
		return err
	}
	if s.db, err = openBolt(s.file, false); err != nil {
		return err
	}
	err = transact(s.db.View, func(tx *bolt.Tx) (err error) {
		if s.head, err = readHead(tx); err != nil {
			return err
		}
		return s.head.sumRows()
	})
	if err != nil {
		_ = s.db.Close()
	}
	return err
}

// Header returns what the game began with.
func (s *Store) Header() Header { return s.head.header.Header }

// Scenario returns the bytes that the game was created with.
func (s *Store) Scenario() []byte { return []byte(s.scenario.Value()) }

// Load returns the latest state, or nil if the game has not begun.
func (s *Store) Load() ([]world.Entry, error) {
	if s.db == nil {
		return nil, nil
	}
	entries, err := s.head.state.state()
	if err == nil {
		err = transact(s.db.View, func(tx *bolt.Tx) error {
			rows, err := readRows(tx, &s.head)
			entries = append(entries, rows...)
			return err
		})
	}
	return sortEntries(entries), explain(s.path, err)
}

// Day returns the steps that began on a day.
func (s *Store) Day(n int) (steps []world.Step, err error) {
	if s.db == nil || n < 0 || n > int(s.head.last.day) {
		return nil, nil
	} else if s.damaged != nil {
		return nil, s.damaged
	}
	err = transact(s.db.View, func(tx *bolt.Tx) (err error) {
		steps, err = readDay(tx.Bucket(journalBucket).Cursor(), uint32(n), s.head.last.n)
		return err
	})
	if errors.Is(err, ErrDamaged) {
		s.damaged = explain(s.path, err)
	}
	for i := range steps {
		steps[i] = s.worded(steps[i], s.Scenario)
	}
	return steps, explain(s.path, err)
}

// readDay follows the chain from the step before a day to the step after it, so
// that none can go missing unnoticed.
func readDay(c *bolt.Cursor, day, last uint32) (steps []world.Step, err error) {
	var prev *record
	key, value := c.Seek((&record{day: day}).key())
	if day > 0 {
		before, ok := journalled(c.Prev())
		if !ok || before.day >= day {
			return nil, damage(lang.M("saves.why.step_before_day", lang.Int("day", int(day))))
		}
		prev = &before
		key, value = c.Next()
	}
	for ; prev == nil || prev.n < last; key, value = c.Next() {
		r, ok := journalled(key, value)
		if !ok || !r.follows(prev) || r.day < day {
			return nil, damage(lang.M("saves.why.step_of_day", lang.Int("day", int(day))))
		}
		if r.day > day {
			break
		}
		body, err := r.step()
		if err != nil {
			return nil, err
		}
		steps, prev = append(steps, body.Step), &r
	}
	return steps, nil
}

// Commit adds a step and replaces the state, in one synced transaction.
func (s *Store) Commit(c engine.Commit) error {
	step, entries, err := inside.Methods(&c).Outline()
	if err != nil {
		return err
	}
	state := encodeState(entries)
	rows := sumAfter(s.head.rows, step.Changes)
	r, err := stepRecord(step, state, rows, s.head.last.sum)
	switch {
	case err != nil:
		return err
	case s.damaged != nil:
		return s.damaged
	case s.db == nil && !r.follows(nil), s.db != nil && !r.follows(&s.head.last):
		return fmt.Errorf("step %d is not the next step of %s; one Planner plays a save at a time", step.N, s.path)
	case s.db != nil:
		return s.append(r, state, step.Changes, rows)
	}
	_, whole, _ := c.Contents() // it fails only where Outline does
	if err := create(s.path, s.head.header, s.Scenario(), []record{r}, whole); err != nil {
		return err
	}
	if err := s.lock(); err != nil {
		return explain(s.path, err)
	}
	return nil
}

func (s *Store) append(step record, state []byte, changes []world.Change, rows uint32) error {
	// A move written to a deleted file would look saved, and be lost.
	if now, err := os.Stat(s.path); err != nil || !os.SameFile(now, s.opened) {
		return lang.M("saves.moved", lang.Text("path", s.path))
	}
	var latest record
	err := transact(s.db.Update, func(tx *bolt.Tx) error {
		before, err := get(tx, gameBucket, stateKey, stateKind)
		if err != nil || before.sum != s.head.state.sum {
			return damage(lang.M("saves.why.other_writer"))
		}
		latest, err = put(tx, &step, state)
		return errors.Join(err, putRows(tx, changes))
	})
	switch {
	case errors.Is(err, ErrDamaged):
		s.damaged = explain(s.path, err)
		return s.damaged
	case err != nil:
		return lang.M("saves.not_written", lang.Text("path", s.path), lang.Cause("cause", err))
	}
	s.head.state, s.head.last, s.head.rows = latest, step, rows
	return nil
}

// put adds a step and the state after it, whose record it returns.
func put(tx *bolt.Tx, step *record, state []byte) (record, error) {
	journal := tx.Bucket(journalBucket)
	journal.FillPercent = 1 // it only ever grows at its end
	if err := journal.Put(step.key(), step.seal()); err != nil {
		return record{}, err
	}
	latest := record{kind: stateKind, day: step.day, n: step.n, link: step.sum, body: state}
	return latest, tx.Bucket(gameBucket).Put(stateKey, latest.seal())
}

// Close lets go of the file. Every commit is on the disk already.
func (s *Store) Close() error {
	switch {
	case s.db == nil:
		return nil
	case errors.Is(s.damaged, wedged):
		return s.file.Close()
	default:
		return s.db.Close()
	}
}
