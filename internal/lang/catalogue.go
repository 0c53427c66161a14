package lang

import (
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/feature/plural"
)

// A catalogue is one language's folder. Each file is read when it is first
// needed, so that the first frame waits only for its own words.
type catalogue struct {
	files map[string]func() (map[string]entry, error) // by name, less ".yaml"
}

// An entry is one message. One that does not vary with a count has only plural.Other.
type entry map[plural.Form]string

var pluralForms = map[string]plural.Form{
	"zero": plural.Zero, "one": plural.One, "two": plural.Two, "few": plural.Few, "many": plural.Many, "other": plural.Other,
}

func openCatalogue(folder fs.FS) catalogue {
	names, _ := fs.Glob(folder, "*.yaml") // fails only on a malformed pattern
	c := catalogue{files: make(map[string]func() (map[string]entry, error), len(names))}
	for _, name := range names {
		c.files[strings.TrimSuffix(name, ".yaml")] = sync.OnceValues(func() (entries map[string]entry, err error) {
			data, err := fs.ReadFile(folder, name)
			if err == nil {
				err = yaml.Unmarshal(data, &entries)
			}
			return entries, err
		})
	}
	return c
}

// find returns nil for a message that the catalogue lacks or cannot read. Its test reports both.
func (c catalogue) find(id string) entry {
	file, key, _ := strings.Cut(id, ".")
	read, ok := c.files[file]
	if !ok {
		return nil
	}
	entries, _ := read()
	return entries[key]
}

// UnmarshalYAML reads a message, or a map of its plural forms.
func (e *entry) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*e = entry{plural.Other: node.Value}
		return nil
	}
	var forms map[string]string
	if err := node.Decode(&forms); err != nil {
		return err
	}
	*e = entry{}
	for name, text := range forms {
		form, ok := pluralForms[name]
		if !ok {
			return fmt.Errorf("line %d: %q is not a plural form", node.Line, name)
		}
		(*e)[form] = text
	}
	return nil
}
