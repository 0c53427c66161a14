package scenario

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// A zip is a stranger's. Its list of entries is checked before any is read, and
// then the story is read from it in memory: nothing is ever unpacked to disk.
const (
	maxZipBytes   = 128 << 20 // packed, and again unpacked
	maxZipEntries = 20_000    // with its litter
	maxExpansion  = 200       // times, of anything that unpacks to more than smallEntry
	smallEntry    = 64 << 10
)

var errExpands = fmt.Errorf("it expands more than %d times, which no story does", maxExpansion)

// isZip goes by a file's first bytes, since a download may have any name.
func isZip(name string) bool {
	f, err := os.Open(name)
	if err != nil {
		return false
	}
	defer f.Close()
	start, _ := io.ReadAll(io.LimitReader(f, 4))
	return slices.Contains([]string{"PK\x03\x04", "PK\x05\x06"}, string(start))
}

func readZipFile(name string, size int64) ([]File, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return readZip(f, size)
}

func readZip(r io.ReaderAt, size int64) ([]File, error) {
	if size > maxZipBytes {
		return nil, fmt.Errorf("a zip may be at most %d MiB", maxZipBytes>>20)
	}
	archive, err := zip.NewReader(r, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // vet names the entry
		return nil, damagedZip(err)
	}
	if err := vet(archive.File, uint64(size)); err != nil {
		return nil, fmt.Errorf("this zip is refused: %w", err)
	}
	archive.File = slices.DeleteFunc(archive.File, isLitter)
	root, err := storyFolder(archive.File)
	if err != nil {
		return nil, err
	}
	folder, err := fs.Sub(archive, root)
	if err != nil {
		return nil, err
	}
	files, err := readFolder(folder)
	if errors.Is(err, zip.ErrChecksum) || errors.Is(err, zip.ErrFormat) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = damagedZip(err)
	}
	return files, err
}

func damagedZip(err error) error {
	return fmt.Errorf("this zip is damaged or cut short; get another copy (%w)", err)
}

// vet checks every entry, and spells its name in one way whatever made the zip.
func vet(entries []*zip.File, size uint64) error {
	if len(entries) > maxZipEntries {
		return fmt.Errorf("it has more than %s entries", figure(maxZipEntries))
	}
	seen, total := map[string]bool{}, uint64(0)
	for _, f := range entries {
		if !utf8.ValidString(f.Name) { // Explorer's older ones
			f.Name, _ = charmap.CodePage437.NewDecoder().String(f.Name) // every byte has a letter
		}
		f.Name = norm.NFC.String(strings.ReplaceAll(f.Name, `\`, "/")) // Finder takes accents apart
		same := strings.ToLower(path.Clean(f.Name))
		switch total += min(f.UncompressedSize64, maxZipBytes+1); {
		case climbs(f.Name):
			return fmt.Errorf("%s leads out of its folder", quote(f.Name))
		case f.Mode()&fs.ModeSymlink != 0:
			return fmt.Errorf("%s is a link", quote(f.Name))
		case f.Mode()&fs.ModeType&^fs.ModeDir != 0:
			return fmt.Errorf("%s is neither a folder nor an ordinary file", quote(f.Name))
		case f.Flags&1 != 0:
			return fmt.Errorf("%s needs a password", quote(f.Name))
		case seen[same]:
			return fmt.Errorf("%s is in it twice", quote(f.Name))
		case expands(f.CompressedSize64, f.UncompressedSize64) || expands(size, total):
			return errExpands
		case total > maxZipBytes:
			return fmt.Errorf("it unpacks to more than %d MiB", maxZipBytes>>20)
		}
		seen[same] = true
	}
	return nil
}

func expands(packed, unpacked uint64) bool {
	return unpacked > smallEntry && unpacked/maxExpansion > packed
}

// climbs reports whether a name would lead out of a folder on any system.
func climbs(name string) bool {
	hasDrive := len(name) > 1 && name[1] == ':'
	return path.IsAbs(name) || hasDrive || strings.ContainsRune(name, 0) || slices.Contains(strings.Split(name, "/"), "..")
}

// isLitter knows what Finder adds, and hidden files and folders.
func isLitter(f *zip.File) bool {
	return slices.ContainsFunc(strings.Split(path.Clean(f.Name), "/"), func(part string) bool { return part == "__MACOSX" || part[0] == '.' })
}

// storyFolder finds the outermost folder that has YAML in it.
func storyFolder(entries []*zip.File) (string, error) {
	var folders []string
	least := 0
	for _, f := range entries {
		name := path.Clean(f.Name)
		switch depth := strings.Count(name, "/"); {
		case f.Mode().IsDir() || !Counts(path.Base(name)):
		case folders == nil || depth < least:
			folders, least = []string{path.Dir(name)}, depth
		case depth == least:
			folders = append(folders, path.Dir(name))
		}
	}
	slices.Sort(folders)
	switch folders = slices.Compact(folders); len(folders) {
	case 0:
		return "", errors.New("this zip has no .yaml file, so it holds no story")
	case 1:
		return folders[0], nil
	default:
		return "", fmt.Errorf("this zip has .yaml files in both %s and %s; a zip holds one story", quote(folders[0]), quote(folders[1]))
	}
}

// InFolder returns the files under the names by which a folder of them is read.
func (s Source) InFolder() []File {
	files := slices.Clone(s.Files)
	if len(files) > 0 && !Counts(files[0].Name) { // a lone file may have had any name
		files[0].Name = "story.yaml"
	}
	return files
}

// Zip returns the story as one file to share. The same story gives the same bytes.
func (s Source) Zip() (packed []byte, err error) {
	for _, method := range []uint16{zip.Deflate, zip.Store} {
		if packed, err = s.zip(method); err == nil {
			_, err = readZip(bytes.NewReader(packed), int64(len(packed)))
		}
		if !errors.Is(err, errExpands) {
			break
		}
	}
	return packed, err
}

func (s Source) zip(method uint16) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, f := range s.InFolder() {
		header := &zip.FileHeader{Name: f.Name, Method: method, Modified: time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		w, err := archive.CreateHeader(header)
		if err == nil {
			_, err = w.Write(f.Data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}
