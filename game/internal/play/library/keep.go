package library

import (
	"errors"
	"io/fs"
	"os"

	"countersign/internal/lang"
)

// keep writes a file that the player has named, and never replaces one.
func keep(path string, content []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return lang.M("debrief.exists", lang.Text("file", path))
	}
	if err == nil {
		_, err = f.Write(content)
		if err = errors.Join(err, f.Close()); err != nil {
			_ = os.Remove(path) // half a debrief would pass for a whole one
		}
	}
	if err != nil {
		return lang.M("debrief.not_written", lang.Cause("cause", err))
	}
	return nil
}
