package game

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"countersign/game/internal/play/library"
	"countersign/internal/draft"
	"countersign/internal/scenario"
	"countersign/internal/text"
)

func init() { register(newCommand) }

const (
	schemaFile    = "countersign.schema.json"
	schemaComment = "# yaml-language-server: $schema=" + schemaFile + "\n"
)

func newCommand() *cobra.Command {
	var from string
	c := &cobra.Command{
		Use:   "new DIR",
		Short: "Begin a scenario of your own",
		Long: "Make a folder with a small, commented scenario that can already be won, and\n" +
			"a schema with which an editor completes its keys.",
		Example: "  countersign new my-story\n  countersign new my-flood --from high-water",
		Args:    cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			dir := args[0]
			files, err := firstFiles(dir, from)
			if err == nil {
				err = draft.Whole(func() error { return writeScenario(dir, files) })
			}
			if err != nil {
				return err
			}
			if slices.Contains(scenario.Bundled(), dir) {
				dir = "./" + dir // the bare name would mean the bundled one
			}
			_, err = fmt.Fprintf(c.OutOrStdout(), "Made %[1]s. Edit the YAML in it, then run `countersign check %[1]s`.\n", text.Line(dir))
			return err
		},
	}
	c.Flags().StringVar(&from, "from", "", "copy a bundled scenario, or the one inside a save")
	return c
}

// firstFiles gives what a new folder holds. A copy keeps its id, so that
// `replay --against` can still take it for the same scenario.
func firstFiles(dir, from string) ([]scenario.File, error) {
	if from != "" && !slices.Contains(scenario.Bundled(), from) {
		source, err := copiedSource(from)
		return source.Files, err // byte for byte as they were written
	}
	source, err := scenario.Starter()
	if from != "" {
		source, err = scenario.Read(from)
	}
	id := cmp.Or(scenario.MakeID(filepath.Base(dir)), "my-story")
	for i, f := range source.Files {
		if from == "" {
			f.Data = bytes.Replace(f.Data, []byte("id: starter"), []byte("id: "+id), 1)
		}
		source.Files[i].Data = append([]byte(schemaComment), f.Data...)
	}
	return source.Files, err
}

// copiedSource reads a scenario that is on disk, as files or inside a save.
func copiedSource(path string) (scenario.Source, error) {
	if library.IsSave(path) {
		return library.Source(path)
	}
	_, source, err := loadScenario(path)
	return source, err
}

// writeScenario makes the folder whole or not at all.
func writeScenario(dir string, files []scenario.File) error {
	schema, err := scenario.Schema()
	if err != nil {
		return err
	}
	dir = filepath.Clean(dir)
	if err = os.MkdirAll(filepath.Dir(dir), 0o777); err == nil {
		if err = os.Mkdir(dir, 0o777); errors.Is(err, fs.ErrExist) {
			return usagef("%s already exists; name a folder that is not there yet", dir)
		}
	}
	if err != nil {
		return fmt.Errorf("cannot make %s: %w", dir, err)
	}
	for _, f := range append(files, scenario.File{Name: schemaFile, Data: schema}) {
		name := f.Name
		if name != schemaFile && !scenario.Counts(name) { // a lone file may have had any name
			name = "story.yaml"
		}
		if err := os.WriteFile(filepath.Join(dir, name), f.Data, 0o666); err != nil {
			return errors.Join(fmt.Errorf("cannot make %s: %w", dir, err), os.RemoveAll(dir))
		}
	}
	return nil
}
