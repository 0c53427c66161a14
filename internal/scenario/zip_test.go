package scenario

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"reflect"
	"strings"
	"testing"
)

type zipped struct {
	name, content string
	mode          fs.FileMode
}

func zipOf(t *testing.T, entries ...zipped) []byte {
	t.Helper()
	var b bytes.Buffer
	archive := zip.NewWriter(&b)
	for _, e := range entries {
		header := &zip.FileHeader{Name: e.name, Method: zip.Deflate}
		if e.mode != 0 {
			header.SetMode(e.mode)
		}
		w, err := archive.CreateHeader(header)
		if err == nil {
			_, err = w.Write([]byte(e.content))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

func unzipped(packed []byte) ([]File, error) {
	return readZip(bytes.NewReader(packed), int64(len(packed)))
}

func TestZipsAsPeopleMakeThem(t *testing.T) {
	const story = "rows: café.csv"
	want := []File{{"a.yaml", []byte(story)}, {"café.csv", []byte("id")}, {"lang/ko.po", []byte("#")}}
	for maker, entries := range map[string][]zipped{
		"pack": {{"a.yaml", story, 0}, {"café.csv", "id", 0}, {"lang/ko.po", "#", 0}},
		"Finder": {
			{"My Story/", "", fs.ModeDir}, {"__MACOSX/._My Story", "\x00\x05", 0}, {"My Story/.DS_Store", "\x00", 0},
			{"My Story/a.yaml", story, 0}, {"__MACOSX/My Story/._a.yaml", "\x00\x05", 0}, {"My Story/cafe\u0301.csv", "id", 0},
			{"My Story/lang/ko.po", "#", 0}, {"My Story/lang/._ko.po", "\x00", 0}, {"My Story/old/b.yaml", "x", 0},
		},
		"Explorer": {
			{`story\story\a.yaml`, story, 0}, {"story\\story\\caf\x82.csv", "id", 0}, {`story\story\lang\ko.po`, "#", 0},
			{`story\Thumbs.db`, "\x00", 0}, {`story\desktop.ini`, "x", 0},
		},
		"a repository": {
			{"./", "", fs.ModeDir}, {"./.github/ci.yml", "x", 0}, {"./README.md", "x", 0},
			{"./s/a.yaml", story, 0}, {"./s/café.csv", "id", 0}, {"./s/private.csv", "x", 0}, {"./s/lang/ko.po", "#", 0},
		},
	} {
		if got, err := unzipped(zipOf(t, entries...)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %q, %v", maker, got, err)
		}
	}
}

func TestZipsThatAreRefused(t *testing.T) {
	for want, bad := range map[string][]zipped{
		`"../b.yaml" leads out`:     {{"../b.yaml", "x", 0}},
		`"s/../../b.txt" leads out`: {{`s\..\..\b.txt`, "x", 0}},
		`"/tmp/b.yaml" leads out`:   {{"/tmp/b.yaml", "x", 0}},
		`"C:/b.yaml" leads out`:     {{`C:\b.yaml`, "x", 0}},
		`"b.yaml" is a link`:        {{"b.yaml", "elsewhere", fs.ModeSymlink}},
		`"lang" is a link`:          {{"lang", "..", fs.ModeSymlink}},
		"nor an ordinary file":      {{"b.yaml", "", fs.ModeNamedPipe}},
		`"a.yaml" is in it twice`:   {{"a.yaml", "y", 0}},
		`"./A.YAML" is in it twice`: {{"./A.YAML", "y", 0}},
		"expands more than 200":     {{"b.yaml", strings.Repeat("#", 1<<20), 0}},
	} {
		if _, err := unzipped(zipOf(t, append([]zipped{{"a.yaml", "x", 0}}, bad...)...)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %s, got %v", want, err)
		}
	}
	sound := zipOf(t, zipped{"a.yaml", "format: 1", 0})
	for want, packed := range map[string][]byte{
		"cut short":      sound[:len(sound)-9],
		"holds no story": zipOf(t, zipped{"notes.txt", "x", 0}),
		"holds one":      zipOf(t, zipped{"a/a.yaml", "x", 0}, zipped{"b/b.yaml", "x", 0}),
	} {
		if _, err := unzipped(packed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %s, got %v", want, err)
		}
	}
}

func TestAZipThatUnderstatesItsSizeIsRefused(t *testing.T) {
	honest := zipOf(t, zipped{"a.yaml", strings.Repeat("#", 1<<20), 0})
	lying := bytes.ReplaceAll(honest, []byte{0, 0, 0x10, 0}, []byte{100, 0, 0, 0})
	if _, err := unzipped(lying); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("got %v", err)
	}
}

func TestWhatIsPackedIsNeverRefused(t *testing.T) {
	src := Source{Files: []File{{"lone.txt", []byte(strings.Repeat("#", 1<<20))}}}
	packed, err := src.Zip()
	if err != nil {
		t.Fatal(err)
	}
	if got, err := unzipped(packed); err != nil || got[0].Name != "story.yaml" || !bytes.Equal(got[0].Data, src.Files[0].Data) {
		t.Errorf("it came back as %d files, with %v", len(got), err)
	}
}
