package game

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"golang.org/x/text/language"

	"countersign/game/internal/play/library"
	"countersign/game/internal/play/models"
	"countersign/game/internal/play/profile"
	"countersign/game/internal/ui/plain"
	"countersign/internal/lang"
)

func TestWithNoHome(t *testing.T) {
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_DATA_HOME"} {
		t.Setenv(name, "")
	}
	if dir, err := localProfile(io.Discard, io.Discard).Data.Find(); err == nil || !strings.Contains(err.Error(), "XDG_DATA_HOME") {
		t.Errorf("got %q, %v", dir, err)
	}
	base := t.TempDir()
	t.Setenv("XDG_DATA_HOME", base)
	if dir, err := localProfile(io.Discard, io.Discard).Data.Find(); err != nil || dir != filepath.Join(base, "countersign") {
		t.Errorf("got %q, %v", dir, err)
	}
}

// A guest has a profile in which everything bears their name: the folders, the
// model, and one message of their language.
type guest struct {
	*profile.Profile
	name, amount string
	out          bytes.Buffer
	asked        atomic.Int32 // of their model server, which always fails
	shelf        *library.Shelf
}

func newGuest(t *testing.T, name, amount string, stories *library.Stories) *guest {
	g, home := &guest{name: name, amount: amount}, filepath.Join(t.TempDir(), name)
	ollama := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if body, _ := io.ReadAll(r.Body); !bytes.Contains(body, []byte(`"model":"`+name+`"`)) {
			t.Errorf("%s's server was sent %.80s", name, body)
		}
		g.asked.Add(1)
		w.WriteHeader(http.StatusBadGateway)
	}))
	t.Cleanup(ollama.Close)
	g.Profile = &profile.Profile{
		Data: profile.Folder{Path: filepath.Join(home, "data")}, Config: profile.Folder{Path: filepath.Join(home, "config")},
		Scratch: t.TempDir(), Environ: []string{models.HostVariable + "=" + ollama.URL}, Out: &g.out, Err: &g.out,
		In:      strings.NewReader(strings.Repeat("request clerk pay amount="+amount+"\napprove\nsleep\n", 5)),
		Printer: lang.New(language.Und, fstest.MapFS{"models.yaml": {Data: []byte("outage: 'Sorry, " + name + ": {cause}'")}}),
	}
	g.shelf = library.New(g.Profile, stories).Shelf(1)
	t.Cleanup(func() { _ = g.shelf.Close() })
	return g
}

func (g *guest) play(t *testing.T) error {
	link, _, err := models.Request{Name: g.name}.Play(g.Profile)
	if err != nil {
		return err
	}
	s, _, err := g.shelf.Request(t.Context(), library.Request{Scenario: tillScenario})
	if err != nil {
		return err
	}
	return plain.Run(t.Context(), plain.Options{Session: s, Link: link}, g.In, g.Out)
}

// CI runs this under the race detector.
func TestTwoPlayersInOneProcessShareOnlyTheStory(t *testing.T) {
	stories := new(library.Stories)
	ines, omar := newGuest(t, "ines", "37", stories), newGuest(t, "omar", "59", stories)
	process := t.TempDir()
	for _, name := range []string{"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"} {
		t.Setenv(name, process)
	}
	t.Setenv("TMPDIR", filepath.Join(process, "absent"))
	t.Setenv(models.HostVariable, "ftp://not-an-address")
	t.Setenv(models.TimeoutVariable, "never")

	var playing sync.WaitGroup
	for _, g := range []*guest{ines, omar} {
		playing.Go(func() {
			if err := g.play(t); err != nil {
				t.Errorf("%s: %v", g.name, err)
			}
		})
	}
	if playing.Wait(); t.Failed() {
		return
	}
	ines.sawNothingOf(t, omar)
	omar.sawNothingOf(t, ines)
	if left, _ := fs.Glob(os.DirFS(process), "*"); left != nil {
		t.Errorf("the process's own folders hold %v", left)
	}
}

func (g *guest) sawNothingOf(t *testing.T, other *guest) {
	out := g.out.String()
	mine := strings.Contains(out, "Sorry, "+g.name) && strings.Contains(out, g.amount+" is over 20") && g.asked.Load() > 0
	if !mine || strings.Contains(out, other.name) || strings.Contains(out, other.amount+" is over 20") {
		t.Errorf("%s was shown:\n%s", g.name, out)
	}
	save := filepath.Join(g.Data.Path, "till-1.save")
	if got, err := g.Settings(); got != (profile.Settings{Model: g.name, LastSave: save}) {
		t.Errorf("%s has the settings %+v, %v", g.name, got, err)
	}
	if err := g.shelf.Close(); err != nil {
		t.Fatal(err)
	}
	choices, err := g.shelf.List()
	if listed := fmt.Sprint(choices); err != nil || strings.Count(listed, ".save") != 1 || choices[0].Save != save || !strings.HasPrefix(choices[0].About, "day 6,") {
		t.Errorf("%s may choose from %s, %v", g.name, listed, err)
	}
}
