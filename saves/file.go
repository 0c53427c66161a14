package saves

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"time"

	bolt "go.etcd.io/bbolt"

	"countersign/internal/lang"
)

// The buckets, and their keys. The scenario has its own, so that no move copies it.
var (
	gameBucket, headerKey, stateKey = []byte("game"), []byte("header"), []byte("state")
	scenarioBucket, scenarioKey     = []byte("scenario"), []byte("files")
	journalBucket                   = []byte("journal")
)

const (
	lockWait = 400 * time.Millisecond
	growBy   = 128 << 10 // bbolt would double the file, up to 16 MiB at a time
)

func openFile(path string, flag int) (*os.File, fs.FileInfo, error) {
	info, err := os.Stat(path) // first, as opening a pipe would wait for ever
	switch {
	case err != nil:
		return nil, nil, err
	case !info.Mode().IsRegular():
		return nil, nil, lang.M("saves.why.irregular")
	case info.Size() == 0: // bbolt would make a new database of it
		return nil, nil, damage(lang.M("saves.why.empty"))
	}
	file, err := os.OpenFile(path, flag, 0)
	return file, info, err
}

// openBolt locks a file and maps it. It takes the file over, even if it fails.
func openBolt(file *os.File, readOnly bool) (db *bolt.DB, err error) {
	err = guard(wedged, func() (err error) {
		db, err = bolt.Open(file.Name(), 0, &bolt.Options{
			ReadOnly: readOnly, Timeout: lockWait, PageSize: pageSize, NoStatistics: true,
			OpenFile: func(string, int, os.FileMode) (*os.File, error) { return file, nil },
		})
		return err
	})
	if err != nil {
		_ = file.Close() // after a panic, bbolt has not
		return nil, err
	}
	db.AllocSize = growBy
	return db, nil
}

// inspect checks a save's pages and then reads it, with no way of writing.
func inspect(path string, thorough bool, read func(*bolt.Tx) error) error {
	file, info, err := openFile(path, os.O_RDONLY)
	if err != nil {
		return err
	}
	if info.Size() < 2*pageSize {
		defer file.Close()
		if _, err := latestMeta(file); errors.Is(err, noSave) {
			return err
		}
		return damage(lang.M("saves.why.cut_short"))
	}
	db, err := openBolt(file, true)
	if unreadable(err) {
		return noSave
	} else if err != nil {
		return err
	}
	defer db.Close()
	if info, err = file.Stat(); err != nil { // it may have grown before the lock was had
		return err
	}
	if err := checkPages(file, info.Size(), thorough); err != nil {
		return err
	}
	return transact(db.View, read)
}

func get(tx *bolt.Tx, bucket, key []byte, k kind) (record, error) {
	if b := tx.Bucket(bucket); b != nil {
		if r, ok := unseal(b.Get(key)); ok && r.kind == k {
			return r, nil
		}
	}
	return record{}, damage(lang.M("saves.why.record", lang.Text("record", string(key))))
}

// A head is all of a save but its scenario and its older steps.
type head struct {
	header      headerBody
	state, last record
	rows        uint32 // the last step's sum of them, once sumRows has read it
}

func readHead(tx *bolt.Tx) (h head, err error) {
	if tx.Bucket(gameBucket) == nil && tx.Bucket(journalBucket) == nil {
		return h, noSave
	}
	header, err := get(tx, gameBucket, headerKey, headerKind)
	if err != nil {
		return h, err
	}
	if h.header, err = header.header(); err != nil {
		return h, err
	}
	if h.state, err = get(tx, gameBucket, stateKey, stateKind); err != nil {
		return h, err
	}
	if _, err := h.state.current(); err != nil { // a newer version may have continued the game
		return h, err
	}
	journal := tx.Bucket(journalBucket)
	if journal == nil {
		return h, damage(lang.M("saves.why.no_journal"))
	}
	var ok bool
	if h.last, ok = journalled(journal.Cursor().Last()); !ok || h.last.sum != h.state.link {
		return h, badStep(h.state.n)
	}
	return h, nil
}

// sumRows reads the last step, which a list of games has no need to.
func (h *head) sumRows() error {
	body, err := h.last.step()
	h.rows = body.Rows
	return err
}

func readScenario(tx *bolt.Tx, h headerBody) ([]byte, error) {
	r, err := get(tx, scenarioBucket, scenarioKey, scenarioKind)
	if err != nil {
		return nil, damage(lang.M("saves.why.no_scenario"))
	}
	scenario, err := r.inflate()
	if err == nil && !bytes.Equal(digest(scenario), h.Scenario) {
		err = damage(lang.M("saves.why.other_scenario"))
	}
	return scenario, err
}

// journalled returns the step that a cursor is at, if it is sound and in its place.
func journalled(key, value []byte) (record, bool) {
	r, ok := unseal(value)
	return r, ok && r.kind == stepKind && bytes.Equal(key, r.key())
}

func badStep(n uint32) error { return damage(lang.M("saves.why.no_step", lang.Int("step", int(n)))) }
