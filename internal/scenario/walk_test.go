package scenario

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"
)

func TestTheWalkFindsEveryPassageThatAGameCanRead(t *testing.T) {
	for _, name := range Bundled() {
		src, _ := Read(name)
		d, passages, err := Passages(src)
		if err != nil {
			t.Fatal(err)
		}
		var ids []string
		for _, p := range passages {
			if p.ID != "" {
				ids = append(ids, p.ID)
			}
			if p.Words == "" || p.Pos.Line == 0 {
				t.Errorf("%s has %+v", name, p)
			}
		}
		if slices.Sort(ids); !slices.Equal(slices.Compact(ids), slices.Sorted(slices.Values(d.Passages))) {
			t.Errorf("%s: the walk and the domain have different passages", name)
		}
	}
}

func TestTheNearestTranslationIsTaken(t *testing.T) {
	src := Source{Files: []File{{Name: "a.yaml"}, {Name: "lang/fr-CA.po"}, {Name: "lang/pt.po"}, {Name: "lang/pt_BR.po"}, {Name: "lang/zh-Hant.po"}}}
	for code, want := range map[string]string{
		"pt-BR": "lang/pt_BR.po", "pt-PT": "lang/pt.po", "fr": "lang/fr-CA.po", "zh-TW": "lang/zh-Hant.po", "zh-CN": "", "en": "", "und": "",
	} {
		if got, _ := src.Translation(language.Make(code)); got.Name != want {
			t.Errorf("%s takes %q, want %q", code, got.Name, want)
		}
	}
}

func TestATranslationCannotLeadOutOfItsFolder(t *testing.T) {
	for _, name := range []string{"lang/../../a.po", "lang/a/b.po", `lang/..\a.po`, "lang/", "other/a.po"} {
		if _, err := Unpack(Source{Files: []File{{Name: "a.yaml"}, {Name: name}}}.Pack()); err == nil {
			t.Errorf("%s was unpacked", name)
		}
	}
	dir, elsewhere := t.TempDir(), t.TempDir()
	for _, path := range []string{filepath.Join(dir, "a.yaml"), filepath.Join(elsewhere, "ko.po")} {
		if err := os.WriteFile(path, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Symlink(elsewhere, filepath.Join(dir, "lang")); err != nil {
		t.Skip(err)
	}
	if _, err := Read(dir); err == nil || !strings.Contains(err.Error(), `"lang" is a link`) {
		t.Errorf("got %v", err)
	}
}
