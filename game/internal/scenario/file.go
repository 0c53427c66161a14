package scenario

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"countersign/engine/world"
	"countersign/game/internal/text"
)

// A file is decoded, cleaned text. Columns count its runes.
type file struct {
	path   string
	runes  []rune
	starts []int // of each line
}

// decode keeps tabs, so that one used for indentation can be reported.
func decode(data []byte) string {
	decoded, _ := io.ReadAll(text.Decode(bytes.NewReader(data))) // a bad byte becomes U+FFFD
	var b strings.Builder
	for part := range strings.SplitAfterSeq(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded)), "\t") {
		words, tab := strings.CutSuffix(part, "\t")
		b.WriteString(text.Clean(words))
		if tab {
			b.WriteByte('\t')
		}
	}
	return b.String()
}

func newFile(path, content string) *file {
	f := &file{path: path, runes: []rune(content), starts: make([]int, 1, strings.Count(content, "\n")+1)}
	for i, r := range f.runes {
		if r == '\n' {
			f.starts = append(f.starts, i+1)
		}
	}
	return f
}

func (f *file) pos(offset int) world.Pos {
	line, _ := slices.BinarySearch(f.starts, offset+1)
	return world.Pos{File: f.path, Line: line, Column: offset - f.starts[line-1] + 1}
}

func (f *file) offset(line, column int) int {
	if line > len(f.starts) {
		return len(f.runes)
	}
	return min(f.starts[max(line, 1)-1]+max(column, 1)-1, len(f.runes))
}

func (f *file) line(n int) []rune {
	line := f.runes[f.offset(n, 1):f.offset(n+1, 1)]
	if len(line) > 0 && line[len(line)-1] == '\n' {
		return line[:len(line)-1]
	}
	return line
}

// excerpt returns as much of a line as fits a screen, split at a column.
func (f *file) excerpt(n, column int) (before, after string) {
	const reach = 70
	line := f.line(n)
	at := min(max(column-1, 0), len(line))
	from := max(0, at-reach)
	to := min(len(line), max(from+reach, at)+reach/2)
	before, after = text.Clean(string(line[from:at])), text.Clean(string(line[at:to]))
	if from > 0 {
		before = "…" + before
	}
	if to < len(line) {
		after += "…"
	}
	return before, after
}

// A cursor follows a value's words through the file, past the quotes, escapes
// and line breaks that YAML took out.
type cursor struct {
	file   *file
	offset int
}

// next moves past a rune of the value and returns its offset in the file.
func (c *cursor) next(r rune) int {
	if unicode.IsSpace(r) {
		return c.offset
	}
	const longestEscape = 10
	runes := c.file.runes
	for c.offset < len(runes) && unicode.IsSpace(runes[c.offset]) {
		c.offset++
	}
	at := slices.Index(runes[c.offset:min(len(runes), c.offset+longestEscape)], r)
	if at < 0 {
		return c.offset
	}
	c.offset += at + 1
	return c.offset - 1
}

func (c *cursor) skip(words string) {
	for _, r := range words {
		c.next(r)
	}
}

// parse returns the documents in a file, or reports why it is not YAML.
func (r *reader) parse(path string, data []byte) (f *file, documents []*yaml.Node, ok bool) {
	content := decode(data)
	if r.marks += countMarks(content); r.marks > maxMarks {
		r.stop(world.Pos{File: path, Line: 1, Column: 1},
			"too many keys and list items: a scenario may have %s colons, commas, dashes and brackets", figure(maxMarks))
		return nil, nil, false
	}
	f = newFile(path, content)
	r.files[path] = f
	if at := slices.Index(f.runes, utf8.RuneError); at >= 0 {
		r.errorf(f.pos(at), "this is not UTF-8 text; save the file as UTF-8")
		return nil, nil, false
	}
	loader, err := yaml.NewLoader(strings.NewReader(content), yaml.WithPlugin(depthLimit{}))
	for err == nil {
		var document yaml.Node
		if err = loader.Load(&document); err == nil {
			documents = append(documents, document.Content...)
		}
	}
	if !errors.Is(err, io.EOF) {
		at, message := explain(f, err)
		r.errorf(at, "%s", message)
		return nil, nil, false
	}
	return f, documents, true
}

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
