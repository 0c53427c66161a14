package engine_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"countersign/engine"
)

func TestLoadTakesOneFileAndNamesWhatIsWrong(t *testing.T) {
	if d, err := engine.Load("testdata/sluice/story.yaml"); err != nil || d.Name != "sluice" {
		t.Errorf("one file: %v", err)
	}
	faulty := filepath.Join(t.TempDir(), "faulty.yaml")
	if err := os.WriteFile(faulty, []byte("format: 1\nplcaes: {}\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"audti": `did you mean "audit"?`, faulty: "faulty.yaml:2:1: "} {
		if d, err := engine.Load(name); d != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: want %q, got %v", name, want, err)
		}
	}
}
