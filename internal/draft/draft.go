// Package draft knows which files are half written, so that a process that is
// told to stop leaves none behind.
package draft

import (
	"errors"
	"os"
	"sync"
)

var (
	mu   sync.Mutex
	open = map[string]bool{} // the drafts' paths
)

// Create makes a temporary file, as os.CreateTemp does. The caller must Remove
// it, even after renaming it.
func Create(dir, prefix string) (*os.File, error) {
	mu.Lock()
	defer mu.Unlock()
	file, err := os.CreateTemp(dir, prefix)
	if err == nil {
		open[file.Name()] = true
	}
	return file, err
}

// Remove deletes a draft.
func Remove(file *os.File) error {
	mu.Lock()
	defer mu.Unlock()
	delete(open, file.Name())
	return os.Remove(file.Name())
}

// Whole runs a brief write that Abandon must wait for. It may not call this package.
func Whole(write func() error) error {
	mu.Lock()
	defer mu.Unlock()
	return write()
}

// WriteFile writes a small file in place, and leaves no part of one if it fails.
func WriteFile(path string, data []byte) error {
	return Whole(func() error {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o644)
		if err != nil {
			return err
		}
		_, err = file.Write(data)
		if err = errors.Join(err, file.Close()); err == nil {
			return nil
		}
		if info, _ := os.Lstat(path); info != nil && info.Mode().IsRegular() { // a link or a device is not ours
			err = errors.Join(err, os.Remove(path))
		}
		return err
	})
}

// Abandon deletes every draft. The process must then end, as any later call to
// this package waits for ever.
func Abandon() {
	mu.Lock()
	for path := range open {
		_ = os.Remove(path) // there is nobody left to tell
	}
}
