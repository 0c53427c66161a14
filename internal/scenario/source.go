package scenario

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"countersign/assets"
	"countersign/internal/text"
)

// ErrNotFound is wrapped by the error for a name or path that is no scenario.
var ErrNotFound = errors.New("no such scenario")

var (
	errTooBig       = fmt.Errorf("a scenario may be at most %d MiB", maxBytes>>20)
	errTooManyFiles = fmt.Errorf("a scenario may have at most %s files", figure(maxFiles))
)

// A File is one of a scenario's files, as written. Only a translation's Name has a folder.
type File struct {
	Name string
	Data []byte
}

// A Source is a scenario's files, in the order in which they merge.
type Source struct {
	Origin string // a bundled name or a path; "" if the files came from a save
	Files  []File
}

// Bundled names the scenarios that are built in.
func Bundled() []string {
	entries, _ := assets.Files.ReadDir("scenarios") // embedded, so it is there
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = e.Name()
	}
	return names
}

// IsBundled reports whether the files are those of a scenario that is built in.
func (s Source) IsBundled() bool { return slices.Contains(Bundled(), s.Origin) }

// Starter returns the scenario that modders begin from.
func Starter() (Source, error) { return readBundled("starter", "starter") }

// Read reads a bundled scenario, a folder, a zip or one file. A bundled name wins over
// a folder of that name, which "./" reaches.
func Read(nameOrPath string) (Source, error) {
	if slices.Contains(Bundled(), nameOrPath) {
		return readBundled(nameOrPath, path.Join("scenarios", nameOrPath))
	}
	info, err := os.Stat(nameOrPath)
	if errors.Is(err, fs.ErrPermission) {
		return Source{}, err
	}
	if err != nil {
		return Source{}, notFound(nameOrPath)
	}
	var files []File
	switch {
	case info.IsDir():
		files, err = readFolder(os.DirFS(nameOrPath))
	case info.Mode().IsRegular() && isZip(nameOrPath):
		files, err = readZipFile(nameOrPath, info.Size())
	case info.Mode().IsRegular():
		var data []byte
		data, err = readFile(os.DirFS(filepath.Dir(nameOrPath)), info.Name(), maxBytes, errTooBig)
		if files = []File{{info.Name(), data}}; err == nil {
			files, err = withCompanions(os.DirFS(filepath.Dir(nameOrPath)), files)
		}
	default:
		err = errors.New("it is neither a folder nor an ordinary file")
	}
	if err != nil {
		return Source{}, fmt.Errorf("cannot read %s: %w", text.Line(nameOrPath), err)
	}
	return Source{nameOrPath, files}, nil
}

func notFound(name string) error {
	advice := "give a folder, a YAML file, a zip, or one of " + strings.Join(Bundled(), ", ")
	if near := nearest(name, Bundled()); near != "" {
		advice = "did you mean " + quote(near) + "?"
	}
	return fmt.Errorf("%w: %q; %s", ErrNotFound, name, advice)
}

func readBundled(name, dir string) (Source, error) {
	folder, err := fs.Sub(assets.Files, dir)
	if err != nil {
		return Source{}, err
	}
	files, err := readFolder(folder)
	return Source{name, files}, err
}

// BundledIn is Read and In for a story that is built in. It does not read the other languages, each of which is larger than the story.
func BundledIn(name string, tongue language.Tag) (Source, error) {
	folder, err := fs.Sub(assets.Files, path.Join("scenarios", name))
	if err != nil {
		return Source{}, err
	}
	files, err := readStory(folder)
	if err != nil {
		return Source{}, err
	}
	offered, _ := fs.Glob(folder, langFolder+"/*.po") // fails only on a malformed pattern
	for _, po := range offered {
		files = append(files, File{Name: po})
	}
	source := Source{name, files}.In(tongue)
	if own := source.Translations(); len(own) > 0 {
		own[0].Data, err = fs.ReadFile(folder, own[0].Name)
	}
	return source, err
}

func readFolder(folder fs.FS) ([]File, error) {
	files, err := readStory(folder)
	if err != nil {
		return nil, err
	}
	return withPO(folder, files)
}

// readStory reads all of a folder but its translations.
func readStory(folder fs.FS) ([]File, error) {
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		return nil, err
	}
	var files []File
	room := maxBytes
	for _, e := range entries {
		if !Counts(e.Name()) {
			continue
		}
		// A link could lead out of the folder, and put a private file into a save.
		if e.Type()&fs.ModeSymlink != 0 {
			return nil, errLink(e.Name())
		}
		if !e.Type().IsRegular() {
			continue
		}
		data, err := readFile(folder, e.Name(), room, errTooBig)
		if err != nil {
			return nil, err
		}
		room -= len(data)
		if files = append(files, File{e.Name(), data}); len(files) > maxFiles {
			return nil, errTooManyFiles
		}
	}
	if files == nil {
		return nil, errors.New("the folder has no .yaml file; `countersign new` makes a scenario to begin from")
	}
	if !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return isCSV(e.Name()) }) {
		return files, nil // and the YAML need not be searched for their names
	}
	return withCSV(folder, files)
}

func errLink(name string) error {
	return fmt.Errorf("%q is a link; put the file itself in the folder", name)
}

func readFile(folder fs.FS, name string, room int, tooBig error) ([]byte, error) {
	f, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	var content bytes.Buffer
	if info, err := f.Stat(); err == nil {
		content.Grow(int(min(info.Size(), int64(room))) + bytes.MinRead)
	}
	_, err = content.ReadFrom(io.LimitReader(f, int64(room)+1))
	data := content.Bytes()
	if looks := notText(data); looks != nil {
		return nil, fmt.Errorf("%s %w", quote(name), looks)
	}
	if len(data) > room {
		return nil, tooBig
	}
	return data, err
}

// Counts reports whether a file of this name in a scenario's folder is part of
// the scenario. Dot files and editors' backups are not.
func Counts(name string) bool {
	ext := strings.ToLower(path.Ext(name))
	return (ext == ".yaml" || ext == ".yml") && !strings.ContainsAny(name[:1], ".#~")
}

// Path is where a file is, for messages.
func (s Source) Path(f File) string {
	if yaml := s.YAML(); len(yaml) == 1 && filepath.Base(s.Origin) == yaml[0].Name { // the origin is that one file
		return text.Line(strings.TrimSuffix(s.Origin, yaml[0].Name) + f.Name)
	}
	return text.Line(filepath.Join(s.Origin, f.Name))
}

const packVersion = 1

// Pack returns the files as bytes for a save. The same files give the same bytes.
func (s Source) Pack() []byte {
	size := 1
	for _, f := range s.Files {
		size += len(f.Name) + len(f.Data) + 2*binary.MaxVarintLen32
	}
	packed := append(make([]byte, 0, size), packVersion)
	for _, f := range s.Files {
		for _, part := range [][]byte{[]byte(f.Name), f.Data} {
			packed = append(binary.AppendUvarint(packed, uint64(len(part))), part...)
		}
	}
	return packed
}

// Unpack undoes Pack. No name that it returns can lead out of a folder.
func Unpack(packed []byte) (Source, error) {
	damaged := errors.New("the saved scenario is damaged")
	if len(packed) < 2 || packed[0] != packVersion {
		return Source{}, damaged
	}
	var s Source
	for rest := packed[1:]; len(rest) > 0; {
		var parts [2][]byte
		for i := range parts {
			size, n := binary.Uvarint(rest)
			if n <= 0 || size > uint64(len(rest)-n) {
				return Source{}, damaged
			}
			parts[i], rest = slices.Clone(rest[n:n+int(size)]), rest[n+int(size):]
		}
		name := string(parts[0])
		inFolder := name != "." && filepath.IsLocal(name) && filepath.Base(name) == name
		if !inFolder && (!isPO(name) || s.Files == nil) || strings.ContainsRune(name, 0) {
			return Source{}, fmt.Errorf("%w: %s is not a file's name", damaged, quote(name))
		}
		if len(s.Files) == maxFiles || len(s.Files) > 0 && s.Files[len(s.Files)-1].Name == name {
			return Source{}, damaged
		}
		s.Files = append(s.Files, File{name, parts[1]})
	}
	return s, nil
}
