// Package settings knows the player's folders, and keeps what outlives one game.
package settings

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/adrg/xdg"

	"countersign/internal/draft"
	"countersign/internal/text"
)

// Settings are remembered from one start to the next.
type Settings struct {
	Model    string `json:"model,omitempty"`
	Endpoint string `json:"endpoint,omitempty"`
	LastSave string `json:"last_save,omitempty"` // an absolute path
}

const settingsFile = "settings.json"

var reloading sync.Mutex // xdg keeps its folders in globals

// DataDir returns the folder for saves, which may not exist yet.
func DataDir() (string, error) { return folder("XDG_DATA_HOME", &xdg.DataHome, "saves") }

// ConfigDir returns the folder for settings, which may not exist yet.
func ConfigDir() (string, error) { return folder("XDG_CONFIG_HOME", &xdg.ConfigHome, "settings") }

func folder(variable string, base *string, what string) (string, error) {
	// With no home, xdg would fall back on the root of the disk.
	if _, err := os.UserHomeDir(); err != nil && !filepath.IsAbs(os.Getenv(variable)) {
		return "", fmt.Errorf("there is no home folder to keep %s in (%w); set it, or set %s to the full path of a folder", what, err, variable)
	}
	reloading.Lock()
	defer reloading.Unlock()
	xdg.Reload()
	return filepath.Join(*base, "countersign"), nil
}

// Load returns the settings, which are empty until the first Update.
func Load() (Settings, error) {
	var s Settings
	if err := read(settingsFile, &s); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Settings{}, err
	}
	return s, nil
}

// Update changes the settings, all at once or not at all.
func Update(change func(*Settings)) error {
	before, err := Load()
	if err != nil {
		return err
	}
	after := before
	if change(&after); after == before {
		return nil
	}
	return write(settingsFile, after)
}

func read[T Settings | Authenticator](name string, into *T) error {
	dir, err := ConfigDir()
	if err != nil {
		return err
	}
	file, err := os.Open(filepath.Join(dir, name))
	if err != nil {
		return fmt.Errorf("cannot read the settings: %w", err)
	}
	defer file.Close()
	if err := json.NewDecoder(text.Decode(file)).Decode(into); err != nil && !errors.Is(err, io.EOF) {
		return fmt.Errorf("cannot read %s: %w; mend that file, or delete it", file.Name(), err)
	}
	return nil
}

func write[T Settings | Authenticator](name string, value T) error {
	dir, err := ConfigDir()
	if err != nil {
		return err
	}
	data, err := json.MarshalIndent(value, "", "  ")
	if err == nil {
		err = replace(filepath.Join(dir, name), append(data, '\n'))
	}
	if err != nil {
		return fmt.Errorf("cannot keep the settings: %w; make that folder writable, or set XDG_CONFIG_HOME to another", err)
	}
	return nil
}

// replace writes a file that only its owner can read, by way of a rename.
func replace(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := draft.Create(filepath.Dir(path), ".draft-")
	if err != nil {
		return err
	}
	defer func() { _ = draft.Remove(file) }() // once renamed, it is gone
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
