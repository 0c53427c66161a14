package scenario

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// langFolder holds a story's translations.
const langFolder = "lang"

var errPOTooBig = fmt.Errorf("a scenario's translations may be at most %d MiB in all", maxPOBytes>>20)

// isPO reports whether a file's name, from the story's folder, is a translation's.
func isPO(name string) bool {
	base, inFolder := strings.CutPrefix(name, langFolder+"/")
	plainName := filepath.IsLocal(base) && !strings.ContainsAny(base, `/\`) && !strings.ContainsAny(base[:1], ".#~")
	return inFolder && plainName && strings.EqualFold(path.Ext(base), ".po")
}

// withCompanions adds what lies beside the YAML and belongs to it.
func withCompanions(folder fs.FS, files []File) ([]File, error) {
	files, err := withCSV(folder, files)
	if err != nil {
		return nil, err
	}
	return withPO(folder, files)
}

func withPO(folder fs.FS, files []File) ([]File, error) {
	if info, err := fs.Stat(folder, langFolder); errors.Is(err, fs.ErrNotExist) || err == nil && !info.IsDir() {
		return files, nil
	}
	entries, err := fs.ReadDir(folder, langFolder)
	if err != nil {
		return nil, err
	}
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return !isPO(langFolder + "/" + e.Name()) })
	if info, err := fs.Lstat(folder, langFolder); len(entries) > 0 && err == nil && info.Mode()&fs.ModeSymlink != 0 {
		return nil, errLink(langFolder)
	}
	room := maxPOBytes
	for _, e := range entries {
		name := langFolder + "/" + e.Name()
		switch {
		case e.Type()&fs.ModeSymlink != 0:
			return nil, errLink(name)
		case !e.Type().IsRegular():
			continue
		case len(files) == maxFiles:
			return nil, errTooManyFiles
		}
		data, err := readFile(folder, name, room, errPOTooBig)
		if err != nil {
			return nil, err
		}
		files, room = append(files, File{name, data}), room-len(data)
	}
	return files, nil
}

// Untranslated leaves out the translations, which come last.
func (s Source) Untranslated() Source {
	if at := slices.IndexFunc(s.Files, func(f File) bool { return isPO(f.Name) }); at >= 0 {
		s.Files = s.Files[:at:at]
	}
	return s
}

// Translations returns the files in the lang folder.
func (s Source) Translations() []File { return s.Files[len(s.Untranslated().Files):] }

// languageOf reads a translation's name: lang/ko.po, or lang/pt_BR.po.
func languageOf(f File) (language.Tag, error) {
	return language.Parse(strings.TrimSuffix(path.Base(f.Name), path.Ext(f.Name)))
}

// Folder returns the folder that the files were read from, unless they are bundled, zipped or a save's.
func (s Source) Folder() (_ string, ok bool) {
	info, err := os.Stat(s.Origin)
	switch {
	case err != nil || s.IsBundled() || isZip(s.Origin):
		return "", false
	case info.IsDir():
		return s.Origin, true
	default:
		return filepath.Dir(s.Origin), true
	}
}

// Translation finds the file for a language: its own, or else the plain language's, or else another region's.
func (s Source) Translation(want language.Tag) (found File, ok bool) {
	wantBase, _, _ := want.Raw()
	wantScript, _ := want.Script()
	for _, f := range s.Translations() {
		tag, err := languageOf(f)
		base, _, region := tag.Raw()
		script, _ := tag.Script()
		switch {
		case err != nil || base != wantBase || script != wantScript:
		case tag == want:
			return f, true
		case !ok || region == language.Region{}:
			found, ok = f, true
		}
	}
	return found, ok
}

// In leaves out every translation but a language's.
func (s Source) In(tongue language.Tag) Source {
	if f, ok := s.Translation(tongue); ok {
		return s.With(f)
	}
	return s.Untranslated()
}

// With returns the story with one translation, and no other.
func (s Source) With(translation File) Source {
	s.Files = append(slices.Clip(s.Untranslated().Files), translation)
	return s
}
