package saves

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"countersign/internal/inside"
)

func TestOnlyTheLatestUnheardLinesAreKept(t *testing.T) {
	old, err := os.ReadFile("testdata/format-1.save")
	path := filepath.Join(t.TempDir(), "old.save")
	if err != nil || os.WriteFile(path, old, 0o600) != nil {
		t.Fatal(err)
	}
	s, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	s.db.NoSync = true
	for i := range mostUnheard + 2 {
		if err := inside.Methods(s).KeepUnheard(fmt.Sprint("line\n", i)); err != nil {
			t.Fatal(err)
		}
	}
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
	if _, lines, err := Unheard(path); err != nil || len(lines) != mostUnheard || lines[0] != "line 2" {
		t.Errorf("kept %q: %v", lines, err)
	}
	if j, err := Read(path); err != nil || j.Last() != int(s.head.last.n) {
		t.Errorf("the journal has changed: %v", err)
	}
}
