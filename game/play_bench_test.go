//go:build unix

package game

import (
	"os/exec"
	"path/filepath"
	"testing"
)

// BenchmarkFirstFrame times a built program from its start until its first frame is on the terminal.
func BenchmarkFirstFrame(b *testing.B) {
	build := func(pkg string) string {
		program := filepath.Join(b.TempDir(), "program")
		if out, err := exec.Command("go", "build", "-o", program, pkg).CombinedOutput(); err != nil {
			b.Fatalf("%v: %s", err, out)
		}
		return program
	}
	empty, game := build("./testdata/empty"), build("..")
	for _, c := range []struct {
		name, program string
		continued     bool
	}{{"empty", empty, false}, {"new", game, false}, {"continued", game, true}} {
		b.Run(c.name, func(b *testing.B) {
			home := playerHome(b)
			onTerminal(b, home, c.program).sees("enter begin").close()
			for b.Loop() {
				term := onTerminal(b, home, c.program).sees("enter begin")
				b.StopTimer()
				if term.close(); !c.continued {
					home = playerHome(b)
				}
				b.StartTimer()
			}
		})
	}
}
