// Package scaffold makes the folder in which a modder begins a scenario.
package scaffold

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"countersign/assets"
	"countersign/game/internal/play/library"
	"countersign/internal/draft"
	"countersign/internal/scenario"
)

// SchemaFile is what the YAML files call their schema.
const SchemaFile = "countersign.schema.json"

const firstTest = "tests/win.play"

const schemaComment = "# yaml-language-server: $schema=" + SchemaFile + "\n"

// Make makes dir whole or not at all, from a scenario, a save or, given "", the starter.
func Make(stories *library.Stories, dir, from string) error {
	files, err := firstFiles(stories, dir, from)
	if err != nil {
		return err
	}
	return draft.Whole(func() error { return writeScenario(dir, files) })
}

// firstFiles gives what a new folder holds. A copy keeps its id, so that
// `replay --against` can still take it for the same scenario.
func firstFiles(stories *library.Stories, dir, from string) ([]scenario.File, error) {
	if from != "" && !slices.Contains(scenario.Bundled(), from) {
		source, err := copiedSource(stories, from)
		return source.InFolder(), err // byte for byte as they were written
	}
	source, err := scenario.Starter()
	if from != "" {
		source, err = scenario.Read(from)
	}
	id := cmp.Or(scenario.MakeID(filepath.Base(dir)), "my-story")
	for i, f := range source.YAML() {
		if from == "" {
			f.Data = bytes.Replace(f.Data, []byte("id: starter"), []byte("id: "+id), 1)
		}
		source.Files[i].Data = append([]byte(schemaComment), f.Data...)
	}
	if from == "" && err == nil {
		test, err := assets.Files.ReadFile("starter/" + firstTest)
		return append(source.Files, scenario.File{Name: firstTest, Data: test}), err
	}
	return source.Files, err
}

// copiedSource reads a scenario that is on disk, as files or inside a save.
func copiedSource(stories *library.Stories, path string) (scenario.Source, error) {
	if library.IsSave(path) {
		return library.Source(path)
	}
	_, source, err := stories.Load(path)
	return source, err
}

func writeScenario(dir string, files []scenario.File) error {
	schema, err := scenario.Schema()
	if err != nil {
		return err
	}
	dir = filepath.Clean(dir)
	if err = os.MkdirAll(filepath.Dir(dir), 0o777); err == nil {
		if err = os.Mkdir(dir, 0o777); errors.Is(err, fs.ErrExist) {
			return library.Usage(fmt.Errorf("%s already exists; name a folder that is not there yet", dir))
		}
	}
	if err != nil {
		return fmt.Errorf("cannot make %s: %w", dir, err)
	}
	for _, f := range append(files, scenario.File{Name: SchemaFile, Data: schema}) {
		path := filepath.Join(dir, filepath.FromSlash(f.Name))
		if err = os.MkdirAll(filepath.Dir(path), 0o777); err == nil {
			err = os.WriteFile(path, f.Data, 0o666)
		}
		if err != nil {
			return errors.Join(fmt.Errorf("cannot make %s: %w", dir, err), os.RemoveAll(dir))
		}
	}
	return nil
}
