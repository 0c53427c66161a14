package scenario

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "topics:\n  café:\n    name: 주전자\nscenes:\n  물:\n    when: asked(ines, café)\n    text: |\n      Déjà vu.\n\n      ines: 안녕 {cash}\n"
	utf16 := func(order unicode.Endianness) string {
		s, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	want := mustBuild(t, with(clean))
	for name, saved := range map[string]string{
		"BOM": "\ufeff" + clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "CR": strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16LE": utf16(unicode.LittleEndian), "UTF-16BE": utf16(unicode.BigEndian), "decomposed": norm.NFD.String(clean),
		"stray spaces": strings.ReplaceAll(clean, "\n", "  \n"), "no-break spaces": strings.ReplaceAll(clean, " ", "\u00a0"),
		"no last newline": strings.TrimSpace(clean), "empty document": clean + "---\n",
	} {
		if got, err := Build(with(saved)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: a different scenario, or %v", name, err)
		}
	}
}

func TestRead(t *testing.T) {
	dir := t.TempDir()
	write := func(name, content string) string {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(content), 0o666)); err != nil {
			t.Fatal(err)
		}
		return path
	}
	if _, err := Read(dir); err == nil || errors.Is(err, ErrNotFound) {
		t.Errorf("an empty folder: %v", err)
	}
	story := write("story.yaml", base)
	write("more.YML", "topics: {kettle: {}}")
	for _, name := range []string{".story.yaml", "._story.yaml", "story.yaml~", "#story.yaml#", "~$story.yaml", "story.yaml.bak", "old.yaml/story.yaml"} {
		write(name, "not: [yaml")
	}
	for path, topics := range map[string]int{dir: 2, story: 1} {
		if d, _, err := Load(path); err != nil || len(d.Topics) != topics || d.Places[0].Pos.File != story {
			t.Errorf("%s: want %d topics and places in %s, got %v", path, topics, story, err)
		}
	}
	link := filepath.Join(t.TempDir(), "link")
	if os.Symlink(dir, link) == nil {
		if d, _, err := Load(link); err != nil || len(d.Topics) != 2 {
			t.Errorf("a link to the folder: %v", err)
		}
	}
	if _, err := Read("highwater"); !errors.Is(err, ErrNotFound) || !strings.Contains(err.Error(), `"high-water"`) {
		t.Errorf("a misspelt name: %v", err)
	}
	big := write("big.yaml", "")
	if err := os.Truncate(big, maxBytes); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(dir); !errors.Is(err, errTooBig) {
		t.Errorf("files over the limit together: %v", err)
	}
	if err := os.Symlink(story, filepath.Join(dir, "a.yaml")); err != nil {
		t.Skip(err)
	}
	if _, err := Read(dir); err == nil || !strings.Contains(err.Error(), "is a link") {
		t.Errorf("a link: %v", err)
	}
}

func TestBinaryFilesAreNamed(t *testing.T) {
	save, err := os.ReadFile("../../saves/testdata/format-1.save")
	if err != nil {
		t.Fatal(err)
	}
	for want, data := range map[string]string{
		"a saved game":  string(save),
		"a zip archive": "PK\x03\x04\x14\x00\xff" + strings.Repeat("\x00", maxBytes),
		"a gzip":        "\x1f\x8b\x08\x00",
		"image/png":     "\x89PNG\r\n\x1a\n\x00",
		"a binary file": "\x7fELF\x02\x01\x00\xff",
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, "story.yaml")
		if err := os.WriteFile(path, []byte(data), 0o666); err != nil {
			t.Fatal(err)
		}
		ways := []string{dir, path}
		if want == "a zip archive" { // given by itself, it is read as one
			ways = ways[:1]
		}
		for _, given := range ways {
			if _, _, err := Load(given); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), `"story.yaml" looks like`) {
				t.Errorf("want %s, got %.200q", want, err)
			}
		}
	}
}

func TestPack(t *testing.T) {
	src := with("\xff\xfe as written\r\n")
	packed := Source{"/some/folder", src.Files}.Pack()
	if got, err := Unpack(packed); err != nil || !reflect.DeepEqual(got, src) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, bad := range [][]byte{nil, {packVersion}, packed[:len(packed)-1], append([]byte{9}, packed[1:]...)} {
		if _, err := Unpack(bad); err == nil {
			t.Errorf("unpacked %.20q", bad)
		}
	}
	for _, name := range []string{"", ".", "..", "../a.yaml", "/a.yaml", "a/b.yaml"} {
		if _, err := Unpack(Source{Files: []File{{name, nil}}}.Pack()); err == nil {
			t.Errorf("unpacked a file called %q", name)
		}
	}
}
