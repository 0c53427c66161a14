package scenario

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"countersign/internal/text"
)

var (
	namesCSV     = regexp.MustCompile(`\brows["']?\s*:\s*["']?([^\n"'{}\[\],:]+?\.(?i:csv))\b`)
	errCSVTooBig = fmt.Errorf("a scenario's CSV files may be at most %d MiB in all", maxCSVBytes>>20)
)

func isCSV(name string) bool {
	return strings.EqualFold(path.Ext(name), ".csv") && !strings.ContainsAny(name, `/\`)
}

// YAML returns the files that are neither a table's rows nor a translation. They come first.
func (s Source) YAML() []File {
	n := min(1, len(s.Files)) // a lone file may have any name
	for n < len(s.Files) && !isCSV(s.Files[n].Name) && !isPO(s.Files[n].Name) {
		n++
	}
	return s.Files[:n]
}

// withCSV adds the CSV files that the YAML names, and no others: whatever else
// lies beside a scenario must not find its way into a save. One that is missing
// is left for the compiler, which knows the line.
func withCSV(folder fs.FS, files []File) ([]File, error) {
	room := maxCSVBytes
	for _, name := range namedCSV(files) {
		info, err := fs.Lstat(folder, name)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			continue
		case err != nil:
			return nil, err
		case info.Mode()&fs.ModeSymlink != 0:
			return nil, errLink(name)
		case !info.Mode().IsRegular() || name == files[0].Name || len(files) == maxFiles:
			continue
		}
		data, err := readFile(folder, name, room, errCSVTooBig)
		if err != nil {
			return nil, err
		}
		files, room = append(files, File{name, data}), room-len(data)
	}
	return files, nil
}

func namedCSV(files []File) []string {
	var names []string
	for _, f := range files {
		content := text.Of(f.Data)
		if !mentionsCSV(content) { // the pattern is too slow for every start
			continue
		}
		for _, m := range namesCSV.FindAllStringSubmatch(content, maxFiles) {
			if isCSV(m[1]) {
				names = append(names, m[1])
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func mentionsCSV(content string) bool {
	for part := range strings.SplitSeq(content, ".") {
		if len(part) >= 3 && strings.EqualFold(part[:3], "csv") {
			return true
		}
	}
	return false
}
