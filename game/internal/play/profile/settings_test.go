package profile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func config(t *testing.T, contents string) (*Profile, string) {
	p := &Profile{Config: Folder{Path: t.TempDir()}}
	path := filepath.Join(p.Config.Path, settingsFile)
	if err := replace(path, []byte(contents)); err != nil {
		t.Fatal(err)
	}
	return p, path
}

func TestAnUpdateKeepsTheRest(t *testing.T) {
	for contents, model := range map[string]string{"": "", "\ufeff{\"model\": \"m\"}\r\n": "m"} {
		p, _ := config(t, contents)
		err := p.Update(func(s *Settings) { s.LastSave = "/a" })
		if got, loading := p.Settings(); errors.Join(err, loading) != nil || got != (Settings{Model: model, LastSave: "/a"}) {
			t.Errorf("from %q: %+v, %v, %v", contents, got, err, loading)
		}
	}
}

func TestBrokenSettingsAreNamedAndKept(t *testing.T) {
	p, path := config(t, "{oops")
	err := p.Update(func(s *Settings) { s.Model = "m" })
	if data, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), path) || string(data) != "{oops" {
		t.Errorf("got %v, and the file holds %q", err, data)
	}
}

func TestASecretIsPrivateAndNoIDNamesAPath(t *testing.T) {
	p, _ := config(t, "")
	dir, id, want := p.Config.Path, []byte("../settings"), Authenticator{"ABC", 7}
	if _, err := p.Authenticator(id); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("before enrolling: %v", err)
	}
	err := p.SaveAuthenticator(id, want)
	if got, loading := p.Authenticator(id); errors.Join(err, loading) != nil || got != want {
		t.Errorf("got %+v, %v, %v", got, err, loading)
	}
	info, err := os.Stat(filepath.Join(dir, "authenticators", "2e2e2f73657474696e6773.json"))
	if err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the file is %v, %v", info, err)
	}
}
