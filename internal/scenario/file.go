package scenario

import (
	"slices"
	"strings"
	"unicode"

	"countersign/engine/world"
	"countersign/internal/text"
)

// A file is decoded, cleaned text. Columns count its runes.
type file struct {
	path   string
	runes  []rune
	starts []int32 // of each line
}

// decode keeps tabs, so that one used for indentation can be reported.
func decode(data []byte) string {
	var b strings.Builder
	b.Grow(len(data))
	for line := range strings.Lines(text.Of(data)) {
		// Cleaning is slow, and most lines are printable ASCII.
		if !strings.ContainsFunc(line, mayNeedCleaning) {
			b.WriteString(line)
			continue
		}
		for part := range strings.SplitAfterSeq(line, "\t") {
			words, tab := strings.CutSuffix(part, "\t")
			b.WriteString(text.Clean(words))
			if tab {
				b.WriteByte('\t')
			}
		}
	}
	return b.String()
}

func mayNeedCleaning(r rune) bool {
	printable := ' ' <= r && r <= '~'
	return !printable && r != '\n' && r != '\t'
}

func newFile(path, content string) *file {
	f := &file{path: path, runes: []rune(content), starts: make([]int32, 1, strings.Count(content, "\n")+1)}
	for i, r := range f.runes {
		if r == '\n' {
			f.starts = append(f.starts, int32(i+1))
		}
	}
	return f
}

func (f *file) pos(offset int) world.Pos {
	line, _ := slices.BinarySearch(f.starts, int32(offset+1))
	return world.Pos{File: f.path, Line: line, Column: offset - int(f.starts[line-1]) + 1}
}

func (f *file) offset(line, column int) int {
	if line > len(f.starts) {
		return len(f.runes)
	}
	return min(int(f.starts[max(line, 1)-1])+max(column, 1)-1, len(f.runes))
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
