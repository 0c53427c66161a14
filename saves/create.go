package saves

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	bolt "go.etcd.io/bbolt"

	"countersign/engine/world"
	"countersign/internal/draft"
	"countersign/internal/lang"
	"countersign/internal/squeeze"
)

// create writes a whole save under another name, and only then gives it its own.
func create(path string, h headerBody, scenario []byte, steps []record, state []world.Entry) error {
	dir, prefix := filepath.Dir(path), draftPrefix(path)
	file, err := draft.Create(dir, prefix)
	if err == nil {
		defer func() { _ = draft.Remove(file) }() // it may have been swept or renamed
		err = fill(file, h, scenario, steps, state)
	}
	if err == nil {
		err = publish(file.Name(), path)
	}
	if errors.Is(err, fs.ErrExist) {
		return lang.Mark(lang.M("saves.exists", lang.Text("path", path)), fs.ErrExist)
	} else if err != nil {
		if cause, ok := errors.AsType[*fs.PathError](err); ok {
			err = cause.Err // the draft's name would only puzzle
		}
		return lang.M("saves.not_made", lang.Text("path", path), lang.Cause("cause", err))
	}
	sweep(dir, prefix)
	return nil
}

func draftPrefix(path string) string {
	return fmt.Sprintf(".countersign-draft-%08x-", checksum([]byte(filepath.Base(path))))
}

func fill(file *os.File, h headerBody, scenario []byte, steps []record, state []world.Entry) error {
	packed := make(chan []byte, 1)
	go func() { packed <- squeeze.Story(scenario) }() // while bbolt waits for the disk
	db, err := openBolt(file, false)
	if err != nil {
		return err
	}
	db.NoSync, db.NoGrowSync = true, true // nothing reads a draft, so one sync at the end will do
	err = db.Update(func(tx *bolt.Tx) error {
		header, err := json.Marshal(h)
		if err != nil {
			return err
		}
		for _, name := range [][]byte{gameBucket, scenarioBucket, journalBucket} {
			if _, err := tx.CreateBucket(name); err != nil {
				return err
			}
		}
		last := len(steps) - 1
		for _, step := range steps[:last] {
			if err := tx.Bucket(journalBucket).Put(step.key(), step.seal()); err != nil {
				return err
			}
		}
		outline, rows := splitRows(state)
		_, err = put(tx, &steps[last], encodeState(outline))
		return errors.Join(err, putRows(tx, rows),
			tx.Bucket(gameBucket).Put(headerKey, (&record{kind: headerKind, body: header}).seal()),
			tx.Bucket(scenarioBucket).Put(scenarioKey, (&record{kind: scenarioKind, body: <-packed}).seal()))
	})
	if err == nil {
		err = db.Sync()
	}
	var from, size int64 // of the scenario, which is most of a new save, and is not read again in play
	if err == nil {
		err = db.View(func(tx *bolt.Tx) error {
			kept := tx.Bucket(scenarioBucket)
			from, size = int64(kept.Root())*pageSize, int64(len(kept.Get(scenarioKey))) //nolint:gosec // a page of this small file
			return nil
		})
	}
	if err = errors.Join(err, db.Close()); from > 0 { // a short one has no pages of its own
		uncache(file.Name(), from+pageSize, size)
	}
	return err
}

// publish links, because a rename would replace a file that appeared meanwhile.
func publish(from, path string) error {
	if err := os.Link(from, path); err == nil {
		return nil
	}
	if _, err := os.Lstat(path); err == nil {
		return fs.ErrExist
	}
	return os.Rename(from, path) // the FAT of a memory stick has no links
}

// sweep removes this save's drafts, a killed process's too, and syncs the
// folder. Not every platform can, and the save is whole either way.
func sweep(dir, prefix string) {
	folder, err := os.Open(dir)
	if err != nil {
		return
	}
	defer folder.Close()
	names, _ := folder.Readdirnames(0)
	for _, name := range names {
		if strings.HasPrefix(name, prefix) {
			_ = os.Remove(filepath.Join(dir, name))
		}
	}
	_ = folder.Sync()
}
