package profile

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"countersign/internal/draft"
	"countersign/internal/lang"
	"countersign/internal/text"
)

// Settings are remembered from one start to the next.
type Settings struct {
	Model    string `json:"model,omitempty"`
	Endpoint string `json:"endpoint,omitempty"`
	LastSave string `json:"last_save,omitempty"` // an absolute path
	Language string `json:"language,omitempty"`  // a code; with none, the locale's holds
}

const settingsFile = "settings.json"

// Settings returns the settings, which are empty until the first Update.
func (p *Profile) Settings() (Settings, error) {
	var s Settings
	if err := read(p.Config, settingsFile, &s); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Settings{}, err
	}
	return s, nil
}

// Update changes the settings, all at once or not at all.
func (p *Profile) Update(change func(*Settings)) error {
	p.updating.Lock()
	defer p.updating.Unlock()
	before, err := p.Settings()
	if err != nil {
		return err
	}
	after := before
	if change(&after); after == before {
		return nil
	}
	return write(p.Config, settingsFile, after)
}

func read[T Settings | Authenticator](config Folder, name string, into *T) error {
	dir, err := config.Find()
	if err != nil {
		return err
	}
	file, err := os.Open(filepath.Join(dir, name))
	if err != nil {
		return lang.M("profile.unreadable", lang.Cause("cause", err))
	}
	defer file.Close()
	if err := json.NewDecoder(text.Decode(file)).Decode(into); err != nil && !errors.Is(err, io.EOF) {
		return lang.M("profile.malformed", lang.Text("path", file.Name()), lang.Cause("cause", err))
	}
	return nil
}

func write[T Settings | Authenticator](config Folder, name string, value T) error {
	dir, err := config.Find()
	if err != nil {
		return err
	}
	data, err := json.MarshalIndent(value, "", "  ")
	if err == nil {
		err = replace(filepath.Join(dir, name), append(data, '\n'))
	}
	if err != nil {
		return lang.M("profile.unwritable", lang.Cause("cause", err))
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
