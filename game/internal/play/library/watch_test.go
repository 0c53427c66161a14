package library

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"countersign/game/internal/play/profile"
)

func TestAReloadStartsFromTheScriptAsItNowIs(t *testing.T) {
	from := filepath.Join(t.TempDir(), "from.play")
	write := func(amount string) error {
		return os.WriteFile(from, []byte("request clerk pay amount="+amount), 0o600)
	}
	shelf := New(new(profile.Profile), new(Stories)).Shelf(AnySeed)
	defer shelf.Close()
	unwritten := write("5")
	w, s, _, err := shelf.Watch(t.Context(), "testdata/till.yaml", from)
	if err = errors.Join(unwritten, err); err != nil {
		t.Fatal(err)
	}
	s.Join(nil, w)
	_, err = s.Script(t.Context(), "request clerk pay amount=1")
	if err = errors.Join(err, write("7")); err != nil || !w.Changed() {
		t.Fatal("the edit was missed", err)
	}
	_, err = s.Reload(t.Context())
	if got := strings.Join(s.Debugged(t.Context(), "state var/till"), "\n"); err != nil || got != "var/till: 992" {
		t.Error(got, err)
	}
}
