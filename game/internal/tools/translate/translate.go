// Package translate writes the file in which a story is translated.
package translate

import (
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/text/language"

	"countersign/game/internal/play/library"
	"countersign/internal/draft"
	"countersign/internal/scenario"
)

// Update writes a story's PO file for a language, or brings it up to date.
func Update(stories *library.Stories, name string, tongue language.Tag) (path string, progress scenario.Progress, err error) {
	source, err := stories.Read(name)
	if err != nil {
		return "", progress, err
	}
	folder, ok := source.Folder()
	if !ok {
		return "", progress, library.Usage(fmt.Errorf(
			"%[1]s is bundled or in a zip, so nothing can be written beside it; `countersign new DIR --from %[1]s` makes a folder to translate", name))
	}
	file, progress, err := scenario.UpdateTranslation(source, tongue)
	if err != nil {
		return "", progress, err
	}
	path = filepath.Join(folder, filepath.FromSlash(file.Name))
	if err = os.MkdirAll(filepath.Dir(path), 0o777); err == nil {
		err = draft.Replace(path, file.Data)
	}
	if err != nil {
		return "", progress, fmt.Errorf("cannot write %s: %w", path, err)
	}
	return path, progress, nil
}
