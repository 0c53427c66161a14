package listen

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"countersign/game/internal/play/library"
	"countersign/game/internal/play/profile"
	"countersign/internal/text"
	"countersign/saves"
)

const mostMisses = 100_000 // different lines that are counted

// A miss is a line that one story did not understand, however it was cased or ended.
type miss struct {
	Count int    `json:"count"`
	Story string `json:"story"`
	Line  string `json:"line"`
}

// Unheard lists the lines that some saves, or folders of them, did not understand, most frequent first.
// A save that cannot be read is reported, and the rest are counted.
func Unheard(ctx context.Context, p *profile.Profile, paths []string, asJSON bool) (allRead bool, err error) {
	files, err := findSaves(paths)
	if err != nil {
		return false, err
	}
	counted, allRead, passedOver := map[[2]string]*miss{}, true, 0
	for _, file := range files {
		if err := ctx.Err(); err != nil {
			return false, err
		}
		h, lines, err := saves.Unheard(file)
		if err != nil {
			fmt.Fprintln(p.Err, "countersign:", text.Line(p.Printer.Explain(err)))
			allRead = false
		}
		for _, line := range lines {
			key := [2]string{text.Line(h.Story), strings.TrimRight(strings.ToLower(text.Line(line)), ".?! ")}
			switch {
			case counted[key] != nil:
				counted[key].Count++
			case len(counted) < mostMisses:
				counted[key] = &miss{1, key[0], text.Line(line)}
			default:
				passedOver++
			}
		}
	}
	if len(counted) == 0 {
		fmt.Fprintf(p.Err, "No line went unheard. Saves looked at: %d.\n", len(files))
	} else if passedOver > 0 {
		fmt.Fprintf(p.Err, "Only %d different lines are counted, which leaves out %d.\n", mostMisses, passedOver)
	}
	return allRead, list(p, slices.Collect(maps.Values(counted)), asJSON)
}

func list(p *profile.Profile, misses []*miss, asJSON bool) (err error) {
	slices.SortFunc(misses, func(a, b *miss) int {
		return cmp.Or(b.Count-a.Count, cmp.Compare(a.Story, b.Story), cmp.Compare(a.Line, b.Line))
	})
	for _, m := range misses {
		if asJSON {
			err = json.NewEncoder(p.Out).Encode(m)
		} else {
			_, err = fmt.Fprintf(p.Out, "%d\t%s\t%s\n", m.Count, m.Story, m.Line)
		}
		if err != nil {
			break
		}
	}
	return err
}

// findSaves names each file once.
func findSaves(paths []string) (files []string, err error) {
	for _, path := range paths {
		root, err := filepath.EvalSymlinks(path)
		if errors.Is(err, os.ErrNotExist) {
			return nil, library.Usage(fmt.Errorf("there is no save or folder at %s", text.Line(path)))
		} else if err != nil {
			return nil, err
		}
		err = filepath.WalkDir(root, func(file string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && (file == root || filepath.Ext(file) == ".save") {
				files = append(files, file)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	slices.Sort(files)
	return slices.Compact(files), nil
}
