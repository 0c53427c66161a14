package draft

import (
	"errors"
	"os"
	"path/filepath"
)

// Replace writes a file whole, or else leaves what was there.
func Replace(path string, data []byte) error {
	file, err := Create(filepath.Dir(path), ".draft-")
	if err != nil {
		return err
	}
	defer func() { _ = Remove(file) }() // once it is renamed there is nothing to remove
	mode := os.FileMode(0o644)
	if old, err := os.Stat(path); err == nil {
		mode = old.Mode().Perm()
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Chmod(mode), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
