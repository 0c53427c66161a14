package game

import (
	"archive/zip"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pquerna/otp/totp"
)

// A recording is a script, and the hashes that the release printed as it played it:
// one for the opening and one for each line.
type recording struct {
	Scenario, Script string
	Hashes           []string

	Shows  string // words that a save's journal holds
	Secret string // of a save's authenticator; the script has CODE for its code
}

// recordings are the contents of testdata/release/fixtures.zip, unpacked in dir.
type recordings struct {
	Saves, Routes map[string]recording
	dir           string
}

func unpackRelease(t *testing.T) recordings {
	t.Helper()
	archive, err := zip.OpenReader("testdata/release/fixtures.zip")
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	r := recordings{dir: t.TempDir()}
	if err := os.CopyFS(r.dir, archive); err != nil {
		t.Fatal(err)
	}
	index, err := os.ReadFile(filepath.Join(r.dir, "fixtures.json"))
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(index, &r); err != nil || len(r.Saves) == 0 || len(r.Routes) == 0 {
		t.Fatalf("%d saves and %d routes: %v", len(r.Saves), len(r.Routes), err)
	}
	return r
}

// command runs the game among the fixtures, and returns its output.
func (r recordings) command(t *testing.T, input string, args ...string) string {
	t.Helper()
	var complaints strings.Builder
	c := exec.CommandContext(t.Context(), "countersign", args...)
	c.Dir, c.Stdin, c.Stderr = r.dir, strings.NewReader(input), &complaints
	c.Env = append(os.Environ(), "GORACE=atexit_sleep_ms=0",
		"XDG_CONFIG_HOME="+filepath.Join(r.dir, "config"), "XDG_DATA_HOME="+filepath.Join(r.dir, "data"))
	out, err := c.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", args, err, &complaints)
	}
	return string(out)
}

func wantHashes(t *testing.T, out string, want ...string) {
	t.Helper()
	lines := slices.Collect(strings.Lines(out))
	if len(lines) != len(want) {
		t.Fatalf("%d lines of output, and the release printed %d", len(lines), len(want))
	}
	for i, line := range lines {
		var got struct{ Hash string }
		if err := json.Unmarshal([]byte(line), &got); err != nil || got.Hash != want[i] {
			t.Fatalf("the release's hash was %s (%v) at %s", want[i], err, line)
		}
	}
}

func TestReleasedSavesVerifyAndPlayOn(t *testing.T) {
	r := unpackRelease(t)
	for name, save := range r.Saves {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join("saves", name+".save")
			wantHashes(t, r.command(t, "", "replay", path, "--verify", "--json"), save.Hashes[0])
			if !strings.Contains(r.command(t, "", "replay", path), save.Shows) {
				t.Errorf("the journal no longer shows %q", save.Shows)
			}
			if save.Secret != "" {
				code, err := totp.GenerateCode(save.Secret, time.Now())
				if err != nil {
					t.Fatal(err)
				}
				save.Script = strings.Replace(save.Script, "CODE", code, 1)
			}
			wantHashes(t, r.command(t, save.Script, "run", save.Scenario, "-", "--save", path, "--strict", "--json"), save.Hashes...)
			wantHashes(t, r.command(t, "", "replay", path, "--verify", "--json"), save.Hashes[len(save.Hashes)-1])
		})
	}
}

func TestReleasedScenariosPlayToTheSameHashes(t *testing.T) {
	r := unpackRelease(t)
	for name, route := range r.Routes {
		t.Run(name, func(t *testing.T) {
			wantHashes(t, r.command(t, route.Script, "run", route.Scenario, "-", "--strict", "--json"), route.Hashes...)
		})
	}
}
