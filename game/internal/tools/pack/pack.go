// Package pack makes a story into one file to share.
package pack

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"countersign/game/internal/play/library"
	"countersign/internal/draft"
	"countersign/internal/scenario"
	"countersign/internal/text"
)

// Write packs a story that has no errors, and says what to do with the zip. It
// writes over nothing but an earlier zip of the same story.
func Write(stories *library.Stories, name, path string) (report string, err error) {
	if !strings.EqualFold(filepath.Ext(path), ".zip") {
		return "", library.Usage(fmt.Errorf("the file to write must end in .zip, and %s does not", path))
	}
	d, source, err := stories.Load(name)
	if err != nil {
		return "", err
	}
	if _, problems := scenario.CheckTranslations(source); len(problems.Errors()) > 0 {
		return "", problems.Errors()
	}
	if _, err := os.Lstat(path); err == nil {
		if old, _, err := stories.Load(path); err != nil || old.Name != d.Name {
			return "", library.Usage(fmt.Errorf("%s already exists, and is not an earlier zip of %s; remove it, or choose another name", path, d.Name))
		}
	}
	packed, err := source.Zip()
	if err == nil {
		err = draft.Replace(path, packed)
	}
	if err != nil {
		return "", fmt.Errorf("cannot write %s: %w", path, err)
	}
	advice := "Whoever has it can run `countersign install " + filepath.Base(path) + "`."
	if slices.Contains(scenario.Bundled(), d.Name) {
		advice = "It can be played, but not installed until it has a `story.id` that no bundled story has."
	}
	return text.Line(fmt.Sprintf("Packed %s into %s. %s", d.Title, path, advice)), nil
}
