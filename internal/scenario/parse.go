package scenario

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"countersign/engine/world"
)

// A parsed file has its YAML documents, or else faults.
type parsed struct {
	file      *file
	documents []*yaml.Node
	faults    []fault
}

// parseAll parses the files side by side, if together they are within the limits. Each
// result waits only for its own file, so that the first can be read while the rest are parsed.
func (r *reader) parseAll(src Source) []func() parsed {
	src.Files = src.YAML()
	contents := make([]string, len(src.Files))
	start := func(i int) world.Pos { return world.Pos{File: src.Path(src.Files[i]), Line: 1, Column: 1} }
	size, marks := 0, 0
	for i, written := range src.Files {
		if size += len(written.Data); size > maxBytes {
			r.stop(start(i), "%v", errTooBig)
			return nil
		}
	}
	var decoding sync.WaitGroup
	for i, written := range src.Files {
		decoding.Go(func() { contents[i] = decode(written.Data) })
	}
	decoding.Wait()
	for i, content := range contents {
		if marks += countMarks(content); marks > maxMarks {
			r.stop(start(i), "too many keys and list items: a scenario may have %s colons, commas, dashes and brackets", figure(maxMarks))
			return nil
		}
	}
	tries := min(maxFaults, 1+maxReparsed/(size+1))
	all := make([]func() parsed, len(contents))
	for i, content := range contents {
		all[i] = sync.OnceValue(func() parsed { return parse(src.Path(src.Files[i]), content, tries) })
		go all[i]()
	}
	return all
}

// parse finds further faults by trying again with the last one mended, or without its line.
func parse(path, content string, tries int) parsed {
	p := parsed{file: newFile(path, content)}
	if at := slices.Index(p.file.runes, utf8.RuneError); at >= 0 {
		p.faults = []fault{{at: p.file.pos(at), message: "this is not UTF-8 text; save the file as UTF-8"}}
		return p
	}
	for f := p.file; ; f = newFile(path, content) {
		documents, err := load(content)
		if err == nil {
			if p.faults == nil {
				p.documents = documents
			}
			return p
		}
		found := explain(f, err)
		if sign, mended, ok := f.mendLookalike(found.at, err); ok {
			found, content = sign, mended
		} else if found.local {
			content = without(content, found.at.Line)
		}
		if p.faults = append(p.faults, found); !found.local || len(p.faults) == tries {
			return p
		}
	}
}

func load(content string) (documents []*yaml.Node, err error) {
	loader, err := yaml.NewLoader(strings.NewReader(content), yaml.WithPlugin(depthLimit{}))
	for err == nil {
		var document yaml.Node
		if err = loader.Load(&document); err == nil {
			documents = append(documents, document.Content...)
		}
	}
	if errors.Is(err, io.EOF) {
		return documents, nil
	}
	return nil, err
}

// without empties a line, and those indented under it.
func without(content string, line int) string {
	lines := strings.Split(content, "\n")
	depth := len(indentOf(lines[line-1]))
	lines[line-1] = ""
	for i := line; i < len(lines) && (lines[i] == "" || len(indentOf(lines[i])) > depth); i++ {
		lines[i] = ""
	}
	return strings.Join(lines, "\n")
}

func indentOf(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

// countMarks counts what can begin a YAML node; none begins more than two.
func countMarks(content string) (n int) {
	for _, mark := range []string{",", ":", "?", "[", "{", "- ", "-\n", "-\t"} {
		n += strings.Count(content, mark)
	}
	return n
}

var errTooDeep = fmt.Errorf("nested too deeply: the limit is %d levels", maxDepth)

type depthLimit struct{}

func (depthLimit) CheckDepth(depth int, _ *yaml.DepthContext) error {
	if depth > maxDepth {
		return errTooDeep
	}
	return nil
}

// CheckAlias has nothing to do: nodes keep their aliases, and fit counts them.
func (depthLimit) CheckAlias(int, int) error { return nil }
