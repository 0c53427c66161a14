package oracle

import (
	"errors"
	"fmt"
	"os"
	"sync"

	bolt "go.etcd.io/bbolt"

	"countersign/engine/world"
	"countersign/internal/draft"
	"countersign/internal/inside"
)

// A Sandbox rehearses calls in a scratch bbolt database, in a transaction that
// is always rolled back. The zero value is ready to use.
type Sandbox struct {
	Dir string // for the database; "" is the system's temporary folder

	mu sync.Mutex
	db *bolt.DB // made by the first preview, so that starting a game does not wait for it
}

// Preview copies the state into the scratch database, runs a call on that copy,
// reads the result back and judges it. The copy of a table is copy-on-write: only
// the rows that the call changes pass through the database.
func (s *Sandbox) Preview(before *world.State, c world.Call, run func(*world.State) (*world.State, error)) (world.Verdict, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	tx, err := s.begin()
	if err != nil {
		return world.Verdict{}, fmt.Errorf("cannot rehearse the call, as its scratch file cannot be made: %w; "+
			"free some space there, or set TMPDIR to another folder", err)
	}
	defer func() { _ = tx.Rollback() }() // fails only on a closed transaction

	bucket, err := tx.CreateBucket([]byte("state"))
	if err != nil {
		return world.Verdict{}, err
	}
	snapshot := inside.Methods(before).Outline(false)
	copied, err := write(bucket, before, world.Changes(nil, snapshot))
	if err != nil {
		return world.Verdict{}, err
	}
	result, err := run(copied)
	if err != nil {
		return world.Verdict{}, err
	}
	for _, c := range inside.Methods(copied).RowChanges(result) { // an empty value is kept, as it undoes an earlier change
		if err := bucket.Put([]byte(c.Key), []byte(c.After)); err != nil {
			return world.Verdict{}, err
		}
	}
	after, err := write(bucket, before, world.Changes(snapshot, inside.Methods(result).Outline(false)))
	if err != nil {
		return world.Verdict{}, err
	}
	return judge(copied, after, c, inside.Of(before).Faults), nil
}

// write makes changes in a bucket, and returns the state that it then holds, with base's other rows.
func write(b *bolt.Bucket, base *world.State, changes []world.Change) (*world.State, error) {
	for _, c := range changes {
		var err error
		if c.After == "" {
			err = b.Delete([]byte(c.Key))
		} else {
			err = b.Put([]byte(c.Key), []byte(c.After))
		}
		if err != nil {
			return nil, err
		}
	}
	entries := make([]world.Entry, 0, 256)
	cursor := b.Cursor()
	for key, value := cursor.First(); key != nil; key, value = cursor.Next() {
		entries = append(entries, world.Entry{Key: string(key), Value: string(value)})
	}
	return inside.Methods(base).Rebuild(entries)
}

func (s *Sandbox) begin() (*bolt.Tx, error) {
	if s.db == nil {
		file, err := draft.Create(s.Dir, "countersign-sandbox-")
		if err != nil {
			return nil, err
		}
		s.db, err = bolt.Open(file.Name(), 0o600, &bolt.Options{
			NoSync: true, NoGrowSync: true,
			OpenFile: func(string, int, os.FileMode) (*os.File, error) { return file, nil },
		})
		// Where an open file can be unlinked, even a killed game leaves nothing behind.
		_ = draft.Remove(file)
		if err != nil {
			return nil, err
		}
	}
	return s.db.Begin(true)
}

// Close discards the scratch database.
func (s *Sandbox) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.db == nil {
		return nil
	}
	path, err := s.db.Path(), s.db.Close()
	s.db = nil
	if gone := os.Remove(path); !errors.Is(gone, os.ErrNotExist) {
		return errors.Join(err, gone)
	}
	return err
}
