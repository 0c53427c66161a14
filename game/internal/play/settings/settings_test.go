package settings

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func config(t *testing.T, contents string) string {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	path := filepath.Join(os.Getenv("XDG_CONFIG_HOME"), "countersign", settingsFile)
	if err := replace(path, []byte(contents)); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAnUpdateKeepsTheRest(t *testing.T) {
	for contents, model := range map[string]string{"": "", "\ufeff{\"model\": \"m\"}\r\n": "m"} {
		config(t, contents)
		err := Update(func(s *Settings) { s.LastSave = "/a" })
		if got, loading := Load(); errors.Join(err, loading) != nil || got != (Settings{Model: model, LastSave: "/a"}) {
			t.Errorf("from %q: %+v, %v, %v", contents, got, err, loading)
		}
	}
}

func TestBrokenSettingsAreNamedAndKept(t *testing.T) {
	path := config(t, "{oops")
	err := Update(func(s *Settings) { s.Model = "m" })
	if data, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), path) || string(data) != "{oops" {
		t.Errorf("got %v, and the file holds %q", err, data)
	}
}

func TestWithNoHome(t *testing.T) {
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_DATA_HOME"} {
		t.Setenv(name, "")
	}
	if dir, err := DataDir(); err == nil || !strings.Contains(err.Error(), "XDG_DATA_HOME") {
		t.Errorf("got %q, %v", dir, err)
	}
	base := t.TempDir()
	t.Setenv("XDG_DATA_HOME", base)
	if dir, err := DataDir(); err != nil || dir != filepath.Join(base, "countersign") {
		t.Errorf("got %q, %v", dir, err)
	}
}

func TestASecretIsPrivateAndNoIDNamesAPath(t *testing.T) {
	dir, id, want := filepath.Dir(config(t, "")), []byte("../settings"), Authenticator{"ABC", 7}
	if _, err := LoadAuthenticator(id); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("before enrolling: %v", err)
	}
	err := SaveAuthenticator(id, want)
	if got, loading := LoadAuthenticator(id); errors.Join(err, loading) != nil || got != want {
		t.Errorf("got %+v, %v, %v", got, err, loading)
	}
	info, err := os.Stat(filepath.Join(dir, "authenticators", "2e2e2f73657474696e6773.json"))
	if err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the file is %v, %v", info, err)
	}
}
